"""The stated limits on a scenario file. Each is far above real use; docs/scenario-format.md lists them."""

TEXT_BYTES = 4 * 2**20
LINES = 200_000
PICTURE_BYTES = 100 * 2**20
PICTURE_CHUNKS = 1_000_000
SCENARIOS = 5_000
DEPTH = 40
VALUES = 400_000
"""In one file, with each alias counted as all that it stands for."""
CARD_LOOKUPS = 30_000
OBJECTS = 20_000
"""Cards and tokens on one starting board."""
ITEMS = 100_000
"""In any one list."""
STACK = 5_000
EFFECTS = 1_000
"""A board with more on its stack, or more effects in force, opens but is not played."""
DETAILS = 300
"""Goads, activations and costs used, on one board."""
LIST_LINES = 2_000
"""In a deck list or a puzzle."""
LINE_LENGTH = 1_000
"""Of a deck list's line, or a typed one."""
CARD_MARKS = 40
"""On one card of a puzzle."""
KICKS = 1_000_000
ALL_KICKS = 50_000_000
"""On one board."""
NUMBER = 1_000_000_000
NAME_LENGTH = 300
MIN_PLAYERS = 2
MAX_PLAYERS = 6
