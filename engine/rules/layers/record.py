"""How the layers came to their result, for explanations."""

from attrs import frozen

from engine.abilities.node import Layer, Node
from engine.abilities.selectors import All
from engine.model.objects import Snapshot
from engine.rules.board import Board
from engine.rules.layers.in_force import InForce
from engine.rules.scope import Scope
from engine.terms.citations.layers import LayerRule


@frozen
class Miss:
    """Why an effect did not apply to an object."""

    rule: str
    part: Node | None = None
    """The condition that was false, or the part of the description that the object did not fit."""
    lost_to: InForce | None = None
    """The effect that took away its ability first."""


@frozen
class Application:
    """One effect in one layer. With no results, it applied to nothing."""

    layer: Layer
    effect: InForce | None
    """None for counters that change power and toughness."""
    before: Board
    results: dict[int, Snapshot]
    overtook: tuple[InForce, ...] = ()
    """Effects with earlier timestamps that waited, because they depend on one not yet applied (613.8)."""
    waited_for: tuple[InForce, ...] = ()
    """The effects that it was found to depend on (613.8a)."""
    lost_to: InForce | None = None
    """The effect that took away its ability in this layer, before it had begun to apply."""
    continues: bool = False
    """It began in an earlier layer, which settled its objects (613.6)."""
    outlives_ability: bool = False
    """It goes on although its ability has been lost since (613.6)."""

    def why_not(self, id: int) -> Miss | None:
        """None if it applied to the object."""
        if id in self.results or self.effect is None:
            return None
        if self.lost_to:
            return Miss(LayerRule.ABILITY_LOST, lost_to=self.lost_to)
        effect, scope = self.effect.effect, Scope(self.before, self.effect.context)
        if self.continues:
            return Miss(LayerRule.SAME_OBJECTS, effect.affected)
        if not scope.holds(effect.condition):
            return Miss(LayerRule.NOT_LOCKED_IN, effect.condition)
        if isinstance(effect.affected, All):
            return Miss(LayerRule.NOT_LOCKED_IN, scope.failure(effect.affected.filter, id))
        return Miss(LayerRule.LOCKED_IN if self.effect.is_lasting else LayerRule.NOT_LOCKED_IN, effect.affected)
