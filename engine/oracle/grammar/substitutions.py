"""Replacement effects on discarding, on several draws, on which tokens are created, and on rarer moves (614.1a)."""

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Arithmetic, Happened
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import Compare
from engine.abilities.effects.edits import AlterTokens, Divert, SetAmount
from engine.abilities.effects.flow import May, in_order, steps_of
from engine.abilities.effects.library import Show
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import YOU_CONTROL, HasType, InZone, Is, Not, Where, all_of, any_of
from engine.abilities.node import Condition, Effect, Quantity, Selector, walk
from engine.abilities.patterns import BY_AN_EFFECT, Pattern, TokenIs
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import CANDIDATE, EVENT_SUBJECT, THIS, YOU, Pronoun
from engine.oracle.grammar.events import done_by, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.replacement import has_target, replacement
from engine.oracle.grammar.tokens import described
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.tokens import PREDEFINED
from engine.terms.zones import Zone

includes("discarder", "<spell or ability>")
vocabulary("discarder", {"an effect": BY_AN_EFFECT})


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
    tokens = [token for name in names if (token := described(PREDEFINED[name]))]
    assert len(tokens) == len(names)
    each = in_order(*(Create(token, THAT_MUCH) for token in tokens))
    return Replace(Pattern(("would create",), player=fitting(player), when=TokenIs(which)), AlterTokens(which, 0, each))


@phrase("would draw several", "if <any player> would draw <number> or more cards ,")
def _several_draws(player: Selector, least: Quantity) -> Pattern:
    """121.2a."""
    return Pattern(("would draw several",), player=fitting(player), when=Compare(THAT_MUCH, ">=", least))


phrase("replacement", "<would draw several> you draw <that many> cards plus <number> instead")(
    lambda pattern, _, more: (
        Replace(pattern, SetAmount(Arithmetic(THAT_MUCH, "+", more))) if pattern.player == Is(YOU) else None
    )
)
phrase("replacement", "<would draw several> instead <plain sentence>")(
    lambda pattern, instead: None if has_target(instead) else Replace(pattern, cancels=True, afterward=instead)
)


@phrase("continuous", "if <proposal> or <proposal> , <instead>")
def _either_move(first: Pattern, second: Pattern, instead: Effect) -> Continuous | None:
    """Only for sending a card elsewhere, which comes to the same if an event fits both."""
    changes = tuple(filter(None, (replacement(first, instead), replacement(second, instead))))
    diverting = [each for each in changes if isinstance(each.edit, Divert) and not (each.afterward or each.optional)]
    is_general = not any(isinstance(node, Pronoun) or node == THIS for each in (first, second) for node in walk(each))
    return Continuous(None, changes) if diverting == list(changes) and changes[1:] and is_general else None


vocabulary("qualifier", {"you didn't control": Not(YOU_CONTROL)})


@phrase("noun", "<closed noun> not on the battlefield")
def _off_the_battlefield(noun: Noun) -> Noun | None:
    elsewhere = any_of(*(InZone(zone) for zone in Zone if zone is not Zone.BATTLEFIELD))
    return noun.narrowed(elsewhere) if noun.head == "card" and not noun.is_located else None


@phrase("statement", "if a <closed noun> dealt damage by <self> would die this turn , <instead>")
def _damaged_would_die(noun: Noun, this: Selector, instead: Effect) -> Effect | None:
    damaged = Where(Compare(Happened(Pattern(("damage",), other=Is(this)), who=CANDIDATE, party="subject"), ">=", 1))
    change = replacement(Pattern(("dies",), all_of(noun.filter, damaged)), instead)
    return Continuous(None, (change,), END_OF_TURN) if change else None
