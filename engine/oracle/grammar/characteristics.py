"""Changes to types and colours, and what an object becomes: "a 3/3 blue Sphinx creature with flying"."""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from engine.abilities.changes import (
    AddAbilities,
    ChangeTypes,
    ChosenWord,
    Continuous,
    Either,
    Look,
    Modification,
    SetColors,
    SetName,
    SetPT,
)
from engine.abilities.effects.continuous import EnterModified
from engine.abilities.effects.face_down import TurnFace
from engine.abilities.effects.flow import in_order, steps_of
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Change, Effect, Node, children, rewrite_children
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import Pronoun
from engine.oracle.grammar.continuous import Changes, is_stated
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.numbers import PT
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.mana import COLORS
from engine.terms.subtypes import CREATURE_TYPES, LAND_TYPES
from engine.terms.types import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, SUBTYPES_OF
from engine.terms.zones import Zone

_THAT_ONE = "(it|he|she|they|each of them|that creature|that permanent|[each of] those creatures|the creature)"
_REPLACEABLE = frozenset(CARD_TYPES) - {"Instant", "Sorcery"}


@frozen
class Keeping:
    types: bool = False
    colors: bool = False


def set_types(words: tuple[str, ...]) -> ChangeTypes:
    """New card types and subtypes replace the old of their sort (205.1a), but not for "artifact creature" (205.1b)."""
    add = frozenset(words)
    card_types = add.intersection(CARD_TYPES)
    remove = frozenset[str]().union(*(subtypes for subtypes in SUBTYPES_OF.values() if subtypes & add))
    return ChangeTypes(add, remove | _REPLACEABLE if card_types and card_types != {"Artifact", "Creature"} else remove)


def keeping(changes: Changes, kept: Keeping) -> Changes | None:
    """None if the words that keep something have nothing to keep."""
    if kept.types and not any(isinstance(each, ChangeTypes) for each in changes):
        return None
    if kept.colors and not any(isinstance(each, SetColors) for each in changes):
        return None
    return tuple(_keeping(each, kept) for each in changes)


def _keeping(change: Change, kept: Keeping) -> Change:
    if isinstance(change, ChangeTypes) and kept.types:
        return evolve(change, remove=frozenset(), chosen=change.chosen and evolve(change.chosen, replaces=False))
    return evolve(change, keep_others=True) if isinstance(change, SetColors) and kept.colors else change


def stated(changes: Changes) -> Changes:
    return tuple(evolve(each, stated=True) if isinstance(each, Modification) else each for each in changes)


vocabulary("supertypes", {"legendary": ("Legendary",), "snow": ("Snow",), "basic": ("Basic",)})
vocabulary("supertypes", {"legendary and snow": ("Legendary", "Snow")})


# A <look> and a <trait> are changes.
@phrase("typed look", "[a|an] [<supertypes>] [<pt>] [<colors>] [<supertypes>] <types>")
def _typed(
    first: tuple[str, ...] | None,
    pt: PT | None,
    colors: frozenset[str] | None,
    second: tuple[str, ...] | None,
    types: Types,
) -> Changes:
    retyped = set_types((*(first or ()), *(second or ()), *types.words))
    return retyped, *([] if colors is None else [SetColors(colors)]), *([SetPT(*pt)] if pt else [])


phrase("trait", "<one granted>")(lambda abilities: (AddAbilities(abilities),))
includes("trait", "<size>")
vocabulary("trait", {"all creature types": (ChangeTypes(CREATURE_TYPES),)})
series("several traits", "trait", "and")
includes("traits", "<trait>")
phrase("traits", "<several traits>")(lambda groups: sum(groups, ()))
phrase("new name", "named <token name>")(lambda name: (SetName(name),))

phrase("look", "<typed look> [with <traits>] [<new name>]", "<typed look> <new name> with <traits>")(
    lambda *parts: sum(filter(None, parts), ())
)


@phrase("look", "<typed look> and <types>")
def _two_kinds(look: Changes, more: Types) -> Changes | None:
    """As in "Saproling creatures and Forest lands"."""
    first = look[0]
    if not more.plural or len(more.words) < 2 or not isinstance(first, ChangeTypes):
        return None
    return set_types((*first.add, *more.words)), *look[1:]


phrase("look", "<colors>")(lambda colors: (SetColors(colors),))
phrase("look", "<supertypes>")(lambda words: (ChangeTypes(frozenset(words)),))
phrase("look", "<pt>")(lambda pt: (SetPT(*pt),))
series("listed types", "type word", "and")
phrase("look", "[a|an] <listed types>")(lambda listed: (set_types(tuple(each.words[0] for each in listed)),))
vocabulary(
    "look",
    {
        "all colors": (SetColors(frozenset(COLORS)),),
        "(the chosen color|that color)": (SetColors(frozenset(), chosen=ChosenWord("color")),),
        "the color of your choice": (SetColors(frozenset(), chosen=ChosenWord("color", now=True)),),
        "the color or colors of your choice": (SetColors(frozenset(), chosen=ChosenWord("colors", now=True)),),
        "(the chosen|that) [creature|land|basic land] type": (ChangeTypes(chosen=ChosenWord("type", replaces=True)),),
    },
)
phrase("subtypes", "<sort of type>")(lambda types: frozenset(types) if SUBTYPES.issuperset(types) else None)


