"""What a player can do with priority (117.1), and what the judge can do at any time."""

from attrs import frozen

from engine.abilities.node import Effect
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
