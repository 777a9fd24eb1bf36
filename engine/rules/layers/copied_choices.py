"""A choice belongs to the abilities that it was made for, so a permanent that becomes a copy has none (607.5a)."""

from collections.abc import Iterator
from typing import cast

from immutables import Map

from engine.abilities.selectors import Fixed
from engine.model.copies import Copied
from engine.model.events.base import Moment
from engine.model.events.designations import marked
from engine.model.events.effects import EffectBegan, EffectEnded
from engine.model.state import Lasting, State
from engine.rules.game import Game, observes
from engine.rules.layers.copiable import CHOSEN_VALUES, timed_copy_effects

_SET_ASIDE = "choices set aside"
"""For each copy effect on it, oldest first, the choices that it had before."""
_Choices = tuple[tuple[str, str | int], ...]


def _copies(lasting: Lasting) -> tuple[int, ...]:
    effect = lasting.effect
    is_copy = any(isinstance(change, Copied) for change in effect.changes)
    return effect.affected.ids if is_copy and isinstance(effect.affected, Fixed) else ()


def _timestamps(state: State, id: int) -> Iterator[int]:
    return (timestamp for timestamp, change in timed_copy_effects(state, id) if isinstance(change, Copied))


def _hosts(moment: Moment) -> Iterator[int]:
    """What a permanent with a static copy effect was or is attached to, if the moment is about that permanent."""
    ids = (id for event in moment.events for id in (event.subject, event.result) if id is not None)
    sources = (state.objects.get(id) for id in ids for state in (moment.before, moment.after))
    return (it.attached_to for it in sources if it and it.attached_to is not None and CHOSEN_VALUES in it.marks)


@observes
def _follow_copy_effects(game: Game, moment: Moment) -> None:
    effects = (event.lasting for event in moment.events if isinstance(event, EffectBegan | EffectEnded))
    changed = (*(id for each in effects for id in _copies(each)), *_hosts(moment))
    for id in dict.fromkeys(id for id in changed if id in game.state.objects):
        it = game.state.objects[id]
        layers = (*cast(tuple[_Choices, ...], it.marks.get(_SET_ASIDE, ())), tuple(sorted(it.chosen.items())))
        made = dict(zip((None, *_timestamps(moment.before, id)), layers, strict=False))
        *aside, current = (made.get(timestamp, ()) for timestamp in (None, *_timestamps(moment.after, id)))
        game.change(id, chosen=Map(current), marks=marked(it.marks, _SET_ASIDE, tuple(aside) or None))
