"""Small helpers for sentences that a judge could read aloud."""

from collections.abc import Iterable


def listed(words: Iterable[str], joint: str = "and") -> str:
    *others, last = list(words) or ["nothing"]
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number:,} {noun}s"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


_IRREGULAR = {"Mouse": "Mice", "Ox": "Oxen", "Fungus": "Fungi", "Homunculus": "Homunculi", "Cyclops": "Cyclopes"}
_UNCHANGED = (
    "folk", "fish", "Fish", "Plains", "Equipment", "Eldrazi", "Kor", "Kithkin", "Samurai", "Djinn", "Efreet",
    "Myr", "Elk", "Sheep", "Aetherborn", "Pegasus", "Spacecraft", "Kavu", "Zubera", "Astartes", "Moose",
)  # fmt: skip


def plural_of(noun: str) -> str:
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if noun.endswith(_UNCHANGED):
        return noun
    if noun.endswith(("lf", "arf")):
        return f"{noun[:-1]}ves"
    return f"{noun}es" if noun == "Hero" else third_person(noun)


def third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "x", "ch", "sh")) else f"{verb}s"
