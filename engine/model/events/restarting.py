"""Restarting the game (727)."""

from typing import ClassVar

from attrs import frozen
from immutables import Map

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.objects import GameObject, Player
from engine.model.state import Turn
from engine.model.stickers import stickers_on, with_stickers
from engine.terms.zones import STEPS


@frozen(kw_only=True)
class Restarted(Event):
    """The player starts the new game. Nothing changes zones, so nothing triggers."""

    kind: ClassVar = "restart"
    player: int
    gone: tuple[int, ...]
    cards: tuple[GameObject, ...]
    """Each deck from its bottom."""
    players: tuple[Player, ...]
    marks: Map[str, object]

    def apply(self, draft: Draft) -> None:
        for id in self.gone:
            draft.remove(id)
        for spared in filter(stickers_on, draft.objects.values()):
            draft.change(spared.id, marks=with_stickers(spared, ()).marks)
        for card in self.cards:
            draft.add(card)
        turn = Turn(1, self.player, STEPS[0], STEPS[1:], cut_short=True)
        draft.set(players=self.players, marks=self.marks, turn=turn, effects=(), waiting=(), passes=0)
        draft.set(history=None, earlier_turns=())

    def sentence(self, name: Namer) -> str:
        life = self.players[self.player].life
        return f"The game restarts with shuffled decks, {life} life each and {name(self.player)} to play first"
