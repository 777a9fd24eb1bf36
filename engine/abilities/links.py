"""Abilities that one effect takes from one object are linked to each other, and to no others (607.5)."""

from attrs import evolve, fields

from engine.abilities.ability import Activated
from engine.abilities.node import Ability, Node, rewrite_children, walk
from engine.terms.memo import by_identity
from engine.terms.zones import Zone


@by_identity
def speaks_of_exile(ability: Ability) -> bool:
    """Whether a part of it names that zone, the act of exiling, or a role or relation of exiled cards."""
    values = (
        getattr(node, each.name)
        for node in walk(ability, deep=True)
        for each in fields(type(node))
        if each.eq and each.name != "zones"
    )
    names = (each for value in values for each in (value if isinstance(value, tuple | frozenset) else (value,)))
    return any(isinstance(name, str) and Zone.EXILE in name for name in names)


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
