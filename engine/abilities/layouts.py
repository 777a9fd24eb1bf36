"""Abilities and instructions that belong to kinds of card (709 to 722, 730)."""

from typing import ClassVar, Literal

from attrs import field, frozen

from engine.abilities.ability import Triggered
from engine.abilities.changes import Modification
from engine.abilities.node import Change, Condition, Effect, Filter, Layer, Plain, Selector
from engine.terms.mana import ManaCost


@frozen
class Transform(Effect):
    """Or convert (701.28a)."""

    what: Selector
    verb: ClassVar = "transform"


@frozen
class EnterTransformed(Effect):
    """An edit of a move. A card with no back face stays where it is (712.14a), unless it is `lenient`."""

    lenient: bool = False


@frozen
class EnterFlipped(Effect):
    """An edit of a move (110.5b)."""


@frozen
class AsItTransforms(Change):
    """What is done while the affected permanent transforms into the face that has this (712.20)."""

    effect: Effect


@frozen
class Flip(Effect):
    what: Selector


@frozen
class Meld(Effect):
    """Exile the source and the counterpart that its ability's condition names, then meld them (701.42a)."""

    into: str


@frozen
class TurnKey(Effect):
    """Unlock or lock a door of each of the Rooms (709.5f, g)."""

    rooms: Selector
    how: Literal["unlock", "either"] = "unlock"


@frozen
class Chapter(Triggered):
    number: int = field(kw_only=True)


@frozen
class Reaches(Plain, Condition):
    """The event being judged brings the source's lore counters to that chapter (714.2b)."""

    number: int


@frozen
class SetLevel(Effect):
    """Of the source (716.2a)."""

    level: int


@frozen
class Solve(Effect):
    """The source becomes solved (719.3a)."""


@frozen
class Prepare(Effect):
    """722.3a, b. With nothing named it is an edit of a move: the permanent enters prepared."""

    what: Selector | None
    prepared: bool = True


@frozen
class Prototyped(Modification):
    """718.3b. These values are copiable (718.2a)."""

    cost: ManaCost
    power: int
    toughness: int
    layer: ClassVar = Layer.COPY


@frozen
class HasPair(Condition):
    """ "You both own and control" the source and a counterpart."""

    counterpart: Filter
