"""Checking a scenario's expectations. Each check gives what it found instead, or nothing if it holds."""
