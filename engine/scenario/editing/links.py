"""What ties one card to another: attachments, exiled cards, targets and combat.

A target is a Spot, or a player's seat.
"""

import re
from collections.abc import Iterable
from typing import Any

from attrs import evolve

from engine.scenario.editing import checks
from engine.scenario.editing.cards import Spots, pieces_at
from engine.scenario.editing.game import active_seat, set_turn
from engine.scenario.editing.pieces import STACK, Board, Piece, player_name
from engine.scenario.editing.pinning import Pins
from engine.scenario.editing.spot import Spot
from engine.scenario.files import Names, own_card
from engine.scenario.format import Scenario, StackEntry
from engine.scenario.statuses import TIES
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import STEPS, TurnStep, Zone

Target = Spot | int
_VIGILANCE = re.compile(r"^(?:[\w ]+, )*vigilance\b(?:$|,| \()", re.I | re.M)


def attach(scenario: Scenario, spots: Spots, to: Target | None) -> Scenario:
    """None unattaches it. Whether it may stay there is for the state-based actions to say."""
    board = Board(scenario)
    for piece in pieces_at(board, spots):
        if isinstance(to, Spot) and board.at(to) is piece:
            raise InputError("a permanent cannot be attached to itself")
        piece.entry = evolve(piece.permanent, attached_to=None if to is None else board.ref_to(to))
    return board.close()


def set_exiled_with(scenario: Scenario, spots: Spots, source: Spot | None) -> Scenario:
    """Says which permanent exiled or imprinted these cards (607.2a)."""
    board = Board(scenario)
    if source and source.zone is not Zone.BATTLEFIELD:
        raise InputError(f"{board.at(source).entry.card} is not on the battlefield")
    for piece in pieces_at(board, spots):
        if piece.zone is not Zone.EXILE:
            raise InputError(f"{piece.entry.card} is not in exile")
        piece.entry = evolve(piece.card, exiled_with=board.ref_to(source) if source else None)
    return board.close()


def tie(scenario: Scenario, spots: Spots, to: Spot | None, *, key: str) -> Scenario:
    """Sets one of the TIES. A creature that is paired anew leaves its partner."""
    board, kind = Board(scenario), next(each for each in TIES if each.key == key)
    pieces = pieces_at(board, spots)
    if to and (to.zone is not Zone.BATTLEFIELD or board.at(to) in pieces):
        raise InputError(f"a card can be {kind.words} only another permanent")
    if key == "paired_with":
        pieces, pins = pieces[:1], Pins(board)
        both = [*pieces, *([board.at(to)] if to else [])]
        for piece in (each for each in board.in_order() if each.zone is Zone.BATTLEFIELD):
            if (ref := piece.card.paired_with) and (piece in both or pins.meant(ref, key, piece) in both):
                piece.entry = evolve(piece.card, paired_with=None)
    for piece in pieces:
        if piece.zone is not kind.zone:
            raise InputError(f"{piece.entry.card} can't be {kind.words} anything from where it is")
        change: dict[str, Any] = {key: board.ref_to(to) if to else None}
        piece.entry = evolve(piece.card, **change)
    return board.close()


def set_goaded_by(scenario: Scenario, spots: Spots, seats: Iterable[int]) -> Scenario:
    board, names = Board(scenario), tuple(player_name(scenario, seat) for seat in seats)
    for piece in pieces_at(board, spots):
        piece.entry = evolve(piece.permanent, goaded_by=names)
    return board.close()


def add_ability(scenario: Scenario, source: Spot, ability: str | int, by: int | None = None) -> Scenario:
    """Puts an ability on top of the stack. `ability` is how its text starts, or its place from 1."""
    board = Board(scenario)
    piece, seat = board.at(source), source.seat if by is None else by
    if piece.is_ability:
        raise InputError("an ability's source is a card or a token")
    player = piece.entry.by if isinstance(piece.entry, StackEntry) and by is None else player_name(scenario, seat)
    board.places[STACK].append(Piece(StackEntry(board.label(piece), by=player, ability=ability), *STACK))
    return board.close()


def set_targets(scenario: Scenario, spots: Spots, targets: Iterable[Target] | None) -> Scenario:
    """In the order of the text. With None they are asked for when play starts."""
    board = Board(scenario)
    refs = None if targets is None else tuple(map(board.ref_to, targets))
    for piece in pieces_at(board, spots):
        if not isinstance(piece.entry, StackEntry):
            raise InputError(f"{piece.entry.card} is not on the stack")
        piece.entry = evolve(piece.entry, targets=refs)
    return board.close()


