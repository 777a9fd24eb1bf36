"""Controlling another player (723)."""

from collections.abc import Callable

from attrs import evolve, frozen

from engine.abilities.ability import Static
from engine.abilities.changes import Continuous
from engine.abilities.controlling import FOUND_CARDS, ControlledInSearches, ControlPlayer, OnFinding
from engine.abilities.effects.flow import By, in_order, steps_of
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import OneOf, all_of
from engine.abilities.node import Ability, Effect, Filter, Node, Quantity, Selector
from engine.abilities.selectors import All, Pronoun
from engine.oracle.binding.doubts import Unsettled
from engine.oracle.grammar.characteristics import last_altered
from engine.oracle.grammar.references import has_target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.zones import Zone

vocabulary("their next", {f"during (their|that player's) next {span}": span for span in ("turn", "combat phase")})
phrase("statement", "you control <one player> <their next>")(ControlPlayer)
action("gain control of <one player> <their next>")(ControlPlayer)


@phrase("rider", "after that turn , that player takes <count> extra turn[s]")
def _then_their_own(count: Quantity) -> Callable[[Effect], Node | None]:
    def extended(node: Node) -> Node | None:
        return evolve(node, extra_turns=count) if isinstance(node, ControlPlayer) and node.during == "turn" else None

    return lambda effect: last_altered(effect, extended)


@phrase("continuous", "you control <one player> while they're searching their (library|libraries)")
def _in_searches(players: Selector) -> Continuous:
    return Continuous(players, (ControlledInSearches(),))


@frozen
class _Found(Unsettled, Selector):
    """Those of the cards found in a search that fit."""

    filter: Filter


phrase("one reference", "each <core noun> they find")(lambda noun: _Found(noun.filter) if noun.head == "card" else None)


@phrase("ability", "while <some player> is searching their library , <sentences>")
def _on_finding(players: Selector, effect: Effect) -> Ability | None:
    """They must begin by exiling what they find, so that the search cannot put it elsewhere."""
    match steps_of(effect):
        case By(Pronoun(), MoveTo(_Found(kind) as found, Zone.EXILE) as move), *rest if not has_target(effect):
            cards = All(all_of(kind, OneOf(FOUND_CARDS)), words=found.words, at=found.at)
            return Static(Continuous(players, (OnFinding(in_order(evolve(move, what=cards), *rest)),)))
    return None
