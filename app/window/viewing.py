"""How the window looks, which it remembers: the theme, the zoom, animation, and the sizes of its parts."""

from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QWidget

from app.qt import application
from app.theme import THEMES, Theme, apply_theme
from app.window.main import Window

_ZOOM_STEP = 1.15
_USUAL_SIZE = QSize(1600, 980)
_FRAME = QSize(8, 40)
"""Room for the title bar and the borders, which are not known until it shows."""
_CROWDED = 9_000
"""With fewer of the window's pixels than this for each card, the search gives way."""


def install(window: Window) -> None:
    table, commands, settings = window.table, window.commands, window.settings
    add = partial(commands.add, "View")

    def toggle(name: str) -> None:
        setattr(table, name, not getattr(table, name))
        settings.set(**{name: getattr(table, name)})

    def choose(theme: Theme) -> None:
        apply_theme(application(), theme)
        table.set_theme(theme)
        settings.set(theme=theme.name)

    def turn_tab(by: int) -> None:
        window.show_study(window.studies[(window.studies.index(window.study) + by) % len(window.studies)])

    for theme in THEMES.values():
        add(f"{theme.name.title()} theme", partial(choose, theme), checked=partial(lambda it: table.theme is it, theme))
    commands.separate("View")
    add("Zoom &in", lambda: table.set_zoom(table.zoom * _ZOOM_STEP), "Ctrl++", "Ctrl+=")
    add("Zoom &out", lambda: table.set_zoom(table.zoom / _ZOOM_STEP), "Ctrl+-")
    add("Zoom to &fit", lambda: table.set_zoom(1), "Ctrl+0")
    add("Only the table", window.furniture.toggle_panels, "F9", checked=lambda: not window.furniture.has_panels)
    add("Reset the panels", lambda: window.furniture.fit(window.width()))
    commands.separate("View")
    add("Next tab", partial(turn_tab, 1), "Ctrl+Tab", "Ctrl+PgDown", enabled=lambda: window.studies[1:])
    add("Previous tab", partial(turn_tab, -1), "Ctrl+Shift+Tab", "Ctrl+PgUp", enabled=lambda: window.studies[1:])
    add("Keyboard to the &table", partial(_give_keyboard, table), "F6")
    commands.separate("View")
    add("&Animate", partial(toggle, "animated"), checked=lambda: table.animated)
    add("&Preview cards on hover", partial(toggle, "previews"), checked=lambda: table.previews)

    table.animated, table.previews = settings.get("animated", True), settings.get("previews", True)
    if (zoom := settings.get("zoom", 1.0)) > 0:
        table.set_zoom(zoom)
    window.closing.connect(partial(_remember, window))
    _give_crowds_room(window)


def _give_crowds_room(window: Window) -> None:
    """Only as a scenario comes into view, so that nothing moves under the judge's hand."""
    shown = window.study

    def follow() -> None:
        nonlocal shown
        if window.study is shown:
            return
        shown, furniture = window.study, window.furniture
        if len(window.table.scene.cards) * _CROWDED <= window.width() * window.height():
            furniture.unfold_sources()
        elif furniture.columns.sizes()[0]:
            furniture.fold_sources()
            window.say("Ctrl+F brings the search back.")

    window.moved.connect(follow)


def show_as_before(window: Window) -> None:
    furniture, settings = window.furniture, window.settings
    if not window.restoreGeometry(QByteArray.fromHex(settings.get("geometry", "").encode(errors="replace"))):
        window.resize(_USUAL_SIZE.boundedTo(window.screen().availableSize() - _FRAME))
    window.show()
    furniture.fit(window.width())
    for key, splitter in (("columns", furniture.columns), ("right", furniture.right)):
        sizes = [size for size in settings.list_of(key, int) if 0 <= size < 2**15]
        if len(sizes) == splitter.count() and any(sizes):
            splitter.setSizes(sizes)


def _remember(window: Window) -> None:
    window.furniture.unfold_sources()
    window.settings.set(
        geometry=bytes(window.saveGeometry().data()).hex(),
        columns=window.furniture.columns.sizes(),
        right=window.furniture.right.sizes(),
        zoom=float(window.table.zoom),
    )


def _give_keyboard(widget: QWidget) -> None:
    widget.clearFocus()
    widget.setFocus(Qt.FocusReason.ShortcutFocusReason)
