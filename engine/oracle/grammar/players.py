"""What can be said of a player. A <standing> is a verb phrase, as a condition about the CANDIDATE.

It makes a fact after any kind of subject, and a qualifier after "who".
"""

from collections.abc import Callable, Iterator
from itertools import takewhile

from engine.abilities.alike import MostAlike
from engine.abilities.amounts import Count, CountersOn, Extreme, Stat, Variety
from engine.abilities.conditions import Compare, Fits, Junction, at_least_one, negated
from engine.abilities.effects.library import cards_in
from engine.abilities.filters import OPPONENT, PLAYER, Is, Named, Not, Relation, Where, all_of
from engine.abilities.node import Condition, Filter, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, DOERS, YOU, All, Pronoun, Related
from engine.oracle.grammar.amounts import plus
from engine.oracle.grammar.conditions import Some, there_are, with_different
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound, foremost_among
from engine.oracle.grammar.references import is_about_players
from engine.oracle.kernel import Reading, includes, lexical, phrase, series, vocabulary
from engine.oracle.words import Words
from engine.terms.mana import COLORS
from engine.terms.types import BASIC_LAND_TYPES
from engine.terms.zones import Zone

Measure = Callable[[Selector], Quantity]
"""A number that any player has."""
Tie = tuple[bool, Measure | None]
_THEIRS = Relation("controller", CANDIDATE)
_FULL_PARTY = 4


@phrase("fact", "<one player> <standing>")
def true_of(player: Selector, standing: Condition) -> Condition | None:
    if not isinstance(player, All):
        return Fits(player, Where(standing))
    return negated(Fits(player, Not(Where(standing)))) if player.words.lower().startswith("each") else None


@phrase("fact", "<some player> <standing>")
def _true_of_some(players: Selector, standing: Condition) -> Condition | None:
    """What a team has is not what one of its players has."""
    return None if players.words.lower() == "your team" else Fits(players, Where(standing))


phrase("fact", "your team controls <some>")(lambda some: there_are(some, Not(Relation("controller", All(OPPONENT)))))
vocabulary("no player", {"no (player|one)": All(PLAYER), "no opponent": All(OPPONENT)})
phrase("fact", "<no player> <standing>")(lambda players, standing: negated(Fits(players, Where(standing))))
phrase("fact", "your opponents control <some>")(lambda some: there_are(some, Relation("controller", All(OPPONENT))))
phrase("fact", "(that|the) player is you")(lambda: Fits(Pronoun(player=True), Is(YOU)))


@phrase("noun", "<closed noun> who <standing>")
def _who(noun: Noun, standing: Condition) -> Noun | None:
    return noun.narrowed(Where(standing)) if is_about_players(noun.filter) else None


@phrase("open qualifier", "whose controller <standing>")
def _of_such_a_player(standing: Condition) -> Filter:
    return Where(Fits(Related("controller", CANDIDATE), Where(standing)))


vocabulary("whether they did", {"(does|do|did)": Is(DOERS), "(doesn't|don't|didn't|can't)": Not(Is(DOERS))})


@phrase("closed noun", "<closed noun> who <whether they did>")
def _who_did(noun: Noun, description: Filter) -> Noun | None:
    return noun.narrowed(description) if is_about_players(noun.filter) else None


phrase("holding", "<some>")(lambda some: there_are(some, _THEIRS))
phrase("holding", "<some> with <different>")(lambda some, trait: with_different(some, trait, _THEIRS))


@phrase("holding", "<number> or more <noun> with the same name [as one another]")
def _namesakes(number: Quantity, noun: Noun) -> Condition:
    return Compare(MostAlike("name", All(all_of(noun.filter, Relation("controller", CANDIDATE)))), ">=", number)


vocabulary(
    "whole set", {"color": ("color", len(COLORS)), "basic land type": ("basic land type", len(BASIC_LAND_TYPES))}
)


@phrase("holding", "(a|an) <core noun> of each <whole set>")
def _of_each(noun: Noun, whole: tuple[str, int]) -> Condition:
    trait, size = whole
    return Compare(Variety(trait, All(all_of(noun.filter, _THEIRS))), "=", size)


@phrase("holding", "<core noun> named <card name> and <other name>")
def _both_named(noun: Noun, *names: str) -> Condition | None:
    theirs = (All(all_of(noun.filter, Named(name), _THEIRS)) for name in names)
    return Junction("all", tuple(at_least_one(Count(each)) for each in theirs)) if noun.plural else None


@lexical("other name")
def _other_name(words: Words, at: int) -> Iterator[Reading]:
    """The words with capitals after "named ... and"."""
    if "named" in words.lower[:at] and words.lower[at - 1] == "and":
        name = list(takewhile(lambda word: word[0].isupper() or word == "of", words.written[at:]))
        if name:
            yield " ".join(name), at + len(name)


@phrase("holding", "the <core noun> with the <greatest> <stat> or tied for the <greatest> <stat>")
def _holds_foremost(noun: Noun, greatest: bool, stat: str, *repeated: object) -> Condition | None:
    foremost = foremost_among(greatest, stat, All(noun.filter))
    return there_are(((">=", 1), noun.narrowed(foremost)), _THEIRS) if repeated == (greatest, stat) else None


