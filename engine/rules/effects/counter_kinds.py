"""Another counter of each kind that an object or a player has."""

from engine.abilities.effects.counter_kinds import AnotherOfEachKind
from engine.model.events.base import Event
from engine.model.questions import Word
from engine.rules.effects.counters import counters_on, put_on, taken_from
from engine.rules.game import Proc
from engine.rules.run import Run, proposes
from engine.terms.citations.effects import EffectRule


@proposes(AnotherOfEachKind)
def _another_of_each(effect: AnotherOfEachKind, run: Run) -> Proc[list[Event]]:
    events = []
    for id in (yield from run.pick(effect.on)):
        for kind in sorted(kind for kind, held in counters_on(run.game.state, id).items() if held):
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
