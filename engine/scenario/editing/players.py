"""The players: who they are, their order, their totals and what they did earlier in the turn."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve, fields_dict

from engine.scenario.editing import checks
from engine.scenario.editing.game import active_seat, set_turn
from engine.scenario.editing.mentions import Mention, mentions, rewritten
from engine.scenario.editing.pieces import Board, names_of, player_name
from engine.scenario.editing.pinning import edited
from engine.scenario.files import limits
from engine.scenario.format import Answer, Ref, Scenario, Seat, StackEntry, ThisTurn
from engine.scenario.statuses import PLAYER_STATUSES
from engine.terms.errors import InputError
from engine.terms.names import fold

PLAYER_FIELDS = (
    "life",
    "counters",
    "mana",
    "choices",
    "team",
    "monarch",
    "emblems",
    "controlled_by",
    "speed",
    "tempted",
    "spells_last_turn",
    "lost_life_last_turn",
    *PLAYER_STATUSES,
)
_NAMES = ("Alice", "Bob", "Carol", "Dan", "Erin", "Frank")


def add_player(scenario: Scenario, name: str | None = None) -> Scenario:
    """The new player is last in turn order."""
    if len(scenario.players) >= limits.MAX_PLAYERS:
        raise InputError(f"a game has at most {limits.MAX_PLAYERS} players")
    if name is None:
        taken = _taken(scenario)
        name = next((name for name in _NAMES if fold(name) not in taken), f"Player {len(scenario.players) + 1}")
    return evolve(scenario, players=(*scenario.players, Seat(_free(scenario, name))))


def remove_player(scenario: Scenario, seat: int) -> Scenario:
    """Their cards, spells and effects go too. A player whom the script names cannot be removed."""
    name = player_name(scenario, seat)
    if len(scenario.players) <= limits.MIN_PLAYERS:
        raise InputError(f"a game has at least {limits.MIN_PLAYERS} players")

    def names_them(value: object) -> bool:
        return any(fold(mention.ref.name) == fold(name) for mention in mentions(value))

    def without_them(answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
        return tuple(answer for answer in answers if not names_them(answer))

    for line, script in (("the script", scenario.script), *((each.name, each.script) for each in scenario.variations)):
        for number, step in enumerate(script, 1):
            if names_them(step):
                raise InputError(f"step {number} of {line} names {name}; remove that step first")

    def edit(board: Board) -> None:
        gone = []
        for piece in board.in_order():
            entry = piece.entry
            if piece.seat == seat or (isinstance(entry, StackEntry) and entry.by == name):
                gone.append(piece)
            elif isinstance(entry, StackEntry):
                targets = None if names_them(entry.targets) else entry.targets
                piece.entry = evolve(entry, targets=targets, about=() if names_them(entry.about) else entry.about)
            elif names_them(entry):
                cut: dict[str, Any] = {
                    key: None for key in ("attached_to", "attacking") if names_them(getattr(entry, key))
                }
                cut["goaded_by"] = tuple(each for each in entry.goaded_by if each != name)
                cut["chosen"] = {kind: word for kind, word in entry.chosen.items() if not names_them({kind: word})}
                owner = None if entry.owner == name else entry.owner
                piece.entry = evolve(entry, **cut, owner=owner, choices=without_them(entry.choices))
        board.lift(gone)

    if active_seat(scenario) == seat:
        scenario = set_turn(scenario, seat=(seat + 1) % len(scenario.players))
    scenario = edited(scenario, edit)
    others = [player for at, player in enumerate(scenario.players) if at != seat]
    others = [evolve(each, controlled_by=None) if each.controlled_by == name else each for each in others]
    players = tuple(evolve(player, choices=without_them(player.choices)) for player in others)
    effects = tuple(effect for effect in scenario.effects if not names_them(effect))
    return _with_players(evolve(scenario, effects=effects), players)


def rename_player(scenario: Scenario, seat: int, name: str) -> Scenario:
    old = fold(player_name(scenario, seat))
    name = checks.name(name) if fold(name) == old else _free(scenario, name)

    def follow(mention: Mention) -> Ref:
        is_word = old in ("yes", "no") and isinstance(mention.holder, Answer) and mention.key == "refs"
        return Ref(name) if fold(mention.ref.name) == old and not is_word else mention.ref

    return _changed(rewritten(scenario, follow), seat, name=name)


def reorder_players(scenario: Scenario, seats: Sequence[int]) -> Scenario:
    """`seats` lists the present seats in the new turn order. The active player and the timestamps stay."""
    if sorted(seats) != list(range(len(scenario.players))):
        raise InputError("the new order must list each player once")
    return edited(set_turn(scenario, seat=active_seat(scenario)), lambda board: board.reseat(seats))


def set_player(scenario: Scenario, seat: int, **fields: Any) -> Scenario:
    """Sets any of PLAYER_FIELDS. Only one player can be the monarch, and only one have the initiative."""
    if lost := dict[str, Any]({key: False for key in ("monarch", "initiative") if fields.get(key)}):
        scenario = evolve(scenario, players=tuple(evolve(player, **lost) for player in scenario.players))
    return _changed(scenario, seat, **checks.checked(fields, PLAYER_FIELDS))


def set_player_counter(scenario: Scenario, seat: int, kind: str, count: int) -> Scenario:
    player_name(scenario, seat)
    counters = {**scenario.players[seat].counters, fold(kind): count}
    return set_player(scenario, seat, counters={kind: count for kind, count in counters.items() if count})


def set_this_turn(scenario: Scenario, seat: int, **fields: Any) -> Scenario:
    """Sets fields of ThisTurn. None makes one not given."""
    player_name(scenario, seat)
    given = checks.checked(fields, [key for key in fields_dict(ThisTurn) if key != "line"])
    return _changed(scenario, seat, this_turn=evolve(scenario.players[seat].this_turn, **given))


def _changed(scenario: Scenario, seat: int, **fields: Any) -> Scenario:
    player_name(scenario, seat)
    players = (evolve(player, **fields) if at == seat else player for at, player in enumerate(scenario.players))
    return _with_players(scenario, tuple(players))


def _with_players(scenario: Scenario, players: tuple[Seat, ...]) -> Scenario:
    if len({fold(player.team or "") or seat for seat, player in enumerate(players)}) == 1:
        raise InputError("all the players would be on one team")
    return evolve(scenario, players=players)


def _taken(scenario: Scenario) -> set[str]:
    entries = [piece.entry for piece in Board(scenario).in_order()]
    cards = {name for entry in entries for name in (*names_of(entry.card), fold(entry.id or ""))}
    return cards | {fold(player.name) for player in scenario.players}


def _free(scenario: Scenario, name: str) -> str:
    name = checks.name(name)
    if fold(name) in _taken(scenario):
        raise InputError(f'"{name}" already names a card or a player')
    return name
