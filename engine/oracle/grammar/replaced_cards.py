"""Replacement effects on discarding, drawing and searching, and on where a spell goes as it resolves (614.1a)."""

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.amounts import THAT_MUCH, Arithmetic
from engine.abilities.casting import RESOLVED
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import Compare, Did, During, Fits
from engine.abilities.effects.edits import Divert, SetAmount
from engine.abilities.effects.flow import If, May, in_order, steps_of
from engine.abilities.effects.library import Show, Top, top_cards
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, Is, Relation, Status, all_of
from engine.abilities.node import Ability, Condition, Effect, Filter, Quantity, Selector
from engine.abilities.patterns import BY_AN_EFFECT, Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import EVENT_SUBJECT, YOU, Pronoun
from engine.oracle.grammar.events import done_by, on, only_when
from engine.oracle.grammar.references import fitting, has_target, is_the_same_player
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, vocabulary

includes("discarder", "<spell or ability>")
vocabulary("discarder", {"an effect": BY_AN_EFFECT})


@phrase("forced discard", "if <discarder> causes <any player> to <does> , [discard it , but]")
def _forced_discard(cause: Condition, player: Selector, deed: Patterns) -> Pattern | None:
    (pattern, *others) = only_when(done_by(player, deed), cause)
    is_one_discard = pattern.kinds == ("discard",) and not others and not pattern.batched
    return evolve(pattern, kinds=("move", "discard")) if is_one_discard else None


vocabulary("usual pile", {"putting it anywhere else": (), "[putting it] into your graveyard": ("to graveyard",)})


@phrase("replacement", "<forced discard> <plain sentence> instead of <usual pile>")
def _discarded_elsewhere(discard: Pattern, instead: Effect, usual: tuple[str, ...]) -> Replace | None:
    """It is still discarded (701.9c)."""
    pattern = evolve(discard, kinds=discard.kinds + usual)
    *shown, move = steps_of(instead.action if isinstance(instead, May) else instead)
    if not isinstance(move, MoveTo) or not isinstance(move.what, Pronoun) or has_target(instead):
        return None
    divert = in_order(*shown, Divert(move.zone, evolve(move, what=EVENT_SUBJECT)))
    is_plain = all(isinstance(each, Show) for each in shown)
    return Replace(pattern, divert, optional=isinstance(instead, May)) if is_plain else None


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


vocabulary("does", {"search[es] a library": on("search library")})


@phrase("replacement", "if <proposal> , <one player> search[es] <one reference> of that library instead")
def _search_less(search: Pattern, player: Selector, cards: Selector) -> Replace | None:
    """701.23f."""
    if not (isinstance(cards, Top) and isinstance(cards.most, int) and cards.most and cards == top_cards(cards.most)):
        return None
    is_that_search = search.kinds == ("search library",) and is_the_same_player(player, search.player)
    return Replace(search, SetAmount(cards.most)) if is_that_search else None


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


# A <numbered draw> is the pattern of that draw.
@phrase("numbered draw", "the <ordinal> card you draw <turn span>")
def _nth_draw(nth: int, span: Condition) -> Pattern:
    return Pattern(("draw",), CARD, Is(YOU), when=None if span == During() else span, per=("player",), nth=nth)


vocabulary("turn span", {"on each of your turns": During(YOU)})
_SHOW = Show(EVENT_SUBJECT, words="reveal the card as you draw it")
phrase("draw shown", "reveal <numbered draw> [as you draw it]")(lambda draw: (draw, _SHOW))
phrase("draw shown", "you may reveal <numbered draw> [as you draw it]")(lambda draw: (draw, May(_SHOW)))


@phrase("on revealing", "whenever you reveal <any object> this way , <instructions>")
def _on_revealing(card: Selector, effect: Effect) -> Effect:
    trigger = Reflex(Delay((), effect, words=f"Whenever you reveal {card.words} this way, {effect.words}"))
    return If(Fits(EVENT_SUBJECT, fitting(card)), trigger)


@phrase("ability", "<draw shown> . <on revealing> [<on revealing>]")
def _shown_as_drawn(shown: tuple[Pattern, Effect], first: Effect, second: Effect | None) -> Ability:
    """The triggered abilities are linked to the static one (603.11)."""
    draw, show = shown
    afterward = in_order(show, If(Did(), in_order(first, second) if second else first))
    draw = evolve(draw, subject=evolve(CARD, at=first.at))
    return Static(Continuous(None, (Replace(draw, afterward=afterward),)))
