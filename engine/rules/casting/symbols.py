"""The costs that are not mana or a keyword action: {T}, {Q}, life and loyalty (107.5 to 107.7, 119.4)."""

from attrs import evolve

from engine.abilities.designations import IdentityColors
from engine.abilities.effects.costs import Loyalty, PayLife, TapSymbol
from engine.abilities.effects.stack import Compleat
from engine.model.events.base import Event
from engine.model.events.damage import LifeLost
from engine.model.events.permanents import CountersAdded, CountersRemoved, Tapped, Untapped
from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.rules.designations.commander import commanders_of
from engine.rules.matching import event_fact
from engine.rules.permissions import allowed, heeds
from engine.rules.replacing import prohibition
from engine.rules.run import Run, hinders, proposes, runs
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import Zone

heeds("haste", "activate as though it had haste")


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
    if bar := prohibition(_turn(cost, run)[0], run.game.world):
        return Refusal(rule, f"{name} can't become {'untapped' if cost.untap else 'tapped'}", bar.source)
    if is_summoning_sick(source) and not allowed(run.game.world, "activate as though it had haste", source.id):
        reason = f"{name} has not been under its controller's control since their most recent turn began"
        return Refusal(CastingRule.SUMMONING_SICK, reason, source.id)
    return None


def _turn(cost: TapSymbol, run: Run) -> list[Event]:
    kind, rule = (Untapped, CastingRule.UNTAP_SYMBOL) if cost.untap else (Tapped, CastingRule.TAP_SYMBOL)
    assert run.context.source is not None
    return [kind(rule=rule, subject=run.context.source, player=run.actor)]


@hinders(PayLife)
def _too_little_life(cost: PayLife, run: Run) -> Refusal | None:
    player, amount = run.game.state.players[run.actor], run.scope.count(cost.amount)
    if isinstance(cost.amount, IdentityColors) and not commanders_of(run.game.state, run.actor):  # 903.4f
        return Refusal(CastingRule.UNPAYABLE, f"{player.name} has no commander, so this cost can't be paid")
    if amount > 0 and (bar := prohibition(_pay_life(cost, run)[0], run.game.world)):
        reason = f"{player.name} can't pay life because of {run.game.name(bar.source)}"
        return Refusal(bar.change.rule or CastingRule.CANNOT_LOSE_LIFE, reason, bar.source)
    short = amount > 0 and player.life < amount
    return Refusal(CastingRule.PAY_LIFE, f"{player.name} has less than {amount} life to pay") if short else None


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


def _life_spent(scope: Scope) -> int:
    cast = source.object.context if (source := scope.source) else None
    return cast.numbers.get("life spent", 0) if cast else 0


@event_fact("loyalty of a spell paid for with life")
def _is_compleated(event: Event, scope: Scope) -> bool:
    is_loyalty = isinstance(event, CountersAdded) and event.counter == "loyalty"
    return is_loyalty and event.subject not in scope.state.objects and _life_spent(scope) > 0


@runs(Compleat)
def _compleat(edit: Compleat, run: Run) -> None:
    assert run.event is not None
    run.event = evolve(run.event, amount=max(0, run.event.amount - _life_spent(run.scope)))


proposes(TapSymbol)(_turn)
proposes(PayLife)(_pay_life)
