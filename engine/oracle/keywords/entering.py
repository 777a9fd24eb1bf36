"""Keywords that modify how a permanent enters, or that trigger when it does."""

from attrs import evolve

from engine.abilities.ability import Keyword, Static, Triggered
from engine.abilities.amounts import Happened, Variable, X, times
from engine.abilities.changes import AddAbilities, Continuous
from engine.abilities.conditions import Compare, Did, Fits, at_least_one, negated
from engine.abilities.effects.edits import EnterWith, NoteOnEntering
from engine.abilities.effects.flow import By, If, May, in_order
from engine.abilities.effects.mana import Spent
from engine.abilities.effects.permanents import PutCounters
from engine.abilities.effects.triggers import Achieve, BackUp, Noted
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import CREATURE, ITSELF, OPPONENT, PERMANENT, YOU_CONTROL, Not, Status, all_of
from engine.abilities.node import Condition, Effect, Filter, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, EXILED, THIS, Choice, Related, Target
from engine.oracle.grammar.entering import entering
from engine.oracle.grammar.events import on
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword, numbered_keyword, plain_keyword
from engine.terms.zones import Zone

_DEVOURED = "devoured"
_TRIBUTE = "tribute paid"
COLORS_SPENT = Spent(THIS, "colors")


def enters_with(number: Quantity, kind: str = "+1/+1", when: Condition | None = None) -> Static:
    return Static(entering(THIS, _counters(number, kind), when))


def _counters(number: Quantity, kind: str = "+1/+1") -> Effect:
    return EnterWith(counters=((kind, number),))


def _as_it_enters(*steps: Effect) -> Static:
    return Static(entering(THIS, in_order(*steps)))


def _when_it_enters(effect: Effect, condition: Condition | None = None) -> Triggered:
    return Triggered(on("enters", subject=ITSELF), effect, condition)


@phrase("keyword", "bloodthirst <number>")
def _bloodthirst(number: Quantity) -> Keyword | None:
    """702.54a, b."""
    damage = Happened(Pattern(("damage",), OPPONENT), "amount")
    ability = enters_with(number, when=at_least_one(damage)) if isinstance(number, int) else enters_with(damage)
    return keyword("bloodthirst", ability, argument=number if isinstance(number, int) else damage)


@phrase("keyword", "devour [<types>] <number>")
def _devour(quality: Types | None, number: Quantity) -> Keyword | None:
    """702.82a, c."""
    food: Filter = all_of(quality.filter, PERMANENT) if quality else CREATURE
    meal = Choice(food, 0, None, words="what it devours")
    sacrifice = MoveTo(meal, Zone.GRAVEYARD, "sacrifice", slot=_DEVOURED, words="sacrifice any number for it to devour")
    eaten = Variable(_DEVOURED)
    ability = _as_it_enters(May(sacrifice), _counters(times(number, eaten)), NoteOnEntering(_DEVOURED, eaten))
    return keyword("devour", ability, argument=number) if isinstance(number, int) else None


vocabulary("each", {"creature[s] it devoured": Noted(_DEVOURED)})
vocabulary("fact", {"it devoured a creature": at_least_one(Noted(_DEVOURED))})


@phrase("keyword", "tribute <number>")
def _tribute(number: Quantity) -> Keyword | None:
    """702.104a."""
    pay = in_order(EnterWith(counters=(("+1/+1", number),), by_actor=True), NoteOnEntering(_TRIBUTE))
    offer = May(pay, words=f"pay tribute, so that it enters with {number} more +1/+1 counters")
    return keyword("tribute", _as_it_enters(By(Choice(OPPONENT, words="an opponent"), offer)), argument=number)


vocabulary("fact", {"tribute wasn't paid": Compare(Noted(_TRIBUTE), "=", 0)})

_ONE_MORE = May(_counters(1), words="have it enter with an additional +1/+1 counter")
plain_keyword(
    "unleash", _as_it_enters(_ONE_MORE), "This permanent can't block as long as it has a +1/+1 counter on it."
)


@phrase("keyword", "riot")
def _riot() -> Keyword | None:
    """702.136a."""
    haste = keyword("haste")
    assert haste is not None
    hasten = Continuous(THIS, (AddAbilities((evolve(haste, text="Haste"),)),), words="it gains haste")
    return keyword("riot", _as_it_enters(_ONE_MORE, If(negated(Did()), hasten)))


_AS_CREATURE = Fits(THIS, Status("creature by itself"))
plain_keyword("sunburst", _as_it_enters(If(_AS_CREATURE, _counters(COLORS_SPENT), _counters(COLORS_SPENT, "charge"))))
plain_keyword("ravenous", enters_with(X), _when_it_enters(DrawCards(), Compare(X, ">=", 5)))


numbered_keyword(  # 702.38a
    "amplify",
    "As this permanent enters, reveal any number of cards from your hand that share a creature type with this "
    "permanent. This permanent enters with {n} +1/+1 counters on it for each card revealed this way.",
)
numbered_keyword(  # 702.123a
    "fabricate",
    "When this permanent enters, you may put {n} +1/+1 counters on it. "
    "If you don't, create {n} 1/1 colorless Servo artifact creature tokens.",
)
numbered_keyword(  # 702.75a
    "hideaway",
    "When this permanent enters, look at the top {n} cards of your library. Exile one of them face down and "
    "put the rest on the bottom of your library in a random order.",
)


@phrase("keyword", "graft <number>")
def _graft(number: Quantity) -> Keyword | None:
    """702.58a."""
    line = (
        "Whenever another creature enters, if this permanent has a +1/+1 counter on it, you may move a +1/+1 counter "
        "from this permanent onto that creature."
    )
    return keyword("graft", enters_with(number), line, argument=number)


@phrase("keyword", "backup <number>")
def _backup(number: Quantity) -> Keyword | None:
    """702.165a."""
    target = Target(CREATURE, words="target creature")
    return keyword(
        "backup", _when_it_enters(in_order(PutCounters(target, "+1/+1", number), BackUp(target))), argument=number
    )


_VICTIM = MoveTo(Choice(CREATURE, words="a creature to exploit"), Zone.GRAVEYARD, "sacrifice")
plain_keyword("exploit", _when_it_enters(May(Achieve("exploit", _VICTIM, words="sacrifice a creature"))))
phrase("happens", "exploits <any object>")(lambda victim: on("exploit", other=fitting(victim)))


@phrase("event", "<any object> is championed with <self>")
def _championed(other: Selector, this: Selector) -> Patterns | None:
    """702.72c."""
    return on("champion", subject=fitting(this), other=fitting(other))


@phrase("keyword", "champion (a|an) <noun>")
def _champion(noun: Noun) -> Keyword | None:
    """702.72a."""
    other = Choice(all_of(noun.filter, YOU_CONTROL, Not(ITSELF)), words="what it champions")
    exile = May(
        Achieve("champion", MoveTo(other, Zone.EXILE, "exile"), words="exile another permanent for it to champion"),
        otherwise=MoveTo(THIS, Zone.GRAVEYARD, "sacrifice"),
    )
    back = MoveTo(EXILED, Zone.BATTLEFIELD, controller=Related("owner", CANDIDATE))
    return keyword(
        "champion", _when_it_enters(exile), Triggered(on("leaves", subject=ITSELF), back), argument=noun.filter
    )
