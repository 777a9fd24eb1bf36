"""Objects that have something in common, or that are chosen type by type."""

from attrs import field, frozen

from engine.abilities.node import Amount, Selector
from engine.abilities.selectors import Choice


@frozen
class MostAlike(Amount):
    """The greatest number of them that have one value of a trait, such as "color" or "name", in common."""

    trait: str
    of: Selector


@frozen
class OneOfEach(Choice):
    """One that fits for each of the types. An object may be chosen for several of its types."""

    types: tuple[str, ...] = field(kw_only=True)
