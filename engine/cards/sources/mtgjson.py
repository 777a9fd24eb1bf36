"""MTGJSON's AtomicCards, which lists under each name the faces of every card that has it."""

import re
from collections.abc import Iterator

from engine.cards.entry import Entry
from engine.cards.sources import fields, scryfall
from engine.cards.sources.fields import CardRuling, Record, Skipped

_LOYALTY_COST = re.compile(r"^\[([+−-]?(?:\d+|X))\]:", re.MULTILINE)
_LAYOUTS = {"aftermath": "split"}


def read_cards(faces: list[Record]) -> Iterator[Entry | CardRuling | Skipped]:
    for sides in _cards(faces):
        card = _in_scryfalls_shape(sides)
        yield from scryfall.read_card(card)
        for ruling in fields.records(sides[0], "rulings"):
            about = {"oracle_id": card["oracle_id"]} if card["oracle_id"] else {"name": card["name"]}
            yield scryfall.read_ruling({**about, "published_at": ruling.get("date"), "comment": ruling.get("text")})


def _cards(faces: list[Record]) -> Iterator[list[Record]]:
    """The faces that belong together, front first. Each side of a meld card is listed as a card."""
    cards: dict[str, dict[str, Record]] = {}
    for face in faces:
        if (side := fields.text(face, "side")) and face.get("layout") != "meld":
            cards.setdefault(_oracle_id(face), {}).setdefault(side, face)
        else:
            yield [face]
    for sides in cards.values():
        yield [sides[side] for side in sorted(sides)]


def _oracle_id(face: Record) -> str:
    return fields.text(fields.mapping(face, "identifiers"), "scryfallOracleId")


def _in_scryfalls_shape(sides: list[Record]) -> Record:
    front, faces = sides[0], [_face(side) for side in sides]
    layout = fields.text(front, "layout")
    card = {
        "name": faces[0]["name"] if layout == "meld" else fields.required(front, "name"),
        "layout": _LAYOUTS.get(layout, layout),
        "oracle_id": _oracle_id(front),
        "cmc": front.get("manaValue", front.get("convertedManaCost")),
        "colors": front.get("colors"),
        "color_identity": front.get("colorIdentity"),
        "keywords": sorted({word for side in sides for word in fields.words(side, "keywords")}),
        "edhrec_rank": front.get("edhrecRank"),
        "set_type": "funny" if front.get("isFunny") else None,
        "card_faces": faces,
    }
    return {**card, "legalities": front["legalities"]} if "legalities" in front else card


def _face(side: Record) -> Record:
    return {
        "name": side.get("faceName") or side.get("name"),
        "mana_cost": side.get("manaCost"),
        "type_line": side.get("type"),
        "oracle_text": _LOYALTY_COST.sub(r"\1:", fields.text(side, "text")),
        "color_indicator": side.get("colorIndicator") or _colors_with_no_cost(side),
        **{key: side.get(key) for key in ("power", "toughness", "loyalty", "defense", "colors")},
    }


def _colors_with_no_cost(side: Record) -> object:
    """Some files leave the indicator out, and nothing else gives a back face its colour (rule 202.2e)."""
    return side.get("colors") if not side.get("manaCost") and side.get("layout") != "flip" else None
