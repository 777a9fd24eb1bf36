"""The one card renderer, for the screen and every export."""

from app.table.card.face import Face, describe, is_land, is_plain_land, look, title
from app.table.card.painting import natural_height, paint_card

__all__ = ["Face", "describe", "is_land", "is_plain_land", "look", "natural_height", "paint_card", "title"]
