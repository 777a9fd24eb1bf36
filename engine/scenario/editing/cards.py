"""Puts cards on the starting board, moves them about and sets their state."""

from collections.abc import Iterable
from typing import Any

from attrs import evolve

from engine.cards.tokens import token_in
from engine.scenario.editing import checks
from engine.scenario.editing.mentions import Mention, rewritten, split_ability
from engine.scenario.editing.pieces import Board, Piece, check_room, player_name
from engine.scenario.editing.pinning import edited
from engine.scenario.editing.spot import Spot
from engine.scenario.format import Entry, Ref, Scenario, StackEntry
from engine.scenario.statuses import STATUSES
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import Zone

Spots = Spot | Iterable[Spot]
CARD_FIELDS = (
    *("tapped", "face_down", "summoning_sick", "token", "commander", "phased_out", "counters", "damage", "choices"),
    *("x", "kicked", "commander_casts", "level", "unlocked", "face_down_by", "chosen", "activated"),
    *("cast_from", "cast_using", "companion", "lights", "stickers", *(each.key for each in STATUSES)),
)
SPELL_FIELDS = ("modes", "x", "kicked", "cast_from", "cast_using")
STACK_FIELDS = (*SPELL_FIELDS, "ability")


def entry_at(scenario: Scenario, spot: Spot) -> Entry | StackEntry:
    return Board(scenario).at(spot).entry


def entries(scenario: Scenario) -> dict[Spot, Entry | StackEntry]:
    """Every single card, a library that was left out included."""
    return {spot: piece.entry for piece, spot in Board(scenario).spots().items()}


def add(
    scenario: Scenario, card: str, seat: int, zone: Zone, index: int | None = None, *, count: int = 1, **fields: Any
) -> Scenario:
    """Adds a card by its name, or a token by its description. On the stack, `seat` has cast it.

    With no index it goes on top of a library, and last anywhere else. A new permanent has the latest timestamp.
    """
    if count < 1:
        raise InputError("the count must be at least 1")
    check_room(count)
    card, by = checks.name(card), player_name(scenario, seat)
    entry: Entry | StackEntry = Entry(card, token=token_in(card) is not None)
    if zone is not Zone.STACK:
        entry = evolve(entry, **checks.checked(fields, CARD_FIELDS))
    _check_zone(entry, zone)
    if zone is Zone.STACK:
        entry = StackEntry(card, by=by, **checks.checked(fields, SPELL_FIELDS))
    pieces = [Piece(entry, seat, zone) for _ in range(count)]
    if fields.get("ring_bearer"):
        scenario = _without_ring_bearer(scenario, seat)
    return edited(scenario, lambda board: board.put(pieces, seat, zone, index))


def fill(scenario: Scenario, seat: int, zone: Zone, cards: Iterable[Entry]) -> Scenario:
    """Replaces all that a player has in a zone."""
    listed = list(cards)
    check_room(sum(entry.count for entry in listed))

    def edit(board: Board) -> None:
        pieces = [Piece(evolve(entry, count=1), seat, zone) for entry in listed for _ in range(entry.count)]
        board.lift(board.place(seat, zone)[:])
        board.put(pieces, seat, zone, 0)

    if zone is Zone.STACK:
        raise InputError("spells go on the stack one at a time")
    return edited(scenario, edit)


def can_move(scenario: Scenario, spots: Spots, zone: Zone) -> bool:
    try:
        for piece in pieces_at(Board(scenario), spots):
            _check_zone(piece.entry, zone)
    except InputError:
        return False
    return True


def move(scenario: Scenario, spots: Spots, seat: int, zone: Zone, index: int | None = None) -> Scenario:
    """The cards become that player's, and the first ends up at `index`. A change of zone drops their state."""

    def edit(board: Board) -> None:
        pieces, player = pieces_at(board, spots), player_name(scenario, seat)
        for piece in pieces:
            _check_zone(piece.entry, zone)
            piece.entry = _moved(piece, seat, player, zone)
        board.lift(pieces)
        board.put(pieces, seat, zone, index)

    return edited(scenario, edit)


def remove(scenario: Scenario, spots: Spots) -> Scenario:
    """The script is kept: a step that needs one of these cards is the first that no longer works."""
    return edited(scenario, lambda board: board.lift(pieces_at(board, spots)))


def duplicate(scenario: Scenario, spots: Spots) -> Scenario:
    """Each copy lies just after its original."""

    def edit(board: Board) -> None:
        for piece in pieces_at(board, spots):
            place = board.place(piece.seat, piece.zone)
            place.insert(place.index(piece) + 1, evolve(piece, entry=_twin(piece.entry)))

    return edited(scenario, edit)


def _twin(entry: Entry | StackEntry) -> Entry | StackEntry:
    """Without what only one card can have."""
    if isinstance(entry, StackEntry):
        return evolve(entry, id=None)
    return evolve(entry, id=None, ring_bearer=False, paired_with=None, companion=False, stickers=())


def set_fields(scenario: Scenario, spots: Spots, **fields: Any) -> Scenario:
    """Sets any of CARD_FIELDS, or of STACK_FIELDS on the stack."""
    if fields.get("ring_bearer"):
        spots = [spots] if isinstance(spots, Spot) else list(spots)[:1]
        scenario = _without_ring_bearer(scenario, spots[0].seat)
    if fields.get("face_down") is False:
        fields = {"face_down_by": None, "foretold": False} | fields
    board = Board(scenario)
    for piece in pieces_at(board, spots):
        if "ability" in fields and (fields["ability"] is None) == piece.is_ability:
            raise InputError("a spell cannot become an ability, nor an ability a spell")
        allowed = STACK_FIELDS if piece.zone is Zone.STACK else CARD_FIELDS
        piece.entry = evolve(piece.entry, **checks.checked(fields, allowed))
        if "token" in fields:
            _check_zone(piece.entry, piece.zone)
    return board.close()


