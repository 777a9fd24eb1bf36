"""Some of the objects that earlier words spoke of: "one of those creatures", "any of them that are Walls"."""

from attrs import evolve

from engine.abilities.amounts import Count, Happened
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Fits, at_least_one
from engine.abilities.effects.flow import Choose
from engine.abilities.effects.library import AtRandom
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CARD,
    CREATURE,
    PERMANENT,
    PLAYER,
    HasType,
    InZone,
    Is,
    Not,
    OneOf,
    Relation,
    Shares,
    Status,
    Where,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Ability, Condition, Effect, Filter, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import (
    CANDIDATE,
    EVENT_OTHER,
    EVENT_SUBJECT,
    EXILED,
    YOU,
    All,
    Both,
    Choice,
    Only,
    Pronoun,
    Related,
)
from engine.abilities.spells import CastFrom
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import Span, is_about_players
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.grammar.zone_events import split_zone
from engine.oracle.kernel import includes, phrase
from engine.terms.zones import Zone


@phrase("those", "those <core noun>")
def _those(noun: Noun) -> Selector | None:
    is_open = noun.plural is not False and not is_about_players(noun.filter)
    return Pronoun(plural=True, noun=noun.filter, possessive=True) if is_open else None


phrase("those", "them")(lambda: Pronoun(plural=True, possessive=True))


def _among(them: Pronoun) -> Filter:
    """Those that are permanents still. Cards off the battlefield are read in `laid_out`."""
    return all_of(Is(them), PERMANENT)


def _are_permanents(them: Pronoun) -> bool:
    return them.noun is not None and PERMANENT in conjuncts(them.noun)


@phrase("one reference", "<how many> of <those> [of (their|your) choice]")
def _some(span: Span, them: Pronoun) -> Selector | None:
    return Choice(_among(them), *span) if _are_permanents(them) else None


phrase("one reference", "either of <those>")(lambda them: Choice(_among(them)))


@phrase("one reference", "<how many> of the exiled cards")
def _some_exiled(span: Span) -> Selector:
    them = Pronoun(plural=True, noun=CARD, verb="exile", linked=EXILED)
    return Choice(all_of(CARD, OneOf(them), InZone(Zone.EXILE)), *span)


@phrase("acts", "chooses and sacrifices <one reference>")
def _chosen_and_sacrificed(some: Selector) -> Effect | None:
    return MoveTo(some, Zone.GRAVEYARD, "sacrifice") if type(some) is Choice else None


@phrase("one reference", "<number> of <those> [chosen] at random")
def _some_at_random(count: Quantity, them: Pronoun) -> Selector:
    """Of all that an instruction chose."""
    return AtRandom(OneOf(evolve(them, verb=Choose.verb)), count, count)


includes("narrowing", "<qualifier>", "<open qualifier>")


@phrase("one reference", "(each|any) of <those> <narrowing>")
def _those_that(them: Pronoun, qualifier: Filter) -> Selector | None:
    return All(all_of(OneOf(them), qualifier))


phrase("one reference", "each of the chosen <core noun>")(
    lambda noun: Pronoun(plural=True, noun=noun.filter, verb=Choose.verb) if noun.plural else None
)
phrase("named object", "that exiled card")(lambda: Pronoun(noun=CARD, verb="exile"))

# A <share> is how many of them, and which they are.
phrase("share", "<at least> of <those>")(lambda bound, them: (bound, them))
includes("said of some", "(is|are) <state>", "(has|have) <any possession>")
phrase("said of some", "(is|are) attacking <parties>")(lambda whom: Relation("attacked", whom))
phrase("said of some", "share[s] <sharing>")(lambda sharing: sharing)


@phrase("fact", "<share> <said of some>")
def _so_many_fit(share: tuple[Bound, Pronoun], description: Filter) -> Condition:
    bound, them = share
    return Compare(Count(All(all_of(OneOf(them), description))), *bound)


phrase("fact", "<share> remain[s] exiled")(lambda share: Compare(Count(Only(share[1], InZone(Zone.EXILE))), *share[0]))


@phrase("how it came", "entered from <zone> or (was|were) cast from <zone>", "entered or (was|were) cast from <zone>")
def _came_from(zone: Filter, again: Filter | None = None) -> Filter | None:
    if len(places(zone)) != 1 or again not in (None, zone):
        return None
    origin, whose = split_zone(zone)
    entered = Happened(Pattern(("enters", f"from {origin}"), whose), who=CANDIDATE, party="result")
    return any_of(Where(at_least_one(entered)), CastFrom(zone))


includes("said of some", "<how it came>")
phrase("fact", "<named object> <how it came>")(Fits)


@phrase("fact", "all <noun> are <state>")
def _all_fit(noun: Noun, description: Filter) -> Condition | None:
    return Compare(Count(All(all_of(noun.filter, Not(description)))), "=", 0) if noun.is_located else None


# The two creatures of a block, or of one creature's damage to another.
phrase("named object", "the other creature")(lambda: Pronoun(noun=CREATURE))


@phrase("triggered", "<trigger> , destroy both creatures .")
def _destroy_both(patterns: Patterns) -> Ability | None:
    both = MoveTo(Both((EVENT_SUBJECT, EVENT_OTHER)), Zone.GRAVEYARD, "destroy", words="destroy both creatures")
    are_blocks = all(each.kinds in (("block",), ("blocked",)) and not each.batched for each in patterns)
    return triggered(patterns, None, both) if are_blocks else None


phrase("hit one", "that player or that permanent's controller", "that permanent's controller or that player")(
    lambda: Pronoun(player=None, possessive=True)
)


@phrase("one player", "<hit one>")
def _whoever_answers_for(it: Selector) -> Selector:
    """A later "they" is this player, so it stands after the pronoun inside it."""
    return Related("controller", it, words="that player or controller", at=it.at + 1)


@phrase("one reference", "that player or a planeswalker that player controls")
def _player_or_their_planeswalker() -> Selector:
    """It is chosen as the instruction is carried out (608.2d)."""
    player = Pronoun(player=True, words="that player")
    theirs = all_of(HasType("Planeswalker"), PERMANENT, Relation("controller", evolve(player)))
    return Choice(any_of(all_of(PLAYER, Is(player)), theirs))


@phrase("closed noun", "<closed noun> with the same name")
def _namesake(noun: Noun) -> Noun | None:
    """Several "with the same name" have it in common with each other."""
    return None if noun.plural else noun.narrowed(Shares("name", Pronoun(possessive=True)))


@phrase("closed noun", "<closed noun> with the same controller")
def _on_the_same_side(noun: Noun) -> Noun | None:
    """As the creature before it. After "an Aura attached to a permanent", it would be in doubt which is meant."""
    side = Relation("controller", Related("controller", Pronoun(noun=CREATURE, possessive=True)))
    return noun.narrowed(side) if noun.filter == CREATURE and not noun.plural else None


@phrase("continuous", "you may look at [the] cards exiled with <self>")
def _may_see(this: Selector) -> Continuous:
    """406.3."""
    return Continuous(YOU, (Can("see", all_of(InZone(Zone.EXILE), Relation("exiled with", this))),))


phrase("named object", "the tokens")(lambda: Pronoun(plural=True, noun=all_of(Status("token"), PERMANENT)))
