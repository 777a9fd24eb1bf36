"""What the window can do. Each feature is a module whose `install(window)` adds it, in this order."""

from importlib import import_module

from app.qt import application
from app.theme import DARK, THEMES, apply_theme
from app.window.main import Window
from app.window.settings import Settings
from engine.cards import Library

FEATURES = (
    "app.window.modes",
    "app.window.opening",
    "app.window.decks",
    "app.window.saving",
    "app.window.viewing",
    "app.window.playing",
    "app.window.setting_up.game",
    "app.window.cards",
    "app.window.banners",
    "app.why",
    "app.sharing.marking",
    "app.teaching.lessons",
    "app.sharing.copying",
    "app.window.helping",
)


def build_window(library: Library) -> Window:
    theme = THEMES.get(Settings(library.home).get("theme", ""), DARK)
    apply_theme(application(), theme)  # Before there are widgets to dress again.
    window = Window(library)
    window.table.set_theme(theme)
    for name in FEATURES:
        import_module(name).install(window)
    window.refresh()
    return window
