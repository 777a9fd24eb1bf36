"""What effects forbid and allow (101.2), and which words the rules look for."""

from typing import TypeVar

from engine.abilities.rule_changes import Can, Cant, Permission
from engine.model.refusal import Refusal
from engine.rules.layers.in_force import Rule
from engine.rules.world import World
from engine.terms.citations.effects import EffectRule

P = TypeVar("P", bound=Permission)

HEEDED: set[str | type] = set()


def heeds(*looked_for: str | type) -> None:
    """Declare the bare keywords, the actions of permissions and the classes of rule change that a module obeys."""
    HEEDED.update(looked_for)


def applicable(world: World, kind: type[P], action: str, who: int, other: int | None = None) -> list[Rule[P]]:
    return [
        rule
        for rule in world.rules(kind)
        if rule.change.action == action
        and rule.covers(world, who)
        and (
            rule.change.other is None
            or (other is not None and rule.scope(world).about(who).matches(rule.change.other, other))
        )
    ]


def allowed(world: World, action: str, who: int, other: int | None = None) -> bool:
    return bool(applicable(world, Can, action, who, other))


def barred(world: World, action: str, who: int, other: int | None = None, *, rule: str = "") -> Refusal | None:
    """The refusal, if an effect says that `who` can't do this. It cites the effect's own rule, or else `rule`."""
    for bar in applicable(world, Cant, action, who, other):
        party = "" if other is None else f"{' by' * action.startswith('be ')} {world.name(other)}"
        reason = f"{world.name(who)} can't {action}{party} because of {world.name(bar.source)}"
        quoted = f": “{bar.effect.text}”" if bar.effect.text else ""
        return Refusal(bar.change.rule or rule or EffectRule.CANT, reason + quoted, bar.source)
    return None
