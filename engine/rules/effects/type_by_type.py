"""Choosing one object of each of several types."""

from engine.abilities.alike import OneOfEach
from engine.abilities.filters import HasType, all_of
from engine.abilities.node import Filter
from engine.abilities.selectors import Choice
from engine.rules.game import Proc
from engine.rules.run import Run, picks
from engine.rules.scope import selects

selects(OneOfEach)(lambda node, scope: scope.context.objects.get(node.slot, ()))


@picks(OneOfEach)
def _one_of_each(node: OneOfEach, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    chosen: list[int] = []
    for word in node.types:
        chosen += yield from run.pick(Choice(all_of(node.filter, HasType(word)), words=f"one {word}"), only=only)
    return tuple(dict.fromkeys(chosen))
