"""Wording about casting, costs, modes and targets."""
