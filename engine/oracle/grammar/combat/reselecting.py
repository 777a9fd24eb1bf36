"""Reselecting what a creature attacks (508.7)."""

from engine.abilities.effects.combat import Reselect
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import vocabulary

vocabulary("only players", {"player": True, "player or permanent": False})
action("reselect which <only players> <objects> is attacking")(lambda only, attackers: Reselect(attackers, only))
