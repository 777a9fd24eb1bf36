"""What a board says happened earlier in the turn, as ordinary events of the turn's history."""

from collections.abc import Iterator

from attrs import evolve

from engine.abilities.ability import Activated
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.base import Event
from engine.model.events.combat import Attacks
from engine.model.events.damage import LifeGained, LifeLost
from engine.model.events.judge import Earlier
from engine.model.events.stack import SpellCast
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot
from engine.model.state import PAST_NOT_GIVEN, Past, State
from engine.rules.casting.activation import activation_of
from engine.rules.casting.restrictions import which
from engine.rules.combat.parties import guardian
from engine.rules.game import Game
from engine.scenario.files.limits import OBJECTS
from engine.scenario.format import ThisTurn
from engine.scenario.playing.actions import abilities_named
from engine.scenario.playing.cards import Cards
from engine.scenario.playing.setup.board import Placed, named_face
from engine.terms.citations.judge import JudgeRule
from engine.terms.errors import InputError, LimitError
from engine.terms.zones import Zone

_KINDS = {
    "spells": "cast",
    "lands": "play",
    "life_gained": "gain life",
    "life_lost": "lose life",
    "died": "dies",
    "attacked": "attack",
    "drawn": "draw",
}
_RULE = JudgeRule.EARLIER


def with_past(state: State, cards: Cards, placed: list[Placed]) -> State:
    game, history = Game(state), state.history
    given = [seat.this_turn for seat in cards.scenario.players]
    if sum((each.lands or 0) + (each.died or 0) + (each.drawn or 0) for each in given) > OBJECTS:
        raise LimitError(f"The turn's past is over the limit of {OBJECTS:,} cards.")
    for player, this_turn in enumerate(given):
        is_named = any(each.entry.attacked or each.entry.attacking for each in placed if each.spot.seat == player)
        for event in _events(game, player, evolve(this_turn, attacked=False) if is_named else this_turn, cards):
            seen = () if event.subject is None else (game.state.last_known[event.subject],)
            history = Past(event, seen, history)
    for each in placed:
        for event in _events_of_card(game, each):
            history = Past(event, (game.world[each.id],), history)
    missing = frozenset(kind for key, kind in _KINDS.items() if any(getattr(each, key) is None for each in given))
    return evolve(game.state, history=history, marks=state.marks.set(PAST_NOT_GIVEN, missing))


def _events(game: Game, player: int, given: ThisTurn, cards: Cards) -> Iterator[Event]:
    def gone(zone: Zone, values: Characteristics) -> GameObject:
        """An object that is known only from the past."""
        id = game.new_id()
        plain = GameObject(id=id, card=id, owner=player, controller=player, zone=zone, values=values)
        game.set(last_known=game.state.last_known.set(id, Snapshot(plain, values, player)))
        return plain

    for name in given.spells or ():
        definition = cards.definition(name, given.line)
        face = named_face(definition, name)
        spell = gone(Zone.STACK, definition.whole if face is None else definition.faces[face])
        yield SpellCast(rule=_RULE, subject=spell.id, player=player, context=Context(spell.id, player))
    for number, verb, types, origin, to in (
        (given.lands, "play", {"Land"}, Zone.HAND, Zone.BATTLEFIELD),
        (given.died, "put", {"Creature"}, Zone.BATTLEFIELD, Zone.GRAVEYARD),
        (given.drawn, "draw", set(), Zone.LIBRARY, Zone.HAND),
    ):
        for _ in range(number or 0):
            values = Characteristics(types=frozenset(types))
            old, new = gone(origin, values), gone(to, values)
            yield Move(rule=_RULE, subject=old.id, origin=origin, becomes=new, verb=verb, player=player)
    if given.life_gained:
        yield LifeGained(rule=_RULE, player=player, amount=given.life_gained)
    if given.life_lost:
        yield LifeLost(rule=_RULE, player=player, amount=given.life_lost)
    if given.attacked:
        yield Earlier(rule=_RULE, player=player, what="attack")


def _events_of_card(game: Game, placed: Placed) -> Iterator[Event]:
    entry, id = placed.entry, placed.id
    if not (entry.entered or entry.saddled or entry.activated or entry.attacked or entry.attacking):
        return
    it = game.world[id]
    if entry.entered:
        yield Move(rule=_RULE, origin=None, becomes=it.object, player=it.controller)
    if entry.attacked or entry.attacking:
        aim = next(iter(game.state.opponents(it.controller))) if it.object.attacking is None else it.object.attacking
        defending = guardian(game.world, aim)
        if defending is not None:
            yield Attacks(rule=_RULE, subject=id, player=it.controller, other=aim, defending=defending)
    if entry.saddled:
        yield Earlier(rule=_RULE, subject=id, player=it.controller, what="saddled")
    abilities = it.values.all(Activated)
    for wanted in entry.activated:
        if not (places := abilities_named(it, abilities, wanted)):
            raise InputError(f"{entry.card} has no activated ability “{wanted}”", line=entry.line)
        activated = activation_of(
            abilities[places[0]], which(it, abilities[places[0]]), None, Context(id, it.controller)
        )
        draft = Draft(game.state, game.world.__getitem__)
        activated.apply(draft)
        game.state = draft.finish()
        yield activated
