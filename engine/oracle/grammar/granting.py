"""Gaining and losing abilities (613.1f). <gained> is the changes that give some."""

from attrs import evolve

from engine.abilities.ability import Unread
from engine.abilities.changes import AddAbilities, AddOneOf, BorrowAbilities, ChangeTypes, ChosenWord, RemoveAbilities
from engine.abilities.node import Ability
from engine.oracle.grammar.characteristics import stated
from engine.oracle.grammar.continuous import Changes
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.oracle.lines import compile_abilities
from engine.terms.mana import COLOR_NAMES, COLORS
from engine.terms.subtypes import CREATURE_TYPES, LAND_TYPES
from engine.terms.types import BASIC_LAND_TYPES, CARD_TYPES

phrase("gained", "<granted>")(lambda abilities: (AddAbilities(abilities),))
phrase("gained", "all activated abilities of <objects>")(lambda lenders: (BorrowAbilities(lenders),))
includes("gained", "<undecided>")
phrase("gained", "<granted> [,] and <undecided>")(lambda abilities, others: (AddAbilities(abilities), *others))
phrase("change", "(has|have) <gained>")(stated)
includes("change", "gain[s] <gained>")

series("granted options", "one granted", "or")


@phrase("undecided", "[your choice of] <granted options>")
def _one_of(options: tuple[tuple[Ability, ...], ...]) -> Changes:
    return (AddOneOf(tuple((each[0].text.lower(), each) for each in options), ChosenWord("", now=True)),)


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
    lambda: _for_each_word({word: f"{word}walk" for word in BASIC_LAND_TYPES}, ChosenWord("type"))
)

phrase("keyword names", "<keyword name>")(lambda name: (name,))
series("keyword names", "keyword name", "and")
phrase("change", "lose[s] <keyword names>")(lambda names: (RemoveAbilities(names),))
phrase("change", "can't have or gain <keyword name>")(lambda name: (RemoveAbilities((name,), for_good=True),))
vocabulary(
    "change",
    {
        "lose[s] all abilities": (RemoveAbilities(),),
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
includes("other losses list", "<other losses>")


@phrase("changes", "<changes> [,] and [it|they] lose[s] all other <other losses list>")
def losing_the_rest(changes: Changes, losses: Changes) -> Changes:
    lost = frozenset[str]().union(*(each.remove for each in losses if isinstance(each, ChangeTypes)))
    kept = (evolve(each, remove=each.remove | lost) if isinstance(each, ChangeTypes) else each for each in changes)
    return *stated(tuple(each for each in losses if isinstance(each, RemoveAbilities))), *kept
