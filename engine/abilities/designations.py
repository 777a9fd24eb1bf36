"""Designations of players, permanents and the game, and the instructions that give them."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.abilities.ability import Activated, Compound, Static, Triggered
from engine.abilities.node import Ability, Amount, Condition, Effect, Plain, Selector
from engine.abilities.selectors import Role
from engine.terms.zones import Zone

MONARCH = Role("monarch player")
BLESSING = "the city's blessing"
STORY = "an enduring story"
INITIATIVE = "the initiative"
COMPLETED_A_DUNGEON = "completed a dungeon"
COMMANDER_CASTS = "commander casts"
"""How often a commander, or all of a player's, has been cast from the command zone."""
MAX_SPEED = 4


@frozen
class Recall(Effect):
    """An edit of a move: the commander goes to the command zone instead (903.9b, c)."""


@frozen
class Crown(Effect):
    """The actor becomes the monarch (725)."""


@frozen
class TakeInitiative(Effect):
    """726.2. No wording gives it, since each taking also calls for a dungeon."""

    player: Selector


@frozen
class Bless(Effect):
    """The actor gets the city's blessing (702.131a)."""


@frozen
class ChangeSpeed(Effect):
    """Of the actor, never past the maximum or below 1 (702.179)."""

    by: int


@frozen
class Irradiate(Effect):
    """The actor suffers their rad counters (728.1)."""


@frozen
class SetDaytime(Effect):
    time: str
    """ "day" or "night"."""


@frozen
class Daytime(Plain, Condition):
    time: str | None
    """None for neither day nor night."""


@frozen
class PhaseOut(Effect):
    """702.26."""

    what: Selector
    until_gone: Selector | None = None
    """They phase in when this leaves the battlefield, and not before (610.4)."""
    then_tapped: bool = False
    """They phase in tapped, which is not to become tapped."""
    verb: ClassVar = "phase out"


@frozen
class GetEmblem(Effect):
    """114.2."""

    abilities: tuple[Ability, ...]


def in_command_zone(ability: Ability) -> Ability:
    """An emblem's abilities function there (114.4)."""
    if isinstance(ability, Compound):
        return evolve(ability, parts=tuple(map(in_command_zone, ability.parts)))
    if isinstance(ability, Static | Triggered | Activated):
        return evolve(ability, zones=frozenset({Zone.COMMAND}))
    return ability


@frozen
class IdentityColors(Amount):
    """How many colors are in the color identity of your commanders (903.4)."""
