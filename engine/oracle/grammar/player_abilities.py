"""Players with hexproof, shroud or protection (613.10). They have no abilities, so the keywords' rules are theirs."""

from engine.abilities.ability import Keyword, Static
from engine.abilities.changes import GRANTER, AddAbilities, Continuous
from engine.abilities.node import Change, Selector, substitute, walk
from engine.abilities.selectors import THIS, YOU
from engine.oracle.grammar.continuous import Changes, Effects
from engine.oracle.kernel import phrase

_FOR_PLAYERS = ("hexproof", "shroud", "protection")


def _as_rules(gained: Changes) -> tuple[Change, ...] | None:
    abilities = [ability for each in gained if isinstance(each, AddAbilities) for ability in each.abilities]
    if len(gained) != 1 or not abilities or any(each.keyword not in _FOR_PLAYERS for each in abilities):
        return None
    parts = [part for each in abilities if isinstance(each, Keyword) for part in each.parts]
    changes = (change for part in parts if isinstance(part, Static) for change in part.effect.changes)
    return tuple(substitute(change, lambda node: THIS if node == GRANTER else None) for change in changes)


@phrase("continuous", "<one player> (has|have|gain|gains) <gained>")
def _player_has(player: Selector, gained: Changes) -> Continuous | None:
    """ "Opponents" in hexproof are those of the effect's controller, so only they can have it."""
    rules = _as_rules(gained)
    if rules is None or (player != YOU and any(node == YOU for rule in rules for node in walk(rule))):
        return None
    return Continuous(player, rules)


@phrase("continuous effects", "you and <objects> (have|gain) <gained>", "you , <objects> , and <objects> have <gained>")
def _you_and_they_have(*parts: Selector | Changes) -> Effects | None:
    *others, gained = parts
    assert isinstance(gained, tuple)
    yours = _player_has(YOU, gained)
    return (yours, *(Continuous(each, gained) for each in others if isinstance(each, Selector))) if yours else None
