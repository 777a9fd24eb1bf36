"""A page of rich text in the current theme, and the markup that goes on one."""

import html
import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from PySide6.QtCore import QByteArray, QEvent, QRectF, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QTextBrowser

from app.theme import current_theme
from app.theme.shapes import SMOOTH
from app.theme.symbols import SYMBOL, paint_symbol
from engine.cards.rulebook import REFERENCE

_SYMBOL_SIZE = 14
_MARGIN = 40
_STYLE = """
    h1 {{ font-size: large; font-weight: 600; margin: 0 0 4px 0; }}
    p {{ margin: 0 0 8px 0; line-height: 112%; }}
    a {{ color: {0.accent_text}; text-decoration: none; }}
    .heading {{ color: {0.muted}; font-size: 11px; font-weight: 700; margin: 14px 0 6px 0; }}
    .tight {{ margin: 0 0 1px 0; }}
    .plain {{ color: {0.text}; }}
    .muted {{ color: {0.muted}; }}
    .small {{ color: {0.muted}; font-size: 12px; }}
    .good {{ color: {0.good}; font-size: 12px; }}
    .bad {{ color: {0.danger}; font-size: 12px; }}
    .stop {{ color: {0.danger}; font-weight: 600; text-decoration: underline; }}
    .lit {{ background-color: {0.accent_soft}; }}
"""


class Page(QTextBrowser):
    """Shows what `write` returns. It opens no address and loads no file, whatever imported text may say."""

    followed = Signal(str, str)
    """The kind and the value of a link made by `link`."""

    def __init__(self, name: str, write: Callable[[], str]) -> None:
        super().__init__()
        self._write = write
        self.pictures: dict[str, QImage] = {}
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setStyleSheet("QTextBrowser { background: transparent; border: none; padding: 0; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.anchorClicked.connect(self._follow)

    def redraw(self, *, keep_place: bool = False) -> None:
        place = self.verticalScrollBar().value() if keep_place else 0
        self.document().setDefaultStyleSheet(_STYLE.format(current_theme()))
        self.setHtml(self._write())
        self.verticalScrollBar().setValue(place)

    def bring_into_view(self, anchor: str) -> None:
        """Scrolls to an anchor, unless it is in the upper half of the first screen."""
        self.scrollToAnchor(anchor)
        bar = self.verticalScrollBar()
        if (top := bar.value()) < bar.maximum():
            bar.setValue(0 if top < self.viewport().height() // 2 else top - _MARGIN)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage | QByteArray:
        scheme, value = _parts(QUrl(name))
        return _symbol(value, self.devicePixelRatioF()) if scheme == "symbol" else self.pictures.get(value, QImage())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        sheet = self.document().defaultStyleSheet() if event.type() == QEvent.Type.StyleChange else ""
        if sheet and sheet != _STYLE.format(current_theme()):
            self.redraw(keep_place=True)

    def _follow(self, url: QUrl) -> None:
        self.followed.emit(*_parts(url))


def marked_up(text: str) -> str:
    """Plain text as markup, with its symbols drawn."""
    return SYMBOL.sub(_symbol_tag, html.escape(text, quote=False)).replace("\n", "<br>")


def with_rule_links(text: str) -> str:
    parts = re.split(f"({REFERENCE.pattern})", text)
    return "".join(link("rule", part, part) if at % 2 else marked_up(part) for at, part in enumerate(parts))


def link(kind: str, value: str, markup: str) -> str:
    return f'<a href="{kind}:{quote(value, safe="")}">{markup}</a>'


def heading(words: str) -> str:
    return f'<p class="heading">{marked_up(words.upper())}</p>'


def lit(markup: str) -> str:
    """A block that stands out from the page."""
    cell = f'<tr><td class="lit">{markup}</td></tr>'
    return f'<table width="100%" cellspacing="0" cellpadding="8" style="margin: 2px 0 8px 0">{cell}</table>'


def _parts(url: QUrl) -> tuple[str, str]:
    return url.scheme(), unquote(url.path(QUrl.ComponentFormattingOption.FullyEncoded))


def _symbol_tag(match: re.Match[str]) -> str:
    size = f'width="{_SYMBOL_SIZE}" height="{_SYMBOL_SIZE}"'
    return f'<img src="symbol:{quote(match[1], safe="")}" alt="{match[0]}" {size} style="vertical-align: middle">'


def _symbol(name: str, scale: float) -> QImage:
    side = round(_SYMBOL_SIZE * scale)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        paint_symbol(painter, name, QRectF(0.4, 0.4, side - 0.8, side - 0.8))
    return image
