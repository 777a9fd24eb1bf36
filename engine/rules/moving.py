"""Zone changes (400.7), and what the rules add as a permanent enters."""

from collections.abc import Callable
from typing import Any

from attrs import evolve
from immutables import Map

from engine.model.draft import MAX_OBJECTS
from engine.model.events.base import Event, Remark
from engine.model.events.library import Shuffled
from engine.model.events.permanents import CountersAdded
from engine.model.events.zones import SHUFFLED_IN, UNSEEN, CreateTokens, Draw, Move
from engine.model.objects import GameObject
from engine.model.questions import Pick
from engine.rules.attachment import possible_hosts
from engine.rules.game import Game, Proc, finished
from engine.rules.permissions import allowed, heeds
from engine.rules.pipeline import Unfolded, unfolds
from engine.rules.world import World
from engine.terms.citations.effects import EffectRule
from engine.terms.errors import LimitError
from engine.terms.registry import Hooks
from engine.terms.zones import Zone

on_entering: Hooks[Callable[[Move, Game, World], Event | Proc[Event]]] = Hooks()
"""After replacement effects, each may edit the move, or give another event in its place."""
brings_along: Hooks[Callable[[Move, Game], list[Event]]] = Hooks()
"""Each gives the further results of a permanent's leaving, such as the moves of the other cards that it was."""

MEANT_FOR = "meant for"
"""Marks what was to enter attached and can't, with that host. It may yet enter as a copy of an Aura."""
_KEEPS_COUNTERS = "keep its counters"
heeds(_KEEPS_COUNTERS)


def move(
    game: Game,
    id: int,
    to: Zone,
    *,
    rule: str | None,
    verb: str = "put",
    player: int | None = None,
    because: str = "",
    depth: int = 0,
    **traits: Any,
) -> Move:
    """The proposal to move an object. `traits` are fields of the new object, such as `controller` or `tapped`."""
    old = game.state.objects[id]
    piece = old.components[0] if old.components else old
    new = GameObject(
        id=game.new_id(),
        card=piece.card,
        owner=piece.owner,
        zone=to,
        controller=piece.owner,
        kind=piece.kind,
        definition=piece.definition,
        values=None if piece.kind == "card" else piece.values,
        back=None if piece.kind == "card" else piece.back,
        summoning_sick=to is Zone.BATTLEFIELD,
    )
    becomes = evolve(new, **traits)
    event = Move(
        rule=rule, subject=id, origin=old.zone, becomes=becomes, verb=verb, player=player, because=because, depth=depth
    )
    return evolve(event, kept=old.counters) if old.counters and allowed(game.world, _KEEPS_COUNTERS, id) else event


def with_counters(entering: Move, kind: str, number: int, put_by: int | None = None) -> Move:
    """Those of one kind are one event, which is its controller's unless another player puts them all."""
    counters, players = entering.becomes.counters, entering.put_by
    if put_by is not None and kind not in counters:
        players = players.set(kind, put_by)
    elif players.get(kind, put_by) != put_by:
        players = Map({other: player for other, player in players.items() if other != kind})
    becomes = evolve(entering.becomes, counters=counters.set(kind, counters.get(kind, 0) + number))
    return evolve(entering, becomes=becomes, put_by=players)


def with_mark(event: Move, word: str, value: object) -> Move:
    return evolve(event, becomes=evolve(event.becomes, marks=event.becomes.marks.set(word, value)))


def with_choice(event: Move, kind: str, value: str | int) -> Move:
    return evolve(event, becomes=evolve(event.becomes, chosen=event.becomes.chosen.set(kind, value)))


@unfolds(Move)
def _arrive(event: Move, game: Game, world: World) -> Proc[Unfolded]:
    """Counters that it arrives with are put on it, and so can be replaced (122.6)."""
    for hook in on_entering if event.to is Zone.BATTLEFIELD else ():
        outcome = yield from finished(hook(event, game, world))
        if not isinstance(outcome, Move) or outcome.to is not Zone.BATTLEFIELD:
            return outcome, []
        event = outcome
    if event.verb == "discard" and event.to.is_hidden and not _was_just_revealed(event, game):
        event = with_mark(event, UNSEEN, True)
    new = event.becomes
    if event.to is Zone.BATTLEFIELD and (controller := world[event.result].controller) != new.controller:
        event = evolve(event, under=controller)
    if new.attached_to is not None:
        event = evolve(event, other=new.attached_to)
    rule = EffectRule.ENTERING_COUNTERS
    counters: list[Event] = [
        CountersAdded(rule=rule, subject=new.id, player=event.put_by.get(kind, new.controller), counter=kind, amount=n)
        for kind, n in sorted(new.counters.items())
    ]
    others = [each for hook in brings_along if event.origin is Zone.BATTLEFIELD for each in hook(event, game)]
    if new.marks.get(SHUFFLED_IN):
        others.append(Shuffled(rule=EffectRule.SHUFFLE, player=new.owner))
    return evolve(event, becomes=evolve(new, counters=Map())) if counters else event, counters + others


