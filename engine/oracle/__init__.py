"""Compiles Oracle text into the ability tree."""
