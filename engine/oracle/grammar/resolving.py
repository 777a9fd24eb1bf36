"""Replacement effects on a spell as it resolves, and on a card as it is drawn."""

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.casting import RESOLVED
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import Did, Fits
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.flow import If, May, in_order
from engine.abilities.effects.library import Show
from engine.abilities.effects.stack import StillResolves
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, Is, Relation, Status, all_of
from engine.abilities.node import Ability, Effect, Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import EVENT_SUBJECT, YOU, Pronoun
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import includes, phrase, vocabulary

vocabulary("owned as", {"your": Relation("owner", YOU), "(a|its owner's)": Status("spell")})

phrase("rider", "this ability still resolves if its target becomes illegal")(
    lambda: lambda effect: in_order(effect, StillResolves())
)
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
