"""Describing an object by its whole mana cost."""

from engine.abilities.mana_costs import CostsExactly
from engine.oracle.kernel import phrase

phrase("possession", "mana cost <mana>", "mana cost <mana> or <mana>")(lambda *costs: CostsExactly(costs))
