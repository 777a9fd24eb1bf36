"""Composes a ruling, 800 units wide: a heading, its panels and quotes, and a footer."""

from itertools import zip_longest

from attrs import evolve, frozen
from PySide6.QtGui import QPainter

from app.export.blocks import Block, column, label, placed, plate, space, words
from app.export.board import lay_out_board, lettered_notes
from app.export.content import Panel, Quote, Ruling, Sentence
from app.export.focus import situation
from app.table.drawing import Marks, ScenePainter
from app.theme import BOLD, SEMIBOLD, Theme
from app.theme.shapes import stroke
from app.theme.text import Type
from engine.terms.pulse import pulse

WIDTH = 800
SLIDE_WIDTH = 1180
_SLIDE_HEIGHT = 560
_MARGIN = 20
_ROOM = WIDTH - 2 * _MARGIN
_GAP = 22
_HALF = (_ROOM - 20) / 2
_BADGE = Type(13, BOLD)


@frozen
class Composer:
    ruling: Ruling
    theme: Theme

    def whole(self) -> Block:
        return self._page([self._heading(), *self._body()])

    def pages(self, height: float) -> list[Block]:
        """Broken between panels, each with the footer. A page grows only for a panel that is taller than it."""
        room = height - self._page([]).height
        pages: list[list[Block]] = [[self._heading()]]
        for index, block in enumerate(self._body()):
            if index and sum(each.height + _GAP for each in (*pages[-1], block)) > room:
                pages.append([])
            pages[-1].append(block)
        return [self._page(blocks, height if len(pages) > 1 else 0) for blocks in pages]

    def frames(self) -> list[Block]:
        """One for each panel, all of one height."""
        heading, quotes = self._heading(), [self._quote(quote) for quote in self.ruling.quotes]
        frames = [
            [heading, self._variation(panel.variation, _ROOM), self._panel(number, panel, _ROOM), *quotes]
            for number, panel in self.ruling.numbered()
        ]
        height = max(self._page(blocks).height for blocks in frames)
        return [self._page(blocks, height) for blocks in frames]

    def slide(self) -> Block:
        """The first panel for a wide screen, `SLIDE_WIDTH` wide: its words on the left and its board on the right."""
        (panel, *_), room = self.ruling.panels, SLIDE_WIDTH - _ROOM - 2 * _MARGIN - _GAP
        board, notes = self._board_and_notes(panel, _ROOM, room)
        text = column([self._heading(room), self._caption(0, panel, room), column(notes, 10)], _GAP)
        footer = self._footer(SLIDE_WIDTH - 2 * _MARGIN)
        height = max(_SLIDE_HEIGHT, text.height, board.height) + 2 * _MARGIN
        return placed(
            (plate(SLIDE_WIDTH, height + footer.height, self.theme.window), 0, 0),
            (text, _MARGIN, _MARGIN),
            (board, _MARGIN + room + _GAP, (height - board.height) / 2),
            (footer, _MARGIN, height),
        )

    def _page(self, blocks: list[Block], least_height: float = 0) -> Block:
        body, footer = column(blocks, _GAP), self._footer()
        height = max(least_height, _MARGIN + body.height + 18 + footer.height + 14)
        return placed(
            (plate(WIDTH, height, self.theme.window), 0, 0),
            (body, _MARGIN, _MARGIN),
            (footer, _MARGIN, height - 14 - footer.height),
        )

    def _heading(self, width: float = _ROOM) -> Block:
        ruling, theme = self.ruling, self.theme
        parts = [
            words(ruling.title, Type(26, BOLD), theme.text, width),
            words(ruling.question, Type(16), theme.muted, width),
        ]
        if ruling.incomplete:
            heading = words("{!} Incomplete", Type(17, BOLD), theme.danger, width - 28)
            text = column([heading, words(ruling.incomplete, Type(14), theme.text, width - 28)], 3)
            frame = plate(width, text.height + 20, theme.panel, 10, stroke(theme.danger, 2))
            parts.append(placed((frame, 0, 6), (text, 14, 16)))
        return column(parts, 6)

    def _body(self) -> list[Block]:
        numbered, names = self.ruling.numbered(), self.ruling.variations
        blocks = [self._panel(number, panel, _ROOM) for number, panel in numbered if not panel.variation]
        for start in range(0, len(names), 2):
            pair = names[start : start + 2]
            width = _HALF if len(pair) == 2 else _ROOM
            sides = [[each for each in numbered if each[1].variation == name] for name in pair]
            for index, row in enumerate(zip_longest(*sides)):
                heads = [self._variation(name if index == 0 else "", width) for name in pair]
                captions = [self._caption(each[0], each[1], width) if each else space(0) for each in row]
                boards = [self._board(each[1], width) if each else space(0) for each in row]
                blocks.append(column(map(_side_by_side, (heads, captions, boards)), 10))
        return blocks + [self._quote(quote) for quote in self.ruling.quotes]

    def _variation(self, name: str, width: float) -> Block:
        text = words(name, Type(16, BOLD), self.theme.accent_text, width - 24)
        return (
            placed((plate(width, text.height + 14, self.theme.accent_soft, 8), 0, 0), (text, 12, 7)) if name else text
        )

    def _panel(self, number: int, panel: Panel, width: float) -> Block:
        return column([self._caption(number, panel, width), self._board(panel, width)], 10)

    def _caption(self, number: int, panel: Panel, width: float) -> Block:
        theme, indent = self.theme, 38 if number else 0
        lines = [self._sentence(sentence, width - indent) for sentence in panel.sentences]
        text = column([*lines, words(situation(panel), Type(13), theme.muted, width - indent)], 4)
        if not number:
            return text
        return placed((label(str(number), Type(15, BOLD), theme.window, theme.text, 28, 28), 0, 0), (text, indent, 2))

    def _sentence(self, sentence: Sentence, width: float) -> Block:
        theme = self.theme
        style = Type(15) if sentence.is_aside else Type(18 if width > _HALF else 16, SEMIBOLD)
        ink, fill = (theme.accent_text, theme.raised) if sentence.is_aside else (theme.on_accent, theme.accent)
        if not sentence.rule:
            return words(sentence.text, style, theme.text, width)
        rule = f"Rule {sentence.rule}" if width > _HALF else sentence.rule
        rule_width = min(width / 3, _BADGE.width(rule) + 20)
        text = words(sentence.text, style, theme.text, width - rule_width - 12)
        return placed(
            (text, 0, (23 - style.leading) / 2), (label(rule, _BADGE, ink, fill, rule_width, 23), width - rule_width, 0)
        )

    def _board(self, panel: Panel, width: float) -> Block:
        board, notes = self._board_and_notes(panel, width, width)
        return column([board, *notes], 10)

    def _board_and_notes(self, panel: Panel, width: float, note_width: float) -> tuple[Block, list[Block]]:
        pulse()
        view, notes = lettered_notes(panel.view)
        scene = lay_out_board(evolve(panel, view=view), width)

        def paint(painter: QPainter) -> None:
            artist = ScenePainter(painter, self.theme)
            artist.paint_ground(scene)
            artist.paint_pieces(scene, Marks())

        notes += [("", note) for note in panel.notes]
        return Block(scene.bounds.height(), paint), [self._note(*note, note_width) for note in notes]

    def _note(self, letter: str, text: str, width: float) -> Block:
        theme, indent = self.theme, 30 if letter else 14
        body = words(text, Type(15), theme.text, width - indent)
        if letter:
            return placed((label(letter, _BADGE, theme.panel, theme.annotation, 22, 22), 0, 0), (body, indent, 1.5))
        return placed((plate(3, body.height, theme.annotation, 1.5), 0, 0), (body, indent, 0))

    def _quote(self, quote: Quote) -> Block:
        theme, room = self.theme, _ROOM - 44
        source = words(quote.source, Type(13, SEMIBOLD), theme.accent_text, room)
        text = column([words(f"“{quote.text}”", Type(15, italic=True), theme.text, room), source], 6)
        frame = plate(_ROOM, text.height + 24, theme.panel, 10, stroke(theme.border))
        return placed((frame, 0, 0), (plate(3, text.height, theme.accent, 1.5), 14, 12), (text, 28, 12))

    def _footer(self, width: float = _ROOM) -> Block:
        theme, name = self.theme, Type(12, BOLD)
        name_width = name.width("Stackwise") + 1
        text = words("  ·  ".join(self.ruling.disclosures), Type(12), theme.muted, width - name_width - 20)
        signature = words("Stackwise", name, theme.muted, name_width)
        return placed((plate(width, 1, theme.border), 0, 0), (text, 0, 10), (signature, width - name_width, 10))


def _side_by_side(blocks: list[Block]) -> Block:
    return placed(*((block, index * (_ROOM - _HALF), 0) for index, block in enumerate(blocks)))
