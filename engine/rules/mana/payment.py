"""Paying a mana cost from the pool, activating mana abilities for what is missing (601.2g, h)."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, partial

from attrs import evolve

from engine.abilities.conditions import Compare
from engine.abilities.effects.mana import Spent
from engine.abilities.node import walk
from engine.model.actions import ActivateToPay
from engine.model.draft import one_by_one
from engine.model.events.base import Event
from engine.model.events.mana import ManaSpent
from engine.model.events.permanents import Tapped
from engine.model.objects import Mana
from engine.model.questions import ManaSources, Word
from engine.model.refusal import Refusal
from engine.model.state import State
from engine.rules.game import Game, Proc
from engine.rules.mana.planning import Option, Step, plan
from engine.rules.mana.sourceless import asked_by, tell_of_free_mana, tell_of_given_mana
from engine.rules.mana.sources import USUAL_REPEATS, Bill, Sources
from engine.rules.mana.spending import Unit, pays, spend, spendings
from engine.rules.moving import move, with_mark
from engine.rules.pipeline import perform
from engine.rules.search import answering, explore
from engine.rules.turns.actions import takes
from engine.terms.citations.casting import CastingRule
from engine.terms.errors import LimitError
from engine.terms.mana import COLORS, MANA_TYPES, ManaCost, written
from engine.terms.zones import Zone

Steps = tuple[Step, ...]
_MOST_STATES = 200
_MOST_SPARE = 10
_MOST_REPEATS = 40


def can_pay(state: State, bill: Bill, cost: ManaCost) -> bool:
    return state.free_mana or _Search(bill, cost).run(state) is not None


def unpaid(game: Game, player: int, cost: ManaCost) -> Refusal:
    return Refusal(CastingRule.CANNOT_PAY, f"{game.name(player)} can't pay {cost}")


def pay_mana(game: Game, bill: Bill, cost: ManaCost) -> Proc[tuple[Mana, ...]]:
    """Gives the mana that was spent. Hybrid symbols may remain in the cost, but not those with a number or life."""
    if not cost.value:
        return ()
    sources = Sources(game.state, bill)
    if sources.helpers or not (game.state.free_mana or _paying(sources.pool, cost) or bill.spending is not None):
        prompt = f"Choose the sources that pay {cost}."
        question = ManaSources(player=bill.player, prompt=prompt, rule=CastingRule.PAY, options=sources.ids)
        bill = evolve(bill, named=(yield from game.ask(question)))
    if game.state.free_mana:
        return (yield from _pay_freely(game, bill, cost))
    cost, steps = _plan_for_wishes(game.state, bill, cost)
    yield from _activate(bill.player, steps or (), game)
    helping = tuple(unit for step in steps or () for unit in step.option.gives if unit.helper is not None)
    spent = _paying(helping + Sources(game.state, bill).pool, cost)
    if steps is None or spent is None:
        yield from game.require(unpaid(game, bill.player, cost), "pay", *bill.regardless)
        return ()
    mana = tuple(unit.mana for unit in spent if unit.mana)
    purpose = bill.purpose.id if bill.purpose and bill.purpose.id in game.state.objects else None
    yield from _use_helpers(game, sources, [unit.helper for unit in spent if unit.helper is not None])
    if mana:
        yield from game.commit([ManaSpent(rule=CastingRule.SPEND_MANA, player=bill.player, other=purpose, mana=mana)])
    if bill.purpose and (given := [each.type for each in mana if each.source is None]):
        yield from tell_of_given_mana(game, bill.purpose, given)
    return mana


def _paying(units: Iterable[Unit], cost: ManaCost) -> tuple[Unit, ...] | None:
    return spend([unit for unit in units if unit.fits], cost)


def _activate(player: int, steps: Steps, game: Game) -> Proc[None]:
    for option, spending in steps:
        if option.ability is not None:
            mana = tuple(unit.mana for unit in spending if unit.mana)
            action = ActivateToPay(player, option.source, option.ability, mana)
            yield from answering(takes[ActivateToPay](action, game), list(option.answers))


def _use_helpers(game: Game, sources: Sources, ids: list[int]) -> Proc[None]:
    player, events = sources.bill.player, list[Event]()
    for id in ids:
        way, because = sources.helpers[id], "it pays for one mana"
        if way.exiles:
            exiled = move(game, id, Zone.EXILE, rule=way.rule, verb="exile", player=player, because=because)
            events.append(with_mark(exiled, "exiled with", sources.bill.purpose and sources.bill.purpose.id))
        else:
            spell = sources.bill.purpose.id if way.colored and sources.bill.purpose else None  # 702.51c
            events.append(Tapped(rule=way.rule, subject=id, player=player, other=spell, because=because))
    yield from perform(game, events)


class _Search:
    """Plans from what each source gives alone. Where sources may get in each other's way, it plays the plan to see."""

    def __init__(self, bill: Bill, cost: ManaCost, only: tuple[int, ...] | None = None) -> None:
        self.bill, self.cost, self.only = bill, cost, only
        self.seen: set[Hashable] = set()

    def run(self, state: State) -> Steps | None:
        sources = Sources(state, self.bill)
        if (steps := self.find(sources)) is None:
            steps = self._by_repeating(sources)
        if steps is None and sources.might_be_reused(self._ids(sources), self.cost.value):
            raise LimitError(
                f"The engine cannot tell whether untapping a source pays {self.cost}. Make the mana first."
            )
        return steps

    def _by_repeating(self, sources: Sources) -> Steps | None:
        """With more uses than usual of the abilities that cost only mana."""
        ids = self._ids(sources)
        if (useful := sources.useful_repeats(ids, self.cost.value)) <= USUAL_REPEATS:
            return None
        steps = plan(sources.pool, self.cost, sources.options(ids, reluctant=True, repeats=min(useful, _MOST_REPEATS)))
        if steps is not None and self._works(sources.state, steps):
            return steps
        if steps is not None or useful > _MOST_REPEATS:
            raise LimitError(f"The engine cannot tell whether filtering mana pays {self.cost}. Make the mana first.")
        return None

    def _ids(self, sources: Sources) -> tuple[int, ...]:
        return sources.ids if self.only is None else tuple(id for id in sources.ids if id in self.only)

    def find(self, sources: Sources) -> Steps | None:
        state, ids = sources.state, self._ids(sources)
        helping = any(id in sources.helpers for id in self.bill.named)
        if not helping and _paying(sources.pool, self.cost) is not None:
            return ()
        pool = () if helping and _paying(sources.pool, self.cost) else sources.pool
        for reluctant in (False, True):
            steps = plan(pool, self.cost, sources.options(ids, reluctant=reluctant))
            if steps is not None and (all(step.option.is_plain for step in steps) or self._works(state, steps)):
                return steps
        if _paying(sources.pool, self.cost) is not None:
            return ()
        awkward = (each for options in sources.options(ids, reluctant=True) for each in options if not each.is_plain)
        for option in sorted((each for each in awkward if not each.needs.value), key=lambda each: each.burden):
            first = self._after_tapping(sources, option)
            later = self._after(state, first)
            # Where there was no plan at all, only a source that can be used again makes a difference.
            is_promising = later and (steps is not None or len(first) > 1 or option.source in later.objects)
            if later and is_promising and (rest := self._onward(later)) is not None:
                return first + rest
        for step in self._untappings(sources):
            if (later := self._after(state, (step,))) and (rest := self._onward(later)) is not None:
                return (step, *rest)
        if sources.might_multiply(ids, self.cost.value):
            raise LimitError(f"The engine cannot tell whether doubling mana pays {self.cost}. Make the mana first.")
        return None

    def _onward(self, state: State) -> Steps | None:
        return self.find(Sources(state, self.bill)) if self._is_new(state) else None

    def _untappings(self, sources: Sources) -> Iterator[Step]:
        """The ways to untap a source with mana in the pool. First come those that give a type that is still missing."""
        missing = Counter(self.cost.specific) - Counter(unit.type for unit in sources.pool if unit.fits)
        ids = tuple(sources.untapping(self._ids(sources)))
        options = [each for options in sources.options(ids, reluctant=True) for each in options]
        for option in sorted(options, key=lambda each: not any(unit.type in missing for unit in each.gives)):
            ways = spendings(sources.pool, option.needs, (option.source, option.ability))
            yield from (Step(option, each) for each in sorted(ways, key=lambda units: sum(unit.fits for unit in units)))

    def _after_tapping(self, sources: Sources, option: Option) -> Steps:
        """The option, after whatever it uses up has been tapped for its own mana, if that works."""
        used = tuple(id for id in dict.fromkeys(option.uses) if id in sources.makers)
        own = (
            sorted((each for each in options if each.is_plain and each.net > 0), key=self._misses_the_cost)
            for options in sources.options(used, reluctant=False)
        )
        both = (*(Step(options[0]) for options in own if options and not options[0].needs.value), Step(option))
        return both if len(both) == 1 or self._after(sources.state, both) else (Step(option),)

    def _misses_the_cost(self, option: Option) -> bool:
        return not any(pays(unit, symbol) for unit in option.gives for symbol in self.cost.specific)

    def _after(self, state: State, steps: Steps) -> State | None:
        used = [id for step in steps for id in set(step.option.uses)]
        if len(set(used)) < len(used) or any(step.option.source not in state.objects for step in steps):
            return None
        ending = next(explore(state, partial(_activate, self.bill.player, steps)))
        return ending.state if not ending.illegal and self.bill.is_respected(ending.state) else None

    def _works(self, state: State, steps: Steps) -> bool:
        later = self._after(state, steps)
        helping = [unit for step in steps for unit in step.option.gives if unit.helper is not None]
        if later is None or any((it := later.objects.get(unit.helper or 0)) is None or it.tapped for unit in helping):
            return False
        return _paying((*helping, *Sources(later, self.bill).pool), self.cost) is not None

    def _is_new(self, state: State) -> bool:
        player = state.players[self.bill.player]
        permanents = (state.objects[id] for id in state.zone(Zone.BATTLEFIELD))
        key = (
            tuple(sorted(mana.type for mana in player.pool)),
            tuple(sorted((each.printed.name, each.tapped) for each in permanents)),
        )
        if len(self.seen) > _MOST_STATES:
            raise LimitError(f"There are too many ways to pay {self.cost}, so the engine cannot tell.")
        is_new = key not in self.seen and len(player.pool) <= 2 * self.cost.value + _MOST_SPARE
        self.seen.add(key)
        return is_new


