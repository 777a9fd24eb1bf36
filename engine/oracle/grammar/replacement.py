"""Replacement effects that say "would ... instead" (614.1a).

A <proposal> is the pattern of an event that would happen. A <replacement> is a Replace.
"""

from attrs import evolve

from engine.abilities.ability import ANYWHERE, ON_BATTLEFIELD, Static
from engine.abilities.amounts import Happened
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import Compare, Did, negated
from engine.abilities.effects.combat import Regenerate
from engine.abilities.effects.damage import GainLife, LoseLife
from engine.abilities.effects.edits import Divert, SetAmount
from engine.abilities.effects.flow import By, If, May, in_order, steps_of
from engine.abilities.effects.library import Show
from engine.abilities.effects.triggers import Demand
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, ITSELF, PLAYER, Is, Where, all_of, conjuncts
from engine.abilities.node import Ability, Condition, Effect, Selector, walk
from engine.abilities.patterns import CausedBy, EventIs, Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import CANDIDATE, EVENT_PLAYER, EVENT_SUBJECT, THIS, YOU, All, Pronoun
from engine.oracle.grammar.events import about, done_by, happens_to, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting, has_target
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import Zone

_MOVES = ("move", "dies", "leaves", "enters")
_REPLACEABLE = (*_MOVES, "destroy", "gain life", "lose life", "would draw", "lose game", "untap", "search library")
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


@phrase("proposal", "<spell or ability> would cause its controller to <does>")
def _caused_to_its_controller(cause: Condition, does: Patterns) -> Pattern | None:
    own = CausedBy(Is(EVENT_PLAYER))
    return _proposal(only_when(done_by(All(PLAYER), does), own)) if cause == CausedBy() else None


phrase("proposal", "<any object> would untap")(lambda subject: Pattern(("untap",), fitting(subject)))
phrase("proposal", "<proposal> <event timing>", "<proposal> and <fact>")(
    lambda pattern, condition: only_when((pattern,), condition)[0]
)

# What happens <instead>.
_ELSEWHERE = "[of putting (it|them) anywhere else]"
includes("instead", f"<plain sentence> instead {_ELSEWHERE}", "instead <plain sentence>")
phrase("instead", "you may instead <actions>")(May)
phrase("instead", "<players> instead <acts in turn>")(By)
vocabulary("skip it", {"skip[s] that (draw|turn|step)": in_order()})
includes("skipping", "[you|that player|they] <skip it>")
phrase("instead", "you may <skip it> instead", "instead you may <skip it>")(May)
vocabulary("skipping", {"(that player gains|you gain) no life": in_order()})
includes("instead", "<skipping> instead")
phrase("instead", "instead <skipping> and <clauses>")(in_order)


@phrase("instead", "instead <named object> is revealed and put <destination>")
def _revealed_and_put(card: Selector, fields: Fields) -> Effect:
    return in_order(Show(EVENT_SUBJECT), MoveTo(card, **fields))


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


def _is_the_subject(what: Selector, pattern: Pattern) -> bool:
    return isinstance(what, Pronoun) or (
        what == THIS and pattern.subject is not None and ITSELF in conjuncts(pattern.subject)
    )


phrase("replacement", "if <proposal> , <instead>")(replacement)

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


@phrase("continuous", "if <proposal> or <proposal> , <instead>")
def _either_move(first: Pattern, second: Pattern, instead: Effect) -> Continuous | None:
    """Only for sending a card elsewhere, which comes to the same if an event fits both."""
    changes = tuple(filter(None, (replacement(first, instead), replacement(second, instead))))
    diverting = [each for each in changes if isinstance(each.edit, Divert) and not (each.afterward or each.optional)]
    is_general = not any(isinstance(node, Pronoun) or node == THIS for each in (first, second) for node in walk(each))
    return Continuous(None, changes) if diverting == list(changes) and changes[1:] and is_general else None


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


includes("proposal for a turn", "<proposal>")


@phrase("proposal for a turn", "(a|an) <closed noun> dealt <damage kinds> by <self> would <happens>")
def _damaged_one(noun: Noun, kinds: tuple[str, ...], this: Selector, happens: Patterns) -> Pattern | None:
    """The "this turn" that follows is the time of the damage too."""
    damage = Happened(Pattern(kinds, other=Is(this)), who=CANDIDATE, party="subject")
    subject = all_of(noun.filter, Where(Compare(damage, ">=", 1)))
    return _proposal(tuple(about(each, subject, False) for each in happens))


@phrase("statement", "if <proposal for a turn> this turn , <instead>")
def _this_turn(pattern: Pattern, instead: Effect, *, once: bool = False) -> Effect | None:
    change = replacement(pattern, instead)
    return Continuous(None, (evolve(change, once=once),), END_OF_TURN) if change else None


phrase("statement", "the next time <proposal for a turn> this turn , <instead>")(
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
