"""Descriptions of events, shared by triggers, replacement effects, prohibitions and history."""

from functools import cached_property
from typing import Literal

from attrs import frozen

from engine.abilities.node import Condition, Filter, Node, Plain, walk
from engine.abilities.selectors import EVENT_OTHER, EVENT_PLAYER, EVENT_SUBJECT
from engine.terms.zones import Zone

LOOKING_BACK = frozenset(
    {"leaves", "dies", "sacrifice", "destroy", "counter", "leaves graveyard", "unattach"}
    | {"phase out", "lose game", "champion", "exploit"}
)
"""Kinds of event that are judged by the game as it was just before them (603.10)."""
_MEASURED = frozenset(
    {"damage", "prevented", "gain life", "lose life", "counters added", "counters removed", "would create"}
)

Party = Literal["subject", "player", "other"]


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
    per: tuple[Party, ...] = ()
    """Events are batched, or numbered for `nth`, only with those that have the same such parties."""
    nth: int = 0
    """Only that one of this turn's events, counted from 1."""
    per_unit: bool = False
    """Each unit of the event's amount is an occurrence, as in "whenever a counter is put on"."""
    zones: frozenset[Zone] | None = None
    """Where this trigger condition works, if the ability's other conditions work elsewhere (113.6k)."""

    @property
    def looks_back(self) -> bool:
        return self.kinds[0] in LOOKING_BACK

    @cached_property
    def speaks_of_itself(self) -> bool:
        """Whether the description of one party names another, as "their" can."""
        parts = (node for party in (self.subject, self.player, self.other) if party for node in walk(party))
        return any(node in (EVENT_SUBJECT, EVENT_PLAYER, EVENT_OTHER) for node in parts)

    @property
    def has_amount(self) -> bool:
        """Whether "that much" or "that many" can speak of the event."""
        return self.batched or not _MEASURED.isdisjoint(self.kinds)


@frozen
class EventIs(Plain, Condition):
    """Something that one word says of the event being judged: one of its kinds, or a fact about it."""

    word: str


@frozen
class CausedBy(Condition):
    """The event being judged is the work of a spell or ability, whose controller fits the filter."""

    controller: Filter | None = None
    or_its_cost: bool = True
    """A cost that it asks for as it resolves counts too (118.12)."""


BY_AN_EFFECT = CausedBy(or_its_cost=False)
"""614.16."""


@frozen
class Expends(Plain, Condition):
    """Paying for the spell being judged took the mana that its player spent on spells this turn to `total` (700.14)."""

    total: int


@frozen
class TokenIs(Plain, Condition):
    """Some of the tokens that would be created fit."""

    filter: Filter


@frozen
class TriggeredBy(Condition):
    """The triggering being judged was caused by an event that fits one of the patterns."""

    causes: tuple[Pattern, ...]
    own: bool = False
    """The ability is one of that event's subject."""


@frozen
class WorkOf(Condition):
    """The event being judged is the work of a spell or ability whose source fits."""

    source: Filter
