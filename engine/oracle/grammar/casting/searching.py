"""A card that can be cast during a search of its library."""

from engine.abilities.ability import Static
from engine.abilities.changes import Continuous
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import THIS
from engine.oracle.kernel import vocabulary
from engine.terms.zones import Zone

_PERMISSION = Static(Continuous(THIS, (Can("be cast while searching"),)), frozenset({Zone.LIBRARY}))
vocabulary("ability", {"while you're searching your library, you may cast this card from your library.": _PERMISSION})
