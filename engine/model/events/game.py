"""Turns, steps and the end of the game."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.state import PAST_NOT_GIVEN, Turn
from engine.terms.english import listed


@frozen(kw_only=True)
class TurnBegan(Event):
    kind: ClassVar = "turn"
    turn: Turn
    settled: tuple[int, ...] = ()
    """The active player's permanents, which they now have controlled since the turn began (302.6)."""

    def apply(self, draft: Draft) -> None:
        marks = draft.state.marks
        marks = marks.delete(PAST_NOT_GIVEN) if PAST_NOT_GIVEN in marks else marks
        draft.set(turn=self.turn, history=None, marks=marks)
        for id in self.settled:
            draft.change(id, summoning_sick=False)

    def sentence(self, name: Namer) -> str:
        return f"Turn {self.turn.number} begins, and it is {name(self.player)}'s"


@frozen(kw_only=True)
class StepBegan(Event):
    """The player is the active player."""

    kind: ClassVar = "step"
    routine: ClassVar = True
    turn: Turn

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("step", f"{self.turn.step} step")

    def apply(self, draft: Draft) -> None:
        draft.set(turn=self.turn)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)}'s {self.turn.step.spoken} begins"


@frozen(kw_only=True)
class DamageRemoved(Event):
    kind: ClassVar = "damage removed"
    subject: int

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, damage=0)

    def sentence(self, name: Namer) -> str:
        return f"The damage marked on {name(self.subject)} is removed"


@frozen(kw_only=True)
class PlayerLost(Event):
    kind: ClassVar = "lose game"
    player: int

    def apply(self, draft: Draft) -> None:
        draft.change_player(self.player, lost=True)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} loses the game"


@frozen(kw_only=True)
class GameEnded(Event):
    kind: ClassVar = "game over"
    winners: tuple[int, ...]

    def apply(self, draft: Draft) -> None:
        draft.set(over=True, priority=None)
        for winner in self.winners:
            draft.change_player(winner, won=True)

    def sentence(self, name: Namer) -> str:
        if not self.winners:
            return "The game is a draw"
        return f"{listed(map(name, self.winners))} {'wins' if len(self.winners) == 1 else 'win'} the game"
