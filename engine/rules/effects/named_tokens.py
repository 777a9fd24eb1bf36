"""Tokens that take their characteristics from the card of their name (111.11)."""

from typing import cast

from immutables import Map

from engine.abilities.effects.permanents import CreateNamed
from engine.model.characteristics import Characteristics
from engine.model.events.base import Event
from engine.rules.effects.permanents import creation
from engine.rules.game import Proc
from engine.rules.moving import new_token
from engine.rules.run import Run, proposes
from engine.terms.errors import InputError

CARD_REFERENCE = "card reference"
"""The mark of the game that holds the characteristics of those cards, by name."""


@proposes(CreateNamed)
def _create_named(effect: CreateNamed, run: Run) -> Proc[list[Event]]:
    name, reference = (
        effect.token.name,
        cast(Map[str, Characteristics], run.game.state.marks.get(CARD_REFERENCE, Map())),
    )
    if name not in reference:
        raise InputError(f'a token is to be made from the card "{name}", which is unknown')
    token = new_token(values=reference[name], tapped=effect.tapped)
    return creation(run, token, run.scope.count(effect.count), effect.edits)
