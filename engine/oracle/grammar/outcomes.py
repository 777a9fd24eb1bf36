"""Asking how an instruction turned out: what was put where, what died, who searched, and what was alike."""

from engine.abilities.alike import MostAlike
from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare, Did, Fits, at_least_one, negated
from engine.abilities.effects.flow import If, in_order
from engine.abilities.filters import CARD, YOU_CONTROL, Is, OneOf, Relation, Status, Where, all_of
from engine.abilities.node import Condition, Effect, Filter, Quantity, Selector, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import CANDIDATE, All, Pronoun, Related, Role
from engine.oracle.grammar.conditions import Some, there_are
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import is_about_players
from engine.oracle.grammar.riders import Rider
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.zones import Zone

Arrival = tuple[Zone, Filter | None]
vocabulary(
    "put somewhere",
    {
        "into (a graveyard|graveyards)": (Zone.GRAVEYARD, None),
        "(onto|to) the battlefield": (Zone.BATTLEFIELD, None),
        "to (its owner's|their owners') hand[s]": (Zone.HAND, None),
    },
)
phrase("put somewhere", "(into|to) <whose> <pile>")(
    lambda whose, zone: None if isinstance(whose, Related) else (zone, Relation("owner", whose))
)


def _done_to(verb: str) -> Filter:
    return OneOf(Pronoun(plural=True, verb=verb))


def _went(zone: Zone, owned: Filter | None = None) -> Filter:
    return all_of(_done_to(f"to {zone}"), Status(f"went to {zone}"), owned)


phrase("closed noun", "<closed noun> (put|returned) <put somewhere> this way")(
    lambda noun, where: noun.narrowed(_went(*where))
)
phrase("closed noun", "<closed noun> that died this way")(lambda noun: noun.narrowed(_went(Zone.GRAVEYARD)))


@phrase("was put", "<some> <put somewhere> this way")
def _put_some(some: Some, where: Arrival) -> Condition | None:
    return there_are(some, _went(*where))


@phrase("was put", "<named object> <put somewhere> [this way]")
@phrase("fact", "<known object> is put <put somewhere> this way")
def _put_it(card: Selector, where: Arrival) -> Condition:
    return Fits(card, _went(*where))


@phrase("rider", "if you (don't|didn't) put <was put> , <plain sentence>")
def _failing_that(was_put: Condition, instead: Effect) -> Rider:
    """It holds too where a condition kept the card from being put there, but is in doubt after "if you do"."""

    def alter(effect: Effect) -> Effect | None:
        in_doubt = any(
            isinstance(node, Did | Delay) or (isinstance(node, Pronoun) and node.linked) for node in walk(effect)
        )
        return None if in_doubt else in_order(effect, If(negated(was_put), instead, at=was_put.at))

    return alter


phrase("fact", "<some> is put into exile this way")(lambda some: there_are(some, _done_to("exile")))
phrase("fact", "<known object> dies this way")(lambda it: Fits(it, _went(Zone.GRAVEYARD)))
phrase("closed noun", "<closed noun> you controlled that (was|were) <done this way>")(
    lambda noun, verb: noun.narrowed(YOU_CONTROL, _done_to(verb))
)


@phrase("closed noun", "<closed noun> who searched their library this way")
def _searchers(noun: Noun) -> Noun | None:
    return noun.narrowed(Is(Role("library searchers"))) if is_about_players(noun.filter) else None


@phrase("closed noun", "<closed noun> exiled from <whose> hand this way")
def _exiled_from_hand(noun: Noun, whose: Selector) -> Noun:
    left_hand = Happened(Pattern(("move", f"from {Zone.HAND}")), who=CANDIDATE, party="result")
    return noun.narrowed(_done_to("exile"), Relation("owner", whose), Where(at_least_one(left_hand)))


phrase("one reference", "those exiled cards")(lambda: Pronoun(plural=True, noun=CARD, verb="exile"))


@phrase("fact", "<number> <core noun> that share a <shared trait> were <done this way>")
def _some_alike(number: Quantity, noun: Noun, trait: str, verb: str) -> Condition:
    return Compare(MostAlike(trait, All(all_of(noun.filter, _done_to(verb)))), ">=", number)
