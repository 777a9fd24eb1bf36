"""Keywords about timing and targeting."""

from engine.abilities.ability import own
from engine.abilities.filters import OPPONENT, Relation
from engine.abilities.rule_changes import Cant
from engine.abilities.selectors import All
from engine.oracle.keywords.defining import plain_keyword
from engine.terms.citations.casting import CastingRule

plain_keyword("flash")
plain_keyword("haste")
plain_keyword("shroud", own(Cant("be targeted", rule=CastingRule.SHROUD)))
plain_keyword("hexproof", own(Cant("be targeted", Relation("controller", All(OPPONENT)), CastingRule.HEXPROOF)))
