"""Keeps each reference on its own physical card while an edit adds, moves, reorders or removes its namesakes."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve

from engine.scenario.editing.mentions import PLAYER_KEYS, Mention, rewritten, split_ability
from engine.scenario.editing.pieces import STACK, Board, Piece, names_of
from engine.scenario.format import Answer, Entry, Expectation, Ref, Scenario, StackEntry
from engine.scenario.statuses import TIES
from engine.terms.names import fold
from engine.terms.zones import Zone

_LINKS = ("attached_to", "attacking", "exiled_with", *(each.key for each in TIES))
_PERMANENT_KEYS = (*_LINKS, "blocking")
_IN_PLAY = (Zone.BATTLEFIELD, Zone.STACK)


def edited(scenario: Scenario, edit: Callable[[Board], None]) -> Scenario:
    """Runs an edit that changes which cards there are, or where."""
    board = Board(scenario)
    pins = Pins(board)
    edit(board)
    board.settle()
    pins.mend()
    return board.close()


class Pins:
    """Made before an edit, it knows what each reference meant then."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.players = {fold(player.name): seat for seat, player in enumerate(board.scenario.players)}
        self.was = {piece: evolve(piece) for piece in board.in_order()}
        self.ids = {fold(piece.entry.id): piece for piece in self.was if piece.entry.id}
        self.before = self.after = _by_name(board)
        self.present = set(self.was)
        self.repeats: Counter[tuple[int, str, str]] = Counter()

    def mend(self) -> None:
        board = self.board
        self.present = set(board.in_order())
        self._cut_links()
        self.after = _by_name(board)
        for piece in board.in_order():
            mended = rewritten(piece.entry, partial(self._kept, holder=piece))
            if mended != piece.entry:
                piece.entry = evolve(mended, id=piece.entry.id)
        players = tuple(evolve(player, zones={}) for player in board.scenario.players)
        rest = rewritten(evolve(board.scenario, players=players, stack=()), self._kept)
        seats = zip(rest.players, board.scenario.players, strict=True)
        board.scenario = evolve(rest, players=tuple(evolve(new, zones=old.zones) for new, old in seats))

    def meant(self, ref: Ref, key: str, holder: Piece | None = None) -> Piece | None:
        """The card that a reference of the board stood for."""
        name = fold(split_ability(ref.name)[0])
        if name in self.players or name in self.ids:
            return self.ids.get(name)
        found = self.before.get(name, [])
        if ref.nth is not None:
            return found[ref.nth - 1] if ref.nth <= len(found) else None
        if key in _PERMANENT_KEYS:
            found = [piece for piece in found if self.was[piece].zone is Zone.BATTLEFIELD]
        return next((piece for piece in found if piece is not holder), None)

    def _cut_links(self) -> None:
        """Nothing stays attached to, blocking or aimed at a card that is no longer there."""
        board = self.board
        for piece in list(board.places[STACK]):
            if piece.is_ability and self._is_gone(Ref(piece.entry.card), "card", piece):
                board.lift([piece])
                self.present.remove(piece)
        for piece in board.in_order():
            entry = piece.entry
            if isinstance(entry, StackEntry):
                if any(self._is_gone(target, "targets", piece) for target in entry.targets or ()):
                    piece.entry = entry = evolve(entry, targets=None)
                if any(self._is_gone(party, "about", piece) for party in entry.about):
                    piece.entry = evolve(entry, about=())
                continue
            links = {key: getattr(entry, key) for key in _LINKS}
            cut: dict[str, Any] = {key: None for key, ref in links.items() if ref and self._is_gone(ref, key, piece)}
            if entry.blocking:
                cut["blocking"] = tuple(ref for ref in entry.blocking if not self._is_gone(ref, "blocking", piece))
            if cut:
                piece.entry = evolve(entry, **cut)
        players = []
        for player in board.scenario.players:
            dealt = tuple(share for share in player.commander_damage if not self._is_gone(share[0], "", None))
            players.append(evolve(player, commander_damage=dealt))
        board.scenario = evolve(board.scenario, players=tuple(players))

    def _is_gone(self, ref: Ref, key: str, holder: Piece | None) -> bool:
        piece = self.meant(ref, key, holder)
        if piece is None:
            return False
        return piece not in self.present or (key in _PERMANENT_KEYS and piece.zone is not self.was[piece].zone)

    def _kept(self, mention: Mention, holder: Piece | None = None) -> Ref:
        ref = mention.ref
        written, suffix = split_ability(ref.name)
        name = fold(written)
        is_filter = mention.key == "card" and isinstance(mention.holder, Expectation)
        is_filter |= isinstance(mention.holder, Answer) and mention.holder.form == "override"  # It counts namesakes.
        if mention.key in PLAYER_KEYS or is_filter or name in self.players or name in self.ids:
            return ref
        before, after = self.before.get(name, []), self.after.get(name, [])
        if not before or self._are_as_they_were(before, after) or not (after or self.present.intersection(before)):
            return ref
        if ref.nth is not None and ref.nth > len(before):  # A token or a copy that the script makes.
            return Ref(ref.name, ref.nth + len(after) - len(before))
        if ref.nth is not None or (isinstance(mention.holder, Entry) and mention.key in _PERMANENT_KEYS):
            piece = self.meant(ref, mention.key, holder)
        else:
            piece = self._likeliest(mention, name, [piece for piece in before if piece is not holder], after)
        if piece is None or _picks_a_face(mention, name, piece):
            return ref
        return Ref(self.board.label(piece) + suffix)

    def _are_as_they_were(self, before: list[Piece], after: list[Piece]) -> bool:
        places = ((piece.seat, piece.zone) == (self.was[piece].seat, self.was[piece].zone) for piece in before)
        return before == after and (len(before) == 1 or all(places))

    def _likeliest(self, mention: Mention, name: str, before: list[Piece], after: list[Piece]) -> Piece | None:
        """The card that a bare name stood for, or None where it is safer left as a name."""
        leads = after[: len(before)] == before
        if isinstance(mention.holder, Answer) and mention.holder.form == "value":
            # It may be a card name given as a word.
            before = [] if leads else [piece for piece in before if self.was[piece].zone in _IN_PLAY]
        if len(before) < 2:
            return next(iter(before), None)
        fitting = [piece for piece in before if self._fits(mention, self.was[piece])] or before
        looks = [(was.seat, was.zone, evolve(was.entry, id=None)) for was in map(self.was.__getitem__, fitting)]
        stayed = [piece for piece in fitting if piece in self.present]
        if leads or (len(fitting) > 1 and looks.count(looks[0]) == len(looks) and self._still_first(stayed, after)):
            return None
        repeat = (id(mention.holder), mention.key, name)
        self.repeats[repeat] += 1
        return fitting[min(self.repeats[repeat], len(fitting)) - 1]

    def _still_first(self, twins: list[Piece], after: list[Piece]) -> bool:
        """Any twin will do, so long as no other namesake has come before them."""
        return bool(twins) and after[0] in twins and self._are_as_they_were(twins, twins)

    def _fits(self, mention: Mention, piece: Piece) -> bool:
        step = mention.step
        if step is None or mention.key not in ("subject", "pay", "pairs"):
            return piece.zone in _IN_PLAY
        if mention.key != "pairs" and step.by and piece.seat != self.players.get(fold(step.by)):
            return False
        return (piece.zone in _IN_PLAY) != (mention.key == "subject" and step.verb in ("cast", "play", "suspend"))


def _by_name(board: Board) -> dict[str, list[Piece]]:
    found = defaultdict(list)
    for piece in board.in_order():
        for name in () if piece.is_ability else names_of(piece.entry.card):
            found[name].append(piece)
    return dict(found)


def _picks_a_face(mention: Mention, name: str, piece: Piece) -> bool:
    """An id would not say which half is cast."""
    return mention.key == "subject" and name in fold(piece.entry.card).split(" // ") and " // " in piece.entry.card
