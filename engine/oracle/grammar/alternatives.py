"""Nouns that offer alternatives, each with words of its own: "creature you control or suspended card you own"."""

from attrs import evolve

from engine.abilities.effects.deciding import Alternatives
from engine.abilities.effects.library import Sought
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    ANY_TARGET,
    CREATURE,
    PERMANENT,
    YOU_CONTROL,
    HasChosen,
    HasColor,
    HasCost,
    HasKeyword,
    HasType,
    InZone,
    Is,
    Not,
    Or,
    Relation,
    Status,
    Where,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Effect, Filter, Selector
from engine.abilities.selectors import All, Both, Choice, Group, Only, Target
from engine.oracle.grammar.laid_out import among, recast
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.grammar.references import Span, as_possessive, is_about_players
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import includes, phrase, series
from engine.terms.types import CARD_TYPES, SUBTYPES
from engine.terms.zones import Zone


def _is_qualified(noun: Noun) -> bool:
    return any(isinstance(part, Relation | Where | HasKeyword | HasCost | HasChosen) for part in conjuncts(noun.filter))


def _either(*nouns: Noun) -> Noun | None:
    if {True, False} <= {each.plural for each in nouns} or not all(each.is_located for each in nouns):
        return None
    heads = {each.head for each in nouns}
    return Noun(any_of(*(each.filter for each in nouns)), nouns[-1].plural, heads.pop() if len(heads) == 1 else "mixed")


@phrase("narrow noun", "<closed noun> <qualifier>")
@phrase("narrow noun", "<closed noun> (in|from) <zone>")
def _narrow(noun: Noun, qualifier: Filter) -> Noun | None:
    """What follows it can't share its qualifier."""
    narrowed = noun.narrowed(qualifier)
    return narrowed if places(narrowed.filter) and narrowed.is_located else None


@phrase("wide noun", "<narrow noun> (or|and/or) <noun>")
def _two_apart(first: Noun, second: Noun) -> Noun | None:
    are_apart = places(first.filter).isdisjoint(places(second.filter)) or _is_qualified(second)
    return _either(first, second) if are_apart else None


@phrase("wide noun", "<simple noun> , <narrow noun> , or <narrow noun>")
def _three_apart(*nouns: Noun) -> Noun | None:
    return _either(*nouns) if is_about_players(nouns[0].filter) else None


@phrase("group", "[<how many>] [<other>] target <wide noun>")
def _wide_target(span: Span | None, other: bool | None, noun: Noun) -> Target | None:
    span = span or (1, 1)
    return Target(noun.filter, *span, other=bool(other)) if noun.plural in (None, span[1] != 1) else None


phrase("group", "(a|an) <wide noun>")(lambda noun: None if noun.plural else Choice(noun.filter))
phrase("group", "<how many> <wide noun>")(lambda span, noun: Choice(noun.filter, *span) if noun.plural else None)
phrase("qualifier", "from the battlefield")(lambda: PERMANENT)


@phrase("counted", "<bare plural> and <bare plural>")
def _both_sorts(first: All, second: All) -> Selector | None:
    """Permanents and cards, as in "among creatures you control and creature cards in your graveyard"."""
    are_apart = places(first.filter).isdisjoint(places(second.filter))
    return All(any_of(first.filter, second.filter)) if are_apart and YOU_CONTROL in conjuncts(first.filter) else None


# An adjective and a type as alternatives: "red or artifact source".
phrase("mixed options", "<adjective> (or|and|and/or) <type word>")(
    lambda adjective, word: None if word.plural else any_of(adjective, word.filter)
)
phrase("mixed options", "<type word> (or|and/or) <adjective>")(
    lambda word, adjective: None if word.plural else any_of(word.filter, adjective)
)
phrase("mixed options", "<type word> , <type word> , or <adjective>")(
    lambda first, second, adjective: any_of(first.filter, second.filter, adjective)
)


@phrase("simple noun", "<mixed options> <head>")
def _mixed_head(options: Or, head: Noun) -> Noun | None:
    """ "Creature or colorless permanent" would be two nouns."""
    is_shared = head.head in ("card", "spell", "source") or not isinstance(options.parts[0], HasType)
    return head.narrowed(options) if is_shared and "suspended" not in options.words else None


