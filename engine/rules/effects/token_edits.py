"""Replacement effects that change which tokens are created, and how many."""

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.effects.edits import AlterTokens
from engine.abilities.effects.flow import steps_of
from engine.abilities.node import Filter
from engine.abilities.patterns import TokenIs
from engine.model.events.base import Event
from engine.model.events.triggers import CreateMixedTokens
from engine.model.events.zones import CreateTokens
from engine.rules.board import Board, unaffected
from engine.rules.game import Game, Proc, finished
from engine.rules.pipeline import Unfolded, prepares, unfolds
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, tests
from engine.rules.world import World


def _parts(event: Event | None) -> tuple[CreateTokens, ...]:
    assert isinstance(event, CreateTokens)
    return event.parts if isinstance(event, CreateMixedTokens) else (event,)


def _fits(part: CreateTokens, description: Filter | None, scope: Scope) -> bool:
    """By what the token is created as, before any continuous effect (701.7b)."""
    id = scope.state.next_id
    sample = unaffected(evolve(part.token, id=id, owner=part.player, controller=part.player))
    return description is None or Scope(Board(scope.state, {id: sample}), scope.context).matches(description, id)


@tests(TokenIs)
def _token_is(node: TokenIs, scope: Scope) -> bool:
    return any(_fits(part, node.filter, scope) for part in _parts(scope.context.event))


@runs(AlterTokens)
def _alter(effect: AlterTokens, run: Run) -> Proc[None]:
    """Further tokens arrive as the others do, such as tapped and attacking."""
    event, context = run.event, run.context
    assert isinstance(event, CreateTokens)
    meant = [part for part in _parts(event) if _fits(part, effect.which, run.scope)]
    parts = [part for part in _parts(event) if part not in meant]
    for part in meant:
        run.context = context.with_number(THAT_MUCH.name, part.amount)
        parts.append(evolve(part, amount=run.scope.count(effect.count)))
    run.context = context.with_number(THAT_MUCH.name, sum(part.amount for part in meant))
    extras: list[Event] = []
    for step in steps_of(effect.more) if effect.more else ():
        extras += yield from run.propose(step)
    for extra in extras:
        assert isinstance(extra, CreateTokens)
        token = evolve(meant[0].token, values=extra.token.values, back=extra.token.back, definition=None, face=None)
        parts.append(evolve(meant[0], token=token, amount=extra.amount))
    run.event = _mixed(event, parts)


@unfolds(CreateMixedTokens)
def _create_each(event: CreateMixedTokens, game: Game, world: World) -> Proc[Unfolded]:
    moves: list[Event] = []
    for part in event.parts:
        moves += (yield from finished(unfolds[CreateTokens](part, game, world)))[1]
    return None, moves


@prepares
def _gather(proposals: list[Event], game: Game) -> list[Event]:
    """All the tokens that a player creates at once are one event to a replacement effect."""
    by_player: dict[int, list[CreateTokens]] = {}
    for event in proposals:
        if isinstance(event, CreateTokens):
            by_player.setdefault(event.player, []).append(event)
    if all(len(events) < 2 for events in by_player.values()):
        return proposals
    others = [event for event in proposals if not isinstance(event, CreateTokens)]
    return [*(_mixed(events[0], events) for events in by_player.values()), *others]


def _mixed(event: CreateTokens, parts: list[CreateTokens]) -> CreateMixedTokens:
    return CreateMixedTokens(
        rule=event.rule,
        player=event.player,
        cause=event.cause,
        applied=event.applied,
        token=event.token,
        amount=sum(part.amount for part in parts),
        parts=tuple(part for part in parts if part.amount),
    )
