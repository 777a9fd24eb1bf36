"""Instructions by which a replacement effect alters its event."""

from attrs import evolve

from engine.abilities.effects.edits import Divert, EnterWith, EnterWithOneOf, NoteOnEntering, SetAmount
from engine.abilities.effects.triggers import Noted
from engine.abilities.selectors import Fixed
from engine.model.events.judge import Assumed
from engine.model.events.permanents import CountersAdded
from engine.model.events.zones import Move
from engine.model.questions import Word
from engine.model.refusal import Refusal
from engine.rules.game import Proc
from engine.rules.links import exiled_by
from engine.rules.moving import move, with_counters, with_mark
from engine.rules.replacing import prohibition
from engine.rules.run import Run, hinders, runs
from engine.rules.scope import Scope, counts
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import Zone


def _move_of(run: Run) -> Move:
    assert isinstance(run.event, Move)
    return run.event


@runs(EnterWith)
def _enter_with(effect: EnterWith, run: Run) -> Proc[None]:
    event = _move_of(run)
    for kind, number in effect.counters:
        if count := run.scope.about(event.result).count(number):
            put_by = run.actor if effect.by_actor else None
            if kind in event.becomes.counters and event.put_by.get(kind) != put_by:
                text = f"It is assumed that its controller puts all the {kind} counters on it, as they are one event"
                yield from run.game.commit([Assumed(rule=EffectRule.ENTERING_COUNTERS, text=text)])
            event = with_counters(event, kind, count, put_by)
    if effect.tapped or effect.untapped:
        event = evolve(event, becomes=evolve(event.becomes, tapped=effect.tapped))
    for player in (yield from run.pick(effect.controller)) if effect.controller else ():
        event = evolve(event, becomes=evolve(event.becomes, controller=player))
    run.event = event


@hinders(EnterWith)
def _cannot_enter_with(effect: EnterWith, run: Run) -> Refusal | None:
    """Nobody can choose counters that can't be put on it, as for riot or tribute (614.17b)."""
    id, world = _move_of(run).result, run.world or run.game.world
    for kind, _ in effect.counters:
        if bar := prohibition(CountersAdded(rule=None, subject=id, player=run.you, counter=kind, amount=1), world):
            return Refusal(EffectRule.CANT_PAY, f"{kind} counters can't be put on {world.name(id)}", bar.source)
    return None


@runs(EnterWithOneOf)
def _enter_with_one_of(effect: EnterWithOneOf, run: Run) -> Proc[None]:
    options, event = dict(effect.counters), _move_of(run)
    prompt = f"Choose which counter {run.scope.board.name(event.result)} enters with."
    kind = yield from run.game.ask(
        Word(player=run.actor, prompt=prompt, rule=TriggerRule.ENTERS_MODIFIED, options=tuple(options))
    )
    run.event = with_counters(event, kind, run.scope.count(options[kind]))


@runs(NoteOnEntering)
def _note(effect: NoteOnEntering, run: Run) -> None:
    event = _move_of(run)
    earlier = event.becomes.marks.get(effect.word, 0)
    assert isinstance(earlier, int)
    run.event = with_mark(event, effect.word, earlier + run.scope.count(effect.amount))


@counts(Noted)
def _noted(node: Noted, scope: Scope) -> int:
    number = source.object.marks.get(node.word, 0) if (source := scope.source) else 0
    assert isinstance(number, int)
    return number


@runs(SetAmount)
def _set_amount(effect: SetAmount, run: Run) -> None:
    assert run.event is not None
    run.event = evolve(run.event, amount=run.scope.count(effect.amount))
    if isinstance(run.event, CountersAdded):
        run.event = evolve(run.event, by_replacement=True)
    run.set(did=True)


@runs(Divert)
def _divert(effect: Divert, run: Run) -> Proc[None]:
    event = _move_of(run)
    run.set(did=True)
    if event.subject is None:
        run.event = None
        return
    if event.to is effect.zone is Zone.EXILE and not (effect.manner and effect.manner.edits):
        return  # What was exiling it succeeds, and can still find it.
    instead = move(run.game, event.subject, effect.zone, rule=event.rule)
    if effect.zone is Zone.EXILE and run.context.source is not None:
        instead = exiled_by(instead, run.scope)  # 607.2b
    if effect.manner:
        proposed = yield from run.propose(evolve(effect.manner, what=Fixed((event.subject,))))
        instead = next((each for each in proposed if isinstance(each, Move)), instead)
    run.event = evolve(event, becomes=instead.becomes, depth=instead.depth)