def _wishes(bill: Bill, cost: ManaCost) -> list[str]:
    """The types of mana that the spell itself rewards, beyond those that its cost calls for."""
    nodes = (
        [node for ability in bill.purpose.values.abilities for node in walk(ability, deep=True)] if bill.purpose else []
    )
    wished: dict[str, int] = {}
    for node in nodes:
        if isinstance(node, Spent) and node.type == "colors":
            wished |= dict.fromkeys(COLORS, 1)
        elif isinstance(node, Compare) and isinstance(node.left, Spent) and node.left.type in MANA_TYPES:
            wished[node.left.type] = node.right if isinstance(node.right, int) and node.operator == ">=" else 1
    return [type for type, number in wished.items() for _ in range(number - cost.specific.count(type))]


def _plan_for_wishes(state: State, bill: Bill, cost: ManaCost) -> tuple[ManaCost, Steps | None]:
    """Generic mana is paid with the wished-for types, as far as the pool or the named sources allow."""
    steps = _Search(bill, cost).run(state)
    if steps is None:
        return cost, None
    only = bill.named if all(step.option.source in bill.named for step in steps) else None
    for type in _wishes(bill, cost):
        for narrower in _narrowed(cost, type):
            if (better := _Search(bill, narrower, only).find(Sources(state, bill))) is not None:
                cost, steps = narrower, better
                break
    return cost, steps


