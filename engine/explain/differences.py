"""What differs between two moments, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.explain.answers import Explanation, Reason, reason, section
from engine.explain.badges import card_badges, game_badges, player_badges
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.board import Board
from engine.rules.world import World, world_of
from engine.terms.english import counted, listed
from engine.terms.mana import COLOR_NAMES, COLORS, written
from engine.terms.zones import Zone

_MOST_PLACES = 5


def compare(first: State, second: State, title: str = "What differs") -> Explanation:
    """From the first to the second, which may be of another variation of the same board."""
    found = differences(first, second) or [reason("nothing differs")]
    return Explanation(title, tuple(section("Differences", found)))


def differences(first: State, second: State) -> list[Reason]:
    old, new = world_of(first), world_of(second)
    found = [*_of_the_game(first, second), *_of_players(old, new), *_of_objects(old, new)]
    alike = Counter(each.text for each in found)
    return [
        reason(
            f"{text[:-1]} ({times} times)" if times > 1 else text,
            "",
            *(id for each in found if each.text == text for id in each.about),
        )
        for text, times in alike.items()
    ]


def order_among(state: State, others: Sequence[State]) -> Iterator[Reason]:
    """The places of its decks and graveyards at which any of the others has another card."""

    def names(each: State, zone: Zone, owner: int) -> list[str]:
        return [each.objects[id].printed.name for id in reversed(each.zone(zone, owner))]

    for player in state.players:
        for zone in (zone for zone in Zone if zone.is_deck or zone is Zone.GRAVEYARD):
            rows = zip(*(names(each, zone, player.id) for each in (state, *others)), strict=False)
            places = [f"{row[0]} at place {place}" for place, row in enumerate(rows, 1) if len(set(row)) > 1]
            if places:
                yield reason(f"from the top, {player.name}'s {zone} has {listed(places[:_MOST_PLACES])}", "", player.id)


def changes_in(old: Snapshot, new: Snapshot, board: Board) -> list[str]:
    """How one object's characteristics and controller differ, each as a predicate."""
    was, now = old.values, new.values
    gained, lost = _abilities(new) - _abilities(old), _abilities(old) - _abilities(new)
    found = [
        was.name != now.name and (f"is named {now.name}" if now.name else "has no name"),
        old.controller != new.controller and f"is controlled by {board.name(new.controller)}",
        was.types != now.types and f"has the type line “{now.type_line}”",
        was.colors != now.colors and f"is {colors_of(new)}",
        lost and f"loses {listed(lost)}",
        gained and f"gains {listed(gained)}",
        (was.power, was.toughness) != (now.power, now.toughness)
        and now.power is not None
        and f"is {now.power}/{now.toughness}",
    ]
    return [each for each in found if isinstance(each, str)]


def colors_of(it: Snapshot) -> str:
    return listed([COLOR_NAMES[color] for color in COLORS if color in it.values.colors] or ["colorless"])


def _abilities(it: Snapshot) -> Counter[str]:
    return Counter(f"“{each.text or each.keyword}”" for each in it.values.abilities)


def _of_the_game(first: State, second: State) -> Iterator[Reason]:
    if (first.turn.number, first.turn.step) != (second.turn.number, second.turn.step):
        yield reason(f"it is the {second.turn.step.spoken} of turn {second.turn.number}")
    yield from (reason(f"the game {each}") for each in _marked(game_badges(first), game_badges(second)))
    if second.over and not first.over and not any(player.won for player in second.players):
        yield reason("the game is a draw")


def _of_players(old: World, new: World) -> Iterator[Reason]:
    for was, now in zip(old.state.players, new.state.players, strict=False):
        pools = [written(sorted(mana.type for mana in each.pool)) or "no mana" for each in (was, now)]
        found = [
            was.life != now.life and f"has {now.life} life, not {was.life}",
            pools[0] != pools[1] and f"has {pools[1]}, not {pools[0]}",
            was.lost != now.lost and ("has lost" if now.lost else "has not lost"),
            was.won != now.won and ("has won" if now.won else "has not won"),
            *_counters(dict(was.counters), dict(now.counters)),
            *_marked(player_badges(was, old), player_badges(now, new)),
        ]
        yield from (reason(f"{now.name} {each}", "", now.id) for each in found if each)


