"""Paying costs (118, 601.2f to h)."""

from collections.abc import Iterable

from engine.abilities.amounts import X
from engine.abilities.effects.costs import Loyalty, OneOf, PayLife, PayMana, PayManaCost, TapSymbol
from engine.abilities.effects.flow import steps_of
from engine.abilities.node import Effect, walk
from engine.model.events.base import Cause, Event
from engine.model.events.damage import LifeLost
from engine.model.events.permanents import CountersAdded, CountersRemoved, Tapped, Untapped
from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.rules.casting import total
from engine.rules.game import Proc
from engine.rules.mana import payment
from engine.rules.permissions import heeds
from engine.rules.run import Run, hinders, proposes
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

heeds("haste")


def has_x(costs: Iterable[Effect]) -> bool:
    return any(node == X for cost in costs for node in walk(cost))


def settled(run: Run, costs: Iterable[Effect]) -> Proc[list[Effect]]:
    """The costs one by one, with each choice among costs made and each object's mana cost looked up (601.2b)."""
    found: list[Effect] = []
    for cost in (step for each in costs for step in steps_of(each)):
        if isinstance(cost, OneOf):
            found += yield from settled(run, [cost.options[0]])
        elif isinstance(cost, PayManaCost):
            known = [it for id in run.scope.select(cost.of) if (it := run.scope.known(id))]
            if known and (mana := known[0].values.cost) is not None:
                found.append(PayMana(ManaCost.of(mana.generic - cost.less, mana.specific)))
            else:
                name = run.game.name(known[0].id) if known else "it"
                yield from run.game.require(Refusal(CastingRule.UNPAYABLE, f"{name} has no mana cost"))
        else:
            found.append(cost)
    return found


def pay(run: Run, costs: Iterable[Effect], *, purpose: int | None = None, any_mana: str = "") -> Proc[None]:
    """Pay in full, or the action is illegal. `purpose` is the spell or ability that is paid for."""
    game = run.game
    costs = yield from settled(run, costs)
    mana = sum((payment.amount(cost, run.scope) for cost in costs if isinstance(cost, PayMana)), ManaCost())
    if purpose is not None and purpose in game.state.stack:
        mana = total.modified(mana, (change for change, _ in total.modifiers(game.world, purpose, run.actor)))
    others = [cost for cost in costs if not isinstance(cost, PayMana)]
    run.paying = True
    with game.caused_by(Cause("cost", run.context.source, run.actor, game.cause.event)):
        if not game.forced:
            for cost in others:
                yield from game.require(run.cannot(cost), "targets")
        taps_source = any(isinstance(cost, TapSymbol) for cost in others)
        spared = run.context.source if taps_source else None
        yield from payment.pay_mana(game, run.actor, mana, purpose=purpose, spared=spared)
        for cost in others:
            yield from game.require(run.cannot(cost), "targets")
            yield from run.do(cost)
    run.paying = False


def is_summoning_sick(it: Snapshot) -> bool:
    """302.6, 702.10."""
    return it.object.summoning_sick and it.is_a("Creature") and not it.has("haste")


@hinders(TapSymbol)
def _cannot_turn(cost: TapSymbol, run: Run) -> Refusal | None:
    source, name = run.scope.source, run.game.name(run.context.source)
    rule = CastingRule.UNTAP_SYMBOL if cost.untap else CastingRule.TAP_SYMBOL
    if source is None or source.object.zone is not Zone.BATTLEFIELD or not run.game.world.exists(source.id):
        return Refusal(rule, f"{name} is not on the battlefield")
    if source.object.tapped != cost.untap:
        return Refusal(rule, f"{name} is already {'untapped' if cost.untap else 'tapped'}", source.id)
    if is_summoning_sick(source):
        reason = f"{name} has not been under its controller's control since their most recent turn began"
        return Refusal(CastingRule.SUMMONING_SICK, reason, source.id)
    return None


@proposes(TapSymbol)
def _turn(cost: TapSymbol, run: Run) -> list[Event]:
    kind, rule = (Untapped, CastingRule.UNTAP_SYMBOL) if cost.untap else (Tapped, CastingRule.TAP_SYMBOL)
    assert run.context.source is not None
    return [kind(rule=rule, subject=run.context.source, player=run.actor)]


@hinders(PayLife)
def _too_little_life(cost: PayLife, run: Run) -> Refusal | None:
    player, amount = run.game.state.players[run.actor], run.scope.count(cost.amount)
    short = amount > 0 and player.life < amount
    return Refusal(CastingRule.PAY_LIFE, f"{player.name} has less than {amount} life to pay") if short else None


@proposes(PayLife)
def _pay_life(cost: PayLife, run: Run) -> list[Event]:
    return [LifeLost(rule=CastingRule.PAY_LIFE, player=run.actor, amount=run.scope.count(cost.amount), paid=True)]


@hinders(Loyalty)
def _too_little_loyalty(cost: Loyalty, run: Run) -> Refusal | None:
    source = run.scope.source
    if source is None or source.object.counters.get("loyalty", 0) + run.scope.amount(cost.change) < 0:
        return Refusal(CastingRule.LOYALTY_COST, f"{run.game.name(run.context.source)} has too few loyalty counters")
    return None


@proposes(Loyalty)
def _change_loyalty(cost: Loyalty, run: Run) -> list[Event]:
    change, source = run.scope.amount(cost.change), run.context.source
    assert source is not None
    kind = CountersAdded if change > 0 else CountersRemoved
    return [
        kind(rule=CastingRule.LOYALTY_SYMBOL, subject=source, player=run.actor, counter="loyalty", amount=abs(change))
    ]
