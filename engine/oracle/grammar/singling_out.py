"""Rarer ways to single out cards, abilities and players."""

from engine.abilities.changes import AddAbilities, Continuous
from engine.abilities.filters import all_of
from engine.abilities.node import Ability, Filter, Selector
from engine.abilities.selectors import All
from engine.oracle.kernel import phrase, series

phrase("gift if", "<one granted> if it's <adjective>")(lambda *both: both)
series("gifts if", "gift if", "and")


@phrase("static effects", "<group> has <gifts if>")
def _each_if_it_is(
    affected: Selector, gifts: tuple[tuple[tuple[Ability, ...], Filter], ...]
) -> tuple[Continuous, ...] | None:
    if not isinstance(affected, All):
        return None
    return tuple(Continuous(All(all_of(affected.filter, word)), (AddAbilities(each),)) for each, word in gifts)
