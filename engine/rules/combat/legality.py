"""What declaring attackers and declaring blockers share: restrictions first, then the most requirements possible."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import combinations
from typing import ClassVar, TypeVar

from attrs import frozen

from engine.abilities.combat import Action, Cap, Company, Must, Toll
from engine.abilities.node import Change
from engine.abilities.rule_changes import Can, Cant
from engine.model.objects import Snapshot
from engine.model.questions import Pairs
from engine.model.refusal import Refusal
from engine.rules.combat.parties import applies, can_fight, in_force, quoted, scope_for
from engine.rules.layers.in_force import Rule
from engine.rules.permissions import heeds
from engine.rules.world import World
from engine.terms.citations.combat import CombatRule
from engine.terms.errors import LimitError
from engine.terms.zones import Zone

heeds(Cap, Company, Must, Toll)

C = TypeVar("C", bound=Change)
Pair = tuple[int, int]
BUDGET = 50_000


@frozen(eq=False)
class Requirement:
    """It is obeyed by declaring any one of its pairs."""

    pairs: frozenset[Pair]
    rule: Rule[Must]
    demand: str


class Legality:
    """One player's or one team's declaration, on one board."""

    action: ClassVar[Action]
    ability_rule: ClassVar[str]
    restriction_rule: ClassVar[str]
    requirement_rule: ClassVar[str]

    def __init__(self, world: World, player: int) -> None:
        self.world, self.player = world, player
        self.team = world.state.team_of(player)
        self._rules: dict[tuple[type, str], list[Rule[Change]]] = {}

    def others(self) -> tuple[int, ...]:
        """What can be attacked, or blocked."""
        raise NotImplementedError

    def defending(self, other: int) -> int | None:
        raise NotImplementedError

    def why_not_this(self, creature: Snapshot, other: int) -> Refusal | None:
        """For an untapped creature of the team."""
        raise NotImplementedError

    def capacity(self, creature: int) -> int:
        return 1

    def rules(self, kind: type[C], action: str = "") -> list[Rule[C]]:
        if (kind, action) not in self._rules:
            found = in_force(self.world, kind)
            self._rules[kind, action] = [rule for rule in found if getattr(rule.change, "action", "") == action]
        return self._rules[kind, action]  # type: ignore[return-value]

    def may(self, action: str, who: int, other: int | None = None, defending: int | None = None) -> bool:
        return any(applies(rule, self.world, who, other, defending) for rule in self.rules(Can, action))

    def barred(self, action: str, who: int, other: int, defending: int | None) -> Refusal | None:
        name = self.world.name
        for rule in self.rules(Cant, action):
            if applies(rule, self.world, who, other, defending):
                party = f"{' by' * action.startswith('be ')} {name(other)}" if rule.change.other else ""
                reason = f"{name(who)} can't {action}{party} {quoted(rule, self.world)}"
                return Refusal(rule.change.rule or self.restriction_rule, reason, rule.source)
        return None

    def why_not_pair(self, id: int, other: int) -> Refusal | None:
        it, name = self.world.get(id), self.world.name(id)
        if it is None or it.object.zone is not Zone.BATTLEFIELD or it.object.phased_out:
            return Refusal(CombatRule.ONLY_CREATURES, f"{name} is not on the battlefield")
        if not can_fight(it):
            return Refusal(CombatRule.ONLY_CREATURES, f"{name} is {'a battle' if it.is_a('Battle') else 'no creature'}")
        if it.controller not in self.team:
            return Refusal(self.ability_rule, f"{self.world.name(self.player)} does not control {name}")
        if it.object.tapped and not self.may(f"{self.action} while tapped", id):
            return Refusal(self.ability_rule, f"{name} is tapped", id)
        return self.why_not_this(it, other)

    @cached_property
    def options(self) -> Pairs:
        others = self.others()
        creatures = [it.id for it in self.world.permanents() if it.controller in self.team and can_fight(it)]
        return tuple((id, other) for id in creatures for other in others if not self.why_not_pair(id, other))

    def tolls(self, id: int, other: int) -> list[Rule[Toll]]:
        defending = self.defending(other)
        return [rule for rule in self.rules(Toll, self.action) if applies(rule, self.world, id, other, defending)]

    def too_many(self, pairs: Pairs) -> Refusal | None:
        """A restriction that declaring more creatures can't mend."""
        world, creatures = self.world, dict(pairs)
        for cap in self.rules(Cap, self.action):
            scope, defender = cap.scope(world), cap.change.defender
            counted = [id for id, other in creatures.items() if defender is None or scope.matches(defender, other)]
            if len(counted) > cap.change.most and scope.holds(cap.effect.effect.condition):
                reason = f"no more than {cap.change.most} can {self.action} like that {quoted(cap, world)}"
                return Refusal(self.restriction_rule, reason, cap.source)
        for id, rule, company in self._companies(pairs):
            if rule.change.most is not None and company > rule.change.most:
                reason = f"{world.name(id)} can't {self.action} with so many others {quoted(rule, world)}"
                return Refusal(self.restriction_rule, reason, rule.source)
        return None

    def too_few(self, pairs: Pairs) -> Refusal | None:
        for id, rule, company in self._companies(pairs):
            if company < rule.change.least:
                reason = f"{self.world.name(id)} can't {self.action} without others {quoted(rule, self.world)}"
                return Refusal(self.restriction_rule, reason, rule.source)
        return None

    def outline(self, pairs: Pairs) -> Hashable:
        """All that `too_many` and `too_few` could ever tell about these pairs."""
        caps = self.rules(Cap, self.action)
        if self.rules(Company, self.action) or any(cap.change.defender for cap in caps):
            return pairs
        return len(dict(pairs)) if caps else None

    def _companies(self, pairs: Pairs) -> Iterator[tuple[int, Rule[Company], int]]:
        for rule in self.rules(Company, self.action):
            creatures, wanted = dict(pairs), rule.change.others
            for id in creatures:
                if applies(rule, self.world, id):
                    scope = scope_for(rule, self.world, id)
                    yield (
                        id,
                        rule,
                        sum(each != id and (not wanted or scope.matches(wanted, each)) for each in creatures),
                    )

    def find_requirements(self) -> Iterator[Requirement]:
        goads: set[tuple[int, int, Must]] = set()
        for rule in self.rules(Must, self.action):
            own = defaultdict(list)
            for id, other in self.options:
                if applies(rule, self.world, id, other, self.defending(other)):
                    own[id].append((id, other))
            for id, pairs in own.items():
                if rule.change.rule == CombatRule.GOAD:
                    if (goad := (id, rule.scope(self.world).you, rule.change)) in goads:
                        continue  # 701.15d
                    goads.add(goad)
                party = f" {self.world.name(pairs[0][1])}" if rule.change.other and len(pairs) == 1 else ""
                yield Requirement(frozenset(pairs), rule, f"{self.world.name(id)} must {self.action}{party}")

    @cached_property
    def requirements(self) -> list[Requirement]:
        return list(self.find_requirements())

    def obeyed(self, pairs: Pairs) -> list[Requirement]:
        declared = set(pairs)
        return [each for each in self.requirements if not each.pairs.isdisjoint(declared)]

    @cached_property
    def best(self) -> Pairs:
        """A legal declaration with no needless creature. No cost need be paid to obey a requirement."""
        return _most_obedient(self) if self.requirements else ()

    def why_not(self, pairs: Pairs) -> Refusal | None:
        """Costs aside."""
        name, partners = self.world.name, defaultdict[int, list[int]](list)
        for id, other in pairs:
            if refusal := self.why_not_pair(id, other):
                return refusal
            if other in partners[id] or len(partners[id]) >= self.capacity(id):
                return Refusal(self.ability_rule, f"{name(id)} can't {self.action} {name(other)} as well", id)
            partners[id].append(other)
        if refusal := self.too_many(pairs) or self.too_few(pairs):
            return refusal
        obeyed = self.obeyed(pairs)
        if len(obeyed) == len(self.requirements) or len(obeyed) >= len(self.obeyed(self.best)):
            return None
        missed = next(each for each in self.obeyed(self.best) if each not in obeyed)
        return Refusal(self.requirement_rule, f"{missed.demand} {quoted(missed.rule, self.world)}", missed.rule.source)


