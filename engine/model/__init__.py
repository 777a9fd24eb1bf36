"""Frozen values: characteristics, objects, players, state, events and questions."""
