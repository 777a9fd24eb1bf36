"""Turns, steps and the end of the game."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.abilities.node import Effect
from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.state import PAST_NOT_GIVEN, State, Turn
from engine.terms.english import listed
from engine.terms.zones import TurnStep, Zone

EXTRA_TURNS = "extra turns"
_PHASES = {
    TurnStep.UNTAP: "beginning phase",
    TurnStep.BEGIN_COMBAT: "combat phase",
    TurnStep.MAIN2: "main phase",
    TurnStep.UPKEEP: "upkeep step",
    TurnStep.END: "end step",
}


@frozen
class OwedTurn:
    player: int
    context: Context
    during: tuple[Effect, ...] = ()


def owed_turns(state: State) -> tuple[OwedTurn, ...]:
    """The extra turns still to be taken, the next one last (500.7)."""
    owed = state.marks.get(EXTRA_TURNS, ())
    assert isinstance(owed, tuple)
    return owed


@frozen(kw_only=True)
class TurnBegan(Event):
    kind: ClassVar = "turn"
    also: ClassVar = ("extra turn",)
    turn: Turn
    settled: tuple[int, ...] = ()
    """The active player's permanents, which they now have controlled since the turn began (302.6)."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("turn", "extra turn") if self.turn.is_extra else ("turn",)

    def apply(self, draft: Draft) -> None:
        marks = draft.state.marks
        marks = marks.delete(PAST_NOT_GIVEN) if PAST_NOT_GIVEN in marks else marks
        earlier = (*draft.state.earlier_turns, *filter(None, [draft.state.history]))
        draft.set(turn=self.turn, history=None, earlier_turns=earlier, marks=marks)
        for id in self.settled:
            draft.change(id, summoning_sick=False)

    def sentence(self, name: Namer) -> str:
        return f"Turn {self.turn.number} begins, and it is {name(self.player)}'s{' extra turn' * self.turn.is_extra}"


@frozen(kw_only=True)
class TurnMissed(Event):
    """It ends what lasts until that player's next turn (800.4m)."""

    kind: ClassVar = "turn"
    routine: ClassVar = True

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} has left the game, so their turn does not begin"


@frozen(kw_only=True)
class StepBegan(Event):
    """The player is an active player."""

    kind: ClassVar = "step"
    also: ClassVar = ("combat phase", "main phase", "second main phase", *(f"{step} step" for step in TurnStep))
    routine: ClassVar = True
    turn: Turn

    @property
    def kinds(self) -> tuple[str, ...]:
        step = self.turn.step
        phases = ["combat phase"] * (step is TurnStep.BEGIN_COMBAT) + ["main phase"] * step.is_main
        return "step", f"{step} step", *phases, *["second main phase"] * self._is_second_main

    @property
    def _is_second_main(self) -> bool:
        """505.1b."""
        return self.turn.step.is_main and sum(step.is_main for step in self.turn.behind) == 1

    def apply(self, draft: Draft) -> None:
        draft.set(turn=self.turn)

    def sentence(self, name: Namer) -> str:
        is_later = self.turn.step is TurnStep.MAIN2 and not self._is_second_main
        return f"{name(self.player)}'s {'postcombat main phase' if is_later else self.turn.step.spoken} begins"


@frozen(kw_only=True)
class TurnAdded(Event):
    kind: ClassVar = "turn added"
    owed: OwedTurn

    def apply(self, draft: Draft) -> None:
        draft.set(marks=draft.state.marks.set(EXTRA_TURNS, (*owed_turns(draft.state), self.owed)))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} will take an extra turn after this one"


@frozen(kw_only=True)
class StepsAdded(Event):
    kind: ClassVar = "steps added"
    steps: tuple[TurnStep, ...]
    place: int
    """How many of the steps ahead come before them."""

    def apply(self, draft: Draft) -> None:
        turn = draft.state.turn
        draft.set(turn=evolve(turn, ahead=(*turn.ahead[: self.place], *self.steps, *turn.ahead[self.place :])))

    def sentence(self, name: Namer) -> str:
        steps = self.steps[:1] if self.steps[0] is TurnStep.UNTAP else self.steps
        return f"This turn gets {listed(f'an additional {_PHASES[step]}' for step in steps if step in _PHASES)}"


@frozen(kw_only=True)
class CutShort(Event):
    """The turn or the combat phase ends, and abilities that were waiting never go on the stack (724.1a)."""

    kind: ClassVar = "cut short"
    what: str
    ahead: tuple[TurnStep, ...]

    def apply(self, draft: Draft) -> None:
        draft.set(turn=evolve(draft.state.turn, ahead=self.ahead, cut_short=True), waiting=())

    def sentence(self, name: Namer) -> str:
        return f"{name(self.other)} ends the {self.what}"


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

    @property
    def touched(self) -> tuple[int, ...]:
        return (self.player,)

    def apply(self, draft: Draft) -> None:
        draft.change_player(self.player, lost=True)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} loses the game"


@frozen(kw_only=True)
class LeftGame(Event):
    """An object leaves with its owner. A permanent that is phased in thereby leaves the battlefield (603.6c)."""

    kind: ClassVar = "leave game"
    also: ClassVar = ("leaves",)
    subject: int
    was_permanent: bool

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("leave game", "leaves") if self.was_permanent else ("leave game",)

    def apply(self, draft: Draft) -> None:
        draft.remove(self.subject)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} leaves the game with {name(self.player)}"


@frozen(kw_only=True)
class CardsLeftGame(Event):
    kind: ClassVar = "cards leave game"
    player: int

    def apply(self, draft: Draft) -> None:
        for zone in (zone for zone in Zone if not zone.is_shared):
            for id in tuple(draft.pile(zone, self.player)):
                draft.remove(id)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)}'s library, hand and graveyard leave the game"


@frozen(kw_only=True)
class GameEnded(Event):
    kind: ClassVar = "game over"
    winners: tuple[int, ...]

    def apply(self, draft: Draft) -> None:
        draft.set(over=True, priority=None)
        for player in draft.state.players if self.winners else ():
            draft.change_player(player.id, won=player.id in self.winners, lost=player.id not in self.winners)

    def sentence(self, name: Namer) -> str:
        if not self.winners:
            return "The game is a draw"
        return f"{listed(map(name, self.winners))} {'wins' if len(self.winners) == 1 else 'win'} the game"
