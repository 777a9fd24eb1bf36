"""Instructions that make mana, and words that ask about it."""

from typing import ClassVar, Literal

from attrs import frozen

from engine.abilities.node import Amount, Change, Condition, Effect, Filter, Node, Plain, Quantity, Selector
from engine.terms.mana import COLORS, MANA_TYPES

ANY_COLOR = tuple((color,) for color in COLORS)
STAND_INS: dict[str, tuple[str, tuple[str, ...]]] = {f"spend {{{one}}} as any color": (one, COLORS) for one in COLORS}
"""The permissions to spend one color as others (609.4b), each with that color and the others."""
STAND_INS |= {f"spend {{{one}}} as {{{other}}}": (one, (other,)) for one in COLORS for other in COLORS if one != other}
Kept = Literal["", "turn", "combat"]


@frozen
class Palette(Node):
    """Types of mana that the game must work out. There may be none (106.5)."""

    kind: Literal["colors of", "could produce", "produced", "chosen", "noted", "commander", "named"]
    of: Selector | None = None
    colored: bool = False
    """Colorless does not count."""
    types: tuple[str, ...] = ()
    """Those that are "named"."""


@frozen
class Overlap(Condition):
    """Some type of mana is in both."""

    first: Palette
    second: Palette


@frozen
class Rider(Node):
    """What happens when the mana is spent on a spell or ability that fits (106.6), which is then the EVENT_SUBJECT."""

    on: Filter
    effect: Effect


@frozen
class AddMana(Effect):
    options: tuple[tuple[str, ...], ...]
    """The actor picks one row of mana, of these or of the palette."""
    times: Quantity = 1
    palette: Palette | None = None
    mix: Literal["", "any", "different", "each"] = ""
    """A row is picked for each of the times, or every row is added."""
    only_for: Filter | None = None
    rider: Rider | None = None
    kept: Kept = ""
    """It is not lost as steps end, until the end of this."""


@frozen
class ChooseColorOf(Effect):
    of: Selector


@frozen
class Produce(Effect):
    """In a replacement effect: alters the mana that is being added, or lost (106.12b)."""

    types: tuple[str, ...] = ()
    """The actor picks one, which all of it becomes."""
    times: int = 1
    just_one: bool = False
    replacing: tuple[str, ...] = MANA_TYPES
    palette: Palette | None = None
    """More types to pick from."""


@frozen
class LoseMana(Effect):
    """The actor loses all unspent mana."""

    measured: ClassVar = True


@frozen
class KeepMana(Change):
    """The affected players don't lose unspent mana, of one type or of all, as steps and phases end."""

    type: str = ""


@frozen
class Spent(Plain, Amount):
    """The mana that was spent to cast them."""

    of: Selector
    type: str = ""
    """A type of mana, "colors" for the number of colors, "one color" for the most of any color, or a source's type."""


@frozen
class Unspent(Plain, Amount):
    of: Selector
    type: str = ""


@frozen
class NotGeneric(Plain, Filter):
    """As the use of some mana: any spell or ability, but no generic part of its cost (107.4b)."""


@frozen
class SpentOnAbility(Amount):
    """The mana of this sort that was spent to activate this ability."""

    type: str
