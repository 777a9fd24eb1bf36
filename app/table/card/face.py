"""What a card shows, before any of it is measured: its frame, its title and its tags."""

import re
from functools import lru_cache

from attrs import evolve, frozen

from engine.explain.view import CardView
from engine.terms.zones import Zone


@frozen(cache_hash=True)
class Face:
    """Everything that decides how a card is drawn. Equal faces give equal pixels."""

    card: CardView
    width: float
    height: float
    notes: tuple[str, ...] = ()
    """Tags that need the rest of the table, such as "on Bob"."""
    caption: str = ""
    """Follows the type line: on the stack, the controller."""
    text_size: int = 0
    """A fixed size for rules text. By default it follows the card's width, and shrinks to fit."""
    covered: float = 0
    """How much of the width of its top edge lies under its pile's count."""


@frozen
class Frame:
    edge: str
    paper: str


@frozen
class Tag:
    """A fact about a card. A card with little room shows `short`."""

    text: str
    short: str
    fill: str = "#39414f"
    ink: str = "#ffffff"


_FRAMES = {
    "W": Frame("#d9cf9f", "#fbf8ea"),
    "U": Frame("#68a6d9", "#e6f0f9"),
    "B": Frame("#948a9e", "#e9e6ec"),
    "R": Frame("#e27c67", "#fbeae5"),
    "G": Frame("#6cb183", "#e6f3e9"),
}
_GOLD = Frame("#d8b24c", "#faf2d9")
_COLORLESS = Frame("#a9b4bf", "#eff2f5")
_LAND = Frame("#bba58b", "#f4eee6")
_FACE_DOWN = Frame("#8792ad", "#d9deea")
_COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_SIGN = re.compile(r"^\{[A-Z!]+\} ")
_PLAIN_MANA = re.compile(r"\(.*|\{T\}: Add [^.]{1,22}\.")
_ABILITIES = {"activated": "Activated", "triggered": "Triggered"}


@lru_cache(maxsize=8192)
def look(card: CardView) -> CardView:
    """The card without its identity, so that cards that look alike are equal."""
    return evolve(card, id=0, card=0, timestamp=0)


def is_land(card: CardView) -> bool:
    types = {name.casefold() for name in card.types}
    return "land" in types and "creature" not in types


def is_plain_land(card: CardView) -> bool:
    """A land with nothing to read but its name."""
    plain_text = all(line.status == "printed" and _PLAIN_MANA.fullmatch(line.text) for line in card.lines)
    return is_land(card) and plain_text and len(card.lines) < 2 and not (card.changed or card.counters or card.badges)


def frame(card: CardView) -> Frame:
    if card.face_down:
        return _FACE_DOWN
    colors = [_FRAMES[letter] for letter in card.colors or card.mana_colors if letter in _FRAMES]
    if len(colors) > 1:
        return _GOLD
    return colors[0] if colors else _LAND if is_land(card) else _COLORLESS


def title(card: CardView) -> str:
    """The current name; for an object with none, the printed one in brackets, which only the judge knows."""
    if card.name:
        return card.name
    return f"({card.printed_name})" if card.printed_name else "Face down" if card.face_down else "No name"


def type_line(face: Face) -> str:
    kind = _ABILITIES.get(face.card.kind, face.card.type_line)
    return " · ".join(part for part in (kind, face.caption) if part)


def color_words(card: CardView) -> str:
    return ", ".join(_COLOR_NAMES[letter] for letter in card.colors if letter in _COLOR_NAMES) or "colorless"


def corner(card: CardView) -> str:
    """Power and toughness, or else loyalty or defense."""
    return card.pt or next((str(count) for name, count in card.counters if name in ("loyalty", "defense")), "")


def tags(card: CardView, notes: tuple[str, ...] = ()) -> list[Tag]:
    """The card's state in words, most important first."""
    found = []
    if unread := sum(line.status == "unread" for line in card.lines):
        found.append(Tag(f"{{!}} {unread} line{'s' * (unread > 1)} not run", "{!}", "#8a1f14"))
    if card.phased_out:
        found.append(Tag("Phased out", "Out"))
    if card.tapped:
        found.append(Tag("{T} Tapped", "{T}"))
    if card.face_down:
        found.append(Tag("{DOWN} Face down", "{DOWN}"))
    if card.damage:
        found.append(Tag(f"{card.damage} damage", f"{card.damage} dmg", "#b92c1e"))
    for name, count in card.counters:
        if card.pt or name not in ("loyalty", "defense") or str(count) != corner(card):
            found.append(Tag(f"{name} ×{count}", f"{name[:5]}×{count}", "#0f7144"))
    if card.attacking is not None:
        found.append(Tag("{ATTACK} Attacking", "{ATTACK}", "#b92c1e"))
    if card.blocking:
        found.append(Tag("{BLOCK} Blocking", "{BLOCK}", "#1763ad"))
    found += [Tag(note, note, "#6a3fb0") for note in notes]
    if card.summoning_sick and card.pt and card.zone is Zone.BATTLEFIELD:
        found.append(Tag("{SICK} Summoning sick", "{SICK}"))
    if card.kind in ("token", "copy", "emblem"):
        found.append(Tag(card.kind.capitalize(), "{TOKEN}" if card.kind == "token" else card.kind.capitalize()))
    if not card.face_down:
        if "name" in card.changed and card.printed_name:
            found.append(Tag(f"Printed: {card.printed_name}", "Renamed", "#f4b84a", "#1b1f27"))
        if "colors" in card.changed:
            found.append(Tag(f"Now {color_words(card)}", card.colors or "Colorless", "#f4b84a", "#1b1f27"))
        elif not card.is_ability and not set(card.colors) <= set(card.cost):  # Only its frame would tell.
            found.append(Tag(color_words(card).capitalize(), card.colors))
    return found + [Tag(badge, badge) for badge in card.badges]


def state_words(card: CardView, notes: tuple[str, ...] = ()) -> list[str]:
    """Its tags, without their signs."""
    return [_SIGN.sub("", tag.text).replace("→", "aimed at") for tag in tags(card, notes)]


@lru_cache(maxsize=4096)
def describe(card: CardView, notes: tuple[str, ...] = ()) -> str:
    """The card in words, for a screen reader."""
    state = state_words(card, notes)
    prefixes = {"gained": "gained: ", "lost": "lost: ", "unread": "not run: ", "aside": "not in effect: "}
    lines = [prefixes.get(line.status, "") + line.text for line in card.lines]
    return ", ".join(part for part in (title(card), card.cost, card.type_line, corner(card), *state, *lines) if part)
