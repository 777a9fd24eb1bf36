"""The kinds of node in an ability tree, and walking and rewriting one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import cache
from typing import Any, ClassVar, TypeVar, cast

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
    kind: ClassVar[str] = "static"


Quantity = int | Amount
_MAY_HOLD_NODES = (Node, tuple)
N = TypeVar("N", bound=Node)


@cache
def _field_names(cls: type) -> tuple[str, ...]:
    return tuple(attribute.name for attribute in fields(cls) if attribute.eq)


@cache
def _arguments(cls: type) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The fields that are passed by place, and those passed by name but for `words` and `at`."""
    every = [each for each in fields(cls) if each.init and each.name not in ("words", "at")]
    return tuple(each.name for each in every if not each.kw_only), tuple(each.name for each in every if each.kw_only)


def stamped(node: N, words: str, at: int) -> N:
    """The node with the words that it was read from. It does what `evolve` would, in half the time."""
    by_place, by_name = _arguments(cast(type, type(node)))
    named = {name: getattr(node, name) for name in by_name} if by_name else {}
    return type(node)(*[getattr(node, name) for name in by_place], words=words, at=at, **named)


def _collect(values: Iterable[object], found: list[Node]) -> list[Node]:
    for value in values:
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, tuple):
            _collect(value, found)
    return found


def children(node: Node) -> list[Node]:
    return _collect([getattr(node, name) for name in _field_names(cast(type, type(node)))], [])


def walk(node: Node, *, deep: bool = False) -> Iterator[Node]:
    """The node and all below it. Abilities that it grants or creates are entered only if `deep`."""
    waiting = [node]
    while waiting:
        current = waiting.pop()
        yield current
        waiting += [child for child in reversed(children(current)) if deep or not isinstance(child, Ability)]


def rewrite_children(node: N, replace: Callable[[Node], object]) -> N:
    """The node with `replace` applied to each child; the same node if none changes."""

    def visit(value: object) -> object:
        if isinstance(value, Node):
            return replace(value)
        if isinstance(value, tuple):
            items = tuple(visit(item) for item in value)
            return value if all(new is old for new, old in zip(items, value, strict=True)) else items
        return value

    changes: dict[str, Any] = {}
    for name in _field_names(cast(type, type(node))):
        old = getattr(node, name)
        if isinstance(old, _MAY_HOLD_NODES) and (new := visit(old)) is not old:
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
