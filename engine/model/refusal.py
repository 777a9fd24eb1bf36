"""Why the rules forbid something."""

from attrs import frozen


@frozen
class Refusal:
    rule: str
    reason: str
    """A sentence without its full stop."""
    source: int | None = None
    """The object responsible, if one is."""

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


class Illegal(Exception):
    """Ends an action that the rules forbid. Whoever runs it drops its state, which rolls it back (733.1)."""

    def __init__(self, refusal: Refusal, *, despite: frozenset[str] = frozenset()) -> None:
        super().__init__(str(refusal))
        self.refusal = refusal
        self.despite = despite
        """Topics of question whose other answers would not have helped, which a search need not try."""
