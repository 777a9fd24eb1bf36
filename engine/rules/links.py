"""Linked abilities. Each finds only the exiled cards of those that came from the same text (607.1, 607.5).

A link is "" for an object's own text. For text that it gained or copied, it is the ability's `link`, or else the name
of the card that has the text.
"""

from attrs import evolve

from engine.abilities.links import speaks_of_exile
from engine.abilities.node import Ability, walk
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot
from engine.rules.game import Game
from engine.rules.moving import on_entering, with_mark
from engine.rules.scope import Scope, marked_with, relation
from engine.rules.world import World
from engine.terms.memo import by_identity

_LINK = "link"
_RETURNED_BY = "returned by"


def linking(ability: Ability, scope: Scope) -> Context:
    """The context for an ability that is activated or has triggered. A delayed one keeps that of its creator."""
    context = scope.context
    if _LINK in context.words or not speaks_of_exile(ability) or not (source := scope.source):
        return context
    return evolve(context, words=context.words.set(_LINK, _link_of(ability, source, scope)))


def exiled_by(event: Move, scope: Scope) -> Move:
    event = with_mark(event, "exiled with", scope.context.source)
    return with_mark(event, _LINK, link) if (link := _link(scope)) else event


def exilers(scope: Scope, id: int) -> tuple[int, ...]:
    """The object that the card is exiled with, as far as the ability being read is concerned."""
    marks = card.object.marks if (card := scope.known(id)) else None
    if marks is None or not isinstance(source := marks.get("exiled with"), int):
        return ()
    return (source,) if source != scope.context.source or marks.get(_LINK, "") == _link(scope) else ()


def _link(scope: Scope) -> str:
    """Where none was noted, it is a static ability that is being read."""
    if _LINK in scope.context.words or not (source := scope.source):
        return scope.context.words.get(_LINK, "")
    statics = (each for each in source.values.statics if not each.keyword and speaks_of_exile(each))
    return next((_link_of(each, source, scope) for each in statics), "")


def _link_of(ability: Ability, source: Snapshot, scope: Scope) -> str:
    if ability.link or _text_with(ability, source.object) is not None:
        return ability.link
    state = scope.state
    others = (*state.objects.values(), *(each.object for each in state.last_known.values()))
    return min(filter(None, (_text_with(ability, other) for other in others)), default="")


def _text_with(ability: Ability, plain: GameObject) -> str | None:
    faces = (plain.base, *(plain.definition.faces if plain.definition else ()))
    return next((face.name for face in faces if ability in _abilities_in(face)), None)


@by_identity
def _abilities_in(face: Characteristics) -> tuple[Ability, ...]:
    return tuple(node for each in face.abilities for node in walk(each, deep=True) if isinstance(node, Ability))


@on_entering
def _remember_the_enchantment(event: Move, game: Game, world: World) -> Event:
    """For the linked ability that asks what it put onto the battlefield (607.2c)."""
    source = None if game.cause.source is None or event.subject is None else world.get(game.cause.source)
    is_other = source is not None and source.id != event.subject and source.is_a("Enchantment")
    return with_mark(event, _RETURNED_BY, game.cause.source) if is_other else event


relation(_RETURNED_BY)(marked_with(_RETURNED_BY))
