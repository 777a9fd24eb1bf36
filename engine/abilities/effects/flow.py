"""Instructions made of other instructions."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.node import Condition, Effect, Filter, Quantity, Selector


@frozen
class Sequence(Effect):
    parts: tuple[Effect, ...]


def in_order(*parts: Effect) -> Effect:
    flat = tuple(each for part in parts for each in steps_of(part))
    return flat[0] if len(flat) == 1 else Sequence(flat)


def steps_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.parts if isinstance(effect, Sequence) else (effect,)


@frozen
class By(Effect):
    """Each of the players is the ACTOR of the instruction (608.2e)."""

    players: Selector
    effect: Effect
    in_turn: bool = False
    """ "Starting with you": each does all of it before the next begins."""


@frozen
class May(Effect):
    """The actor may do it, if they can do all of it. Serves "may", "if you do" (through Did) and "unless"."""

    action: Effect
    otherwise: Effect | None = None
    is_price: bool = True
    """With an `otherwise`: the action is paid to avoid that, so it is not assumed to be taken."""


@frozen
class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None


@frozen
class Modal(Effect):
    """The modes are chosen as the spell or ability is put on the stack (700.2)."""

    modes: tuple[Effect, ...]
    least: Quantity = 1
    most: Quantity = 1


@frozen
class ByHand(Effect):
    """An unread line, which the judge carries out."""

    line: str
    reading: Effect | None = None
    """What it does if the judge gives nothing, for a line that was unread when a scenario was saved."""


@frozen
class Together(Effect):
    """Instructions that are one event, as in "2 damage to any target and 1 damage to you"."""

    parts: tuple[Effect, ...]


@frozen
class Choose(Effect):
    """Only settles something, for later words to speak of."""

    what: Selector
    verb: ClassVar = "choose"


@frozen
class ChooseWord(Effect):
    """The choice lasts for this spell or ability, and for the permanent's linked abilities (607.2d)."""

    kind: str
    """ "color", "type", "name", "parity", "kind" or "label"."""
    options: tuple[str, ...]
    """Empty for a card name."""
    naming: Filter | None = None
    """What a card must be for its name to be chosen (201.4a)."""


@frozen
class ChooseNumber(Effect):
    least: int = 0
    most: int | None = None


@frozen
class ForEach(Effect):
    """The instruction is carried out for each of them, at once if it can be (608.2f). Pronouns mean that one."""

    among: Selector
    effect: Effect


@frozen
class Repeat(Effect):
    effect: Effect
    times: Quantity | None
    """None for once, and then as often as the actor likes."""
    at_once: bool = False


@frozen
class Let(Effect):
    """Works out an X that several instructions use, since that is done only once (608.2h)."""

    amount: Quantity


@frozen
class Tally(Effect):
    """Only works out a number, for later words to speak of (608.2h)."""

    measured: ClassVar = True
    verb: ClassVar = "count"
    amount: Quantity
