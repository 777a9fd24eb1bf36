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

    form: Literal[
        "value", "list", "modes", "order", "arrange", "chooser", "apply", "divide", "coin", "die", "by_hand", "override"
    ]
    refs: tuple[Ref, ...] = ()
    """One for value, chooser, apply and coin; any number for list, order, arrange and divide. What `event` is about."""
    numbers: tuple[int, ...] = ()
    """The modes, the die's result, or each reference's share."""
    steps: tuple[Step, ...] = ()
    text: str = ""
    """The unread line that `steps` carry out by hand."""
    by: str | None = None
    unfinished: bool = False
    """The judge has more to do for that line."""
    event: str = ""
    """The kind of event that an override follows. With none, it comes as its step begins."""
    nth: int = 1


@frozen
class Stuck(Located):
    """A sticker on a card, from one of its owner's sheets."""

    sticker: str
    """How its text starts, or "art"."""
    after: int = 0
    """For a name sticker: how many words of the name come before it (123.6b)."""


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
    phased_out: bool = False
    attacking: Ref | None = None
    """The player, planeswalker or battle that it attacks."""
    blocking: tuple[Ref, ...] = ()
    x: int | None = None
    """The X that it was cast with."""
    kicked: int = 0
    """How many times it was kicked."""
    exiled_with: Ref | None = None
    """For a card in exile: the permanent that exiled or imprinted it (607.2a)."""
    commander_casts: int = 0
    """Earlier casts from the command zone (903.8)."""
    level: int = 0
    unlocked: tuple[str, ...] | None = None
    """A Room's doors, by name."""
    solved: bool = False
    monstrous: bool = False
    renowned: bool = False
    harnessed: bool = False
    prepared: bool | None = None
    """Left out, it is as it enters."""
    saddled: bool = False
    suspected: bool = False
    ring_bearer: bool = False
    owes_echo: bool = False
    entered: bool = False
    """It entered this turn."""
    attacked: bool = False
    """Earlier this turn."""
    dealt_damage: bool = False
    """At any time."""
    attacked_last_turn: bool = False
    foretold: bool = False
    plotted: bool = False
    """On an earlier turn."""
    face_down_by: str | None = None
    """Morph, disguise, manifest or cloak."""
    goaded_by: tuple[str, ...] = ()
    paired_with: Ref | None = None
    created_with: Ref | None = None
    haunting: Ref | None = None
    chosen: Mapping[str, str] = field(factory=dict)
    """What its abilities have chosen since it entered, by kind."""
    cast_from: Zone | None = None
    cast_using: tuple[str, ...] = ()
    activated: tuple[str | int, ...] = ()
    """Its abilities that were activated this turn, each by how its text starts or by its place."""
    companion: bool = False
    """For a card in a sideboard: it was chosen as the companion (702.139a)."""
    lights: tuple[int, ...] | None = None
    """The numbers that are lit up on an Attraction (717.1). Where they are not given, the judge is asked."""
    stickers: tuple[Stuck, ...] = ()
    """Earliest first."""


@frozen
class ThisTurn(Located):
    """What a player did earlier in the turn. None means not given, so a card that reads it rests on an assumption."""

    spells: tuple[str, ...] | None = None
    """Card names, in the order they were cast."""
    lands: int | None = None
    life_gained: int | None = None
    life_lost: int | None = None
    died: int | None = None
    """How many creatures died under this player's control."""
    attacked: bool | None = None
    drawn: int | None = None


