"""Turns and running totals, and what a spell or an ability has itself brought about."""

from collections.abc import Callable

from attrs import evolve

from engine.abilities.ability import ANYWHERE, Static
from engine.abilities.amounts import Arithmetic, Count, Happened
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, During, Fits, Junction, at_least_one, negated
from engine.abilities.effects.flow import Choose, in_order, steps_of
from engine.abilities.effects.keyword_actions import Act
from engine.abilities.effects.library import cards_in
from engine.abilities.effects.permanents import TokenDescription
from engine.abilities.effects.triggers import Reflex
from engine.abilities.filters import (
    CARD,
    OPPONENT,
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    HasType,
    Is,
    Not,
    OneOf,
    Relation,
    Where,
    all_of,
    conjuncts,
)
from engine.abilities.jointly import AllShare
from engine.abilities.limits import WorkOf
from engine.abilities.node import Ability, Amount, Condition, Effect, Filter, Selector
from engine.abilities.patterns import CausedBy, Pattern
from engine.abilities.rule_changes import Cant, CantHappen, Delay
from engine.abilities.selectors import (
    CANDIDATE,
    EVENT_OTHER,
    EVENT_PLAYER,
    THIS,
    YOU,
    All,
    Choice,
    Related,
    Target,
)
from engine.abilities.tallies import IdentityColors, LookedAt, TurnsBegun, UntilTotal
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, fitting
from engine.oracle.kernel.templates import phrase, vocabulary
from engine.terms.types import BASIC_LAND_TYPES
from engine.terms.zones import Zone

_EARLY = Junction("all", (During(YOU), Compare(TurnsBegun(), "<=", 3)))
vocabulary("fact", {"it's your first , second , or third turn of the game": _EARLY})


@phrase("ability", "you can't cast <self> during your first , second , or third turns of the game .")
def _not_early(_: Selector) -> Ability:
    return Static(Continuous(THIS, (Cant("be cast"),), condition=_EARLY), ANYWHERE)


vocabulary("term", {"the number of colors in your (commander's|commanders') color identity": IdentityColors()})


@phrase(
    "from the top",
    "cards from the top of <holder> library until (that player has|they have) "
    "exiled cards with total mana value <whole number> or greater [this way]",
)
def _until_a_total(whose: Selector, total: int) -> tuple[str, Selector]:
    return "exile", UntilTotal(cards_in(Zone.LIBRARY, whose), 0, None, wanted=Choice(CARD), total=total)


_BY_THIS = WorkOf(Is(THIS))


@phrase("qualifier", "that had <some counters> put on (it|them) this way", "that had counters put on it this way")
def _got_counters(counters: Pattern | None = None) -> Filter:
    pattern = Pattern(("counters added", *(counters.kinds if counters else ())), when=_BY_THIS)
    return Where(at_least_one(Happened(pattern, who=CANDIDATE, party="subject")))


vocabulary(
    "fact",
    {
        "you haven't added mana with this ability this turn": negated(
            at_least_one(Happened(Pattern(("mana",), when=_BY_THIS)))
        )
    },
)
phrase("fact", "<known object> wasn't put onto the battlefield with this ability")(
    lambda it: Fits(
        it, Not(Where(at_least_one(Happened(Pattern(("enters",), when=_BY_THIS), who=CANDIDATE, party="result"))))
    )
)
phrase("event", "(a|an) <noun> causes you to gain life")(
    lambda noun: (Pattern(("gain life",), player=Is(YOU), when=WorkOf(noun.filter)),) if noun.head == "spell" else None
)


def _once_attached(host: Selector) -> Filter:
    return OneOf(Related("former attachment", as_possessive(host)))


phrase("qualifier", "that (was|were) attached to <named object>")(_once_attached)
phrase("closed noun", "<core noun> you controlled that (was|were) attached to <named object>")(
    lambda noun, host: noun.narrowed(YOU_CONTROL, _once_attached(host))
)
phrase("fact", "(a|an) <core noun> you controlled was attached to <named object>")(
    lambda noun, host: at_least_one(Count(All(all_of(noun.filter, YOU_CONTROL, _once_attached(host)))))
)


@phrase("rider", "when it connives this way , <plain sentence>")
def _when_it_connives(reflex: Effect) -> Callable[[Effect], Effect | None]:
    """603.12."""

    def rider(effect: Effect) -> Effect | None:
        last = steps_of(effect)[-1]
        connives = isinstance(last, Act) and last.verb == "connive"
        return in_order(effect, Reflex(Delay((), reflex, words=reflex.words))) if connives else None

    return rider


@phrase("group", "<plain target> controlled by the same opponent")
def _of_one_opponent(target: Target) -> Target:
    return evolve(
        target, filter=all_of(target.filter, Relation("controller", All(OPPONENT)), AllShare("controller")), at=-1
    )


@phrase("token", "<bare token> named <token name> that is every basic land type")
def _of_every_land_type(token: TokenDescription, name: str) -> TokenDescription:
    return evolve(token, name=name, types=(*token.types, *BASIC_LAND_TYPES))


@phrase("plain sentence", "choose <plain target> , then choose another target [creature] for each <each>")
def _more_targets(first: Target, more: Amount) -> Effect | None:
    count = Arithmetic(more, "+", 1)
    return Choose(evolve(first, least=count, most=count)) if first.least == first.most == 1 else None


@phrase("fact", "it wasn't the first land you played this turn")
def _a_later_land() -> Condition:
    return Compare(Happened(Pattern(("play",), HasType("Land"), Is(YOU))), ">=", 2)


phrase("fact", "a player other than you lost life this turn")(
    lambda: at_least_one(Happened(Pattern(("lose life",), player=Not(Is(YOU)))))
)


@phrase(
    "continuous", "spells and abilities <any player> control[s] can't cause their controller to search their library"
)
def _no_searching(players: Selector) -> Continuous:
    own = Junction("all", (Fits(EVENT_PLAYER, Is(EVENT_OTHER)), CausedBy(Is(EVENT_PLAYER))))
    return Continuous(None, (CantHappen(Pattern(("search library",), player=fitting(players), when=own)),))


phrase("each", "card[s] looked at while scrying this way")(LookedAt)


@phrase("event", "a player puts (a|an) <noun> onto the battlefield")
def _puts(noun: Noun) -> tuple[Pattern, ...] | None:
    return (Pattern(("enters",), noun.filter, PLAYER),) if PERMANENT in conjuncts(noun.filter) else None
