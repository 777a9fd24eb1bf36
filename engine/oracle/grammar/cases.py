"""Sentences with a condition for each of their parts, with "also", or with "unless" at the front."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from attrs import evolve

from engine.abilities.amounts import Count, Either, Variety
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Did, Junction, at_least_one, negated
from engine.abilities.effects.flow import By, If, May, in_order
from engine.abilities.effects.library import Sought
from engine.abilities.filters import OPPONENT, PLAYER, Named, Relation, all_of
from engine.abilities.node import Condition, Effect, Node, Quantity, Selector, substitute, walk
from engine.abilities.selectors import CANDIDATE, All, Choice, Pronoun
from engine.oracle.grammar.characteristics import stated
from engine.oracle.grammar.continuous import Changes, Effects
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.sentences import action, by
from engine.oracle.kernel.templates import Reading, includes, lexical, phrase, vocabulary
from engine.oracle.words import Words
from engine.terms.mana import COLORS
from engine.terms.types import BASIC_LAND_TYPES

phrase("plain sentence", "also <actions>")(lambda effect: effect)
phrase("statement", "<players> also <acts in turn>")(by)
phrase("substitute", "instead only <statement>", "instead only <order>")(lambda effect: effect)


@phrase("plain sentence", "unless <one player> <acts in turn> , <clauses>", "unless <one player> <actions> , <clauses>")
def _unless_first(player: Selector, cost: Effect, effect: Effect) -> Effect:
    """118.12a."""
    return by(player, May(cost, otherwise=effect))


vocabulary("anybody first", {"an opponent": All(OPPONENT)})
includes("anybody first", "<anybody>")


@phrase("plain sentence", "unless <anybody first> <acts in turn> , <clauses>")
def _unless_anybody(players: Selector, cost: Effect, effect: Effect) -> Effect:
    return in_order(By(players, May(cost, otherwise=in_order())), If(negated(Did()), effect))


@phrase("plain sentence", "<clause> if <condition> (, and|, then) <clause> if <condition>")
def _each_if(first: Effect, when: Condition, second: Effect, and_when: Condition) -> Effect:
    return in_order(If(when, first), If(and_when, second))


# "Has trample as long as you control a Beast, haste as long as you control a Goblin, and ...".
phrase("case", "<changes> (if|as long as) <condition>")(lambda *case: case)
phrase("later case", "<gained> (if|as long as) <condition>")(lambda gained, condition: (stated(gained), condition))
includes("later case", "<case>")
phrase("cases so far", "<case> , <later case>")(lambda *cases: cases)
phrase("cases so far", "<cases so far> , <later case>")(lambda earlier, last: (*earlier, last))


@phrase("static effects", "<named object> <cases so far> , and <later case>")
def _case_by_case(
    subject: Selector, earlier: tuple[tuple[Changes, Condition], ...], last: tuple[Changes, Condition]
) -> Effects:
    return tuple(Continuous(subject, changes, condition=condition) for changes, condition in (*earlier, last))


@phrase("holding", "<core noun> named <card name> and <other name>")
def _both_named(noun: Noun, *names: str) -> Condition | None:
    theirs = (All(all_of(noun.filter, Named(name), Relation("controller", CANDIDATE))) for name in names)
    return Junction("all", tuple(at_least_one(Count(each)) for each in theirs)) if noun.plural else None


@lexical("other name")
def _other_name(words: Words, at: int) -> Iterator[Reading]:
    """The words with capitals after "named ... and"."""
    if "named" in words.lower[:at] and words.lower[at - 1] == "and":
        name = list(takewhile(lambda word: word[0].isupper() or word == "of", words.written[at:]))
        if name:
            yield " ".join(name), at + len(name)


@phrase("holding", "(a|an) <core noun> of each color")
def _of_each_color(noun: Noun) -> Condition:
    return Compare(Variety("color", All(all_of(noun.filter, Relation("controller", CANDIDATE)))), "=", len(COLORS))


@phrase("holding", "(a|an) <core noun> of each basic land type")
def _of_each_land_type(noun: Noun) -> Condition:
    theirs = All(all_of(noun.filter, Relation("controller", CANDIDATE)))
    return Compare(Variety("basic land type", theirs), "=", len(BASIC_LAND_TYPES))


phrase("whether done", "if you do or if <condition>")(lambda condition: Junction("any", (Did(), condition)))
phrase("alteration", "search your library for <cards> instead of <number>")(
    lambda cards, usual: partial(_search_for_more, cards, usual)
)


def _search_for_more(cards: Choice, usual: Quantity, condition: Condition, effect: Effect) -> Effect | None:
    """614.15."""
    found = [node for node in walk(effect) if isinstance(node, Sought)]
    if len(found) != 1 or (found[0].filter, found[0].most) != (cards.filter, usual):
        return None
    least, most = Either(condition, cards.least, found[0].least), Either(condition, cards.most or 0, usual)

    def several(node: Node) -> Node | None:
        if node is found[0]:
            return evolve(found[0], least=least, most=most)
        return evolve(node, plural=True) if isinstance(node, Pronoun) and not node.player else None

    return substitute(effect, several)


@action("have an opponent <action>")
def _have_an_opponent(deed: Effect) -> Effect:
    return By(Choice(OPPONENT, words="an opponent"), deed)


vocabulary("doer", {"an opponent of your choice": Choice(OPPONENT), "a player of your choice": Choice(PLAYER)})
phrase("cost", "an opponent <acts>")(_have_an_opponent)
