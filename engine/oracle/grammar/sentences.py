"""From verb phrases to whole instructions.

An <action> is a verb phrase whose doer is the ACTOR: register it with `action`. A <statement> has a subject of its
own, such as "this creature deals 1 damage to any target". A <sentence> has no full stop; <instructions> are one or
more sentences. A <rider> is a sentence that alters those before it: its value is a function from Effect to Effect.
"""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve

from engine.abilities.amounts import DefinedX, X
from engine.abilities.casting import Way
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Did, FellShort, Junction, negated
from engine.abilities.effects.costs import EitherCost, Payment
from engine.abilities.effects.deciding import Alternatives
from engine.abilities.effects.flow import By, If, May, in_order, steps_of
from engine.abilities.effects.library import Rest, Sought, Top, Until
from engine.abilities.effects.stack import CastNow
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import OPPONENT, PLAYER
from engine.abilities.node import Condition, Effect, Node, Quantity, Selector, children, substitute, walk
from engine.abilities.rule_changes import Cant, Replace
from engine.abilities.selectors import YOU, All, Choice, Pronoun, Target
from engine.oracle.grammar.governing import continued, settled_once
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.english import third_person
from engine.terms.zones import Zone

F = TypeVar("F", bound=Callable[..., Any])
N = TypeVar("N", bound=Node)
_OF_THE_SPELL = re.compile(r"it's an? .*spell|th(e|at) spell's|its mana value")


def action(*templates: str) -> Callable[[F], F]:
    """Registers "draw a card" as an <action>, and "draws a card" as <acts>."""

    def register(build: F) -> F:
        for template in templates:
            verb, space, rest = template.partition(" ")
            phrase("action", template)(build)
            phrase("acts", third_person(verb) + space + rest.replace("(your|their)", "their"))(build)
        return build

    return register


def by(players: Selector, effect: Effect) -> Effect:
    return effect if players == YOU else By(players, effect)


def _told(players: Selector, effect: Effect) -> Effect | None:
    """Whoever carries out an instruction makes its choices (608.2d), so another's can't be "of your choice"."""
    nodes = walk(effect) if players != YOU and "of your choice" in effect.words else ()
    is_yours = any(isinstance(node, Choice) and "of your choice" in node.words for node in nodes)
    return None if is_yours else by(players, effect)


def _one_of(options: tuple[Effect, ...]) -> Effect | None:
    nodes = [node for option in options for node in walk(option)]
    if any(isinstance(node, Target) for node in nodes):
        return None
    return EitherCost(options) if any(isinstance(node, Payment) for node in nodes) else Alternatives(options)


_THEN = "(and|, and|, then|then|, and then)"
for _one, _several in (("action", "actions"), ("acts", "acts in turn")):
    includes(f"{_several} so far", f"<{_one}>")
    phrase(f"{_several} so far", f"<{_several} so far> (,|and|, then) <{_one}>")(in_order)
    includes(_several, f"<{_one}>")
    phrase(_several, f"<{_several} so far> {_THEN} <{_one}>")(in_order)
    series(f"{_one} options", _one, "or")
    phrase(_several, f"<{_one} options>")(_one_of)

includes("doer", "<players>")
vocabulary("doer", {"an opponent [of your choice]": Choice(OPPONENT), "a player of your choice": Choice(PLAYER)})


@phrase("statement", "<doer> [also] <acts in turn>")
def _done_by(players: Selector, effect: Effect) -> Effect | None:
    """In "those players put those cards onto the battlefield", nothing says which cards are whose."""
    moves = (step for step in steps_of(effect) if isinstance(step, MoveTo) and step.zone is Zone.BATTLEFIELD)
    takes_all = any(isinstance(each.what, Pronoun) and each.what.plural for each in moves)
    return None if takes_all and players.words.lower() == "those players" else _told(players, effect)


phrase("order", "<players> [also] <actions>")(_told)
phrase("order", "<players> may [also] <actions>")(
    lambda players, effect: _told(players, effect) and by(players, _optional(effect))
)
vocabulary("anybody", {"any player": All(PLAYER), "any opponent": All(OPPONENT)})
phrase("order", "<anybody> may <actions>")(lambda players, effect: By(players, May(effect)))
action("have <one player> <action>")(By)


@action("have an opponent <action>")
def _have_an_opponent(deed: Effect) -> Effect:
    return By(Choice(OPPONENT, words="an opponent"), deed)


phrase("cost", "an opponent <acts>")(_have_an_opponent)


def _optional(effect: Effect) -> Effect:
    """The rest of some cards that were laid out earlier are put away in any case."""
    *chosen, last = steps_of(effect)
    is_tidying = any(isinstance(node, Rest) for node in children(last))
    if chosen and is_tidying and not any(isinstance(node, Top | Until | Sought) for node in walk(effect)):
        return in_order(May(evolve(in_order(*chosen), words=effect.words)), last)
    return May(effect)


def _joined(first: Effect, second: Effect) -> Effect | None:
    """A duration before or after two continuous effects serves both, which <continuous effects> reads."""
    left, right = steps_of(first)[-1], steps_of(second)[0]
    if isinstance(left, Continuous) and isinstance(right, Continuous):
        is_leading = left.duration and left.duration.at <= left.at
        if not left.duration or (is_leading and not right.duration):
            return None
    if isinstance(left, Continuous) and isinstance(left.changes[0], Replace) and ", instead " in first.words:
        return None  # The rest of the sentence happens instead too.
    return in_order(first, second)


