"""State-based actions (704)."""

from collections.abc import Callable, Iterator

from engine.model.events.base import Cause, Event
from engine.model.events.game import GameEnded, PlayerLost
from engine.model.events.permanents import CountersRemoved, Unattached
from engine.model.events.zones import Cease, Move
from engine.model.objects import Snapshot
from engine.model.questions import Pick
from engine.rules.attachment import can_attach
from engine.rules.game import Game, Proc, finished
from engine.rules.moving import move
from engine.rules.pipeline import perform
from engine.terms.citations.game import GameRule
from engine.terms.registry import Hooks
from engine.terms.zones import Zone

state_based: Hooks[Callable[[Game], list[Event] | Proc[list[Event]]]] = Hooks()


def check_state_based(game: Game) -> Proc[bool]:
    """Perform all that apply as a single event (704.3), and say whether anything came of it."""
    events: list[Event] = []
    moves: dict[int | None, Move] = {}
    for check in state_based:
        for event in (yield from finished(check(game))):
            if not isinstance(event, Move):
                events.append(event)
            elif event.subject not in moves or moves[event.subject].verb == "destroy":
                moves[event.subject] = event
    before = game.state.event_count
    with game.caused_by(Cause("state-based")):
        happened = yield from perform(game, [*events, *moves.values()])
        if len(remaining := game.state.apnap_order) < 2:
            yield from game.commit(
                [GameEnded(rule=GameRule.LAST_PLAYER if remaining else GameRule.DRAWN, winners=remaining)]
            )
    return game.state.event_count - before > sum(event.kind == "stopped" for event in happened)


@state_based
def _players_lose(game: Game) -> list[Event]:
    events: list[Event] = []
    for player in (game.state.players[id] for id in game.state.apnap_order):
        for applies, rule, because in (
            (player.life <= 0, GameRule.NO_LIFE, f"their life total is {player.life}"),
            ("drew from nothing" in player.marks, GameRule.EMPTY_LIBRARY, "they drew from an empty library"),
            (player.counters.get("poison", 0) >= 10, GameRule.POISON, "they have ten or more poison counters"),
        ):
            if applies:
                events.append(PlayerLost(rule=rule, player=player.id, because=because))
                break
    return events


@state_based
def _tokens_and_copies_cease(game: Game) -> list[Event]:
    strays = sorted(id for id, it in game.state.objects.items() if it.kind in ("token", "copy"))
    return [
        Cease(rule=GameRule.TOKEN_CEASES if it.kind == "token" else GameRule.COPY_CEASES, subject=it.id)
        for it in map(game.state.objects.__getitem__, strays)
        if it.zone is not Zone.BATTLEFIELD and (it.kind == "token" or it.zone is not Zone.STACK)
    ]


@state_based
def _permanents(game: Game) -> list[Event]:
    return [event for it in game.world.permanents() for event in _about_permanent(game, it)]


def _about_permanent(game: Game, it: Snapshot) -> Iterator[Event]:
    def bury(rule: str, because: str, verb: str = "put") -> Move:
        return move(game, it.id, Zone.GRAVEYARD, rule=rule, because=because, verb=verb)

    plain, toughness = it.object, it.values.toughness or 0
    if it.is_a("Creature"):
        if toughness <= 0:
            yield bury(GameRule.NO_TOUGHNESS, f"its toughness is {toughness}")
        elif plain.damage >= toughness:
            yield bury(GameRule.LETHAL_DAMAGE, f"it has {plain.damage} damage and toughness {toughness}", "destroy")
    if it.is_a("Planeswalker") and not plain.counters.get("loyalty"):
        yield bury(GameRule.NO_LOYALTY, "its loyalty is 0")
    misplaced = plain.attached_to is not None and not can_attach(game.world, it.id, plain.attached_to)
    if it.is_a("Aura") and (misplaced or plain.attached_to is None):
        yield bury(GameRule.AURA, "it is not attached to anything that it can enchant")
    elif misplaced:
        yield Unattached(rule=GameRule.EQUIPMENT, subject=it.id, other=plain.attached_to)
    if pairs := min(plain.counters.get("+1/+1", 0), plain.counters.get("-1/-1", 0)):
        for kind in ("+1/+1", "-1/-1"):
            yield CountersRemoved(rule=GameRule.COUNTERS_CANCEL, subject=it.id, counter=kind, amount=pairs)


@state_based
def _legend_rule(game: Game) -> Proc[list[Event]]:
    events: list[Event] = []
    for player in game.state.apnap_order:
        by_name: dict[str, tuple[int, ...]] = {}
        for it in game.world.permanents(player):
            if it.is_a("Legendary") and it.values.name:
                by_name[it.values.name] = (*by_name.get(it.values.name, ()), it.id)
        for name, ids in by_name.items():
            if len(ids) > 1:
                question = Pick(
                    player=player, prompt=f"Choose which {name} to keep.", rule=GameRule.LEGEND, options=ids
                )
                kept = yield from game.ask(question)
                because = "its controller keeps another legendary permanent with that name"
                events += [
                    move(game, id, Zone.GRAVEYARD, rule=GameRule.LEGEND, because=because)
                    for id in ids
                    if id not in kept
                ]
    return events
