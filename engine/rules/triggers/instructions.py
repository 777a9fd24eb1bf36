"""Actions that are taken once a turn, and demands that may go unmet."""

from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.triggers import Demand, OnceEachTurn
from engine.model.events.effects import DoneOnce
from engine.model.questions import YesNo
from engine.model.refusal import Refusal
from engine.rules.game import Proc
from engine.rules.run import Run, hinders, runs
from engine.rules.triggers.listening import is_done
from engine.terms.citations.triggers import TriggerRule


@runs(OnceEachTurn)
def _once(effect: OnceEachTurn, run: Run) -> Proc[None]:
    done = DoneOnce(rule=TriggerRule.DO_ONCE, subject=run.context.source, player=run.you, action=effect.action)
    yield from run.game.commit([done])
    yield from run.do(effect.action)


@hinders(OnceEachTurn)
def _already_done(effect: OnceEachTurn, run: Run) -> Refusal | None:
    if is_done(effect, run.context, run.game.state):
        return Refusal(TriggerRule.DO_ONCE, "it has been done this turn already", run.context.source)
    return run.cannot(effect.action)


@runs(Demand)
def _demand(effect: Demand, run: Run) -> Proc[None]:
    """Nobody has to activate mana abilities, even for a payment that is not optional (118.3c)."""
    done = not run.cannot(effect.action)
    if done and isinstance(effect.action, PayMana):
        prompt, rule = f"Do this: “{effect.action.words}”?", TriggerRule.MAY_WITHHOLD_MANA
        question = YesNo(player=run.actor, prompt=prompt, rule=rule, topic="may", source=run.context.source)
        done = yield from run.game.ask(question)
    if done:
        yield from run.do(effect.action)
    run.set(did=done)
