"""What the library knows about one card."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.download.art import cached_art, credit, fetch_art
from app.download.services import LIVE, Services
from app.library.card_text import face_heading, oracle_text, reading_markup
from app.library.task import Task
from app.panels.page import Page, heading, link, lit, marked_up, with_rule_links
from engine.cards import Library
from engine.cards.entry import Art, Entry, same_wording
from engine.cards.reading import readings
from engine.oracle import compile_card
from engine.terms.printed import PrintedCard

_WIDEST_ART = 420


class CardInfo(QWidget):
    """Oracle text, how each line was read, dated rulings, and art if it is asked for."""

    rule_requested = Signal(str)
    card_replaced = Signal(PrintedCard)
    """The judge wants the library's wording, given here, in place of the one that is shown."""

    def __init__(self, library: Library, parent: QWidget | None = None, *, services: Services = LIVE) -> None:
        super().__init__(parent)
        self._library, self._services = library, services
        self._card: PrintedCard | None = None
        self._entry: Entry | None = None
        self._opened: set[str] = set()
        self._art_note = ""
        self.task = Task(self)
        self.task.succeeded.connect(lambda: self._note_art(""))
        self.task.failed.connect(self._note_art)
        self.page = Page("Card information", self._write)
        self.page.followed.connect(self._follow)
        QVBoxLayout(self).addWidget(self.page)
        self.page.redraw()

    def show_card(self, card: PrintedCard | None) -> None:
        if card != self._card:
            self.task.abandon()
            self._card, self._opened, self._art_note = card, set(), ""
            self.refresh()

    def refresh(self) -> None:
        """Call after the library has changed."""
        card = self._card
        entry = self._library.entry(card.name) if card else None
        is_namesake = card and entry and (entry.card.name != card.name or entry.is_token != Entry(card).is_token)
        self._entry = None if is_namesake else entry
        self.page.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.page.pictures:
            self.page.redraw(keep_place=True)

    def _follow(self, kind: str, value: str) -> None:
        if kind == "rule":
            self.rule_requested.emit(value)
        elif kind == "outline":
            self._opened ^= {value}
            self.page.redraw(keep_place=True)
        elif kind == "wording" and self._entry:
            self.card_replaced.emit(self._entry.card)
        elif kind == "art" and self._entry:
            home, wanted, services = self._library.home, self._entry.art, self._services
            self.task.start(lambda progress: [fetch_art(home, art, services, progress) for art in wanted])
            self._note_art("")

    def _note_art(self, note: str) -> None:
        self._art_note = note
        self.page.redraw(keep_place=True)

    def _write(self) -> str:
        self.page.pictures.clear()
        if self._card is None:
            return '<p class="muted">Select a card to see its Oracle text, how it was read, and its rulings.</p>'
        return "".join([*self._faces(self._card), *self._readings(self._card), *self._rulings(self._card)])

    def _faces(self, card: PrintedCard) -> Iterator[str]:
        entry = self._entry
        if entry and not entry.is_token and not same_wording(card, entry.card):
            switch = link("wording", "", "<b>Use the library’s wording</b>")
            yield lit(f"The library words this card differently. {switch}")
        yield "<hr>".join(face_heading(face) + oracle_text(face) for face in card.faces)
        pictures = {art.url: self._picture(art) for art in (entry.art if entry else ())}
        yield from pictures.values()
        if self.task.running:
            yield '<p class="small">Fetching the art…</p>'
        elif not all(pictures.values()):
            yield f'<p class="small">{link("art", "", "Fetch the art from Scryfall")}</p>'
        if self._art_note:
            yield f'<p class="bad">{marked_up(self._art_note)}</p>'

    def _picture(self, art: Art) -> str:
        path = cached_art(self._library.home, art)
        if path is None or (image := QImage(str(path))).isNull():
            return ""
        width = max(min(self.width() - 40, _WIDEST_ART), 40)
        pixels = round(width * self.devicePixelRatioF())
        name = f"{path.name}-{pixels}"
        self.page.pictures[name] = image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        picture = f'<p class="tight" style="line-height: 100%"><img src="picture:{name}" width="{width}"></p>'
        return f'{picture}<p class="small">{marked_up(credit(art))}</p>'

    def _readings(self, card: PrintedCard) -> Iterator[str]:
        for side, face in enumerate(compile_card(card).faces):
            for at, reading in enumerate(readings(face)):
                if at == 0:
                    yield heading(f"How {face.name if len(card.faces) > 1 else 'it'} was read")
                yield reading_markup(reading, toggle=f"{side}.{at}", is_open=f"{side}.{at}" in self._opened)

    def _rulings(self, card: PrintedCard) -> Iterator[str]:
        rulings = self._library.rulings(card.name) if self._entry else []
        yield heading("Rulings")
        for ruling in rulings:
            date = marked_up(ruling.date + ruling.credit)
            yield f'<p class="small" style="margin-bottom: 1px">{date}</p><p>{with_rule_links(ruling.text)}</p>'
        if not rulings:
            yield '<p class="muted">None in the library.</p>'
