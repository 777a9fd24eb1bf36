"""Shows the prompt for the question of the moment, and gives it the table."""

from functools import partial
from typing import Any

from app.panels.prompts import Prompt, prompt_for
from app.panels.prompts.by_hand import ByHandPrompt
from app.panels.prompts.declaring import DeclarePrompt
from app.table import Drag, Drop
from app.window.main import Window
from app.window.playing.judging import Judging
from app.window.playing.moves import Moves
from app.window.tool import Highlights, Tool
from engine.explain.view import TableView
from engine.model.questions import Pairs
from engine.scenario import editing
from engine.scenario.playing import Asked


class Asking(Tool):
    def __init__(self, window: Window, moves: Moves, judging: Judging) -> None:
        self._window, self._moves, self._judging = window, moves, judging
        self._declared: Pairs = ()
        """What the last prompt for attackers or blockers held as it went away."""
        self._prompt: Prompt[Any] | None = None
        window.moved.connect(self._follow)
        judging.declaration_resumed.connect(self._resume)
        moves.declaration_begun.connect(self._begin_with)

    @property
    def is_active(self) -> bool:
        return self._prompt is not None and self._prompt.asked is self._window.study.question

    @property
    def prompt(self) -> Prompt[Any]:
        assert self._prompt
        return self._prompt

    def shown(self, view: TableView) -> TableView:
        return self.prompt.shown(view)

    def highlights(self) -> Highlights:
        return Highlights(legal=self.prompt.legal(), chosen=self.prompt.chosen())

    def explain(self, id: int) -> str:
        return self.prompt.why_not(id)

    def click(self, id: int) -> bool:
        if id in self.prompt.legal():
            self.prompt.click(id)
        elif reason := self.explain(id):
            force = partial(self._judging.force_targets, (*self.prompt.chosen(), id))
            self._window.complain(reason, {"Allow it anyway": force} if self._judging.can_force_targets else None)
        return True

    def accepts(self, drag: Drag, drop: Drop) -> bool:
        prompt = self.prompt
        return isinstance(prompt, DeclarePrompt) and bool(prompt.pairs_for(drag.ids, drop.aim))

    def drop(self, drag: Drag, drop: Drop) -> None:
        if isinstance(self.prompt, DeclarePrompt):
            self._begin_with(self.prompt.pairs_for(drag.ids, drop.aim))

    def enter(self) -> bool:
        return self.prompt.confirm()

    def escape(self) -> bool:
        self._moves.take_back()
        return True

    def _follow(self) -> None:
        window, asked = self._window, self._window.study.question
        if self.is_active or not (asked or self._prompt):
            return
        if isinstance(self._prompt, DeclarePrompt):
            self._declared = self._prompt.pairs
        if self._prompt:
            if self._prompt.isAncestorOf(window.focusWidget() or window):
                window.table.setFocus()
            self._prompt.hide()
            self._prompt.deleteLater()
        self._prompt = self._prompt_for(asked) if asked else None
        if prompt := self._prompt:
            prompt.answered.connect(lambda value: window.attempt(lambda: self._moves.answer(value[0])))
            prompt.taken_back.connect(lambda: window.attempt(self._moves.take_back))
            if isinstance(prompt, ByHandPrompt):
                prompt.worked.connect(lambda steps: window.attempt(lambda: self._judging.set_hand_work(steps[0])))
            prompt.changed.connect(window.redraw)
            prompt.caption.rule_requested.connect(window.rule_requested)
            window.furniture.bar.addWidget(prompt)
            prompt.show()
            prompt.setFocus()
        window.redraw()

    def _prompt_for(self, asked: Asked) -> Prompt[Any]:
        study = self._window.study
        world, source = study.references.world, asked.question.source
        if asked.spot:  # The board shows what an assumed answer made of the card, which may have another name.
            about = editing.entry_at(study.scenario, asked.spot).card
        else:
            about = world.name(source) if source is not None and world.known(source) else ""
        return prompt_for(asked, study.library, about, can_take_back=self._moves.can_take_back)

    def _resume(self) -> None:
        if isinstance(prompt := self._prompt, DeclarePrompt):
            prompt.add(tuple(pair for pair in self._declared if pair in prompt.question.options))

    def _begin_with(self, pairs: Pairs) -> None:
        if isinstance(self._prompt, DeclarePrompt):
            self._prompt.add(pairs)
