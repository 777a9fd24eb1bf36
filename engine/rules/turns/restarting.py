"""Restarting the game (727). `priority` begins its first turn once the ability has finished resolving (727.4)."""

from collections.abc import Iterator

from immutables import Map

from engine.abilities.outside_play import BeforeTheGame
from engine.abilities.turns import Restart
from engine.model.events.attractions import LIGHTS
from engine.model.events.base import Event
from engine.model.events.judge import Assumed
from engine.model.events.restarting import Restarted
from engine.model.events.zones import Draw
from engine.model.objects import GameObject, Player
from engine.rules.assumptions import starting_life
from engine.rules.attractions import is_attraction_card
from engine.rules.chance import shuffled
from engine.rules.designations.commander import commanders
from engine.rules.game import Game, Proc, finished
from engine.rules.moving import move
from engine.rules.run import Run, runs
from engine.rules.turns.immediate import at_start
from engine.terms.citations.beyond import RestartRule
from engine.terms.citations.game import VariantRule
from engine.terms.zones import Zone

_HAND_SIZE = 7


@runs(Restart)
def _restart(effect: Restart, run: Run) -> Proc[None]:
    game = run.game
    spared = (yield from run.pick(effect.spared)) if effect.spared else ()
    state = game.state
    kept = {*spared, *state.zone(Zone.SIDEBOARD), *state.zone(Zone.STICKERS)}
    gone = tuple(id for id in sorted(state.objects) if id not in kept)
    cards = [_afresh(game, piece) for id in gone for piece in state.objects[id].pieces if piece.kind == "card"]
    players = (
        each if each.lost else Player(id=each.id, name=each.name, team=each.team, life=starting_life(state, each.id))
        for each in state.players
    )
    marks = {LIGHTS: state.marks.get(LIGHTS), "commanders": Map(dict.fromkeys(commanders(state), 0))}
    restarted = Restarted(
        rule=RestartRule.RESTART,
        player=run.you,
        gone=gone,
        cards=tuple(shuffled(game, cards)),
        players=tuple(players),
        marks=Map({word: mark for word, mark in marks.items() if mark}),
    )
    yield from game.commit([restarted])
    for hook in at_start:
        yield from finished(hook(game))
    yield from game.commit([draw for player in game.state.apnap_order for draw in _opening_hand(game, player)])
    yield from game.commit(_assumptions(game))


def _afresh(game: Game, card: GameObject) -> GameObject:
    zone = Zone.ATTRACTIONS if is_attraction_card(card) else Zone.LIBRARY
    zone = Zone.COMMAND if card.card in commanders(game.state) else zone
    return GameObject(
        id=game.new_id(), card=card.card, owner=card.owner, controller=card.owner, zone=zone, definition=card.definition
    )


def _opening_hand(game: Game, player: int) -> Iterator[Event]:
    """With too few cards, they lose at the first check (727.3)."""
    top, rule = game.state.zone(Zone.LIBRARY, player)[::-1][:_HAND_SIZE], RestartRule.OPENING_HAND
    yield from (move(game, id, Zone.HAND, rule=rule, verb="draw", player=player) for id in top)
    if len(top) < _HAND_SIZE:
        yield Draw(rule=rule, player=player)


def _assumptions(game: Game) -> Iterator[Event]:
    yield Assumed(rule=RestartRule.OPENING_HAND, text="It is assumed that nobody takes a mulligan")
    for it in game.world.zone(Zone.HAND):
        if any(each.rule == VariantRule.OPENING_HAND for each in it.values.all(BeforeTheGame)):
            text = f"It is assumed that {game.name(it.id)} is not used from the opening hand"
            yield Assumed(rule=VariantRule.OPENING_HAND, text=text, subject=it.id)
