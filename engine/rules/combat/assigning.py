"""Assigning combat damage (510.1) and dealing it (510.2), and deathtouch (704.5h)."""

from functools import partial

from attrs import evolve

from engine.model.events.base import Event
from engine.model.events.combat import BLOCKED
from engine.model.objects import Snapshot, is_player
from engine.model.questions import Divide, YesNo
from engine.model.refusal import Refusal
from engine.rules.combat.damage import damage, lethal
from engine.rules.combat.parties import attacked_by, attackers, blockers, defending_player
from engine.rules.combat.phase import STRUCK_FIRST, first_strikers
from engine.rules.game import Game, Proc
from engine.rules.moving import move
from engine.rules.permissions import allowed, barred, heeds
from engine.rules.pipeline import perform
from engine.rules.turns.state_based import state_based
from engine.rules.turns.steps import turn_based
from engine.terms.citations.combat import CombatRule
from engine.terms.citations.game import GameRule
from engine.terms.zones import TurnStep, Zone

heeds("trample", "trample over planeswalkers")
heeds("assign combat damage", "assign by toughness", "assign as though unblocked")

Shares = tuple[int, ...]


@turn_based(TurnStep.FIRST_STRIKE_DAMAGE, TurnStep.DAMAGE)
def _combat_damage(game: Game) -> Proc[None]:
    """Tramplers assign after the other attackers, whose damage counts toward what is lethal (702.19b)."""
    world, seats = game.world, game.state.apnap_order
    fighting = sorted(attackers(world), key=_tramples) + sorted(
        blockers(world), key=lambda it: seats.index(it.controller)
    )
    if game.state.turn.step is TurnStep.FIRST_STRIKE_DAMAGE:
        striking = [it for it in fighting if it.id in first_strikers(world)]
    else:
        struck = game.state.marks.get(STRUCK_FIRST, ())
        assert isinstance(struck, tuple)
        striking = [it for it in fighting if it.id not in struck or it.has("double strike")]
    assignment = _Assignment(game)
    for it in striking:
        yield from assignment.assign(it)
    yield from perform(game, assignment.events)


def _tramples(it: Snapshot) -> bool:
    return it.object.attacking is not None and (it.has("trample") or it.has("trample over planeswalkers"))


class _Assignment:
    """Nothing happens while damage is assigned, so one world serves throughout."""

    def __init__(self, game: Game) -> None:
        self.game, self.world = game, game.world
        self.events: list[Event] = []

    def assign(self, it: Snapshot) -> Proc[None]:
        world = self.world
        total = (it.values.toughness if allowed(world, "assign by toughness", it.id) else it.values.power) or 0
        if total <= 0 or barred(world, "assign combat damage", it.id):
            return
        ranks = yield from self._ranks(it)
        among = tuple(id for rank in ranks for id in rank)
        shares = (yield from self.game.ask(self._question(it, ranks, total))) if len(among) > 1 else (total,)
        for id, share in zip(among, shares, strict=False):
            if share:
                self.events.append(evolve(damage(it, id, share, CombatRule.COMBAT_DAMAGE), combat=True))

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
        if not allowed(self.world, "assign as though unblocked", it.id):
            return False
        prompt = f"Have {self.world.name(it.id)} assign its combat damage as though it weren't blocked?"
        question = YesNo(player=it.controller, prompt=prompt, rule=CombatRule.ASSIGN_BLOCKED, topic="may", source=it.id)
        return (yield from self.game.ask(question))

    def _needed(self, it: Snapshot, id: int) -> int:
        if is_player(id):
            return 0
        hurt, earlier = self.world[id], [event for event in self.events if event.subject == id]
        if hurt.is_a("Creature") and any(self.world[event.other or 0].has("deathtouch") for event in earlier):
            return 0
        return lethal(it, hurt, sum(event.amount for event in earlier))

    def _question(self, it: Snapshot, ranks: list[tuple[int, ...]], total: int) -> Divide:
        among = tuple(id for rank in ranks for id in rank)
        needed, assumed = {id: self._needed(it, id) for id in among}, list[int]()
        for id in among[:-1]:
            assumed.append(min(needed[id], total - sum(assumed)))
        rule = CombatRule.ASSIGN_BLOCKING if it.object.attacking is None else CombatRule.ASSIGN_BLOCKED
        banded = [each for id in ranks[0] if (each := self.world.get(id)) and each.has("banding")]
        return Divide(
            player=banded[0].controller if banded else it.controller,  # 702.22j, k
            prompt=f"Assign {self.world.name(it.id)}'s {total} combat damage.",
            rule=CombatRule.TRAMPLE if len(ranks) > 1 else rule,
            topic="divide",
            source=it.id,
            among=among,
            total=total,
            assumed=(*assumed, total - sum(assumed)),
            check=partial(self._why_not, ranks, needed),
        )

    def _why_not(self, ranks: list[tuple[int, ...]], needed: dict[int, int], shares: Shares) -> Refusal | None:
        given, short, name = dict(zip(needed, shares, strict=True)), None, self.world.name
        for rank in ranks:
            if short is not None and given[rank[0]]:
                rule = (
                    CombatRule.TRAMPLE if self.world[short].object.blocking else CombatRule.TRAMPLE_OVER_PLANESWALKERS
                )
                return Refusal(rule, f"{name(short)} must be assigned {needed[short]} before {name(rank[0])} gets any")
            short = next((id for id in rank if given[id] < needed[id]), short)
        return None


@state_based
def _deathtouch(game: Game) -> list[Event]:
    """Only damage since the last check counts."""
    objects = game.state.objects
    if not (touched := [id for id in game.state.zone(Zone.BATTLEFIELD) if objects[id].deathtouched]):
        return []
    game.set(objects=objects.update({id: evolve(objects[id], deathtouched=False) for id in touched}))
    because = "it was dealt damage by a source with deathtouch"
    return [
        move(game, it.id, Zone.GRAVEYARD, rule=GameRule.DEATHTOUCH, verb="destroy", because=because)
        for it in game.world.permanents()
        if it.id in touched and it.is_a("Creature") and (it.values.toughness or 0) > 0
    ]
