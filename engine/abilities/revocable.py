"""Parts of an effect that takes away the ability that made it, until a player pays to end it."""

from attrs import frozen

from engine.abilities.changes import RemoveQuoted
from engine.abilities.node import Ability, Change, Effect


@frozen
class LoseThisAbility(RemoveQuoted):
    """Which ability that is, is settled as the effect begins."""

    abilities: tuple[Ability, ...] = ()


@frozen
class EndsFor(Change):
    """The effect's controller may pay this to end it, as a special action (116.2c)."""

    cost: Effect
