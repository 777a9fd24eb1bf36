"""Text-changing effects (612). The changed text is read again, so that a word changes wherever it is used."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, islice

from attrs import evolve

from engine.abilities.ability import Unread
from engine.abilities.changes import ChangeText, Continuous, Duration
from engine.abilities.intrinsic import is_land_ability
from engine.abilities.node import Ability, Effect, Node, Selector
from engine.oracle.grammar.characteristics import last_altered
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.lines import compile_abilities
from engine.oracle.preparing import own_names
from engine.terms.english import capitalized, plural_of
from engine.terms.printed import PrintedFace

_MOST_READINGS = 32
_AS_A_NAME = r"(?<![Tt]arget )(?<![Oo]ther )(?<![Ee]ach )(?<!\ba )(?<!\ban )"

for _kind in ("color word", "basic land type", "creature type"):
    vocabulary("word swap", {f"one {_kind} with another": _kind.removesuffix(" word")})


@action("change the text of <objects> by replacing all instances of <word swap> [or <word swap>] [<duration>]")
def _change_text(what: Selector, kind: str, other_kind: str | None, duration: Duration | None) -> Effect:
    return Continuous(what, (ChangeText((kind, other_kind) if other_kind else (kind,), reworded),), duration)


@phrase("rider", "the new creature type can't be <type word>")
def _never(types: Types) -> Callable[[Effect], Node | None]:
    def barred(effect: Node) -> Node | None:
        if isinstance(effect, Continuous) and isinstance(change := effect.changes[0], ChangeText):
            return evolve(effect, changes=(evolve(change, never=types.words[0]),))
        return None

    return lambda effect: last_altered(effect, barred)


def reworded(
    abilities: tuple[Ability, ...], name: str, types: frozenset[str], old: str, new: str
) -> tuple[Ability, ...]:
    """A line that can't be read apart from its card becomes unread, rather than stay as it was."""
    names = own_names(PrintedFace(name, type_line=" ".join(sorted(types))))
    written = [each for each in abilities if not is_land_ability(each)]
    if all(_swapped(each.text, names, old, new) == each.text for each in written):
        return abilities
    if types.isdisjoint({"Instant", "Sorcery"}):
        return tuple(each for ability in written for each in _reread((ability,), names, old, new, is_spell=False))
    return _reread(tuple(written), names, old, new, is_spell=True)


def _reread(
    abilities: tuple[Ability, ...], names: list[str], old: str, new: str, *, is_spell: bool
) -> tuple[Ability, ...]:
    text = "\n".join(dict.fromkeys(each.text for each in abilities))
    if (changed := _swapped(text, names, old, new)) == text:
        return abilities
    if compile_abilities(text, names, is_spell=is_spell) == abilities:
        for plurals in _plural_places(text, old):
            found = compile_abilities(_swapped(text, names, old, new, plurals), names, is_spell=is_spell)
            if not any(isinstance(each, Unread) for each in found):
                return found
    return (Unread(changed, new, text=changed),)


def _plural_places(text: str, word: str) -> Iterator[tuple[int, ...]]:
    """Where a word that is its own plural, such as "Merfolk", might be the plural. The fewest places come first."""
    places = [found.start() for found in re.finditer(re.escape(word), text)] if plural_of(word) == word else []
    return islice((some for size in range(len(places) + 1) for some in combinations(places, size)), _MOST_READINGS)


def _swapped(text: str, names: list[str], old: str, new: str, plurals: tuple[int, ...] = ()) -> str:
    """Names stay as they are (612.2), but a card may speak of the type that it is named for."""
    forms = {plural_of(old): plural_of(new), old: new, capitalized(old): capitalized(new)}
    forms |= {f"{old}{end}": f"{new}{end}" for end in ("walk", "cycling")}
    forms |= {f"{old.lower()}{end}": f"{new.lower()}{end}" for end in ("walk", "cycling")}
    forms |= {f"non{old}": f"non{new}", f"Non{old}": f"Non{new}"}
    own = (_AS_A_NAME + re.escape(name) if name == old else re.escape(name) for name in names)
    kept = "|".join([r"named (?:[A-Z][\w'-]*,? ?|of |the )+", *own])
    pattern = rf"{kept}|(?<!\w)({'|'.join(map(re.escape, sorted(forms, key=len, reverse=True)))})(?!\w)"

    def swap(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        return plural_of(new) if found[1] == old and found.start() in plurals else forms[found[1]]

    return re.sub(pattern, swap, text)
