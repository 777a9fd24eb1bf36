"""Costs whose size the player chooses: paying a number of times, or tapping creatures with enough power."""

from itertools import takewhile

from attrs import evolve

from engine.abilities.effects.costs import PayAnyTimes, PayLife, PayMana, TapForPower
from engine.model.events.base import Event
from engine.model.events.permanents import Tapped
from engine.model.questions import Number
from engine.model.refusal import Refusal
from engine.model.weighing import PickEnough
from engine.rules.game import Proc
from engine.rules.run import Run, hinders, proposes, runs
from engine.terms.citations.casting import CastingRule

_MOST_TIMES = 200


def _repeated(cost: PayAnyTimes, times: int) -> PayMana | PayLife:
    return evolve(cost.each, times=times) if isinstance(cost.each, PayMana) else PayLife(times)


hinders(PayAnyTimes)(lambda cost, run: run.cannot(_repeated(cost, cost.least)))


@runs(PayAnyTimes)
def _pay_any_times(cost: PayAnyTimes, run: Run) -> Proc[None]:
    limit = _MOST_TIMES if cost.most is None else cost.most
    most = max(takewhile(lambda times: not run.cannot(_repeated(cost, times)), range(limit + 1)), default=0)
    prompt = f"Choose a number for “{cost.words}”."
    rule, source = CastingRule.CANNOT_PAY, run.context.source
    question = Number(player=run.actor, prompt=prompt, rule=rule, source=source, least=min(cost.least, most), most=most)
    times = yield from run.game.ask(question)
    yield from run.do(_repeated(cost, times))
    run.context = evolve(run.context.with_number(cost.slot or "paid", times), did=times > 0)


def _powers(run: Run) -> dict[int, int]:
    untapped = (it for it in run.game.world.permanents(run.actor) if it.is_a("Creature") and not it.object.tapped)
    return {it.id: it.values.power or 0 for it in untapped}


@hinders(TapForPower)
def _too_weak(cost: TapForPower, run: Run) -> Refusal | None:
    if sum(max(0, power) for power in _powers(run).values()) >= cost.power:
        return None
    return Refusal(CastingRule.CANNOT_PAY, f"{run.game.name(run.actor)}'s untapped creatures have too little power")


@proposes(TapForPower)
def _tap_for_power(cost: TapForPower, run: Run) -> Proc[list[Event]]:
    powers, first = _powers(run), list[int]()
    for id, power in powers.items():
        first += [id] * (power > 0 and sum(map(powers.__getitem__, first)) < cost.power)
    question = PickEnough(
        player=run.actor,
        prompt=f"Choose creatures with total power {cost.power} or more to tap.",
        rule=CastingRule.TEAMWORK,
        source=run.context.source,
        options=tuple(powers),
        most=len(powers),
        assumed=tuple(first),
        weights=tuple(powers.values()),
        total=cost.power,
    )
    chosen = first if _too_weak(cost, run) else (yield from run.game.ask(question))
    return [Tapped(rule=CastingRule.TEAMWORK, subject=id, player=run.actor) for id in chosen]
