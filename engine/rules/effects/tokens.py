"""Creating tokens (111)."""

from typing import cast

from attrs import evolve
from immutables import Map

from engine.abilities.effects.permanents import Create, CreateNamed, TokenDescription
from engine.abilities.intrinsic import with_land_abilities
from engine.abilities.node import Effect
from engine.model.characteristics import Characteristics
from engine.model.events.base import Event
from engine.model.events.zones import CreateTokens, Move
from engine.model.objects import GameObject
from engine.model.state import State
from engine.rules.effects.zones import edited
from engine.rules.game import Proc
from engine.rules.layers.changes import granted_by
from engine.rules.moving import new_token
from engine.rules.run import Run, proposes
from engine.rules.scope import Scope, marked_with, relation
from engine.terms.citations.effects import EffectRule
from engine.terms.errors import InputError
from engine.terms.types import SUBTYPES

CARD_REFERENCE = "card reference"
"""The mark of the game that holds the characteristics of the cards that are copied by name (111.11, 707.13)."""


def token_values(token: TokenDescription, scope: Scope) -> Characteristics:
    """Without a name of its own, it is named for its subtypes (111.4)."""
    if token.names_granter:
        token = granted_by(token, scope.context.source)
    return Characteristics(
        name=token.name or " ".join([*(word for word in token.types if word in SUBTYPES), "Token"]),
        colors=token.colors,
        types=frozenset(token.types),
        type_order=token.types,
        abilities=with_land_abilities(token.abilities, frozenset(token.types)),
        power=None if token.power is None else scope.amount(token.power),
        toughness=None if token.toughness is None else scope.amount(token.toughness),
    )


def creation(run: Run, token: GameObject, count: int, edits: tuple[Effect, ...] = ()) -> Proc[list[Event]]:
    """The proposal that the actor create tokens like this one."""
    if run.context.source is not None:
        token = evolve(token, marks=token.marks.set("created with", run.context.source))
    if edits and count:
        sample = evolve(token, id=run.game.new_id(), owner=run.actor, controller=run.actor)
        entering = Move(rule=EffectRule.CREATE, origin=None, becomes=sample, player=run.actor)
        if (altered := (yield from edited(entering, edits, run))) is None:
            return []
        token = altered.becomes
    return [CreateTokens(rule=EffectRule.CREATE, player=run.actor, token=token, amount=count)]


@proposes(Create)
def _create(effect: Create, run: Run) -> Proc[list[Event]]:
    back = effect.token.back and token_values(effect.token.back, run.scope)
    token = new_token(values=token_values(effect.token, run.scope), back=back, tapped=effect.tapped)
    return creation(run, token, run.scope.count(effect.count), effect.edits)


relation("created with")(marked_with("created with"))  # 607.2c


def card_named(name: str, state: State) -> Characteristics:
    reference = cast(Map[str, Characteristics], state.marks.get(CARD_REFERENCE, Map()))
    if name not in reference:
        raise InputError(f'a token or a copy is to be made from the card "{name}", which is unknown')
    return reference[name]


@proposes(CreateNamed)
def _create_named(effect: CreateNamed, run: Run) -> Proc[list[Event]]:
    token = new_token(values=card_named(effect.token.name, run.game.state), tapped=effect.tapped)
    return creation(run, token, run.scope.count(effect.count), effect.edits)
