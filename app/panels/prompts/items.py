"""Prompts for modes, effects and triggers, which are not themselves objects."""

from collections.abc import Collection
from typing import TypeVar

from app.panels.prompts.base import Prompt
from app.panels.prompts.chips import Chip
from engine.model.questions import Item, Order, Select
from engine.terms.english import capitalized

Q = TypeVar("Q", Select, Order)


class _Items(Prompt[Q]):
    def build(self) -> None:
        self.picks: list[int] = []

    def words(self, item: Item) -> str:
        is_another = item.source not in (None, self.question.source)
        name = self.world.name(item.source) if is_another else ""
        return capitalized(item.text if not name or item.text == name else f"{name}: {item.text}")

    def legal(self) -> Collection[int]:
        """The sources that stand for just one item."""
        sources = [item.source for item in self.question.items]
        return [id for id in sources if id is not None and sources.count(id) == 1]

    def chosen(self) -> Collection[int]:
        sources, legal = (self.question.items[place].source for place in self.picks), self.legal()
        return [id for id in dict.fromkeys(sources) if id is not None and id in legal]

    def click(self, id: int) -> None:
        place = [item.source for item in self.question.items].index(id)
        if self.chips.chips[place].enabled:
            self.pick(place)


class SelectPrompt(_Items[Select]):
    def build(self) -> None:
        super().build()
        self._done = self.add_button("Done", lambda: self.answer(tuple(sorted(self.picks))), primary=True)
        self._again = self.add_button("Start over", self._start_over)

    def show_options(self) -> str:
        question = self.question
        self.chips.offer(
            [
                Chip(self.words(item), "✓" * self.picks.count(place), place not in question.barred)
                for place, item in enumerate(question.items)
            ]
        )
        self._done.setVisible(question.least < question.most)
        self._done.setEnabled(len(self.picks) >= question.least)
        self._again.setVisible(question.repeats)
        wanted = question.most if question.least == question.most else f"{question.least} to {question.most}"
        return f"{len(self.picks)} chosen of {wanted}." if question.most > 1 else ""

    def pick(self, place: int) -> None:
        if place in self.picks and not self.question.repeats:
            self.picks.remove(place)
        elif len(self.picks) + 1 == self.question.most:
            self.answer(tuple(sorted((*self.picks, place))))
            return
        else:
            self.picks.append(place)
        self.refresh()

    def _start_over(self) -> None:
        self.picks = []
        self.refresh()


class OrderPrompt(_Items[Order]):
    def build(self) -> None:
        super().build()
        self.add_button("In this order", lambda: self._finish(self.picks), primary=True)

    def show_options(self) -> str:
        marks = {place: f"{number}." for number, place in enumerate(self.picks, 1)}
        self.chips.offer([Chip(self.words(item), marks.get(at, "")) for at, item in enumerate(self.question.items)])
        return "Click them in order, here or on the table."

    def pick(self, place: int) -> None:
        if place in self.picks:
            self.picks.remove(place)
        elif len(self.picks) + 2 >= len(self.question.items):
            self._finish([*self.picks, place])
            return
        else:
            self.picks.append(place)
        self.refresh()

    def _finish(self, first: list[int]) -> None:
        self.answer(tuple(dict.fromkeys((*first, *range(len(self.question.items))))))
