"""The words of an ability that point back to its trigger event."""

from collections.abc import Iterator

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.effects.damage import Shield
from engine.abilities.node import Ability, Node, children
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import EVENT_CAUSER, EVENT_OTHER, EVENT_PLAYER, EVENT_SUBJECT


def spoken_of_the_event(node: Node) -> Iterator[Node]:
    """Such as "that player" and "that much". What waits for an event of its own speaks of that one."""
    if node.words and node in (EVENT_SUBJECT, EVENT_PLAYER, EVENT_OTHER, EVENT_CAUSER, THAT_MUCH):
        yield node
    parts = [child for child in children(node) if not isinstance(child, Ability)]
    if not isinstance(node, Shield) and not any(isinstance(part, Pattern) for part in parts):
        for part in parts:
            yield from spoken_of_the_event(part)
