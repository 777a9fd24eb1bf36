"""Turns moments into things to read: the table as it looks, sentences and reasons."""