def _most_obedient(legality: Legality) -> Pairs:
    """Branch and bound over what each creature does."""
    ways = _ways(legality)
    own: defaultdict[int, list[Requirement]] = defaultdict(list)
    shared: list[tuple[Requirement, int]] = []
    places = {id: place for place, id in enumerate(ways)}
    for each in legality.requirements:
        if len(creatures := {id for id, _ in each.pairs if id in places}) == 1:
            own[min(creatures)].append(each)
        elif creatures:
            shared.append((each, max(places[id] for id in creatures)))
    gains = [[(sum(not r.pairs.isdisjoint(way) for r in own[id]), way) for way in ways[id]] for id in ways]
    ahead = [0]
    for choices in reversed(gains):
        ahead.insert(0, ahead[0] + max(gain for gain, _ in choices))
    best: Pairs = ()
    reached: dict[Hashable, int] = {}
    most, waiting = 0, [(0, 0, best)]
    for _ in range(BUDGET + 2 * len(legality.options)):
        if not waiting:
            return best
        place, score, pairs = waiting.pop()
        met = tuple(not each.pairs.isdisjoint(pairs) for each, _ in shared)
        bound = score + ahead[place] + sum(done or last >= place for done, (_, last) in zip(met, shared, strict=True))
        position = place, met, legality.outline(pairs)
        if bound <= most or reached.get(position, -1) >= score or legality.too_many(pairs):
            continue
        reached[position] = score
        if place < len(gains):
            choices = sorted(gains[place], key=lambda choice: -choice[0])
            waiting += [(place + 1, score + gain, pairs + way) for gain, way in reversed(choices)]
        elif not legality.too_few(pairs):
            most, best = bound, pairs
    raise LimitError(f"There are more than {BUDGET:,} ways to {legality.action}, so the engine cannot tell.")


def _ways(legality: Legality) -> dict[int, list[Pairs]]:
    """What each creature could do for free, starting with nothing. Those under a requirement come first."""
    required = {pair for each in legality.requirements for pair in each.pairs}
    wanted = {other for _, other in required}
    free: defaultdict[int, list[Pair]] = defaultdict(list)
    for pair in sorted(legality.options, key=lambda pair: pair not in required):
        if not legality.tolls(*pair):
            free[pair[0]].append(pair)
    ways: dict[int, list[Pairs]] = {}
    for id, pairs in free.items():
        ways[id] = [(), *((pair,) for pair in pairs)]
        useful = [pair for pair in pairs if pair[1] in wanted]
        for size in range(2, min(legality.capacity(id), len(useful)) + 1):
            ways[id] += combinations(useful, size)
            if len(ways[id]) > BUDGET:
                raise LimitError(f"There are more than {BUDGET:,} ways to block, so the engine cannot tell.")
    return ways
