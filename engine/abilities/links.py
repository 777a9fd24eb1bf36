"""Abilities that one effect takes from one object are linked to each other, and to no others (607.5)."""

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.node import Ability, Node, rewrite_children
from engine.terms.memo import by_identity


def speaks_of_exile(ability: Ability) -> bool:
    return "exile" in ability.text.lower()


def linked(abilities: tuple[Ability, ...], link: str) -> tuple[Ability, ...]:
    return tuple(_with_link(each, link) if _needs_one(each) else each for each in abilities)


def _needs_one(ability: Ability) -> bool:
    """A limit on its use is also that of the ability as it was acquired (602.5c)."""
    return speaks_of_exile(ability) or bool(ability.keyword or (isinstance(ability, Activated) and ability.terms))


@by_identity
def _with_link(ability: Ability, link: str) -> Ability:
    def marked(node: Node) -> Node:
        return _with_link(node, link) if isinstance(node, Ability) else node

    return evolve(rewrite_children(ability, marked), link=link)
