"""Revealing, looking, searching, shuffling, milling and discarding."""

from functools import partial

from engine.abilities.amounts import Arithmetic, Count, times
from engine.abilities.conditions import Compare
from engine.abilities.effects.flow import Choose, in_order
from engine.abilities.effects.library import (
    AtRandom,
    Search,
    Show,
    Shuffle,
    Sift,
    Sought,
    Until,
    UntilTotal,
    Whole,
    cards_in,
    top_cards,
)
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, OPPONENT, OneOf, all_of, places
from engine.abilities.jointly import Totalling
from engine.abilities.node import Amount, Effect, Filter, Quantity, Selector
from engine.abilities.selectors import All, Both, Choice, Pronoun, Remembered, Role
from engine.oracle.grammar.fractions import Fraction, Rounding
from engine.oracle.grammar.laid_out import recast
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import Zone

_AS_MANY_AS_THERE_ARE = 10**6

# <card count> is a number of any cards.
includes("card count", "<count> card[s]", "[a number of] cards equal to <amount>")
phrase("card count", "<count> card[s] for each <each>")(times)
phrase("card count", "<that many> cards plus <number>")(lambda count, more: Arithmetic(count, "+", more))
phrase("card count", "<that many> cards minus <number>")(lambda count, fewer: Arithmetic(count, "-", fewer))


def _part_of(zone: Zone, fraction: Fraction, rounding: Rounding | None) -> Amount | None:
    return fraction.of(Count(All(cards_in(zone))), rounding)


action("discard <fraction> the cards in (your|their) hand [<rounding>]")(
    lambda *part: (count := _part_of(Zone.HAND, *part)) and _from_hand(_any_cards(count))
)
phrase("part of a library", "<fraction> (your|their) library [<rounding>]")(partial(_part_of, Zone.LIBRARY))
action("exile the top <part of a library>")(lambda count: MoveTo(top_cards(count), Zone.EXILE, "exile"))


@action("mill <card count>", "mill <part of a library>")
def _mill(count: Quantity) -> Effect:
    return MoveTo(top_cards(count), Zone.GRAVEYARD, "mill")


for _action in ("scry", "surveil", "fateseal"):
    action(f"{_action} <number>", f"{_action} <card count>")(lambda count, name=_action: Sift(name, count))


def discard(what: Selector) -> Effect:
    return MoveTo(what, Zone.GRAVEYARD, "discard")


def _from_hand(cards: Choice, kind: type[Choice] = Choice) -> Effect:
    return discard(recast(cards, kind, cards_in(Zone.HAND)))


action("discard <named object>")(discard)
action("discard <how many> of them")(lambda span: discard(Choice(OneOf(Pronoun(plural=True, verb="draw")), *span)))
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


@action("look at an opponent's hand")
def _look_at_some_hand() -> Effect:
    opponent = Choice(OPPONENT, slot="looked at", words="an opponent")
    return in_order(Choose(opponent), Show(Whole(cards_in(Zone.HAND, Remembered(opponent.slot))), "look"))


# A <last card> is the verb, and the card or the total mana value to stop at.
vocabulary("turn up", {"reveal[s]": "reveal", "exile[s]": "exile"})
phrase("last card", "(you|they|that player) <turn up> <cards>")(lambda verb, wanted: (verb, wanted))
phrase("last card", "<cards> (is|are) revealed")(lambda wanted: ("reveal", wanted))
vocabulary("turned up", {"revealed": "reveal", "exiled": "exile"})


@phrase("last card", "(you have|they have|that player has) <turned up> cards <jointly> [this way]")
def _enough_in_all(verb: str, limit: Filter) -> tuple[str, int] | None:
    match limit:
        case Totalling("mana value", ">=", int(total)):
            return verb, total
    return None


@phrase("from the top", "cards from the top of <holder> library until <last card>")
def _until(whose: Selector, last: tuple[str, Choice | int]) -> tuple[str, Selector]:
    (verb, wanted), library = last, cards_in(Zone.LIBRARY, whose)
    if isinstance(wanted, int):
        return verb, UntilTotal(library, 0, None, wanted=Choice(CARD), total=wanted)
    return verb, Until(library, 0, None, wanted=wanted)


action("reveal <from the top>")(lambda cards: Show(cards[1]) if cards[0] == "reveal" else None)
action("exile <from the top>")(lambda cards: MoveTo(cards[1], Zone.EXILE, "exile") if cards[0] == "exile" else None)

phrase("sought", "<cards>")(lambda cards: recast(cards, Sought))
phrase("sought", "<cards> <jointly>")(lambda cards, limit: recast(cards, Sought, limit))
phrase("sought", "all <noun>")(lambda noun: _all_sought(noun))
series("several sought", "sought", "and")
includes("all sought", "<sought>")
phrase("all sought", "<several sought>")(Both)
phrase("all sought", "<any of several cards>")(lambda options: Both(tuple(recast(each, Sought) for each in options)))


def _all_sought(noun: Noun) -> Sought | None:
    return Sought(noun.filter, _AS_MANY_AS_THERE_ARE, None) if noun.head == "card" and not noun.is_located else None


series("every pile", "pile", "and")
series("any piles", "pile", "and/or")
action("search <holder> library for <all sought>")(lambda whose, what: Search(whose, (Zone.LIBRARY,), what))
action("search <holder> <every pile> for <all sought>")(Search)
action("search <holder> <any piles> for <all sought>")(lambda whose, zones, what: Search(whose, zones, what, True))
action("shuffle", "shuffle (your|their) library")(Shuffle)
vocabulary("fact", {"you search[ed] your library this way": Compare(Count(Role("library searchers")), ">=", 1)})
