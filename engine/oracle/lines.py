"""Reading lines of rules text: whole or not at all."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from attrs import evolve

from engine.abilities.ability import ON_BATTLEFIELD, Activated, Compound, Keyword, SpellAbility, Static, Unread
from engine.abilities.casting import AdditionalCost
from engine.abilities.node import Ability, Effect
from engine.oracle.binding import Binder, Unbound, bound
from engine.oracle.kernel import Parser
from engine.oracle.preparing import lines_of, normalized, with_riders, wordings
from engine.oracle.words import SELF, plain
from engine.terms.english import capitalized

MAX_LINE = 2_000
_SYMBOL = re.compile(r"LEVEL \d+(?:-\d+|\+)$|[^\n]*: Level \d+$|\d+\+ \|")
_SIZE = re.compile(r"(\d+)/(\d+)")

Section = Callable[[tuple[Ability, ...], tuple[int, int] | None], tuple[Ability, ...]]
"""What a <section symbol> makes of the abilities, and the power and toughness, that are printed with it."""


class NotRead(Exception):
    """Its argument is the word where reading stopped."""


def read(text: str, category: str) -> Any:
    """The one reading of all the text, with its pronouns still unbound. Raises NotRead."""
    if len(text) > MAX_LINE:
        raise NotRead(text.split()[0])
    parser = Parser(text)
    readings = parser.whole(category)
    if len(readings) != 1:
        raise NotRead(parser.words.written[0] if readings else parser.stopped_at)
    return readings[0]


@lru_cache(maxsize=8192)
def read_abilities(text: str) -> tuple[Ability, ...]:
    """The abilities of one normalized line. Raises NotRead."""
    try:
        return tuple(map(bound, read(text, "line")))
    except Unbound as pronoun:
        raise NotRead(str(pronoun)) from None


def with_text(ability: Ability, text: str) -> Ability:
    """A keyword in a list shows only its own words."""
    text = capitalized(ability.words) if isinstance(ability, Keyword) and ability.words else text
    if isinstance(ability, Compound):
        return evolve(
            ability, text=text, parts=tuple(evolve(with_text(part, text), text=text) for part in ability.parts)
        )
    return evolve(ability, text=text)


def compile_abilities(text: str, names: Iterable[str] = (), *, is_spell: bool = False) -> tuple[Ability, ...]:
    """Every line becomes abilities, or else one Unread."""
    return compile_texts([(text, list(names))], is_spell=is_spell)


def compile_texts(texts: Iterable[tuple[str, list[str]]], *, is_spell: bool) -> tuple[Ability, ...]:
    """Text boxes, each with its own names, as those of one object (709.4c)."""
    abilities: list[Ability] = []
    spell = _SpellLines() if is_spell else None
    for text, names in texts:
        for symbol, lines in _sections(with_riders(lines_of(text)) if spell else lines_of(text)):
            if symbol:
                abilities += _section(symbol, lines, names)
            else:
                abilities += [ability for line in lines for ability in _line(line, names, spell)]
    return tuple(map(spell.bound, abilities)) if spell else tuple(abilities)


def _line(line: str, names: list[str], spell: _SpellLines | None = None) -> list[Ability]:
    stops = []
    for wording in wordings(line, names):
        try:
            return spell.read(wording, line) if spell else [with_text(each, line) for each in read_abilities(wording)]
        except (NotRead, Unbound) as stop:
            stops.append(str(stop))
    return [Unread(line, stops[0].replace(SELF, next(iter(names), SELF)), text=line)]


def _sections(lines: list[str]) -> list[tuple[str, list[str]]]:
    """The lines under each level symbol, class level bar or station symbol (711.2, 716.2, 721.2)."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line in lines:
        if symbol := _SYMBOL.match(line):
            sections.append((symbol[0], []))
        if rest := line[symbol.end() :].strip() if symbol else line:
            sections[-1][1].append(rest)
    return sections


def _section(symbol: str, lines: list[str], names: list[str]) -> list[Ability]:
    sizes = [(int(found[1]), int(found[2])) for found in map(_SIZE.fullmatch, lines) if found]
    inner = [ability for line in lines if not _SIZE.fullmatch(line) for ability in _line(line, names)]
    text = ("{} {}" if symbol.endswith("|") else "{}\n{}").format(symbol, "\n".join(lines)).strip()
    try:
        section: Section = read(plain(symbol), "section symbol")
    except NotRead as stop:
        return [Unread(text, str(stop), text=text)]
    made = section(tuple(each for each in inner if not isinstance(each, Unread)), sizes[0] if sizes else None)
    return [
        *(with_text(each, text if isinstance(each, Static) else symbol) for each in made),
        *(each for each in inner if isinstance(each, Unread)),
    ]


class _SpellLines:
    """The lines of an instant or sorcery, in which a pronoun may mean something in an earlier line."""

    def __init__(self) -> None:
        self._binder = Binder()
        self._added: list[Ability] = []

    def read(self, wording: str, line: str) -> list[Ability]:
        """A line is an instruction, unless it works off the battlefield (113.3a)."""
        try:
            abilities = read_abilities(wording)
        except NotRead:
            abilities = ()
        if abilities and all(map(_works_for_a_spell, abilities)):
            if not (len(abilities) == 1 and _is_additional_cost(abilities[0])):
                return [with_text(each, line) for each in abilities]
            ability = with_text(read(wording, "line")[0], line)
            self._binder.add(ability)
        else:
            ability = SpellAbility(read(wording, "instructions"), text=line)
            self._binder.add(ability.effect)
        self._added.append(ability)
        return [ability]

    def bound(self, ability: Ability) -> Ability:
        if not any(ability is each for each in self._added):
            return ability
        if isinstance(ability, SpellAbility):
            return evolve(ability, effect=self._binder.bound(ability.effect))
        return self._binder.bound(ability)


def _is_additional_cost(ability: Ability) -> bool:
    return isinstance(ability, Static) and any(isinstance(each, AdditionalCost) for each in ability.effect.changes)


def _works_for_a_spell(ability: Ability) -> bool:
    if isinstance(ability, Compound):
        return isinstance(ability, Keyword) or all(map(_works_for_a_spell, ability.parts))
    return isinstance(ability, Activated) or getattr(ability, "zones", None) != ON_BATTLEFIELD


def compile_effect(text: str) -> Effect | Unread:
    """An instruction that the judge typed. Its full stop may be left out."""
    wording = normalized("\n".join(lines_of(text)))
    try:
        effect: Effect = bound(read(wording if wording.endswith((".", '"')) else f"{wording}.", "instructions"))
    except (NotRead, Unbound) as stop:
        return Unread(text, str(stop), text=text)
    return effect
