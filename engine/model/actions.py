"""What a player can do with priority (117.1), and what the judge can do at any time."""

from attrs import frozen

from engine.abilities.node import Ability, Effect
from engine.model.objects import Mana
from engine.terms.zones import Zone


@frozen
class Action:
    player: int


@frozen
class Pass(Action):
    pass


@frozen
class Cast(Action):
    card: int
    face: int | None = None
    face_down: bool = False


@frozen
class PlayLand(Action):
    card: int
    face: int | None = None


@frozen
class Activate(Action):
    source: int
    ability: int
    """Its place among the source's activated abilities, from 0."""


@frozen
class Special(Action):
    """A special action (116) other than playing a land, by its verb in a script: turn_face_up, suspend."""

    verb: str
    card: int
    face: int | None = None
    """The half that the step names, as for a door to unlock."""


@frozen
class Override(Action):
    """The judge acts for `player`, with no stack and whoever has priority."""


@frozen
class ApplyEffect(Override):
    effect: Effect


@frozen
class MoveCard(Override):
    card: int
    to: Zone


@frozen
class Adjust(Override):
    """New values for a player or an object. None leaves one alone."""

    subject: int
    life: int | None = None
    counters: tuple[tuple[str, int], ...] = ()
    tapped: bool | None = None
    damage: int | None = None


@frozen
class PutOnStack(Override):
    """An activated, triggered or unread ability goes on the stack, with no cost and without triggering."""

    source: int
    ability: Ability
    about: tuple[int, ...] = ()
    """The parties to its trigger event that it speaks of."""
    amount: int | None = None


@frozen
class RemoveFromStack(Override):
    """It is not countered."""

    stacked: int
    missed: bool = False
    """It is a trigger that its controller missed."""


@frozen
class Concede(Override):
    pass


@frozen
class EndInDraw(Override):
    """The game is in a loop of mandatory actions (104.4b)."""


@frozen
class ActivateToPay(Activate):
    """A mana ability that is activated in the course of a payment (605.3a)."""

    spending: tuple[Mana, ...] = ()
    """The mana in the pool that pays for the ability itself."""
