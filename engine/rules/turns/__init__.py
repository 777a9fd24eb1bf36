"""Turns, priority and state-based actions (117, 500, 704)."""
