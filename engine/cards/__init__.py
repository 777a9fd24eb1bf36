"""The card pool and its importers."""

from engine.cards.library import Library

__all__ = ["Library"]
