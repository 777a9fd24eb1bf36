"""What judges already have: Forge puzzles and deck lists."""

from engine.scenario.importers.decks import Deck, DeckCard, into_library, looks_like_deck, parse_deck, read_deck
from engine.scenario.importers.forge import read_puzzle

__all__ = ["Deck", "DeckCard", "into_library", "looks_like_deck", "parse_deck", "read_deck", "read_puzzle"]
