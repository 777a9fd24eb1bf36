"""Effects by which something can't happen (614.17): drawing, entering, paying, searching, getting counters."""

from engine.abilities.amounts import Happened
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Fits, Junction
from engine.abilities.filters import Is, places
from engine.abilities.node import Condition, Filter, Quantity, Selector
from engine.abilities.patterns import CausedBy, EventIs, Pattern
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import AFFECTED, EVENT_OTHER, EVENT_PLAYER, YOU, All
from engine.oracle.grammar.references import fitting, has_choices
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone


@phrase("continuous", "<players> can't draw cards")
def _no_draws(players: Selector, when: Condition | None = None) -> Continuous | None:
    forbidden = CantHappen(Pattern(("would draw",), player=fitting(players), when=when))
    return None if has_choices(players) else Continuous(None, (forbidden,))


@phrase("continuous", "<players> can't draw more than <number> card[s] each turn")
def _few_draws(players: Selector, most: Quantity) -> Continuous | None:
    """121.2b."""
    return _no_draws(players, Compare(Happened(Pattern(("draw",)), who=EVENT_PLAYER), ">=", most))


@phrase("continuous", "<objects> can't enter [the battlefield]")
def _no_entering(cards: Selector) -> Continuous | None:
    """Cards in a zone are judged as they are there, and anything else as it would exist (614.17d)."""
    if not isinstance(cards, All):
        return None
    kinds = ("enters",) if places(cards.filter) == {Zone.BATTLEFIELD} else ("move", "to battlefield")
    return Continuous(None, (CantHappen(Pattern(kinds, fitting(cards))),))


_TO_CAST_OR_ACTIVATE = "to cast spells or [to] activate abilities"
vocabulary(
    "paid for",
    {
        _TO_CAST_OR_ACTIVATE: EventIs("pays for a spell or ability"),
        f"{_TO_CAST_OR_ACTIVATE} that aren't mana abilities": EventIs("pays for other than a mana ability"),
    },
)


@phrase("continuous", "<players> can't pay life [or sacrifice <objects>] <paid for>")
def _no_paying(players: Selector, what: Selector | None, purpose: Condition) -> Continuous | None:
    patterns = [Pattern(("lose life",), player=fitting(players), when=purpose)]
    patterns += [Pattern(("sacrifice",), fitting(what), fitting(players), when=purpose)] if what else []
    forbidden = tuple(CantHappen(each, EffectRule.CANT) for each in patterns)
    return None if has_choices(players) else Continuous(None, forbidden)


def _never(pattern: Pattern) -> Continuous:
    return Continuous(None, (CantHappen(pattern),))


def _counters_added(kind: str | None, on: Filter) -> Pattern:
    return Pattern(("counters added", f"{kind} counter") if kind else ("counters added",), on)


phrase("continuous", "<one player> can't search libraries")(
    lambda who: _never(Pattern(("search library",), player=fitting(who)))
)


@phrase(
    "continuous", "spells and abilities <any player> control[s] can't cause their controller to search their library"
)
def _no_searching(players: Selector) -> Continuous:
    own = Junction("all", (Fits(EVENT_PLAYER, Is(EVENT_OTHER)), CausedBy(Is(EVENT_PLAYER))))
    return Continuous(None, (CantHappen(Pattern(("search library",), player=fitting(players), when=own)),))


phrase("continuous", "<one player> can't get <kind of counter>")(
    lambda who, kind: _never(_counters_added(kind[0], fitting(who)))
)
phrase("continuous", "<kind of counter> can't be put on <bare plural>")(
    lambda kind, on: _never(_counters_added(kind[0], fitting(on)))
)
phrase("change", "can't have <kind of counter> put on (it|them)")(
    lambda kind: (CantHappen(_counters_added(kind[0], Is(AFFECTED))),)
)
vocabulary("change", {"can't be sacrificed": (CantHappen(Pattern(("sacrifice",), Is(AFFECTED))),)})
vocabulary("change", {"can't be copied": (CantHappen(Pattern(("copy",), other=Is(AFFECTED))),)})

vocabulary("forced deeds", {"discard cards": ("discard",), "sacrifice permanents": ("sacrifice",)})
phrase("forced deeds", "<forced deeds> or <forced deeds>")(lambda first, second: first + second)


@phrase("continuous", "spells and abilities <any player> control[s] can't cause you to <forced deeds>")
def _cannot_be_forced(controller: Selector, kinds: tuple[str, ...]) -> Continuous:
    cause = CausedBy(fitting(controller))
    return Continuous(None, tuple(CantHappen(Pattern((kind,), player=Is(YOU), when=cause)) for kind in kinds))
