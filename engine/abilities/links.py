"""Abilities that one effect takes from one object are linked to each other, and to no others (607.5)."""

from attrs import evolve

from engine.abilities.node import Ability, Node, rewrite_children
from engine.terms.memo import by_identity


def speaks_of_exile(ability: Ability) -> bool:
    return "exile" in ability.text.lower()


def linked(abilities: tuple[Ability, ...], link: str) -> tuple[Ability, ...]:
    return tuple(_with_link(each, link) if speaks_of_exile(each) or each.keyword else each for each in abilities)


@by_identity
def _with_link(ability: Ability, link: str) -> Ability:
    def marked(node: Node) -> Node:
        return _with_link(node, link) if isinstance(node, Ability) else node

    return evolve(rewrite_children(ability, marked), link=link)
