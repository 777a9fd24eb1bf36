"""Effects by which cards can't be drawn, or can't enter the battlefield (614.17)."""

from engine.abilities.amounts import Happened
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare
from engine.abilities.filters import places
from engine.abilities.node import Condition, Quantity, Selector
from engine.abilities.patterns import EventIs, Pattern
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import EVENT_PLAYER, All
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
