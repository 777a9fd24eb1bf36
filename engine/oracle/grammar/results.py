"""Speaking of what an instruction did: "the sacrificed creature", "destroyed this way", "exiled with"."""

from engine.abilities.alike import MostAlike
from engine.abilities.amounts import Count, Extreme, Happened, ThisWay
from engine.abilities.conditions import Compare, Did, Fits, at_least_one, negated
from engine.abilities.effects.flow import If, in_order
from engine.abilities.effects.library import LookedAt
from engine.abilities.filters import CARD, PLAYER, YOU_CONTROL, InZone, Is, Not, OneOf, Relation, Status, Where, all_of
from engine.abilities.node import Amount, Condition, Effect, Filter, Quantity, Selector, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import CANDIDATE, EXILED, YOU, All, ByAll, Only, Pronoun, Related, Role, paid_with
from engine.oracle.grammar.conditions import Some, there_are
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, is_about_players
from engine.oracle.grammar.riders import Rider
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import Zone

_PARTICIPLES = {
    "sacrificed": "sacrifice",
    "exiled": "exile",
    "discarded": "discard",
    "destroyed": "destroy",
    "countered": "counter",
    "milled": "mill",
    "revealed": "reveal",
    "returned": "put",
    "tapped": "tap",
    "untapped": "untap",
    "created": "create",
    "drawn": "draw",
    "manifested": "manifest",
    "chosen": "choose",
}
_LINKED = {"exile": EXILED} | {verb: paid_with(verb) for verb in ("sacrifice", "discard", "tap", "reveal")}
_DONE_TO_ONES_OWN = ("sacrifice", "discard", "draw", "mill")
_YOURS_TO_DO = ("sacrifice", "discard", "draw", "mill", "reveal", "exile")
Arrival = tuple[Zone, Filter | None]

vocabulary("participle", _PARTICIPLES)
includes("done this way", "<participle> this way")
vocabulary("done this way", {"dealt damage this way": "damage", "that phased out this way": "phase out"})


@phrase("named object", "the <participle> <core noun>")
def _the_one(verb: str, noun: Noun) -> Selector | None:
    if verb == "choose" or is_about_players(noun.filter):
        return None
    return Pronoun(plural=bool(noun.plural), noun=noun.filter, verb=verb, linked=_LINKED.get(verb))


@phrase("what moves", "the other (cards exiled this way|exiled cards)")
def _the_others() -> Selector:
    """Those that are still in exile, but for the card that was last spoken of."""
    return Only(Pronoun(plural=True, verb="exile"), all_of(InZone(Zone.EXILE), Not(Is(Pronoun(noun=CARD)))))


def _done_to(verb: str) -> Filter:
    return OneOf(Pronoun(plural=True, verb=verb, linked=_LINKED.get(verb) if verb != "exile" else None))


@phrase("closed noun", "<closed noun> <done this way>")
def _this_way(noun: Noun, verb: str) -> Noun:
    return noun.narrowed(_done_to(verb))


phrase("named object", "the <core noun> <done this way>")(
    lambda noun, verb: None if is_about_players(noun.filter) else All(all_of(noun.filter, _done_to(verb)))
)
phrase("closed noun", "<closed noun> not chosen this way")(lambda noun: noun.narrowed(Not(_done_to("choose"))))
vocabulary("once whose", {"you controlled": YOU_CONTROL})
phrase("once whose", "they controlled")(lambda: Relation("controller", Pronoun(player=True, possessive=True)))
phrase("fact", "<some> [<once whose>] (is|are|was|were) <done this way>")(
    lambda some, whose, verb: there_are(some, all_of(whose, _done_to(verb)))
)
phrase("closed noun", "<closed noun> <once whose> that (was|were) <done this way>")(
    lambda noun, whose, verb: noun.narrowed(whose, _done_to(verb))
)
vocabulary(
    "did this way",
    {
        "sacrifice[d|s]": "sacrifice",
        "exile[d|s]": "exile",
        "discard[ed|s]": "discard",
        "reveal[ed|s]": "reveal",
        "mill[ed|s]": "mill",
        "return[ed|s]": "put",
        "create[d|s]": "create",
        "(draw|draws|drew)": "draw",
    },
)


@phrase("fact", "<one player> <did this way> <some> this way")
def _you_did(player: Selector, verb: str, some: Some) -> Condition | None:
    theirs = Relation("controller", player) if verb in _DONE_TO_ONES_OWN else None
    return None if isinstance(player, All) else there_are(some, all_of(_done_to(verb), theirs))


