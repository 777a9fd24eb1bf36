"""Zone changes that last until a player does something (610.3)."""

from attrs import frozen

from engine.abilities.node import Effect
from engine.abilities.patterns import Pattern


@frozen
class ReturnsAfter(Effect):
    """An edit of a triggered ability's move: the card comes back just after such an event."""

    event: Pattern
