"""The whole game at one moment, as a frozen value that shares its structure with the moment before."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from attrs import Factory, field, frozen
from immutables import Map

from engine.abilities.ability import Triggered
from engine.abilities.changes import Continuous
from engine.model.context import Context
from engine.model.objects import FIRST_OBJECT_ID, GameObject, Player, Snapshot
from engine.terms.zones import STEPS, TurnStep, Zone

if TYPE_CHECKING:
    from engine.model.events.base import Event

PAST_NOT_GIVEN = "past not given"
"""The mark that holds the kinds of event of which the starting board does not say whether they happened this turn."""

Pile = tuple[Zone, int | None]
"""A zone, and its owner unless it is shared."""


def pile_of(zone: Zone, owner: int | None) -> Pile:
    return zone, None if zone.is_shared else owner


@frozen
class Turn:
    number: int = 1
    active: int = 0
    step: TurnStep = TurnStep.MAIN1
    ahead: tuple[TurnStep, ...] = ()
    """The steps still to come in this turn."""
    behind: tuple[TurnStep, ...] = field(default=Factory(lambda self: STEPS[: STEPS.index(self.step)], takes_self=True))
    """The steps that are over."""
    resumes_after: int | None = None
    """For an extra turn: the player after whom the usual order goes on."""
    previous: int | None = None
    """Whose turn it was last, if that is known."""
    spells_before: tuple[int, ...] = ()
    """How many spells each player cast in that turn."""
    lost_life_before: tuple[int, ...] = ()
    """The players who lost life in that turn."""
    cut_short: bool = False
    """An effect has ended this step, so nobody gets priority in it (724.1f)."""

    @property
    def is_extra(self) -> bool:
        return self.resumes_after is not None


@frozen
class Lasting:
    """A continuous effect that a spell or ability started (611.2). Its timestamp is also its identity."""

    effect: Continuous
    context: Context
    timestamp: int


@frozen
class Trigger:
    """An ability that has triggered and waits to be put on the stack."""

    ability: Triggered
    context: Context
    event: int = 0
    """The number of the event that announced it."""


@frozen(eq=False, repr=False)
class Past:
    """An event of this turn, with the objects that it was about as they were then, and those before it."""

    event: Event
    seen: tuple[Snapshot, ...]
    earlier: Past | None

    def __iter__(self) -> Iterator[Past]:
        """Latest first."""
        past: Past | None = self
        while past is not None:
            yield past
            past = past.earlier


@frozen(eq=False, repr=False, kw_only=True)
class State:
    players: tuple[Player, ...]
    objects: Map[int, GameObject] = Map()
    piles: Map[Pile, tuple[int, ...]] = Map()
    """The top of a library, a graveyard and the stack is last."""
    turn: Turn = Turn()
    priority: int | None = None
    passes: int = 0
    """How many players have passed in succession."""
    effects: tuple[Lasting, ...] = ()
    waiting: tuple[Trigger, ...] = ()
    last_known: Map[int, Snapshot] = Map()
    history: Past | None = None
    earlier_turns: tuple[Past, ...] = ()
    """The history of each turn that has been played."""
    marks: Map[str, object] = Map()
    """Facts about the whole game, under a word that the rule concerned picks. Values are frozen."""
    over: bool = False
    free_mana: bool = False
    seed: int = 0
    next_id: int = FIRST_OBJECT_ID
    clock: int = 0
    """The latest timestamp."""
    event_count: int = 0

    def zone(self, zone: Zone, owner: int | None = None) -> tuple[int, ...]:
        """The objects in a zone; for hands, libraries and graveyards, in those of all players unless one is named."""
        if owner is None and not zone.is_shared:
            return tuple(id for player in self.players for id in self.piles.get((zone, player.id), ()))
        return self.piles.get(pile_of(zone, owner), ())

    def library(self, owner: int) -> tuple[int, ...]:
        """Its cards, top first. A token that has not yet ceased to exist there is none of them (111.6)."""
        return tuple(id for id in reversed(self.zone(Zone.LIBRARY, owner)) if self.objects[id].kind == "card")

    @property
    def stack(self) -> tuple[int, ...]:
        return self.zone(Zone.STACK)

    def turn_order(self, first: int) -> tuple[int, ...]:
        """The players still in the game, starting from the seat `first`."""
        return tuple(player.id for player in self.players[first:] + self.players[:first] if not player.lost)

    @property
    def apnap_order(self) -> tuple[int, ...]:
        """Teammates come together (805.6)."""
        order = self.turn_order(self.turn.active)
        if self.players[self.turn.active].team is None:
            return order
        return tuple(dict.fromkeys(mate for player in order for mate in self.team_of(player) if mate in order))

    def team_of(self, player: int) -> tuple[int, ...]:
        """The player and then their teammates, who share their turns, their life total and their poison (810)."""
        team = self.players[player].team
        return (
            player,
            *(each.id for each in self.players if team is not None and each.team == team and each.id != player),
        )

    @property
    def active_players(self) -> tuple[int, ...]:
        """805.4a."""
        return self.team_of(self.turn.active)

    def opponents(self, player: int) -> tuple[int, ...]:
        team = self.players[player].team
        others = (other for other in self.turn_order(player) if other != player)
        return tuple(other for other in others if team is None or self.players[other].team != team)

    def this_game(self, kind: str) -> list[Past]:
        """The events of a kind since the starting board, latest first."""
        earlier = (past for turn in reversed(self.earlier_turns) for past in turn if kind in past.event.kinds)
        return [*self.this_turn(kind), *earlier]

    def this_turn(self, kind: str) -> list[Past]:
        """The events of a kind so far this turn, latest first."""
        return [past for past in self.history or () if kind in past.event.kinds]
