"""What each of a player's sources could give toward a payment."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import combinations, combinations_with_replacement, islice

from attrs import evolve, frozen
from immutables import Map

from engine.abilities.ability import Activated
from engine.abilities.casting import AsInstant, CostChange, PayWith
from engine.abilities.effects.costs import PayMana, TapSymbol
from engine.abilities.effects.mana import AddMana, NotGeneric, Unspent
from engine.abilities.effects.permanents import Tap
from engine.abilities.node import walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import Choice
from engine.model.actions import Activate
from engine.model.context import Context
from engine.model.draft import one_by_one
from engine.model.events.base import Event, Remark
from engine.model.events.stack import CostDetermined
from engine.model.objects import Mana, Snapshot
from engine.model.state import State
from engine.rules.casting.restrictions import proposed, why_not_activate
from engine.rules.casting.total import modified, modifiers
from engine.rules.game import Game
from engine.rules.mana.abilities import is_mana_ability
from engine.rules.mana.planning import MANA_WEIGHT, Option
from engine.rules.mana.producing import MANA_KINDS, is_altered, made, rows_of
from engine.rules.mana.spending import GENERIC, Unit
from engine.rules.permissions import barred, heeds
from engine.rules.reading.selectors import everything
from engine.rules.run import Run
from engine.rules.scope import Scope, fits
from engine.rules.search import explore
from engine.rules.turns.actions import takes
from engine.rules.world import world_of
from engine.terms.mana import COLORS, ManaCost, written
from engine.terms.zones import Zone

PAYING_FOR = "paying for"
"""The mark that says what is being paid for, while an effect may forbid some way of paying."""
_TAKE_MANA = "be paid for with mana"
TAKE_MANA_FROM = "be paid for with mana from"
heeds(_TAKE_MANA, TAKE_MANA_FROM)
_MOST_TRIED = 60
USUAL_REPEATS = 8
"""How often a plan may at first use an ability that costs only mana."""

# Burdens, lightest first.
_FLEXIBLE, _USEFUL, _NEEDED_LATER, _FILTERING, _CREATURE, _SIDE_EFFECT = 5, 40, 100, 200, 250, 400
_HELPER, _USED_UP, _USES_ANOTHER = 2 * MANA_WEIGHT, 5 * MANA_WEIGHT, 10 * MANA_WEIGHT


@frozen(kw_only=True)
class Bill:
    """Who pays for what, and what the rest of the cost needs to be left alone."""

    player: int
    purpose: Snapshot | None = None
    """The spell or ability."""
    untapped: frozenset[int] = frozenset()
    kept: frozenset[int] = frozenset()
    """Objects that may be tapped, but must stay where they are."""
    life: int = 0
    helpers: tuple[PayWith, ...] = ()
    occasions: frozenset[str] = frozenset()
    """Words for what the cost is: see engine.abilities.occasions."""
    source: int | None = None
    """The object whose cost it is."""
    regardless: tuple[str, ...] = ()
    """Topics of question whose other answers could not make it cheaper, which a search then need not try."""
    named: tuple[int, ...] = ()
    """The sources to use first."""
    spending: tuple[Mana, ...] | None = None
    """For a mana ability in the course of another payment: the mana in the pool that was set aside for it."""

    def is_respected(self, state: State) -> bool:
        present = all(id in state.objects for id in self.kept | self.untapped)
        solvent = not self.life or state.players[self.player].life >= self.life
        return present and solvent and not any(state.objects[id].tapped for id in self.untapped)


fits(NotGeneric)(lambda node, scope, id: True)  # It limits which symbols the mana pays for.


class Sources:
    def __init__(self, state: State, bill: Bill) -> None:
        self.state, self.bill, self.world = state, bill, world_of(state)
        self._options: dict[tuple[int, bool], list[Option]] = {}

    def unit(self, mana: Mana) -> Unit:
        if self._takes_no_mana or self._refuses(mana):
            return Unit(mana.type, mana.snow, False, mana.only_for is None, mana=mana)
        if mana.only_for is None:
            return Unit(mana.type, mana.snow, mana=mana)
        feeds = frozenset(key for key, ability in self._converters.items() if self._may_pay_for(mana, ability))
        suits = self._may_pay_for(mana, self.bill.purpose)
        return Unit(mana.type, mana.snow, suits, False, mana.only_for != NotGeneric(), mana, feeds=feeds)

    @cached_property
    def _takes_no_mana(self) -> bool:
        return self.bill.purpose is not None and barred(self.world, _TAKE_MANA, self.bill.purpose.id) is not None

    def _refuses(self, mana: Mana) -> bool:
        spell = self.bill.purpose
        return spell is not None and barred(self.world, TAKE_MANA_FROM, spell.id, mana.source) is not None

    def _may_pay_for(self, mana: Mana, purpose: Snapshot | None) -> bool:
        player = self.bill.player
        whose = () if self.bill.source is None else (self.bill.source,)
        occasions = dict.fromkeys(self.bill.occasions if purpose is self.bill.purpose else (), whose)
        context = Context(mana.source, player, objects=Map(occasions))
        scope = Scope(self.world.including(purpose) if purpose else self.world, context)
        return mana.only_for is None or scope.matches(mana.only_for, purpose.id if purpose else player)

    @cached_property
    def _converters(self) -> dict[tuple[int, int | None], Snapshot]:
        """The mana abilities that cost mana, as they would be on the stack."""
        return {
            (id, place): proposed(Game(self.state), ability, Context(id, self.bill.player))
            for id in self.makers
            for place, ability in self._abilities(self.world[id])
            if any(isinstance(cost, PayMana) for cost in ability.costs)
        }

    @cached_property
    def pool(self) -> tuple[Unit, ...]:
        """In the order in which it is best spent."""
        units = map(self.unit, self.state.players[self.bill.player].pool)
        order = self.bill.spending or ()
        return tuple(sorted(units, key=lambda unit: (unit.mana not in order, unit.is_free, self._demand[unit.type])))

    @cached_property
    def _demand(self) -> Counter[str]:
        """The mana that the player's other cards may still call for."""
        player, world = self.bill.player, self.world
        held = world.zone(Zone.HAND, player)
        costs = [it.values.cost for it in held if it.values.cost]
        for it in (*held, *world.permanents(player), *world.zone(Zone.GRAVEYARD, player)):
            for ability in it.values.working:
                parts = ability.costs if isinstance(ability, Activated) else (ability,) if ability.keyword else ()
                if not is_mana_ability(ability):
                    costs += [node.cost for part in parts for node in walk(part) if isinstance(node, PayMana)]
        return Counter(type for cost in costs for symbol in cost.specific for type in symbol.split("/"))

    @cached_property
    def makers(self) -> list[int]:
        """Those with a mana ability."""
        player = self.bill.player
        found = (*self.world.permanents(player), *self.world.zone(Zone.HAND, player))
        return [it.id for it in found if any(self._abilities(it))] if self.bill.spending is None else []

    @cached_property
    def helpers(self) -> dict[int, PayWith]:
        scope = Scope(self.world, Context(controller=self.bill.player))
        found = {id: way for way in self.bill.helpers for id in everything(way.helpers, scope)}
        return {id: way for id, way in found.items() if id not in self.bill.untapped}

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys((*self.makers, *self.helpers)))

    def options(self, ids: tuple[int, ...], *, reluctant: bool, repeats: int = USUAL_REPEATS) -> list[list[Option]]:
        """By source. Unless `reluctant`, without what uses up an object that the player did not name."""
        found = {id: self._of(id, reluctant or id in self.bill.named) for id in ids}
        left, weighed = self._demand.copy(), []
        flexibility = {id: len({unit.type for each in options for unit in each.gives}) for id, options in found.items()}
        for id in sorted(ids, key=lambda id: (flexibility[id], -ids.index(id))):
            types = [unit.type for option in found[id] for unit in option.gives]
            needed = max(types, key=left.__getitem__, default=GENERIC)
            burden = _FLEXIBLE * flexibility[id] + _NEEDED_LATER * (left[needed] > 0)
            left[needed] -= 1
            weighed.append([self._weighed(option, burden) for option in found[id]])
        weighed.sort(key=lambda options: ids.index(options[0].source) if options else 0)
        again = [[each] for options in weighed for each in options if self._is_repeatable(each)]
        return [options for options in weighed if options] + again * repeats

    def useful_repeats(self, ids: tuple[int, ...], wanted: int) -> int:
        """How often an ability that costs only mana could be of use: once for each mana that there is or is wanted."""
        found = self.options(ids, reluctant=True, repeats=0)
        gains = [each.net for options in found for each in options if self._is_repeatable(each)]
        most = len(self.pool) + sum(max(0, *(each.net for each in options)) for options in found)
        return most + wanted if max(gains, default=0) > 0 else most if gains and most >= wanted else 0

    def might_multiply(self, ids: tuple[int, ...], wanted: int) -> bool:
        """Whether abilities that double unspent mana, which are never planned with, could bring it to that much."""
        prices = [
            sum(cost.cost.value for cost in ability.costs if isinstance(cost, PayMana))
            for id in ids
            for _, ability in self._abilities(self.world[id])
            if any(isinstance(node, Unspent) for node in walk(ability.effect)) and self._can_activate(id, ability)
        ]
        if not prices:
            return False
        nets = (max(0, *(each.net for each in options)) for options in self.options(ids, reluctant=True))
        most = usual = len(self.pool) + sum(nets)
        for price in sorted(prices):
            most = max(most, 2 * (most - price))
        return most > usual and most >= wanted

    def untapping(self, ids: tuple[int, ...]) -> list[int]:
        """Those with a mana ability that untaps something, which another could then tap again."""
        parts = {
            id: [node for _, ability in self._abilities(self.world[id]) for node in walk(ability)]
            for id in ids
            if id in self.makers
        }
        taps_others = any(isinstance(node, Tap) and node.tapped for nodes in parts.values() for node in nodes)
        return [
            id
            for id, nodes in parts.items()
            if (TapSymbol(untap=True) in nodes and (taps_others or TapSymbol() in nodes))
            or any(isinstance(node, Tap) and not node.tapped and self._reaches_a_maker(node, id) for node in nodes)
        ]

    def might_be_reused(self, ids: tuple[int, ...], wanted: int) -> bool:
        """Whether untapping could be paid for, and then make more mana than it costs or change the types of enough."""
        prices = [
            sum(cost.cost.value for cost in ability.costs if isinstance(cost, PayMana))
            for id in self.untapping(ids)
            for _, ability in self._abilities(self.world[id])
            if TapSymbol() not in ability.costs or any(isinstance(node, Tap) for node in walk(ability))
        ]
        if not prices:
            return False
        nets = [max(0, *(each.net for each in options)) for options in self.options(ids, reluctant=True)]
        most, by_a_round = len(self.pool) + sum(nets), 2 * max(nets, default=0)
        return most >= min(prices) and (most >= wanted or by_a_round > min(prices))

    def _reaches_a_maker(self, untap: Tap, source: int) -> bool:
        run, what = Run(Game(self.state), Context(source, self.bill.player)), untap.what
        return not set(self.makers).isdisjoint(
            run.options(what) if isinstance(what, Choice) else run.scope.select(what)
        )

    def _weighed(self, option: Option, burden: int) -> Option:
        if option.source in self.bill.named:
            burden = 2 + self.bill.named.index(option.source) + option.burden // 100 - MANA_WEIGHT * option.net
            return evolve(option, burden=burden)
        return evolve(option, burden=option.burden + burden)

    def _is_repeatable(self, option: Option) -> bool:
        if option.ability is None or not option.needs.value:
            return False
        ability = self.world[option.source].values.all(Activated)[option.ability]
        return len(ability.costs) == 1 and not ability.terms

    def _abilities(self, it: Snapshot) -> Iterator[tuple[int, Activated]]:
        for place, ability in enumerate(it.values.all(Activated)):
            if it.object.zone in ability.zones and is_mana_ability(ability) and AsInstant() not in ability.terms:
                yield place, ability

    def _of(self, id: int, reluctant: bool) -> list[Option]:
        if (id, reluctant) not in self._options:
            it, found = self.world[id], list(self._helping(id))
            for place, ability in self._abilities(it) if id in self.makers else ():
                only_taps = all(isinstance(cost, TapSymbol | PayMana) for cost in ability.costs)
                if (only_taps or reluctant) and self._can_activate(id, ability):
                    is_known = only_taps and isinstance(ability.effect, AddMana) and not self._is_altered
                    found += self._worked_out(it, place, ability) if is_known else self._tried(it, place, ability)
            self._options[id, reluctant] = found
        return self._options[id, reluctant]

    def _helping(self, id: int) -> Iterator[Option]:
        if way := self.helpers.get(id):
            colors = [color for color in COLORS if way.colored and color in self.world[id].values.colors]
            for type in colors or [GENERIC]:
                yield Option(id, (Unit(type, is_free=False, helper=id),), burden=_HELPER)

    def _can_activate(self, id: int, ability: Activated) -> bool:
        if id in self.bill.untapped and any(isinstance(cost, TapSymbol) for cost in ability.costs):
            return False
        state = self.state
        if PAYING_FOR in state.marks:
            state = evolve(state, marks=state.marks.set(PAYING_FOR, "mana ability"))
        run = Run(Game(state), Context(id, self.bill.player))
        others = (cost for cost in ability.costs if not isinstance(cost, PayMana))
        return not any(map(run.cannot, others)) and not why_not_activate(run.game, ability, run.context)

    @cached_property
    def _is_altered(self) -> bool:
        world = self.world
        triggers = [ability.patterns for _, ability in world.triggers] + [
            rule.change.patterns for rule in world.rules(Delay)
        ]
        watched = any(not MANA_KINDS.isdisjoint(pattern.kinds) for each in triggers for pattern in each)
        return watched or is_altered(world)

    def _burden(self, it: Snapshot, ability: Activated) -> int:
        others = (each for each in it.values.all(Activated) if not is_mana_ability(each))
        burden = _USEFUL * any(others) + _CREATURE * it.is_a("Creature")
        return burden + _SIDE_EFFECT * (not isinstance(ability.effect, AddMana))

    def _option(self, it: Snapshot, place: int, mana: tuple[Mana, ...], answers: tuple[object, ...]) -> Option:
        ability = it.values.all(Activated)[place]
        needs = sum((cost.cost for cost in ability.costs if isinstance(cost, PayMana)), ManaCost()).with_x(0)
        if self.world.rules(CostChange) or ability.terms:
            own = proposed(Game(self.state), ability, Context(it.id, self.bill.player))
            needs = modified(
                needs, (change for change, _ in modifiers(self.world.including(own), own.id, own.controller))
            )
        converting = 0 if not needs.value else -_USEFUL if len(mana) > needs.value else _FILTERING
        return Option(it.id, tuple(map(self.unit, mana)), place, answers, needs, self._burden(it, ability) + converting)

    def _worked_out(self, it: Snapshot, place: int, ability: Activated) -> Iterator[Option]:
        effect, scope = ability.effect, Scope(self.world, Context(it.id, self.bill.player))
        assert isinstance(effect, AddMana)
        rows, times = rows_of(effect, scope), one_by_one(scope.count(effect.times), "mana")
        if effect.mix in ("any", "different"):
            picks = (combinations_with_replacement if effect.mix == "any" else combinations)(rows, times)
            for pick in islice(picks, _MOST_TRIED * _MOST_TRIED) if times else ():
                yield self._option(it, place, made(effect, sum(pick, ()), scope), tuple(map(written, pick)))
        elif times:
            yield from (self._option(it, place, made(effect, row * times, scope), (written(row),)) for row in rows)

    def _tried(self, it: Snapshot, place: int, ability: Activated) -> list[Option]:
        """What it is seen to give, with the least harmful of the ways that give the same and use up the like."""
        player, best = self.bill.player, dict[object, Option]()
        attempt = partial(takes[Activate], Activate(player, it.id, place))
        held = len(self.state.players[player].pool)
        for ending in islice(explore(evolve(self.state, free_mana=True), attempt), _MOST_TRIED):
            mana = ending.state.players[player].pool[held:]
            if mana and not ending.illegal and self.bill.is_respected(ending.state):
                option = self._option(it, place, mana, tuple(answer for _, answer in ending.answers))
                events = (event for moment in ending.moments for event in moment.events)
                paid = [event for event in events if event.cause and event.cause.kind == "cost"]
                harm = sum(self._harm(event, it.id) for event in paid)
                uses = tuple(
                    each.subject for each in paid if each.subject and (each.subject, each.kind) != (it.id, "tap")
                )
                option = evolve(option, burden=option.burden + harm, uses=uses, is_plain=not harm)
                taken = bool(uses), it.id in uses, any(id != it.id and id in self.makers for id in uses)
                key = tuple(sorted(unit.likeness for unit in option.gives)), taken
                best[key] = min(best.get(key, option), option, key=lambda each: each.burden)
        return list(best.values())

    def _harm(self, event: Event, source: int) -> int:
        if isinstance(event, Remark | CostDetermined):
            return 0
        if event.subject not in (None, source):
            return _USES_ANOTHER + MANA_WEIGHT * (event.subject in self.makers)
        return {"tap": 0, "move": _USED_UP}.get(event.kind, _SIDE_EFFECT)
