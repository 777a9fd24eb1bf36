"""What must be true of several chosen objects together."""

from attrs import frozen

from engine.abilities.conditions import Comparison
from engine.abilities.node import Filter, Quantity, Selector


@frozen
class Jointly(Filter):
    """Every object fits it on its own. It limits which of them can be chosen or targeted together."""

    trait: str
    """Such as "name", "power", "owner" or "creature type"."""


@frozen
class AllDiffer(Jointly):
    pass


@frozen
class AllShare(Jointly):
    pass


@frozen
class Totalling(Jointly):
    operator: Comparison
    total: Quantity


@frozen
class Spanning(Jointly):
    """They have at least so many values of the trait among them."""

    least: Quantity


@frozen
class OnePerValue(Jointly):
    """Each is chosen for one of its values of the trait, and no two for the same."""


@frozen
class OneEach(Filter):
    """A target for each of some players, who is its "controller" or "owner". It stays that player's (608.2b)."""

    relation: str
    players: Selector
    is_optional: bool = False
