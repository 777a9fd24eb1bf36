"""A ruling as PNG, SVG, PDF, GIF or Markdown."""

import io
import math
from collections.abc import Sequence

from attrs import frozen
from PIL import Image
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app.export.blocks import Block
from app.export.composition import SLIDE_WIDTH, WIDTH, Composer
from app.export.content import Panel, Ruling
from app.export.focus import shown_ids
from app.export.markdown import to_markdown
from app.export.privacy import without_private
from app.export.svg_fonts import with_fonts
from app.theme import DARK, Theme
from app.theme.shapes import SMOOTH
from app.theme.text import printable
from engine.scenario.files import embed
from engine.scenario.format import Scenario
from engine.terms.errors import InputError
from engine.terms.pulse import pulse

FORMATS = ("png", "svg", "pdf", "gif", "md")
WIDTHS = range(400, 6401)
MOST_PIXELS = 50_000_000
"""In one picture, or in all the frames of an animation."""
MOST_HEIGHT = 32_000
MOST_PANELS = 100
MOST_CARDS = 2_000
_A4 = QSizeF(595, 842)
"""In points."""


@frozen
class Options:
    theme: Theme = DARK
    width: int = 1600
    """In pixels. The composition is the same at every width."""
    hide_private: bool = False


DEFAULTS = Options()


def export(ruling: Ruling, format: str, options: Options = DEFAULTS, scenario: Scenario | None = None) -> bytes:
    """The file's bytes. A PNG carries the scenario, unless private information is hidden."""
    match format:
        case "png":
            return to_png(to_image(ruling, options), None if options.hide_private else scenario)
        case "svg":
            return _svg(_composer(ruling, options), options.width)
        case "pdf":
            return to_pdf([ruling], options)
        case "gif":
            return _gif(_composer(ruling, options), options.width)
        case "md":
            return to_markdown(without_private(ruling) if options.hide_private else ruling).encode()
    raise InputError(f"cannot export as “{format}”; the formats are {', '.join(FORMATS)}")


def to_image(ruling: Ruling, options: Options = DEFAULTS) -> QImage:
    """The picture, for the clipboard or a preview."""
    whole = _composer(ruling, options).whole()
    _check_size(_size(whole, options.width))
    return _image(whole, options.width, options.theme)


def to_png(image: QImage, scenario: Scenario | None) -> bytes:
    pulse()
    file = io.BytesIO()
    _pixels(image).save(file, "PNG", compress_level=4)
    return file.getvalue() if scenario is None else embed(file.getvalue(), scenario)


def to_slide(ruling: Ruling, options: Options = DEFAULTS) -> QImage:
    """Its first panel, composed for a wide screen."""
    slide = _composer(ruling, options).slide()
    _check_size(_size(slide, options.width, SLIDE_WIDTH))
    return _image(slide, options.width, options.theme, SLIDE_WIDTH)


def to_pdf(rulings: Sequence[Ruling], options: Options = DEFAULTS) -> bytes:
    """Each ruling starts a page, which makes a handout. Pages are as wide as A4."""
    if not rulings:
        raise InputError("there is nothing to export")
    composers = [_composer(ruling, options) for ruling in rulings]
    scale = _A4.width() / WIDTH
    pages = [page for composer in composers for page in composer.pages(_A4.height() / scale)]
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setTitle(printable(composers[0].ruling.title))
    writer.setCreator("Stackwise")
    writer.setResolution(72)
    _turn_page(writer, pages[0], len(pages))
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            pulse()
            if number:
                _turn_page(writer, page, len(pages))
                writer.newPage()
            painter.fillRect(writer.pageLayout().fullRect(), QColor(options.theme.window))
            _paint(painter, page, scale)
    return _bytes(buffer)


def _turn_page(writer: QPdfWriter, page: Block, pages: int) -> None:
    """A lone page is as high as what it holds."""
    size = QSizeF(_A4.width(), max(math.ceil(page.height * _A4.width() / WIDTH - 0.01), _A4.height() * (pages > 1)))
    writer.setPageSize(QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())


def _composer(ruling: Ruling, options: Options) -> Composer:
    if options.width not in WIDTHS:
        raise InputError(f"a picture is {WIDTHS[0]:,} to {WIDTHS[-1]:,} pixels wide, not {options.width:,}")
    if not ruling.panels:
        raise InputError("there is nothing to export: choose at least one moment")
    if len(ruling.panels) > MOST_PANELS:
        raise InputError(f"{len(ruling.panels):,} panels are over the limit of {MOST_PANELS}; choose fewer moments")
    if (cards := sum(len(shown_ids(panel)) for panel in ruling.panels)) > MOST_CARDS:
        raise InputError(
            f"{cards:,} cards are over the limit of {MOST_CARDS:,} in a picture; choose fewer moments or cards"
        )
    return Composer(without_private(ruling) if options.hide_private else ruling, options.theme)


def _size(block: Block, width: int, units: int = WIDTH) -> QSize:
    return QSize(width, math.ceil(block.height * width / units))


def _check_size(size: QSize, frames: int = 1) -> None:
    if size.width() * size.height() * frames > MOST_PIXELS or size.height() > MOST_HEIGHT:
        shape = f"{size.width():,} × {size.height():,} pixels" + f" in each of {frames} frames" * (frames > 1)
        raise InputError(
            f"this picture would be {shape}, over the limit of {MOST_PIXELS:,} in all and {MOST_HEIGHT:,} in height; "
            "choose a smaller width or fewer moments, or export a PDF"
        )


def _paint(painter: QPainter, block: Block, scale: float) -> None:
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.scale(scale, scale)
    block.paint(painter)
    painter.restore()


def _image(block: Block, width: int, theme: Theme, units: int = WIDTH) -> QImage:
    pulse()
    image = QImage(_size(block, width, units), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.window))
    with QPainter(image) as painter:
        _paint(painter, block, width / units)
    return image


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _bytes(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())


def _pixels(image: QImage) -> Image.Image:
    image = image.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes(
        "RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "RGB", image.bytesPerLine()
    )


def _svg(composer: Composer, width: int) -> bytes:
    whole, buffer = composer.whole(), _buffer()
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(_size(whole, width))
    generator.setViewBox(QRectF(0, 0, WIDTH, whole.height))
    generator.setTitle(printable(composer.ruling.title))
    generator.setDescription("A Magic: The Gathering ruling, drawn by Stackwise")
    with QPainter(generator) as painter:
        _paint(painter, whole, 1)
    return with_fonts(_bytes(buffer).decode()).encode()


def _gif(composer: Composer, width: int) -> bytes:
    blocks = composer.frames()
    _check_size(_size(blocks[0], width), len(blocks))
    first, *others = (
        _pixels(_image(block, width, composer.theme)).quantize(method=Image.Quantize.FASTOCTREE) for block in blocks
    )
    durations = [_reading_time(panel) for _, panel in composer.ruling.numbered()]
    durations[-1] += 2000
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=others, duration=durations, loop=0)
    return file.getvalue()


def _reading_time(panel: Panel) -> int:
    """In milliseconds."""
    texts = (*(sentence.text for sentence in panel.sentences), *panel.notes)
    return min(15_000, 2000 + 250 * sum(len(text.split()) for text in texts))
