"""A card as the library keeps it: the printed card, and the facts that help to find it."""

import hashlib
import json
import re
from collections.abc import Iterable
from typing import Any

from attrs import asdict, evolve, frozen

from engine.terms.names import fold
from engine.terms.printed import PrintedCard, PrintedFace

TOKEN_LAYOUTS = frozenset({"token", "double_faced_token", "emblem"})
_REMINDER = re.compile(r" ?\([^()\n]*\)")


@frozen
class Meld:
    """Two cards, and the permanent that their back faces make together (rule 712.4)."""

    parts: tuple[str, ...]
    result: str


@frozen
class Art:
    """Where the illustration of one face can be fetched, and whom to credit."""

    face: str
    url: str
    artist: str


@frozen
class Ruling:
    date: str
    """As 2022-06-10."""
    text: str
    source: str = "wotc"

    @property
    def credit(self) -> str:
        """What follows a note that is not an official ruling."""
        return "" if self.source == "wotc" else f" (source: {self.source})"


@frozen
class Entry:
    card: PrintedCard
    oracle_ids: tuple[str, ...] = ()
    """Every id that a source has given it, for finding its rulings."""
    tournament: bool | None = None
    """Whether a tournament format allows it. None if the source did not say."""
    joke: bool = False
    """An acorn, silver-bordered, playtest or memorabilia card."""
    mana_value: float = 0
    colors: str = ""
    identity: str = ""
    keywords: tuple[str, ...] = ()
    rank: int | None = None
    """Its place among the most played cards; 1 is first."""
    meld: Meld | None = None
    art: tuple[Art, ...] = ()

    @property
    def is_token(self) -> bool:
        return self.card.layout in TOKEN_LAYOUTS

    @property
    def standing(self) -> int:
        """Among things of one name the lowest wins, so that no token or joke hides a real card."""
        return 2 if self.is_token else 1 if self.joke else 0

    @property
    def key(self) -> str:
        """What makes it one entry: a card's name, or everything about a token, since many share a name."""
        name = name_key(self.card.name)
        if not self.is_token:
            return name
        return f"{name}|{hashlib.sha256(repr(without_reminders(self.card)).encode()).hexdigest()[:12]}"

    @property
    def names(self) -> list[str]:
        """The keys that it answers to, the whole card's first."""
        names = [name_key(self.card.name), *(name_key(face.name) for face in self.card.faces)]
        if self.is_token:
            bare = [name.removesuffix(" token") for name in names]
            names += bare + [f"{name} token" for name in bare]
        return list(dict.fromkeys(names))


def name_key(name: str) -> str:
    """A folded name, in which "Left/Right" is "Left // Right"."""
    folded = fold(name)
    return re.sub(r" ?/+ ?", " // ", folded) if "/" in folded else folded


def plain_words(name: str) -> str:
    """A name as search compares it, with no punctuation: "lim duls vault"."""
    return " ".join(re.findall(r"[^\W_]+", fold(name).replace("'", "")))


def without_reminders(card: PrintedCard) -> PrintedCard:
    """The card with no reminder text, which has no game function (rule 207.2)."""
    return evolve(card, faces=tuple(evolve(face, text=strip_reminders(face.text)) for face in card.faces))


def strip_reminders(text: str) -> str:
    while (shorter := _REMINDER.sub("", text)) != text:
        text = shorter
    return "\n".join(line.strip() for line in text.split("\n") if line.strip())


def same_wording(one: PrintedCard, other: PrintedCard) -> bool:
    """Whether two cards have the same game facts, reminder text aside."""
    return one == other or without_reminders(one).faces == without_reminders(other).faces


def distinct_rulings(rulings: Iterable[Ruling]) -> list[Ruling]:
    """Oldest first. Sources differ in quotes and dates, so a text that comes twice keeps its later date."""
    best: dict[str, Ruling] = {}
    for ruling in rulings:
        key = re.sub(r"[^\w+]+", "", ruling.text.casefold())
        if key not in best or ruling.date > best[key].date:
            best[key] = ruling
    return sorted(best.values(), key=lambda ruling: ruling.date)


def to_record(entry: Entry) -> dict[str, Any]:
    """The entry as plain data, with defaults left out."""
    record = asdict(entry, filter=lambda field, value: value != field.default)
    return {**record.pop("card"), **record}


def encode(entry: Entry) -> str:
    return compact_json(to_record(entry))


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def decode_rulings(text: str | None) -> list[Ruling]:
    return [Ruling(*row) for row in json.loads(text or "[]")]


def decode(text: str | bytes) -> Entry:
    record = json.loads(text)
    faces = tuple(PrintedFace(**face) for face in record["faces"])
    meld = record.get("meld")
    return Entry(
        card=PrintedCard(record["name"], faces, record.get("layout", "normal")),
        oracle_ids=tuple(record.get("oracle_ids", ())),
        tournament=record.get("tournament"),
        joke=record.get("joke", False),
        mana_value=record.get("mana_value", 0),
        colors=record.get("colors", ""),
        identity=record.get("identity", ""),
        keywords=tuple(record.get("keywords", ())),
        rank=record.get("rank"),
        meld=Meld(tuple(meld["parts"]), meld["result"]) if meld else None,
        art=tuple(Art(**art) for art in record.get("art", ())),
    )
