"""Another counter of each kind that an object or a player has."""

from engine.abilities.effects.counter_kinds import AnotherOfEachKind, Distribute, PutUpTo
from engine.abilities.selectors import All
from engine.model.events.base import Event
from engine.model.questions import Divide, Word
from engine.rules.effects.counters import counters_on, how_many, put_on, taken_from, which_counters
from engine.rules.game import Proc
from engine.rules.run import Run, proposes
from engine.terms.citations.effects import EffectRule
from engine.terms.english import counted


@proposes(AnotherOfEachKind)
def _another_of_each(effect: AnotherOfEachKind, run: Run) -> Proc[list[Event]]:
    events = []
    for id in (yield from run.pick(effect.on)):
        kinds = sorted(kind for kind, held in counters_on(run.game.state, id).items() if held)
        for kind in (yield from which_counters(run, id, None, 1)) if effect.just_one else kinds:
            question = Word(
                player=run.actor,
                prompt=f"Put another {kind} counter on {run.game.name(id)}, or remove one?",
                rule=EffectRule.CHOICE,
                source=run.context.source,
                options=("put", "remove"),
            )
            removes = effect.or_remove and (yield from run.game.ask(question)) == "remove"
            events.append((taken_from if removes else put_on)(id, kind, 1, run.actor))
    return events


@proposes(Distribute)
def _distribute(effect: Distribute, run: Run) -> Proc[list[Event]]:
    among, total = run.scope.present(All(effect.among)), run.scope.count(effect.total)
    question = Divide(
        player=run.actor,
        prompt=f"Distribute {counted(total, f'{effect.kind} counter')}.",
        rule=EffectRule.CHOICE,
        topic="divide",
        source=run.context.source,
        among=among,
        total=total,
    )
    shares = (yield from run.game.ask(question)) if among and total else ()
    return [put_on(id, effect.kind, share, run.actor) for id, share in zip(among, shares, strict=False) if share]


@proposes(PutUpTo)
def _put_up_to(effect: PutUpTo, run: Run) -> Proc[list[Event]]:
    count = yield from how_many(run, f"Put how many {effect.kind} counters?", run.scope.count(effect.most))
    return [put_on(id, effect.kind, count, run.actor) for id in run.scope.present(effect.on)]
