""" "One of them" and "the other", where they speak of a group that no instruction has laid out."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from attrs import evolve

from engine.abilities.effects.deciding import OTHER_PILE, Separate
from engine.abilities.effects.flow import Choose
from engine.abilities.effects.library import LAY_OUT, AtRandom, Rest
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, InZone, Is, Not, OneOf, Relation, all_of, conjuncts
from engine.abilities.node import Filter, Selector, walk
from engine.abilities.patterns import LOOKING_BACK
from engine.abilities.selectors import All, Choice, Pronoun, Related
from engine.oracle.binding.agreement import is_in_view
from engine.oracle.binding.mentions import Mention, Unbound
from engine.oracle.binding.paths import Path, clause_of, is_still_to_come
from engine.oracle.binding.standpoints import actor_on


def is_picked_among(pronoun: Pronoun, path: Path) -> bool:
    """As in "one of them" or "a card from among them", and not "the revealed cards"."""
    if pronoun.verb == Choose.verb:
        return isinstance(path[-3:][0], AtRandom)
    is_among = pronoun.verb == LAY_OUT and isinstance(path[-2], Rest) and path[-2].anywhere
    words = next((node.words for node in reversed(path) if isinstance(node, Choice | All)), "")
    return is_among and any(each in words for each in (" of them", " of those cards", " among them", " among those "))


def can_be_picked_among(them: Mention, path: Path) -> bool:
    """Two picks could take the same one, and what left in the trigger event is found only to move it (400.7e)."""
    is_only_pick = sum(isinstance(node, Rest) and node.anywhere for node in walk(path[0])) == 1
    return is_only_pick and (LOOKING_BACK.isdisjoint(them.kinds) or isinstance(clause_of(path), MoveTo))


def place_beside(path: Path) -> Filter:
    """The part of the description that keeps the pick to cards off the table. It follows the one that has "them"."""
    parts = conjuncts(cast(Filter, path[-4]))
    return next(after for part, after in pairwise(parts) if part is path[-3])


def is_the_rest(path: Path) -> bool:
    return isinstance(path[-2], Rest) and path[-2].words.lower() in ("the rest", "the other")


def is_the_rest_of_the_exiled(path: Path) -> bool:
    """After "one of the exiled cards", the rest are not the cards that those were found among."""
    picks = (node for node in walk(path[0]) if isinstance(node, Choice) and node.at < path[-2].at)
    return is_the_rest(path) and any(pick.words.endswith(" of the exiled cards") for pick in picks)


def other_pile(path: Path) -> Selector | None:
    """700.3."""
    return OTHER_PILE if any(isinstance(node, Separate) and node.at < path[-1].at for node in walk(path[0])) else None


def last_pick(path: Path, earlier: Sequence[Mention]) -> tuple[Mention, Filter]:
    """The only choice that could have left some over, and what it was made among. Raises Unbound."""
    picks = [
        (each, pool)
        for each in earlier
        if isinstance(each.meaning, Choice) and not (each.player or each.repeated or each.through)
        if is_in_view(each, path) and not is_still_to_come(path, each.path) and (pool := _pool(each, path))
    ]
    picks = [pick for pick in picks if pick[0].path[-1].words.endswith(" of the exiled cards")] or picks
    if len(picks) != 1:
        raise Unbound(clause_of(path).words)
    return picks[0]


def _pool(pick: Mention, path: Path) -> Filter | None:
    """The group that it was picked from, or all the cards in the place that it was picked from."""
    assert isinstance(pick.meaning, Choice)
    parts = conjuncts(pick.meaning.filter)
    for part in parts:
        if isinstance(part, Is | OneOf) and (them := next((n for n in walk(part) if isinstance(n, Pronoun)), None)):
            return OneOf(Related("card", them)) if them.plural else None  # As they are now, like the pick.
    is_any_card = CARD in parts and all(part == CARD or isinstance(part, InZone | Relation) for part in parts)
    return pick.meaning.filter if is_any_card and actor_on(pick.path) is actor_on(path) else None


def left_over(rest: Rest, pool: Filter, picked: Selector) -> All:
    return All(all_of(pool, Not(OneOf(picked))), words=rest.words, at=rest.at)


def mention_of(left: All, pick: Mention, path: Path, at: int) -> Mention:
    """A later "it" may mean "the other"."""
    return evolve(pick, at=at, meaning=left, path=path, plural=left.words.lower() != "the other", verbs=())
