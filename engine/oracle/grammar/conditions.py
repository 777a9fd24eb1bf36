"""Conditions: what follows "if", "unless" and "as long as". One <fact>, or several joined, is a <condition>."""

from functools import partial

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Count, CountersOn, Resolutions, Stat, Variety, X
from engine.abilities.conditions import Compare, During, Fits, Junction, at_least_one, negated
from engine.abilities.effects.library import cards_in, top_cards
from engine.abilities.filters import (
    OPPONENT,
    PERMANENT,
    YOU_CONTROL,
    InZone,
    Is,
    Not,
    Relation,
    Status,
    Where,
    all_of,
    any_of,
)
from engine.abilities.node import Amount, Condition, Filter, Selector
from engine.abilities.selectors import CANDIDATE, YOU, All, Both, Only, Pronoun, Related, Role
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import as_possessive, other_than_this
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import COMBAT_STEPS, TurnStep, Zone

Some = tuple[Bound, Noun]

series("all facts", "fact", "and")
includes("condition", "<fact>")
phrase("condition", "<all facts>")(lambda facts: Junction("all", facts))
phrase("condition", "<fact> [,] or [if] <fact>")(lambda *both: Junction("any", both))
phrase("condition", "<fact> and if <fact>")(lambda *facts: Junction("all", facts))

# <some> is a (bound, noun) pair: "three or more artifacts".
phrase("some", "<at least> <noun>")(lambda bound, noun: (bound, noun))
phrase("some", "<at least> other <noun>")(lambda bound, noun: (bound, evolve(noun, filter=other_than_this(noun))))
phrase("some", "another <noun>")(lambda noun: ((">=", 1), evolve(noun, filter=other_than_this(noun))))


@phrase("fact", "there (is|are|'s) <some>")
def there_are(some: Some, where: Filter | None = None) -> Condition | None:
    bound, noun = some[0], some[1].narrowed(where)
    return Compare(Count(All(noun.filter)), *bound) if noun.is_located else None


phrase("fact", "<some> (is|are) in <zone>")(lambda some, zone: None if some[1].is_located else there_are(some, zone))
phrase("fact", "<some> (is|are) on the battlefield")(lambda some: there_are(some, PERMANENT))
phrase("fact", "<some> (is|are) <adjective choice>")(there_are)
phrase("fact", "there (is|are|'s) <at least> <varied>")(lambda bound, variety: Compare(variety, *bound))
phrase("fact", "there (is|are|'s) <at least> <kind of counter> (on|among) <counted>")(
    lambda bound, kind, on: Compare(CountersOn(kind[0], on), *bound)
)
phrase("fact", "<counted> (has|have) total <stat> <bound>")(lambda of, stat, bound: Compare(Stat(stat, of), *bound))


@phrase("fact", "there (is|'s) (a|an) <core noun> and (a|an) <core noun> in <zone>")
def _one_of_each(first: Noun, second: Noun, zone: Filter) -> Condition:
    return Junction("all", tuple(at_least_one(Count(All(all_of(each.filter, zone)))) for each in (first, second)))


vocabulary("different", {"different names": "name", "different powers": "power", "different mana values": "mana value"})


def with_different(some: Some, trait: str, where: Filter) -> Condition | None:
    (operator, number), noun = some
    return Compare(Variety(trait, All(all_of(noun.filter, where))), operator, number) if operator == ">=" else None


@phrase("fact", "there are <some> with <different> among the <bare plural>")
def _different_among(some: Some, trait: str, among: Selector) -> Condition | None:
    return with_different(some, trait, among.filter) if isinstance(among, All) else None


# What is said of one object.
includes("known object", "<named object>")
phrase("known object", "the top card of <whose> library")(lambda whose: top_cards(1, whose))
vocabulary("is now", {"(is|'s|are)": True, "(isn't|is not|'s not|aren't)": False})
vocabulary("was", {"(was|were)": True, "(wasn't|was not|weren't)": False})
includes("is", "<is now>", "<was>")
vocabulary("has", {"(has|have)": True, "(doesn't|don't) have": False})
vocabulary("had", {"had": True, "didn't have": False})
includes("any possession", "<possession>", "<open possession>")


@phrase("fact", "<known object> <is now> <state>", "<known object> <has> <any possession>")
def said_of(subject: Selector, affirmed: bool, description: Filter, *, formerly: bool = False) -> Condition | None:
    """Where "it" is nothing, as with an illegal target, neither a fact nor its denial is true (608.2b)."""
    if not isinstance(subject, Pronoun):
        return Fits(subject, description) if affirmed else negated(Fits(subject, description))
    # Of several, it would be unclear whether all must fit.
    return None if subject.plural else Fits(subject, description if affirmed else Not(description), formerly=formerly)


phrase("fact", "<known object> <was> <state>", "<known object> <had> <any possession>")(partial(said_of, formerly=True))
phrase("fact", "<known object> shares <sharing>")(lambda subject, sharing: said_of(subject, True, sharing))
phrase("fact", "<known object> targets <any object>", "<known object> targets <any player>")(
    lambda spell, targeted: said_of(spell, True, Relation("target", targeted))
)
phrase("fact", "<known object> targets you or <any object>")(
    lambda spell, other: Fits(spell, Relation("target", Both((YOU, other))))
)
phrase("fact", "<one player> controlled <known object>")(lambda player, it: Fits(it, Relation("controller", player)))

