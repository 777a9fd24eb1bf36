"""More ways to speak of what an instruction did, and to whom."""

from typing import cast

from attrs import evolve

from engine.abilities.amounts import ThisWay, times
from engine.abilities.conditions import Compare, Did, Fits, negated
from engine.abilities.effects.damage import Excess
from engine.abilities.effects.flow import Choose, If, in_order
from engine.abilities.effects.library import Until, cards_in
from engine.abilities.effects.permanents import RemoveCounters
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import PERMANENT, YOU_CONTROL, OneOf, Relation, Status, Where, all_of, conjuncts
from engine.abilities.node import Amount, Condition, Effect, Filter, Node, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, YOU, All, Choice, Group, Pronoun, Target
from engine.oracle.grammar.characteristics import last_altered
from engine.oracle.grammar.conditions import Some, there_are
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, is_about_players
from engine.oracle.grammar.riders import Rider
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel.templates import phrase, vocabulary
from engine.terms.zones import Zone

_YOURS_TO_DO = ("sacrifice", "discard", "draw", "mill", "reveal", "exile")


def _done_to(verb: str) -> Filter:
    return OneOf(Pronoun(plural=True, verb=verb))


phrase("fact", "you (put|return|returned) <was put>")(lambda fact: fact if fact.words.endswith("this way") else None)


@phrase("fact", "<some> (is|are|was|were) (put|returned) <put somewhere> this way")
def _some_were_put(some: Some, where: tuple[Zone, Filter | None]) -> Condition | None:
    zone, owned = where
    return there_are(some, all_of(_done_to(f"to {zone}"), Status(f"went to {zone}"), owned))


phrase("fact", "<some> dies this way")(lambda some: _some_were_put(some, (Zone.GRAVEYARD, None)))
phrase("fact", "<some> you controlled (was|were) <done this way>")(
    lambda some, verb: there_are(some, all_of(YOU_CONTROL, _done_to(verb)))
)


@phrase("closed noun", "<closed noun> <one player> <did this way> this way")
def _their_own(noun: Noun, player: Selector, verb: str) -> Noun | None:
    """Each player did it to their own cards."""
    if (
        isinstance(player, All)
        or noun.head != "card"
        or verb not in _YOURS_TO_DO
        or (player == YOU and verb == "exile")
    ):
        return None
    return noun.narrowed(_done_to(verb), Relation("owner", as_possessive(player)))


@phrase("closed noun", "<closed noun> they controlled that (was|were) <done this way>")
def _theirs_that_were(noun: Noun, verb: str) -> Noun:
    return noun.narrowed(Relation("controller", Pronoun(player=True, possessive=True)), _done_to(verb))


@phrase("noun", "<closed noun> who didn't <did this way> <some> this way")
def _who_did_not(players: Noun, verb: str, some: Some) -> Noun | None:
    fact = there_are(some, all_of(_done_to(verb), Relation("controller", CANDIDATE)))
    is_own = verb in ("sacrifice", "discard") and is_about_players(players.filter)
    return players.narrowed(Where(negated(fact))) if fact and is_own else None


phrase("fact", "<at least> <kind of counter> (was|were) removed this way")(
    lambda bound, _: Compare(ThisWay("remove"), *bound)
)
phrase("each", "{e} paid this way")(lambda: ThisWay("pay energy"))
phrase("term", "that [amount of] excess damage")(lambda: Excess(Pronoun(player=None, plural=True, verb="damage")))
vocabulary("whether done", {"if you pay": Did(), "if (you|they) don't pay": negated(Did())})


@phrase("rider", "if (a|an) <core noun> enters this way , it enters <later arrival>")
def _enters_so(noun: Noun, edits: tuple[Effect | None, ...]) -> Rider | None:
    """Only where one targeted card arrives, which is judged as it is before it does."""
    kind = all_of(*(part for part in conjuncts(noun.filter) if part != PERMANENT))

    def altered(effect: Node) -> Node | None:
        if not isinstance(effect, MoveTo) or effect.zone is not Zone.BATTLEFIELD:
            return None
        if not isinstance(effect.what, Target) or effect.what.most != 1:
            return None
        return evolve(effect, edits=(*effect.edits, If(Fits(effect.what, kind), in_order(*filter(None, edits)))))

    return None if None in edits else lambda effect: cast(Effect | None, last_altered(effect, altered))


def _so_many(what: Selector, each: Amount) -> Choice | None:
    if type(what) is not Choice or what.least != what.most:
        return None
    return evolve(what, least=times(what.least, each), most=times(what.least, each))


@action("return <group> <destination> for each <each>")
def _return_for_each(what: Group, fields: Fields, each: Amount) -> Effect | None:
    return (cards := _so_many(what, each)) and MoveTo(cards, **fields)


action("choose <group> for each <each>")(lambda what, each: (chosen := _so_many(what, each)) and Choose(chosen))


@action("remove <count> <counter> from <named object> for each <each>")
def _remove_for_each(count: Quantity, kind: str, on: Selector, each: Amount) -> Effect:
    return RemoveCounters(on, kind, times(count, each))


@phrase("from the top", "cards from the top of <holder> library until <cards> (is|are) revealed")
def _until_revealed(whose: Selector, wanted: Choice) -> tuple[str, Selector]:
    return "reveal", Until(cards_in(Zone.LIBRARY, whose), 0, None, wanted=wanted)
