"""Preventing damage (615) and redirecting it (614.9)."""

from attrs import evolve

from engine.abilities.effects.damage import Prevent
from engine.model.events.damage import Damage
from engine.rules.run import Run, runs


@runs(Prevent)
def _prevent(edit: Prevent, run: Run) -> None:
    assert isinstance(run.event, Damage)
    run.event = evolve(run.event, amount=0 if edit.amount is None else run.event.amount - run.scope.count(edit.amount))
