"""Edits to the starting board, as pure functions from one scenario to the next."""
