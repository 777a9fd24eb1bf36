"""Cards that an instruction lays out to be chosen among, and instructions about libraries and hands."""

from typing import ClassVar

from attrs import field, frozen

from engine.abilities.filters import CARD, InZone, Relation, all_of
from engine.abilities.node import Amount, Effect, Filter, Plain, Quantity, Selector
from engine.abilities.selectors import ACTOR, All, Choice
from engine.terms.zones import Zone

LAY_OUT = "lay out"
"""The verb of the groups that "from among them" and "the rest" can speak of."""
FOUND_ALREADY = "found already"
"""The slot of the cards that the earlier searches of a repeated instruction have set aside."""


def cards_in(zone: Zone, owner: Selector = ACTOR) -> Filter:
    return all_of(CARD, InZone(zone), Relation("owner", owner))


@frozen
class Top(Choice):
    """The topmost `most` cards that fit, in each library or graveyard that the filter allows."""

    from_bottom: bool = False
    verb: ClassVar = LAY_OUT


def top_cards(count: Quantity, owner: Selector = ACTOR) -> Top:
    return Top(cards_in(Zone.LIBRARY, owner), count, count)


@frozen
class Until(Choice):
    """Cards from the top of a library, down to the last of those that are `wanted`."""

    wanted: Choice = field(kw_only=True)
    verb: ClassVar = LAY_OUT


@frozen
class Whole(All):
    """A whole hand, graveyard or library."""

    verb: ClassVar = LAY_OUT


@frozen
class Sought(Choice):
    """What a search finds, or a player picks to show from their hand."""

    verb: ClassVar = LAY_OUT


@frozen
class AtRandom(Choice):
    pass


@frozen
class OpponentsChoice(Choice):
    """The actor picks an opponent, who makes it."""


@frozen
class Rest(Plain, Selector):
    """Those of them that no other instruction has singled out."""

    of: Selector
    anywhere: bool = False
    """Even those that have been cast or played meanwhile."""


@frozen
class Show(Effect):
    measured: ClassVar = True
    what: Selector
    verb: str = "reveal"
    """ "reveal", or "look" if only the actor sees them (701.20e)."""


@frozen
class Search(Effect):
    owner: Selector
    zones: tuple[Zone, ...]
    what: Selector
    """Sought, or Both of several, with filters that name no zone."""
    may_skip: bool = False
    """ "And/or": the library need not be searched."""
    verb: ClassVar = "search"


@frozen
class Shuffle(Effect):
    """The actor's library."""


@frozen
class Sift(Effect):
    """Look at the top cards of a library, send any of them away, and put the rest back in any order."""

    action: str
    """ "scry", "surveil" or "fateseal"."""
    count: Quantity


@frozen
class UntilTotal(Until):
    """It ends with the card that brings the total mana value to this or more."""

    total: int = field(kw_only=True)


@frozen
class LookedAt(Amount):
    """How many cards were looked at in the scry that triggered the ability."""