def set_trigger_event(scenario: Scenario, spot: Spot, about: Iterable[Target], amount: int | None) -> Scenario:
    """What a triggered ability on the stack knows of the event that made it trigger."""
    board = Board(scenario)
    refs, piece = tuple(map(board.ref_to, about)), board.at(spot)
    if not (isinstance(piece.entry, StackEntry) and piece.is_ability):
        raise InputError(f"{piece.entry.card} is not an ability on the stack")
    piece.entry = evolve(piece.entry, about=refs, **checks.checked({"amount": amount}, ["amount"]))
    return board.close()


def set_commander_damage(scenario: Scenario, seat: int, commander: Spot, damage: int) -> Scenario:
    """The combat damage that the player has been dealt by that commander (903.10a)."""
    player_name(scenario, seat)
    board, players = Board(scenario), list(scenario.players)
    pins, piece = Pins(board), board.at(commander)
    dealt = [share for share in players[seat].commander_damage if pins.meant(share[0], "") is not piece]
    if checks.number("damage", damage):
        dealt.append((board.ref_to(commander), damage))
    players[seat] = evolve(players[seat], commander_damage=tuple(dealt))
    board.scenario = evolve(scenario, players=tuple(players))
    return board.close()


def attack(scenario: Scenario, spots: Spots, defender: Target | None = None, names: Names | None = None) -> Scenario:
    """Declares attackers, by default at the next opponent. It becomes their controller's turn, in combat.

    They are tapped (508.1f), unless `names` shows that they are printed with vigilance.
    """
    attackers = [spots] if isinstance(spots, Spot) else list(spots)
    for spot in attackers:
        if _side(scenario, spot.seat) != _side(scenario, attackers[0].seat):
            raise InputError("only one player's creatures can be attacking")
        if _side(scenario, spot.seat) != _side(scenario, active_seat(scenario)):
            scenario = set_turn(scenario, seat=spot.seat)
    board = Board(_reached(scenario, TurnStep.ATTACKERS))
    for piece in pieces_at(board, attackers):
        target = _next_opponent(scenario, piece.seat or 0) if defender is None else defender
        if not _can_be_attacked(scenario, target, piece.seat) or target in attackers:
            raise InputError("a creature attacks an opponent, or their planeswalker or battle (506.2)")
        card = own_card(scenario, piece.entry.card) or (names.find(piece.entry.card) if names else None)
        faces = [face for face in card.faces if fold(face.name) == fold(piece.entry.card)] if card else []
        vigilant = card and not piece.card.face_down and _VIGILANCE.search((faces or card.faces)[0].text)
        piece.entry = evolve(piece.permanent, attacking=board.ref_to(target), tapped=piece.card.tapped or not vigilant)
    return board.close()


def block(scenario: Scenario, spots: Spots, attackers: Spots) -> Scenario:
    """Declares that each of these blocks those attackers."""
    board = Board(_reached(scenario, TurnStep.BLOCKERS))
    blocked = pieces_at(board, attackers)
    for piece in blocked:
        if piece.permanent.attacking is None:
            raise InputError(f"{piece.entry.card} is not attacking")
    refs = tuple(board.ref_to(spot) for piece, spot in board.spots().items() if piece in blocked)
    for piece in pieces_at(board, spots):
        if _side(scenario, piece.seat) == _side(scenario, active_seat(scenario)):
            raise InputError("only a defending player's creatures can block (509.1a)")
        piece.entry = evolve(piece.permanent, blocking=refs)
    return board.close()


def remove_from_combat(scenario: Scenario, spots: Spots) -> Scenario:
    """Takes back an attack, with its tapping, or a block."""
    board = Board(scenario)
    pins, leaving = Pins(board), pieces_at(board, spots)
    for piece in leaving:
        tapped = piece.permanent.tapped and piece.card.attacking is None
        piece.entry = evolve(piece.card, attacking=None, blocking=(), tapped=tapped)
    for piece in board.by_age:
        blocking = tuple(ref for ref in piece.card.blocking if pins.meant(ref, "blocking", piece) not in leaving)
        piece.entry = evolve(piece.card, blocking=blocking)
    return board.close()


def _can_be_attacked(scenario: Scenario, target: Target, seat: int | None) -> bool:
    if isinstance(target, Spot):
        return target.zone is Zone.BATTLEFIELD
    return _side(scenario, target) != _side(scenario, seat)


def _reached(scenario: Scenario, step: TurnStep) -> Scenario:
    now = scenario.turn.step
    return scenario if now.is_combat and STEPS.index(now) >= STEPS.index(step) else set_turn(scenario, step=step)


def _side(scenario: Scenario, seat: int | None) -> str | int | None:
    player_name(scenario, seat)
    return fold(scenario.players[seat or 0].team or "") or seat


def _next_opponent(scenario: Scenario, seat: int) -> int:
    others = ((seat + after) % len(scenario.players) for after in range(1, len(scenario.players)))
    return next(other for other in others if _side(scenario, other) != _side(scenario, seat))
