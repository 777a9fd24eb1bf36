"""Whether an object has a given mana cost."""

from engine.abilities.mana_costs import CostsExactly
from engine.rules.scope import Scope, fits


@fits(CostsExactly)
def _costs_exactly(node: CostsExactly, scope: Scope, id: int) -> bool:
    cost = known.values.cost if (known := scope.known(id)) else None
    return cost is not None and any(sorted(cost.symbols) == sorted(each.symbols) for each in node.one_of)
