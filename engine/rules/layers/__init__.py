"""Continuous effects, applied in layers (613)."""
