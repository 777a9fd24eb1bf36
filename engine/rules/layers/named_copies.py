"""Copies that are made from a card's name (707.13, 707.14)."""

from attrs import evolve

from engine.abilities.effects.copies import ChooseListedCard, CopyNamed, NoteName
from engine.abilities.effects.flow import ChooseWord
from engine.model.events.base import Event
from engine.model.events.choices import Chose
from engine.model.events.copies import CopyMade
from engine.model.events.zones import Move
from engine.model.objects import GameObject
from engine.rules.effects.tokens import card_named
from engine.rules.game import Game, Proc
from engine.rules.moving import on_entering, with_mark
from engine.rules.run import Run, runs
from engine.rules.world import World
from engine.terms.citations.layers import CopyRule
from engine.terms.zones import Zone

_LISTED = "card"
_NOTED_BY, _NOTED = "name noted by", "name noted"


@runs(ChooseListedCard)
def _choose_a_listed_card(effect: ChooseListedCard, run: Run) -> Proc[None]:
    history = run.game.state.this_game if effect.fresh == "ever" else run.game.state.this_turn
    choices = (past.event for past in history(Chose.kind) if effect.fresh)
    own = (each for each in choices if each.cause and each.cause.source == run.context.source)
    used = {each.value for each in own if isinstance(each, Chose)}
    if left := tuple(name for name in effect.names if name not in used):
        yield from run.do(ChooseWord(_LISTED, left))
    else:
        yield from run.game.note("Each of the names has been chosen already", CopyRule.FROM_A_NAME, run.context.source)


@runs(NoteName)
def _note_the_name(effect: NoteName, run: Run) -> Proc[None]:
    game = run.game
    for id in (yield from run.pick(effect.what)):
        game.change(id, marks=game.state.objects[id].marks.set(_NOTED_BY, run.context.source))
        yield from game.note(f"{game.name(run.actor)} notes the name {game.name(id)}", CopyRule.FROM_A_NOTE, id)


@on_entering
def _keep_the_note(event: Move, game: Game, world: World) -> Event:
    card = None if event.subject is None else world.get(event.subject)
    is_noted = card and _NOTED_BY in card.object.marks and card.object.marks[_NOTED_BY] == game.cause.source
    return with_mark(event, _NOTED, True) if is_noted else event


@runs(CopyNamed)
def _copy_by_name(effect: CopyNamed, run: Run) -> Proc[None]:
    """A copy of the permanent has its ability but no note, and so makes nothing (607.5a)."""
    id, player, source = run.game.new_id(), run.actor, run.scope.source
    copy = GameObject(id=id, card=id, owner=player, controller=player, zone=Zone.SIDEBOARD, kind="copy")
    if effect.name == "chosen" and (name := run.context.words.get(_LISTED)):
        rule, copy = CopyRule.FROM_A_NAME, evolve(copy, values=card_named(name, run.game.state))
    elif effect.name == "noted" and source and _NOTED in source.object.marks:
        rule, copy = CopyRule.FROM_A_NOTE, evolve(copy, definition=source.object.definition)
    else:
        run.set(did=False)
        return
    made = yield from run.perform([CopyMade(rule=rule, subject=id, player=player, copy=copy)])
    run.set(did=bool(made))
    run.remember(effect.slot, (id,) if made else ())
