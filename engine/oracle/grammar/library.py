"""Libraries and hands: the top cards and "the rest", revealing, searching, milling and discarding.

<cards> is a Choice whose words name no zone, such as "up to two basic land cards".
"""

from typing import Literal, TypeVar

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Count, times
from engine.abilities.conditions import Compare
from engine.abilities.effects.library import (
    LAY_OUT,
    AtRandom,
    Rest,
    Search,
    Show,
    Shuffle,
    Sift,
    Sought,
    Top,
    Until,
    Whole,
    cards_in,
    top_cards,
)
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, OPPONENT, InZone, Is, Relation, all_of, any_of, places
from engine.abilities.node import Effect, Filter, Quantity, Selector
from engine.abilities.selectors import YOU, All, Both, Choice, Group, Pronoun, Role
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import Span, is_about_players
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import Zone

C = TypeVar("C", bound=Choice)
_AS_MANY_AS_THERE_ARE = 10**6
_OFF_THE_TABLE = any_of(*map(InZone, (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE)))


def laid_out() -> Selector:
    """A new node each time, since the binder tells pronouns apart by identity."""
    return Pronoun(plural=True, verb=LAY_OUT)


def among(cards: Selector) -> Filter:
    return all_of(Is(cards), _OFF_THE_TABLE)


def recast(choice: Choice, kind: type[C], where: Filter | None = None) -> C:
    return kind(all_of(choice.filter, where), choice.least, choice.most, words=choice.words, at=choice.at)


@phrase("cards", "<how many> <noun>")
def _cards(span: Span, noun: Noun) -> Choice | None:
    agrees = noun.plural in (None, span[1] != 1)
    return Choice(noun.filter, *span) if noun.head == "card" and agrees and not noun.is_located else None


phrase("cards", "(a|an) <noun>")(lambda noun: _cards((1, 1), noun))
phrase("cards", "<that many> <noun>")(lambda count, noun: _cards((count, count), noun))
phrase("cards", "up to <that many> <noun>")(lambda count, noun: _cards((0, count), noun))

phrase("one reference", "the top card of <whose> library")(lambda whose: top_cards(1, whose))
phrase("one reference", "the top <number> cards of <whose> library")(top_cards)
phrase("one reference", "<card count> from the top of <whose> library")(top_cards)
phrase("one reference", "[a number of] cards from the top of <whose> library equal to <amount>")(
    lambda whose, count: top_cards(count, whose)
)
phrase("one reference", "the bottom card of <whose> library")(
    lambda whose: evolve(top_cards(1, whose), from_bottom=True)
)
phrase("one reference", "the top <core noun> of <whose> graveyard")(
    lambda noun, whose: Top(all_of(noun.filter, cards_in(Zone.GRAVEYARD, whose))) if noun.head == "card" else None
)

# <whose> may start with an object, so a reference can't start with it.
vocabulary("pile owner", {"your": YOU, "(their|that player's|that opponent's)": Pronoun(player=True, possessive=True)})
phrase("pile owner", "<group> 's")(
    lambda group: group if is_about_players(group.filter) and type(group) is not Choice else None
)
phrase("one reference", "<pile owner> <pile>")(lambda whose, zone: Whole(cards_in(zone, whose)))
phrase("one reference", "<pile owner> <pile> and <pile>")(
    lambda whose, *zones: Whole(all_of(any_of(*map(InZone, zones)), Relation("owner", whose), CARD))
)
phrase("one reference", "[all] the cards (from|in) <pile owner> <pile>")(
    lambda whose, zone: Whole(cards_in(zone, whose))
)
phrase("one reference", "all opponents' <pile>")(lambda zone: Whole(cards_in(zone, All(OPPONENT))))
phrase("one reference", "all <pile>")(lambda zone: Whole(all_of(CARD, InZone(zone))))

phrase("laid out", "(them|those cards|the revealed cards|the milled cards|the cards milled this way)")(laid_out)
phrase("laid out", "[the] cards revealed this way")(laid_out)
phrase(
    "one reference",
    "the (rest|other)",
    "the rest of (the|those|the revealed) cards",
    "all other cards (revealed|exiled) this way",
)(lambda: Rest(laid_out()))
phrase("one reference", "<how many> of (them|those cards)")(lambda span: Choice(among(laid_out()), *span))
phrase("what moves", "<how many>")(lambda span: Choice(among(laid_out()), *span) if span[1] in (1, 2) else None)


@phrase("closed noun", "<closed noun> from among <laid out>")
def _from_among(noun: Noun, cards: Selector) -> Noun | None:
    return noun.narrowed(among(cards)) if noun.head == "card" and not noun.is_located else None


phrase("closed noun", "<closed noun> from it")(lambda noun: _from_among(noun, laid_out()))
phrase("noun", "<closed noun> <open qualifier> from among <laid out>")(
    lambda noun, qualifier, cards: _from_among(noun.narrowed(qualifier), cards)
)


series("any of several cards", "cards", "and/or")


@phrase("one reference", "<any of several cards> from among <laid out>")
def _some_of_each(options: tuple[Choice, ...], cards: Selector) -> Selector:
    return Both(tuple(evolve(recast(each, Choice, among(cards)), least=0) for each in options))


