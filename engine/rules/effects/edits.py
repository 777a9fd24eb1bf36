"""Instructions by which a replacement effect alters its event."""

from attrs import evolve

from engine.abilities.effects.edits import Divert, EnterWith, SetAmount
from engine.model.events.zones import Move
from engine.rules.moving import move, with_counters
from engine.rules.run import Run, runs


@runs(EnterWith)
def _enter_with(effect: EnterWith, run: Run) -> None:
    event = run.event
    assert isinstance(event, Move)
    for kind, number in effect.counters:
        event = with_counters(event, kind, run.scope.count(number))
    run.event = evolve(event, becomes=evolve(event.becomes, tapped=True)) if effect.tapped else event


@runs(SetAmount)
def _set_amount(effect: SetAmount, run: Run) -> None:
    assert run.event is not None
    run.event = evolve(run.event, amount=run.scope.count(effect.amount))


@runs(Divert)
def _divert(effect: Divert, run: Run) -> None:
    event = run.event
    assert isinstance(event, Move)
    if event.subject is None:
        run.event = None
    else:
        run.event = evolve(event, becomes=move(run.game, event.subject, effect.zone, rule=event.rule).becomes, depth=0)
