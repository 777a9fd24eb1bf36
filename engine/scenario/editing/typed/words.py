"""Cuts a typed line into commands, and finds the players, cards and things on the table that they name."""

import re

from engine.cards import Library
from engine.cards.entry import plain_words
from engine.cards.search.query import MAX_LENGTH
from engine.cards.tokens import description_of, predefined_token, token_in
from engine.scenario.editing.pieces import Board, names_of
from engine.scenario.editing.spot import Spot
from engine.scenario.files import own_card
from engine.scenario.format import Scenario
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.printed import PrintedCard
from engine.terms.zones import Zone

_COMMAND = re.compile(r"""(?:"[^"]*"|“[^”]*”|[^;\n])*""")


def commands(line: str) -> list[tuple[int, str]]:
    """Each command with where it starts. The last may be empty. A semicolon inside quotes is text."""
    found, at = [], 0
    while at <= len(line) and (match := _COMMAND.match(line, at)):
        found.append((match.end() - len(match[0].lstrip()), match[0].lstrip()))
        at = match.end() + 1
    return found


class Vocabulary:
    def __init__(self, scenario: Scenario, library: Library) -> None:
        self.scenario, self.library = scenario, library

    def is_card(self, words: str) -> bool:
        """Whether this is a card's whole name, which beats any other reading."""
        entry = self.library.entry(words) if words else None
        return own_card(self.scenario, words) is not None or (entry is not None and not entry.is_token)

    def hidden_token(self, words: str) -> str | None:
        """The whole name of the predefined token that these words name, if half of a split card is called so too."""
        token = predefined_token(words)
        if token is None or own_card(self.scenario, words):
            return None
        namesake = self.library.find(token.card.name.removesuffix(" Token"))
        return token.card.name if namesake and namesake.layout == "split" else None

    def is_list(self, words: str) -> bool:
        """Whether these words have more commas than the card that they are most like."""
        if ", " not in words or token_in(words):
            return False
        return all(name.count(",") < words.count(", ") for name, _ in self.cards(words[:MAX_LENGTH], 1))

    def starts_a_name(self, words: str) -> bool:
        """Whether the first two words are how some card's name starts."""
        typed = " ".join(plain_words(words).split()[:2])
        return " " in typed and any(plain_words(name).startswith(typed) for name, _ in self.cards(typed, 3))

    def ends_a_name(self, words: str) -> bool:
        typed = plain_words(words)
        hits = self.library.search(typed, 3) if typed else []
        return any(not hit.entry.is_token and f" {plain_words(hit.name)}".endswith(f" {typed}") for hit in hits)

    def leading_player(self, words: str) -> tuple[int | None, str]:
        """The seat of the player whose name starts these words, and the rest of them."""
        parts = words.split(" ")
        for length in range(min(len(parts), 6), 0, -1):
            seat = self.seat(re.sub(r"(?:['’]s|[:,])$", "", " ".join(parts[:length])))
            if seat is not None and (length == len(parts) or not self.is_card(words)):
                return seat, " ".join(parts[length:])
        return None, words

    def seat(self, words: str) -> int | None:
        return next((at for at, player in enumerate(self.scenario.players) if fold(player.name) == fold(words)), None)

    def cards(self, words: str, limit: int) -> list[tuple[str, PrintedCard]]:
        """The best matches, each with the name that an entry gives it. Custom cards come first."""
        typed = plain_words(words)
        found = [(card.name, card) for card in self.scenario.cards if f" {typed}" in f" {plain_words(card.name)}"]
        if self.is_card(words) and (card := own_card(self.scenario, words) or self.library.find(words)):
            face = next((face.name for face in card.faces if fold(face.name) == fold(words)), None)
            found.insert(0, (face or (card.name if card.layout == "split" else card.faces[0].name), card))
        elif token := token_in(words):
            return [(description_of(token.faces[0]), token)]
        for hit in self.library.search(words, limit) if len(found) < limit else ():
            face_card = self.library.find(hit.name)
            if hit.entry.is_token and (face_card is None or face_card.faces != hit.card.faces):
                found.append((description_of(hit.card.faces[hit.face]), hit.card))
            elif hit.card.layout == "split" or face_card != hit.card:
                found.append((hit.card.name, hit.card))
            else:
                found.append((hit.name, hit.card))
        return list(dict(found).items())[:limit]

    def card(self, words: str) -> tuple[str, PrintedCard]:
        if not words:
            raise InputError("type a card's name, or describe a token")
        if found := self.cards(words, 1):
            return found[0]
        raise self.library.unknown(words)

    def all_on_table(self, words: str) -> list[tuple[Spot | int, str]]:
        """What each name of a list means, or nothing unless they all mean something."""
        parts = [words] if self.on_table(words) else re.split(r", and |, | and ", words)
        found = [target for part in parts if (target := self.on_table(part))]
        return found if len(found) == len(parts) else []

    def on_table(self, words: str) -> tuple[Spot | int, str] | None:
        """The player, or the spell or permanent, that is best meant by these words, with its name."""
        if (seat := self.seat(words)) is not None:
            return seat, self.scenario.players[seat].name
        owner, rest = self.leading_player(words)
        typed, board = plain_words(rest), Board(self.scenario)
        pieces = [piece for piece in board.in_order() if owner is None or piece.seat in (owner, None)]
        ranked = []
        for at, piece in enumerate(pieces):
            names = [plain_words(name) for name in (*names_of(piece.entry.card), piece.entry.id or "")]
            if typed and not piece.is_ability and any(typed in name for name in names):
                inside = not any(f" {typed}" in f" {name}" for name in names)
                ranked.append((piece.zone not in (Zone.STACK, Zone.BATTLEFIELD), typed not in names, inside, at))
        if not ranked:
            return None
        piece = pieces[min(ranked)[-1]]
        return board.spots()[piece], piece.entry.card
