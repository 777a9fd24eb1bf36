"""From verb phrases to whole instructions.

An <action> is a verb phrase whose doer is the ACTOR: register it with `action`. A <statement> has a subject of its
own, such as "this creature deals 1 damage to any target". A <sentence> has no full stop; <instructions> are one or
more sentences. A <rider> is a sentence that alters those before it: its value is a function from Effect to Effect.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.abilities.amounts import DefinedX, X
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Did, negated
from engine.abilities.effects.costs import EitherCost
from engine.abilities.effects.flow import By, If, May, Modal, in_order, steps_of
from engine.abilities.filters import OPPONENT, PLAYER
from engine.abilities.node import Condition, Effect, Node, Quantity, Selector, children, substitute, walk
from engine.abilities.selectors import YOU, All, Choice, Pronoun, Target
from engine.oracle.grammar.governing import continued, settled_once
from engine.oracle.kernel import includes, phrase, series, vocabulary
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


_THEN = "(and|, and|, then|then|, and then)"
for _one, _several in (("action", "actions"), ("acts", "acts in turn")):
    includes(f"{_several} so far", f"<{_one}>")
    phrase(f"{_several} so far", f"<{_several} so far> (,|and|, then) <{_one}>")(in_order)
    includes(_several, f"<{_one}>")
    phrase(_several, f"<{_several} so far> {_THEN} <{_one}>")(in_order)
    series(f"{_one} options", _one, "or")
    phrase(_several, f"<{_one} options>")(
        lambda options: (
            None if any(isinstance(node, Target) for each in options for node in walk(each)) else EitherCost(options)
        )
    )

includes("doer", "<players>")
vocabulary("doer", {"an opponent": Choice(OPPONENT)})
phrase("statement", "<doer> <acts in turn>")(by)
phrase("order", "<players> [also] <actions>")(by)
phrase("order", "<players> may [also] <actions>")(lambda players, effect: by(players, May(effect)))
vocabulary("anybody", {"any player": All(PLAYER), "any opponent": All(OPPONENT)})
phrase("order", "<anybody> may <actions>")(lambda players, effect: By(players, May(effect)))
action("have <one player> <action>")(By)


def _joined(first: Effect, second: Effect) -> Effect | None:
    """A duration before or after two continuous effects serves both, which <continuous effects> reads."""
    left, right = steps_of(first)[-1], steps_of(second)[0]
    if isinstance(left, Continuous) and isinstance(right, Continuous):
        is_leading = left.duration and left.duration.at <= left.at
        if not left.duration or (is_leading and not right.duration):
            return None
    return in_order(first, second)


# Bare verbs after an order belong to its subject, so only a statement can be followed by one.
includes("clause", "<actions>", "<order>", "<statement and more>")
includes("statement and more", "<statement>")
phrase("statement and more", "<statement> (and|, then|, and) <actions>")(_joined)
includes("clauses", "<clause>")
phrase("clauses", "<clauses> (and|, and|, then|,) <statement and more>", "<clauses> (and|, and|, then|,) <order>")(
    _joined
)

includes("plain sentence", "<clauses>")
phrase("plain sentence", "<clauses> if <condition>")(lambda effect, condition: _only_last(effect, condition))
phrase("plain sentence", "<clauses> unless <condition>")(
    lambda effect, condition: _only_last(effect, negated(condition))
)


def _only_last(effect: Effect, condition: Condition) -> Effect | None:
    """After several instructions, or an exception, it is unclear how much the condition governs."""
    return _governed(effect, lambda last: If(condition, last))


def _governed(effect: Effect, govern: Callable[[Effect], Effect]) -> Effect | None:
    """After ", then" a trailing condition governs only what follows that."""
    *before, last = steps_of(effect)
    if ", except " in effect.words or (before and not effect.words.endswith(f", then {last.words}")):
        return None
    return in_order(*before, govern(last))


@phrase("plain sentence", "<clauses> unless <one player> <acts in turn>", "<clauses> unless <one player> <actions>")
def _unless(effect: Effect, player: Selector, cost: Effect) -> Effect | None:
    """118.12a. What happens otherwise is the controller's instruction again."""
    return _governed(effect, lambda last: _unless_done(last, player, cost))


def _unless_done(effect: Effect, player: Selector, cost: Effect) -> Effect:
    if isinstance(effect, By) and isinstance(player, Pronoun) and player.words.lower() in ("they", "that player"):
        return By(effect.players, May(cost, otherwise=By(player, effect.effect)))
    return by(player, May(cost, otherwise=effect))


@phrase("plain sentence", "<clauses> unless <anybody> <acts in turn>")
def _unless_anybody(effect: Effect, players: Selector, cost: Effect) -> Effect | None:
    offer = By(players, May(cost, otherwise=in_order()))
    return _governed(effect, lambda last: in_order(offer, If(negated(Did()), last)))


vocabulary("whether done", {"if (you|they) do": Did(), "if (that|the|a) player does": Did()})
vocabulary("whether done", {"if (you|they) don't": negated(Did()), "if (that|the) player doesn't": negated(Did())})
vocabulary("whether done", {"if no (one|player|opponent) does": negated(Did())})
includes("guarded sentence", "<plain sentence>")
phrase("guarded sentence", "if <condition> , <plain sentence>", "<whether done> , <plain sentence>")(If)
includes("sentence", "[then] <guarded sentence>")


@phrase("rider", "if (you|they|that player|the player) can't , <plain sentence>")
def _if_impossible(alternative: Effect) -> Callable[[Effect], Effect | None]:
    """An instruction about one object is done in full or not at all."""

    def alter(effect: Effect) -> Effect | None:
        last = steps_of(effect)[-1]
        inner = last.effect if isinstance(last, By) and not isinstance(last.players, All) else last
        is_about_one = getattr(inner, "count", 1) == 1 and all(
            not isinstance(each, All) and getattr(each, "least", 1) == 1 for each in children(inner)
        )
        is_plain = not isinstance(inner, By | If | May | Continuous)
        return in_order(effect, If(negated(Did()), alternative)) if is_about_one and is_plain else None

    return alter


@phrase("sentence", "[then] <guarded sentence> , where x is <amount>")
def _where_x_is(effect: Effect, amount: Quantity) -> Effect | None:
    defined = with_x(effect, DefinedX(amount))
    return defined and settled_once(defined)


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
