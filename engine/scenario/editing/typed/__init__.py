"""The one line where cards and set-up commands are typed: `bob 3 island tapped; alice hand bolt; bob life 7`."""

from engine.scenario.editing.typed.completing import Completion, complete
from engine.scenario.editing.typed.line import Reading, read_line

__all__ = ["Completion", "Reading", "complete", "read_line"]
