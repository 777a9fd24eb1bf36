"""Checked access to the fields of a JSON object that somebody else wrote."""

from collections.abc import Iterable
from typing import Any

from attrs import frozen

from engine.cards.entry import Ruling
from engine.terms.errors import InputError

Record = dict[str, Any]

MAX_TEXT = 20_000
ONE_FACED = frozenset(
    {"normal", "meld", "leveler", "class", "case", "saga", "mutate", "prototype", "battle", "augment", "host"}
    | {"planar", "scheme", "vanguard", "token", "emblem"}
)
MANY_FACED = frozenset({"split", "flip", "transform", "modal_dfc", "adventure", "prepare", "double_faced_token"})


@frozen
class Skipped:
    """Something in a file that is not a card to play with."""

    reason: str


@frozen
class CardRuling:
    """A ruling, with what the file says about its card."""

    ruling: Ruling
    name: str = ""
    oracle_id: str = ""


def unplayable(layout: str) -> Skipped | None:
    if layout in ONE_FACED or layout in MANY_FACED:
        return None
    return Skipped("art card" if layout == "art_series" else f'unknown layout "{layout}"')


def optional(record: Record, key: str) -> str | None:
    value = record.get(key)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f'"{key}" should be text')
    if len(value := str(value)) > MAX_TEXT:
        raise InputError(f'"{key}" is longer than {MAX_TEXT:,} characters')
    return _valid(value)


def text(record: Record, key: str) -> str:
    return optional(record, key) or ""


def required(record: Record, key: str) -> str:
    if not (value := text(record, key).strip()):
        raise InputError(f'"{key}" is missing')
    return value


def number(record: Record, key: str) -> float:
    value = record.get(key) or 0
    if not isinstance(value, int | float) or not 0 <= value < 1e12:
        raise InputError(f'"{key}" should be a number')
    return int(value) if value == int(value) else value


def words(record: Record, key: str) -> tuple[str, ...]:
    return tuple(_valid(word) for word in _list(record, key, str, "words"))


def records(record: Record, key: str) -> list[Record]:
    return _list(record, key, dict, "objects")


def mapping(record: Record, key: str) -> Record:
    value = record.get(key) or {}
    if not isinstance(value, dict):
        raise InputError(f'"{key}" should be an object')
    return value


def letters(colors: Iterable[str]) -> str:
    present = set(colors)
    return "".join(letter for letter in "WUBRG" if letter in present)


def in_tournaments(legalities: Record) -> bool:
    return any(str(legalities.get(name)).lower() in ("legal", "restricted") for name in _ETERNAL)


_ETERNAL = ("vintage", "legacy", "commander")


def _list(record: Record, key: str, kind: type, what: str) -> list[Any]:
    value = record.get(key) or []
    if not isinstance(value, list) or not all(isinstance(item, kind) for item in value):
        raise InputError(f'"{key}" should be a list of {what}')
    return value


def _valid(value: str) -> str:
    """JSON can spell half of a surrogate pair, which no file or database can hold."""
    return value if value.isascii() else value.encode(errors="replace").decode()
