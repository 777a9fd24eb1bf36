"""Copying (707). The `exceptions` of a copy effect are changes that become part of its copiable values (707.9).

With `of_a_card`, the original is called a card, so it is copied as it is in the zone that it went to.
"""

from typing import ClassVar, Literal

from attrs import frozen

from engine.abilities.changes import Modification
from engine.abilities.effects.permanents import Create
from engine.abilities.node import Change, Effect, Layer, Quantity, Selector
from engine.terms.zones import Zone


@frozen
class Retain(Change):
    """An exception: the copy keeps something of its own (707.9c), or has the ability that made it one (707.9a)."""

    what: Literal["name", "color", "this ability", "other abilities", "no mana cost"]


@frozen
class StartingLoyalty(Change):
    """An exception that gives the copy another loyalty number (707.9b)."""

    number: int


@frozen
class ExtraCounters(Change):
    """An exception that is an additional effect (707.9e)."""

    kind: str
    count: Quantity


@frozen
class OnlyFor(Change):
    """Exceptions for a copy that, with the others, has this type (707.9f)."""

    type: str
    exceptions: tuple[Change, ...]


@frozen
class BecomeCopy(Modification):
    """Its values are settled as the effect begins (707.2b)."""

    of: Selector
    exceptions: tuple[Change, ...] = ()
    of_a_card: bool = False
    layer: ClassVar = Layer.COPY


@frozen
class CopyOfChosen(Modification):
    """Of a static ability: the values that the object had when it was chosen for the source (707.2c)."""

    layer: ClassVar = Layer.COPY


@frozen
class EnterAsCopy(Effect):
    """An edit of a move (707.5)."""

    of: Selector
    exceptions: tuple[Change, ...] = ()
    tapped: bool = False
    of_a_card: bool = False


@frozen(kw_only=True)
class CreateCopy(Create):
    """That many for each of the originals. Its `token` holds only the abilities that later words add."""

    of: Selector
    exceptions: tuple[Change, ...] = ()
    of_a_card: bool = False
    embalms: bool = False
    """702.128b."""


@frozen
class Copy(Effect):
    """Of a spell or an ability, on the stack (707.10), or of a card, in its zone (707.12)."""

    verb: ClassVar = "copy"
    what: Selector
    count: Quantity = 1
    new_targets: bool = False
    aimed_at: Selector | None = None
    """There is a copy for each of these that it could target, and that copy targets only that one (707.10d, e)."""
    exceptions: tuple[Change, ...] = ()
    into: Zone | None = None
    """Where the copy is created, if not where the original is."""
    of_a_card: bool = False


@frozen
class ChooseListedCard(Effect):
    """One of these card names."""

    names: tuple[str, ...]
    fresh: Literal["", "ever", "this turn"] = ""
    """Not one that has been chosen for the source in this time."""


@frozen
class NoteName(Effect):
    """The card keeps the note if this ability goes on to put it onto the battlefield."""

    what: Selector


@frozen
class CopyNamed(Effect):
    """A copy made outside the game, of the card whose name was chosen (707.13) or noted (707.14)."""

    verb: ClassVar = "copy"
    name: Literal["chosen", "noted"]
