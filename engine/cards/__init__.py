"""The card pool and its importers."""
