"""Cards written out in a file: custom ones, and the carried text of real ones."""

from typing import Any

from engine.scenario.files import values as v
from engine.scenario.files.nodes import Node
from engine.terms.printed import PrintedCard, PrintedFace


def _power_and_toughness(node: Node) -> tuple[str, str]:
    parts = [part.strip() for part in v.text(node).split("/")]
    if len(parts) != 2 or not all(parts):
        v.fail(node, f"expected power and toughness such as 3/3 but found {v.shown(v.text(node))}")
    return parts[0], parts[1]


_FACE_KEYS: v.Keys = {
    "name": v.name,
    "cost": lambda node: v.text(node).strip().upper(),
    "type": v.text,
    "text": lambda node: "\n".join(v.list_of(v.text)(node)).strip(),
    "pt": _power_and_toughness,
    "loyalty": v.name,
    "defense": v.name,
    "colors": lambda node: "".join(v.letters("WUBRG")(node)),
}


def read_cards(node: Node) -> tuple[PrintedCard, ...]:
    cards: dict[str, PrintedCard] = {}
    for item in v.items(node):
        card = _card(item)
        if cards.setdefault(card.name, card) != card:
            v.fail(item, f"the card {v.shown(card.name)} is given twice")
    return tuple(cards.values())


def _card(node: Node) -> PrintedCard:
    if "faces" not in v.keys_of(node):
        given = v.record(node, "a card", {**_FACE_KEYS, "layout": v.name}, "name")
        return PrintedCard(given["name"], (_face(given),), given.get("layout", "normal").lower())
    read_faces = v.list_of(lambda face: _face(v.record(face, "a face", _FACE_KEYS, "name")))
    given = v.record(node, "a card with faces", {"name": v.name, "layout": v.name, "faces": read_faces}, "layout")
    faces = given.get("faces")
    if not faces:
        v.fail(node, "a card needs at least one face")
    return PrintedCard(given.get("name") or _whole_name(faces), faces, given["layout"].lower())


def _whole_name(faces: tuple[PrintedFace, ...]) -> str:
    return " // ".join(face.name for face in faces)


def _face(given: dict[str, Any]) -> PrintedFace:
    power, toughness = given.get("pt", (None, None))
    return PrintedFace(
        name=given["name"],
        cost=given.get("cost", ""),
        type_line=given.get("type", ""),
        text=given.get("text", ""),
        power=power,
        toughness=toughness,
        loyalty=given.get("loyalty"),
        defense=given.get("defense"),
        colors=given.get("colors"),
    )


def card_data(card: PrintedCard) -> dict[str, object]:
    """The keys that `read_cards` reads this card from."""
    if [face.name for face in card.faces] == [card.name]:
        return _face_data(card.faces[0]) | ({} if card.layout == "normal" else {"layout": card.layout})
    return {"name": card.name, "layout": card.layout, "faces": [_face_data(face) for face in card.faces]}


def _face_data(face: PrintedFace) -> dict[str, object]:
    data = {
        "name": face.name,
        "cost": face.cost,
        "type": face.type_line,
        "pt": None if face.power is None else f"{face.power}/{face.toughness}",
        "loyalty": face.loyalty,
        "defense": face.defense,
        "colors": None if face.colors is None else list(face.colors),
        "text": face.text,
    }
    return {key: value for key, value in data.items() if value not in (None, "")}
