"""Costs other than those of casting and activating, as mana and cost changes speak of them (106.6, 116.2).

An occasion is a word for what a cost is: "turn face up", "unlock", "foretell", "plot", the keyword that asks for it,
or a symbol that it contains, such as "{X}".
"""

from attrs import frozen

from engine.abilities.casting import CostChange
from engine.abilities.node import Change, Filter, Plain


@frozen
class PaysFor(Plain, Filter):
    """As the use of some mana: a cost of that occasion, of an object that fits."""

    occasion: str
    of: Filter | None = None


@frozen
class ActionCostChange(Change):
    """What the affected players pay for a special action."""

    occasion: str
    change: CostChange
