"""Small helpers for sentences that a judge could read aloud."""

from collections.abc import Iterable


def listed(words: Iterable[str], joint: str = "and") -> str:
    *others, last = list(words) or ["nothing"]
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
