"""Controlling another player (723)."""

from collections.abc import Callable

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.changes import Continuous
from engine.abilities.controlling import FOUND_CARDS, ControlledInSearches, ControlPlayer, OnFinding
from engine.abilities.effects.flow import in_order
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, OneOf, all_of
from engine.abilities.node import Ability, Effect, Node, Quantity, Selector
from engine.abilities.selectors import All
from engine.oracle.grammar.characteristics import last_altered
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


phrase("found cards", "each card they find")(lambda: All(all_of(CARD, OneOf(FOUND_CARDS))))


@phrase("ability", "while <some player> is searching their library , they exile <found cards> . [<sentences>]")
def _exile_what_is_found(players: Selector, cards: Selector, then: Effect | None) -> Ability:
    effect = in_order(MoveTo(cards, Zone.EXILE, "exile"), *filter(None, [then]))
    return Static(Continuous(players, (OnFinding(effect),)))
