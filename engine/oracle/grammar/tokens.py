"""Creating tokens (111)."""

from engine.abilities.effects.permanents import Create, TokenDescription
from engine.abilities.node import Ability
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.numbers import PT
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, series, vocabulary

series("several colors", "color", "and")
phrase("colors", "<color>")(lambda color: frozenset({color}))
phrase("colors", "<several colors>")(frozenset)
vocabulary("colors", {"colorless": frozenset()})


@phrase("token", "<pt> <colors> <types> token[s] [with <granted>]")
def _token(pt: PT, colors: frozenset[str], types: Types, abilities: tuple[Ability, ...] | None) -> TokenDescription:
    return TokenDescription(types.words, colors, *pt, abilities or ())


action("create <count> [<tapped>] <token>")(lambda count, tapped, token: Create(token, count, bool(tapped)))
