"""What a permanent that is already on a starting board does not do as it enters, and telling the trace so."""

from collections.abc import Iterator

from engine.abilities.effects.damage import LoseLife
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.permanents import PutCounters, RemoveCounters
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import ITSELF, conjuncts
from engine.abilities.node import walk
from engine.abilities.rule_changes import Precedence, Replace
from engine.model.events.base import Moment
from engine.model.events.judge import Assumed
from engine.model.objects import GameObject
from engine.model.state import State
from engine.rules.game import Game, Proc, observes
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import TurnStep, Zone


def alters_the_board(change: Replace) -> bool:
    return change.precedence is Precedence.CONTROL or any(
        isinstance(node, Divert | MoveTo | LoseLife | PutCounters | RemoveCounters) for node in walk(change)
    )


def _is_left_out(change: object) -> bool:
    """An effect that only keeps it from entering, or settles who gets it, has nothing left to decide."""
    if not isinstance(change, Replace) or "enters" not in change.pattern.kinds or not change.pattern.subject:
        return False
    is_settled = change.precedence is Precedence.CONTROL or any(isinstance(node, Divert) for node in walk(change))
    return ITSELF in conjuncts(change.pattern.subject) and alters_the_board(change) and not is_settled


def _assumptions(plain: GameObject, state: State) -> Iterator[tuple[str, str]]:
    for ability in plain.base.statics:
        if any(map(_is_left_out, ability.effect.changes)):
            yield TriggerRule.ENTERS_MODIFIED, f"“{ability.text}” did nothing beyond what the board shows"
    had_upkeep = plain.controller in state.active_players and state.turn.step is not TurnStep.UNTAP
    if "echo" in plain.base.keywords and not plain.summoning_sick and not had_upkeep:
        yield TriggerRule.ECHO, "its echo is no longer owed, as it is not marked summoning sick"


@observes
def _tell_what_was_left_out(game: Game, moment: Moment) -> Proc[None]:
    state = moment.before
    for id in () if state.event_count else state.zone(Zone.BATTLEFIELD):
        for rule, assumed in _assumptions(state.objects[id], state):
            text = f"{game.name(id)} is already on the battlefield, so it is assumed that {assumed}"
            yield from game.commit([Assumed(rule=rule, text=text, subject=id)])
