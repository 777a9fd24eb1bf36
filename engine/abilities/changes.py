"""What a continuous effect does to characteristics (613.1), and how long it lasts."""

from collections.abc import Callable
from typing import ClassVar

from attrs import field, frozen

from engine.abilities.node import Ability, Change, Condition, Effect, Filter, Layer, Node, Plain, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import Role
from engine.terms.subtypes import LAND_TYPES

GRANTER = Role("granter")
"""The card whose name is in an ability that it grants (201.5a). It is settled as the ability is granted."""


@frozen
class Modification(Change):
    """A change to an object's characteristics or to its controller."""

    stated: bool = field(default=False, eq=False, repr=False, kw_only=True)
    """Worded with "is" or "has", which in an instruction is not the same as "becomes" or "gains" (611.2e)."""

    @property
    def removes_abilities(self) -> bool:
        """Whether another effect's existence can depend on it (613.8a)."""
        return self.layer in (Layer.COPY, Layer.TEXT)


@frozen
class ChosenWord(Node):
    """The "color" or "type" that was chosen earlier, or a word such as a "creature type" to be chosen `now`."""

    kind: str
    now: bool = False
    replaces: bool = False
    """A subtype takes the place of the others of its sort (205.1a)."""


@frozen
class Look(Plain):
    changes: tuple[Change, ...]


@frozen
class Either(Modification):
    """The actor picks one set of changes, by its words, as the effect begins."""

    options: tuple[Look, ...]


@frozen
class SetController(Modification):
    player: Selector
    layer: ClassVar = Layer.CONTROL


@frozen
class SetName(Modification):
    """612.8."""

    name: str
    layer: ClassVar = Layer.TEXT


Reword = Callable[[tuple[Ability, ...], str, frozenset[str], str, str], tuple[Ability, ...]]
"""From an object's abilities, name and types, the abilities that it has with one word in the place of another."""


@frozen
class ChangeText(Modification):
    """612.2. The two words are chosen as the effect begins, both of one of the `kinds`."""

    kinds: tuple[str, ...]
    reword: Reword = field(eq=False, repr=False)
    never: str = ""
    """What the new word can't be."""
    old: str = ""
    new: str = ""
    layer: ClassVar = Layer.TEXT


@frozen
class ChangeTypes(Modification):
    """First takes away `remove`, then gives `add`. The grammar works out from 205.1a and b what is replaced."""

    add: frozenset[str] = frozenset()
    remove: frozenset[str] = frozenset()
    chosen: ChosenWord | None = None
    layer: ClassVar = Layer.TYPE

    @property
    def removes_abilities(self) -> bool:
        return self.remove >= LAND_TYPES or (self.chosen is not None and self.chosen.replaces)


@frozen
class SetColors(Modification):
    colors: frozenset[str]
    keep_others: bool = False
    chosen: ChosenWord | None = None
    layer: ClassVar = Layer.COLOR


@frozen
class AddAbilities(Modification):
    abilities: tuple[Ability, ...]
    names_granter: bool = False
    layer: ClassVar = Layer.ABILITY


@frozen
class AddOneOf(Modification):
    """It gains the abilities that go with the chosen word. With no kind of word, the actor picks them by their text."""

    options: tuple[tuple[str, tuple[Ability, ...]], ...]
    chosen: ChosenWord
    layer: ClassVar = Layer.ABILITY


@frozen
class BorrowAbilities(Modification):
    """It has all activated abilities of those objects."""

    of: Selector
    only: Filter | None = None
    """What each must be, as if it were on the stack."""
    keyword: str = ""
    """If given, it has their variants of this keyword instead (702.1c)."""
    layer: ClassVar = Layer.ABILITY

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE, Layer.ABILITY})


@frozen
class RemoveAbilities(Modification):
    keywords: tuple[str, ...] | None = None
    """None for all abilities."""
    for_good: bool = False
    """It can't have or gain them (113.11)."""
    only_others: bool = False
    """It keeps those that the same effect gives it."""
    keeps_mana: bool = False
    layer: ClassVar = Layer.ABILITY

    @property
    def removes_abilities(self) -> bool:
        return True


@frozen
class RemoveQuoted(Modification):
    abilities: tuple[Ability, ...]
    layer: ClassVar = Layer.ABILITY

    @property
    def removes_abilities(self) -> bool:
        return True


@frozen
class SetPT(Modification):
    power: Quantity | None
    toughness: Quantity | None
    layer: ClassVar = Layer.PT_SETTING


@frozen
class DefinePT(SetPT):
    """In an ability that an effect grants, it defines nothing, and only sets (604.3a)."""

    layer: ClassVar = Layer.PT_DEFINING


@frozen
class ModifyPT(Modification):
    power: Quantity
    toughness: Quantity
    doubles: bool = False
    """Only then can a number that is worked out be negative (107.1b)."""
    layer: ClassVar = Layer.PT_MODIFYING


@frozen
class SwitchPT(Modification):
    layer: ClassVar = Layer.PT_SWITCHING


@frozen
class Duration(Node):
    """It ends with the turn, with combat, with an event, or once a condition is false, whichever is first (611.2)."""

    this_turn: bool = False
    until: Pattern | None = None
    as_long_as: Condition | None = None
    this_combat: bool = False
    last_turn: Pattern | None = None
    """It ends with the turn in which this next happens."""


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
