"""The colours of the light and dark themes."""

from attrs import frozen
from PySide6.QtGui import QColor


@frozen(cache_hash=True)
class Theme:
    """Colours as `#rrggbb`. Every colour meant for text is legible on `window`, `panel` and `raised`."""

    name: str
    window: str
    panel: str
    raised: str
    """Buttons, chips and hovered rows."""
    sunken: str
    """Text fields and trays."""
    border: str
    text: str
    muted: str
    faint: str
    """Disabled text, and events that are still to come."""
    accent: str
    """A fill, under `on_accent`. For words use `accent_text`, and for arrows and rings `accent_line`."""
    on_accent: str
    accent_text: str
    accent_line: str
    accent_soft: str
    """The background of the current row."""
    good: str
    danger: str
    info: str
    annotation: str
    seats: tuple[str, ...]

    def seat(self, index: int) -> str:
        """The colour of the player at this place in turn order."""
        return self.seats[index % len(self.seats)]


DARK = Theme(
    name="dark",
    window="#15181e",
    panel="#1e232b",
    raised="#2c3441",
    sunken="#171b21",
    border="#323a47",
    text="#e9ecf1",
    muted="#a0a9b8",
    faint="#687283",
    accent="#f4b84a",
    on_accent="#1b1f27",
    accent_text="#f4b84a",
    accent_line="#f4b84a",
    accent_soft="#3b3320",
    good="#5fd39a",
    danger="#ff8577",
    info="#66b0f2",
    annotation="#d9a0ff",
    seats=("#66b0f2", "#f58a76", "#6fd19c", "#c7a2f7", "#5fd0d6", "#f291c2"),
)
LIGHT = Theme(
    name="light",
    window="#eceef2",
    panel="#ffffff",
    raised="#e3e7ed",
    sunken="#f4f5f8",
    border="#ccd2dc",
    text="#1b212b",
    muted="#545f70",
    faint="#929bab",
    accent="#f4b84a",
    on_accent="#1b1f27",
    accent_text="#8f5600",
    accent_line="#cf7500",
    accent_soft="#fdf0d3",
    good="#0f7144",
    danger="#b92c1e",
    info="#1763ad",
    annotation="#8430c4",
    seats=("#1763ad", "#b23a24", "#0f7144", "#7240bd", "#0a6c74", "#ac2a6c"),
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}


def translucent(color: str, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result
