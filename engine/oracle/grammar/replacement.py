"""Replacement effects that say "would ... instead" (614.1a).

A <proposal> is the pattern of an event that would happen. A <replacement> is a Replace.
"""

from attrs import evolve

from engine.abilities.ability import ANYWHERE, ON_BATTLEFIELD, Static
from engine.abilities.amounts import THAT_MUCH, Arithmetic, times
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import Did, negated
from engine.abilities.effects.combat import Regenerate
from engine.abilities.effects.damage import GainLife, LoseLife
from engine.abilities.effects.edits import AlterTokens, Divert, SetAmount
from engine.abilities.effects.flow import By, If, May, in_order, steps_of
from engine.abilities.effects.library import Show
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.triggers import Demand
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, ITSELF, PERMANENT, Is, Status, all_of, conjuncts
from engine.abilities.node import Ability, Effect, Quantity, Selector, walk
from engine.abilities.patterns import BY_AN_EFFECT, EventIs, Pattern, TokenIs
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import EVENT_SUBJECT, THIS, YOU, Pronoun, Target
from engine.oracle.grammar.events import counters_event, done_by, happens_to, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import Zone

_MOVES = ("move", "dies", "leaves", "enters")
_REPLACEABLE = (*_MOVES, "destroy", "gain life", "lose life", "would draw", "lose game", "untap")
_TOKEN = all_of(Status("token"), PERMANENT)
_SAME_AGAIN = {"gain life": GainLife, "lose life": LoseLife}


def _proposal(patterns: Patterns) -> Pattern | None:
    (pattern, *others) = patterns
    if pattern.kinds == ("draw",) and pattern.subject == CARD and not pattern.batched:
        pattern = evolve(pattern, kinds=("would draw",), subject=None)
    return evolve(pattern, batched=False, per=()) if not others and pattern.kinds[0] in _REPLACEABLE else None


phrase("proposal", "<any object> would <happens>")(lambda subject, happens: _proposal(happens_to(subject, happens)))
phrase("proposal", "<any player> would <does>")(lambda player, does: _proposal(done_by(player, does)))
phrase("proposal", "<spell or ability> would counter <any object>")(
    lambda cause, spell: Pattern(("counter",), fitting(spell), when=cause)
)
phrase("proposal", "<any object> would untap")(lambda subject: Pattern(("untap",), fitting(subject)))
phrase("proposal", "<proposal> <event timing>", "<proposal> and <fact>")(
    lambda pattern, condition: only_when((pattern,), condition)[0]
)

# What happens <instead>.
_ELSEWHERE = "[of putting (it|them) anywhere else]"
includes("instead", f"<plain sentence> instead {_ELSEWHERE}", "instead <plain sentence>")
phrase("instead", "you may instead <actions>")(May)
phrase("instead", "<players> instead <acts in turn>")(By)
vocabulary("skipping", {"[you|that player|they] skip[s] that draw": in_order()})
vocabulary("skipping", {"(that player gains|you gain) no life": in_order()})
includes("instead", "<skipping> instead")
phrase("instead", "instead <skipping> and <clauses>")(in_order)
vocabulary("instead", {"(you may skip that draw instead|instead you may skip that draw)": May(in_order())})


def replacement(pattern: Pattern, instead: Effect) -> Replace | None:
    """A move to another zone, or another amount of the same thing, is the same event modified (614.6)."""
    optional = isinstance(instead, May) and instead.otherwise is None
    first, *rest = steps_of(instead.action if optional and isinstance(instead, May) else instead) or [in_order()]
    shown: tuple[Effect, ...] = ()
    if pattern.kinds[0] in _MOVES and isinstance(first, Show) and rest:
        shown, (first, *rest) = (first,), rest
    afterward = in_order(*rest) if rest else None
    if has_target(instead):
        return None
    if pattern.kinds[0] in _MOVES and isinstance(first, MoveTo) and _is_the_subject(first.what, pattern):
        divert = in_order(*shown, Divert(first.zone, evolve(first, what=EVENT_SUBJECT)))
        return None if first.zone is Zone.BATTLEFIELD else Replace(pattern, divert, False, afterward, optional=optional)
    if pattern.kinds[0] in _MOVES and (shown or pattern.kinds != ("dies",)):
        return None
    deed = first.effect if isinstance(first, By) and isinstance(first.players, Pronoun) else first
    by_same_player = deed is not first or pattern.player == Is(YOU)
    if by_same_player and isinstance(deed, GainLife | LoseLife) and _SAME_AGAIN.get(pattern.kinds[0]) is type(deed):
        return Replace(pattern, SetAmount(deed.amount), False, afterward, optional=optional)
    return Replace(pattern, cancels=True, afterward=in_order(first, *rest), optional=optional)


