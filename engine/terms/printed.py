"""A card as it is printed: game facts and Oracle text, not yet read."""

from attrs import frozen


@frozen
class PrintedFace:
    name: str
    cost: str = ""
    type_line: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: str | None = None
    """Letters of WUBRG from a colour indicator or a token's description; None takes them from the cost."""


@frozen(cache_hash=True)
class PrintedCard:
    name: str
    """The whole card's name: "Left // Right" for a card of several faces."""
    faces: tuple[PrintedFace, ...]
    layout: str = "normal"
    """Scryfall's word: normal, split, adventure, transform, modal_dfc, flip, meld, saga, class, token and so on."""
