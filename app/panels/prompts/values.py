"""Prompts for yes or no, a word, and numbers."""

from collections.abc import Collection
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox

from app.panels.form import spin_box
from app.panels.parts import TextLine
from app.panels.prompts.base import Prompt
from app.panels.prompts.chips import Chip
from app.phrasing import sentence
from app.table.input.keyboard import ENTER
from engine.model.questions import Divide, Number, Word, YesNo
from engine.terms.english import capitalized
from engine.terms.errors import InputError
from engine.terms.names import fold

_FEW = 10
_SHARES_IN_A_ROW = 3


class YesNoPrompt(Prompt[YesNo]):
    def show_options(self) -> str:
        self._answers = sorted(self.question.answers(), reverse=True)
        self.chips.offer([Chip("Yes" if answer else "No") for answer in self._answers])
        return ""

    def pick(self, place: int) -> None:
        self.answer(self._answers[place])


class WordPrompt(Prompt[Word]):
    def build(self) -> None:
        self._typed = QLineEdit(placeholderText="Type to find one", maxLength=200)
        self._typed.setAccessibleName("Answer")
        self._typed.setFixedWidth(170)
        self._typed.textChanged.connect(self.refresh)
        self._typed.returnPressed.connect(lambda: self.pick(0) if self._words else None)
        if self.question.free or len(self.question.options) > _FEW:
            self.fields.addWidget(self._typed, alignment=Qt.AlignmentFlag.AlignTop)
            self.setFocusProxy(self._typed)

    def show_options(self) -> str:
        typed = self._typed.text().strip()
        words = [word for word in self.question.options if fold(typed) in fold(word)]
        words.sort(key=lambda word: not fold(word).startswith(fold(typed)))
        if self.question.free and typed:
            with suppress(InputError):
                words += [hit.name for hit in self.library.search(typed, 5)]
            words.append(typed)
        self._words = list(dict.fromkeys(words))[:_FEW]
        self.chips.offer([Chip(capitalized(word)) for word in self._words])
        return f"These are {_FEW} of {len(words)}." if len(set(words)) > _FEW else ""

    def pick(self, place: int) -> None:
        self.answer(self._words[place])


class NumberPrompt(Prompt[Number]):
    def build(self) -> None:
        question = self.question
        self._number = spin_box(question.default, question.least, question.most)
        self._number.setAccessibleName("Number")
        self._number.selectAll()
        self.fields.addWidget(self._number)
        self.setFocusProxy(self._number)
        self.add_button("Done", lambda: self.answer(self._number.value()), primary=True)
        self._quick = range(question.least, min(question.least + 5, self._number.maximum()) + 1)

    def show_options(self) -> str:
        self.chips.offer([Chip(str(number)) for number in self._quick])
        return "" if self.question.most is None else f"From {self.question.least} to {self.question.most}."

    def pick(self, place: int) -> None:
        self.answer(self._quick[place])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.answer(self._number.value())
        else:
            super().keyPressEvent(event)


class DividePrompt(Prompt[Divide]):
    def build(self) -> None:
        question, grid = self.question, QGridLayout()
        self._fields = [spin_box(share, question.least, question.total) for share in question.default]
        for place, (name, field) in enumerate(zip(self.names(question.among), self._fields, strict=True)):
            down, across = divmod(place, _SHARES_IN_A_ROW)
            field.setAccessibleName(name)
            field.valueChanged.connect(self.refresh)
            grid.addWidget(TextLine(name), down, 2 * across)
            grid.addWidget(field, down, 2 * across + 1)
        self.fields.addLayout(grid)
        self.fields.addStretch()
        self.chips.hide()
        self._fields[0].selectAll()
        self.setFocusProxy(self._fields[0])
        self._done = self.add_button("Done", lambda: self.answer(self._shares), primary=True)

    @property
    def _shares(self) -> tuple[int, ...]:
        return tuple(field.value() for field in self._fields)

    def show_options(self) -> str:
        question, shares = self.question, self._shares
        self._done.setEnabled(question.allows(shares))
        if sum(shares) != question.total:
            return f"That makes {sum(shares)}, and it must make {question.total}."
        refusal = question.check(shares) if question.check else None
        return sentence(str(refusal)) if refusal else "A click on the table moves one more there."

    def legal(self) -> Collection[int]:
        return self.question.among

    def click(self, id: int) -> None:
        taker = self._fields[self.question.among.index(id)]
        if sum(self._shares) >= self.question.total:
            givers = [field for field in self._fields if field is not taker and field.value() > field.minimum()]
            if not givers:
                return
            spare = [field for field in givers if self._can_move(field, taker)]
            # Failing that, what tramples over comes last, and is the first to give way.
            giver = max(spare, key=QSpinBox.value) if spare else givers[-1]
            giver.setValue(giver.value() - 1)
        taker.setValue(taker.value() + 1)

    def _can_move(self, giver: QSpinBox, taker: QSpinBox) -> bool:
        return self.question.allows(tuple(each.value() + (each is taker) - (each is giver) for each in self._fields))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._done.click()
        else:
            super().keyPressEvent(event)