@frozen
class Seat(Located):
    name: str
    life: int = 20
    counters: Mapping[str, int] = field(factory=dict)
    mana: str = ""
    choices: tuple[Answer, ...] = ()
    zones: Mapping[Zone, tuple[Entry, ...]] = field(factory=dict)
    """Only the zones that were given: a library that is left out differs from an empty one."""
    team: str | None = None
    """Players who name the same team play Two-Headed Giant (810)."""
    monarch: bool = False
    emblems: tuple[str, ...] = ()
    """Each emblem's abilities, in Oracle wording."""
    commander_damage: tuple[tuple[Ref, int], ...] = ()
    """Combat damage that this player has been dealt by each commander (903.10a)."""
    this_turn: ThisTurn = ThisTurn()
    speed: int = 0
    tempted: int = 0
    """How often the Ring has tempted this player."""
    citys_blessing: bool = False
    enduring_story: bool = False
    spells_last_turn: int | None = None
    lost_life_last_turn: bool = False
    controlled_by: str | None = None
    """Who controls this player during this turn (723.1)."""
    initiative: bool = False
    completed_dungeon: bool = False


@frozen
class StackEntry(Located):
    card: str
    id: str | None = None
    by: str | None = None
    targets: tuple[Ref, ...] | None = None
    modes: tuple[int, ...] | None = None
    x: int | None = None
    ability: str | int | None = None
    """If given, this is that activated or triggered ability, and `card` refers to its source on the board."""
    kicked: int = 0
    cast_from: Zone | None = None
    cast_using: tuple[str, ...] = ()
    about: tuple[Ref, ...] = ()
    """This and the next are as in a `trigger` step."""
    amount: int | None = None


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
    """The player who acts, passes or concedes."""
    targets: tuple[Ref, ...] | None = None
    modes: tuple[int, ...] | None = None
    x: int | None = None
    face_down: bool | None = None
    """Left out, it is cast face up, and `can` tries both ways."""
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
    force: bool = False
    """The judge lets the action happen although the rules refuse it."""
    life: int | None = None
    """This and the next three are what `adjust` sets: new values, not differences. None leaves one alone."""
    counters: Mapping[str, int] | None = None
    tapped: bool | None = None
    damage: int | None = None
    about: tuple[Ref, ...] = ()
    """For `trigger`: the objects and players of the trigger event that the ability speaks of."""
    amount: int | None = None
    """Its "that much"."""
    is_live: bool = field(default=False, eq=False, repr=False)
    """The judge is playing it, and so is asked its minor questions too. No file holds this."""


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
class StandIn(Located):
    """A wording that is played in place of a card's unread line."""

    card: str
    text: str
    """How the unread line starts."""
    wording: str


@frozen
class Variation(Located):
    """Another whole script for the same board."""

    name: str
    script: tuple[Step, ...] = ()


@frozen
class Annotation(Located):
    """A mark on one moment, which is known by its script step and what happened, never by an event's number."""

    kind: Literal["arrow", "highlight", "badge", "note"]
    refs: tuple[Ref, ...] = ()
    """An arrow's two ends, what is highlighted, or what a badge or note is on."""
    text: str = ""
    step: int = 0
    """The script step, from 1; 0 is the starting board."""
    event: str = ""
    """The kind of event within that step. With none, the moment is the end of the step."""
    about: tuple[Ref, ...] = ()
    """Objects and players that the event involves."""
    nth: int = 1
    """Which of the step's events that fit `event` and `about`."""
    variation: str = ""
    """The variation's name; empty for the main script."""


@frozen
class Lesson(Located):
    question: str = ""
    topics: tuple[str, ...] = ()
    difficulty: int = 1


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
    day_night: Literal["day", "night"] | None = None
    effects: tuple[Step, ...] = ()
    """`effect` steps applied before play starts: effects already in force, and delayed triggers."""
    manual_mana: bool = False
    """The window asks which sources pay for each cost."""
    card_text: tuple[PrintedCard, ...] = ()
    """Real cards as they were worded when the file was saved. They beat the library, and `cards` beat them."""
    stand_ins: tuple[StandIn, ...] = ()
    variations: tuple[Variation, ...] = ()
    annotations: tuple[Annotation, ...] = ()
    lesson: Lesson | None = None
    left_out: tuple[str, ...] = ()
    """What an importer could not carry over, a sentence each. Show it with every result."""
