"""Gaining and losing abilities (613.1f). <gained> is the changes that give some."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from attrs import evolve

from engine.abilities.ability import Triggered, Unread
from engine.abilities.amounts import Count
from engine.abilities.changes import (
    GRANTER,
    AddAbilities,
    AddOneOf,
    BorrowAbilities,
    ChangeTypes,
    ChosenWord,
    Continuous,
    Duration,
    Either,
    Look,
    RemoveAbilities,
    RemoveQuoted,
)
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import HasKeyword, Not, Status, all_of, conjuncts
from engine.abilities.node import Ability, Condition, Effect, Filter, Node, Selector, substitute, walk
from engine.abilities.selectors import CANDIDATE, THIS, All
from engine.oracle.grammar.characteristics import stated
from engine.oracle.grammar.continuous import Changes
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.triggers import stated_zones
from engine.oracle.kernel import Reading, includes, lexical, phrase, series, vocabulary
from engine.oracle.lines import NotRead, compile_abilities, read_abilities, with_text
from engine.oracle.words import SELF, Words
from engine.terms.english import capitalized
from engine.terms.mana import COLOR_NAMES, COLORS
from engine.terms.subtypes import CREATURE_TYPES, LAND_TYPES
from engine.terms.types import CARD_TYPES

N = TypeVar("N", bound=Node)
_WITH_VARIANTS = frozenset({"hexproof", "landwalk", "protection"})
"""Passing on such a keyword passes on each variant that is found (702.1c)."""

phrase("gained", "<granted>")(lambda abilities: (AddAbilities(abilities),))
vocabulary("sort of ability", {name: Status(f"{name} ability") for name in ("mana", "loyalty")})
phrase("gained", "all activated abilities of <objects> [except [for] <sort of ability> abilities]")(
    lambda lenders, but: (BorrowAbilities(lenders, but and Not(but)),)
)
phrase("gained", "all <sort of ability> abilities of <objects>")(
    lambda only, lenders: (BorrowAbilities(lenders, only),)
)
includes("gained", "<undecided>")
phrase("gained", "<granted> [,] and <undecided>")(lambda abilities, others: (AddAbilities(abilities), *others))
phrase("gained", "[<granted> and] <naming its granter>")(
    lambda others, abilities: (AddAbilities((*(others or ()), *abilities), names_granter=True),)
)
phrase("trait", "<naming its granter>")(lambda abilities: (AddAbilities(abilities, names_granter=True),))
phrase("change", "(has|have) <gained>")(stated)
includes("change", "gain[s] <gained>")

series("granted options", "one granted", "or")


@phrase("undecided", "[your choice of] <granted options>")
def _one_of(options: tuple[tuple[Ability, ...], ...]) -> Changes:
    return (AddOneOf(tuple((each[0].text.lower(), each) for each in options), ChosenWord("", now=True)),)


@phrase("sentences", "choose <granted options> . <objects> gain[s] that ability <duration> .")
def _that_ability(options: tuple[tuple[Ability, ...], ...], affected: Selector, duration: Duration) -> Effect:
    choice = AddOneOf(tuple((each[0].text.lower(), each) for each in options), ChosenWord("", now=True))
    return Continuous(affected, (choice,), duration)


def _for_each_word(wordings: dict[str, str], chosen: ChosenWord) -> Changes | None:
    options = tuple((word, compile_abilities(wording)) for word, wording in wordings.items())
    unread = any(isinstance(ability, Unread) for _, abilities in options for ability in abilities)
    return None if unread else (AddOneOf(options, chosen),)


vocabulary("some color", {"(the chosen color|that color)": ChosenWord("color")})
vocabulary("some color", {"the color of your choice": ChosenWord("color", now=True)})
vocabulary("against", {"protection from": "Protection from", "hexproof from": "Hexproof from"})


@phrase("undecided", "<against> <some color>")
def _against_a_color(keyword: str, chosen: ChosenWord) -> Changes | None:
    """The choice is that of the effect's source, not of what gains the ability."""
    return _for_each_word({COLOR_NAMES[color]: f"{keyword} {COLOR_NAMES[color]}" for color in COLORS}, chosen)


phrase("undecided", "landwalk of the chosen type")(
    lambda: _for_each_word({word: f"{word}walk" for word in sorted(LAND_TYPES)}, ChosenWord("type"))
)

phrase("keyword names", "<keyword name>")(lambda name: (name,))
series("keyword names", "keyword name", "and")
phrase("change", "lose[s] <keyword names>")(lambda names: (RemoveAbilities(names),))
phrase("change", "lose[s] [your choice of] <keyword options>")(
    lambda names: (Either(tuple(Look((RemoveAbilities((name,)),), words=name) for name in names)),)
)
phrase("change", "lose[s] <quoted ability>")(lambda abilities: (RemoveQuoted(abilities),))
phrase("change", "can't have [or gain] <keyword name>")(lambda name: (RemoveAbilities((name,), for_good=True),))
phrase("change", "can't have <keyword options>")(lambda names: (RemoveAbilities(names, for_good=True),))
vocabulary(
    "change",
    {
        "lose[s] all abilities": (RemoveAbilities(),),
        "lose[s] all abilities except mana abilities": (RemoveAbilities(keeps_mana=True),),
        "(has|have) no abilities": (RemoveAbilities(stated=True),),
        "lose[s] all other abilities": (RemoveAbilities(only_others=True, stated=True),),
        "lose[s] all landwalk abilities": (RemoveAbilities(("landwalk",)),),
        "lose[s] all land types and abilities": (ChangeTypes(remove=LAND_TYPES), RemoveAbilities()),
    },
)

