"""Where a node stands in its ability. Nodes are told apart by identity, since equal words may mean different things."""

from collections.abc import Iterator
from itertools import pairwise

from engine.abilities.amounts import Extreme
from engine.abilities.effects.chance import ResultsTable
from engine.abilities.effects.flow import If, May, Modal, Sequence
from engine.abilities.filters import Where
from engine.abilities.node import Ability, Condition, Effect, Node, children
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay

Path = tuple[Node, ...]
"""From the whole line down to one node."""
_CLAUSES = (Effect, Condition, Pattern)


def visit(node: Node, at: int = 0) -> Iterator[tuple[int, Path]]:
    """With the place of each one's first word. One that has no words of its own is where its parent is."""
    waiting: list[tuple[int, Path]] = [(node.at if node.at >= 0 else at, (node,))]
    while waiting:
        at, path = waiting.pop()
        yield at, path
        for child in reversed(children(path[-1])):
            if not isinstance(child, Ability):
                waiting.append((child.at if child.at >= 0 else at, (*path, child)))


def is_on(node: Node, path: Path) -> bool:
    return id(node) in map(id, path)


def below(node: Node, path: Path) -> Path:
    return next((path[place + 1 :] for place, each in enumerate(path) if each is node), ())


def clause_of(path: Path) -> Node:
    """The innermost instruction, condition or event that the last node is part of."""
    return next((node for node in reversed(path) if isinstance(node, _CLAUSES)), path[0])


def parting(path: Path, other: Path) -> tuple[Node, Node, Node] | None:
    """The last node that the paths share, and the child of it that each goes on to."""
    for place in range(1, min(len(path), len(other))):
        if path[place] is not other[place] and path[place - 1] is other[place - 1]:
            return path[place - 1], path[place], other[place]
    return None


def in_other_mode(path: Path, other: Path) -> bool:
    """Or in another row of a results table."""
    fork = parting(path, other)
    if fork is None or not isinstance(fork[0], Modal | ResultsTable):
        return False
    return all(isinstance(each, Effect) for each in fork[1:])


def branch_not_taken(path: Path, other: Path) -> bool:
    """Whether `other` lies in a branch that has not been carried out when `path` is reached."""
    fork = parting(path, other)
    if fork is not None and isinstance(fork[0], May):
        return fork[2] is fork[0].otherwise
    return fork is not None and isinstance(fork[0], If) and isinstance(fork[2], Effect)


def are_both_done(path: Path, other: Path) -> bool:
    """Whether they lie in instructions that follow each other, and not in the branches of one."""
    fork = parting(path, other)
    return fork is not None and isinstance(fork[0], Sequence)


def has_own_candidate(path: Path) -> bool:
    """Whether something on the path has taken the CANDIDATE for its own use."""
    return any(isinstance(a, Where) or (isinstance(a, Extreme) and b is a.each) for a, b in pairwise(path))


def is_still_to_come(path: Path, other: Path) -> bool:
    """Whether `other` lies in the effect of a delayed ability that `path` is outside of."""
    return any(isinstance(node, Delay) and is_on(node.effect, other) and not is_on(node, path) for node in other)


def is_in_a_spell(path: Path) -> bool:
    """A spell's line is a bare instruction."""
    return isinstance(path[0], Effect)
