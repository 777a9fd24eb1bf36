"""Telling files apart by what they hold."""

from collections.abc import Iterator
from typing import IO

from engine.cards.entry import Entry
from engine.cards.rulebook import Rulebook
from engine.cards.sources import fields, mtgjson, scryfall
from engine.cards.sources.fields import CardRuling, Record, Skipped
from engine.cards.sources.packing import open_text
from engine.cards.sources.rules import is_rulebook, read_rulebook
from engine.cards.sources.stream import MAX_VALUE, JsonStream
from engine.terms.errors import InputError

Item = Entry | CardRuling | Rulebook | Skipped

_KNOWN = "Scryfall's cards or rulings, MTGJSON's AtomicCards, or the Comprehensive Rules as plain text"


def read_file(raw: IO[bytes]) -> Iterator[Item]:
    """Everything in a file, one item at a time. Raises InputError for a wrong, damaged or cut-off one."""
    with open_text(raw) as text:
        stream = JsonStream(text)
        if not (first := stream.peek()):
            raise InputError("the file is empty")
        if first not in "[{":
            yield _rulebook(stream.rest())
            return
        if first == "{":
            yield from _outer_object(stream)
        while mark := stream.peek():
            yield from _array(stream) if mark == "[" else _next_record(stream)


def _rulebook(text: str) -> Rulebook:
    if not is_rulebook(text):
        kind = "a web page" if text.startswith("<") else "a PDF" if text.startswith("%PDF") else "not card data"
        raise InputError(f"this is {kind}; expected {_KNOWN}")
    if len(text) >= MAX_VALUE:
        raise InputError(f"the rules are longer than {MAX_VALUE:,} characters")
    return read_rulebook(text)


def _outer_object(stream: JsonStream) -> Iterator[Item]:
    """The first object may wrap the whole file under "data", so it is never read in one piece."""
    line = stream.line
    record: Record = {}
    wraps = False
    for key in stream.keys():  # noqa: SIM118
        if key == "data" and stream.peek() in ("[", "{"):
            wraps = True
            yield from _array(stream) if stream.peek() == "[" else _atomic_cards(stream)
        elif len(record) < 1000:
            record[key] = stream.value()
        else:
            raise InputError(f"this is not card data; expected {_KNOWN}", line=line)
    if not wraps:
        yield from _located(_record(record), line)


def _array(stream: JsonStream) -> Iterator[Item]:
    for _ in stream.items():
        yield from _next_record(stream)


def _next_record(stream: JsonStream) -> Iterator[Item]:
    stream.peek()
    line = stream.line
    return _located(_record(stream.value()), line)


def _atomic_cards(stream: JsonStream) -> Iterator[Item]:
    for name in stream.keys():  # noqa: SIM118
        line = stream.line
        faces = stream.value() if stream.peek() == "[" else None
        if not isinstance(faces, list) or not all(isinstance(face, dict) for face in faces):
            raise InputError(f'"{name:.60}" is not a card; of MTGJSON\'s files, use AtomicCards', line=line)
        yield from _located(mtgjson.read_cards(faces), line)


def _located(items: Iterator[Item], line: int) -> Iterator[Item]:
    try:
        yield from items
    except InputError as error:
        raise InputError(error.cause, line=line) from None


def _record(record: object) -> Iterator[Item]:
    if not isinstance(record, dict):
        raise InputError(f"this is not card data; expected {_KNOWN}")
    kind = record.get("object")
    if kind == "card" or (kind is None and "name" in record and ("type_line" in record or "card_faces" in record)):
        yield from scryfall.read_card(record)
    elif kind == "ruling" or (kind is None and "comment" in record and "published_at" in record):
        yield scryfall.read_ruling(record)
    elif kind == "list":
        for item in fields.records(record, "data"):
            yield from _record(item)
    elif kind == "bulk_data":
        raise InputError("this is Scryfall's list of downloads, not the cards; `stackwise cards update` fetches them")
    elif kind == "error":
        raise InputError(f"this is an error message from Scryfall: {fields.text(record, 'details'):.200}")
    else:
        raise InputError(f"this is not card data; expected {_KNOWN}")
