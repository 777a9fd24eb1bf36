"""Qualities that hang on another object: its colors, its choices, or the abilities that it has."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.changes import Modification
from engine.abilities.node import Ability, Filter, Layer, Selector


@frozen
class AddForEachColor(Modification):
    """It has the abilities that go with each color that is found among those objects."""

    of: Selector
    options: tuple[tuple[str, tuple[Ability, ...]], ...]
    layer: ClassVar = Layer.ABILITY

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COLOR})


@frozen
class AddOutsideIdentity(Modification):
    """It has the abilities that go with each color that your commanders lack. With no commander, none (903.4f)."""

    options: tuple[tuple[str, tuple[Ability, ...]], ...]
    layer: ClassVar = Layer.ABILITY


@frozen
class ChosenFor(Filter):
    """Has the "name" or "type" that was chosen for another object (607.2d)."""

    kind: str
    of: Selector


@frozen
class HasAbility(Filter):
    """Has an activated ability that would fit on the stack."""

    ability: Filter
