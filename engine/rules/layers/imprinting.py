"""Taking after the card that was exiled last."""

from engine.abilities.changes import ChangeTypes
from engine.abilities.imprinting import Last, TakeCreatureTypes
from engine.model.objects import Snapshot
from engine.rules.layers.changes import applies
from engine.rules.reading.traits import values_of
from engine.rules.scope import Scope, selects
from engine.terms.subtypes import CREATURE_TYPES
from engine.terms.zones import Zone


@selects(Last)
def _last(node: Last, scope: Scope) -> list[int]:
    cards = scope.select(node.of)
    return [id for id in scope.state.zone(Zone.EXILE) if id in cards][-1:]


@applies(TakeCreatureTypes)
def _take_creature_types(change: TakeCreatureTypes, scope: Scope, it: Snapshot) -> Snapshot:
    taken = CREATURE_TYPES.intersection(values_of("creature type", scope.select(change.of), scope))
    return applies[ChangeTypes](ChangeTypes(taken | change.keeps, CREATURE_TYPES), scope, it)
