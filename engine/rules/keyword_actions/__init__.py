"""Keyword actions (701) that are procedures of their own, by what they work with."""
