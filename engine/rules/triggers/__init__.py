"""Triggered abilities (603)."""
