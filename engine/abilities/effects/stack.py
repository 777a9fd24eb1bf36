"""Instructions that cast spells, or alter what is on the stack, and the choices made as something is put there."""

from typing import ClassVar, Literal

from attrs import frozen

from engine.abilities.casting import Costs, Way
from engine.abilities.effects.costs import Payment
from engine.abilities.effects.flow import Modal
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Ability, Amount, Condition, Effect, Plain, Quantity, Selector
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import Remembered
from engine.terms.mana import ManaCost

ENCODED = Remembered("encoded")
"""In an ability that cipher grants: the encoded card."""


@frozen
class CastNow(Effect):
    """The actor casts the cards during this resolution, whatever their types (608.2g)."""

    what: Selector
    way: Way = Way()
    if_able: bool = False
    """Of several cards, none may be left out."""
    verb: ClassVar = "cast"


@frozen
class ChangeTargets(Effect):
    """115.7."""

    of: Selector
    how: Literal["all", "one", "any"]
    """All or none must change (115.7a), one must (115.7b), or any may (115.7c, d)."""
    to: Selector | None = None
    at_random: bool = False


@frozen
class Share(Plain, Amount):
    """The CANDIDATE's part of a total that is divided among the targets of the same instruction (601.2d)."""

    total: Quantity


@frozen
class Modes(Modal):
    """Modes with further terms."""

    repeats: bool = False
    """The same mode may be chosen more than once (700.2d)."""
    fresh: Literal["", "this turn", "ever"] = ""
    """Only one that hasn't been chosen."""
    costs: tuple[Costs, ...] = ()
    """Each mode's additional cost (700.2h)."""
    weights: tuple[int, ...] = ()
    """Each mode's pawprints, of which `most` may be chosen (700.2i)."""
    instead_if: Condition | None = None
    instead: tuple[int, int] = (0, 0)
    """The least and the most when that condition holds."""
    different_players: bool = False
    """Each mode must target a different player."""
    at_random: bool = False


@frozen
class Discover(Effect):
    """Exile down to a cheap enough nonland card, which the actor may cast for free (701.57a, 702.85a)."""

    most: Quantity
    is_cascade: bool = False


@frozen
class Plot(Effect):
    """The cards in exile become plotted (702.170c)."""

    what: Selector


@frozen
class Encode(Effect):
    """Exiles the spell, and the creature has the abilities while both stay where they are (702.99b)."""

    creature: Selector
    abilities: tuple[Ability, ...]


@frozen
class Offset(Payment):
    """A cost whose objects are chosen as it is announced, and then reduce the mana to pay (702.119c)."""

    action: MoveTo | Tap
    by: Literal["mana value", "power", "mana cost"] | ManaCost
    """What each of them is worth."""


@frozen
class StillResolves(Effect):
    """It resolves even if all its targets are illegal, despite 608.2b."""


@frozen
class Compleat(Effect):
    """In a replacement effect: it enters with less loyalty for the life that was paid for it (702.150a)."""


@frozen
class Spring(Effect):
    """A triggered ability that is linked to a static ability, or to mana, triggers now (603.11, 106.6)."""

    trigger: Delay
    rule: str
