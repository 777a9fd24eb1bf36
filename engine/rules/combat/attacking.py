"""Which attacks are legal (508.1a to d)."""

from functools import cached_property

from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.rules.combat.legality import Legality
from engine.rules.combat.parties import defenders, guardian
from engine.rules.permissions import heeds
from engine.terms.citations.combat import CombatRule
from engine.terms.zones import TurnStep

heeds("attack", "defender", "attack despite defender", "attack as though it had haste")

_UNTIL_DECLARED = (TurnStep.BEGIN_COMBAT, TurnStep.ATTACKERS)


class Attack(Legality):
    action = "attack"
    ability_rule = CombatRule.ABLE_TO_ATTACK
    restriction_rule = CombatRule.ATTACK_RESTRICTION
    requirement_rule = CombatRule.ATTACK_REQUIREMENT

    @cached_property
    def _defenders(self) -> tuple[int, ...]:
        return defenders(self.world)

    def others(self) -> tuple[int, ...]:
        return self._defenders

    def defending(self, other: int) -> int | None:
        return guardian(self.world, other)

    def why_not_this(self, creature: Snapshot, other: int) -> Refusal | None:
        id, name, defending = creature.id, self.world.name, self.defending(other)
        if self.world.state.turn.active not in self.team:
            return Refusal(CombatRule.ATTACKING_PLAYER, f"it is not {name(self.player)}'s turn")
        if other not in self._defenders:
            reason = f"{name(other)} is not an opponent, an opponent's planeswalker or a battle that one protects"
            return Refusal(CombatRule.WHOM_TO_ATTACK, reason)
        if creature.object.attacking is not None and self.world.state.turn.step in _UNTIL_DECLARED:
            return Refusal(CombatRule.ENTERS_ATTACKING, f"{name(id)} is already attacking", id)
        sick = creature.object.summoning_sick and not creature.has("haste")
        if sick and not self.may("attack as though it had haste", id, other):
            reason = f"{name(id)} has not been under its controller's control since the turn began"
            return Refusal(self.ability_rule, reason, id)
        if creature.has("defender") and not self.may("attack despite defender", id, other, defending):
            return Refusal(CombatRule.DEFENDER, f"{name(id)} has defender", id)
        return self.barred("attack", id, other, defending)
