"""Scryfall's card and ruling objects."""

from collections.abc import Iterator

from engine.cards.entry import TOKEN_LAYOUTS, Art, Entry, Meld, Ruling
from engine.cards.sources import fields
from engine.cards.sources.fields import CardRuling, Record, Skipped
from engine.terms.printed import PrintedCard, PrintedFace

# No grammar reads this, so a face that the file only names is marked, not played as a blank.
_MISSING_FACE = "The imported data lacks this face."


def read_ruling(record: Record) -> CardRuling | Skipped:
    name, oracle_id = fields.text(record, "name"), fields.text(record, "oracle_id")
    comment = fields.text(record, "comment").strip()
    if not comment or not (name or oracle_id):
        return Skipped("ruling with no text or no card")
    ruling = Ruling(fields.text(record, "published_at"), comment, fields.text(record, "source") or "wotc")
    return CardRuling(ruling, name, oracle_id)


def read_card(record: Record) -> Iterator[Entry | Skipped]:
    fields.required(record, "name")
    layout = fields.text(record, "layout") or "normal"
    if layout == "reversible_card":
        for side in _reversible_sides(record):
            yield _entry(side)
    else:
        yield _entry({**record, "layout": layout})


def _reversible_sides(record: Record) -> Iterator[Record]:
    """A reversible card is a whole card on each side, usually the same one twice."""
    cards: dict[str, dict[str, Record]] = {}
    for face in fields.records(record, "card_faces"):
        name = fields.required(face, "name")
        cards.setdefault(fields.text(face, "oracle_id") or name, {}).setdefault(name, face)
    for faces in cards.values():
        front = next(iter(faces.values()))
        layout = fields.text(front, "layout") or "normal"
        yield {**record, **front, "name": " // ".join(faces), "layout": layout, "card_faces": list(faces.values())}


def _entry(record: Record) -> Entry | Skipped:
    layout = record["layout"]
    if skipped := fields.unplayable(layout):
        return skipped
    parts = fields.records(record, "card_faces") or [record]
    if layout in fields.MANY_FACED and len(parts) < 2:
        return Skipped("card with a face missing")
    if not fields.text(parts[0], "type_line"):
        return Skipped("card with no type line")
    is_token = layout in TOKEN_LAYOUTS
    faces = tuple(_face(part, is_token) for part in parts)
    name = " // ".join(face.name for face in faces) if is_token else fields.required(record, "name")
    tournament, oracle_id = _tournament(record), fields.text(record, "oracle_id")
    return Entry(
        card=PrintedCard(name, faces, layout),
        oracle_ids=(oracle_id,) if oracle_id else (),
        tournament=tournament,
        joke=not tournament and _looks_like_a_joke(record),
        mana_value=fields.number(record, "cmc"),
        colors=fields.letters(fields.words(record, "colors") or fields.words(parts[0], "colors")),
        identity=fields.letters(fields.words(record, "color_identity")),
        keywords=fields.words(record, "keywords"),
        rank=int(fields.number(record, "edhrec_rank")) or None,
        meld=_meld(record),
        art=tuple(_art(record, parts, faces)),
    )


def _face(part: Record, is_token: bool) -> PrintedFace:
    name, type_line = fields.required(part, "name"), fields.text(part, "type_line")
    colors = fields.letters(fields.words(part, "color_indicator")) or None
    if is_token:
        type_line = type_line.removeprefix("Token ")
        colors = fields.letters(fields.words(part, "colors"))
        if name == type_line.partition(" — ")[2] and not type_line.startswith(("Dungeon", "Emblem")):
            name += " Token"  # 111.4
    return PrintedFace(
        name=name,
        cost=fields.text(part, "mana_cost"),
        type_line=type_line,
        text=fields.text(part, "oracle_text") if type_line else _MISSING_FACE,
        power=fields.optional(part, "power"),
        toughness=fields.optional(part, "toughness"),
        loyalty=fields.optional(part, "loyalty"),
        defense=fields.optional(part, "defense"),
        colors=colors,
    )


def _tournament(record: Record) -> bool | None:
    if record.get("x_tournament"):  # Not Scryfall's: it lets a file vouch for cards that are not yet released.
        return True
    return fields.in_tournaments(fields.mapping(record, "legalities")) if "legalities" in record else None


def _looks_like_a_joke(record: Record) -> bool:
    return (
        record.get("set_type") in ("funny", "memorabilia", "minigame", "token")
        or record.get("security_stamp") == "acorn"
        or record.get("border_color") == "silver"
        or "playtest" in fields.words(record, "promo_types")
    )


def _meld(record: Record) -> Meld | None:
    if record["layout"] != "meld":
        return None
    related = fields.records(record, "all_parts")
    parts = sorted({fields.text(part, "name") for part in related if part.get("component") == "meld_part"})
    results = [fields.text(part, "name") for part in related if part.get("component") == "meld_result"]
    return Meld(tuple(parts), results[0]) if parts and results else None


def _art(record: Record, parts: list[Record], faces: tuple[PrintedFace, ...]) -> Iterator[Art]:
    if record.get("image_status") in ("missing", "placeholder"):
        return
    for part, face in zip(parts, faces, strict=True):
        url = fields.text(fields.mapping(part, "image_uris") or fields.mapping(record, "image_uris"), "art_crop")
        artist = fields.text(part, "artist") or fields.text(record, "artist")
        if url and artist:
            yield Art(face.name, url, artist)
