"""Cards that are exiled until a player does something (610.3)."""

from attrs import evolve, frozen

from engine.abilities.effects.absences import ReturnsAfter
from engine.abilities.patterns import Pattern
from engine.model.context import Context
from engine.model.events.base import Cause, Moment
from engine.model.events.zones import Move
from engine.rules.game import Game, Proc, observes
from engine.rules.matching import mismatch, past_fits
from engine.rules.moving import move, with_mark
from engine.rules.pipeline import perform
from engine.rules.run import Run, runs
from engine.rules.scope import Scope
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone

_AWAITS = "awaits"


@frozen
class _Awaited:
    event: Pattern
    context: Context
    origin: Zone


@runs(ReturnsAfter)
def _mark(edit: ReturnsAfter, run: Run) -> Proc[None]:
    leaving, trigger = run.event, run.context.event
    assert isinstance(leaving, Move) and leaving.origin and trigger
    since = (past for past in run.game.state.history or () if past.event.index > trigger.index)
    if any(past_fits(edit.event, past, run.scope) for past in since):
        run.event = None
        yield from run.game.note("Nothing is exiled, since what would end that has happened", EffectRule.TOO_LATE)
    else:
        context = evolve(run.context, controller=run.you)
        run.event = with_mark(leaving, _AWAITS, _Awaited(edit.event, context, leaving.origin))


@observes
def _return(game: Game, moment: Moment) -> Proc[None]:
    """All return at once, under their owners' control (610.3c, d)."""
    returns = [
        move(game, id, mark.origin, rule=EffectRule.RETURNS, because="its exile has ended")
        for id in game.state.zone(Zone.EXILE)
        if isinstance(mark := game.state.objects[id].marks.get(_AWAITS), _Awaited)
        and game.state.objects[id].kind == "card"
        and any(not mismatch(mark.event, each, Scope(game.world, mark.context), each.subject) for each in moment.events)
    ]
    if returns:
        with game.caused_by(Cause("effect", event=moment.events[0].index)):
            yield from perform(game, returns)
