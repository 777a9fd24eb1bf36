"""Instructions about the kinds of counter that something already has."""

from engine.abilities.effects.counter_kinds import AnotherOfEachKind
from engine.abilities.selectors import Target
from engine.oracle.kernel import phrase, vocabulary

vocabulary(
    "change of that kind",
    {
        "give that permanent or player another counter of that kind": False,
        "put another counter of that kind on it or remove one from it": True,
    },
)
phrase("plain sentence", "for each kind of counter on <group> , <change of that kind>")(
    lambda on, or_remove: AnotherOfEachKind(on, or_remove) if isinstance(on, Target) else None
)
