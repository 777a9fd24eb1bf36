"""The lines of a deck list as each program writes them, before any name is looked up."""

import re
from typing import Literal
from xml.parsers import expat

from attrs import evolve, frozen

from engine.scenario.files import limits
from engine.scenario.files.values import shown
from engine.terms.errors import InputError

Section = Literal["main", "sideboard", "commander", "companion", "attractions", "stickers", "maybe"]
_SECTIONS: dict[str, Section] = {
    **dict.fromkeys(("deck", "main", "maindeck", "main deck", "mainboard", "library"), "main"),
    **dict.fromkeys(("sideboard", "side", "side board", "sb"), "sideboard"),
    **dict.fromkeys(("commander", "commanders", "cmdr"), "commander"),
    "companion": "companion",
    "attractions": "attractions",
    "stickers": "stickers",
    **dict.fromkeys(("maybeboard", "maybe", "considering", "tokens"), "maybe"),
}
_HEADING = re.compile(r"(?://|#+)? *\[?([a-z][a-z &/]*?)\]? *:? *(?:\(?\d+(?: cards)?\)?)? *:?")
_GROUP = re.compile(
    r"about|metadata|other|(?:(?:creature|land|spell|instant|artifact|enchantment|planeswalker|battle)s?"
    r"|sorcer(?:y|ies)|other|and|[ &/])++"
)
_TITLE = re.compile(r"(?://)? ?name *[ :=] *(.+)", re.I)
_PREFIX = re.compile(r"([a-z]+): *(.+)", re.I)
_PRINTING_FIRST = re.compile(r"(?<=[\dx] )\[[\w:*-]*\] *")
_TAGS = re.compile(r" (?:#|\*\w+\*|\^|\[|<|\([A-Za-z0-9_]{2,7}\)(?: |$))|\|")
_SIDEBOARD_SIZE = 15


@frozen
class Row:
    texts: tuple[str, ...]
    """The line as written, then with its printing and tags cut off. A card's own name may look like either."""
    section: Section
    line: int
    count: int | None = None
    """None where the count is part of the text."""
    is_marked: bool = False
    """Its section was named on the line itself, so the card may be listed in the deck as well."""


def text_rows(text: str) -> tuple[str, list[Row]]:
    """The name and the rows of a list from Arena, Moxfield or the like, or typed by hand."""
    title, breaks = "", set()
    rows: list[Row] = []
    section: Section = "main"
    has_headings = in_about = False
    for number, line in enumerate((" ".join(line.split()) for line in text.split("\n")), 1):
        if len(line) > limits.LINE_LENGTH:
            raise InputError(f"this line is over the limit of {limits.LINE_LENGTH:,} characters", line=number)
        line = re.sub(r"^[-*•] ", "", line)
        heading = found[1] if (found := _HEADING.fullmatch(line.lower())) else ""
        if not line:
            breaks.add(len(rows))
            if section in ("commander", "companion") and rows and rows[-1].section == section:
                section = "main"
        elif heading in _SECTIONS or _GROUP.fullmatch(heading):
            has_headings, in_about = True, heading in ("about", "metadata")
            section = _SECTIONS.get(heading, "main" if section in ("commander", "companion") else section)
        elif (named := _TITLE.fullmatch(line)) and (in_about or re.match(r"//|name *[:=]", line, re.I)):
            title = named[1]
        elif not line.startswith(("#", "//", "LAYOUT ")) and not (in_about and "=" in line):
            rows.append(_row(line, section, number))
    inner = sorted(breaks - {0, len(rows)})
    if not has_headings and len(inner) == 1 and not any(row.is_marked for row in rows):
        rows[inner[0] :] = _as_sideboard(rows[inner[0] :])
    return title, rows


def _row(line: str, section: Section, number: int) -> Row:
    prefix = _PREFIX.fullmatch(line)
    marked = _SECTIONS.get(prefix[1].lower()) if prefix else None
    line = _PRINTING_FIRST.sub("", prefix[2] if prefix and marked else line, count=1)
    if re.search(r"\*CMDR\*|\[Commander\b", line, re.I):
        section = "commander"
    cuts = [line[: tag.start()] for tag in _TAGS.finditer(line) if tag.start()][:4]
    return Row((line, *reversed(cuts)), marked or section, number, is_marked=bool(marked))


def _as_sideboard(rows: list[Row]) -> list[Row]:
    """With no headings, a short last part after the only blank line is the sideboard."""
    size = sum(int(found[0]) if (found := re.match(r"[0-9]{1,6}", row.texts[0])) else 1 for row in rows)
    return [evolve(row, section="sideboard") for row in rows] if size <= _SIDEBOARD_SIZE else rows


def xml_rows(text: str) -> tuple[str, list[Row]]:
    """The name and the rows of an MTGO or Cockatrice deck. No entity or document type is ever acted on."""
    parser = expat.ParserCreate()
    skipped = text[: len(text) - len(text.lstrip())].count("\n")
    rows: list[Row] = []
    title: list[str] = []
    path: list[tuple[str, dict[str, str]]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        line, given = parser.CurrentLineNumber + skipped, {key.lower(): value for key, value in attributes.items()}
        if not path and tag.lower() not in ("deck", "cockatrice_deck"):
            raise InputError(f"this is not an MTGO or Cockatrice deck: it starts with {shown(tag)}", line=line)
        if len(path) >= limits.DEPTH:
            raise InputError(f"nesting is over the limit of {limits.DEPTH} levels", line=line)
        if tag.lower() in ("card", "cards"):
            count, name = given.get("quantity", given.get("number", "1")).strip(), given.get("name", "").strip()
            if not name or not re.fullmatch(r"[0-9]{1,9}", count):
                raise InputError("a card here lacks its name, or a whole number for its count", line=line)
            zone = "side" if given.get("sideboard", "").lower() == "true" else path[-1][1].get("name", "main")
            rows.append(Row((name,), _SECTIONS.get(zone.lower(), "maybe"), line, int(count)))
        path.append((tag.lower(), given))

    def refuse(*_: object) -> None:
        raise InputError("a deck has no document type or entities", line=parser.CurrentLineNumber + skipped)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: path.pop()
    parser.CharacterDataHandler = lambda words: title.append(words) if path[-1][0] == "deckname" else None
    parser.StartDoctypeDeclHandler = refuse
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise InputError(
            f"this is not valid XML: {expat.ErrorString(error.code)}", line=error.lineno + skipped
        ) from None
    return "".join(title).strip(), rows
