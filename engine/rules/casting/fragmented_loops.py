"""Loops that several players keep up by activating abilities in turn (732.3)."""

from collections.abc import Hashable

from attrs import evolve

from engine.abilities.amounts import Resolutions
from engine.abilities.casting import Times
from engine.abilities.changes import END_OF_TURN, Modification
from engine.abilities.effects.costs import PayMana
from engine.abilities.node import walk
from engine.model.events.stack import AbilityActivated
from engine.model.position import position_key
from engine.model.refusal import Refusal
from engine.model.state import State
from engine.rules.world import world_of
from engine.terms.citations.game import GameRule


def keeps_up_a_loop(again: AbilityActivated) -> Refusal | None:
    """The refusal, if its player did the same when the game was last like this, and must be the one to stop."""
    now, since = again.position, list[AbilityActivated]()
    assert now is not None
    for event in (past.event for past in now.this_turn("activate")):
        if not isinstance(event, AbilityActivated) or event.position is None or event.position.turn != now.turn:
            return None
        if _is_bounded(event, now):
            return None
        since.append(event)
        if _choice(event) == _choice(again):
            involved = [player for player in now.apnap_order if any(each.player == player for each in since)]
            if len(involved) < 2 or involved[0] != again.player or _outlook(event.position) != _outlook(now):
                return None
            name = now.players[involved[0]].name
            reason = (
                f"the game is as it was when {name} last did this, so {name} must do something else to end the loop"
            )
            return Refusal(GameRule.FRAGMENTED_LOOP, reason, again.other)
    return None


def _choice(event: AbilityActivated) -> object:
    made = event.context
    return event.player, event.other, event.which, made and (made.targets, made.modes, made.x)


def _is_bounded(event: AbilityActivated, state: State) -> bool:
    """Something counts its uses, or it costs mana that the board does not keep track of."""
    return event.which is None or any(
        isinstance(node, Times | Resolutions)
        or (isinstance(node, PayMana) and state.free_mana and set(node.cost.symbols) - {"0"})
        for node in walk(event.which[0])
    )


def _outlook(state: State) -> Hashable:
    """Effects on characteristics that end with the turn count only by what they come to."""
    others = tuple(
        each
        for each in state.effects
        if each.effect.duration != END_OF_TURN or not all(isinstance(it, Modification) for it in each.effect.changes)
    )
    looks = frozenset(
        (it.id, it.controller, evolve(it.values, abilities=(), base_size=None), frozenset(it.values.abilities))
        for it in world_of(state).permanents()
    )
    return position_key(evolve(state, effects=others, passes=0)), looks
