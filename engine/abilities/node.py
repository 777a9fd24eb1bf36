"""The kinds of node in an ability tree, and walking and rewriting one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import cache
from operator import is_
from typing import Any, ClassVar, TypeVar

from attrs import evolve, field, fields, frozen


class Layer(IntEnum):
    """The order of 613.1 and 613.4; effects on players and on the rules come last (613.10, 613.11)."""

    COPY = 1
    CONTROL = 2
    TEXT = 3
    TYPE = 4
    COLOR = 5
    ABILITY = 6
    PT_DEFINING = 7
    PT_SETTING = 8
    PT_MODIFYING = 9
    PT_SWITCHING = 10
    RULES = 11


PT_LAYERS = frozenset({Layer.PT_DEFINING, Layer.PT_SETTING, Layer.PT_MODIFYING, Layer.PT_SWITCHING})


@frozen
class Node:
    words: str = field(default="", eq=False, repr=False, kw_only=True)
    """The Oracle words that it was read from, for prompts and explanations."""
    at: int = field(default=-1, eq=False, repr=False, kw_only=True)
    """The place of its first word, which orders targets and binds pronouns."""

    @property
    def reads(self) -> frozenset[Layer]:
        """The layers whose results this node itself looks at. Naming too many only costs time (613.8)."""
        return frozenset(Layer)


@frozen
class Plain(Node):
    """A node that looks at no characteristic, other than through its children."""

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset()


@frozen
class Filter(Node):
    """A description that an object or a player fits or does not."""


@frozen
class Selector(Node):
    """Some objects or players."""


@frozen
class Amount(Node):
    """A number that the game must work out."""


@frozen
class Condition(Node):
    """Something that is true or false now."""


@frozen
class Effect(Node):
    """An instruction. A cost is an instruction that must be carried out in full (118.1)."""

    slot: str = field(default="", kw_only=True)
    """Where its results are remembered, if later words refer to them."""
    measured: ClassVar[bool] = False
    """Whether a later "that much" or "that many" can mean how much it did."""

    @property
    def introduces(self) -> Filter | None:
        """What it brings up that a later "it" or "them" may mean, such as the tokens that it creates."""
        return None


@frozen
class Change(Plain):
    """One part of a continuous effect."""

    layer: ClassVar[Layer] = Layer.RULES


@frozen
class Ability(Node):
    text: str = field(default="", eq=False, repr=False, kw_only=True)
    """Its Oracle text, for display."""
    keyword: str = field(default="", kw_only=True)
    """In lower case, if it is a keyword ability or a part of one."""
    link: str = field(default="", eq=False, repr=False, kw_only=True)
    """The same for the abilities that one effect took from one object, if they could be linked (607.5)."""
    kind: ClassVar[str] = "static"


Quantity = int | Amount
_MAY_HOLD_NODES = (Node, tuple)
N = TypeVar("N", bound=Node)


class _Shape:
    """The fields of one class of node."""

    def __init__(self, cls: type) -> None:
        every = [each for each in fields(cls) if each.init and each.name not in ("words", "at")]
        self.by_place = tuple(each.name for each in every if not each.kw_only)
        self.by_name = tuple(each.name for each in every if each.kw_only)
        self.compared = tuple(each.name for each in fields(cls) if each.eq)


_shape: Callable[[type], _Shape] = cache(_Shape)


def stamped(node: N, words: str, at: int) -> N:
    """The node with the words that it was read from. It does what `evolve` would, in half the time."""
    shape = _shape(type(node))
    named = {name: getattr(node, name) for name in shape.by_name} if shape.by_name else {}
    return type(node)(*[getattr(node, name) for name in shape.by_place], words=words, at=at, **named)


def _collect(values: Iterable[object], found: list[Node]) -> None:
    for value in values:
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, tuple):
            _collect(value, found)


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for name in _shape(type(node)).compared:
        if isinstance(value := getattr(node, name), Node):
            found.append(value)
        elif value and isinstance(value, tuple):
            _collect(value, found)
    return found


def walk(node: Node, *, deep: bool = False) -> Iterator[Node]:
    """The node and all below it. Abilities that it grants or creates are entered only if `deep`."""
    waiting = [node]
    while waiting:
        current = waiting.pop()
        yield current
        if below := children(current):
            waiting += [child for child in reversed(below) if deep or not isinstance(child, Ability)]


def _replaced_in(items: tuple[object, ...], replace: Callable[[Node], object]) -> tuple[object, ...]:
    new = tuple(
        replace(item) if isinstance(item, Node) else _replaced_in(item, replace) if isinstance(item, tuple) else item
        for item in items
    )
    return items if all(map(is_, new, items)) else new


def rewrite_children(node: N, replace: Callable[[Node], object]) -> N:
    """The node with `replace` applied to each child; the same node if none changes."""
    changes: dict[str, Any] = {}
    for name in _shape(type(node)).compared:
        if (old := getattr(node, name)) and isinstance(old, _MAY_HOLD_NODES):
            new = replace(old) if isinstance(old, Node) else _replaced_in(old, replace)
            if new is not old:
                changes[name] = new
    return evolve(node, **changes) if changes else node


def substitute(node: N, replace: Callable[[Node], object | None]) -> N:
    """Put `replace(below)` in the place of each node below for which it is not None, abilities aside."""

    def visit(child: Node) -> object:
        new = replace(child)
        if new is not None:
            return new
        return child if isinstance(child, Ability) else rewrite_children(child, visit)

    return rewrite_children(node, visit)
