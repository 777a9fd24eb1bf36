"""Looking back at the events of this turn and this game (608.2i)."""

from collections.abc import Iterable
from typing import cast

from engine.abilities.amounts import Happened, Resolutions
from engine.abilities.node import Filter, Selector, walk
from engine.abilities.recollections import ArrivedFor, Involved
from engine.abilities.selectors import CANDIDATE, THIS_SPELL, All
from engine.abilities.turns import TurnsBegun
from engine.model.events.base import Moment
from engine.model.events.game import TurnBegan
from engine.model.events.layouts import CAME_APART
from engine.model.events.zones import Move
from engine.model.state import Past
from engine.rules.game import Game, observes
from engine.rules.matching import past_fits
from engine.rules.scope import Scope, counts, role, selects

COMBAT_BEGAN = "combat began"
"""The mark that holds the number of the event with which a turn's second or later combat began."""


def _party(node: Happened, past: Past) -> int | None:
    event = past.event
    if node.party == "owner":
        return next((it.object.owner for it in past.seen if it.id == event.subject), None)
    id: int | None = getattr(
        event, "result" if node.party == "subject" and "enters" in node.pattern.kinds else node.party
    )
    return id


def _with_other_cards(id: int | None, scope: Scope) -> tuple[int, ...]:
    """A permanent that was several cards became each of them (712.21, 730.3)."""
    if id is None or (card := scope.board.known(id)) is None:
        return () if id is None else (id,)
    return (id, *cast(tuple[int, ...], card.object.marks.get(CAME_APART, ())))


@counts(Happened)
def _happened(node: Happened, scope: Scope) -> int:
    since = cast(int, scope.state.marks.get(COMBAT_BEGAN, 0)) if node.this_combat else 0
    fitting = [
        past
        for past in (scope.state.this_game if node.this_game else scope.state.this_turn)(node.pattern.kinds[0])
        if node.who is None or any(scope.among(node.who, id) for id in _with_other_cards(_party(node, past), scope))
        if past.event.index >= since and past_fits(node.pattern, past, scope)
    ]
    if node.measure == "power":
        return sum(it.values.power or 0 for past in fitting for it in past.seen if it.id == past.event.subject)
    events = [past.event for past in fitting]
    if node.measure == "amount":
        return sum(event.amount for event in events)
    return len({event.result for event in events}) if node.measure == "subjects" else len(events)


def departed(among: Selector, scope: Scope, asked: Filter | None = None) -> list[int]:
    """The players who have left the game, and are still found by what they did or suffered (800.4i)."""
    gone = [each.id for each in scope.state.players if each.lost]
    if not gone or not isinstance(among, All):
        return []
    nodes = (node for part in (among, asked) if part for node in walk(part))
    deeds = [node for node in nodes if isinstance(node, Happened) and node.who == CANDIDATE]
    return [id for id in gone if any(map(scope.about(id).amount, deeds)) and scope.matches(among.filter, id)]


@counts(Resolutions)
def _resolutions(node: Resolutions, scope: Scope) -> int:
    resolved = [past.seen[0].object for past in scope.state.this_turn("resolve") if past.seen]
    return sum(
        each.ability == resolved[0].ability and each.context is not None and each.context.source == scope.context.source
        for each in resolved
    )


@role(THIS_SPELL.name)
def _this_spell(scope: Scope) -> Iterable[int]:
    spell = source.object.context if (source := scope.source) else None
    return [id for id in (scope.context.source, spell.source if spell else None) if id is not None]


@observes
def _note_later_combat(game: Game, moment: Moment) -> None:
    for event in moment.events:
        if "combat phase" in event.kinds and game.state.this_turn("attack"):
            game.mark(COMBAT_BEGAN, event.index)


@counts(ArrivedFor)
def _arrived_for(node: ArrivedFor, scope: Scope) -> int:
    return sum(
        isinstance(past.event, Move)
        and scope.among(node.players, past.event.becomes.controller if past.event.under is None else past.event.under)
        and past_fits(node.pattern, past, scope)
        for past in scope.state.this_turn("enters")
    )


@selects(Involved)
def _involved(node: Involved, scope: Scope) -> Iterable[int]:
    events = (
        past.event for past in scope.state.this_turn(node.pattern.kinds[0]) if past_fits(node.pattern, past, scope)
    )
    return [event.subject for event in events if event.subject is not None]


@counts(TurnsBegun)
def _turns_begun(node: TurnsBegun, scope: Scope) -> int:
    """Up to the starting board, the players took turns in order."""
    state = scope.state
    turns = [past.event for past in state.this_game("turn") if isinstance(past.event, TurnBegan)]
    first = turns[0].turn if turns else None
    number = state.turn.number if first is None else first.number - 1
    active = state.turn.active if first is None or first.previous is None else first.previous
    seats = list(dict.fromkeys(state.team_of(player.id) for player in state.players))
    last = seats.index(state.team_of(active))
    before = sum(scope.you in seats[(last - back) % len(seats)] for back in range(number))
    return before + sum(each.turn.active in state.team_of(scope.you) for each in turns)
