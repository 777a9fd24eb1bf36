"""Instructions and rule changes about turns, steps, and winning and losing."""

from typing import Literal

from attrs import frozen

from engine.abilities.node import Amount, Change, Condition, Effect, Filter, Plain, Quantity, Selector
from engine.terms.zones import TurnStep


@frozen
class ExtraTurn(Effect):
    """The actor takes it after this one (500.7)."""

    count: Quantity = 1
    during: tuple[Effect, ...] = ()
    """Carried out as that turn begins, for words about "that turn"."""


@frozen
class ExtraSteps(Effect):
    """500.8 to 500.10."""

    steps: tuple[TurnStep, ...]
    after: Literal["step", "phase", "main phase", "combat phase"] = "phase"
    """Nothing is added if the game is not in such a phase."""
    count: Quantity = 1
    own_turn: bool = False
    """Nothing is added to another player's turn (500.10a)."""


@frozen
class EndNow(Effect):
    """724."""

    what: Literal["turn", "combat phase"]


@frozen
class Restart(Effect):
    """727."""

    spared: Selector | None = None
    """The cards that stay in exile."""


@frozen
class Outcome(Effect):
    """The actor wins or loses the game, or it is a draw (104)."""

    result: Literal["win", "lose", "draw"]


@frozen
class StaysTapped(Change):
    """The affected permanents don't untap during a player's untap step."""

    whose: Selector | None = None
    """None for each one's controller."""
    times: int = 1
    """How many such steps use it up; 0 if none do."""


@frozen
class UntapLimit(Change):
    """The affected players untap no more than that many of those permanents in their untap steps."""

    most: int
    of: Filter


@frozen
class HandSize(Change):
    """402.2. Several apply in timestamp order (613.11)."""

    amount: Quantity | None
    """None for no maximum."""
    relative: bool = False


@frozen
class CounterLimit(Change):
    """704.5r."""

    kind: str
    most: int


@frozen
class AfterFirstTurn(Plain, Condition):
    """The game has had an earlier turn."""


@frozen
class NthOfTurn(Plain, Condition):
    """It is now this step, or the phase that has these steps, for the nth time this turn."""

    nth: int
    steps: tuple[TurnStep, ...]


@frozen
class SpellsLastTurn(Plain, Amount):
    """The most spells that any one of the players cast last turn."""

    by: Selector


@frozen
class TurnsBegun(Amount):
    """How many turns you have had in this game, counting the present one."""
