"""Changing a spell's one target, depending on what that is (115.7a, 115.9a)."""

from engine.abilities.effects.stack import ChangeTargets
from engine.abilities.filters import Relation, Status, conjuncts
from engine.abilities.node import Effect
from engine.abilities.selectors import YOU, Group, Only
from engine.oracle.grammar.sentences import action


@action("change the target of <group> if that target is you")
def _if_aimed_at_you(spell: Group) -> Effect | None:
    """It is asked on resolution, and so does not limit which spell can be targeted."""
    has_one = Status("with a single target") in conjuncts(spell.filter)
    return ChangeTargets(Only(spell, Relation("target", YOU)), "all") if has_one else None