def has_target(effect: Effect) -> bool:
    return any(isinstance(node, Target) for node in walk(effect))


def _is_the_subject(what: Selector, pattern: Pattern) -> bool:
    return isinstance(what, Pronoun) or (
        what == THIS and pattern.subject is not None and ITSELF in conjuncts(pattern.subject)
    )


phrase("replacement", "if <proposal> , <instead>")(replacement)
phrase("life", "<that many> life plus <number>")(lambda that_much, more: Arithmetic(that_much, "+", more))

# Counters and tokens. <new amount> speaks of the amount that there would have been.
phrase("new amount", "that many plus <number>")(lambda more: Arithmetic(THAT_MUCH, "+", more))
phrase("new amount", "<number> times that many")(lambda factor: times(factor, THAT_MUCH))
vocabulary("new amount", {"twice that many": times(2, THAT_MUCH)})
includes("new counters", "<new amount> of (those|each of those kinds of) counters")
phrase("new counters", "<new amount> <counter>")(lambda amount, _: amount)
phrase("new counters", "that many <counter> minus <number>")(lambda _, fewer: Arithmetic(THAT_MUCH, "-", fewer))
_SAME_HOLDER = "on (it|that creature|that permanent|that permanent or player)"


def _more_counters(counters: Pattern, holder: Selector, amount: Quantity) -> Replace:
    (pattern,) = counters_event("counters added", counters, holder)
    return Replace(evolve(pattern, batched=False, per=()), SetAmount(amount))


phrase(
    "replacement",
    f"if <some counters> would be put on <counter holder> , <new counters> are put {_SAME_HOLDER} instead",
)(_more_counters)


@phrase(
    "replacement", f"if <any player> would put <some counters> on <counter holder> , <putting> {_SAME_HOLDER} instead"
)
def _player_puts_more(player: Selector, counters: Pattern, holder: Selector, amount: Quantity) -> Replace:
    change = _more_counters(counters, holder, amount)
    return evolve(change, pattern=evolve(change.pattern, player=fitting(player)))


includes("putting", "[you|they] put <new counters>")


@phrase(
    "replacement",
    f"if <any player> would put <some counters> on <counter holder> , they put half that many of each of those kinds "
    f"of counters {_SAME_HOLDER} instead , rounded down",
)
def _player_puts_half(player: Selector, counters: Pattern, holder: Selector) -> Replace:
    return _player_puts_more(player, counters, holder, Arithmetic(THAT_MUCH, "/ down", 2))


@phrase(
    "replacement",
    f"if an effect would put <some counters> on <counter holder> , it puts <new counters> {_SAME_HOLDER} instead",
)
def _effect_puts_more(counters: Pattern, holder: Selector, amount: Quantity) -> Replace:
    """614.16."""
    change = _more_counters(counters, holder, amount)
    return evolve(change, pattern=evolve(change.pattern, when=BY_AN_EFFECT))


@phrase("replacement", "if you would get <some counters> , you get <new counters> instead")
def _you_get_more(counters: Pattern, amount: Quantity) -> Replace:
    return _more_counters(counters, YOU, amount)


phrase("replacement", "if you would get one or more {e} , you get <new amount> {e} instead")(
    lambda amount: _you_get_more(Pattern(("energy counter",)), amount)
)


@phrase("would create", "one or more <noun> would be created [under <whose> control]")
def _tokens(noun: Noun, whose: Selector | None) -> Pattern | None:
    if Status("token") not in conjuncts(noun.filter):
        return None
    sort = None if noun.filter == _TOKEN else TokenIs(noun.filter)
    return Pattern(("would create",), player=fitting(whose) if whose else None, when=sort)


