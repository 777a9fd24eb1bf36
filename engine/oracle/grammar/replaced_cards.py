"""Replacement effects on discarding, drawing and searching, and on where a spell goes as it resolves (614.1a)."""

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.amounts import THAT_MUCH, Arithmetic
from engine.abilities.casting import RESOLVED
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import Compare, Did, Fits
from engine.abilities.effects.edits import Divert, SetAmount
from engine.abilities.effects.flow import If, May, in_order, steps_of
from engine.abilities.effects.library import Show
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, Is, Relation, Status, all_of
from engine.abilities.node import Ability, Condition, Effect, Filter, Quantity, Selector
from engine.abilities.patterns import BY_AN_EFFECT, Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import EVENT_SUBJECT, YOU, Pronoun
from engine.oracle.grammar.events import done_by, only_when
from engine.oracle.grammar.references import fitting, has_target
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, vocabulary

includes("discarder", "<spell or ability>")
vocabulary("discarder", {"an effect": BY_AN_EFFECT})


@phrase("forced discard", "if <discarder> causes <any player> to <does> , [discard it , but]")
def _forced_discard(cause: Condition, player: Selector, deed: Patterns) -> Pattern | None:
    (pattern, *others) = only_when(done_by(player, deed), cause)
    is_one_discard = pattern.kinds == ("discard",) and not others and not pattern.batched
    return evolve(pattern, kinds=("move", "discard")) if is_one_discard else None


@phrase("replacement", "<forced discard> <plain sentence> instead of putting it anywhere else")
def _discarded_elsewhere(pattern: Pattern, instead: Effect) -> Replace | None:
    """It is still discarded (701.9c)."""
    *shown, move = steps_of(instead.action if isinstance(instead, May) else instead)
    if not isinstance(move, MoveTo) or not isinstance(move.what, Pronoun) or has_target(instead):
        return None
    divert = in_order(*shown, Divert(move.zone, evolve(move, what=EVENT_SUBJECT)))
    is_plain = all(isinstance(each, Show) for each in shown)
    return Replace(pattern, divert, optional=isinstance(instead, May)) if is_plain else None


phrase("replacement", "<forced discard> <plain sentence> instead of [putting it] into your graveyard")(
    lambda pattern, instead: _discarded_elsewhere(evolve(pattern, kinds=(*pattern.kinds, "to graveyard")), instead)
)


@phrase("would draw several", "if <any player> would draw <number> or more cards ,")
def _several_draws(player: Selector, least: Quantity) -> Pattern:
    """121.2a."""
    return Pattern(("would draw several",), player=fitting(player), when=Compare(THAT_MUCH, ">=", least))


phrase("replacement", "<would draw several> you draw <that many> cards plus <number> instead")(
    lambda pattern, _, more: (
        Replace(pattern, SetAmount(Arithmetic(THAT_MUCH, "+", more))) if pattern.player == Is(YOU) else None
    )
)
phrase("replacement", "<would draw several> instead <plain sentence>")(
    lambda pattern, instead: None if has_target(instead) else Replace(pattern, cancels=True, afterward=instead)
)


@phrase(
    "continuous",
    "if <any player> would search a library, that player searches the top <number> cards of that library instead",
)
def _search_less(who: Selector, depth: Quantity) -> Continuous:
    return Continuous(None, (Replace(Pattern(("search library",), player=fitting(who)), SetAmount(depth)),))


vocabulary("owned as", {"your": Relation("owner", YOU), "(a|its owner's)": Status("spell")})

includes("spell move", "<action>")
phrase("spell move", "you may <action>")(May)


@phrase("plain sentence", "<spell move> instead of [putting it] into <owned as> graveyard as it resolves")
def _as_it_resolves(instruction: Effect, owned: Filter) -> Effect | None:
    move = instruction.action if isinstance(instruction, May) else instruction
    if not isinstance(move, MoveTo) or not isinstance(move.what, Pronoun):
        return None
    pattern = Pattern(("move", RESOLVED, "to graveyard"), all_of(fitting(move.what), owned), at=move.at)
    divert = Divert(move.zone, evolve(move, what=EVENT_SUBJECT))
    change = Replace(pattern, divert, afterward=in_order(), optional=move is not instruction, once=True)
    return Continuous(None, (change,), END_OF_TURN)


_SHOW = Show(EVENT_SUBJECT, words="reveal the card as you draw it")
vocabulary("first draw shown", {"reveal the first card you draw each turn": _SHOW})
vocabulary("first draw shown", {"you may reveal the first card you draw each turn as you draw it": May(_SHOW)})


@phrase("ability", "<first draw shown> . whenever you reveal <any object> this way , <instructions>")
def _shown_as_drawn(show: Effect, card: Selector, effect: Effect) -> Ability:
    """The triggered ability is linked to the static one (603.11)."""
    trigger = Reflex(Delay((), effect, words=f"Whenever you reveal {card.words} this way, {effect.words}"))
    afterward = in_order(show, If(Did(), If(Fits(EVENT_SUBJECT, fitting(card)), trigger)))
    first = Pattern(("draw",), evolve(CARD, at=card.at), Is(YOU), per=("player",), nth=1)
    return Static(Continuous(None, (Replace(first, afterward=afterward),)))
