"""Large files read a piece at a time, however they were packed or encoded."""

import bz2
import codecs
import gzip
import io
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, cast

from engine.terms.errors import InputError

MAX_VALUE = 8_000_000
"""The most characters in one card, or in the rulebook."""
_CHUNK = 1 << 18
_SOLID = re.compile(r"\S")
_CUT_OFF = "the file is cut off: it ends in the middle of its data"
_DECODER = json.JSONDecoder()


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("stackwise-1252", _as_windows_1252)


@contextmanager
def open_text(raw: IO[bytes]) -> Iterator[IO[str]]:
    """The text in a file, unpacked and decoded. A damaged archive raises InputError, however late it shows."""
    try:
        unpacked = _unpack(raw)
        encoding = _encoding(_head(unpacked))
        text = io.TextIOWrapper(unpacked, encoding, "stackwise-1252" if encoding == "utf-8-sig" else "replace")
        try:
            yield text
        finally:
            text.detach()
    except EOFError:
        raise InputError(_CUT_OFF) from None
    except (gzip.BadGzipFile, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        raise InputError(f"the packed file is damaged or cut off ({error})") from None


def _head(file: IO[bytes]) -> bytes:
    return cast(io.BufferedReader, file).peek(8)[:8]


def _unpack(raw: IO[bytes]) -> IO[bytes]:
    head = _head(raw)
    if head.startswith(b"\x1f\x8b"):
        return cast(IO[bytes], gzip.GzipFile(fileobj=raw))
    if head.startswith(b"BZh"):
        return bz2.BZ2File(raw)
    if head.startswith(b"\xfd7zXZ"):
        return lzma.LZMAFile(raw)
    if not head.startswith(b"PK\x03\x04"):
        return raw
    archive = zipfile.ZipFile(raw)
    files = [item for item in archive.infolist() if not item.is_dir() and not item.filename.startswith("__MACOSX")]
    if len(files) != 1:
        raise InputError("this archive does not hold exactly one file; the rules are needed as .txt, not .docx")
    try:
        return archive.open(files[0])
    except RuntimeError:
        raise InputError("this archive is locked or packed in an unknown way; unpack it first") from None


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if head[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if head[0:3:2] == b"\0\0" else "utf-8-sig"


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
                    raise InputError(_CUT_OFF, line=self.line) from None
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
            raise InputError(f"not valid JSON (expected {mark!r})" if found else _CUT_OFF, line=self.line)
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
