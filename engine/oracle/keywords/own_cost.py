"""Activated keywords that are granted with no cost of their own, for the card's mana cost (702.1a)."""

from functools import partial

from attrs import evolve

from engine.abilities.ability import Keyword
from engine.abilities.effects.costs import PayMana, PayManaCost
from engine.abilities.node import Ability, Node, rewrite_children
from engine.abilities.selectors import THIS
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.lines import read, with_text

_NAMES = ("scavenge", "embalm", "encore")


def _repriced(node: Node) -> Node:
    return PayManaCost(THIS) if isinstance(node, PayMana) else rewrite_children(node, _repriced)


def _for_its_mana_cost(name: str) -> tuple[Ability, ...]:
    priced: Keyword = read(f"{name} {{0}}", "keyword")
    return (with_text(evolve(rewrite_children(priced, _repriced), words=name), name),)


vocabulary("cost keyword", {name: name for name in _NAMES})
for _name in _NAMES:
    phrase("one granted", _name)(partial(_for_its_mana_cost, _name))
