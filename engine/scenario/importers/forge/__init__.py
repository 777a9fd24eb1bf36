"""Forge's puzzles and saved game states."""

from engine.scenario.importers.forge.puzzle import read_puzzle

__all__ = ["read_puzzle"]