phrase("would create", "<any player> would create one or more <noun>")(lambda who, noun: _tokens(noun, who))
phrase("would create", "an effect would create one or more tokens [under <whose> control]")(
    lambda whose: Pattern(("would create",), player=whose and fitting(whose), when=BY_AN_EFFECT)
)

# <other tokens> is how many of those are created, and what else is.
phrase("other tokens", "<new amount> of those tokens")(lambda count: (count, None))
phrase("other tokens", "those tokens plus <tokens>")(lambda more: (THAT_MUCH, more))
phrase("other tokens", "those tokens plus an additional <token>")(lambda token: (THAT_MUCH, Create(token)))
phrase("other tokens", "<tokens>")(lambda others: (0, others) if others.count == THAT_MUCH else None)
includes("tokens instead", "<other tokens> are created instead", "it creates <other tokens> instead")
includes("tokens instead", "instead create <other tokens>")


@phrase("replacement", "if <would create> , <tokens instead>")
def _other_tokens(pattern: Pattern, outcome: tuple[Quantity, Effect | None]) -> Replace:
    return Replace(pattern, AlterTokens(pattern.when.filter if isinstance(pattern.when, TokenIs) else None, *outcome))


# A replacement effect is that of a static ability, or lasts for a time.


def _works_anywhere(change: Replace) -> bool:
    return (
        change.pattern.kinds[0] == "move"
        and change.pattern.subject is not None
        and ITSELF in conjuncts(change.pattern.subject)
    )


@phrase("continuous", "<replacement>")
def _continuous(change: Replace) -> Continuous | None:
    """Of an object that an instruction names, only its leaving the battlefield can be watched without end."""
    pronoun = next((node for node in walk(change.pattern.subject or CARD) if isinstance(node, Pronoun)), None)
    if _works_anywhere(change) or (pronoun and change.pattern.kinds[0] not in ("leaves", "dies")):
        return None
    is_of_one = pronoun is not None and change.pattern.subject == Is(pronoun) and not pronoun.plural
    return Continuous(None, (evolve(change, once=is_of_one),))


@phrase("replacement", "if <proposal> , regenerate it")
def _regenerates(pattern: Pattern) -> Replace | None:
    """701.19b."""
    (unless_denied,) = only_when((pattern,), negated(EventIs("no regeneration")))
    instead = Regenerate(EVENT_SUBJECT, now=True)
    return Replace(unless_denied, cancels=True, afterward=instead) if pattern.kinds == ("destroy",) else None


@phrase("ability", "<replacement> . [<sentences>]")
def _static(change: Replace, more: Effect | None) -> Ability | None:
    """The sentences that follow are a part of what happens instead."""
    if more is not None:
        if has_target(more) and not any(isinstance(node, Delay) for node in walk(more)):
            return None
        change = evolve(change, afterward=in_order(*filter(None, (change.afterward, more))))
    elif not _works_anywhere(change):
        return None
    return Static(Continuous(None, (change,)), ANYWHERE if _works_anywhere(change) else ON_BATTLEFIELD)


@phrase("statement", "if <proposal> this turn , <instead>")
def _this_turn(pattern: Pattern, instead: Effect, *, once: bool = False) -> Effect | None:
    change = replacement(pattern, instead)
    return Continuous(None, (evolve(change, once=once),), END_OF_TURN) if change else None


phrase("statement", "the next time <proposal> this turn , <instead>")(
    lambda pattern, instead: _this_turn(pattern, instead, once=True)
)


@phrase(
    "ability", "if <self> would enter , <instead> . if you do , put <self> onto the battlefield . <otherwise buried> ."
)
def _price_of_entering(this: Selector, price: Effect, _: Selector, buried: Effect) -> Ability | None:
    """The price is paid whole or not at all."""
    steps = in_order(price if isinstance(price, May) else Demand(price), If(negated(Did()), buried))
    return Static(Continuous(None, (Replace(Pattern(("enters",), fitting(this)), steps),)))


vocabulary("otherwise buried", {"if you don't , put it into its owner's graveyard": Divert(Zone.GRAVEYARD)})
