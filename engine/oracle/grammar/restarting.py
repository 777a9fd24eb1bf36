"""Restarting the game (727)."""

from engine.abilities.turns import Restart
from engine.oracle.grammar.sentences import action

action("restart the game [, leaving in exile <objects>]")(Restart)
