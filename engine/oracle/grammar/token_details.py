"""Tokens whose colors, size or number are given apart from the rest of their description (111.3)."""

from typing import cast

from attrs import evolve

from engine.abilities.amounts import Either
from engine.abilities.changes import SetPT
from engine.abilities.effects.permanents import Create, TokenDescription
from engine.abilities.node import Ability, Condition, Effect, Node, Quantity
from engine.oracle.grammar.characteristics import last_altered
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.numbers import PT
from engine.oracle.grammar.riders import Rider
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.mana import COLORS
from engine.terms.types import BASIC_LAND_TYPES

vocabulary("said of a token", {"all colors": frozenset(COLORS)})
phrase("said of a token", "<several colors>")(frozenset)


@phrase(
    "token",
    "[<supertypes>] <pt> <types> token[s] [with <granted>] [named <token name>] that ('s|are) <said of a token>",
)
def _colored_last(
    supertypes: tuple[str, ...] | None,
    pt: PT,
    types: Types,
    abilities: tuple[Ability, ...] | None,
    name: str | None,
    colors: frozenset[str],
) -> TokenDescription:
    token = TokenDescription((supertypes or ()) + types.words, colors, *pt, abilities or ())
    return evolve(token, name=name) if name else token


@phrase("token", "<token> that is every basic land type")
def _of_every_land_type(token: TokenDescription) -> TokenDescription | None:
    return evolve(token, types=(*token.types, *BASIC_LAND_TYPES), at=-1) if "Land" in token.types else None


@phrase("token", "<bare token> with <size>")
def _with_size(token: TokenDescription, size: tuple[SetPT]) -> TokenDescription | None:
    power, toughness = size[0].power, size[0].toughness
    return None if power is None or toughness is None else _sized(token, (power, toughness))


def _sized(token: TokenDescription, size: PT) -> TokenDescription | None:
    return evolve(token, power=size[0], toughness=size[1], at=-1) if token.power is None else None


@phrase("rider", "its power is equal to <amount> and its toughness is equal to <amount>")
def _sized_later(power: Quantity, toughness: Quantity) -> Rider:
    def sized(effect: Node) -> Node | None:
        token = _sized(effect.token, (power, toughness)) if type(effect) is Create else None
        return evolve(effect, token=token) if token and isinstance(effect, Create) else None

    return lambda effect: cast(Effect | None, last_altered(effect, sized))


@phrase("rider", "if <condition> , instead create x of those tokens , where x is <amount>")
def _x_instead(condition: Condition, number: Quantity) -> Rider:
    return lambda effect: (
        evolve(effect, count=Either(condition, number, effect.count)) if isinstance(effect, Create) else None
    )


phrase("rows", "<rows> \n <results> | create <number> of those tokens .")(
    lambda rows, results, count: (
        (*rows, (*results, evolve(rows[0][2], count=count))) if isinstance(rows[0][2], Create) else None
    )
)
