"""Starter cards, lessons, fonts and themes, read with importlib.resources."""
