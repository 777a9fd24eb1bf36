"""Answering the game's questions from a step's keys and the queued answers, and writing answers back."""
