"""Replacement effects with forms of their own: a discard or a burial that goes elsewhere, and tokens in sets."""

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.effects.edits import AlterTokens, Divert
from engine.abilities.effects.flow import Together, in_order
from engine.abilities.effects.library import Show
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import HasType, Is
from engine.abilities.node import Effect, Selector, walk
from engine.abilities.patterns import CausedBy, Pattern, TokenIs
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import EVENT_SUBJECT, YOU
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.tokens import described
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import phrase
from engine.terms.tokens import PREDEFINED


@phrase(
    "replacement",
    "if an effect causes you to discard a card , discard it , "
    "but you may put it <destination> instead of into your graveyard",
)
def _discarded_elsewhere(fields: Fields) -> Replace:
    instead = MoveTo(EVENT_SUBJECT, **fields)
    pattern = Pattern(("discard", "to graveyard"), player=Is(YOU), when=CausedBy())
    return Replace(pattern, Divert(instead.zone, instead), optional=True)


@phrase("instead", "instead <named object> is revealed and put <destination>")
def _revealed_and_put(card: Selector, fields: Fields) -> Effect:
    return in_order(Show(EVENT_SUBJECT), MoveTo(card, **fields))


@phrase("replacement", "if you would create (a|an) <core noun> , instead create one of each")
def _one_of_each(noun: Noun) -> Replace | None:
    names = [node.word for node in walk(noun.filter) if isinstance(node, HasType)]
    tokens = [token for name in names if name in PREDEFINED and (token := described(PREDEFINED[name]))]
    if noun.head != "token" or len(tokens) != len(names) or len(tokens) < 2:
        return None
    each = Together(tuple(Create(token, THAT_MUCH) for token in tokens))
    pattern = Pattern(("would create",), player=Is(YOU), when=TokenIs(noun.filter))
    return Replace(pattern, AlterTokens(noun.filter, 0, each))
