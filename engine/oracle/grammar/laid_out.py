"""Ways to name cards off the table: the top of a library, a whole hand, "from among them" and "the rest".

<cards> is a Choice whose words name no zone, such as "up to two basic land cards".
"""

from typing import TypeVar

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Count
from engine.abilities.effects.flow import Choose
from engine.abilities.effects.library import (
    LAY_OUT,
    AtRandom,
    OpponentsChoice,
    Rest,
    Top,
    Whole,
    cards_in,
    top_cards,
)
from engine.abilities.filters import CARD, PERMANENT, InZone, Is, Relation, all_of, any_of, conjuncts
from engine.abilities.node import Filter, Selector
from engine.abilities.selectors import ACTOR, YOU, All, Both, Choice, Group, Only, Pronoun
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import Span, is_about_players, other_than_this
from engine.oracle.kernel import phrase, series, vocabulary
from engine.terms.zones import Zone

C = TypeVar("C", bound=Choice)
_OFF_THE_TABLE = any_of(*map(InZone, (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE)))


def laid_out() -> Selector:
    """A new node each time, since the binder tells pronouns apart by identity."""
    return Pronoun(plural=True, verb=LAY_OUT)


def among(cards: Selector) -> Filter:
    """Its parts are new too: the binder lifts the limit to cards off the table if none were laid out."""
    return all_of(Is(Rest(cards, anywhere=True)), evolve(_OFF_THE_TABLE))


def recast(choice: Choice, kind: type[C], where: Filter | None = None) -> C:
    return kind(all_of(choice.filter, where), choice.least, choice.most, words=choice.words, at=choice.at)


@phrase("cards", "<how many> <noun>")
def _cards(span: Span, noun: Noun) -> Choice | None:
    agrees = noun.plural in (None, span[1] != 1)
    return Choice(noun.filter, *span) if noun.head == "card" and agrees and not noun.is_located else None


phrase("cards", "(a|an) <noun>")(lambda noun: _cards((1, 1), noun))
phrase("cards", "a number of <noun> equal to <amount>")(lambda noun, count: _cards((count, count), noun))

phrase("cards", "another <noun>")(lambda noun: _cards((1, 1), evolve(noun, filter=other_than_this(noun))))


@phrase("holder", "<whose>")
def _definite(whose: Selector) -> Selector | None:
    """ "An opponent's library" would need a choice first."""
    return None if whose.words.lower().split()[0] in ("a", "an", "any", "another", "one") else whose


phrase("one reference", "the top card [of <holder> library]")(lambda whose: top_cards(1, whose or ACTOR))
phrase("one reference", "the top <how much> cards [of <holder> library]")(
    lambda count, whose: top_cards(count, whose or ACTOR)
)
phrase("one reference", "<card count> from the top of <holder> library")(top_cards)
phrase("one reference", "[a number of] cards from the top of <holder> library equal to <amount>")(
    lambda whose, count: top_cards(count, whose)
)
phrase("one reference", "the bottom card of <holder> <pile>")(
    lambda whose, zone: Top(cards_in(zone, whose), from_bottom=True)
)
phrase("one reference", "the top <core noun> of <holder> graveyard")(
    lambda noun, whose: Top(all_of(noun.filter, cards_in(Zone.GRAVEYARD, whose))) if noun.head == "card" else None
)
phrase("objects", "<holder> <pile>")(lambda whose, zone: Whole(cards_in(zone, whose)))

# <whose> may start with an object, so a reference can't start with it.
vocabulary("pile owner", {"your": YOU, "(their|that player's|that opponent's)": Pronoun(player=True, possessive=True)})
phrase("pile owner", "<group> ('s|')")(
    lambda group: group if is_about_players(group.filter) and type(group) is not Choice else None
)
phrase("one reference", "<pile owner> <pile>")(lambda whose, zone: Whole(cards_in(zone, whose)))


