"""The table in words. Everything on it is also an invisible child widget, which is what screen readers look for."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QTransform
from PySide6.QtWidgets import QLabel, QWidget

from app.table.card import describe
from app.table.drawing import Marks
from app.table.layout.seat import facts
from app.table.scene import CardSpot, Chip, Place, PlayerSpot, Scene, Spot


def spoken(spot: Spot, scene: Scene, marks: Marks) -> str:
    if isinstance(spot, CardSpot):
        pile = [f"pile of {len(spot.ids)}"] * (len(spot.ids) > 1)
        card = describe(spot.face.card, spot.face.notes)
        return ", ".join([card, *pile, *marks.words(spot.key), f"in {_place_name(spot.place, scene)}"])
    if isinstance(spot, PlayerSpot):
        player = spot.player
        state = [f"mana pool {player.mana}"] * bool(player.mana) + ["has priority"] * spot.has_priority
        return ", ".join([player.name, f"{player.life} life", *facts(player), *state, *marks.words(player.id)])
    if isinstance(spot.key, Place):
        place = spot.key
        cards = next(
            (each.cards_in(place.zone) for each in scene.view.players if each.id == place.player), scene.view.stack
        )
        return f"{_place_name(place, scene)}, {len(cards)} card{'s' * (len(cards) != 1)}"
    assert isinstance(spot, Chip)
    return spot.hint + ", current" * (spot.key is scene.view.step)


def _place_name(place: Place, scene: Scene) -> str:
    owner = next((f"{player.name}’s" for player in scene.view.players if player.id == place.player), "the")
    return f"{owner} {place.zone}"


def announce(table: QWidget, words: str) -> None:
    table.setAccessibleDescription(words)
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(table, words))


class StandIns:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self._labels: list[QLabel] = []

    def match(self, scene: Scene, marks: Marks, to_widget: QTransform) -> None:
        named = [(spot.rect, spoken(spot, scene, marks)) for spot in reversed(scene.spots())]
        named += {label.hint: (label.rect, label.hint) for label in scene.labels if label.hint}.values()
        named += [(scene.bounds, f"Note: {mark.text}") for mark in scene.view.annotations if mark.kind == "note"]
        while len(self._labels) > len(named):
            self._labels.pop().deleteLater()
        while len(self._labels) < len(named):
            label = QLabel(self._table)
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            label.lower()
            label.show()
            self._labels.append(label)
        for label, (rect, words) in zip(self._labels, named, strict=True):
            label.setGeometry(to_widget.mapRect(rect).toRect())
            label.setAccessibleName(words)
