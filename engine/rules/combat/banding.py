"""Attacking in bands (702.22)."""

from collections.abc import Iterable

from attrs import evolve

from engine.abilities.ability import Keyword
from engine.abilities.node import Filter
from engine.model.context import Context
from engine.model.events.combat import BAND
from engine.model.questions import Pairs, Pick
from engine.model.weighing import PickEnough
from engine.rules.board import Board
from engine.rules.combat.parties import attackers
from engine.rules.game import Game, Proc
from engine.rules.permissions import heeds
from engine.rules.scope import Scope
from engine.terms.citations.combat import CombatRule

_WITH_OTHER = "bands with other"
heeds("banding", _WITH_OTHER)


def _fellows(board: Board, id: int, others: Iterable[int]) -> tuple[int, ...]:
    """Those that it bands with as another creature of its own kind."""
    scope, abilities = Scope(board, Context(id)), board[id].values.abilities
    kinds = (each.argument for each in abilities if isinstance(each, Keyword) and each.keyword == _WITH_OTHER)
    own = [kind for kind in kinds if isinstance(kind, Filter) and scope.matches(kind, id)]
    return tuple(each for each in others if each != id and any(scope.matches(kind, each) for kind in own))


def directs_damage(board: Board, id: int, together: Iterable[int]) -> bool:
    """Whether its controller assigns the damage of a creature that it and the others block or are blocked by."""
    return board[id].has("banding") or bool(_fellows(board, id, together))


def form_bands(game: Game, pairs: Pairs) -> Proc[dict[int, tuple[int, ...]]]:
    """Each banded attacker's band: creatures with banding and up to one without, all attacking the same thing."""
    world, bands = game.world, dict[int, tuple[int, ...]]()
    for id, defender in pairs:
        others = tuple(each for each, whom in pairs if whom == defender and each != id and each not in bands)
        if id not in bands and (fellows := _fellows(world, id, others)):
            prompt = f"Choose who attacks in a band with {world.name(id)}."
            pick = Pick(player=world.controller(id), prompt=prompt, rule=CombatRule.BAND, source=id, options=fellows)
            if mates := (yield from game.ask(evolve(pick, least=0, most=len(fellows), assumed=()))):
                bands |= dict.fromkeys((id, *mates), (id, *mates))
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