@phrase("look", "every <subtypes>")
def _every(types: frozenset[str]) -> Changes:
    """Basic land types replace the old land types (305.7)."""
    return (ChangeTypes(types, frozenset() if types.isdisjoint(BASIC_LAND_TYPES) else LAND_TYPES),)


for _kind in ("creature type", "basic land type", "land type"):
    vocabulary("look", {f"the {_kind} of your choice": (ChangeTypes(chosen=ChosenWord(_kind, True, replaces=True)),)})

vocabulary(
    "keeping",
    {
        "in addition to (its|their|his|her) other [creature|land] types": Keeping(types=True),
        "in addition to (its|their) other colors": Keeping(colors=True),
        "in addition to (its|their) other colors and [creature] types": Keeping(types=True, colors=True),
    },
)
phrase("keeping", "that ('s|is|are) still [a|an] <types>")(lambda _: Keeping(types=True))
includes("kept look", "<look>")
phrase("kept look", "<look> <keeping>")(keeping)
phrase("kept look", "<typed look> <keeping> with <traits>")(lambda look, kept, traits: keeping(look + traits, kept))
phrase("kept look", "also <look>")(lambda look: keeping(look, Keeping(types=True)))

includes("change", "become[s] <kept look>")
phrase("change", "(is|are|'s) <kept look>")(stated)
phrase("continuous", "they're <kept look>")(lambda look: Continuous(Pronoun(plural=True), stated(look)))


@phrase("change", "(isn't|aren't|'s not|is no longer|are no longer|'s no longer) [a|an] <lost type>")
def _is_not(word: str) -> Changes:
    return (ChangeTypes(remove=frozenset({word}), stated=True),)


phrase("lost type", "<type word>")(lambda types: types.words[0])
phrase("lost type", "<supertypes>")(lambda words: words[0] if len(words) == 1 else None)
phrase("change", "gain[s] all <subtypes>")(lambda types: (ChangeTypes(types),))
phrase("change", "(is|are) all creature types")(lambda: (ChangeTypes(frozenset(CREATURE_TYPES)),))
phrase("change", "lose[s] all <subtypes>")(lambda types: (ChangeTypes(remove=types),))

phrase("still", "(it's|they're|he's|she's) still [a|an] <types>")(lambda _: True)


def last_altered(effect: Node, alter: Callable[[Node], Node | None]) -> Node | None:
    """The effect with its last instruction altered, wherever that is nested."""
    if altered := alter(effect):
        return altered
    inner = [each for each in children(effect) if isinstance(each, Effect | Delay)]
    new = last_altered(inner[-1], alter) if inner else None
    return new and rewrite_children(effect, lambda child: new if child is inner[-1] else child)


def _kept_types(effect: Node) -> Node | None:
    if isinstance(effect, Continuous) and (changes := keeping(effect.changes, Keeping(types=True))):
        return evolve(effect, changes=changes)
    return None


def _latest_altered(alter: Callable[[Node], Node | None], effect: Effect) -> Node | None:
    """The effect with the latest of its instructions that can be altered."""
    for place in reversed(range(len(steps := steps_of(effect)))):
        if isinstance(altered := last_altered(steps[place], alter), Effect):
            return in_order(*steps[:place], altered, *steps[place + 1 :])
        if isinstance(steps[place], Create):
            break  # "It" is the token, and nothing before it.
    return None


still = partial(_latest_altered, _kept_types)
"""205.1b."""

phrase("rider", "<still>")(lambda _: still)


@phrase("rider", f"{_THAT_ONE} <changes>")
def _as_it_enters(changes: Changes) -> Callable[[Effect], Node | None] | None:
    """611.2e."""

    def modified(effect: Node) -> Node | None:
        if isinstance(effect, MoveTo) and effect.zone is Zone.BATTLEFIELD:
            return evolve(effect, edits=(*effect.edits, EnterModified(changes)))
        return evolve(effect, looks=changes) if isinstance(effect, TurnFace) and not effect.up else None

    return partial(_latest_altered, modified) if all(map(is_stated, changes)) else None


phrase("rider", f"{_THAT_ONE} <changes> [,] and it <change>")(lambda first, last: _as_it_enters(first + last))
phrase("rider", "they're <kept look>")(lambda look: _as_it_enters(stated(look)))

phrase("one look", "<kept look>")(Look)
series("looks", "one look", "or")
phrase("change", "become[s] [your choice of] <looks>")(lambda looks: (Either(looks),))
