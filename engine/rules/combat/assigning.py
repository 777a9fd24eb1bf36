"""Assigning combat damage (510.1) and dealing it (510.2)."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from attrs import evolve, frozen

from engine.model.events.base import Event
from engine.model.events.combat import BLOCKED
from engine.model.objects import Snapshot, is_player
from engine.model.questions import Divide, YesNo
from engine.model.refusal import Refusal
from engine.model.weighing import filled_in_turn
from engine.rules.combat.banding import directs_damage
from engine.rules.combat.damage import damage, lethal
from engine.rules.combat.parties import attacked_by, attackers, blockers, defending_player
from engine.rules.combat.phase import STRUCK_FIRST, first_strikers
from engine.rules.game import Game, Proc
from engine.rules.permissions import allowed, barred, heeds
from engine.rules.pipeline import perform
from engine.rules.turns.steps import turn_based
from engine.terms.citations.combat import CombatRule
from engine.terms.zones import TurnStep

heeds("trample", "trample over planeswalkers")
heeds("assign combat damage", "assign by toughness", "assign as though unblocked", "assign only as though unblocked")

Shares = tuple[int, ...]


@turn_based(TurnStep.FIRST_STRIKE_DAMAGE, TurnStep.DAMAGE)
def _combat_damage(game: Game) -> Proc[None]:
    """Tramplers assign after the other attackers, whose damage counts toward what is lethal (702.19b)."""
    world, seats = game.world, game.state.apnap_order
    fighting = sorted(attackers(world), key=lambda it: (_tramples(it), it.has("trample over planeswalkers"))) + sorted(
        blockers(world), key=lambda it: seats.index(it.controller)
    )
    if game.state.turn.step is TurnStep.FIRST_STRIKE_DAMAGE:
        striking = [it for it in fighting if it.id in first_strikers(world)]
    else:
        struck = game.state.marks.get(STRUCK_FIRST, ())
        assert isinstance(struck, tuple)
        striking = [it for it in fighting if it.id not in struck or it.has("double strike")]
    assignment = _Assignment(game)
    yield from assignment.assign(striking)
    yield from perform(game, assignment.events)


def _tramples(it: Snapshot) -> bool:
    return it.object.attacking is not None and (it.has("trample") or it.has("trample over planeswalkers"))


@frozen
class _Striker:
    it: Snapshot
    total: int
    ranks: list[tuple[int, ...]]

    @property
    def among(self) -> tuple[int, ...]:
        return tuple(id for rank in self.ranks for id in rank)

    def passed(self, given: dict[int, int]) -> dict[int, int]:
        """Each that must have lethal damage for these shares to be legal, with the one that is reached past it."""
        reached = [(place, rank[0]) for place, rank in enumerate(self.ranks) if place and given[rank[0]]]
        return {id: beyond for place, beyond in reached for rank in self.ranks[:place] for id in rank}


class _Assignment:
    """Nothing happens while damage is assigned, so one world serves throughout."""

    def __init__(self, game: Game) -> None:
        self.game, self.world = game, game.world
        self.events: list[Event] = []
        self._passed: dict[int, int] = {}

    def assign(self, creatures: list[Snapshot]) -> Proc[None]:
        """They are asked in turn but assign at once, so one trampler may count on a later one (702.19b)."""
        world, strikers = self.world, list[_Striker]()
        for it in creatures:
            total = (it.values.toughness if allowed(world, "assign by toughness", it.id) else it.values.power) or 0
            if total > 0 and not barred(world, "assign combat damage", it.id):
                strikers.append(_Striker(it, total, (yield from self._ranks(it))))
        for place, striker in enumerate(strikers, 1):
            shares: Shares = (striker.total,)
            if len(striker.among) > 1:
                shares = yield from self.game.ask(self._question(striker, strikers[place:]))
            given = dict(zip(striker.among, shares, strict=False))
            self._passed |= striker.passed(given)
            self.events += _hits(striker.it, given)

    def _ranks(self, it: Snapshot) -> Proc[list[tuple[int, ...]]]:
        """Who may be assigned its damage. Each rank needs lethal damage before the next gets any."""
        world = self.world
        if it.object.attacking is None:
            return [tuple(each.id for each in attackers(world) if each.id in it.object.blocking)]
        beyond = [attacked_by(it)]
        if it.has("trample over planeswalkers") and (walker := world.known(it.object.attacking)):
            beyond += [defending_player(world, it)] * walker.is_a("Planeswalker")
        ranks: list[tuple[int, ...]] = [(id,) for id in beyond if id is not None and world.exists(id)]
        if BLOCKED not in it.object.marks or (yield from self._slips_past(it)):
            return ranks
        return [tuple(each.id for each in blockers(world, it.id)), *(ranks if _tramples(it) else ())]

    def _slips_past(self, it: Snapshot) -> Proc[bool]:
        if allowed(self.world, "assign only as though unblocked", it.id):
            return True
        if not allowed(self.world, "assign as though unblocked", it.id):
            return False
        prompt = f"Have {self.world.name(it.id)} assign its combat damage as though it weren't blocked?"
        question = YesNo(player=it.controller, prompt=prompt, rule=CombatRule.ASSIGN_BLOCKED, topic="may", source=it.id)
        return (yield from self.game.ask(question))

    def _needed(self, it: Snapshot, id: int, assigned: Sequence[Event]) -> int:
        if is_player(id):
            return 0
        hurt, earlier = self.world[id], [event for event in assigned if event.subject == id]
        if hurt.is_a("Creature") and any(self.world[event.other or 0].has("deathtouch") for event in earlier):
            return 0
        return lethal(it, hurt, sum(event.amount for event in earlier))

    def _question(self, striker: _Striker, later: list[_Striker]) -> Divide:
        it, total, among, ranks = striker.it, striker.total, striker.among, striker.ranks
        rule = CombatRule.ASSIGN_BLOCKING if it.object.attacking is None else CombatRule.ASSIGN_BLOCKED
        banded = [each for id in ranks[0] if (each := self.world.get(id)) and directs_damage(self.world, id, ranks[0])]
        question = Divide(
            player=banded[0].controller if banded else it.controller,  # 702.22j, k
            prompt=f"Assign {self.world.name(it.id)}'s {total} combat damage.",
            rule=CombatRule.TRAMPLE if len(ranks) > 1 else rule,
            topic="divide",
            source=it.id,
            among=among,
            total=total,
            check=partial(self._why_not, striker, later, tuple(self.events), dict(self._passed)),
        )
        usual = filled_in_turn((*(self._needed(it, id, self.events) for id in among[:-1]), total), total)
        return evolve(question, assumed=usual if question.allows(usual) else next(question.answers()))

    def _why_not(
        self, striker: _Striker, later: list[_Striker], earlier: Sequence[Event], passed: dict[int, int], shares: Shares
    ) -> Refusal | None:
        it, given, name = striker.it, dict(zip(striker.among, shares, strict=True)), self.world.name
        passed, assigned = passed | striker.passed(given), [*earlier, *_hits(it, given)]
        short = [id for id in passed if self._needed(it, id, assigned)]
        if self._can_make_up(short, later, assigned):
            return None
        id = next((id for id in short if id in given), short[0])
        rule = CombatRule.TRAMPLE if self.world[id].object.blocking else CombatRule.TRAMPLE_OVER_PLANESWALKERS
        needed = self._needed(it, id, earlier)
        return Refusal(rule, f"{name(id)} must be assigned {needed} before {name(passed[id])} gets any")

    def _can_make_up(self, short: list[int], later: list[_Striker], assigned: list[Event]) -> bool:
        """Whether those that have yet to assign can bring each of these up to lethal damage."""
        helpers = [each for each in later if each.ranks and not set(short).isdisjoint(each.ranks[0])]
        if not helpers:
            return not short
        first, *rest = helpers
        needs = {id: self._needed(first.it, id, assigned) for id in short if id in first.ranks[0]}
        for shares in product(*(range(min(need, first.total), -1, -1) for need in needs.values())):
            if sum(shares) == min(first.total, sum(needs.values())):
                more = assigned + _hits(first.it, dict(zip(needs, shares, strict=True)))
                if self._can_make_up([id for id in short if self._needed(first.it, id, more)], rest, more):
                    return True
        return False


def _hits(it: Snapshot, given: dict[int, int]) -> list[Event]:
    return [
        evolve(damage(it, id, share, CombatRule.COMBAT_DAMAGE), combat=True) for id, share in given.items() if share
    ]