@phrase("fact", "<one player> (didn't|don't|doesn't) <did this way> <some> this way")
def _you_did_not(player: Selector, verb: str, some: Some) -> Condition | None:
    return (fact := _you_did(player, verb, some)) and negated(fact)


@phrase("noun", "<closed noun> who <did this way> <some> this way")
def _who_did(players: Noun, verb: str, some: Some) -> Noun | None:
    fact = there_are(some, all_of(_done_to(verb), Relation("controller", CANDIDATE)))
    is_own = verb in _DONE_TO_ONES_OWN
    return players.narrowed(Where(fact)) if fact and is_own and is_about_players(players.filter) else None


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


@phrase("noun", "<closed noun> who didn't <did this way> <some> this way")
def _who_did_not(players: Noun, verb: str, some: Some) -> Noun | None:
    fact = there_are(some, all_of(_done_to(verb), Relation("controller", CANDIDATE)))
    is_own = verb in ("sacrifice", "discard") and is_about_players(players.filter)
    return players.narrowed(Where(negated(fact))) if fact and is_own else None


@phrase("fact", "<known object> <is> <done this way>")
def _it_was(subject: Selector, affirmed: bool, verb: str) -> Condition:
    fact = Fits(subject, _done_to(verb))
    return fact if affirmed else negated(fact)


@phrase("fact", "(a|an) <core noun> 's ability is countered this way")
def _ability_countered(noun: Noun) -> Condition:
    ability = all_of(Not(Status("spell")), InZone(Zone.STACK), Relation("source", All(noun.filter)))
    return at_least_one(Count(All(all_of(ability, OneOf(Pronoun(plural=True, verb="counter"))))))


phrase("each", "<kind of counter> removed this way")(lambda kind: ThisWay("remove"))
phrase("fact", "<at least> <kind of counter> (was|were) removed this way")(
    lambda bound, _: Compare(ThisWay("remove"), *bound)
)
phrase("each", "{e} paid this way")(lambda: ThisWay("pay energy"))
phrase("each", "card[s] looked at while scrying this way")(LookedAt)
vocabulary(
    "measured this way",
    {
        "life (lost|they lost|that player lost) this way": "lose life",
        "life [you] gained this way": "gain life",
        "damage dealt this way": "damage",
    },
)
phrase("term", "the [total] [amount of] <measured this way>")(ThisWay)
phrase("each", "1 <measured this way>")(ThisWay)
phrase("term", "the amount of {e} paid this way")(lambda: ThisWay("pay energy"))
phrase("term", "the total amount of mana paid this way")(lambda: ThisWay("pay"))


def _in_exile_with(source: Selector) -> Filter:
    return all_of(InZone(Zone.EXILE), Relation("exiled with", source))


@phrase("closed noun", "<closed noun> exiled with <linked source>")
def _exiled_with(noun: Noun, source: Selector) -> Noun | None:
    return noun.narrowed(_in_exile_with(source)) if noun.head == "card" and not noun.is_located else None


phrase("named object", "the <core noun> exiled with <self>")(
    lambda noun, this: (found := _exiled_with(noun, this)) and All(found.filter)
)
phrase("fact", "<some> (is|are|has been|have been) exiled with <self>")(
    lambda some, this: there_are(some, _in_exile_with(this))
)
phrase("fact", "a card is exiled with it")(lambda: at_least_one(Count(EXILED)))


@phrase("term", "the greatest number of <noun> a player <did this way> this way")
def _most_by_one(noun: Noun, verb: str) -> Amount | None:
    done = OneOf(ByAll(Pronoun(plural=True, verb=verb)))
    theirs = All(all_of(noun.filter, done, Relation("controller", CANDIDATE)))
    return Extreme(Count(theirs), All(PLAYER)) if verb in _DONE_TO_ONES_OWN else None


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


def _went(zone: Zone, owned: Filter | None = None) -> Filter:
    return all_of(_done_to(f"to {zone}"), Status(f"went to {zone}"), owned)


phrase("closed noun", "<closed noun> (put|returned) <put somewhere> this way")(
    lambda noun, where: noun.narrowed(_went(*where))
)
phrase("closed noun", "<closed noun> that died this way")(lambda noun: noun.narrowed(_went(Zone.GRAVEYARD)))


@phrase("was put", "<some> <put somewhere> this way")
@phrase("fact", "<some> (is|are|was|were) (put|returned) <put somewhere> this way")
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
phrase("fact", "<some> dies this way")(lambda some: there_are(some, _went(Zone.GRAVEYARD)))
phrase("fact", "you (put|return|returned) <was put>")(lambda fact: fact if fact.words.endswith("this way") else None)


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
