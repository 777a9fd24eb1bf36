"""Choosing attackers or blockers. The table shows them as they are picked."""

from collections.abc import Collection, Iterable

from attrs import evolve

from app.panels.prompts.base import Prompt
from app.panels.prompts.chips import Chip
from app.phrasing import sentence
from engine.explain.view import CardView, TableView
from engine.model.questions import Declare, Pairs
from engine.terms.english import capitalized


class DeclarePrompt(Prompt[Declare]):
    def build(self) -> None:
        self._pairs = list(self.question.assumed)
        self._held: int | None = None
        """A creature that has been clicked, and waits to be told what it attacks or blocks."""
        self._is_attack = self.question.topic == "attack"
        self._done = self.add_button("", lambda: self.answer(tuple(self._pairs)), primary=True)

    @property
    def pairs(self) -> Pairs:
        return tuple(self._pairs)

    def pairs_for(self, creatures: Iterable[int], other: int | None) -> Pairs:
        return tuple(pair for id in creatures for pair in self.question.options if pair == (id, other))

    def add(self, pairs: Pairs) -> None:
        replaced = dict(pairs) if self._is_attack else {}
        self._pairs = list(dict.fromkeys([*(pair for pair in self._pairs if pair[0] not in replaced), *pairs]))
        self._held = None
        self.refresh()

    def legal(self) -> list[int]:
        if self._held is None:
            return list(dict(self.question.options))
        return [*(other for id, other in self.question.options if id == self._held), self._held]

    def chosen(self) -> Collection[int]:
        return list(dict(self._pairs)) if self._held is None else [self._held]

    def show_options(self) -> str:
        verb, ids, chosen = self.question.topic, self.legal(), self.chosen()
        self.chips.offer([Chip(name, "✓" * (id in chosen)) for id, name in zip(ids, self.names(ids), strict=True)])
        count = len(dict(self._pairs))
        self._done.setText(f"{capitalized(verb)} with {count}" if count else f"No {verb}ers")
        self._done.setEnabled(self._held is None)
        if self._held is not None:
            return f"Click what {self.world.name(self._held)} {verb}s."
        refusal = self.question.check(tuple(self._pairs)) if self.question.check else None
        return sentence(str(refusal)) if refusal else f"Click each one, or drag it onto what it {verb}s."

    def pick(self, place: int) -> None:
        self.click(self.legal()[place])

    def click(self, id: int) -> None:
        own = tuple(pair for pair in self.question.options if pair[0] == id)
        if self._held is not None:
            self.add(self.pairs_for([self._held], id))
        elif id in dict(self._pairs):
            self._pairs = [pair for pair in self._pairs if pair[0] != id]
        elif len(own) == 1:
            self.add(own)
        else:
            self._held = id
        self.refresh()

    def shown(self, view: TableView) -> TableView:
        def declared(card: CardView) -> CardView:
            others = tuple(other for id, other in self._pairs if id == card.id)
            if not others:
                return card
            return evolve(card, attacking=others[0]) if self._is_attack else evolve(card, blocking=others)

        players = (evolve(each, battlefield=tuple(map(declared, each.battlefield))) for each in view.players)
        return evolve(view, players=tuple(players))