# Bare verbs after an order belong to its subject, so only a statement can be followed by one.
includes("clause", "<actions>", "<order>", "<statement and more>")
includes("statement and more", "<statement>")
phrase("statement and more", "<statement> (and|, then|, and) <actions>")(_joined)
includes("clauses", "<clause>")
phrase("clauses", "<clauses> (and|, and|, then|,) <statement and more>", "<clauses> (and|, and|, then|,) <order>")(
    _joined
)


@phrase("clauses", "<players> <actions so far> , <action> , and <statement>")
def _list_ending_in_a_statement(players: Selector, earlier: Effect, deed: Effect, last: Effect) -> Effect | None:
    return _joined(in_order(earlier, deed), last) if players == YOU else None


includes("plain sentence", "<clauses>", "also <actions>")
phrase("plain sentence", "<clauses> if <condition>")(lambda effect, condition: _only_last(effect, condition))
phrase("plain sentence", "<clauses> unless <condition>")(
    lambda effect, condition: _only_last(effect, negated(condition))
)


def _only_last(effect: Effect, condition: Condition) -> Effect | None:
    """What is said of a spell that is yet to be cast is a term of casting it (601.3e)."""
    if _OF_THE_SPELL.match(condition.words) and any(isinstance(node, CastNow | Way) for node in walk(effect)):
        return None
    if isinstance(effect, Continuous) and _is_a_standing_permission(effect):
        return evolve(effect, condition=condition)
    return _governed(effect, lambda last: If(condition, last))


def _is_a_standing_permission(effect: Continuous) -> bool:
    """In "for as long as it remains exiled, you may play it if ...", that is asked whenever it would be played."""
    is_lasting = effect.words.lower().startswith(("for as long as ", "until "))
    return is_lasting and not effect.condition and all(isinstance(change, Way) for change in effect.changes)


def _governed(effect: Effect, govern: Callable[[Effect], Effect]) -> Effect | None:
    """A trailing condition governs what follows ", then". After other joints, or an exception, that is in doubt."""
    *before, last = steps_of(effect)
    if ", except " in effect.words or (before and not effect.words.endswith(f", then {last.words}")):
        return None
    return in_order(*before, govern(last))


@phrase("plain sentence", "<clauses> unless <one player> <acts in turn>", "<clauses> unless <one player> <actions>")
def _unless(effect: Effect, player: Selector, cost: Effect) -> Effect | None:
    """118.12a. What happens otherwise is the controller's instruction again."""
    if isinstance(effect, Continuous) and effect.changes in ((Cant("attack"),), (Cant("block"),)):
        return None  # That is paid as attackers or blockers are declared (508.1h, 509.1d).
    return _governed(effect, lambda last: _unless_done(last, player, cost))


def _unless_done(effect: Effect, player: Selector, cost: Effect) -> Effect:
    if isinstance(effect, By) and isinstance(player, Pronoun) and player.words.lower() in ("they", "that player"):
        return By(effect.players, May(cost, otherwise=By(player, effect.effect)))
    return by(player, May(cost, otherwise=effect))


@phrase("plain sentence", "<clauses> unless <anybody> <acts in turn>")
def _unless_anybody(effect: Effect, players: Selector, cost: Effect) -> Effect | None:
    offer = By(players, May(cost, otherwise=in_order()))
    return _governed(effect, lambda last: in_order(offer, If(negated(Did()), last)))


@phrase("plain sentence", "unless <one player> <acts in turn> , <clauses>", "unless <one player> <actions> , <clauses>")
def _unless_first(player: Selector, cost: Effect, effect: Effect) -> Effect:
    """118.12a."""
    return by(player, May(cost, otherwise=effect))


vocabulary("anybody first", {"an opponent": All(OPPONENT)})
includes("anybody first", "<anybody>")


@phrase("plain sentence", "unless <anybody first> <acts in turn> , <clauses>")
def _unless_anybody_first(players: Selector, cost: Effect, effect: Effect) -> Effect:
    return in_order(By(players, May(cost, otherwise=in_order())), If(negated(Did()), effect))


vocabulary("whether done", {"if (you|they) do": Did(), "if (that|the|a) player does [either]": Did()})
vocabulary("whether done", {"if (you|they) don't": negated(Did()), "if (that|the) player doesn't": negated(Did())})
vocabulary("whether done", {"if no (one|player|opponent) does": negated(Did())})
vocabulary("whether done", {"if you pay": Did(), "if (you|they) don't pay": negated(Did())})
phrase("whether done", "if you do or if <condition>")(lambda condition: Junction("any", (Did(), condition)))
vocabulary(
    "whether done", {"if (you|they|that player|the player) can't": Junction("any", (negated(Did()), FellShort()))}
)
includes("guarded sentence", "<plain sentence>")
phrase("guarded sentence", "if <condition> , <plain sentence>", "<whether done> , <plain sentence>")(If)
includes("sentence", "[then] <guarded sentence>")


@phrase("sentence", "[then] <guarded sentence> , where x is <amount>")
def _where_x_is(effect: Effect, amount: Quantity) -> Effect | None:
    defined = with_x(effect, amount)
    return defined and settled_once(defined)


def with_x(node: N, amount: Quantity) -> N | None:
    return substitute(node, lambda each: DefinedX(amount) if each == X else None) if X in walk(node) else None


includes("sentences", "<sentence> .")
phrase("sentences", "<sentences> <sentence> .")(continued)
phrase("sentences", "<sentences> <rider> .")(lambda effect, alter: alter(effect))
