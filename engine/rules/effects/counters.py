"""Putting counters on objects and players, and removing them (122)."""

from collections import Counter
from collections.abc import Mapping

from engine.abilities.amounts import CountersOn
from engine.abilities.conditions import Compare
from engine.abilities.effects.costs import PayEnergy
from engine.abilities.effects.counter_kinds import ChangeEachKind, Distribute, PutUpTo, SpreadCounters
from engine.abilities.effects.permanents import MatchCounters, MoveCounters, PutCounters, RemoveCounters
from engine.abilities.filters import Is, Where
from engine.abilities.node import Filter
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import ACTOR, CANDIDATE, All, Choice, Fixed
from engine.model.events.base import Event
from engine.model.events.permanents import CountersAdded, CountersRemoved
from engine.model.objects import is_player
from engine.model.questions import Divide, Number, Word
from engine.model.refusal import Refusal
from engine.model.state import State
from engine.model.weighing import filled_in_turn
from engine.rules.game import Proc
from engine.rules.replacing import prohibition
from engine.rules.run import Run, hinders, proposes
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.effects import EffectRule
from engine.terms.english import counted, listed


def counters_on(state: State, id: int) -> Mapping[str, int]:
    return state.players[id].counters if is_player(id) else state.objects[id].counters


def put_on(id: int, kind: str, amount: int, player: int, rule: str = EffectRule.COUNTERS) -> Event:
    return CountersAdded(rule=rule, subject=id, player=player, counter=kind, amount=amount)


def taken_from(id: int, kind: str, amount: int, player: int, rule: str = EffectRule.COUNTERS) -> Event:
    return CountersRemoved(rule=rule, subject=id, player=player, counter=kind, amount=amount)


@proposes(PutCounters)
def _put(effect: PutCounters, run: Run) -> Proc[list[Event]]:
    only = None
    if isinstance(effect.on, Choice) and not effect.more and run.game.world.rules(CantHappen):  # 608.2d, 614.17b
        only = Is(Fixed(tuple(id for id in run.options(effect.on) if can_get(run, id, effect.kind))))
    chosen = run.but_the_kept_out((yield from run.pick(effect.on, only=only)))
    kinds = ((effect.kind, effect.count), *effect.more)
    if effect.only_one and chosen:
        options = tuple(kind for kind, _ in kinds)
        question = Word(player=run.actor, prompt="Choose a kind of counter.", rule=run.choice_rule, options=options)
        kinds = (kinds[options.index((yield from run.game.ask(question)))],)
    giver = run.you if effect.on == ACTOR else run.actor  # A player who "gets" counters is given them.
    return [put_on(id, kind, run.scope.about(id).count(count), giver) for id in chosen for kind, count in kinds]


def can_get(run: Run, id: int, kind: str) -> bool:
    return not prohibition(put_on(id, kind, 1, run.actor), run.game.world)


@hinders(PutCounters)
def _cannot_put(effect: PutCounters, run: Run) -> Refusal | None:
    """614.17b."""
    ids = run.options(effect.on) if isinstance(effect.on, Choice) else run.scope.present(effect.on)
    if ids and not any(can_get(run, id, effect.kind) for id in ids):
        return Refusal(EffectRule.CANT_PAY, f"{effect.kind} counters can't be put on {listed(map(run.game.name, ids))}")
    return run.lacks(effect.on)


@proposes(RemoveCounters)
def _remove(effect: RemoveCounters, run: Run) -> Proc[list[Event]]:
    needs_enough = not effect.among and (run.paying or (isinstance(effect.on, Choice) and effect.count == 1))
    chosen = yield from run.pick(effect.on, only=_has_enough(effect) if needs_enough else None)
    events: list[Event] = []
    for id, amount in (yield from _shares(effect, run, chosen)):
        kinds = yield from which_counters(run, id, effect.kind, amount)
        events += [taken_from(id, kind, number, run.actor) for kind, number in kinds.items()]
    return events


def _held(run: Run, id: int, kind: str | None) -> int:
    counters = counters_on(run.game.state, id)
    return sum(counters.values()) if kind is None else counters.get(kind, 0)


