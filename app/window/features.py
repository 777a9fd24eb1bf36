"""What the window can do. Each feature is a module whose `install(window)` adds it, in this order."""

from importlib import import_module

from app.window.main import Window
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
    "app.window.helping",
)


def build_window(library: Library) -> Window:
    window = Window(library)
    for name in FEATURES:
        import_module(name).install(window)
    window.refresh()
    return window