series("all holdings", "holding", "and")
series("any holdings", "holding", "(or|and/or)")
includes("holdings", "<holding>")
phrase("holdings", "[both] <all holdings>")(lambda parts: Junction("all", parts))
phrase("holdings", "<any holdings>")(lambda parts: Junction("any", parts))
includes("standing", "control[s] <holdings>")
phrase("standing", "(don't|doesn't) control <holdings>")(negated)
phrase("player's possession", "<at least> life")(lambda bound: Compare(Stat("life", CANDIDATE), *bound))
phrase("player's possession", "<at least> <counter>")(lambda bound, kind: Compare(CountersOn(kind, CANDIDATE), *bound))
includes("standing", "(has|have) <player's possession>")
phrase("standing", "own[s] <some>")(lambda some: there_are(some, Relation("owner", CANDIDATE)))
vocabulary("standing", {"(has|have) a full party": Compare(Stat("party", CANDIDATE), "=", _FULL_PARTY)})
vocabulary("standing", {"(is|are) poisoned": Compare(CountersOn("poison", CANDIDATE), ">=", 1)})
phrase("fact", "you have <at least> opponent[s]")(lambda bound: Compare(Count(All(OPPONENT)), *bound))
phrase("standing", "(has|have) at least <number> life more than (your|their) starting life total")(
    lambda lead: Compare(Stat("life", CANDIDATE), ">=", plus(Stat("starting life", CANDIDATE), lead))
)

vocabulary("own pile", {"hand": Zone.HAND})
includes("own pile", "(your|their) <pile>")


@phrase("player's possession", "<some> in <own pile>")
def _has_cards(some: Some, zone: Zone) -> Condition | None:
    return None if some[1].is_located else there_are(some, cards_in(zone, CANDIDATE))


@phrase("fact", "<whose> <pile> has <some> in it")
def _pile_has(player: Selector, zone: Zone, some: Some) -> Condition | None:
    standing = _has_cards(some, zone)
    return standing and Fits(player, Where(standing))


phrase("fact", "a <pile> has <some> in it")(lambda zone, some: _pile_has(All(PLAYER), zone, some))


@phrase("noun", "<lone head> with <player's possession>")
def _players_with(noun: Noun, standing: Condition) -> Noun | None:
    return noun.narrowed(Where(standing)) if is_about_players(noun.filter) else None


phrase("each", "[of] your opponents who <standing>", "[of] your opponents with <player's possession>")(
    lambda standing: Count(All(all_of(OPPONENT, Where(standing))))
)
phrase("each", "graveyard with <some> in it")(
    lambda some: (
        (full := there_are(some, cards_in(Zone.GRAVEYARD, CANDIDATE))) and Count(All(all_of(PLAYER, Where(full))))
    )
)

vocabulary("owned", {"life": lambda player: Stat("life", player)})


@phrase("owned", "<noun> in <own pile>")
def _cards_of(noun: Noun, zone: Zone) -> Measure | None:
    return None if noun.is_located else lambda player: Count(All(all_of(noun.filter, cards_in(zone, player))))


@phrase("controlled", "<noun>")
def _permanents_of(noun: Noun) -> Measure | None:
    if not noun.is_located or is_about_players(noun.filter):
        return None
    return lambda player: Count(All(all_of(noun.filter, Relation("controller", player))))


vocabulary("more", {"more": (">", 0), "(fewer|less)": ("<", 0), "at least as (many|much)": (">=", 0)})
phrase("more", "at least <number> more")(lambda lead: (">=", lead))

# A <rival> is some players, and whether every one of them must be outdone.
phrase("rival", "<some player>")(lambda players: (players, False))
vocabulary("rival", {"each other player": (All(all_of(PLAYER, Not(Is(CANDIDATE)))), True)})
phrase("rival", "<one player> [do|does]")(lambda player: None if "other" in player.words else (player, True))


@phrase("standing", "control[s] <more> <controlled> (than|as) <rival>", "(has|have) <more> <owned> (than|as) <rival>")
def _outdoes(margin: Bound, measure: Measure, rival: tuple[Selector, bool]) -> Condition:
    (operator, lead), (players, every) = margin, rival
    mark = Extreme(measure(CANDIDATE), players, greatest=every == (operator != "<"))
    return Compare(measure(CANDIDATE), operator, plus(mark, lead) if lead else mark)


vocabulary("most", {"most": True, "(fewest|least)": False})
# <or tied> says again whether the most is meant, and perhaps of what.
phrase("or tied", "or [is|are] tied for [the] <most> [<owned>]")(lambda *tie: tie)


@phrase("standing", "(has|have) the <most> <owned> <or tied>", "control[s] the <most> <controlled> <or tied>")
def leading_or_tied(most: bool, measure: Measure, tie: Tie) -> Condition | None:
    is_the_same = tie[0] == most and (tie[1] or measure)(CANDIDATE) == measure(CANDIDATE)
    return leading(most, measure) if is_the_same else None


def leading(most: bool, measure: Measure, among: Selector | None = None) -> Condition:
    """Or tied for the lead."""
    return Compare(measure(CANDIDATE), ">=" if most else "<=", Extreme(measure(CANDIDATE), among or All(PLAYER), most))
