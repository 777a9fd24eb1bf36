"""The game around the cards: the turn, effects in force, and custom cards."""

from collections.abc import Iterable

from attrs import evolve

from engine.scenario.editing import checks
from engine.scenario.editing.pieces import Board, player_name
from engine.scenario.editing.pinning import edited
from engine.scenario.editing.spot import Spot
from engine.scenario.files.carrying import card_names
from engine.scenario.format import Scenario, Seat, Step
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.printed import PrintedCard
from engine.terms.zones import TurnStep


def empty_table() -> Scenario:
    return Scenario((Seat("Alice"), Seat("Bob")))


def active_seat(scenario: Scenario) -> int:
    return next((seat for seat, player in enumerate(scenario.players) if player.name == scenario.turn.player), 0)


def set_turn(
    scenario: Scenario, *, number: int | None = None, seat: int | None = None, step: TurnStep | None = None
) -> Scenario:
    """Changes what is given. Attacks and blocks that could not have been declared by then are dropped."""
    turn = evolve(
        scenario.turn,
        number=scenario.turn.number if number is None else checks.number("number", number),
        player=scenario.turn.player if seat is None else player_name(scenario, seat),
        step=step or scenario.turn.step,
    )
    attacks = turn.step.is_combat and turn.step is not TurnStep.BEGIN_COMBAT and seat in (None, active_seat(scenario))
    blocks = attacks and turn.step is not TurnStep.ATTACKERS
    board = Board(evolve(scenario, turn=turn))
    for piece in board.by_age:
        entry = piece.card
        piece.entry = evolve(
            entry, attacking=entry.attacking if attacks else None, blocking=entry.blocking if blocks else ()
        )
    return board.close()


def add_effect(
    scenario: Scenario, text: str, by: int | None = None, targets: Iterable[Spot | int] = (), x: int | None = None
) -> Scenario:
    """An effect already in force, or a delayed trigger, in Oracle wording."""
    if not text.strip():
        raise InputError("an effect needs its wording")
    board = Board(scenario)
    player = player_name(scenario, active_seat(scenario) if by is None else by)
    refs = tuple(map(board.ref_to, targets)) or None
    effect = Step("effect", text=text.strip(), by=player, targets=refs, **checks.checked({"x": x}, ["x"]))
    return evolve(board.close(), effects=(*scenario.effects, effect))


def remove_effect(scenario: Scenario, index: int) -> Scenario:
    return evolve(scenario, effects=tuple(step for at, step in enumerate(scenario.effects) if at != index))


def define_card(scenario: Scenario, card: PrintedCard, replacing: str | None = None) -> Scenario:
    """Adds or changes a custom card. If it replaces one of another name, the cards on the board follow."""
    old, new = fold(replacing or card.name), fold(checks.name(card.name))
    if old != new and any(fold(other.name) == new for other in scenario.cards):
        raise InputError(f'there is already a custom card called "{card.name}"')
    cards = {fold(other.name): other for other in scenario.cards} | {old: card}

    def rename(board: Board) -> None:
        for piece in board.in_order():
            if fold(piece.entry.card) == old and not piece.is_ability:
                piece.entry = evolve(piece.entry, card=card.name)

    return edited(evolve(scenario, cards=tuple(cards.values())), rename)


def forget_card(scenario: Scenario, name: str) -> Scenario:
    """Drops a custom card that is not in use."""
    if fold(name) in map(fold, card_names(scenario)):
        raise InputError(f"{name} is in use; take it off the table first")
    return evolve(scenario, cards=tuple(card for card in scenario.cards if fold(card.name) != fold(name)))