@phrase("simple noun", "<mixed options> creature[s]")
def _mixed_creature(options: Or) -> Noun | None:
    is_adjective_first = getattr(options.parts[0], "word", "") not in {*CARD_TYPES, *SUBTYPES}
    return Noun(all_of(options, CREATURE), None) if is_adjective_first else None


@phrase("kinds", "<type word> (or|and) <type word> creatures")
def _creatures_of_either(first: Types, second: Types) -> Noun | None:
    are_subtypes = all(each.plural is False and each.words[0] in SUBTYPES for each in (first, second))
    return Noun(all_of(any_of(first.filter, second.filter), HasType("Creature")), True) if are_subtypes else None


phrase("one state", "both <color> and <color>")(lambda *colors: all_of(*map(HasColor, colors)))

# Cards whose zone is named once, after them all.
series("three cards", "cards", "or")
phrase("sought", "<three cards>")(lambda options: (one := _one_of(options)) and recast(one, Sought))


def _one_of(options: tuple[Choice, ...]) -> Choice | None:
    is_plain = len(options) > 2 and all(each.most == 1 for each in options)
    return Choice(any_of(*(each.filter for each in options))) if is_plain else None


@phrase("one reference", "<cards> from <zone>")
def _either_card(cards: Choice, zone: Filter) -> Selector | None:
    return Choice(all_of(cards.filter, zone)) if _are_alternatives(cards) else None


@phrase("one reference", "<cards> from among <laid out>")
def _either_laid_out(cards: Choice, pool: Selector) -> Selector | None:
    return _either_card(cards, among(pool))


def _are_alternatives(cards: Choice) -> bool:
    return cards.most == 1 and (" or a " in cards.words or " or an " in cards.words)


@phrase("one reference", "<any of several cards> from <zone>")
def _any_of_each(options: tuple[Choice, ...], zone: Filter) -> Selector:
    return Both(tuple(evolve(recast(each, Choice, zone), least=0) for each in options))


@phrase("group", "[<how many>] target exiled <noun>")
def _exiled_target(span: Span | None, noun: Noun) -> Target | None:
    exiled = _in_exile(noun)
    return _wide_target(span, None, exiled) if exiled else None


phrase("group", "(all|each) exiled <noun>")(lambda noun: (exiled := _in_exile(noun)) and All(exiled.filter))


def _in_exile(noun: Noun) -> Noun | None:
    is_open = noun.head == "card" and not noun.is_located and " this way" not in noun.filter.words
    return noun.narrowed(InZone(Zone.EXILE)) if is_open else None


@action("put <cards> <destination> from <zone>")
def _put_from(cards: Choice, fields: Fields, zone: Filter) -> Effect:
    return MoveTo(recast(cards, Choice, zone), **fields)


action("put <cards> onto the battlefield from <zone> <ways to arrive>")(
    lambda cards, zone, ways: _put_from(cards, {"zone": Zone.BATTLEFIELD} | ways, zone)
)
action("put <self> <destination> from <zone>")(lambda this, fields, zone: MoveTo(Only(this, zone), **fields))


@phrase("closed noun", "<closed noun> from the command zone")
def _commanders_at_home(noun: Noun) -> Noun | None:
    parts = conjuncts(noun.filter)
    if Status("commander") not in parts or PERMANENT not in parts:
        return None
    return evolve(noun, filter=all_of(*(part for part in parts if part != PERMANENT), InZone(Zone.COMMAND)))


@action("destroy <group> or <group>")
def _destroy_either(first: Group, second: Group) -> Effect | None:
    options = (MoveTo(each, Zone.GRAVEYARD, "destroy", words=f"destroy {each.words}") for each in (first, second))
    return Alternatives(tuple(options)) if type(first) is All and type(second) is All else None


phrase("group", "a third target [<noun>]")(
    lambda noun: Target(noun.filter if noun else ANY_TARGET, other=True) if not noun or noun.is_located else None
)
phrase("group", "another target")(lambda: Target(ANY_TARGET, other=True))
phrase("any target's limit", "that (isn't|is not) <state>")(Not)
includes("any target's limit", "that <record>")
phrase("any target's limit", "other than <named object>")(lambda other: Not(Is(as_possessive(other))))
phrase("group", "any target <any target's limit>")(lambda limit: Target(all_of(ANY_TARGET, limit)))
