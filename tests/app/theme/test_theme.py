import pytest
from PySide6.QtGui import QColor, QFontInfo
from PySide6.QtWidgets import QListWidget, QPushButton

from app.theme import THEMES, font, with_role
from app.theme.style import style_sheet
from app.theme.text import Type


def luminance(color):
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in QColor(color).getRgbF()]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_the_contrast_that_wcag_asks(theme):
    inks = (theme.text, theme.muted, theme.accent_text, theme.good, theme.danger, theme.info, *theme.seats)
    pairs = [(ink, ground) for ink in inks for ground in (theme.window, theme.panel, theme.raised)]
    for pair in (*pairs, (theme.on_accent, theme.accent)):
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_style_sheet_dresses_a_button(qtbot, theme):
    button = QPushButton()
    qtbot.addWidget(button)
    button.setStyleSheet(style_sheet(theme))
    with_role(button, "primary").resize(80, 32)
    assert button.grab().toImage().pixelColor(40, 16).name() == theme.accent


def test_the_rows_of_a_list_do_not_overlap(qapp, qtbot):
    qapp.setStyleSheet(style_sheet(THEMES["dark"]))
    try:
        rows = QListWidget()
        qtbot.addWidget(rows)
        rows.addItems(["One", "Two"])
        rows.grab()
        assert rows.visualItemRect(rows.item(0)).bottom() < rows.visualItemRect(rows.item(1)).top()
    finally:
        qapp.setStyleSheet("")


def test_the_bundled_font_is_used(qapp):
    assert QFontInfo(font(13)).family() == "Inter"


@pytest.mark.parametrize("text", ["Some ordinary words, " * 8, "W" * 200, "{2}{W/U}{G/P}" * 20])
def test_wrapping_keeps_every_letter_within_the_width(qapp, text):
    style = Type(13)
    rows = style.wrap(text, 100)
    assert max(map(style.width, rows)) <= 100.5
    assert "".join(rows).replace(" ", "") == text.replace(" ", "")
