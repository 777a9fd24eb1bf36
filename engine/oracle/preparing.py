"""Preparing rules text to be read: its lines, its card's own names, and the words that have no rules meaning."""

import re
from collections.abc import Iterable, Iterator

from engine.oracle.words import SELF, plain
from engine.terms.printed import PrintedFace
from engine.terms.subtypes import PLANESWALKER_TYPES
from engine.terms.types import SUBTYPES

_REMINDER = re.compile(r" ?\([^()]*\)")
_MODE = re.compile(r"•|Prize — |\+ \{|\{P\}")
_TABLE_ROW = re.compile(r"\d+(?:[—–-]\d+|\+| or \w+)? \|")
_ROLLS = re.compile(r"oll \w+ d\d|oll (?:a|two) [\w-]+ di")
_RIDER = re.compile(r"(?!.*\b(?:would|choose)\b)[^.:\n]*\binstead\b[^\n]*")
_ABOUT_CASTING = re.compile(r"^(?:As an additional|This spell|Cast this|You may (?:pay|cast)|\w+—)|rather than pay")
_CHAPTERS = r"[IVX]+(?:,\ [IVX]+)*"
_ITALIC_WORD = re.compile(
    rf"""
    (?P<lead> ^(?:{_CHAPTERS}\ —\ |•\ |[\d—+-]+\ \|\ )? | (?<=\ )" )
    (?P<word> (?:[A-Z~]|\.\.\.|\d+,\d)[^—:•\n"{{|]{{0,50}} )\ —\ (?=\S)
    """,
    re.MULTILINE | re.VERBOSE,
)
_WORD_WITH_RULES = re.compile(
    rf"{_CHAPTERS}|Choose .*|.*\bchoose\b.*|.*\ba villainous choice|"
    r"Boast|Companion|Exhaust|Forecast|Max speed|Partner|Power-up|Prize|Solved|To solve|Visit"
)
_NOT_ITSELF = "".join(f"(?<!{words} )" for words in ("named", "them into", "Partner with", r"\ba", r"\ban", "another"))
_BEFORE_OWN_NAME = re.compile(rf"{_NOT_ITSELF}(?<![\w-])")
_AFTER_OWN_NAME = re.compile(r"(?![\w-]| planeswalker| token)")
_NAMED_TOKEN = re.compile(r"[Cc]reate (?P<first>[A-Z][\w' ]+), an? legendary|token named (?P<last>[A-Z]\w+) with")
_TITLES = frozenset({"The", "Lord", "Lady", "King", "Queen", "Captain", "Sir", "General", "Doctor", "Master", "Mr."})
_NEVER_SHORT_NAMES = _TITLES | (SUBTYPES - PLANESWALKER_TYPES)


def lines_of(text: str) -> list[str]:
    """Without reminder text (207.2a). Modes, prizes and the rows of a table stay with the line that leads to them."""
    lines: list[str] = []
    for line in filter(None, (line.strip() for line in _REMINDER.sub("", text).splitlines())):
        if lines and (_MODE.match(line) or (_TABLE_ROW.match(line) and _ROLLS.search(lines[-1]))):
            lines[-1] += f"\n{line}"
        else:
            lines.append(line)
    return lines


def with_riders(lines: list[str]) -> list[str]:
    """A spell's line that says what happens "instead" alters the line before it (608.2c)."""
    joined: list[str] = []
    for line in lines:
        if joined and joined[-1].endswith(".") and _RIDER.fullmatch(line) and not _ABOUT_CASTING.search(joined[-1]):
            joined[-1] += f"\n{line}"
        else:
            joined.append(line)
    return joined


def own_names(face: PrintedFace) -> list[str]:
    """Its name, and the short forms by which a legendary card calls itself (201.5c), longest first."""
    names = [face.name]
    if "Legendary" in face.type_line or "Planeswalker" in face.type_line:
        short = re.split(r",| the | of ", face.name)[0]
        words = short.split(" ")
        forms = [short, " ".join(words[:2]), words[0]] if words[0] != "The" else [short]
        names += [form for form in forms if form not in _NEVER_SHORT_NAMES]
    return [name for name in dict.fromkeys(names) if name]


def normalized(line: str, names: Iterable[str] = ()) -> str:
    """With the card's own names marked (201.5), and without ability words and flavor words (207.2c, d)."""
    line = plain(line)
    for name in map(plain, names):
        at = len(line)
        while name and (at := line.rfind(name, 0, at)) >= 0:
            if _BEFORE_OWN_NAME.match(line, at) and _AFTER_OWN_NAME.match(line, at + len(name)):
                line = f"{line[:at]}{SELF}{line[at + len(name) :]}"
    return _ITALIC_WORD.sub(_without_italics, line) if " — " in line else line


def _without_italics(found: re.Match[str]) -> str:
    return found[0] if _WORD_WITH_RULES.fullmatch(found["word"]) else found["lead"]


def wordings(line: str, names: list[str]) -> Iterator[str]:
    """What to try, in order. A name may also be an ordinary word or another's name, where it fits no other way."""
    line, tried = _with_token_marked(line), []
    a_type_too = [name.partition(",")[0] for name in names[:1] if "," in name]
    for some in (names, names[:1], [], names + a_type_too):
        if (wording := normalized(line, some)) not in tried:
            tried.append(wording)
            yield wording


def _with_token_marked(line: str) -> str:
    """A token's own abilities may call it by its name (201.5)."""
    if '"' not in line or not (found := _NAMED_TOKEN.search(line)):
        return line
    own_name = re.compile(rf"(?<!named )\b{re.escape(found['first'] or found['last'])}\b")
    rest = re.sub(r'"[^"]*"', lambda quoted: own_name.sub("this token", quoted[0]), line[found.end() :])
    return line[: found.end()] + rest
