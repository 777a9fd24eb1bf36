"""Keywords about dealing damage and surviving it."""

from engine.abilities.ability import own
from engine.abilities.filters import ITSELF
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.terms.citations.combat import DamageRule

for _name in ("deathtouch", "double strike", "first strike", "infect", "lifelink", "trample", "wither"):
    plain_keyword(_name)
plain_keyword("trample over planeswalkers")
plain_keyword("indestructible", own(CantHappen(Pattern(("destroy",), ITSELF), DamageRule.INDESTRUCTIBLE)))
phrase("keyword", "toxic <number>")(lambda value: keyword("toxic", argument=value) if isinstance(value, int) else None)
