"""Questions about a played scenario: why, what else could happen, and pinning the answer."""

from engine.scenario.asking.objects import why, why_object
from engine.scenario.asking.outcomes import Outcome, Outcomes, outcomes, outcomes_from
from engine.scenario.asking.pinning import pinned

__all__ = ["Outcome", "Outcomes", "outcomes", "outcomes_from", "pinned", "why", "why_object"]
