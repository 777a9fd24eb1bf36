"""The kinds of ability (113.3)."""

from functools import cached_property
from typing import ClassVar

from attrs import frozen

from engine.abilities.changes import Continuous
from engine.abilities.effects.triggers import OnceEachTurn
from engine.abilities.keyword_triggers import MEANINGS
from engine.abilities.node import Ability, Change, Condition, Effect, Node, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import THIS
from engine.terms.zones import Zone

ON_BATTLEFIELD = frozenset({Zone.BATTLEFIELD})
ANYWHERE = frozenset(Zone)


@frozen
class SpellAbility(Ability):
    effect: Effect
    kind: ClassVar = "spell"


@frozen
class Activated(Ability):
    costs: tuple[Effect, ...]
    effect: Effect
    zones: frozenset[Zone] = ON_BATTLEFIELD
    as_sorcery: bool = False
    only_if: Condition | None = None
    terms: tuple[Node, ...] = ()
    """Further sentences about the ability itself, such as "Activate only once each turn"."""
    kind: ClassVar = "activated"


@frozen
class Triggered(Ability):
    patterns: tuple[Pattern, ...]
    effect: Effect
    condition: Condition | None = None
    """The intervening "if" clause (603.4)."""
    zones: frozenset[Zone] = ON_BATTLEFIELD
    state: Condition | None = None
    """For a state trigger, which has no patterns (603.8)."""
    limit: int = 0
    """How many times it can trigger each turn; 0 for any number."""
    kind: ClassVar = "triggered"

    @property
    def wording(self) -> str:
        """Its text, and for a part of a keyword what that part says."""
        meaning = next((MEANINGS.get((self.keyword, each.kinds[0])) for each in self.patterns), None) or self.words
        return f"{self.text.removesuffix('.')}: {meaning}" if self.keyword and meaning else self.text

    @cached_property
    def listens_for(self) -> frozenset[str]:
        """An event that is of none of these kinds cannot make it trigger."""
        return frozenset(pattern.kinds[0] for pattern in self.patterns)

    @cached_property
    def once_each_turn(self) -> OnceEachTurn | None:
        return next((node for node in walk(self.effect) if isinstance(node, OnceEachTurn)), None)


@frozen
class Static(Ability):
    effect: Continuous
    zones: frozenset[Zone] = ON_BATTLEFIELD
    defining: bool = False
    """A characteristic-defining ability (604.3)."""


def own(*changes: Change, zones: frozenset[Zone] = ON_BATTLEFIELD) -> Static:
    """A static ability about the object that has it."""
    return Static(Continuous(THIS, changes), zones)


@frozen
class Compound(Ability):
    """Several abilities that are printed, gained and lost as one."""

    parts: tuple[Ability, ...] = ()


@frozen
class Keyword(Compound):
    """A keyword ability (702). Its parts are what it stands for; with none, the rules look for it by name."""

    argument: Node | int | None = None
    kind: ClassVar = "keyword"


@frozen
class Unread(Ability):
    """A line that the grammar did not read whole. It does nothing, and is marked wherever its card is shown."""

    line: str
    stopped_at: str = ""
    kind: ClassVar = "unread"


def flattened(ability: Ability) -> tuple[Ability, ...]:
    if isinstance(ability, Compound):
        return (ability, *(each for part in ability.parts for each in flattened(part)))
    return (ability,)
