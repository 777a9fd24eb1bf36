"""What a continuous effect does to characteristics (613.1), and how long it lasts."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.node import Ability, Change, Condition, Effect, Layer, Node, Quantity, Selector
from engine.abilities.patterns import Pattern


@frozen
class SetController(Change):
    player: Selector
    layer: ClassVar = Layer.CONTROL


@frozen
class ChangeTypes(Change):
    """First takes away `remove`, then gives `add`. The grammar works out from 205.1a and b what is replaced."""

    add: frozenset[str] = frozenset()
    remove: frozenset[str] = frozenset()
    layer: ClassVar = Layer.TYPE


@frozen
class SetColors(Change):
    colors: frozenset[str]
    keep_others: bool = False
    layer: ClassVar = Layer.COLOR


@frozen
class AddAbilities(Change):
    abilities: tuple[Ability, ...]
    layer: ClassVar = Layer.ABILITY


@frozen
class RemoveAbilities(Change):
    keywords: tuple[str, ...] | None = None
    """None for all abilities."""
    layer: ClassVar = Layer.ABILITY


@frozen
class SetPT(Change):
    power: Quantity | None
    toughness: Quantity | None
    layer: ClassVar = Layer.PT_SETTING


@frozen
class DefinePT(SetPT):
    layer: ClassVar = Layer.PT_DEFINING


@frozen
class ModifyPT(Change):
    power: Quantity
    toughness: Quantity
    layer: ClassVar = Layer.PT_MODIFYING


@frozen
class SwitchPT(Change):
    layer: ClassVar = Layer.PT_SWITCHING


@frozen
class Duration(Node):
    """It ends at the cleanup step, with an event, or once a condition is false, whichever is first (611.2)."""

    this_turn: bool = False
    until: Pattern | None = None
    as_long_as: Condition | None = None


END_OF_TURN = Duration(this_turn=True)


@frozen
class Continuous(Effect):
    """A continuous effect (611): that of a static ability, or an instruction that starts one."""

    affected: Selector | None
    """None for a change to the rules that is about nobody in particular."""
    changes: tuple[Change, ...]
    duration: Duration | None = None
    condition: Condition | None = None
    """It applies only while this is true (611.3a)."""
