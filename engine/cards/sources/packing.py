"""The text in a file, however it was packed or encoded."""

import bz2
import codecs
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, cast

from engine.cards.sources.stream import CUT_OFF
from engine.terms.errors import InputError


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
        raise InputError(CUT_OFF) from None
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
