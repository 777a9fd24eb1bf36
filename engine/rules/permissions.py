"""What effects forbid and allow (101.2), and which words the rules look for."""

from operator import itemgetter
from typing import Any, TypeVar

from engine.abilities.rule_changes import Can, Cant, Permission
from engine.abilities.selectors import THIS
from engine.model.refusal import Refusal
from engine.rules.layers.in_force import Rule
from engine.rules.world import World
from engine.terms.citations.effects import EffectRule
from engine.terms.memo import by_identity

P = TypeVar("P", bound=Permission)

HEEDED: set[str | type] = set()


def heeds(*looked_for: str | type) -> None:
    """Declare the bare keywords, the actions of permissions and the classes of rule change that a module obeys."""
    HEEDED.update(looked_for)


def applicable(world: World, kind: type[P], action: str, who: int, other: int | None = None) -> list[Rule[P]]:
    """In timestamp order."""
    filed = _filed(world.rules(kind))
    own, general = filed.get((action, who), []), filed.get((action, None), [])
    return [
        rule
        for _, rule in (sorted(own + general, key=itemgetter(0)) if own and general else own or general)
        if rule.covers(world, who)
        and (
            rule.change.other is None
            or (other is not None and rule.scope(world).about(who).matches(rule.change.other, other))
        )
    ]


@by_identity
def _filed(rules: list[Rule[Any]]) -> dict[tuple[str, int | None], list[tuple[int, Rule[Any]]]]:
    """By their action and, for an object's abilities about itself, by that object. Each keeps its place."""
    filed: dict[tuple[str, int | None], list[tuple[int, Rule[Any]]]] = {}
    for place, rule in enumerate(rules):
        is_own = rule.effect.effect.affected == THIS and not rule.effect.is_lasting
        filed.setdefault((rule.change.action, rule.source if is_own else None), []).append((place, rule))
    return filed


def allowed(world: World, action: str, who: int, other: int | None = None) -> bool:
    return bool(applicable(world, Can, action, who, other))


def barred(
    world: World, action: str, who: int, other: int | None = None, *, rule: str = "", ignoring: tuple[str, ...] = ()
) -> Refusal | None:
    """The refusal, if an effect says that `who` can't do this. It cites the effect's own rule, or else `rule`."""
    for bar in (each for each in applicable(world, Cant, action, who, other) if each.change.rule not in ignoring):
        party = "" if other is None else f"{' by' * action.startswith('be ')} {world.name(other)}"
        reason = f"{world.name(who)} can't {action}{party} because of {world.name(bar.source)}"
        quoted = f": “{bar.effect.text}”" if bar.effect.text else ""
        return Refusal(bar.change.rule or rule or EffectRule.CANT, reason + quoted, bar.source)
    return None