def _shares(effect: RemoveCounters, run: Run, chosen: tuple[int, ...]) -> Proc[list[tuple[int, int]]]:
    """How many counters come off each."""
    held = {id: number for id in chosen if (number := _held(run, id, effect.kind))}
    if not effect.among:
        shares = []
        for id, number in held.items():
            shares.append((id, (yield from _how_many(effect, run, id, number))))
        return shares
    if not held or not (total := (yield from _how_many(effect, run, chosen[0], sum(held.values())))):
        return []
    limits = tuple(held.values())
    too_many = Refusal(CastingRule.CANNOT_PAY, "there are not that many counters there")
    question = Divide(
        player=run.actor,
        prompt="Choose how many counters to remove from each.",
        rule=EffectRule.COUNTERS,
        source=run.context.source,
        among=tuple(held),
        total=total,
        assumed=filled_in_turn(limits, total),
        check=lambda answer: too_many if any(map(int.__gt__, answer, limits)) else None,
    )
    return list(zip(held, (yield from run.game.ask(question)), strict=True))


def _how_many(effect: RemoveCounters, run: Run, id: int, held: int) -> Proc[int]:
    most = held if effect.count is None else min(held, run.scope.about(id).count(effect.count))
    return (
        (yield from how_many(run, "Remove how many counters?", most, min(effect.least, most))) if effect.up_to else most
    )


def how_many(run: Run, prompt: str, most: int, least: int = 0) -> Proc[int]:
    rule, source = run.choice_rule, run.context.source
    return run.game.ask(
        Number(player=run.actor, prompt=prompt, rule=rule, source=source, least=least, most=most, assumed=most)
    )


def which_counters(run: Run, id: int, kind: str | None, amount: int) -> Proc[dict[str, int]]:
    """That many of its counters, of a kind or else of those that the actor chooses."""
    if kind is not None:
        return {kind: amount} if amount else {}
    left, taken = dict(sorted(counters_on(run.game.state, id).items())), dict[str, int]()
    while amount > 0 and len(left) > 1 and amount < sum(left.values()):
        prompt = f"Choose a kind of counter on {run.game.name(id)}."
        question = Word(player=run.actor, prompt=prompt, rule=EffectRule.COUNTERS, options=tuple(left))
        word = yield from run.game.ask(question)
        taken[word], amount = taken.get(word, 0) + 1, amount - 1
        left = {each: number for each, had in left.items() if (number := had - (each == word))}
    return taken | {each: taken.get(each, 0) + min(number, amount) for each, number in left.items() if amount}


def _has_enough(effect: RemoveCounters) -> Filter:
    least = effect.least if effect.count is None or effect.up_to else effect.count
    return Where(Compare(CountersOn(effect.kind, CANDIDATE), ">=", least))


@hinders(RemoveCounters)
def _too_few(effect: RemoveCounters, run: Run) -> Refusal | None:
    if effect.among:
        held = sum(_held(run, id, effect.kind) for id in run.scope.present(effect.on))
        lacking = not effect.up_to and held < run.scope.count(effect.count or 0)
    else:
        lacking = run.lacks(effect.on, _has_enough(effect)) is not None
    reason = f"there are too few {effect.kind + ' ' if effect.kind else ''}counters to remove"
    return Refusal(CastingRule.CANNOT_PAY, reason, run.context.source) if lacking else None


@proposes(MoveCounters)
def _move(effect: MoveCounters, run: Run) -> Proc[list[Event]]:
    """Unless a counter can be both removed and put on, neither happens (122.5)."""
    removal, rule = effect.removal, EffectRule.MOVE_COUNTER
    givers = yield from run.pick(removal.on)
    events: list[Event] = []
    for taker in (yield from run.pick(effect.onto))[:1]:
        moved: Counter[str] = Counter()
        for giver, amount in (yield from _shares(removal, run, tuple(id for id in givers if id != taker))):
            for kind, number in (yield from which_counters(run, giver, removal.kind, amount)).items():
                if can_get(run, taker, kind):
                    events.append(taken_from(giver, kind, number, run.actor, rule))
                    moved[kind] += number
        events += [put_on(taker, kind, number, run.actor, rule) for kind, number in moved.items()]
    return events


hinders(MoveCounters)(lambda effect, run: run.cannot(effect.removal) or run.lacks(effect.onto))