def _was_just_revealed(discard: Move, game: Game) -> bool:
    since = discard.cause.event or 0 if discard.cause else 0
    return any(
        each.event.subject == discard.subject for each in game.state.this_turn("reveal") if each.event.index > since
    )


@on_entering
def _needs_a_controller(event: Move, game: Game, world: World) -> Event:
    if world.exists(event.becomes.controller):
        return event
    text = f"{world.name(event.result)} does not enter under the control of a player who has left the game"
    return Remark(rule=EffectRule.NO_CONTROLLER, text=text, subject=event.subject)


@on_entering
def _must_be_a_permanent(event: Move, game: Game, world: World) -> Event:
    if world[event.result].values.types.isdisjoint({"Instant", "Sorcery"}):
        return event
    text = f"{world.name(event.result)} can't enter the battlefield, and stays where it is"
    return Remark(rule=EffectRule.NOT_A_PERMANENT, text=text, subject=event.subject)


@on_entering
def _starting_loyalty(event: Move, game: Game, world: World) -> Event:
    """306.5b."""
    entering = world[event.result]
    if not entering.is_a("Planeswalker") or entering.values.lacks_starting_counters:
        return event
    return with_counters(event, "loyalty", entering.values.loyalty or 0)


@on_entering
def _aura_needs_a_host(event: Move, game: Game, world: World) -> Proc[Event]:
    aura, marks = world[event.result], event.becomes.marks
    if (meant := marks.get(MEANT_FOR)) is not None:
        event = evolve(event, becomes=evolve(event.becomes, marks=marks.delete(MEANT_FOR)))
    if not aura.is_a("Aura") or event.becomes.attached_to is not None or game.setting_up:
        return event
    if not (hosts := tuple(id for id in possible_hosts(world, aura.id) if meant in (None, id))):
        if event.origin is Zone.STACK and event.subject is not None:
            return move(game, event.subject, Zone.GRAVEYARD, rule=EffectRule.NO_HOST, because="it can enchant nothing")
        return Remark(rule=EffectRule.NO_HOST, text=f"{world.name(aura.id)} has nothing to enchant, and does not enter")
    prompt = f"Choose what {world.name(aura.id)} enchants."
    question = Pick(
        player=aura.controller, prompt=prompt, rule=EffectRule.AURA_HOST, options=hosts, source=event.subject
    )
    (host,) = yield from game.ask(question)
    return evolve(event, becomes=evolve(event.becomes, attached_to=host))


@unfolds(Draw)
def _draw(event: Draw, game: Game, world: World) -> Unfolded:
    if library := game.state.library(event.player):
        return None, [move(game, library[0], Zone.HAND, rule=event.rule, verb="draw", player=event.player)]
    return evolve(event, rule=EffectRule.EMPTY_DRAW), []


@unfolds(CreateTokens)
def _create(event: CreateTokens, game: Game, world: World) -> Unfolded:
    """111.2."""
    if event.amount > MAX_OBJECTS:
        raise LimitError(f"The game would hold more than {MAX_OBJECTS:,} objects.")
    tokens: list[Event] = []
    for _ in range(event.amount):
        id, player = game.new_id(), event.player
        token = evolve(event.token, id=id, card=id, owner=player, controller=player)
        tokens.append(Move(rule=event.rule, origin=None, becomes=token, verb="create", player=player))
    return None, tokens


def new_token(**traits: Any) -> GameObject:
    """A pattern for `CreateTokens`, which gives each token its id, owner and controller."""
    return GameObject(
        id=0, card=0, owner=0, controller=0, zone=Zone.BATTLEFIELD, kind="token", summoning_sick=True, **traits
    )
