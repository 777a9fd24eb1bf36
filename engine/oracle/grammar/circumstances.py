"""How long and on which turns an effect applies, and players told apart by what they control."""

from attrs import evolve

from engine.abilities.amounts import Count, Happened, Stat, times
from engine.abilities.conditions import Compare, Comparison, Fits, at_least_one
from engine.abilities.effects.flow import By, in_order, steps_of
from engine.abilities.filters import CREATURE, ITSELF, Relation, Where, all_of
from engine.abilities.node import Amount, Condition, Effect, Filter, Selector, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, YOU, All, Pronoun, Related, Target
from engine.oracle.grammar.continuous import Effects
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import is_about_players
from engine.oracle.grammar.riders import Rider
from engine.oracle.kernel import includes, phrase

includes("deed of a turn", "<past deed>")
phrase("deed of a turn", "attacked with <self>")(
    lambda this: at_least_one(Happened(Pattern(("attack",), ITSELF), who=CANDIDATE))
)


@phrase("statement", "during any turn you <deed of a turn> , <continuous effects>")
def _on_such_turns(deed: Condition, effects: Effects) -> Effect | None:
    if any(each.condition for each in effects):
        return None
    return in_order(*(evolve(each, condition=Fits(YOU, Where(deed))) for each in effects))


@phrase("fact", "<term> is <comparison> half <whose> starting life total")
def _against_half(amount: Amount, operator: Comparison, whose: Selector) -> Condition | None:
    """The half is not rounded."""
    return None if isinstance(whose, All) else Compare(times(2, amount), operator, Stat("starting life", whose))


@phrase("open qualifier", "whose controller <standing>")
def _of_such_a_player(standing: Condition) -> Filter:
    return Where(Fits(Related("controller", CANDIDATE), Where(standing)))


@phrase("closed noun", "<closed noun> attacking <one player>")
def _attacking_players(noun: Noun, defender: Selector) -> Noun | None:
    """508.6."""
    attackers = All(all_of(CREATURE, Relation("controller", CANDIDATE), Relation("attacked", defender)))
    return noun.narrowed(Where(at_least_one(Count(attackers)))) if is_about_players(noun.filter) else None


@phrase("rider", "<one player> does the same")
def _likewise(players: Selector) -> Rider:
    """Only where one instruction came before, and it speaks of nothing else."""

    def alter(effect: Effect) -> Effect | None:
        is_bound_up = any(node == YOU or isinstance(node, Pronoun | Target | By) for node in walk(effect))
        return None if is_bound_up or len(steps_of(effect)) > 1 else in_order(effect, By(players, evolve(effect)))

    return alter