@proposes(MatchCounters)
def _match(effect: MatchCounters, run: Run) -> Proc[list[Event]]:
    events: list[Event] = []
    for id in (yield from run.pick(effect.on)):
        if effect.model is None:
            rule, counters = EffectRule.DOUBLE_COUNTERS, Counter(dict(counters_on(run.game.state, id)))
        else:
            models = filter(None, map(run.scope.known, run.scope.select(effect.model)))
            rule, counters = EffectRule.COUNTERS, sum((Counter(dict(it.object.counters)) for it in models), Counter())
        kinds = [kind for kind in sorted(counters) if effect.kind in (None, kind)]
        events += [put_on(id, kind, counters[kind], run.actor, rule) for kind in kinds]
    return events


@proposes(PayEnergy)
def _pay_energy(cost: PayEnergy, run: Run) -> Proc[list[Event]]:
    held, amount = _held(run, run.actor, "energy"), run.scope.count(cost.least)
    if cost.any_more:
        prompt, source = "Pay how much {E}?", run.context.source
        question = Number(
            player=run.actor, prompt=prompt, rule=EffectRule.ENERGY, source=source, least=amount, most=held
        )
        amount = yield from run.game.ask(question)
    return [taken_from(run.actor, "energy", amount, run.actor, EffectRule.ENERGY)] if amount <= held else []


@hinders(PayEnergy)
def _too_little_energy(cost: PayEnergy, run: Run) -> Refusal | None:
    amount = run.scope.count(cost.least)
    reason = f"{run.game.name(run.actor)} has fewer than {amount} energy counters"
    return Refusal(EffectRule.ENERGY, reason) if _held(run, run.actor, "energy") < amount else None


@proposes(ChangeEachKind)
def _change_each_kind(effect: ChangeEachKind, run: Run) -> Proc[list[Event]]:
    events = []
    for id in (yield from run.pick(effect.on)):
        kinds = sorted(kind for kind, held in counters_on(run.game.state, id).items() if held)
        for kind in (yield from which_counters(run, id, None, 1)) if effect.just_one else kinds:
            question = Word(
                player=run.actor,
                prompt=f"Put another {kind} counter on {run.game.name(id)}, or remove one?",
                rule=run.choice_rule,
                source=run.context.source,
                options=effect.ways,
            )
            way = (yield from run.game.ask(question)) if effect.ways[1:] else effect.ways[0]
            events.append((taken_from if way == "remove" else put_on)(id, kind, 1, run.actor))
    return events


@proposes(Distribute)
def _distribute(effect: Distribute, run: Run) -> Proc[list[Event]]:
    return _divided(run, run.scope.present(All(effect.among)), effect.kind, run.scope.count(effect.total))


@proposes(SpreadCounters)
def _spread(effect: SpreadCounters, run: Run) -> Proc[list[Event]]:
    kind, rule = effect.kind, EffectRule.MOVE_COUNTER
    events: list[Event] = []
    for giver in run.scope.present(effect.giver):
        takers = tuple(id for id in run.scope.present(All(effect.among)) if id != giver and can_get(run, id, kind))
        held = _held(run, giver, kind) if takers else 0
        if held and (total := (yield from how_many(run, "Move how many counters?", held))):
            events.append(taken_from(giver, kind, total, run.actor, rule))
            events += yield from _divided(run, takers, kind, total, rule)
    return events


def _divided(
    run: Run, among: tuple[int, ...], kind: str, total: int, rule: str = EffectRule.COUNTERS
) -> Proc[list[Event]]:
    question = Divide(
        player=run.actor,
        prompt=f"Distribute {counted(total, f'{kind} counter')}.",
        rule=run.choice_rule,
        topic="divide",
        source=run.context.source,
        among=among,
        total=total,
    )
    shares = (yield from run.game.ask(question)) if among and total else ()
    return [put_on(id, kind, share, run.actor, rule) for id, share in zip(among, shares, strict=False) if share]


@proposes(PutUpTo)
def _put_up_to(effect: PutUpTo, run: Run) -> Proc[list[Event]]:
    count = yield from how_many(run, f"Put how many {effect.kind} counters?", run.scope.count(effect.most))
    return [put_on(id, effect.kind, count, run.actor) for id in run.scope.present(effect.on)]
