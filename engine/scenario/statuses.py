"""What a starting board can say of a card or a player with one word, for files, menus and the typed line."""

from attrs import frozen

from engine.terms.zones import Zone


@frozen
class Status:
    key: str
    words: str
    """As it is typed after a card's name, and shown in a menu."""
    hint: str = ""
    """A pattern in the type line or text of a card for which it is likely to matter."""
    zone: Zone = Zone.BATTLEFIELD


STATUSES = (
    Status("solved", "solved", r"\bCase\b"),
    Status("monstrous", "monstrous", "monstro"),
    Status("renowned", "renowned", "renown"),
    Status("harnessed", "harnessed", "harness"),
    Status("prepared", "prepared", "prepare"),
    Status("saddled", "saddled", "saddle"),
    Status("suspected", "suspected", "suspect"),
    Status("ring_bearer", "Ring-bearer", "Ring tempts|Ring-bearer"),
    Status("owes_echo", "owing echo", r"\bEcho\b"),
    Status("entered", "entered this turn", "entered (the battlefield )?this turn"),
    Status("attacked", "attacked this turn", "attacked this turn"),
    Status("attacked_last_turn", "attacked last turn", "last turn"),
    Status("dealt_damage", "has dealt damage", "dealt damage yet"),
    Status("foretold", "foretold", "foretell", Zone.EXILE),
    Status("plotted", "plotted", r"\bplot", Zone.EXILE),
)
TIES = (
    Status("paired_with", "paired with", "soulbond|paired"),
    Status("created_with", "created with"),
    Status("haunting", "haunting", "haunt", Zone.EXILE),
)
"""Each names a permanent."""
_OF_PERMANENTS = ("level", "unlocked", "goaded_by", "face_down_by", "chosen", "cast_from", "cast_using", "activated")
ZONE_OF = {each.key: each.zone for each in (*STATUSES, *TIES)} | dict.fromkeys(_OF_PERMANENTS, Zone.BATTLEFIELD)
"""Where a card must be to have each of these keys."""
FACE_DOWN_WAYS = {"morph": "morphed", "disguise": "disguised", "manifest": "manifested", "cloak": "cloaked"}
PLAYER_STATUSES = {
    "citys_blessing": "the city's blessing",
    "enduring_story": "an enduring story",
    "initiative": "the initiative",
    "completed_dungeon": "completed a dungeon",
}
CHOSEN_KINDS = ("color", "type", "name", "number", "parity", "label", "player")
