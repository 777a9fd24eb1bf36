"""A card that the judge types in."""

import re

from engine.cards.sources.fields import MAX_TEXT
from engine.terms.errors import InputError
from engine.terms.mana import COLORS, ManaCost, written
from engine.terms.printed import PrintedFace
from engine.terms.types import CARD_TYPES, SUPERTYPES

_SIZE = r"[-+]?\d{1,7}|(?:\d{1,7}[-+])?\*(?:[-+]\d{1,7})?"
_BARE_SYMBOL = re.compile(r"\{([^{}]*)\}|(\w(?:/\w){1,2}|\d+|\S)")


def typed_face(name: str, cost: str, type_line: str, text: str, corner: str = "", colors: str = "") -> PrintedFace:
    """Takes each part as people type it. `corner` is power and toughness, loyalty or defense. Raises InputError."""
    if not (name := " ".join(name.split())):
        raise InputError("the card needs a name")
    if len(text) > MAX_TEXT:
        raise InputError(f"the text is longer than {MAX_TEXT:,} characters")
    if not set(letters := re.sub(r"[\s,{}]", "", colors.upper())) <= set(COLORS):
        raise InputError("a colour indicator is letters of WUBRG")
    main, subtypes = _types(type_line)
    return PrintedFace(
        name=name,
        cost=_cost(cost),
        type_line=" — ".join(" ".join(words) for words in (main, subtypes) if words),
        text="\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip()),
        colors="".join(letter for letter in COLORS if letter in letters) or None,
        **_corner(corner.replace(" ", ""), main),
    )


def _cost(typed: str) -> str:
    """Braces may be left out, as in 2UU."""
    cost = written(braced or bare for braced, bare in _BARE_SYMBOL.findall(typed.upper()))
    try:
        ManaCost.parse(cost)
    except ValueError:
        raise InputError(f'"{typed.strip()}" is not a mana cost; write one as 2UU or {{2}}{{W/U}}') from None
    return cost


def _types(typed: str) -> tuple[list[str], list[str]]:
    """The dash may be a hyphen, or missing."""
    words = [word[0].upper() + word[1:] for word in re.sub(r"[—–]|(?<!\S)-+|-+(?!\S)", " ", typed).split()]
    main = [word.title() for word in words if word.title() in (*SUPERTYPES, *CARD_TYPES)]
    if not set(main) & set(CARD_TYPES):
        raise InputError("the type line needs a card type, such as Creature or Instant")
    return main, [word for word in words if word.title() not in main]


def _corner(typed: str, types: list[str]) -> dict[str, str]:
    if size := re.fullmatch(f"({_SIZE})/({_SIZE})", typed):
        return {"power": size[1], "toughness": size[2]}
    if "Creature" in types:
        raise InputError("a creature needs power and toughness, such as 2/2")
    for kind, what in (("Planeswalker", "loyalty"), ("Battle", "defense")):
        if kind in types:
            if not re.fullmatch(r"\d{1,7}|[Xx*]", typed):
                raise InputError(f"a {kind.lower()} needs its {what}, such as 4")
            return {what: typed.upper()}
    if typed:
        raise InputError("write power and toughness as 2/2, or leave them out")
    return {}
