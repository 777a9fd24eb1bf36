"""Scenarios as files: reading, writing, and carrying one inside a picture."""

from engine.scenario.files.carrying import changed_wordings, own_card, use_library_wording, with_card_text
from engine.scenario.files.loading import Broken, load, load_each, loads, loads_each
from engine.scenario.files.naming import Names
from engine.scenario.files.saving import embed, save, save_one, write_atomically
from engine.scenario.files.writing import dumps

__all__ = [
    "Broken",
    "Names",
    "changed_wordings",
    "dumps",
    "embed",
    "load",
    "load_each",
    "loads",
    "loads_each",
    "own_card",
    "save",
    "save_one",
    "use_library_wording",
    "with_card_text",
    "write_atomically",
]
