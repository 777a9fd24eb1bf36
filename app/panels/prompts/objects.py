"""Prompts that are answered by clicking objects and players."""

from collections.abc import Collection
from typing import TypeVar

from app.panels.prompts.base import Prompt
from app.panels.prompts.chips import Chip
from app.phrasing import sentence
from engine.model.questions import ManaSources, Pick, Retarget

Q = TypeVar("Q", Pick, ManaSources)
_HOW = "Click on the table, or below."


class _Several(Prompt[Q]):
    def build(self) -> None:
        self.picks: list[int] = []
        self._names = self.names(self.question.options)
        self.done = self.add_button("Done", lambda: self.answer(tuple(self.picks)), primary=True)

    def show_options(self) -> str:
        options = zip(self.question.options, self._names, strict=True)
        self.chips.offer([Chip(name, "✓" * (id in self.picks)) for id, name in options])
        self.done.setEnabled(self.question.allows(tuple(self.picks)))
        return _HOW

    def pick(self, place: int) -> None:
        self.click(self.question.options[place])

    def click(self, id: int) -> None:
        self.picks = [each for each in self.picks if each != id] if id in self.picks else [*self.picks, id]
        self.refresh()

    def legal(self) -> Collection[int]:
        return self.question.options

    def chosen(self) -> Collection[int]:
        return self.picks


class PickPrompt(_Several[Pick]):
    def show_options(self) -> str:
        super().show_options()
        least, most = (min(bound, len(self.question.options)) for bound in (self.question.least, self.question.most))
        self.done.setText("Done" if self.picks or least else "None")
        if least == most == 1:
            self.done.hide()
            return _HOW
        wanted = f"{most}" if least == most else f"{least} to {most}" if least else f"up to {most}"
        return f"{len(self.picks)} chosen of {wanted}. {_HOW}"

    def click(self, id: int) -> None:
        picks = (*self.picks, id)
        if id not in self.picks and len(picks) == self.question.most and self.question.allows(picks):
            self.answer(picks)
        else:
            super().click(id)

    def why_not(self, id: int) -> str:
        question = self.question
        refusal = question.why_not(id) if question.why_not and id not in question.options else None
        return sentence(str(refusal)) if refusal else ""


class SourcesPrompt(_Several[ManaSources]):
    def show_options(self) -> str:
        super().show_options()
        self.done.setText("Pay" if self.picks else "Pay automatically")
        return "Click the sources to use. Whatever they leave unpaid is paid automatically."


class RetargetPrompt(Prompt[Retarget]):
    """One target after another."""

    def build(self) -> None:
        self._picks: list[int] = []
        self._problem = ""

    def legal(self) -> tuple[int, ...]:
        return self.question.options[len(self._picks)]

    def chosen(self) -> Collection[int]:
        return self._picks

    def show_options(self) -> str:
        at, current = len(self._picks), self.question.current
        options = zip(self.legal(), self.names(self.legal()), strict=True)
        self.chips.offer([Chip(f"Keep {name}" if id == current[at] else name) for id, name in options])
        which = f"Target {at + 1} of {len(current)}" if len(current) > 1 else "The target"
        return f"{self._problem} {which} is now {self.world.name(current[at])}. {_HOW}"

    def pick(self, place: int) -> None:
        self.click(self.legal()[place])

    def click(self, id: int) -> None:
        picks, check = (*self._picks, id), self.question.check
        is_whole = len(picks) == len(self.question.current)
        refusal = check(picks) if is_whole and check else None
        if is_whole and not refusal:
            self.answer(picks)
            return
        self._picks, self._problem = ([], sentence(str(refusal))) if refusal else (list(picks), "")
        self.refresh()
