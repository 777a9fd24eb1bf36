"""Visiting Attractions (701.52)."""

from collections.abc import Mapping
from typing import ClassVar, cast

from attrs import evolve, frozen
from immutables import Map

from engine.model.events.base import Event, Namer
from engine.model.objects import GameObject
from engine.model.state import State

LIGHTS = "lights"
FACES = range(1, 7)


def _known(state: State) -> Map[tuple[int, str], Map[int, bool]]:
    """By the physical card, and the Attraction that it is or copies."""
    return cast("Map[tuple[int, str], Map[int, bool]]", state.marks.get(LIGHTS, Map()))


def lights(state: State, plain: GameObject) -> Mapping[int, bool]:
    """Whether each number is lit up, as far as the board or the judge has said."""
    return _known(state).get((plain.card, plain.printed.name), Map()) if LIGHTS in state.marks else {}


def with_lights(state: State, plain: GameObject, more: Mapping[int, bool]) -> State:
    known = _known(state).set((plain.card, plain.printed.name), Map({**lights(state, plain), **more}))
    return evolve(state, marks=state.marks.set(LIGHTS, known))


@frozen(kw_only=True)
class RolledToVisit(Event):
    """The amount is the result."""

    kind: ClassVar = "roll to visit"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} has rolled {self.amount} to visit their Attractions"


@frozen(kw_only=True)
class Visited(Event):
    kind: ClassVar = "visit"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} visits {name(self.subject)}"


@frozen(kw_only=True)
class PrizeClaimed(Event):
    kind: ClassVar = "claim prize"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} claims the prize of {name(self.subject)}"
