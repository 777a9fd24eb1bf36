"""Creatures that are tapped to help (crew, saddle, teamwork, enlist), exerting, and the designations of combat."""

from engine.abilities.changes import Continuous
from engine.abilities.combat import CrewsAs
from engine.abilities.effects.combat import Attain, Enlist, Exert, TapCrew
from engine.abilities.effects.costs import TapForPower
from engine.abilities.filters import PERMANENT
from engine.abilities.selectors import YOU, Fixed
from engine.abilities.turns import StaysTapped
from engine.model.events.base import Event
from engine.model.events.combat import Feat
from engine.model.events.permanents import Tapped
from engine.model.objects import Snapshot
from engine.model.questions import Pick
from engine.model.refusal import Refusal
from engine.model.weighing import PickEnough
from engine.rules.casting.symbols import is_summoning_sick
from engine.rules.game import Proc
from engine.rules.permissions import barred, heeds
from engine.rules.run import Run, hinders, proposes
from engine.rules.scope import Scope, stat, status
from engine.rules.world import World, world_of
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.combat import CombatRule

heeds(CrewsAs, "crew")

DECLARED = "declared"
"""The slot of the creatures that were chosen to attack, while the costs to attack are paid."""
_RULES = {
    "crew": CombatRule.CREW,
    "crewed": CombatRule.CREWED,
    "renowned": CombatRule.RENOWNED,
    "saddle": CombatRule.SADDLE,
    "saddled": CombatRule.SADDLED,
}

status("renowned")(lambda scope, it: "renowned" in it.object.marks)
status("saddled")(lambda scope, it: any(past.event.subject == it.id for past in scope.state.this_turn("saddled")))


def _helpers(run: Run) -> list[Snapshot]:
    creatures = (it for it in run.game.world.permanents(run.actor) if it.is_a("Creature"))
    return [it for it in creatures if not it.object.tapped and it.id != run.context.source]


def _crew(cost: TapCrew, run: Run) -> dict[int, int]:
    """Each creature that could be tapped, and the power that it counts for."""
    world = run.game.world
    return {it.id: _strength(it, cost.action, world) for it in _helpers(run) if not barred(world, cost.action, it.id)}


def _strength(it: Snapshot, action: str, world: World) -> int:
    rules = (rule for rule in world.rules(CrewsAs) if action in rule.change.actions and rule.covers(world, it.id))
    bonuses = [rule.change.bonus for rule in rules]
    return ((it.values.toughness if None in bonuses else it.values.power) or 0) + sum(filter(None, bonuses))


@stat("power to station")
def _power_to_station(scope: Scope, id: int) -> int:
    """702.184c."""
    return _strength(it, "station", world_of(scope.state)) if (it := scope.known(id)) else 0


def _reach(powers: dict[int, int], total: int) -> bool:
    return sum(max(0, power) for power in powers.values()) >= total


def _choose_enough(run: Run, powers: dict[int, int], total: int, purpose: str, rule: str) -> Proc[tuple[int, ...]]:
    """Creatures with that total power or more. If there is too little, all that have any."""
    first: list[int] = []
    for id, power in powers.items():
        if power > 0 and sum(map(powers.__getitem__, first)) < total:
            first.append(id)
    question = PickEnough(
        player=run.actor,
        prompt=f"Choose creatures with total power {total} or more to {purpose}.",
        rule=rule,
        source=run.context.source,
        options=tuple(powers),
        least=min(1, total),
        most=len(powers),
        assumed=tuple(first),
        weights=tuple(powers.values()),
        total=total,
    )
    return (yield from run.game.ask(question)) if _reach(powers, total) else tuple(first)


@hinders(TapCrew)
def _too_weak_to_crew(cost: TapCrew, run: Run) -> Refusal | None:
    if _reach(_crew(cost, run), cost.power):
        return None
    reason = f"{run.game.name(run.actor)}'s other untapped creatures have less than {cost.power} power to {cost.action}"
    return Refusal(_RULES[cost.action], reason, run.context.source)


@proposes(TapCrew)
def _tap_crew(cost: TapCrew, run: Run) -> Proc[list[Event]]:
    rule, source = _RULES[cost.action], run.context.source
    purpose = f"{cost.action} {run.game.name(source)}"
    chosen = yield from _choose_enough(run, _crew(cost, run), cost.power, purpose, rule)
    events: list[Event] = [Tapped(rule=rule, subject=id, player=run.actor) for id in chosen]
    return events + [Feat(rule=rule, word=cost.action, subject=id, other=source, player=run.actor) for id in chosen]


def _powers(run: Run) -> dict[int, int]:
    untapped = (it for it in run.game.world.permanents(run.actor) if it.is_a("Creature") and not it.object.tapped)
    return {it.id: it.values.power or 0 for it in untapped}


@hinders(TapForPower)
def _too_weak(cost: TapForPower, run: Run) -> Refusal | None:
    if _reach(_powers(run), cost.power):
        return None
    return Refusal(CastingRule.CANNOT_PAY, f"{run.game.name(run.actor)}'s untapped creatures have too little power")


@proposes(TapForPower)
def _tap_for_power(cost: TapForPower, run: Run) -> Proc[list[Event]]:
    chosen = yield from _choose_enough(run, _powers(run), cost.power, "tap", CastingRule.TEAMWORK)
    return [Tapped(rule=CastingRule.TEAMWORK, subject=id, player=run.actor) for id in chosen]


@proposes(Enlist)
def _enlist(cost: Enlist, run: Run) -> Proc[list[Event]]:
    attackers, source, rule = run.context.objects[DECLARED], run.context.source, CombatRule.ENLIST
    options = tuple(it.id for it in _helpers(run) if it.id not in attackers and not is_summoning_sick(it))
    if not options or source is None:
        return []
    prompt = f"Choose up to one creature for {run.game.name(source)} to enlist."
    question = Pick(player=run.actor, prompt=prompt, rule=rule, source=source, options=options, least=0, assumed=())
    for id in (yield from run.game.ask(question)):
        run.context = run.context.with_objects("enlisted", (id,))
        return [
            Tapped(rule=rule, subject=id, player=run.actor),
            Feat(rule=rule, word="enlist", subject=source, other=id),
        ]
    return []


@proposes(Attain)
def _attain(effect: Attain, run: Run) -> Proc[list[Event]]:
    chosen = yield from run.pick(effect.what, only=PERMANENT)
    return [Feat(rule=_RULES[effect.word], word=effect.word, subject=id) for id in chosen]


@proposes(Exert)
def _exert(effect: Exert, run: Run) -> Proc[list[Event]]:
    chosen = yield from run.pick(effect.what, only=PERMANENT)
    events: list[Event] = [Feat(rule=CombatRule.EXERT, word="exert", subject=id, player=run.actor) for id in chosen]
    resting = Continuous(Fixed(chosen), (StaysTapped(whose=YOU),), words="doesn't untap during your next untap step")
    return events + (yield from run.propose(resting))


hinders(Exert)(lambda effect, run: run.lacks(effect.what, PERMANENT))
