"""A scenario as frozen values, key for key as docs/scenario-format.md gives it.

`line` is where a value stood in its file, for messages. It takes no part in equality.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from attrs import field, frozen

from engine.terms.printed import PrintedCard
from engine.terms.zones import TurnStep, Zone

FORMAT = 1


@frozen
class Located:
    line: int = field(default=0, eq=False, repr=False, kw_only=True)


@frozen
class Ref:
    """A player, an `id` or an object's name. In an answer it may also be a word, a number, yes or no."""

    name: str
    nth: int | None = None


@frozen
class Answer(Located):
    """One queued answer. A plain value stays text, because only the question can tell what `No` or `3` means."""

    form: Literal["value", "list", "modes", "order", "apply", "divide", "coin", "die", "by_hand"]
    refs: tuple[Ref, ...] = ()
    """One for value, apply and coin (win or lose); any number for list, order and divide."""
    numbers: tuple[int, ...] = ()
    """The modes, the die's result, or each reference's share."""
    steps: tuple[Step, ...] = ()
    text: str = ""
    """The unread line that `steps` carry out by hand."""
    by: str | None = None


@frozen
class Entry(Located):
    card: str
    count: int = 1
    id: str | None = None
    tapped: bool = False
    face_down: bool = False
    summoning_sick: bool = False
    token: bool = False
    commander: bool = False
    counters: Mapping[str, int] | None = None
    damage: int = 0
    attached_to: Ref | None = None
    owner: str | None = None
    timestamp: int = 0
    choices: tuple[Answer, ...] = ()


@frozen
class Seat(Located):
    name: str
    life: int = 20
    counters: Mapping[str, int] = field(factory=dict)
    mana: str = ""
    choices: tuple[Answer, ...] = ()
    zones: Mapping[Zone, tuple[Entry, ...]] = field(factory=dict)
    """Only the zones that were given: a library that is left out differs from an empty one."""


@frozen
class StackEntry(Located):
    card: str
    id: str | None = None
    by: str | None = None
    targets: tuple[Ref, ...] | None = None
    modes: tuple[int, ...] | None = None
    x: int | None = None


@frozen
class TurnSpec(Located):
    number: int = 1
    player: str | None = None
    step: TurnStep = TurnStep.MAIN1


@frozen
class Step(Located):
    """One step of the script. `verb` is its key, such as cast, resolve or expect."""

    verb: str
    subject: Ref | None = None
    """The card that is acted on; None for `activate: any`."""
    by: str | None = None
    """The player who acts, or who passes."""
    targets: tuple[Ref, ...] | None = None
    modes: tuple[int, ...] | None = None
    x: int | None = None
    face_down: bool = False
    using: tuple[str, ...] | None = None
    pay: tuple[Ref, ...] | None = None
    ability: str | int | None = None
    times: int | None = None
    """How many objects resolve; None for all."""
    turn: int | None = None
    step: TurnStep | None = None
    pairs: tuple[tuple[Ref, Ref | None], ...] = ()
    """(attacker, defender) or (blocker, attacker)."""
    text: str = ""
    """The Oracle wording of an `effect`."""
    to: Zone | None = None
    expectations: tuple[Expectation, ...] = ()
    choices: tuple[Answer, ...] = ()
    note: str = ""


@frozen
class Expectation(Located):
    """`values` holds the keys as written, each value already of its type.

    player: `player`, `mana` str; `life` and zone names int; `counters` mapping; `lost`, `won` bool.
    stack: `stack` int or tuple of Ref.  triggered: `triggered` Ref, `count` int.  can, cannot: a Step.
    game: `game` str.  filter: `zone` Zone; `card`, `name`, `controller`, `owner`, `pt` str; `attached_to` Ref;
    `targets` tuple of Ref; the other lists tuples of str (`abilities: none` is the str "none").
    """

    form: Literal["player", "stack", "triggered", "can", "cannot", "game", "filter"]
    values: Mapping[str, object]


@frozen
class Scenario(Located):
    players: tuple[Seat, ...]
    title: str = ""
    notes: str = ""
    source: str = ""
    rules: tuple[str, ...] = ()
    free_mana: bool = False
    turn: TurnSpec = TurnSpec()
    stack: tuple[StackEntry, ...] = ()
    cards: tuple[PrintedCard, ...] = ()
    seed: int = 0
    script: tuple[Step, ...] = ()
    file: str = field(default="", eq=False)
