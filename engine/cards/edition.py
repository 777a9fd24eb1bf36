"""Finding a rule of the edition that the engine plays in another edition.

The program ships a fingerprint of each rule, and none of the text.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from zlib import crc32

from attrs import frozen

import resources

EDITION_FILE = Path(resources.__file__).with_name("edition.txt")
_WORD = re.compile(r"[a-z0-9{}+/#]+")


@frozen
class Citation:
    cited: str
    number: str | None
    """Its number in the imported edition; None if that has no such rule."""
    reworded: bool = False

    @property
    def moved(self) -> bool:
        return self.number not in (None, self.cited)

    @property
    def differs(self) -> bool:
        """Whether the imported edition may rule otherwise, so that an event which cites it needs a flag."""
        return self.reworded or self.number is None

    @property
    def note(self) -> str:
        """A sentence for the reader, or "" if the two editions agree."""
        if self.number is None:
            return f"Rule {self.cited} is not in the imported rules."
        if self.reworded:
            where = f", where it is {self.number}" if self.moved else ""
            played = f"Stackwise plays those of {played_edition().date}."
            return f"Rule {self.cited} is worded differently in the imported rules{where}. {played}"
        return f"Rule {self.cited} is {self.number} in the imported rules." if self.moved else ""


@frozen
class Fingerprint:
    exact: str
    """A hash of the text."""
    words: int
    """A bit for each word. Rules that share most of their words share most of these bits."""

    @classmethod
    def of(cls, text: str) -> "Fingerprint":
        words = [word.encode() for word in _WORD.findall(text.casefold())]
        bits = sum({1 << crc32(word) % 128 for word in words})
        return cls(hashlib.sha256(b" ".join(words)).hexdigest()[:8], bits)

    def likeness(self, other: "Fingerprint") -> float:
        return (self.words & other.words).bit_count() / ((self.words | other.words).bit_count() or 1)


@frozen
class Edition:
    date: str
    fingerprints: Mapping[str, Fingerprint]
    """By rule number, in the order of the book."""

    def as_text(self) -> str:
        lines = (f"{number} {mark.exact} {mark.words:x}\n" for number, mark in self.fingerprints.items())
        return "".join([f"{self.date}\n", *lines])

    def locate_in(self, other: "Edition") -> dict[str, Citation]:
        """Where each of these rules is in another edition: by its wording, else as the likest under its parent."""
        same = self._same_wording(other)
        places = {"": "", **same}
        lost = by_parent(number for number in self.fingerprints if number not in same)
        taken = set(same.values())
        free = by_parent(number for number in other.fingerprints if number not in taken)
        for parent, numbers in lost.items():
            pairs = [
                (self.fingerprints[number].likeness(other.fingerprints[place]) + 0.1 * (number == place), number, place)
                for number in numbers
                for place in (free.get(places[parent], []) if parent in places else [])
            ]
            for likeness, number, place in sorted(pairs, reverse=True):
                if number not in places and place not in taken and (likeness > 0.45 or number == place):
                    places[number] = place
                    taken.add(place)
        return {n: Citation(n, places.get(n), reworded=n in places and n not in same) for n in self.fingerprints}

    def _same_wording(self, other: "Edition") -> dict[str, str]:
        numbers: dict[str, list[str]] = {}
        for number, mark in other.fingerprints.items():
            numbers.setdefault(mark.exact, []).append(number)
        repeats = Counter(mark.exact for mark in self.fingerprints.values())
        same: dict[str, str] = {}
        for number, mark in self.fingerprints.items():
            parent, twins = parent_of(number), numbers.get(mark.exact, [])
            if len(twins) > 1 or repeats[mark.exact] > 1:  # Some sentences occur under several rules.
                expected = same.get(parent, parent) + number.removeprefix(parent)
                twins = [expected] if expected in twins else by_parent(twins).get(parent_of(expected), [])
            if twins:
                same[number] = twins[0]
        return same


@cache
def played_edition() -> Edition:
    date, *lines = EDITION_FILE.read_text(encoding="utf-8").splitlines()
    return Edition(date, {number: Fingerprint(exact, int(words, 16)) for number, exact, words in map(str.split, lines)})


def parent_of(number: str) -> str:
    """704.5 for 704.5f, then 704, then 7, then ""."""
    if (bare := number.rstrip(ascii_lowercase)) != number:
        return bare
    return number.partition(".")[0] if "." in number else number[:-2]


def by_parent(numbers: Iterable[str]) -> dict[str, list[str]]:
    families: dict[str, list[str]] = {}
    for number in numbers:
        families.setdefault(parent_of(number), []).append(number)
    return families
