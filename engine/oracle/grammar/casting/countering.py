"""Where a countered spell goes instead (701.6a). "Counter target spell" itself is a move, read in `zones`."""

from attrs import evolve

from engine.abilities.effects.edits import Divert
from engine.abilities.effects.flow import Sequence
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, Node, substitute, walk
from engine.abilities.selectors import EVENT_SUBJECT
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
