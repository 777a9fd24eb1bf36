"""Creating tokens (111). A <token> is a TokenDescription."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from attrs import evolve

from engine.abilities.amounts import times
from engine.abilities.effects.deciding import Alternatives
from engine.abilities.effects.flow import Together, steps_of
from engine.abilities.effects.permanents import Create, CreateNamed, TokenDescription
from engine.abilities.filters import Relation
from engine.abilities.node import Ability, Amount, Effect, Quantity, substitute, walk
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.numbers import PT
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import Parser, Reading, includes, lexical, phrase, series, vocabulary
from engine.oracle.words import CAPITALIZED, Words
from engine.terms.tokens import PREDEFINED
from engine.terms.types import SUBTYPES

_SMALL_WORDS = ("of", "the", "'s", "'")

series("several colors", "color", "and")
phrase("colors", "<color>")(lambda color: frozenset({color}))
phrase("colors", "<several colors>")(frozenset)
vocabulary("colors", {"colorless": frozenset()})


@lexical("token name", CAPITALIZED)
def _name(words: Words, at: int) -> Iterator[Reading]:
    """Words with capitals, after "named" or "create"."""
    if at and words.lower[at - 1] in ("named", "create", "creates"):
        for end in range(at, len(words.written)):
            word = words.written[end]
            if word[0].isupper():
                yield words.between(at, end + 1), end + 1
            elif end == at or word not in (*_SMALL_WORDS, ","):
                return


@phrase("bare token", "[<supertypes>] [<pt>] <colors> [<supertypes>] <types> token[s]")
def _described(
    first: tuple[str, ...] | None, pt: PT | None, colors: frozenset[str], second: tuple[str, ...] | None, types: Types
) -> TokenDescription:
    return TokenDescription((first or ()) + (second or ()) + types.words, colors, *pt or (None, None))


@cache
def described(wording: str) -> TokenDescription | None:
    """None while the grammar does not read its abilities."""
    readings = Parser(wording).whole("token on its own")
    return evolve(readings[0], words="", at=-1) if len(readings) == 1 else None


for _name_of, _wording in PREDEFINED.items():
    phrase("bare token", f"{_name_of} token[s]")(lambda wording=_wording: described(wording))


def with_abilities(token: TokenDescription, abilities: tuple[Ability, ...] | None) -> TokenDescription:
    return evolve(token, abilities=token.abilities + (abilities or ()))


phrase("token", "<bare token> [with <granted>]")(with_abilities)
phrase("token", "<bare token> [with <granted>] named <token name>")(
    lambda token, abilities, name: evolve(with_abilities(token, abilities), name=name)
)
phrase("token", "<bare token> named <token name> with <granted>")(
    lambda token, name, abilities: evolve(with_abilities(token, abilities), name=name)
)

phrase("token", "<bare token> with <naming its granter>")(
    lambda token, abilities: evolve(with_abilities(token, abilities), names_granter=True)
)

includes("token on its own", "<token> [.]")
phrase("token on its own", "<token> and <quoted ability> [.]")(with_abilities)
includes("token arrival", "that (is|'s|are) <ways to arrive>")
phrase("token arrival", "<arrival>")(lambda edit: {"edits": (edit,)})


@phrase("tokens", "<count> [<tapped>] <token> [<token arrival>]")
def tokens(count: Quantity, tapped: bool | None, token: TokenDescription, ways: Fields | None) -> Create | None:
    ways = ways or {}
    if "controller" in ways:
        return None
    return Create(token, count, bool(tapped or ways.get("tapped")), ways.get("edits", ()))


phrase("tokens", "a number of [<tapped>] <token> [<token arrival>] equal to <amount>")(
    lambda tapped, token, ways, count: tokens(count, tapped, token, ways)
)
phrase("tokens", "<token name> , (a|an) <token> [<token arrival>]")(
    lambda name, token, ways: tokens(1, None, evolve(token, name=name), ways)  # 111.9
)
phrase("tokens", "<count> tapped and <arrival> <token>")(
    lambda count, edit, token: tokens(count, True, token, {"edits": (edit,)})
)


@lexical("name of a card", CAPITALIZED)
def _name_of_a_card(words: Words, at: int) -> Iterator[Reading]:
    """Words with capitals before "token" that are not just types, as those of a predefined token are."""
    end = next((place for place in range(at, len(words.written)) if not words.written[place][0].isupper()), at)
    name = words.between(at, end) if end > at and words.lower[end] in ("token", "tokens") else ""
    if name and name not in PREDEFINED and not set(name.split()) <= SUBTYPES:
        yield name, end


phrase("tokens", "<count> [<tapped>] <name of a card> token[s]")(
    lambda count, tapped, name: CreateNamed(TokenDescription((), name=name), count, bool(tapped))
)
series("token options", "tokens", "or")
action("create [your choice of] <token options>")(Alternatives)
series("several tokens", "tokens", "and")


@action("create <tokens> [for each <each>]")
def _create(one: Create, each: Amount | None) -> Effect:
    return evolve(one, count=one.count if each is None else times(one.count, each), words="", at=-1)


action("create <several tokens>")(Together)


@phrase("rider", "(it|they|the token|the tokens) [each] (has|have) <granted>")
def _it_has(abilities: tuple[Ability, ...]) -> Callable[[Effect], Effect | None]:
    """The abilities are part of what the token is, so a copy has them too (111.3)."""
    return partial(_redescribed, abilities)


def _redescribed(abilities: tuple[Ability, ...], effect: Effect) -> Effect | None:
    made = [node for node in walk(steps_of(effect)[-1]) if isinstance(node, Create)]
    if len(made) != 1:
        return None
    new = evolve(made[0], token=with_abilities(made[0].token, abilities))
    return new if effect is made[0] else substitute(effect, lambda node: new if node is made[0] else None)


phrase("qualifier", "created with <linked source>")(lambda source: Relation("created with", source))
