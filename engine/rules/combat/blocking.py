"""Which blocks are legal (509.1a to c), evasion abilities included."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cached_property

from engine.abilities.ability import Keyword
from engine.abilities.combat import EVASIONS, Blockers, ExtraBlocks, Ignore, Must
from engine.abilities.node import Filter
from engine.model.context import Context
from engine.model.objects import Snapshot
from engine.model.questions import Pairs
from engine.model.refusal import Refusal
from engine.rules.combat.legality import Legality, Requirement
from engine.rules.combat.parties import applies, attackers, defending_player, quoted, scope_for
from engine.rules.layers.in_force import Rule
from engine.rules.permissions import heeds
from engine.rules.scope import Scope
from engine.terms.citations.combat import CombatRule
from engine.terms.english import counted

heeds(Blockers, ExtraBlocks, "block", "be blocked", "be blocked by all", "block while tapped")
heeds("reach", *EVASIONS, *(f"overlook {keyword}" for keyword in EVASIONS))
heeds("block despite flying", "block despite shadow", Ignore)


class Block(Legality):
    action = "block"
    ability_rule = CombatRule.ABLE_TO_BLOCK
    restriction_rule = CombatRule.BLOCK_RESTRICTION
    requirement_rule = CombatRule.BLOCK_REQUIREMENT

    def others(self) -> tuple[int, ...]:
        return tuple(it.id for it in attackers(self.world) if self.defending(it.id) in self.team)

    def defending(self, other: int) -> int | None:
        it = self.world.get(other)
        return defending_player(self.world, it) if it and it.object.attacking is not None else None

    def capacity(self, creature: int) -> int:
        total = 1
        for rule in self.rules(ExtraBlocks):
            if applies(rule, self.world, creature):
                count = rule.change.count
                total += len(self.others()) if count is None else scope_for(rule, self.world, creature).count(count)
        return total

    def why_not_this(self, creature: Snapshot, other: int) -> Refusal | None:
        name, defending = self.world.name, self.defending(other)
        if defending is None or defending not in self.team:
            whom = "" if defending is None else f" {name(self.player)} or a permanent that they defend"
            return Refusal(self.ability_rule, f"{name(other)} is not attacking{whom}")
        return (
            self.barred("block", creature.id, other, defending)
            or self.barred("be blocked", other, creature.id, defending)
            or next(self._evasions(self.world[other], creature, defending), None)
        )

    def _evasions(self, attacker: Snapshot, blocker: Snapshot, defending: int) -> Iterator[Refusal]:
        name = self.world.name

        def evades(rule: str, keyword: str, why: str) -> Refusal:
            return Refusal(rule, f"{name(attacker.id)} has {keyword}, and {name(blocker.id)} {why}", attacker.id)

        def overcomes(keyword: str) -> bool:
            return blocker.has(keyword) or self.may(f"block despite {keyword}", blocker.id, attacker.id)

        def has(keyword: str) -> bool:
            return attacker.has(keyword) and not self.may(f"overlook {keyword}", blocker.id, attacker.id)

        if has("flying") and not (blocker.has("reach") or overcomes("flying")):
            yield evades(CombatRule.FLYING, "flying", "has neither flying nor reach")
        in_shadow = has("shadow")
        if in_shadow and not overcomes("shadow"):
            yield evades(CombatRule.SHADOW, "shadow", "does not")
        if blocker.has("shadow") and not in_shadow:
            lacks = "is treated as though it did not" if attacker.has("shadow") else "does not"
            yield Refusal(CombatRule.SHADOW, f"{name(blocker.id)} has shadow, and {name(attacker.id)} {lacks}")
        if has("horsemanship") and not blocker.has("horsemanship"):
            yield evades(CombatRule.HORSEMANSHIP, "horsemanship", "does not")
        colors, is_artifact = blocker.values.colors, blocker.is_a("Artifact")
        if has("fear") and not is_artifact and "B" not in colors:
            yield evades(CombatRule.FEAR, "fear", "is neither black nor an artifact")
        if has("intimidate") and not is_artifact and colors.isdisjoint(attacker.values.colors):
            yield evades(CombatRule.INTIMIDATE, "intimidate", "is no artifact and shares no color with it")
        if has("skulk") and (blocker.values.power or 0) > (attacker.values.power or 0):
            yield evades(CombatRule.SKULK, "skulk", "has greater power")
        if has("landwalk"):
            yield from self._landwalks(attacker, defending)

    def _landwalks(self, attacker: Snapshot, defending: int) -> Iterator[Refusal]:
        name, scope = self.world.name, Scope(self.world, Context(attacker.id))
        ignored = [rule.change.keyword for rule in self.rules(Ignore) if applies(rule, self.world, attacker.id)]
        for walk in attacker.values.all(Keyword):
            for part in walk.parts:
                if not (isinstance(part, Keyword) and part.keyword == "landwalk" and isinstance(part.argument, Filter)):
                    continue
                lands = [it.id for it in self.world.permanents(defending) if scope.matches(part.argument, it.id)]
                if lands and {walk.keyword, "landwalk"}.isdisjoint(ignored):
                    reason = f"{name(attacker.id)} has {walk.keyword}, and {name(defending)} controls {name(lands[0])}"
                    yield Refusal(CombatRule.LANDWALK, reason, attacker.id)

    @cached_property
    def _crowd_rules(self) -> list[tuple[int, Rule[Blockers]]]:
        return [
            (attacker, rule)
            for attacker in self.others()
            for rule in self.rules(Blockers)
            if applies(rule, self.world, attacker, defending=self.defending(attacker))
        ]

    def _crowds(self, pairs: Pairs) -> list[tuple[int, Rule[Blockers], int]]:
        counts = Counter(attacker for _, attacker in pairs)
        return [(attacker, rule, counts[attacker]) for attacker, rule in self._crowd_rules if counts[attacker]]

    def outline(self, pairs: Pairs) -> Hashable:
        crowds = self._crowds(pairs)
        sizes = tuple((rule, id, n if rule.change.most else min(n, rule.change.least)) for id, rule, n in crowds)
        return sizes, super().outline(pairs)

    def _crowd_refusal(self, attacker: int, rule: Rule[Blockers], bound: str) -> Refusal:
        reason = f"{self.world.name(attacker)} can't be blocked by {bound} {quoted(rule, self.world)}"
        return Refusal(rule.change.rule or self.restriction_rule, reason, rule.source)

    def too_many(self, pairs: Pairs) -> Refusal | None:
        for attacker, rule, count in self._crowds(pairs):
            if rule.change.most is not None and count > rule.change.most:
                return self._crowd_refusal(attacker, rule, f"more than {counted(rule.change.most, 'creature')}")
        return super().too_many(pairs)

    def too_few(self, pairs: Pairs) -> Refusal | None:
        for attacker, rule, count in self._crowds(pairs):
            if count < rule.change.least:
                return self._crowd_refusal(attacker, rule, f"fewer than {rule.change.least} creatures")
        return super().too_few(pairs)

    def find_requirements(self) -> Iterator[Requirement]:
        yield from super().find_requirements()
        name = self.world.name
        for rule in (*self.rules(Must, "be blocked"), *self.rules(Must, "be blocked by all")):
            for attacker in self.others():
                pairs = [
                    (id, other)
                    for id, other in self.options
                    if other == attacker and applies(rule, self.world, attacker, id, self.defending(attacker))
                ]
                if rule.change.action == "be blocked by all":
                    for pair in pairs:
                        yield Requirement(frozenset([pair]), rule, f"{name(pair[0])} must block {name(attacker)}")
                elif pairs:
                    yield Requirement(frozenset(pairs), rule, f"{name(attacker)} must be blocked")
