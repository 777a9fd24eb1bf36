"""Cards that are exiled until a permanent leaves or a player does something (610.3)."""

from attrs import evolve, frozen

from engine.abilities.effects.edits import ReturnsAfter
from engine.abilities.patterns import Pattern
from engine.model.context import Context
from engine.model.events.base import Moment
from engine.model.events.zones import Move
from engine.rules.game import Game, Proc, observes
from engine.rules.matching import mismatch, past_fits
from engine.rules.moving import move, with_mark
from engine.rules.pipeline import perform
from engine.rules.run import Run, runs
from engine.rules.scope import Scope
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone

RETURNS = "returns"


@frozen
class Absence:
    """The mark of a card that returns to a zone."""

    until: int | Pattern
    """The permanent that must leave the battlefield first, or the event that must happen."""
    origin: Zone
    context: Context | None = None
    """In which the pattern is read."""


@runs(ReturnsAfter)
def _mark(edit: ReturnsAfter, run: Run) -> Proc[None]:
    """Nothing moves if the event has happened since the ability triggered or was put on the stack (610.3a, b)."""
    leaving, state = run.event, run.game.state
    assert isinstance(leaving, Move) and leaving.origin
    began = run.context.event.index if run.context.event else run.stacked_at or state.event_count
    if any(past.event.index > began and past_fits(edit.event, past, run.scope) for past in state.history or ()):
        run.event = None
        yield from run.game.note("Nothing is exiled, since what would end that has happened", EffectRule.TOO_LATE)
    else:
        context = evolve(run.context, controller=run.you)
        run.event = with_mark(leaving, RETURNS, Absence(edit.event, leaving.origin, context))


@observes
def _return(game: Game, moment: Moment) -> Proc[None]:
    """All return at once, under their owners' control (610.3c, d)."""
    returns = [
        move(game, card.id, mark.origin, rule=EffectRule.RETURNS, because=because)
        for card in map(game.state.objects.__getitem__, game.state.zone(Zone.EXILE))
        if isinstance(mark := card.marks.get(RETURNS), Absence)
        and card.kind == "card"
        and (because := _why_over(mark, game, moment))
    ]
    if returns:
        with game.following(moment):
            yield from perform(game, returns)


def _why_over(absence: Absence, game: Game, moment: Moment) -> str:
    if isinstance(until := absence.until, int):
        has_left = until in moment.before.objects and until not in moment.after.objects
        return f"{game.name(until)} has left" if has_left else ""
    scope = Scope(game.world, absence.context or Context())
    has_happened = any(not mismatch(until, event, scope, event.subject) for event in moment.events)
    return "its exile has ended" if has_happened else ""
