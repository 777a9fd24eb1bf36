"""Reading lines of rules text: whole or not at all."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from attrs import evolve

from engine.abilities.ability import ON_BATTLEFIELD, Activated, Compound, Keyword, SpellAbility, Unread
from engine.abilities.node import Ability, Effect
from engine.oracle.binding import Binder, Unbound, bound
from engine.oracle.kernel import Parser
from engine.oracle.words import SELF, plain
from engine.terms.english import capitalized

MAX_LINE = 2_000
_REMINDER = re.compile(r" ?\([^()]*\)")
_ITALIC_WORD = re.compile(r"(?:^|(?<=• ))(?P<word>[A-Z~][^—:•\n\"{]{0,50}) — (?=\S)", re.MULTILINE)
_WORD_WITH_RULES = re.compile(
    r"[IVX, ]+|Choose .*|.*\bchoose\b.*|"
    r"Boast|Companion|Exhaust|Forecast|Max speed|Partner|Power-up|Prize|Solved|To solve|Visit"
)


class NotRead(Exception):
    """Its argument is the word where reading stopped."""


def lines_of(text: str) -> list[str]:
    """Without reminder text (207.2a). Modes stay with the line that leads to them."""
    lines = (line.strip() for line in _REMINDER.sub("", text).splitlines())
    return [line for line in re.split(r"\n(?!•)", "\n".join(filter(None, lines))) if line]


def normalized(line: str, names: Iterable[str] = ()) -> str:
    """With the card's own names marked (201.5), and without ability words and flavor words (207.2c, d)."""
    line = plain(line)
    for name in names:
        line = re.sub(rf"(?<!named )(?<![\w-]){re.escape(plain(name))}(?![\w-])", SELF, line)
    return _ITALIC_WORD.sub(lambda found: found[0] if _WORD_WITH_RULES.fullmatch(found["word"]) else "", line)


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
    abilities: list[Ability] = []
    instructions = Binder()
    for line in lines_of(text):
        wording = normalized(line, names)
        try:
            found = _spell_line(wording, instructions) if is_spell else read_abilities(wording)
            abilities += [with_text(ability, line) for ability in found]
        except (NotRead, Unbound) as stop:
            abilities.append(Unread(line, str(stop).replace(SELF, next(iter(names), SELF)), text=line))
    return tuple(
        evolve(each, effect=instructions.bound(each.effect)) if isinstance(each, SpellAbility) else each
        for each in abilities
    )


def _spell_line(wording: str, instructions: Binder) -> tuple[Ability, ...]:
    """A line of an instant or sorcery is an instruction, unless it works off the battlefield (113.3a)."""
    try:
        abilities = read_abilities(wording)
        if all(map(_works_for_a_spell, abilities)):
            return abilities
    except NotRead:
        pass
    effect = read(wording, "instructions")
    instructions.add(effect)
    return (SpellAbility(effect),)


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
