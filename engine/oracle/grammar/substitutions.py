"""Replacement effects on discarding, on several draws at once, and on which tokens are created (614.1a)."""

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.effects.edits import AlterTokens, Divert
from engine.abilities.effects.flow import May, in_order, steps_of
from engine.abilities.effects.library import Show
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import HasType, any_of
from engine.abilities.node import Condition, Effect, Selector
from engine.abilities.patterns import CausedBy, Pattern, TokenIs
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import EVENT_SUBJECT, Pronoun
from engine.oracle.grammar.events import done_by, only_when
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.replacement import has_target
from engine.oracle.grammar.tokens import described
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.tokens import PREDEFINED

includes("discarder", "<spell or ability>")
vocabulary("discarder", {"an effect": CausedBy()})


@phrase("forced discard", "if <discarder> causes <any player> to <does> , [discard it , but]")
def _forced_discard(cause: Condition, player: Selector, deed: Patterns) -> Pattern | None:
    (pattern, *others) = only_when(done_by(player, deed), cause)
    is_one_discard = pattern.kinds == ("discard",) and not others and not pattern.batched
    return evolve(pattern, kinds=("move", "discard")) if is_one_discard else None


@phrase("replacement", "<forced discard> <plain sentence> instead of putting it anywhere else")
def _discarded_elsewhere(pattern: Pattern, instead: Effect) -> Replace | None:
    """It is still discarded (701.9c)."""
    *shown, move = steps_of(instead.action if isinstance(instead, May) else instead)
    if not isinstance(move, MoveTo) or not isinstance(move.what, Pronoun) or has_target(instead):
        return None
    divert = in_order(*shown, Divert(move.zone, evolve(move, what=EVENT_SUBJECT)))
    is_plain = all(isinstance(each, Show) for each in shown)
    return Replace(pattern, divert, optional=isinstance(instead, May)) if is_plain else None


phrase("replacement", "<forced discard> <plain sentence> instead of [putting it] into your graveyard")(
    lambda pattern, instead: _discarded_elsewhere(evolve(pattern, kinds=(*pattern.kinds, "to graveyard")), instead)
)

vocabulary("kind of token", {name.lower(): name for name in PREDEFINED})
series("kinds of token", "kind of token", "or")


@phrase("replacement", "if <any player> would create (a|an) <kinds of token> token , instead create one of each")
def _one_of_each(player: Selector, names: tuple[str, ...]) -> Replace:
    which = any_of(*(HasType(name) for name in names))
    each = in_order(*(Create(described(PREDEFINED[name]), THAT_MUCH) for name in names))
    return Replace(Pattern(("would create",), player=fitting(player), when=TokenIs(which)), AlterTokens(which, 0, each))
