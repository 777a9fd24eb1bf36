"""The one card renderer, for the screen and every export."""

from app.table.card.face import Face, describe, is_land, is_plain_land, look, title
from app.table.card.miniature import is_miniature
from app.table.card.painting import natural_height, paint_card, shows_all_text

__all__ = [
    "Face",
    "describe",
    "is_land",
    "is_miniature",
    "is_plain_land",
    "look",
    "natural_height",
    "paint_card",
    "shows_all_text",
    "title",
]
