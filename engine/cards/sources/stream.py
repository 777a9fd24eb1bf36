"""Large JSON files, read a piece at a time."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from engine.terms.errors import InputError

MAX_VALUE = 8_000_000
"""The most characters in one card, or in the rulebook."""
_CHUNK = 1 << 18
_SOLID = re.compile(r"\S")
CUT_OFF = "the file is cut off: it ends in the middle of its data"
_DECODER = json.JSONDecoder()


class JsonStream:
    """Steps over the outer brackets of JSON, and leaves each value inside them to the standard decoder."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file
        self._text = ""
        self._at = 0
        self._line = 1
        self._counted = 0

    @property
    def line(self) -> int:
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        spaces = 0
        while not (found := _SOLID.search(self._text, self._at)):
            spaces += len(self._text) - self._at
            self._at = len(self._text)
            if spaces > MAX_VALUE:
                raise InputError(f"more than {MAX_VALUE:,} blank characters in a row", line=self.line)
            if not self._read_more():
                return ""
        self._at = found.start()
        return found[0]

    def rest(self) -> str:
        """What is left as plain text, up to the limit."""
        return self._text[self._at :] + self._file.read(MAX_VALUE)

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                if error.pos < len(self._text) - 12 and not error.msg.startswith("Unterminated"):
                    self._at = error.pos
                    raise InputError(f"not valid JSON ({error.msg.removesuffix(' at')})", line=self.line) from None
                if not self._read_more():
                    raise InputError(CUT_OFF, line=self.line) from None
            except (RecursionError, ValueError):
                raise InputError("JSON that is nested too deeply, or has too long a number", line=self.line) from None
            else:
                if end < len(self._text) or not self._read_more():  # A number may go on in the next piece.
                    self._at = end
                    return value

    def items(self) -> Iterator[None]:
        """Stops before each item of an array, for the caller to read it."""
        return self._between("[", "]")

    def keys(self) -> Iterator[str]:
        """Stops before each value of an object, for the caller to read it."""
        for _ in self._between("{", "}"):
            key = str(self.value())
            self._take(":")
            yield key

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._take(",")
        self._take(closing)

    def _take(self, mark: str) -> None:
        if (found := self.peek()) != mark:
            raise InputError(f"not valid JSON (expected {mark!r})" if found else CUT_OFF, line=self.line)
        self._at += 1

    def _read_more(self) -> bool:
        line, waiting = self.line, len(self._text) - self._at
        if waiting > MAX_VALUE:
            raise InputError(f"one record is longer than {MAX_VALUE:,} characters", line=line)
        if not (more := self._file.read(max(_CHUNK, waiting))):
            return False
        self._text = self._text[self._at :] + more
        self._at = self._counted = 0
        return True
