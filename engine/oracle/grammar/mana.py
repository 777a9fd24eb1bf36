"""Adding mana."""

from engine.abilities.effects.mana import AddMana
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, series
from engine.terms.mana import COLORS, MANA_TYPES, ManaCost

_ANY_COLOR = tuple((color,) for color in COLORS)


@phrase("mana row", "<mana>")
def _row(mana: ManaCost) -> tuple[str, ...] | None:
    return mana.symbols if set(mana.symbols) <= set(MANA_TYPES) else None


series("mana rows", "mana row", "or")
action("add [an additional] <mana row> [for each <each>]")(lambda row, each: AddMana((row,), each or 1))
action("add <mana rows>")(AddMana)
action("add one mana of any color")(lambda: AddMana(_ANY_COLOR))
action("add <number> mana of any one color")(lambda number: AddMana(_ANY_COLOR, number))
