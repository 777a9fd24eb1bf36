"""Paying a mana cost from the pool, activating mana abilities for what is missing (601.2g, h)."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import frozen

from engine.abilities.ability import Activated
from engine.abilities.effects.costs import PayMana
from engine.model.actions import Activate
from engine.model.events.mana import ManaSpent
from engine.model.objects import Mana
from engine.model.questions import ManaSources
from engine.model.refusal import Refusal
from engine.rules.game import Game, Proc
from engine.rules.mana.abilities import is_mana_ability
from engine.rules.run import Run, hinders, runs
from engine.rules.scope import Scope
from engine.rules.search import answering, explore
from engine.rules.turns.actions import takes
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost


@frozen
class Option:
    """One way to activate a mana ability, and the mana that it was seen to give."""

    action: Activate
    answers: list[Any]
    mana: tuple[Mana, ...]


def amount(cost: PayMana, scope: Scope) -> ManaCost:
    once, times = cost.cost.with_x(scope.count(cost.x)), scope.count(cost.times)
    return ManaCost.of(once.generic * times, once.specific * times)


def pay_mana(
    game: Game, player: int, cost: ManaCost, *, purpose: int | None = None, spared: int | None = None
) -> Proc[None]:
    """`spared` is a permanent that the rest of the cost needs untapped."""
    if game.state.free_mana or not cost.value:
        return
    if _spend(game.state.players[player].pool, cost) is None:
        sources = _sources(game, player, spared)
        prompt = f"Choose the sources that pay {cost}."
        first = yield from game.ask(ManaSources(player=player, prompt=prompt, rule=CastingRule.PAY, options=sources))
        for option in _plan(game, player, cost, tuple(dict.fromkeys(first + sources))) or ():
            yield from answering(takes[Activate](option.action, game), option.answers)
    spent = _spend(game.state.players[player].pool, cost)
    if spent is None:
        yield from game.require(_unpaid(game, player, cost), "targets")
    else:
        yield from game.commit([ManaSpent(rule=CastingRule.SPEND_MANA, player=player, other=purpose, mana=spent)])


def _unpaid(game: Game, player: int, cost: ManaCost) -> Refusal:
    return Refusal(CastingRule.CANNOT_PAY, f"{game.name(player)} can't pay {cost}")


def _sources(game: Game, player: int, spared: int | None) -> tuple[int, ...]:
    permanents = (it for it in game.world.permanents(player) if it.id != spared)
    return tuple(it.id for it in permanents if any(map(is_mana_ability, it.values.abilities)))


def _options(game: Game, player: int, source: int) -> Iterator[Option]:
    held = len(game.state.players[player].pool)
    for place, ability in enumerate(game.world[source].values.all(Activated)):
        if is_mana_ability(ability) and not any(isinstance(cost, PayMana) for cost in ability.costs):
            action = Activate(player, source, place)
            for ending in explore(game.state, partial(takes[Activate], action)):
                if not ending.illegal and (mana := ending.state.players[player].pool[held:]):
                    yield Option(action, [answer for _, answer in ending.answers], mana)


def _plan(game: Game, player: int, cost: ManaCost, sources: tuple[int, ...]) -> tuple[Option, ...] | None:
    pool = game.state.players[player].pool
    plans: dict[tuple[str, ...], tuple[Option, ...]] = {(): ()}
    if _spend(pool, cost) is not None:
        return ()
    for source in sources:
        options = list(_options(game, player, source))
        for plan in [(*plan, option) for plan in plans.values() for option in options]:
            mana = tuple(each for option in plan for each in option.mana)
            if _spend(pool + mana, cost) is not None:
                return plan
            plans.setdefault(tuple(sorted(each.type for each in mana)), plan)
    return None


def _spend(pool: tuple[Mana, ...], cost: ManaCost) -> tuple[Mana, ...] | None:
    if not cost.specific:
        return pool[: cost.generic] if len(pool) >= cost.generic else None
    rest = ManaCost.of(cost.generic, cost.specific[1:])
    for mana in dict.fromkeys(each for each in pool if each.type in cost.specific[0].split("/")):
        place = pool.index(mana)
        if (others := _spend(pool[:place] + pool[place + 1 :], rest)) is not None:
            return (mana, *others)
    return None


@hinders(PayMana)
def _cannot_pay(effect: PayMana, run: Run) -> Refusal | None:
    game, cost = run.game, amount(effect, run.scope)
    payable = game.state.free_mana or _plan(game, run.actor, cost, _sources(game, run.actor, None)) is not None
    return None if payable else _unpaid(game, run.actor, cost)


@runs(PayMana)
def _pay(effect: PayMana, run: Run) -> Proc[None]:
    yield from pay_mana(run.game, run.actor, amount(effect, run.scope))
