"""From verb phrases to whole instructions.

An <action> is a verb phrase whose doer is the ACTOR: register it with `action`. A <statement> has a subject of its
own, such as "this creature deals 1 damage to any target". A <sentence> has no full stop; <instructions> are one or
more sentences. A <rider> is a sentence that alters those before it: its value is a function from Effect to Effect.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.abilities.amounts import X
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Did, negated
from engine.abilities.effects.flow import By, If, May, Modal, in_order, steps_of
from engine.abilities.node import Condition, Effect, Node, Quantity, Selector, substitute, walk
from engine.abilities.selectors import YOU
from engine.oracle.grammar.governing import continued
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.english import third_person

F = TypeVar("F", bound=Callable[..., Any])
N = TypeVar("N", bound=Node)


def action(*templates: str) -> Callable[[F], F]:
    """Registers "draw a card" as an <action>, and "draws a card" as <acts>."""

    def register(build: F) -> F:
        for template in templates:
            verb, space, rest = template.partition(" ")
            phrase("action", template)(build)
            phrase("acts", third_person(verb) + space + rest)(build)
        return build

    return register


def by(players: Selector, effect: Effect) -> Effect:
    return effect if players == YOU else By(players, effect)


for _one, _several in (("action", "actions"), ("acts", "acts in turn")):
    includes(f"{_several} so far", f"<{_one}>")
    phrase(f"{_several} so far", f"<{_several} so far> , <{_one}>")(in_order)
    includes(_several, f"<{_one}>")
    phrase(_several, f"<{_several} so far> (and|, and|, then|then|, and then) <{_one}>")(in_order)
    phrase(_several, f"<{_one}> and <{_one}> , then <{_one}>", f"<{_one}> , then <{_one}> and <{_one}>")(in_order)

phrase("statement", "<players> <acts in turn>")(by)
phrase("order", "<players> <actions>")(by)
phrase("order", "<players> may <actions>")(lambda players, effect: by(players, May(effect)))


def _joined(first: Effect, second: Effect) -> Effect | None:
    """One duration at either end of two continuous effects serves both, which <continuous effects> reads."""
    left, right = steps_of(first)[-1], steps_of(second)[0]
    if isinstance(left, Continuous) and isinstance(right, Continuous) and not (left.duration and right.duration):
        return None
    return in_order(first, second)


# Bare verbs after an order belong to its subject, so only a statement can be followed by one.
includes("clause", "<actions>", "<order>", "<statement>")
phrase("clause", "<statement> (and|, then|, and) <actions>")(_joined)
includes("clauses", "<clause>")
phrase("clauses", "<clauses> (and|, and|, then|,) <statement>", "<clauses> (and|, and|, then) <order>")(_joined)

includes("plain sentence", "<clauses>")
phrase("plain sentence", "<clauses> if <condition>")(lambda effect, condition: _only_last(effect, condition))
phrase("plain sentence", "<clauses> unless <condition>")(
    lambda effect, condition: _only_last(effect, negated(condition))
)


def _only_last(effect: Effect, condition: Condition) -> Effect | None:
    """After several instructions it is unclear how many the condition governs."""
    return If(condition, effect) if len(steps_of(effect)) == 1 else None


@phrase("plain sentence", "<clauses> unless <one player> <acts in turn>", "<clauses> unless <one player> <actions>")
def _unless(effect: Effect, player: Selector, cost: Effect) -> Effect | None:
    """118.12a. What happens otherwise is the controller's instruction again."""
    return by(player, May(cost, otherwise=effect)) if len(steps_of(effect)) == 1 else None


vocabulary("whether done", {"if (you|they) do": Did(), "if (that|the) player does": Did()})
vocabulary("whether done", {"if (you|they) don't": negated(Did()), "if (that|the) player doesn't": negated(Did())})
includes("guarded sentence", "<plain sentence>")
phrase("guarded sentence", "if <condition> , <plain sentence>", "<whether done> , <plain sentence>")(If)
includes("sentence", "[then] <guarded sentence>")


@phrase("sentence", "[then] <guarded sentence> , where x is <amount>")
def with_x(node: N, amount: Quantity) -> N | None:
    return substitute(node, lambda each: amount if each == X else None) if X in walk(node) else None


includes("sentences", "<sentence> .")
phrase("sentences", "<sentences> <sentence> .")(continued)
phrase("sentences", "<sentences> <rider> .")(lambda effect, alter: alter(effect))
includes("instructions", "<sentences>")

vocabulary("mode count", {"one": (1, 1), "two": (2, 2), "three": (3, 3), "one or both": (1, 2), "up to one": (0, 1)})
phrase("modes", "\n • <sentences>")(lambda mode: (mode,))
phrase("modes", "<modes> \n • <sentences>")(lambda earlier, mode: (*earlier, mode))
phrase("instructions", "choose <mode count> — <modes>")(lambda span, modes: Modal(modes, *span))
phrase("instructions", "choose one or more — <modes>")(lambda modes: Modal(modes, 1, len(modes)))
