"""Choosing a color, a type, a name, a number, a player or objects, and speaking of what was chosen (607.2d)."""

from collections.abc import Callable

from engine.abilities.amounts import ChosenNumber
from engine.abilities.changes import Continuous
from engine.abilities.effects.deciding import FRIENDS, ChooseSides
from engine.abilities.effects.flow import Choose, ChooseNumber, ChooseWord, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, PLAYER, HasChosen, HasColor, Is, Not, all_of, conjuncts
from engine.abilities.node import Effect, Filter, Selector
from engine.abilities.selectors import CHOSEN_OBJECT, CHOSEN_PLAYER, All, Both, Group, Pronoun, Role, Target
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.grammar.references import is_about_players
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.mana import COLOR_NAMES, COLORS
from engine.terms.subtypes import CREATURE_TYPES, LAND_TYPES
from engine.terms.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES
from engine.terms.zones import Zone

vocabulary(
    "sort of type",
    {
        "creature type[s]": tuple(sorted(CREATURE_TYPES)),
        "land type[s]": tuple(sorted(LAND_TYPES)),
        "basic land type[s]": tuple(BASIC_LAND_TYPES),
        "nonbasic land type[s]": tuple(sorted(LAND_TYPES.difference(BASIC_LAND_TYPES))),
        "card type[s]": tuple(sorted(CARD_TYPES)),
        "permanent type[s]": tuple(sorted(PERMANENT_TYPES)),
    },
)
phrase("word choice", "a <sort of type>")(lambda types: ChooseWord("type", types))
vocabulary(
    "word choice", {"a color": ChooseWord("color", COLORS), "odd or even": ChooseWord("parity", ("odd", "even"))}
)
vocabulary("word choice", {"land or nonland": ChooseWord("kind", ("land", "nonland"))})
series("color options", "color", "or")
series("type options", "type word", "or")
phrase("word choice", "<color options>")(lambda colors: ChooseWord("color", colors))


@phrase("word choice", "<type options>")
def _among_types(options: tuple[Types, ...]) -> Effect | None:
    return (
        None if any(each.plural for each in options) else ChooseWord("type", tuple(each.words[0] for each in options))
    )


@phrase("word choice", "<word choice> other than <color>")
def _other_than(choice: ChooseWord, *barred: str) -> Effect | None:
    left = tuple(option for option in choice.options if option not in barred)
    return ChooseWord(choice.kind, left) if len(left) == len(choice.options) - len(barred) else None


phrase("word choice", "<word choice> other than <type word>")(lambda choice, word: _other_than(choice, *word.words))
phrase("word choice", "<word choice> other than <type options>")(
    lambda choice, words: _other_than(choice, *(each.words[0] for each in words))
)


@phrase("word choice", "(a|an) <core noun> name")
def _name(noun: Noun) -> Effect | None:
    return ChooseWord("name", (), None if noun.filter == CARD else noun.filter) if noun.head == "card" else None


vocabulary("word choice", {"any card name": ChooseWord("name", ())})


includes("one choice", "<word choice>")
vocabulary("one choice", {"a number": ChooseNumber(), "a number greater than 0": ChooseNumber(1)})
phrase("one choice", "a number <whole number> or greater")(ChooseNumber)
phrase("one choice", "a number (between|from) <number> (and|to) <number>")(
    lambda least, most: ChooseNumber(least, most) if isinstance(least, int) and isinstance(most, int) else None
)


@phrase("one choice", "<group>")
def _players(group: Group) -> Effect | None:
    return Choose(group) if is_about_players(group.filter) and not isinstance(group, All) else None


action("choose <one choice>")(lambda choice: choice)
action("choose <word choice> and <word choice>")(lambda *two: in_order(*two) if two[0].kind != two[1].kind else None)


@action("choose <objects>")
def _objects(what: Selector) -> Effect | None:
    return None if isinstance(what, All | Pronoun | Role) else Choose(what)


vocabulary("chosen kind", {"color": "color", "[creature|card|land|basic land] type": "type", "quality": "parity"})
phrase("chosen trait", "(the chosen|that) <chosen kind>", "the last chosen <chosen kind>")(HasChosen)
vocabulary("chosen trait", {"the chosen kind": HasChosen("kind")})
includes("qualifier", "of <chosen trait>")
includes("one state", "[of] <chosen trait>")
vocabulary("possession", {"(the chosen|that) name": HasChosen("name")})
vocabulary("possession", {"[a] mana value of the chosen quality": HasChosen("parity")})
vocabulary("term", {"the [last] chosen number": ChosenNumber()})
vocabulary("one player", {"the [last] chosen (player|opponent)": CHOSEN_PLAYER})


@phrase("named object", "the chosen <core noun>")
def _the_chosen(noun: Noun) -> Selector | None:
    if is_about_players(noun.filter):
        return None
    return Pronoun(plural=bool(noun.plural), noun=noun.filter, verb=Choose.verb, linked=CHOSEN_OBJECT)


_CHOICES = {
    "color": ChooseWord("color", COLORS, words="choose a color"),
    "type": ChooseWord("type", tuple(sorted(CREATURE_TYPES)), words="choose a creature type"),
}
vocabulary("word to choose", {"color": HasChosen("color"), "creature type": HasChosen("type")})


@phrase("of your choice", "<core noun> of the <word to choose> of your choice")
def _of_your_choice(noun: Noun, chosen: Filter) -> All | None:
    return All(all_of(noun.filter, chosen)) if noun.plural and noun.is_located else None


def _after_choosing(build: Callable[..., Effect]) -> Callable[..., Effect]:
    """The word is chosen on resolution (608.2d)."""

    def both(them: All, *more: object) -> Effect:
        (kind,) = (part.kind for part in conjuncts(them.filter) if isinstance(part, HasChosen))
        return in_order(_CHOICES[kind], build(them, *more))

    return both


phrase("statement", "<of your choice> <any timed change>")(_after_choosing(lambda them, how: Continuous(them, *how)))
action("destroy all <of your choice>")(_after_choosing(lambda them: MoveTo(them, Zone.GRAVEYARD, "destroy")))
action("untap all <of your choice>")(_after_choosing(lambda them: Tap(them, tapped=False)))
action("return all <of your choice> <destination>")(_after_choosing(lambda them, fields: MoveTo(them, **fields)))


phrase("plain sentence", "for each player , choose friend or foe")(ChooseSides)
vocabulary(
    "one player", {"each friend": All(all_of(PLAYER, Is(FRIENDS))), "each foe": All(all_of(PLAYER, Not(Is(FRIENDS))))}
)


@phrase(
    "plain sentence", "for each color , return up to one target <core noun> of that color from <zone> <destination>"
)
def _one_of_each_color(noun: Noun, zone: Filter, fields: Fields) -> Effect:
    """One card may be the target for several colors (601.2c)."""
    targets = (
        Target(
            all_of(noun.filter, HasColor(color), zone), 0, words=f"up to one target {COLOR_NAMES[color]} card", at=place
        )
        for place, color in enumerate(COLORS)
    )
    return MoveTo(Both(tuple(targets)), **fields)
