"""Noted information (607.2e), and choices that are kept secret."""

from engine.abilities.noting import KeepSecret, NotedNumber, NoteMana, NoteNumber, RevealSecret
from engine.model.events.choices import NOTED_MANA, NOTED_NUMBER, SECRET_OF, Noted
from engine.model.events.zones import Move
from engine.model.refusal import Refusal
from engine.rules.game import Proc
from engine.rules.moving import with_choice
from engine.rules.run import Run, hinders, runs
from engine.rules.scope import counts
from engine.terms.citations.choices import NoteRule
from engine.terms.mana import MANA_TYPES


def _note(run: Run, what: str, value: str | int, rule: str = NoteRule.NOTED) -> Proc[None]:
    holder, event = run.context.source, run.event
    if isinstance(event, Move) and holder in (event.result, event.subject):
        run.event = with_choice(event, what, value)
        holder = None
    yield from run.game.commit([Noted(rule=rule, subject=holder, player=run.actor, what=what, value=value)])


runs(NoteNumber)(lambda effect, run: _note(run, NOTED_NUMBER, run.scope.amount(effect.amount)))
runs(KeepSecret)(lambda effect, run: _note(run, SECRET_OF, run.actor, NoteRule.SECRET))
counts(NotedNumber)(lambda node, scope: int(scope.chosen(NOTED_NUMBER) or 0))


@runs(NoteMana)
def _note_mana(effect: NoteMana, run: Run) -> Proc[None]:
    spent = (type for type in MANA_TYPES if run.context.numbers.get(f"{type} spent"))
    return _note(run, NOTED_MANA, next(spent, ""))


@runs(RevealSecret)
def _reveal(effect: RevealSecret, run: Run) -> Proc[None]:
    text = f"{run.game.name(run.actor)} reveals the choice made for {run.game.name(run.context.source)}"
    yield from run.game.note(text, NoteRule.SECRET, run.context.source)


@hinders(RevealSecret)
def _not_their_secret(effect: RevealSecret, run: Run) -> Refusal | None:
    if run.scope.chosen(SECRET_OF) == run.actor:
        return None
    reason = f"{run.game.name(run.actor)} made no secret choice for {run.game.name(run.context.source)}"
    return Refusal(NoteRule.SECRET, reason, run.context.source)
