"""Asking about mana: what was spent to cast something, what is unspent, and what could be produced."""

from collections import Counter
from functools import partial

from engine.abilities.amounts import Arithmetic, Happened
from engine.abilities.conditions import Compare, Junction, negated
from engine.abilities.effects.flow import Together
from engine.abilities.effects.mana import AddMana, Overlap, Palette, Spent, SpentOnAbility, Unspent
from engine.abilities.filters import Where, any_of
from engine.abilities.node import Condition, Effect, Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, YOU, Pronoun
from engine.oracle.grammar.conditions import Some
from engine.oracle.grammar.mana import Row
from engine.oracle.grammar.references import as_possessive
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.mana import MANA_TYPES

phrase("unspent mana", "unspent [<color>] mana you have")(lambda color: Unspent(YOU, color or ""))
includes("each", "<unspent mana>")
includes("term", "the amount of <unspent mana>")


@action("double the amount of [each type of] <unspent mana>")
def _double(mana: Unspent) -> Effect:
    """701.10f."""
    types = (type for type in MANA_TYPES if mana.type in ("", type))
    return Together(tuple(AddMana(((type,),), Unspent(mana.of, type)) for type in types))


# A <sort of mana> is the name under which it is tallied as it is spent.
vocabulary("sort of mana", {"mana": "", "{s}": "Snow", "mana of the same color": "one color"})
vocabulary("sort of mana", {f"mana from (a|an) {word}": word for word in ("Treasure", "Cave", "Desert", "Artifact")})
includes("sort of mana", "<color of mana> mana")
phrase("spent on", "spent to cast <known object>")(as_possessive)
phrase("spent on", "spent to cast them")(lambda: Pronoun(plural=True, possessive=True))
phrase("mana spent", "<sort of mana> <spent on>")(lambda sort, it: Spent(it, sort))
includes("each", "<mana spent>")
includes("term", "the amount of <mana spent>")
phrase("term", "the amount of <mana row> <spent on>")(lambda row, it: Spent(it, row[0]) if len(row) == 1 else None)

# A <spending> gives the amount of a sort of mana that was spent on something.
phrase("spending", "<spent on>")(lambda it: partial(Spent, it))
vocabulary("spending", {"spent to (activate this ability|pay this activation cost)": SpentOnAbility})
phrase("fact", "[<at least>] <sort of mana> was <spending>")(
    lambda bound, sort, spent: Compare(spent(sort), *(bound or (">=", 1)))
)
phrase("fact", "no colored mana was <spending>")(lambda spent: Compare(spent("colors"), "=", 0))
phrase("fact", "<bound> colors of mana were <spending>")(lambda bound, spent: Compare(spent("colors"), *bound))
phrase("each", "<mana row> <spent on>")(
    lambda row, it: Arithmetic(Spent(it, row[0]), "/ down", len(row)) if len(set(row)) == 1 else None
)
phrase("each", "color[s] of mana <spent on>")(lambda it: Spent(it, "colors"))


@phrase("fact", "<mana row> <was> <spent on>")
def _was_spent(row: Row, affirmed: bool, it: Selector) -> Condition:
    tallies = tuple(Compare(Spent(it, type), ">=", count) for type, count in Counter(row).items())
    fact = Junction("all", tallies) if len(tallies) > 1 else tallies[0]
    return fact if affirmed else negated(fact)


phrase("producible", "<mana type>")(lambda types: Palette("named", types=types))
vocabulary("producible", {"mana of the chosen color": Palette("chosen")})
phrase("producible", "any type of mana <named object> could produce")(
    lambda it: Palette("could produce", as_possessive(it))
)
phrase("qualifier", "that could produce <producible>")(
    lambda types: Where(Overlap(Palette("could produce", CANDIDATE), types))
)


@phrase("qualifier", "that is <adjective> or could produce <producible>")
def _is_or_could_produce(word: Filter, types: Palette) -> Filter:
    return any_of(word, Where(Overlap(Palette("could produce", CANDIDATE), types)))


@phrase("happens", "is tapped for <producible>")
def _tapped_for(types: Palette) -> tuple[Pattern] | None:
    is_a_choice = len(types.types) > 1
    return None if is_a_choice else (Pattern(("tapped for mana",), when=Overlap(Palette("produced"), types)),)


@phrase("past deed", "tapped <some> for mana")
def _tapped_for_mana(some: Some) -> Condition:
    bound, noun = some
    return Compare(Happened(Pattern(("tapped for mana",), noun.filter), "times", CANDIDATE), *bound)
