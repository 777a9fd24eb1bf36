"""Keyword abilities (702), by family."""
