"""Dresses Qt's own widgets in a theme."""

from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Literal, TypeVar

from attrs import asdict
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from app.theme.colors import DARK, THEMES, Theme
from app.theme.fonts import font

Role = Literal[
    # Buttons
    "primary", "quiet", "link", "rule",
    # Labels
    "title", "heading", "muted", "warning", "error",
    # Frames; "segments" holds a row of checkable buttons
    "panel", "sidebar", "banner", "alarm", "notice", "floating", "segments",
]  # fmt: skip
AnyWidget = TypeVar("AnyWidget", bound=QWidget)
_ICONS = Path(str(files("resources") / "icons"))


def apply_theme(application: QApplication, theme: Theme) -> None:
    """Set the font, palette, style sheet and icon. Widgets that paint themselves take the theme separately."""
    if application.styleSheet() == style_sheet(theme):
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
    application.setFont(font(13))
    application.setPalette(palette(theme))
    application.setStyleSheet(style_sheet(theme))
    application.setWindowIcon(app_icon())


def current_theme() -> Theme:
    window = QApplication.palette().window().color().name()
    return next((theme for theme in THEMES.values() if theme.window == window), DARK)


def with_role(widget: AnyWidget, role: Role) -> AnyWidget:
    """Give a widget one of the style sheet's looks: `with_role(QPushButton("Next"), "primary")`."""
    widget.setProperty("role", role)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    return widget


def app_icon() -> QIcon:
    return QIcon(str(_ICONS / "stackwise.svg"))


def style_sheet(theme: Theme) -> str:
    template = Template((files("app.theme") / "widgets.qss").read_text(encoding="utf-8"))
    return template.substitute(asdict(theme), icons=_ICONS.as_posix())


def palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(QColor(theme.raised), QColor(theme.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for color, parts in (
        (theme.text, inks),
        (theme.panel, (role.Base,)),
        (theme.sunken, (role.AlternateBase,)),
        (theme.raised, (role.ToolTipBase,)),
        (theme.border, (role.Mid,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.accent_text, (role.Link, role.LinkVisited)),
    ):
        for part in parts:
            result.setColor(part, QColor(color))
    for part in inks:
        result.setColor(QPalette.ColorGroup.Disabled, part, QColor(theme.faint))
    return result
