"""Replacement effects that modify how a permanent enters (614.1c, d, 614.12). A <way of entering> is an edit."""

from collections.abc import Callable
from typing import cast

from attrs import evolve

from engine.abilities.ability import Compound, Static
from engine.abilities.amounts import Variable, times
from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous
from engine.abilities.conditions import Fits, negated
from engine.abilities.effects.continuous import EnterModified
from engine.abilities.effects.copies import EnterAsCopy
from engine.abilities.effects.costs import PayAnyTimes, PayLife
from engine.abilities.effects.edits import EnterWith, EnterWithOneOf, NoteOnEntering
from engine.abilities.effects.flow import If, May, in_order, steps_of
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.triggers import Noted
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import OPPONENT, PERMANENT, all_of, conjuncts
from engine.abilities.node import Ability, Condition, Effect, Node, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Precedence, Replace
from engine.abilities.selectors import EVENT_SUBJECT, THIS, All, Choice, Pronoun, Target
from engine.oracle.grammar.characteristics import keeping, last_altered, stated
from engine.oracle.grammar.delayed import delayed
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting, has_choices, has_target
from engine.oracle.grammar.riders import Rider
from engine.oracle.grammar.sentences import with_x
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.citations.layers import CopyRule
from engine.terms.zones import Zone

_ON_IT = "on (it|them|him|her)"

includes("entering counters", f"<counters> {_ON_IT}")
phrase("entering counters", f"<one kind of counters> {_ON_IT} for each <each>")(
    lambda one, each: ((one[0], times(one[1], each)),)
)
phrase("entering counters", f"a number of [additional] <counter> {_ON_IT} equal to <amount>")(lambda *one: (one,))

vocabulary("entry", {"tapped": EnterWith(tapped=True), "untapped": EnterWith(untapped=True)})
phrase("entry", "with <entering counters>")(lambda counters: EnterWith(counters=counters))
phrase("entry", "with <granted>")(lambda abilities: Continuous(EVENT_SUBJECT, (AddAbilities(abilities),)))
phrase("entry", "as <typed look> <keeping>")(
    lambda look, kept: (changes := keeping(look, kept)) and EnterModified(stated(changes))
)
phrase("entry", f"with your choice of <counters to pick from> {_ON_IT}")(EnterWithOneOf)
includes("way of entering", "<entry>")
phrase("way of entering", "<entry> (and|plus) <entry>")(in_order)
phrase("way of entering", "tapped with <entering counters>")(lambda counters: EnterWith(True, counters))
phrase("way of entering", "<way of entering> , where x is <amount>")(lambda edit, x: with_x(in_order(edit), x))


def entering(
    subject: Selector, edit: Effect, when: Condition | None = None, precedence: Precedence = Precedence.OTHER
) -> Continuous:
    """The effect, for any subject. Inside the edit, the permanent is the event's subject."""
    return Continuous(None, (Replace(Pattern(("enters",), fitting(subject), when=when), edit, precedence=precedence),))


includes("provided", "if <condition>")
phrase("provided", "unless <condition>")(negated)


@phrase("continuous", "<objects> enter[s] <way of entering> [<provided>]")
def _others_entering(subject: Selector, edit: Effect, when: Condition | None) -> Continuous | None:
    return entering(subject, edit, when) if isinstance(subject, All) and not has_choices(edit) else None


# An <own entering> is an edit, and the condition on which it applies.
includes("this one", "<self>")
vocabulary("this one", {"(it|he|she)": THIS})
phrase("own entering", "<self> enters <way of entering> [<provided>]")(lambda _, edit, when: (edit, when))


def _with_price_noted(edit: Effect) -> Effect:
    """A linked ability may ask how much life was paid (607.2g)."""
    if not isinstance(edit, PayAnyTimes) or not isinstance(edit.each, PayLife):
        return edit
    return in_order(evolve(edit, slot=_LIFE_PAID), NoteOnEntering(_LIFE_PAID, Variable(_LIFE_PAID)))


_LIFE_PAID = "life paid"
phrase("term", "the life paid as (<self>|it) entered")(lambda _: Noted(_LIFE_PAID))
phrase("own entering", "as (<self>|it) enters , <entering steps>")(lambda _, edit: (_with_price_noted(edit), None))
phrase("own entering", "you may have <self> enter <way of entering>")(lambda _, edit: (May(edit), None))


@phrase("own entering", "if <condition> , <this one> enters <way of entering>")
def _entering_if(condition: Condition, subject: Selector, edit: Effect) -> tuple[Effect, Condition] | None:
    speaks_of_this = subject.words.lower() not in ("it", "he", "she") or condition.words.lower().startswith(
        ("this", "~")
    )
    return (edit, condition) if speaks_of_this else None


def _own(edit: Effect, when: Condition | None) -> Static | None:
    if has_target(edit):
        return None
    return Static(entering(evolve(THIS, words="this permanent", at=0), edit, when))


phrase("entering ability", "<own entering> .")(lambda entry: _own(*entry))
includes("ability", "<entering ability>")
phrase("ability", "<entering ability> <entering ability>")(
    lambda first, second: Compound((first, second)) if second.words.lower().startswith("as ") else None
)

# After "as this enters", any sentence may say how it enters.
includes("entering step", "<sentence>")
includes("if clause", "<whether done>", "if <condition>")


