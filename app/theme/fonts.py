"""The bundled fonts, so that text looks the same everywhere and draws on a machine that has none."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase, QRawFont

FAMILY = "Inter"
REGULAR, SEMIBOLD, BOLD = 400, 600, 700
TEXT_FONTS = {
    (REGULAR, False): "Inter-Regular.otf",
    (REGULAR, True): "Inter-Italic.otf",
    (SEMIBOLD, False): "Inter-SemiBold.otf",
    (BOLD, False): "Inter-Bold.otf",
}
"""File names by weight and slant."""
SYMBOL_EM = 1000


def font_data(name: str) -> bytes:
    return (files("resources") / "fonts" / name).read_bytes()


@cache
def load_fonts() -> None:
    for name in TEXT_FONTS.values():
        QFontDatabase.addApplicationFontFromData(font_data(name))


@cache
def font(pixels: int, weight: int = REGULAR, italic: bool = False) -> QFont:
    """A shared font: copy it before changing it. Unhinted, so text is equally wide at every zoom and on paper."""
    load_fonts()
    result = QFont(FAMILY)
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight(weight))
    result.setItalic(italic)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # Contextual forms of dashes and colons would not be read back from a PDF.
    result.setFeature(QFont.Tag("calt"), 0)
    return result


def symbol_font() -> QRawFont:
    """The mana symbols, used as outlines, so that exports need no font for them."""
    result = QRawFont()
    result.loadFromData(font_data("Mana.ttf"), SYMBOL_EM, QFont.HintingPreference.PreferNoHinting)
    return result
