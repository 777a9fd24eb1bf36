"""Putting a chosen colour, type or ability into the change that speaks of it (607.2d)."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from engine.abilities.changes import GRANTER, AddAbilities, AddOneOf, ChangeTypes, SetColors
from engine.abilities.node import Change, walk
from engine.rules.scope import Scope
from engine.terms.mana import COLOR_LETTERS, COLOR_NAMES
from engine.terms.subtypes import CREATURE_TYPES, LAND_TYPES

Undecided = AddOneOf | ChangeTypes | SetColors


def with_word(change: Undecided, word: str) -> Change:
    if isinstance(change, SetColors):
        return evolve(
            change, colors=frozenset(COLOR_LETTERS.get(each, each) for each in word.split(" and ")), chosen=None
        )
    if isinstance(change, ChangeTypes):
        sort = LAND_TYPES if word in LAND_TYPES else CREATURE_TYPES
        remove = change.remove | sort if change.chosen and change.chosen.replaces else change.remove
        return evolve(change, add=change.add | {word}, remove=remove, chosen=None)
    gained = AddAbilities(dict(change.options).get(COLOR_NAMES.get(word, word), ()))
    return evolve(gained, names_granter=GRANTER in walk(gained, deep=True))


def with_choices(changes: Iterable[Change], scope: Scope) -> Iterator[Change]:
    """A change whose choice was never made does nothing (607.5a)."""
    for change in changes:
        if not isinstance(change, Undecided) or change.chosen is None:
            yield change
        elif isinstance(word := scope.chosen(change.chosen.kind), str):
            yield with_word(change, word)