@phrase("entering step", "[<if clause> ,] <this one> enters <way of entering> [<provided>]")
def _entering_step(guard: Condition | None, _: Selector, edit: Effect, proviso: Condition | None) -> Effect:
    for condition in filter(None, (proviso, guard)):
        edit = If(condition, edit)
    return edit


includes("entering steps", "<entering step>")
phrase("entering steps", "<entering steps> . <entering step>")(in_order)


@phrase("ability", "you may have <self> enter <way of entering> . <entering steps> .")
def _optional_entering(_: Selector, edit: Effect, rest: Effect) -> Ability | None:
    return _own(in_order(May(edit), rest), None)


@phrase("ability", "<self> enters under the control of an opponent of your choice .")
def _enters_for_an_opponent(this: Selector) -> Ability:
    edit = EnterWith(controller=Choice(OPPONENT, words="an opponent to control it"))
    return Static(entering(this, edit, precedence=Precedence.CONTROL))


@phrase("ability", "<self> enters <way of entering> . <if clause> , <this one> enters <way of entering> .")
def _and_perhaps(_: Selector, edit: Effect, guard: Condition, __: Selector, more: Effect) -> Ability | None:
    return _own(in_order(edit, If(guard, more)), None)


# A spell that was cast enters in some way, as it becomes a permanent.
phrase("spell entering", "(it|that creature) enters <way of entering>")(
    lambda edit: evolve(entering(EVENT_SUBJECT, edit), duration=END_OF_TURN)
)


def _are_casts(patterns: Patterns) -> bool:
    return all(pattern.kinds == ("cast",) for pattern in patterns)


@phrase("triggered", "<trigger> , [if <condition> ,] <spell entering> .")
def _spell_enters(patterns: Patterns, condition: Condition | None, effect: Effect) -> Ability | None:
    return triggered(patterns, condition, effect) if _are_casts(patterns) else None


@phrase("plain sentence", "<next time> , <spell entering>")
def _next_spell_enters(when: Continuous, effect: Effect) -> Effect | None:
    (delay,) = when.changes
    return delayed(when, effect) if isinstance(delay, Delay) and _are_casts(delay.patterns) else None


includes("how they enter", "<way of entering>")
phrase("how they enter", "as copies of <named object>")(EnterAsCopy)


@phrase("statement", "the next time one or more <noun> enter this turn , (they enter|each enters) <how they enter>")
def _next_arrivals(noun: Noun, edit: Effect) -> Effect:
    change = Replace(Pattern(("enters",), noun.filter, batched=True), edit, once=True)
    if isinstance(edit, EnterAsCopy):
        change = evolve(change, precedence=Precedence.COPY, rule=CopyRule.ENTERS)
    return Continuous(None, (change,), END_OF_TURN)


# A sentence can say how what the last instruction puts onto the battlefield enters.
_ARRIVALS = "(it|they|each of them|that creature|that permanent|(the|that) token|(the|those) tokens) enter[s]"
phrase("later arrival", "<ways to arrive>")(
    lambda ways: (
        None if "controller" in ways else (EnterWith(tapped=True),) * ways.get("tapped", 0) + ways.get("edits", ())
    )
)
phrase("later arrival", "with <entering counters> [, where x is <amount>]")(
    lambda counters, x: (with_x(EnterWith(counters=counters), x) if x else EnterWith(counters=counters),)
)


@phrase("rider", f"[if <condition> ,] {_ARRIVALS} <later arrival> [if <condition>]")
def _arrives(
    first: Condition | None, edits: tuple[Effect | None, ...], last: Condition | None
) -> Callable[[Effect], Node | None] | None:
    """A condition about "it" is clear only where one card arrives."""
    condition, edit = first or last, in_order(*filter(None, edits))
    asks_about_it = condition is not None and any(isinstance(node, Pronoun) for node in walk(condition))

    def altered(effect: Node) -> Node | None:
        if not isinstance(effect, MoveTo | Create) or getattr(effect, "zone", Zone.BATTLEFIELD) is not Zone.BATTLEFIELD:
            return None
        more = If(condition, edit) if condition else edit
        if asks_about_it:
            if not isinstance(effect, MoveTo) or not isinstance(card := effect.what, Target) or card.most != 1:
                return None
            more = substitute(more, lambda node: card if isinstance(node, Pronoun) else None)
        return evolve(effect, edits=(*effect.edits, *steps_of(more)))

    return None if (first and last) or None in edits else lambda effect: last_altered(effect, altered)


@phrase("rider", "if (a|an) <core noun> enters this way , it enters <later arrival>")
def _enters_so(noun: Noun, edits: tuple[Effect | None, ...]) -> Rider | None:
    """Only where one targeted card arrives, which is judged as it is before it does."""
    kind = all_of(*(part for part in conjuncts(noun.filter) if part != PERMANENT))

    def altered(effect: Node) -> Node | None:
        if not isinstance(effect, MoveTo) or effect.zone is not Zone.BATTLEFIELD:
            return None
        if not isinstance(effect.what, Target) or effect.what.most != 1:
            return None
        return evolve(effect, edits=(*effect.edits, If(Fits(effect.what, kind), in_order(*filter(None, edits)))))

    return None if None in edits else lambda effect: cast(Effect | None, last_altered(effect, altered))
