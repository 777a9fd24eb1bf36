"""What playing a scenario brings to light, besides its events."""

from __future__ import annotations

from typing import Any, Literal

from attrs import field, frozen

from engine.model.questions import Question
from engine.model.refusal import Refusal
from engine.model.state import State
from engine.scenario.editing.spot import Spot

Source = Literal["key", "step", "player", "rules", "assumed", "open"]


@frozen
class UnreadLine:
    card: str
    """The card's name, or what else holds the line, such as "The judge's effect"."""
    line: str
    stopped_at: str = ""

    def __str__(self) -> str:
        where = f" (reading stopped at “{self.stopped_at}”)" if self.stopped_at else ""
        return f"{self.card}: “{self.line}”{where}"


@frozen
class Problem:
    """Play goes on after a failed expectation or an unused answer, and stops at any other."""

    kind: Literal["expectation", "unused", "refused", "unread", "input", "needed", "limit", "fault"]
    """The kind "needed" is for an override that takes an object from what cannot go on without it."""
    message: str
    step: int = 0
    """The step of the script, from 1; 0 for the board."""
    line: int = 0
    refusal: Refusal | None = None
    detail: str = field(default="", repr=False)
    """For an engine fault, the traceback to put in a bug report."""

    @property
    def is_error(self) -> bool:
        """The scenario could not be played, as opposed to its turning out otherwise than it says."""
        return self.kind in ("input", "needed", "limit", "fault")

    def __str__(self) -> str:
        place = [f"line {self.line}" if self.line else "", f"step {self.step}" if self.step else ""]
        return ": ".join(filter(None, (", ".join(filter(None, place)), self.message)))


@frozen(eq=False)
class Asked:
    """A question, and how it was answered."""

    question: Question[Any]
    state: State
    step: int
    source: Source
    """Where the answer came from. "rules" is for a forced choice, chance, and what is done automatically."""
    value: Any = None
    """While an unread line is open, the answer that holds what the judge has done for it so far."""
    acting: bool = False
    """It is part of the step's own action, so one of the step's keys could settle it."""
    spot: Spot | None = None
    """The card of the starting board whose own choice it is."""
    within: Asked | None = None
    """The override in mid-step, or the unread line, for which the judge's step asks it."""
