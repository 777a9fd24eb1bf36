"""Which replacement effects apply to a proposed event (614, 616), and which effects forbid it (614.17)."""

from collections import defaultdict
from typing import Any, Generic, TypeVar

from attrs import evolve

from engine.abilities.filters import ITSELF, Is
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen, Replace
from engine.model.events.base import Event
from engine.model.events.permanents import CountersAdded
from engine.model.events.zones import Move
from engine.model.objects import is_player
from engine.model.state import Lasting
from engine.rules.layers.in_force import Rule
from engine.rules.matching import Mismatch, mismatch, out_of_place
from engine.rules.permissions import heeds
from engine.rules.world import World
from engine.terms.zones import Zone

heeds(Replace, CantHappen)

W = TypeVar("W", Replace, CantHappen)


class _Watching(Generic[W]):
    """The effects of one class, filed so that an event meets only those that could be about it."""

    def __init__(self, rules: list[Rule[W]]) -> None:
        self.rules: list[Rule[W]] = rules
        self._filed: defaultdict[str | int | None, list[tuple[int, Rule[W]]]] = defaultdict(list)
        for place, rule in enumerate(rules):
            pattern = rule.change.pattern
            is_own = pattern.subject == ITSELF and not isinstance(rule.effect.origin, Lasting)
            self._filed[rule.source if is_own else pattern.kinds[0]].append((place, rule))

    def near(self, event: Event) -> list[Rule[W]]:
        if not self._filed:
            return []
        found = dict(each for key in (*event.kinds, event.subject, event.result) for each in self._filed.get(key, ()))
        return [found[place] for place in sorted(found)]


_latest: dict[type, _Watching[Any]] = {}


def _watching(world: World, kind: type[W]) -> _Watching[W]:
    """Successive worlds mostly share one list of rules, which is then filed once."""
    rules, filed = world.rules(kind), _latest.get(kind)
    if filed is None or filed.rules is not rules:
        filed = _latest[kind] = _Watching(rules)
    return filed


def nearby(kind: type[W], event: Event, world: World, base: World) -> list[Rule[W]]:
    """`world` is `base` with a permanent that is entering, whose own effects come last (614.12)."""
    found = _watching(base, kind).near(event)
    own = world.all_rules[len(base.all_rules) :]
    return found + [rule for rule in world.rules(kind) if rule in own] if own else found


def subject_for(pattern: Pattern, event: Event) -> int | None:
    """Before it happens, only entering is judged by the object that will be (614.12)."""
    return event.result if "enters" in pattern.kinds or event.subject is None else event.subject


def why_not(rule: Rule[Replace | CantHappen], event: Event, world: World) -> Mismatch | None:
    """The part that keeps the effect from applying to the event, if any does."""
    if event.applied and rule.key in event.applied:
        return Mismatch("applied")
    pattern, scope = rule.change.pattern, rule.scope(world)
    subject = subject_for(pattern, event)
    if isinstance(rule.effect.origin, Lasting) and isinstance(pattern.subject, Is) and event.subject is not None:
        subject = event.subject  # An effect that names one object knows it as it is before it moves.
    return mismatch(pattern, event, scope, subject) or out_of_place(pattern, event, scope)


def prohibition(event: Event, world: World, base: World | None = None) -> Rule[CantHappen] | None:
    if isinstance(event, Move) and event.to is Zone.BATTLEFIELD and event.becomes.face_down:
        world = _turned_face_down(event, world)
    shared = _for_the_team(event, world)
    rules = ((rule, each) for each in shared for rule in nearby(CantHappen, each, world, base or world))
    return next((rule for rule, each in rules if not why_not(rule, each, world)), None)


def _for_the_team(event: Event, world: World) -> list[Event]:
    """If one player can't get poison counters, neither can their teammate (810.10c)."""
    if isinstance(event, CountersAdded) and event.counter == "poison" and is_player(event.subject):
        return [evolve(event, subject=mate) for mate in world.state.team_of(event.subject)]
    return [event]


def _turned_face_down(entering: Move, world: World) -> World:
    """A card that is put onto the battlefield face down is turned over where it is (708.3)."""
    card = None if entering.subject is None else world.get(entering.subject)
    return world.including(evolve(card, values=entering.becomes.base)) if card else world


def foremost(rules: list[Rule[Replace]]) -> list[Rule[Replace]]:
    """Those among which the affected player must choose (616.1a to e)."""
    first = min((rule.change.precedence for rule in rules), default=None)
    return [rule for rule in rules if rule.change.precedence is first]


def affected_player(event: Event, world: World) -> int:
    """The affected object's controller, or the affected player (616.1)."""
    affected = event.result if "enters" in event.kinds and world.get(event.result or 0) else event.subject
    if affected is not None:
        return world.controller(affected)
    return world.state.turn.active if event.player is None else event.player