includes("whereabouts", "in <zone>")
vocabulary("whereabouts", {"on the battlefield": PERMANENT, "exiled": InZone(Zone.EXILE)})
vocabulary("whereabouts", {"on the stack": InZone(Zone.STACK)})
phrase("whereabouts", "in <zone> or on the battlefield")(lambda zone: any_of(zone, PERMANENT))


@phrase("fact", "<known object> (is|'s|remains|remain) [still] <whereabouts>")
def is_still(subject: Selector, description: Filter) -> Condition:
    return Fits(as_possessive(subject), description, now=True)


phrase("fact", "<known object> (isn't|'s not) <whereabouts>")(lambda *parts: negated(is_still(*parts)))
phrase("fact", "<known object> remains <adjective>")(lambda it, word: is_still(it, all_of(word, PERMANENT)))
phrase("fact", "<known object> remains face down")(lambda it: is_still(it, all_of(Status("face down"), PERMANENT)))
phrase("fact", "they remain <whereabouts>")(lambda where: is_still(Pronoun(plural=True), where))
phrase("fact", "<known object> remains attached to <named object>")(
    lambda it, host: is_still(it, Relation("host", as_possessive(host)))
)
phrase("fact", "<one player> control[s] <known object>")(
    lambda player, it: (
        None if isinstance(player, All) else is_still(it, all_of(Relation("controller", player), PERMANENT))
    )
)
phrase("fact", "an opponent protects <known object>")(lambda it: Fits(it, Relation("protector", All(OPPONENT))))
phrase("fact", "an opponent controls that <core noun>")(
    lambda noun: Fits(Pronoun(noun=noun.filter), Relation("controller", All(OPPONENT)))
)
phrase("fact", "<known object> entered under your control")(lambda it: Fits(it, all_of(PERMANENT, YOU_CONTROL)))


@phrase("fact", "you control neither <type word>")
def _neither(kind: Types) -> Condition | None:
    """It must be known of both, and nothing is known of an illegal target (608.2b)."""
    both = Pronoun(plural=True, noun=all_of(kind.filter, PERMANENT), possessive=True)
    return None if kind.plural else Compare(Count(Only(both, Not(YOU_CONTROL))), "=", 2)


@phrase("fact", "<term> (is|was) <bound>", "<term> (is|was) <open bound>")
def _compared(amount: Amount, bound: Bound) -> Condition:
    return Compare(amount, *bound)


phrase("fact", "<term> remains <open bound>")(_compared)
phrase("fact", "x is <bound>", "x is <open bound>")(lambda bound: Compare(X, *bound))


vocabulary("fact", {"both targets are still legal as this ability resolves": Compare(Count(Role("targets")), "=", 2)})

vocabulary("remainder", {"odd": 1, "even": 0})


@phrase("fact", "<term> is <remainder>")
def _odd_or_even(number: Amount, remainder: int) -> Condition:
    return Compare(Arithmetic(number, "mod", 2), "=", remainder)


phrase("grant", "<grant> if its <stat> is <remainder>")(  # That of the spell which it would be (601.3e).
    lambda grant, stat, remainder: grant.altered(
        {"spell": all_of(grant.way.spell, Where(_odd_or_even(Stat(stat, CANDIDATE), remainder)))}
    )
)
phrase("possession", "an <remainder> number of <kind of counter> on it")(
    lambda remainder, kind: Where(_odd_or_even(CountersOn(kind[0], CANDIDATE), remainder))
)

phrase("fact", "this is the <ordinal> time this ability has resolved this turn", "it's the <ordinal> time")(
    lambda nth: Compare(Resolutions(), "=", nth)
)

phrase("fact", "it's <whose> turn")(During)
phrase("fact", "it's not <whose> turn", "it isn't <whose> turn")(lambda player: negated(During(player)))
vocabulary("phase", {"main phase": (TurnStep.MAIN1, TurnStep.MAIN2), "combat phase": COMBAT_STEPS})
phrase("fact", "it's your <phase>")(lambda steps: During(YOU, steps))
phrase("fact", "(it's not|it isn't) your <phase>")(lambda steps: negated(During(YOU, steps)))
phrase("static condition", "unless <condition>")(negated)


# Cards above another in a graveyard (404.2).
vocabulary("directly", {"directly": True})


@phrase("fact", "<self> is in your graveyard with <some> [<directly>] above it")
def _buried_under(this: Selector, some: Some, directly: bool | None) -> Condition:
    return Junction("all", (Fits(this, cards_in(Zone.GRAVEYARD, YOU), now=True), _above(some, this, directly)))


@phrase("fact", "<some> are above <self>")
def _above(some: Some, this: Selector, directly: bool | None = None) -> Condition:
    bound, noun = some
    above = Related("card directly above" if directly else "card above", this)
    return Compare(Count(All(all_of(noun.filter, InZone(Zone.GRAVEYARD), Is(above)))), *bound)
