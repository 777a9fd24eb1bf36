"""The wording of kinds of card: transforming, flipping, melding, doors, chapters, levels, Cases and preparation."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.abilities.ability import ON_BATTLEFIELD, Activated, Compound, Static, Triggered, flattened
from engine.abilities.amounts import THAT_MUCH, CountersOn, Stat
from engine.abilities.casting import Way
from engine.abilities.changes import AddAbilities, ChangeTypes, Continuous, SetPT
from engine.abilities.conditions import Compare, Fits, Junction, negated
from engine.abilities.designations import MAX_SPEED
from engine.abilities.effects.stack import CastNow
from engine.abilities.filters import ITSELF, YOU_CONTROL, Is, Not, Relation, Status, all_of, any_of
from engine.abilities.layouts import (
    AsItTransforms,
    Chapter,
    EnterFlipped,
    EnterTransformed,
    Flip,
    HasPair,
    Meld,
    Prepare,
    Reaches,
    SetLevel,
    Solve,
    Transform,
    TurnKey,
)
from engine.abilities.node import Ability, Change, Condition, Effect, Quantity, Selector
from engine.abilities.selectors import THIS, YOU
from engine.oracle.binding import Unbound, bound
from engine.oracle.cards import THIS_DOOR
from engine.oracle.grammar.events import on, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting, has_target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import Reading, lexical, phrase, vocabulary
from engine.oracle.lines import Section, with_text
from engine.oracle.words import SELF, Words
from engine.terms.zones import TurnStep, Zone

Abilities = tuple[Ability, ...]
Size = tuple[int, int] | None

# Double-faced cards, flip cards and meld cards.

action("transform <objects>", "convert <objects>")(Transform)
vocabulary("arrival", {"(transformed|converted)": EnterTransformed(), "flipped": EnterFlipped()})
vocabulary(
    "happens",
    {"transform[s] [into ~]": on("transform"), "enter[s] transformed": on("enters", subject=Status("transformed"))},
)
vocabulary("adjective", {word: Status(word) for word in ("transformed", "double-faced", "prepared", "solved")})
phrase("happens", "transform[s] into (a|an) <noun>")(lambda noun: on("transform", subject=noun.filter))
action("cast <named object> transformed without paying its mana cost")(lambda it: CastNow(it, Way(costs=(), face=1)))
action("flip <named object>")(Flip)


@phrase("ability", "as <self> transforms into ~ , <sentences>")
def _as_it_transforms(this: Selector, effect: Effect) -> Ability | None:
    return None if has_target(effect) else Static(Continuous(this, (AsItTransforms(effect),)))


@phrase("fact", "you both own and control <self> and (a|an) <noun>")
def _has_pair(this: Selector, noun: Noun) -> Condition:
    return HasPair(all_of(noun.filter, YOU_CONTROL, Relation("owner", YOU), Not(ITSELF)))


@lexical("melded name")
def _melded_name(words: Words, at: int) -> Iterator[Reading]:
    if at > 2 and words.lower[at - 3 : at] == ["meld", "them", "into"] and "." in words.lower[at + 1 :]:
        end = words.lower.index(".", at + 1)
        yield words.between(at, end), end


action("exile them , then meld them into <melded name>")(Meld)

vocabulary("happens", {"mutate[s]": on("mutate")})
phrase("term", "the number of times <named object> has mutated")(lambda it: Stat("mutations", it))

# Rooms, adventurers and preparation cards.

vocabulary("does", {"unlock[s] this door": on("unlock", THIS_DOOR, subject=ITSELF)})
phrase("does", "fully unlock[s] <any object>")(lambda room: on("fully unlock", subject=fitting(room)))
action("unlock a locked door of <objects>")(TurnKey)
action("lock or unlock a door of <objects>")(lambda rooms: TurnKey(rooms, "either"))
phrase("varied", "unlocked door[s] among <counted>")(lambda rooms: Stat("unlocked doors", rooms))
vocabulary("possession", {"an adventure": Status("with an Adventure")})
phrase("open qualifier", "that are <core noun> , <core noun> , and/or have <possession>")(
    lambda first, second, more: (
        any_of(first.filter, second.filter, more) if first.head == second.head == "card" else None
    )
)

vocabulary("entry", {"prepared": Prepare(None)})
vocabulary("preparedness", {"prepared": True, "unprepared": False})
phrase("statement", "<objects> become[s] <preparedness>")(Prepare)

# Sagas.

vocabulary("chapter", {word: number for number, word in enumerate(("i", "ii", "iii", "iv", "v", "vi", "vii"), 1)})
phrase("chapters", "<chapter>")(lambda number: (number,))
phrase("chapters", "<chapters> , <chapter>")(lambda earlier, last: (*earlier, last))


@phrase("ability", "<chapters> — <instructions>")
def _chapters(numbers: tuple[int, ...], effect: Effect) -> Ability:
    """714.2b, c."""
    parts = tuple(Chapter(on("lore counter", subject=ITSELF, when=Reaches(n)), effect, number=n) for n in numbers)
    return parts[0] if len(parts) == 1 else Compound(parts)


# Abilities that a permanent has only at some level. A <section symbol> is a Section.


def _while(condition: Condition, abilities: Abilities, *more: Change) -> Static:
    return Static(Continuous(THIS, (*more, *[AddAbilities(abilities)] * bool(abilities)), condition=condition))


def _between(kind: str, least: Quantity, most: Quantity | None = None) -> Condition:
    enough = Compare(CountersOn(kind, THIS), ">=", least)
    return enough if most is None else Junction("all", (enough, Compare(CountersOn(kind, THIS), "<=", most)))


def _level_symbol(condition: Condition, abilities: Abilities, size: Size) -> Abilities:
    """711.2."""
    return (_while(condition, abilities, *([SetPT(*size)] if size else [])),)


def _station_symbol(least: Quantity, abilities: Abilities, size: Size) -> Abilities:
    """721.2."""
    animation = (ChangeTypes(frozenset({"Creature"})), SetPT(*size)) if size else ()
    return (_while(_between("charge", least), abilities, *animation),)


@lexical("level range", "[0-9]{1,5}-[0-9]{1,5}")
def _level_range(words: Words, at: int) -> Iterator[Reading]:
    least, most = words.lower[at].split("-")
    yield _between("level", int(least), int(most)), at + 1


phrase("level range", "<number> +")(lambda least: _between("level", least))
phrase("section symbol", "level <level range>")(lambda condition: partial(_level_symbol, condition))
phrase("section symbol", "<number> + <bar>")(lambda least, _: partial(_station_symbol, least))


@lexical("bar", r"\|")
def _bar(words: Words, at: int) -> Iterator[Reading]:
    yield True, at + 1


@phrase("section symbol", "<costs> : level <number>")
def _class_level_bar(costs: tuple[Effect, ...], level: Quantity) -> Section | None:
    """716.2a."""
    if not isinstance(level, int):
        return None
    now = Stat("level", THIS)
    is_next = Compare(now, "=", level - 1, words=f"this Class is level {level - 1}")
    gain = Activated(costs, SetLevel(level), as_sorcery=True, only_if=is_next)
    return lambda abilities, size: (gain, _while(Compare(now, ">=", level), abilities))


phrase("happens", "becomes level <number>")(lambda level: on("level", when=Compare(THAT_MUCH, "=", level)))

vocabulary(
    "granting word", {"max speed": Compare(Stat("speed", YOU), "=", MAX_SPEED), "∞": Fits(THIS, Status("harnessed"))}
)


@phrase("ability", "<granting word> — <line>")
def _granted_while(condition: Condition, abilities: Abilities) -> Ability | None:
    """702.178, 702.186b. It works wherever the ability that it grants does."""
    try:
        inner = tuple(with_text(bound(each), each.words.replace(SELF, "this permanent")) for each in abilities)
    except Unbound:
        return None
    parts = (part for each in inner for part in flattened(each))
    zones = [part.zones for part in parts if isinstance(part, Activated | Triggered | Static)]
    return evolve(_while(condition, inner), zones=frozenset[Zone]().union(*zones) or ON_BATTLEFIELD)


# Cases.

_SOLVED = Fits(THIS, Status("solved"), words="this Case is solved")


@phrase("ability", "to solve — <condition> .")
def _to_solve(condition: Condition) -> Ability:
    """719.3a."""
    both = Junction("all", (condition, negated(_SOLVED)), words=f"{condition.words} and this Case is not solved")
    return Triggered(on(f"{TurnStep.END} step", player=Is(YOU)), Solve(), both)


@phrase("ability", "solved — <ability>")
def _once_solved(ability: Ability) -> Ability | None:
    """702.169."""

    def also(condition: Condition | None) -> Condition:
        return _SOLVED if condition is None else Junction("all", (_SOLVED, condition), words=condition.words)

    match ability:
        case Static():
            return evolve(ability, effect=evolve(ability.effect, condition=also(ability.effect.condition)))
        case Activated():
            return evolve(ability, only_if=also(ability.only_if))
        case Triggered(state=None):
            return evolve(ability, patterns=only_when(ability.patterns, _SOLVED))
        case Compound(parts):
            solved = tuple(filter(None, map(_once_solved, parts)))
            return evolve(ability, parts=solved) if len(solved) == len(parts) else None
    return None


phrase("does", "solve[s] <any object>")(lambda case: on("solved", subject=fitting(case)))
