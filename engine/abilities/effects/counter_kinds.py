"""Instructions about the kinds of counter that something already has."""

from attrs import frozen

from engine.abilities.node import Effect, Selector


@frozen
class AnotherOfEachKind(Effect):
    on: Selector
    or_remove: bool = False
    """For each kind, the actor may remove one instead."""