def _without_ring_bearer(scenario: Scenario, seat: int | None) -> Scenario:
    """A player has only one (701.54a)."""
    board = Board(scenario)
    for piece in board.place(seat, Zone.BATTLEFIELD):
        piece.entry = evolve(piece.card, ring_bearer=False)
    return board.close()


def set_counter(scenario: Scenario, spots: Spots, kind: str, count: int) -> Scenario:
    """Sets one kind of counter. A card with any counters given no longer gets its own starting counters."""
    board = Board(scenario)
    for piece in pieces_at(board, spots):
        counters = {
            **(piece.card.counters or {}),
            **checks.checked({"counters": {kind: count}}, CARD_FIELDS)["counters"],
        }
        piece.entry = evolve(piece.card, counters={kind: count for kind, count in counters.items() if count})
    return board.close()


def set_card(scenario: Scenario, spot: Spot, card: str) -> Scenario:
    """Swaps in another card, or another face of this one. It keeps its state, and all that refers to it."""

    def edit(board: Board) -> None:
        piece = board.at(spot)
        if piece.is_ability:
            raise InputError("an ability on the stack is known by its source")
        piece.entry = evolve(piece.entry, card=checks.name(card))

    return edited(scenario, edit)


def set_owner(scenario: Scenario, spots: Spots, seat: int) -> Scenario:
    board = Board(scenario)
    for piece in pieces_at(board, spots):
        piece.entry = evolve(piece.permanent, owner=None if seat == piece.seat else player_name(scenario, seat))
    return board.close()


def set_controller(scenario: Scenario, spots: Spots, seat: int) -> Scenario:
    """Unlike `move`, this leaves a permanent's owner as it was."""

    def edit(board: Board) -> None:
        player = player_name(scenario, seat)
        for piece in pieces_at(board, spots):
            if isinstance(piece.entry, StackEntry):
                piece.entry = evolve(piece.entry, by=player)
            elif piece.seat != seat:
                piece.entry = evolve(piece.permanent, owner=piece.card.owner or player_name(scenario, piece.seat))
                piece.entry = _moved(piece, seat, player, piece.zone)
                board.lift([piece])
                board.put([piece], seat, piece.zone, None)

    return edited(scenario, edit)


def label(scenario: Scenario, spot: Spot) -> tuple[Scenario, Ref]:
    """A reference to just that card, which gets an id if it has none."""
    board = Board(scenario)
    ref = board.ref_to(spot)
    return board.close(), ref


def set_id(scenario: Scenario, spot: Spot, new: str) -> Scenario:
    """References to its old id follow."""
    board, new = Board(scenario), checks.name(new)
    piece = board.at(spot)
    old = fold(piece.entry.id or "")
    if fold(new) != old and fold(new) in board.taken():
        raise InputError(f'"{new}" already names a card or a player')

    def follow(mention: Mention) -> Ref:
        name, suffix = split_ability(mention.ref.name)
        return evolve(mention.ref, name=new + suffix) if fold(name) == old else mention.ref

    piece.entry = evolve(piece.entry, id=new)
    return rewritten(board.close(), follow)


def timestamp_order(scenario: Scenario) -> list[Spot]:
    """The permanents, earliest first."""
    board = Board(scenario)
    spots = board.spots()
    return [spots[piece] for piece in board.by_age]


def reorder_timestamps(scenario: Scenario, order: Iterable[Spot]) -> Scenario:
    """These permanents come first, in this order, and the others after them as before. No card changes its spot."""

    def edit(board: Board) -> None:
        board.by_age = [*pieces_at(board, order), *board.by_age]

    return edited(scenario, edit)


def pieces_at(board: Board, spots: Spots) -> list[Piece]:
    return list(dict.fromkeys(map(board.at, [spots] if isinstance(spots, Spot) else spots)))


def _check_zone(entry: Entry | StackEntry, zone: Zone) -> None:
    if isinstance(entry, Entry) and entry.token and zone is not Zone.BATTLEFIELD:
        raise InputError("a token exists only on the battlefield (111.7)")
    if isinstance(entry, StackEntry) and entry.ability is not None and zone is not Zone.STACK:
        raise InputError("an ability exists only on the stack")


def _moved(piece: Piece, seat: int, player: str, zone: Zone) -> Entry | StackEntry:
    entry = piece.entry
    if isinstance(entry, StackEntry):
        return entry if zone is Zone.STACK else Entry(entry.card, id=entry.id)
    if zone is Zone.STACK:
        return StackEntry(entry.card, entry.id, player)
    if zone is not piece.zone:
        kept = Entry(entry.card, id=entry.id, commander=entry.commander, commander_casts=entry.commander_casts)
        return evolve(kept, lights=entry.lights, stickers=() if zone.is_hidden else entry.stickers)
    if seat == piece.seat:
        return entry
    # A change of control removes it from combat (506.4).
    return evolve(
        entry, owner=None if entry.owner == player else entry.owner, attacking=None, blocking=(), ring_bearer=False
    )
