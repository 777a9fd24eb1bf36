"""What effects do to the rules of combat, and the parts that players and creatures play in it."""

from typing import Literal

from attrs import frozen

from engine.abilities.node import Change, Condition, Effect, Filter, Plain, Quantity
from engine.abilities.rule_changes import Permission
from engine.abilities.selectors import Role

Action = Literal["attack", "block"]
EVASIONS = ("flying", "shadow", "horsemanship", "fear", "intimidate", "skulk", "landwalk")
"""The keywords that limit which creatures can block one that has them."""


@frozen
class Defending(Role):
    """Always one player, whom the controller chooses if nothing else settles it (508.5a)."""


DEFENDING_PLAYER = Defending("defending player")
ATTACKING_PLAYER = Role("attacking player")
COMBATANT = Role("combatant")
"""The creature that a restriction or a requirement is being checked for."""


@frozen
class Must(Permission):
    """A requirement to "attack", "block", "be blocked" or "be blocked by all" (508.1d, 509.1c)."""


@frozen
class Blockers(Change):
    """How many creatures must block it, if any do."""

    least: int = 1
    most: int | None = None
    rule: str = ""


@frozen
class Company(Change):
    """How many other creatures must attack or block with it."""

    action: Action
    least: int = 0
    most: int | None = None
    others: Filter | None = None


@frozen
class Cap(Change):
    """No more than so many creatures can attack or block."""

    action: Action
    most: int
    defender: Filter | None = None


@frozen
class ExtraBlocks(Change):
    count: Quantity | None = 1
    """None for any number."""


@frozen
class Toll(Change):
    """It can't attack or block unless its controller pays (508.1h, 509.1d)."""

    action: Action
    cost: Effect
    other: Filter | None = None


@frozen
class AsItAttacks(Change):
    """An optional cost to attack, with what follows from paying it (508.1g)."""

    option: Effect


@frozen
class Ignore(Change):
    """It can be blocked as though it didn't have this landwalk ability, or for "landwalk" any."""

    keyword: str


@frozen
class CrewsAs(Change):
    """It taps to "crew" or "saddle" as though its power were greater, or using its toughness."""

    actions: tuple[str, ...]
    bonus: int | None
    """None for its toughness."""


@frozen
class InNextTurn(Plain, Condition):
    """The turn has begun with which the duration of a restriction or requirement ends."""
