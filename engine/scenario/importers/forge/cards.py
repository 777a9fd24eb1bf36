"""The cards of a puzzle: `Name|Tapped|Counters:P1P1=2|Id:7`, and the ties between them."""

import re
from typing import Any

from attrs import define, evolve, field

from engine.scenario.files import limits, values
from engine.scenario.files.naming import Pool
from engine.scenario.files.nodes import Text
from engine.scenario.format import Answer, Entry, Ref
from engine.scenario.importers.forge import tokens
from engine.scenario.statuses import FACE_DOWN_WAYS, ZONE_OF
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import Zone

_FLAGS = {
    "tapped": "tapped",
    "summonsick": "summoning_sick",
    "iscommander": "commander",
    "istoken": "token",
    "phasedout": "phased_out",
    "facedown": "face_down",
    "isringbearer": "ring_bearer",
    **{word: word for word in ("monstrous", "renowned", "solved", "suspected", "saddled", "foretold")},
}
_FACE_DOWN_WAYS = {word: way for way, word in FACE_DOWN_WAYS.items()}
_CHOICES = ("chosencolor", "chosentype", "chosentype2", "namedcard", "namedcard2", "chosennumber")
_NO_PART_IN_PLAY = re.compile(r"set|art|foil|noetbtrigs")
_SET_CODE = re.compile(r"[A-Z0-9]{1,5}")


def seat_of(word: str) -> int | None:
    found = re.fullmatch(r"human|(ai)|p?([0-9])", word.strip().lower())
    return None if found is None else int(found[2] or bool(found[1]))


def counters(text: str, line: int) -> dict[str, int]:
    """As in `P1P1=2,LORE=1`."""
    found = {}
    for kind, _, count in (part.partition("=") for part in re.split("[,;]", text) if part.strip()):
        kind = fold(values.name(Text(line, kind))).replace("_", " ")
        if size := re.fullmatch(r"([pm])(\d)([pm])(\d)", kind):
            kind = f"{size[1]}{size[2]}/{size[3]}{size[4]}".replace("p", "+").replace("m", "-")
        found[kind] = values.amount(Text(line, count))
    return found


@define(eq=False)
class Card:
    entry: Entry
    seat: int
    zone: Zone
    marks: list[str] = field(factory=list)


