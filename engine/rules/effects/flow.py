"""Instructions made of other instructions."""

from attrs import evolve

from engine.abilities.conditions import Did, Junction
from engine.abilities.effects.costs import Payment
from engine.abilities.effects.flow import By, Choose, If, May, Modal, Sequence, Together, steps_of
from engine.abilities.node import Effect, walk
from engine.abilities.selectors import All
from engine.model.events.base import Event
from engine.model.questions import YesNo
from engine.model.refusal import Refusal
from engine.rules.game import Proc
from engine.rules.run import Run, hinders, proposes, runs
from engine.terms.citations.effects import EffectRule


@runs(Sequence)
def _sequence(effect: Sequence, run: Run) -> Proc[None]:
    for part in effect.parts:
        if not run.game.state.over:
            yield from run.do(part)


@proposes(Together)
def _together(effect: Together, run: Run) -> Proc[list[Event]]:
    events = []
    for part in effect.parts:
        events += yield from run.propose(part)
    return events


@hinders(Sequence, Together)
def _any_part(effect: Sequence | Together, run: Run) -> Refusal | None:
    """Later parts may need what earlier ones bring about, so only payments are checked ahead."""
    checked = [part for place, part in enumerate(effect.parts) if place == 0 or isinstance(part, Payment)]
    return next(filter(None, map(run.cannot, checked)), None)


@runs(By)
def _by(effect: By, run: Run) -> Proc[None]:
    """Players choose in APNAP order, then act at once, one instruction after another (101.4, 608.2e)."""
    chosen = yield from run.pick(effect.players)
    players = [player for player in run.game.state.apnap_order if player in chosen]
    outer = run.context
    if len(players) == 1 and not isinstance(effect.players, All):
        run.set(actor=players[0])
        yield from run.do(effect.effect)
        run.set(actor=outer.actor)
        return
    forks = [Run(run.game, evolve(outer, actor=player)) for player in players]
    for step in steps_of(effect.effect):
        yield from _each_does(step, forks, run)
    _gather(forks, run)


def _each_does(step: Effect, forks: list[Run], run: Run) -> Proc[None]:
    if step.__class__ not in proposes or step.slot:
        for fork in forks:
            yield from fork.do(step)
        return
    events = []
    for fork in forks:
        own = yield from fork.propose(step)
        fork.set(did=bool(own))
        events += own
    happened = yield from run.perform(events)
    for fork in forks:
        fork.remember_moves(happened)


def _gather(forks: list[Run], run: Run) -> None:
    """Later words speak of what all the players did."""
    outer = run.context
    objects: dict[str, tuple[int, ...]] = {}
    numbers: dict[str, int] = {}
    for fork in forks:
        run.set(moved=run.context.moved.update(fork.context.moved))
        for slot in fork.context.objects.keys() - outer.objects.keys():
            objects[slot] = objects.get(slot, ()) + fork.context.objects[slot]
        for slot in fork.context.numbers.keys() - outer.numbers.keys():
            numbers[slot] = numbers.get(slot, 0) + fork.context.numbers[slot]
    did = any(fork.context.did for fork in forks)
    run.set(objects=outer.objects.update(objects), numbers=outer.numbers.update(numbers), did=did)


@runs(May)
def _may(effect: May, run: Run) -> Proc[None]:
    """What cannot be done cannot be chosen (608.2d). "If you do" asks about the choice, not its result (118.12)."""
    taken = False
    if not run.cannot(effect.action):
        is_cost = effect.otherwise is not None or any(isinstance(node, Payment) for node in walk(effect.action))
        question = YesNo(
            player=run.actor,
            prompt=f"Do this: “{effect.action.words or effect.words}”?",
            rule=EffectRule.CHOICE,
            topic="may",
            source=run.context.source,
            assumed=not is_cost,
        )
        taken = yield from run.game.ask(question)
    if taken:
        yield from run.do(effect.action)
    elif effect.otherwise:
        otherwise = Run(run.game, evolve(run.context, actor=None), event=run.event, world=run.world)
        yield from otherwise.do(effect.otherwise)
        run.context, run.event = evolve(otherwise.context, actor=run.context.actor), otherwise.event
    run.set(did=taken)


@runs(If)
def _if(effect: If, run: Run) -> Proc[None]:
    did = run.context.did
    if branch := effect.then if run.scope.holds(effect.condition) else effect.otherwise:
        yield from run.do(branch)
    if isinstance(effect.condition, Did | Junction) and not isinstance(branch, May):
        run.set(did=did)  # "If you don't" may follow "if you do".


@runs(Modal)
def _modal(effect: Modal, run: Run) -> Proc[None]:
    for mode in run.context.modes:
        yield from run.do(effect.modes[mode])


@runs(Choose)
def _choose(effect: Choose, run: Run) -> Proc[None]:
    chosen = yield from run.pick(effect.what)
    run.set(did=bool(chosen))