def _counters(was: dict[str, int], now: dict[str, int]) -> list[str]:
    kinds = sorted(kind for kind in was | now if was.get(kind, 0) != now.get(kind, 0))
    return [f"has {counted(now.get(kind, 0), f'{kind} counter')}" for kind in kinds]


def _marked(was: Iterable[str], now: Iterable[str]) -> list[str]:
    old, new = (Counter(f"“{badge}”" for badge in badges) for badges in (was, now))
    changes = (("is no longer marked", old - new), ("is marked", new - old))
    return [f"{words} {listed(badges)}" for words, badges in changes if badges]


def _by_card(board: Board) -> dict[tuple[int, str], Snapshot]:
    """Tokens and abilities of two variations may share a number, so their names must agree too."""
    objects = (board[id] for id in sorted(board.state.objects))
    return {(it.object.card, "" if it.object.kind == "card" else board.name(it.id)): it for it in objects}


def _of_objects(old: World, new: World) -> Iterator[Reason]:
    before, after = _by_card(old), _by_card(new)
    for key, was in before.items():
        if key not in after:
            yield reason(f"{old.name(was.id)} is gone")
    for key, now in after.items():
        earlier, name = before.get(key), new.name(now.id)
        if earlier and earlier.object.zone is now.object.zone:
            name, found = old.name(earlier.id), changes_in(earlier, now, new) + _status(earlier, now, new)
            found += _marked(card_badges(earlier, old), card_badges(now, new))
        else:
            yield reason(f"{name} is {_place(now, new)}", "", now.id)
            found = [] if earlier else changes_in(Snapshot(now.object, now.object.base, now.controller), now, new)
            found += _counters({}, dict(now.object.counters)) + _marked((), card_badges(now, new))
        if found:
            yield reason(f"{name} {listed(found)}", "", now.id)


def _place(it: Snapshot, board: Board) -> str:
    zone = it.object.zone
    if zone in (Zone.BATTLEFIELD, Zone.STACK):
        size = "" if it.values.power is None or zone is Zone.STACK else f" as a {it.values.power}/{it.values.toughness}"
        return f"on the {zone}{' tapped' * it.object.tapped}{size} under {board.name(it.controller)}'s control"
    return {Zone.EXILE: "in exile", Zone.COMMAND: "in the command zone"}.get(
        zone, f"in {board.name(it.object.owner)}'s {zone}"
    )


def _status(old: Snapshot, new: Snapshot, board: Board) -> list[str]:
    was, now = old.object, new.object
    targets = [each.context.all_targets if each.context and each.zone is Zone.STACK else () for each in (was, now)]
    host = "nothing" if now.attached_to is None else board.name(now.attached_to)
    found = [
        was.tapped != now.tapped and ("is tapped" if now.tapped else "is untapped"),
        was.face_down != now.face_down and ("is face down" if now.face_down else "is face up"),
        was.phased_out != now.phased_out and ("is phased out" if now.phased_out else "is phased in"),
        was.damage != now.damage and f"has {now.damage} damage",
        was.attached_to != now.attached_to and f"is attached to {host}",
        was.attacking != now.attacking
        and ("is not attacking" if now.attacking is None else f"is attacking {board.name(now.attacking)}"),
        was.blocking != now.blocking
        and (f"is blocking {listed(map(board.name, now.blocking))}" if now.blocking else "is not blocking"),
        targets[0] != targets[1] and f"targets {listed(map(board.name, targets[1]))}",
        *_counters(dict(was.counters), dict(now.counters)),
    ]
    return [each for each in found if isinstance(each, str)]