@phrase("one reference", "[all cards from] <pile owner> <pile> and <pile>")
def _two_zones(whose: Selector, *zones: Zone) -> Selector:
    return Whole(all_of(any_of(*map(InZone, zones)), Relation("owner", whose), CARD))


phrase("one reference", "[all] the cards (from|in) <pile owner> <pile>")(
    lambda whose, zone: Whole(cards_in(zone, whose))
)
phrase("one reference", "all <pile>")(lambda zone: Whole(all_of(CARD, InZone(zone))))

phrase("laid out", "(them|those cards|the revealed cards|the milled cards|the cards milled this way)")(laid_out)
phrase("laid out", "[the] cards revealed this way")(laid_out)
phrase("one reference", "the (rest|other)", "the rest of the cards", "all other cards (revealed|exiled) this way")(
    lambda: Rest(laid_out())
)
phrase("one reference", "the rest of <laid out>")(Rest)
phrase("one reference", "<how many> of (them|those cards) [of their choice]")(
    lambda span: Choice(among(laid_out()), *span)
)
phrase("one reference", "all of them <qualifier>")(lambda qualifier: All(all_of(among(laid_out()), qualifier)))
phrase(
    "one reference",
    "(all exiled|all revealed|the revealed) cards (not|that weren't) cast this way",
    "(the|all) cards (exiled|revealed) this way that weren't (cast|put onto the battlefield)",
)(lambda: All(all_of(Is(laid_out()), any_of(InZone(Zone.LIBRARY), InZone(Zone.EXILE)))))
phrase("one reference", "any number of (them|those cards)")(lambda: Choice(among(laid_out()), 0, None))
phrase("one reference", "all but the bottom card of <holder> library")(
    lambda whose: top_cards(Arithmetic(Count(All(cards_in(Zone.LIBRARY, whose))), "-", 1), whose)
)
phrase("what moves", "<how many>")(lambda span: Choice(among(laid_out()), *span) if span[1] in (1, 2) else None)
phrase("action", "choose one")(lambda: Choose(Choice(among(laid_out()), words="one of those cards")))
phrase("what moves", "both cards")(lambda: Both((Pronoun(noun=CARD, verb="exile"), Pronoun(noun=CARD))))


@phrase("closed noun", "<closed noun> [from] among <laid out>")
def _from_among(noun: Noun, cards: Selector) -> Noun | None:
    return noun.narrowed(among(cards)) if noun.head == "card" and not noun.is_located else None


phrase("one reference", "<cards> <jointly> from among <laid out>")(
    lambda cards, limit, pool: recast(cards, Choice, all_of(limit, among(pool)))
)
phrase("closed noun", "<closed noun> (from|in) it")(lambda noun: _from_among(noun, laid_out()))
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


@phrase("one reference", "(a|an) <core noun> at random <any qualifier>")
def _one_at_random(noun: Noun, qualifier: Filter) -> Selector | None:
    is_one_permanent = PERMANENT in conjuncts(noun.filter) and not noun.plural
    return AtRandom(noun.narrowed(qualifier).filter) if is_one_permanent else None


phrase("one reference", "<cards> at random [that was] exiled with <self>")(
    lambda cards, this: recast(cards, AtRandom, all_of(InZone(Zone.EXILE), Relation("exiled with", this)))
)


phrase("one reference", "<cards> at random (from|in) <zone>")(lambda cards, zone: recast(cards, AtRandom, zone))

phrase("one reference", "<pointed at> from <zone>")(Only)
vocabulary("pointed at", {"it": Pronoun(), "that card": Pronoun(noun=CARD), "them": Pronoun(plural=True)})
vocabulary("pointed at", {"those cards": Pronoun(plural=True, noun=CARD)})
phrase("pointed at", "the <participle> card")(lambda verb: Pronoun(noun=CARD, verb=verb))
phrase("one reference", "<cards> of an opponent's choice (from|in) <zone>")(
    lambda cards, zone: recast(cards, OpponentsChoice, zone) if cards.least == cards.most == 1 else None
)
