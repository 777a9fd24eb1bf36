"""How Stackwise looks: colours, fonts, symbols, and the text and shapes that everything is drawn with."""

from app.theme.colors import DARK, LIGHT, THEMES, Theme
from app.theme.fonts import BOLD, REGULAR, SEMIBOLD, font
from app.theme.style import app_icon, apply_theme, current_theme, with_role

__all__ = [
    "BOLD",
    "DARK",
    "LIGHT",
    "REGULAR",
    "SEMIBOLD",
    "THEMES",
    "Theme",
    "app_icon",
    "apply_theme",
    "current_theme",
    "font",
    "with_role",
]
