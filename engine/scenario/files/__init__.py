"""Scenarios as files: reading, writing, and carrying one inside a picture."""

from engine.scenario.files.loading import Broken, load, load_each, loads, loads_each
from engine.scenario.files.naming import Names

__all__ = ["Broken", "Names", "load", "load_each", "loads", "loads_each"]
