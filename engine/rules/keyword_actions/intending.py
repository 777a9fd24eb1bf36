"""Letting replacement effects apply to a keyword action as a whole, before any of it is done."""

from engine.abilities.rule_changes import Replace
from engine.model.events.keyword_actions import Intended
from engine.rules.game import Proc
from engine.rules.pipeline import perform
from engine.rules.run import Run


def intended(run: Run, event: Intended) -> Proc[int | None]:
    """The amount to go ahead with, or None if something else happened instead."""
    if not any(rule.change.pattern.kinds[0] in event.kinds for rule in run.game.world.rules(Replace)):
        return event.amount
    happened = yield from perform(run.game, [event])
    return next((each.amount for each in happened if isinstance(each, Intended)), None)
