"""From bytes to clean text, however the file was saved or pasted."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from engine.scenario.files import limits
from engine.terms.errors import InputError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a\x0c]")
CHANGED_ON_READING = re.compile(f"{_ODD_SPACE.pattern}|{_INVISIBLE.pattern}")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE = re.compile(r"( {0,3})(?:```+|~~~+) ?[\w-]*\s*")
_MARKER = re.compile(r"(?:---|\.\.\.)(?:\s|$)")


@frozen
class Document:
    """One scenario's part of a file."""

    text: str
    first_line: int

    @property
    def is_blank(self) -> bool:
        return all(line.lstrip()[:1] in ("", "#", "%") for line in self.text.split("\n"))


def read_bytes(path: Path | str) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.PICTURE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the file: {cause}", file=str(path)) from None
    if len(data) > limits.PICTURE_BYTES:
        raise InputError(f"the file is over the limit of {limits.PICTURE_BYTES >> 20} MB", file=str(path))
    return data


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, told apart by content."""
    _check_size(len(data))
    encodings = [name for mark, name in _BOMS if data.startswith(mark)][:1]
    start = data[:200]
    if not encodings and start.count(0) * 3 > len(start):
        encodings = ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("this is not a text file in UTF-8, UTF-16 or Windows-1252")


def clean(text: str) -> str:
    """Plain line ends and spaces, and nothing from outside a chat's code fence. Line numbers stay as they were."""
    _check_size(len(text))
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    if text.count("\n") > limits.LINES:
        raise InputError(f"the text is over the limit of {limits.LINES:,} lines")
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(f"this is not plain text: it holds the control character U+{ord(found[0]):04X}", line=line)
    return _unfence(text) if "```" in text or "~~~" in text else text


def documents(text: str) -> Iterator[Document]:
    """The parts between `---` lines. They are split before parsing, so that one's mistake does not hide the others."""
    lines: list[str] = []
    first = 1
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        if _MARKER.match(line):
            yield Document("".join(lines), first)
            rest = line[3:].strip()
            lines, first = ([f"{rest}\n"], number) if rest else ([], number + 1)
        else:
            lines.append(f"{line}\n")
    yield Document("".join(lines), first)


def _check_size(size: int) -> None:
    if size > limits.TEXT_BYTES:
        raise InputError(f"the text is over the limit of {limits.TEXT_BYTES >> 20} MB")


def _unfence(text: str) -> str:
    lines = text.split("\n")
    first = next((number for number, line in enumerate(lines) if _FENCE.fullmatch(line)), None)
    # An indented fence after other text is part of a note.
    if first is None or (lines[first].startswith(" ") and any(line.strip() for line in lines[:first])):
        return text
    margin = lines[first][: len(lines[first]) - len(lines[first].lstrip())]
    kept, inside, blocks = [], False, 0
    for line in (line.removeprefix(margin) for line in lines):
        if line.startswith(("```", "~~~")):
            inside = not inside
            blocks += inside
            kept.append("---" if inside and blocks > 1 else "")
        elif inside and line.rstrip().endswith("```") and not line.lstrip().startswith("```"):
            inside = False
            kept.append(line.rstrip().rstrip("`"))
        else:
            kept.append(line if inside else "")
    return "\n".join(kept)
