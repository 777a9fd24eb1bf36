"""What can't be countered, and where a countered spell goes instead (701.6a). Countering itself is read in `zones`."""

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.amounts import X
from engine.abilities.changes import Continuous
from engine.abilities.effects.damage import Unpreventable
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.flow import Sequence
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import Is
from engine.abilities.node import Ability, Change, Condition, Effect, Node, substitute, walk
from engine.abilities.patterns import Pattern, WorkOf
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import AFFECTED, EVENT_SUBJECT, THIS
from engine.abilities.spells import OwnX
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase
from engine.terms.zones import Zone

_THE_GRAVEYARD = "instead of [putting it] into (its owner's|that player's) graveyard"

phrase("countered fate", f"exile it [<arrival counters>] {_THE_GRAVEYARD}")(
    lambda counters: MoveTo(EVENT_SUBJECT, Zone.EXILE, "exile", edits=(counters,) if counters else ())
)
phrase("countered fate", f"put (it|that card) <destination> {_THE_GRAVEYARD}")(
    lambda fields: MoveTo(EVENT_SUBJECT, **fields) if fields["zone"] is not Zone.BATTLEFIELD else None
)


def _is_countering(node: Node) -> bool:
    return isinstance(node, MoveTo) and node.verb == "counter"


@phrase("sentences", "<sentences> if (that|the) spell is countered this way , <countered fate> .")
def _goes_elsewhere(effect: Effect, fate: MoveTo) -> Effect | None:
    if sum(map(_is_countering, walk(effect))) != 1:
        return None

    def amend(node: Node) -> Node | None:
        return (
            evolve(node, edits=(Divert(fate.zone, fate),))
            if isinstance(node, MoveTo) and _is_countering(node)
            else None
        )

    return substitute(Sequence((effect,)), amend).parts[0]


@phrase("change", "can't be countered [by <noun>]")
def _not_countered(by: Noun | None) -> tuple[Change, ...] | None:
    bar = CantHappen(Pattern(("counter",), Is(AFFECTED), when=WorkOf(by.filter) if by else None))
    return (bar,) if by is None or by.head == "spell" else None


@phrase("ability", "if <condition> , this spell can't be countered and the damage can't be prevented .")
def _unstoppable(condition: Condition) -> Ability:
    changes = (CantHappen(Pattern(("counter",), Is(AFFECTED))), Unpreventable(Pattern(("damage",), other=Is(THIS))))
    condition = substitute(condition, lambda node: OwnX() if node == X else None)
    return Static(Continuous(THIS, changes, condition=condition), frozenset({Zone.STACK}))
