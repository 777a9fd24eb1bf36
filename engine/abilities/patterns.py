"""Descriptions of events, shared by triggers, replacement effects, prohibitions and history."""

from attrs import frozen

from engine.abilities.node import Condition, Filter, Node

LOOKING_BACK = frozenset({"leaves", "dies", "sacrifice", "destroy", "counter", "leaves graveyard", "unattach"})
"""Kinds of event that are judged by the game as it was just before them (603.10)."""
_MEASURED = frozenset({"damage", "gain life", "lose life", "counters added", "counters removed"})


@frozen
class Pattern(Node):
    """Fits an event that is of all these kinds, and whose parts fit the filters that are given."""

    kinds: tuple[str, ...]
    subject: Filter | None = None
    player: Filter | None = None
    other: Filter | None = None
    when: Condition | None = None
    """A further test, in which the event's parts and its amount can be named."""
    batched: bool = False
    """ "One or more": simultaneous events count as one (603.2c)."""

    @property
    def looks_back(self) -> bool:
        return self.kinds[0] in LOOKING_BACK

    @property
    def has_amount(self) -> bool:
        """Whether "that much" or "that many" can speak of the event."""
        return self.batched or not _MEASURED.isdisjoint(self.kinds)