phrase("cards", "<cards> or (a|an) <noun>")(
    lambda cards, noun: Choice(any_of(cards.filter, noun.filter)) if cards.most == 1 and _cards((1, 1), noun) else None
)


@phrase("one reference", "<group> [chosen] at random")
def _at_random(group: Group) -> Selector | None:
    return recast(group, AtRandom) if type(group) is Choice and group.least == group.most else None


phrase("one reference", "<cards> at random (from|in) <zone>")(lambda cards, zone: recast(cards, AtRandom, zone))

# <card count> is a number of any cards.
includes("card count", "<count> card[s]", "[a number of] cards equal to <amount>")
phrase("card count", "<count> card[s] for each <each>")(times)
phrase("card count", "<that many> cards plus <number>")(lambda count, more: Arithmetic(count, "+", more))
phrase("card count", "<that many> cards minus <number>")(lambda count, fewer: Arithmetic(count, "-", fewer))
vocabulary("rounded", {", rounded up": "/ up", ", rounded down": "/ down"})


def _half_of(zone: Zone, rounded: Literal["/ up", "/ down"]) -> Quantity:
    return Arithmetic(Count(All(cards_in(zone))), rounded, 2)


action("mill half (your|their) library <rounded>")(lambda way: _mill(_half_of(Zone.LIBRARY, way)))
action("discard half the cards in (your|their) hand <rounded>")(
    lambda way: _from_hand(_any_cards(_half_of(Zone.HAND, way)))
)
action("exile the top half of (your|their) library <rounded>")(
    lambda way: MoveTo(top_cards(_half_of(Zone.LIBRARY, way)), Zone.EXILE, "exile")
)


@action("mill <card count>")
def _mill(count: Quantity) -> Effect:
    return MoveTo(top_cards(count), Zone.GRAVEYARD, "mill")


for _action in ("scry", "surveil", "fateseal"):
    action(f"{_action} <number>")(lambda count, name=_action: Sift(name, count))


def discard(what: Selector) -> Effect:
    return MoveTo(what, Zone.GRAVEYARD, "discard")


def _from_hand(cards: Choice, kind: type[Choice] = Choice) -> Effect:
    return discard(recast(cards, kind, cards_in(Zone.HAND)))


action("discard <named object>")(discard)
action("discard them")(lambda: discard(Pronoun(plural=True)))
action("discard (your|their) hand[s]", "discard all the cards in (your|their) hand")(
    lambda: discard(Whole(cards_in(Zone.HAND)))
)
action("discard <cards>")(_from_hand)
action("discard <cards> at random")(lambda cards: _from_hand(cards, AtRandom))
action("discard <count> card[s] for each <each>")(lambda n, each: _from_hand(_any_cards(times(n, each))))
action("discard [a number of] cards equal to <amount>")(lambda count: _from_hand(_any_cards(count)))
action("discard all <noun>")(
    lambda noun: discard(All(all_of(noun.filter, cards_in(Zone.HAND)))) if noun.head == "card" else None
)


def _any_cards(count: Quantity) -> Choice:
    return Choice(CARD, count, count, words="the cards")


@action("reveal <objects>")
def _reveal(what: Selector) -> Effect:
    """Several cards revealed from a hand are laid out, as "one of them" may go on to show."""
    from_hand = type(what) is Choice and what.most != 1 and places(what.filter) == {Zone.HAND}
    return Show(recast(what, Sought) if from_hand and isinstance(what, Choice) else what)


action("reveal [a number of] cards from (your|their) hand equal to <amount>")(
    lambda count: Show(recast(_any_cards(count), Sought, cards_in(Zone.HAND)))
)
action("look at <objects>")(lambda what: Show(what, "look"))
phrase("from the top", "cards from the top of <whose> library until (you|they|that player) <turn up> <cards>")(
    lambda whose, verb, wanted: (verb, Until(cards_in(Zone.LIBRARY, whose), 0, None, wanted=wanted))
)
vocabulary("turn up", {"reveal[s]": "reveal", "exile[s]": "exile"})
action("reveal <from the top>")(lambda cards: Show(cards[1]) if cards[0] == "reveal" else None)
action("exile <from the top>")(lambda cards: MoveTo(cards[1], Zone.EXILE, "exile") if cards[0] == "exile" else None)

phrase("sought", "<cards>")(lambda cards: recast(cards, Sought))
phrase("sought", "all <noun>")(lambda noun: _all_sought(noun))
series("several sought", "sought", "and")
includes("all sought", "<sought>")
phrase("all sought", "<several sought>")(Both)
phrase("all sought", "<any of several cards>")(lambda options: Both(tuple(recast(each, Sought) for each in options)))


def _all_sought(noun: Noun) -> Sought | None:
    return Sought(noun.filter, _AS_MANY_AS_THERE_ARE, None) if noun.head == "card" and not noun.is_located else None


series("every pile", "pile", "and")
series("any piles", "pile", "and/or")
action("search <whose> library for <all sought>")(lambda whose, what: Search(whose, (Zone.LIBRARY,), what))
action("search <whose> <every pile> for <all sought>")(Search)
action("search <whose> <any piles> for <all sought>")(lambda whose, zones, what: Search(whose, zones, what, True))
action("shuffle", "shuffle (your|their) library")(Shuffle)
vocabulary("fact", {"you search[ed] your library this way": Compare(Count(Role("library searchers")), ">=", 1)})