# What is "other" is lost first, so that the rest of the sentence stands.
vocabulary(
    "other losses",
    {
        "abilities": (RemoveAbilities(),),
        "card types": (ChangeTypes(remove=frozenset(CARD_TYPES)),),
        "creature types": (ChangeTypes(remove=CREATURE_TYPES),),
    },
)
series("several other losses", "other losses", "and")
phrase("other losses list", "<several other losses>")(lambda groups: sum(groups, ()))
phrase("other losses list", "<other losses>")(lambda losses: losses if isinstance(losses[0], ChangeTypes) else None)


@phrase("changes", "<changes> [,] and [it|they] lose[s] all other <other losses list>")
def losing_the_rest(changes: Changes, losses: Changes) -> Changes:
    lost = frozenset[str]().union(*(each.remove for each in losses if isinstance(each, ChangeTypes)))
    kept = (evolve(each, remove=each.remove | lost) if isinstance(each, ChangeTypes) else each for each in changes)
    return *stated(tuple(each for each in losses if isinstance(each, RemoveAbilities))), *kept


_GRANTER = "¶"
vocabulary("named object", {_GRANTER: GRANTER})
vocabulary("linked source", {_GRANTER: GRANTER})


@lexical("naming its granter", f'".*{SELF}.*')
def _quoted_with_a_name(words: Words, at: int) -> Iterator[Reading]:
    """201.5a."""
    if " '" not in (quoted := words.written[at]):
        text = quoted[1:-1].removesuffix(",").removesuffix(".") + "."
        with suppress(NotRead):
            abilities = read_abilities(text.replace(SELF, _GRANTER))
            if not any(map(_needs_its_granter_elsewhere, abilities)):
                yield tuple(with_text(each, text) for each in abilities), at + 1


def _needs_its_granter_elsewhere(ability: Ability) -> bool:
    """A granter is not followed into another zone, so such an ability would never trigger."""
    if not isinstance(ability, Triggered) or ability.condition is None:
        return False
    as_its_own = substitute(ability.condition, lambda node: THIS if node == GRANTER else None)
    return not stated_zones(as_its_own, False) <= ability.zones


@phrase("fact", "(a|an) <noun> has <keyword name>")
def _one_has(noun: Noun, name: str) -> Condition | None:
    return Compare(Count(All(all_of(noun.filter, HasKeyword(name)))), ">=", 1) if noun.is_located else None


phrase("grant if", "<one granted> if it's <adjective>")(lambda *both: both)
series("grants if", "grant if", "and")


@phrase("static effects", "<group> has <grants if>")
def _each_if_it_is(
    affected: Selector, grants: tuple[tuple[tuple[Ability, ...], Filter], ...]
) -> tuple[Continuous, ...] | None:
    if not isinstance(affected, All):
        return None
    return tuple(Continuous(All(all_of(affected.filter, word)), (AddAbilities(each),)) for each, word in grants)


def for_other_keywords(effect: N, names: tuple[str, ...]) -> list[N] | None:
    """ "The same is true for": the effect again for each keyword, in place of the one it asks for and gives."""
    asked = {node.keyword for node in walk(effect) if isinstance(node, HasKeyword)}
    given = [node for node in walk(effect) if isinstance(node, AddAbilities)]
    if len(given) != 1 or len(asked) != 1 or {each.keyword for each in given[0].abilities} != asked:
        return None

    holders = [node for node in walk(effect) if isinstance(node, All) and asked == _keywords_asked(node.filter)]
    if len(holders) != 1 and not _WITH_VARIANTS.isdisjoint(names):
        return None

    after = max(node.at for node in walk(effect))
    # Outside the condition, "you control a creature with" must name the player that it was asked of.
    for asking in (node for node in walk(effect) if isinstance(node, Fits)):
        if holders and holders[0] in walk(asking.filter):
            holders[0] = substitute(holders[0], partial(_in_place_of_candidate, asking.subject))

    def swap(name: str, node: Node) -> Node | None:
        if not isinstance(node, AddAbilities):
            return evolve(node, keyword=name) if isinstance(node, HasKeyword) else None
        if name in _WITH_VARIANTS:
            lenders = evolve(substitute(holders[0], partial(swap, name)), at=after)
            return BorrowAbilities(lenders, keyword=name, stated=node.stated)
        return evolve(node, abilities=compile_abilities(capitalized(name)))

    return [substitute(effect, partial(swap, name)) for name in names]


def _in_place_of_candidate(subject: Selector, node: Node) -> Selector | None:
    return subject if node == CANDIDATE else None


def _keywords_asked(description: Filter) -> set[str]:
    return {part.keyword for part in conjuncts(description) if isinstance(part, HasKeyword)}


vocabulary("keyword name", {"protection": "protection"})


@phrase("rider", "the same is true for <keyword names>")
def _likewise(names: tuple[str, ...]) -> Callable[[Effect], Effect | None]:
    return lambda effect: in_order(effect, *others) if (others := for_other_keywords(effect, names)) else None
