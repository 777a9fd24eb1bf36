"""Attacking in bands (702.22)."""

from engine.model.events.combat import BAND
from engine.model.questions import Pairs
from engine.model.weighing import PickEnough
from engine.rules.board import Board
from engine.rules.combat.parties import attackers
from engine.rules.game import Game, Proc
from engine.rules.permissions import heeds
from engine.terms.citations.combat import CombatRule

heeds("banding")


def form_bands(game: Game, pairs: Pairs) -> Proc[dict[int, tuple[int, ...]]]:
    """Each banded attacker's band: creatures with banding and up to one without, all attacking the same thing."""
    world, bands = game.world, dict[int, tuple[int, ...]]()
    for id, defender in pairs:
        others = tuple(each for each, whom in pairs if whom == defender and each != id and each not in bands)
        if id in bands or not others or not world[id].has("banding"):
            continue
        question = PickEnough(
            player=world.controller(id),
            prompt=f"Choose who attacks in a band with {world.name(id)}: at most one without banding.",
            rule=CombatRule.BAND,
            source=id,
            options=others,
            least=0,
            most=len(others),
            assumed=(),
            weights=tuple(0 if world[each].has("banding") else -1 for each in others),
            total=-1,
        )
        if mates := (yield from game.ask(question)):
            bands |= dict.fromkeys((id, *mates), (id, *mates))
    return bands


def band_of(board: Board, attacker: int) -> list[int]:
    """The attacker, and then the others that are still in its band."""
    band = it.object.marks.get(BAND) if (it := board.get(attacker)) else None
    mates = (it.id for it in attackers(board) if it.id != attacker and it.object.marks.get(BAND) == band)
    return [attacker, *(mates if band else ())]
