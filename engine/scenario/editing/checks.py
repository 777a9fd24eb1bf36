"""Refuses values that a scenario file could not hold, so that whatever is set up can be saved."""

from collections.abc import Collection, Mapping
from typing import Any

from engine.abilities.designations import MAX_SPEED
from engine.scenario.files import limits, values
from engine.scenario.files.nodes import Text
from engine.terms.errors import InputError
from engine.terms.names import fold

_LEAST = {"life": -limits.NUMBER, "number": 1, "modes": 1}
_MOST = {"speed": MAX_SPEED, "kicked": limits.KICKS}


def checked(fields: Mapping[str, Any], allowed: Collection[str]) -> dict[str, Any]:
    for key in fields:
        if key not in allowed:
            raise InputError(values.unknown("key", key, allowed))
    return {key: _value(key, value) for key, value in fields.items()}


def name(words: str) -> str:
    return values.name(Text(0, " ".join(words.split())))


def number(key: str, value: int) -> int:
    least, most = _LEAST.get(key, 0), _MOST.get(key, limits.NUMBER)
    if not least <= value <= most:
        raise InputError(f"{key.replace('_', ' ')} must be from {least:,} to {most:,}")
    return value


def _value(key: str, value: Any) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return number(key, value)
    match key:
        case "counters":
            return {_counter(kind): number(key, count) for kind, count in value.items()}
        case "mana":
            return values.mana(Text(0, value))
        case "modes":
            return tuple(number(key, mode) for mode in value)
        case "chosen":
            return {kind: name(word) for kind, word in value.items() if word}
        case "team":
            return name(value) if value else None
    return tuple(value) if isinstance(value, list) else value


def _counter(kind: str) -> str:
    if "," in kind:
        raise InputError(f"{values.shown(kind)} is not one kind of counter")
    return fold(name(kind))