def _narrowed(cost: ManaCost, type: str) -> list[ManaCost]:
    symbols = list(cost.specific)
    hybrid = [place for place, symbol in enumerate(symbols) if "/" in symbol and type in symbol][:1]
    found = [ManaCost.of(cost.generic, (*symbols[:place], type, *symbols[place + 1 :])) for place in hybrid]
    return found + [ManaCost.of(cost.generic - 1, (*symbols, type))] * bool(cost.generic)


def _pay_freely(game: Game, bill: Bill, cost: ManaCost) -> Proc[tuple[Mana, ...]]:
    """The mana counts as paid. Which types were spent is asked only if the spell or ability cares."""
    sources = Sources(game.state, bill)
    helpers = [id for id in bill.named if id in sources.helpers][: one_by_one(cost.value, "mana")]
    yield from _use_helpers(game, sources, helpers)
    purpose, types = bill.purpose, list[str]()
    is_asked = purpose is not None and "type" in asked_by(purpose)
    for symbol in (*cost.specific, *("1",) * cost.generic)[: cost.value - len(helpers)]:
        options = [type for type in MANA_TYPES if type in symbol.split("/")] or ["C", *COLORS]
        type = options[0]
        if is_asked and len(options) > 1:
            named = {written(each): each for each in options}
            prompt = f"Which mana was spent for {{{symbol}}}?"
            question = Word(
                player=bill.player, prompt=prompt, rule=CastingRule.PAY, topic="spent", options=tuple(named)
            )
            type = named[(yield from game.ask(question))]
        types.append(type)
    if purpose and types:
        yield from tell_of_free_mana(game, purpose, types)
    return tuple(map(cache(Mana), types))