class Cards:
    def __init__(self, pool: Pool, players: list[str], abilities: dict[str, str], left_out: list[str]) -> None:
        self.pool, self.players, self.abilities, self.left_out = pool, players, abilities, left_out
        self.all: list[Card] = []
        self._numbered: dict[str, Card] = {}

    def read(self, text: str, seat: int, zone: Zone, line: int) -> None:
        for item in filter(None, map(str.strip, text.split(";"))):
            name, *marks = (part.strip() for part in item.split("|"))
            if len(self.all) + len(self.left_out) >= limits.OBJECTS:
                raise InputError(f"the board is over the limit of {limits.OBJECTS:,} objects", line=line)
            if len(marks) > limits.CARD_MARKS:
                raise InputError(f"a card is over the limit of {limits.CARD_MARKS} marks", line=line)
            entry = self._entry(values.name(Text(line, name)), f"{self.players[seat]}'s {zone}", line)
            if entry:
                self.all.append(card := Card(entry, seat, zone, marks))
                for mark in marks:
                    if found := re.fullmatch(r"id *: *(\w{1,30})", mark, re.I):
                        self._number(card, found[1])

    def apply_marks(self) -> None:
        """Comes once all the cards are read, since a mark may name any of them."""
        for card in self.all:
            for mark in card.marks:
                key, _, value = (part.strip() for part in mark.partition(":"))
                changes = self._changes(card, key.lower(), value)
                if changes is not None:
                    card.entry = evolve(card.entry, **changes)
                elif key and not _NO_PART_IN_PLAY.fullmatch(key.lower()) and not _SET_CODE.fullmatch(mark):
                    self.left_out.append(f"{card.entry.card}: {values.shown(mark)} was not carried over.")

    def is_known(self, name: str, where: str) -> bool:
        if self.pool.names is None or self.pool.has(name):
            return True
        hint = values.did_you_mean(self.pool.suggest(name)) or "."
        self.left_out.append(f"{where}: unknown card {values.shown(name)}{hint}")
        return False

    def ref(self, word: str) -> Ref | None:
        """A card by its number, or a player."""
        if card := self._numbered.get(word.strip()):
            return Ref(card.entry.id or "")
        return None if word.strip().isdigit() else self._player(word)

    def _player(self, word: str) -> Ref | None:
        seat = seat_of(word)
        return Ref(self.players[seat]) if seat is not None and seat < len(self.players) else None

    def _number(self, card: Card, number: str) -> None:
        if self._numbered.setdefault(number, card) is card:
            card.entry = evolve(card.entry, id=card.entry.id or f"card-{len(self._numbered)}")
        else:
            self.left_out.append(f"{card.entry.card}: its id, {number}, is another card's too, and was dropped.")

    def _entry(self, name: str, where: str, line: int) -> Entry | None:
        if name[:2].lower() != "t:":
            return Entry(name, line=line) if self.is_known(name, where) else None
        token, lost = (tokens.spelled_out if "," in name else tokens.scripted)(name[2:].strip(), self.pool)
        if token is None or len(token) > limits.NAME_LENGTH:
            self.left_out.append(f"{where}: the token {values.shown(name[2:])} could not be made out.")
            return None
        self.left_out += [f"The token {token}: {values.shown(part)} was not carried over." for part in lost]
        return Entry(token, token=True, line=line)

    def _changes(self, card: Card, key: str, value: str) -> dict[str, Any] | None:
        """The fields that a mark sets, or None if a scenario cannot say it."""
        entry = card.entry
        if key == "facedown" and (way := _FACE_DOWN_WAYS.get(value.lower())) and card.zone is Zone.BATTLEFIELD:
            return {"face_down": True, "face_down_by": way}
        if key in _FLAGS and ZONE_OF.get(_FLAGS[key], card.zone) is card.zone:
            if key == "facedown" and value:
                self.left_out.append(f"{entry.card} is face down as by morph, and not {value.lower()}.")
            return {_FLAGS[key]: value.lower() != "false"}
        match key:
            case "id":
                return {}
            case "counters":
                return {"counters": counters(value, entry.line)}
            case "classlevel" if card.zone is Zone.BATTLEFIELD:
                return {"level": values.ordinal(Text(entry.line, value))}
            case "damage":
                return {"damage": values.amount(Text(entry.line, value))}
            case "attaching" | "attachedto":
                return _given(attached_to=self.ref(value))
            case "enchantingplayer":
                return _given(attached_to=self._player(value))
            case "owner":
                return _given(owner=owner.name if (owner := self._player(value)) else None)
            case "attacking":
                return _given(attacking=self.ref(value) if value else Ref(self.players[int(not card.seat)]))
            case "exiledwith":
                return _given(exiled_with=self.ref(value))
            case "imprinting" | "rememberedcards":
                return {} if self._tie_exiled(card, value) else None
            case "transformed" | "modal":
                return _given(card=self._back_face(entry.card))
            case "executescript":
                return self._script(card, value)
            case "ability" if entry.token and self._has_text(entry.card):
                return {}
            case "ability" if entry.token:
                return _given(card=tokens.with_ability(entry.card, self.abilities.get(value.lower(), "")))
            case _ if key in _CHOICES and 0 < len(value) <= limits.NAME_LENGTH:
                words = value.lower().split(",") if key == "chosencolor" else [value]
                answers = (Answer("value", (Ref(word.strip()),)) for word in words if word.strip())
                return {"choices": (*entry.choices, *answers)}
        return None

    def _has_text(self, token: str) -> bool:
        """A token found by its name comes with its own abilities, which Forge had to add."""
        card = self.pool.names.find(token) if self.pool.names else None
        return card is not None and fold(card.name).removesuffix(" token") == fold(token) and bool(card.faces[0].text)

    def _back_face(self, name: str) -> str | None:
        card = self.pool.names.find(name) if self.pool.names else None
        two_faced = card and len(card.faces) == 2 and card.layout in ("transform", "modal_dfc", "double_faced_token")
        return card.faces[1].name if card and two_faced else None

    def _tie_exiled(self, source: Card, numbers: str) -> bool:
        cards = [self._numbered.get(number.strip()) for number in numbers.split(",")]
        exiled = [card for card in cards if card and card.zone is Zone.EXILE and card is not source]
        if exiled and source.entry.id is None:
            self._number(source, f"#{len(self._numbered)}")
        for card in exiled:
            card.entry = evolve(card.entry, exiled_with=Ref(source.entry.id or ""))
        return len(exiled) == len(cards)

    def _script(self, card: Card, value: str) -> dict[str, Any] | None:
        """Forge runs a part of its own script for the card. Its name tells of the two commonest uses."""
        script, _, number = value.partition("->")
        target = self._numbered.get(number.strip())
        if target and re.fullmatch(r"db(?:copy|clone)", script.strip(), re.I):
            return {"choices": (*card.entry.choices, Answer("value", (Ref(target.entry.id or ""),)))}
        if target and target is not card and not target.entry.token and script.strip().lower() == "trigexile":
            target.zone = Zone.EXILE
            self._tie_exiled(card, number)
            self.left_out.append(
                f"{target.entry.card} starts in exile, exiled with {card.entry.card}; "
                "any effect that would return it was not carried over."
            )
            return {}
        return None


def _given(**fields: object) -> dict[str, Any] | None:
    return None if None in fields.values() else fields
