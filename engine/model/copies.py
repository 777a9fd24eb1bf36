"""A copy effect once its values are settled (707.2b)."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.changes import Modification
from engine.abilities.node import Layer
from engine.model.characteristics import Characteristics


@frozen
class Copied(Modification):
    values: Characteristics
    layer: ClassVar = Layer.COPY
