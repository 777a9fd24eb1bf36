"""What a continuous effect does to the rules (613.11), replacement and prevention included."""

from enum import IntEnum

from attrs import frozen

from engine.abilities.node import Change, Condition, Effect, Filter
from engine.abilities.patterns import Pattern


@frozen
class Permission(Change):
    """About an action of the affected objects or players, such as "cast", "attack" or "be targeted"."""

    action: str
    other: Filter | None = None
    """The other party: the spell that is cast, the ability that is activated, the spell that targets."""
    rule: str = ""
    """The rule to cite, where a keyword has its own."""


@frozen
class Cant(Permission):
    pass


@frozen
class Can(Permission):
    pass


@frozen
class CantHappen(Change):
    """The event does not happen, and cannot be replaced (614.17)."""

    pattern: Pattern
    rule: str = ""


class Precedence(IntEnum):
    """616.1a to e."""

    SELF = 1
    CONTROL = 2
    COPY = 3
    BACK_FACE = 4
    OTHER = 5


@frozen
class Replace(Change):
    """A replacement or prevention effect (614, 615)."""

    pattern: Pattern
    edit: Effect | None = None
    """Carried out before the event, which it may alter."""
    cancels: bool = False
    afterward: Effect | None = None
    """Carried out just after the event, or after what was simultaneous with it if it is cancelled."""
    precedence: Precedence = Precedence.OTHER
    rule: str = ""
    optional: bool = False
    """Its controller may decline to apply it."""
    once: bool = False
    """ "The next time": applying it uses it up (614.3)."""


@frozen
class Delay(Change):
    """A delayed triggered ability (603.7). Its modes and targets are chosen when it triggers."""

    patterns: tuple[Pattern, ...]
    effect: Effect
    once: bool = True
    condition: Condition | None = None
    """The intervening "if" clause (603.4)."""
    next_turn: bool = False
    """It does not trigger in the turn that it was created in."""


@frozen
class AlterTriggers(Change):
    """Abilities trigger an additional time (603.2d), or not at all."""

    causes: tuple[Pattern, ...]
    """Empty for any cause."""
    source: Filter | None = None
    silences: bool = False
