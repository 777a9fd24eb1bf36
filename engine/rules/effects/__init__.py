"""Carrying out each kind of instruction."""
