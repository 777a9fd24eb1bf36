"""Instructions that go round until something stops them, and the villainous choice."""

from attrs import evolve

from engine.abilities.effects.processes import Again, Process, VillainousChoice
from engine.model.context import Context
from engine.model.questions import Item, Select
from engine.rules.effects.flow import gathered
from engine.rules.game import Proc
from engine.rules.run import Run, runs
from engine.terms.citations.effects import ProcessRule
from engine.terms.errors import LimitError

MAX_ROUNDS = 500
_AGAIN = "again"


@runs(Process)
def _process(effect: Process, run: Run) -> Proc[None]:
    """Within a round "this way" speaks of that round, and afterward of them all."""
    start, rounds = run.context, list[Context]()
    for _ in range(MAX_ROUNDS):
        run.context = evolve(start, moved=run.context.moved)
        yield from run.do(effect.effect)
        numbers = run.context.numbers
        rounds.append(evolve(run.context, numbers=numbers.delete(_AGAIN) if _AGAIN in numbers else numbers))
        if run.game.state.over or _AGAIN not in numbers:
            whole = gathered(start, rounds)
            run.set(objects=whole.objects, numbers=whole.numbers)
            return
    raise LimitError(f"A process was repeated {MAX_ROUNDS} times. If nothing can end it, the game is a draw (104.4b).")


@runs(Again)
def _again(effect: Again, run: Run) -> None:
    run.context = run.context.with_number(_AGAIN, 1)


@runs(VillainousChoice)
def _face(effect: VillainousChoice, run: Run) -> Proc[None]:
    game, source = run.game, run.context.source
    options = [option.words.replace("~", game.name(source)) for option in effect.options]
    question = Select(
        player=run.actor,
        prompt="Face a villainous choice.",
        rule=ProcessRule.VILLAINOUS_CHOICE,
        topic="modes",
        source=source,
        items=tuple(map(Item, options)),
    )
    for place in (yield from game.ask(question)):
        told = f"{game.name(run.actor)} faces a villainous choice and chooses “{options[place]}”"
        yield from game.note(told, ProcessRule.VILLAINOUS_CHOICE, source)
        yield from run.do(effect.options[place])
