"""Pronouns for the parties of an event."""

from typing import cast

from attrs import evolve

from engine.abilities.filters import Is
from engine.abilities.node import Filter, Selector, children
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import THIS, YOU, Pronoun
from engine.oracle.binding.agreement import literally, states
from engine.oracle.binding.mentions import ROLES, Mention, Unbound
from engine.oracle.binding.paths import Path, below, is_on


def the_party(pronoun: Pronoun, path: Path, meant: Mention, fitting: list[Mention]) -> Mention:
    """Which party is meant, where the nearest mention is one. Raises Unbound."""
    if not meant.repeated:
        parties = [each for each in fitting if each.path[-1] is meant.path[-1]]
        if not pronoun.verb and not pronoun.player:
            meant = _by_noun(pronoun, meant, parties) if pronoun.noun else min(parties, key=lambda each: each.at)
        meant = _in_every_event(meant, fitting, pronoun)
    if meant.meaning in ROLES.values() and _is_overwritten(meant, path):
        raise Unbound(pronoun.words)
    return meant


def _by_noun(pronoun: Pronoun, meant: Mention, parties: list[Mention]) -> Mention:
    """Of two that the noun fits, one that has no name of its own, and then the one that was called by that noun."""
    noun = cast(Filter, pronoun.noun)
    called = [each for each in parties if states(noun, each.description)]
    if len(called) > 1:
        called = [each for each in called if not isinstance(getattr(each.path[-1], each.party), Is)] or [meant]
    if len(called) > 1:
        called = [each for each in called if literally(noun, each.description)]
        if len(called) != 1:
            raise Unbound(pronoun.words)
    return called[0] if called else meant


def _in_every_event(meant: Mention, fitting: list[Mention], pronoun: Pronoun) -> Mention:
    """With several trigger events, it must play the same part in each."""
    assert meant.within is not None
    for pattern in children(meant.within):
        if isinstance(pattern, Pattern) and pattern is not meant.path[-1]:
            parties = [each for each in fitting if each.path[-1] is pattern]
            same = [each for each in parties if (each.party, each.through) == (meant.party, meant.through)]
            if meant.meaning == THIS and (not parties or any(each.meaning == THIS for each in parties)):
                continue
            if not same:
                raise Unbound(pronoun.words)
            if same[0].meaning != meant.meaning:
                meant = evolve(meant, meaning=ROLES[meant.party])
    return meant


def _is_overwritten(meant: Mention, path: Path) -> bool:
    """The event of a delayed ability or a replacement effect takes the place of the one that it was created by."""
    party = next(name for name, role in ROLES.items() if role == meant.meaning)
    for node in below(meant.origin, path) if meant.origin else ():
        patterns = [child for child in children(node) if isinstance(child, Pattern)]
        if not any(is_on(pattern, path) for pattern in patterns) and any(_renames(each, party) for each in patterns):
            return True
    return False


def _renames(pattern: Pattern, party: str) -> bool:
    description = getattr(pattern, party)
    one_of: Selector | None = getattr(description, "one_of", None)
    return description is not None and one_of != YOU and not isinstance(one_of, Pronoun)
