"""Effects by which something can't happen (614.17): drawing, entering, paying, searching, getting counters."""

from operator import add

from engine.abilities.amounts import Happened
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Junction
from engine.abilities.filters import CARD, PERMANENT, Is, places
from engine.abilities.node import Condition, Filter, Quantity, Selector
from engine.abilities.patterns import CausedBy, EventIs, Pattern
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import AFFECTED, EVENT_PLAYER, YOU, All
from engine.oracle.grammar.events import each_with, on, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting, has_choices
from engine.oracle.grammar.triggers import Patterns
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


# What is <paid for> is a tuple of conditions, of which a payment must meet one.
_SPELL, _ABILITY, _MANA_ABILITY = (
    EventIs(f"pays for a {what}") for what in ("spell", "nonmana ability", "mana ability")
)
vocabulary(
    "paid for",
    {
        "[to] cast spells": (_SPELL,),
        "[to] activate abilities": (_ABILITY, _MANA_ABILITY),
        "[to] activate abilities that aren't mana abilities": (_ABILITY,),
    },
)
phrase("paid for", "<paid for> or <paid for>")(add)


@phrase("continuous", "<players> can't pay life [or sacrifice <objects>] <paid for>")
def _no_paying(players: Selector, what: Selector | None, purposes: tuple[Condition, ...]) -> Continuous | None:
    purpose = Junction("any", purposes)
    patterns = [Pattern(("lose life",), player=fitting(players), when=purpose)]
    patterns += [Pattern(("sacrifice",), fitting(what), fitting(players), when=purpose)] if what else []
    forbidden = tuple(CantHappen(each, EffectRule.CANT) for each in patterns)
    return None if has_choices(players) else Continuous(None, forbidden)


def _never(pattern: Pattern) -> Continuous:
    return Continuous(None, (CantHappen(pattern),))


def _counters_added(kind: str | None, holder: Filter) -> Pattern:
    return Pattern(("counters added", f"{kind} counter") if kind else ("counters added",), holder)


phrase("continuous", "<one player> can't search libraries")(
    lambda who: _never(Pattern(("search library",), player=fitting(who)))
)


phrase("continuous", "<one player> can't get <kind of counter>")(
    lambda who, kind: _never(_counters_added(kind[0], fitting(who)))
)
phrase("continuous", "<kind of counter> can't be put on <bare plural>")(
    lambda kind, holders: _never(_counters_added(kind[0], fitting(holders)))
)
phrase("change", "can't have <kind of counter> put on (it|them)")(
    lambda kind: (CantHappen(_counters_added(kind[0], Is(AFFECTED))),)
)
vocabulary("change", {"can't be sacrificed": (CantHappen(Pattern(("sacrifice",), Is(AFFECTED))),)})
vocabulary("change", {"can't be copied": (CantHappen(Pattern(("copy",), other=Is(AFFECTED))),)})


@phrase("forced deeds", "<deed> <noun>")
def _forced_on(deed: Patterns, what: Noun) -> Patterns | None:
    if not what.plural:
        return None
    if deed == on("sacrifice"):
        return deed if what.filter == PERMANENT else each_with(deed, subject=what.filter)
    return deed if deed == on("discard") and what.filter == CARD else None


phrase("forced deeds", "<does>")(lambda deed: deed if deed[0].kinds == ("search library",) else None)
phrase("forced deeds", "<forced deeds> or <forced deeds>")(add)
vocabulary("forced player", {"you": True, "their controller": False})


@phrase("continuous", "spells and abilities <any player> control[s] can't cause <forced player> to <forced deeds>")
def _cannot_be_forced(controller: Selector, is_you: bool, deeds: Patterns) -> Continuous:
    player, cause = (Is(YOU), fitting(controller)) if is_you else (fitting(controller), Is(EVENT_PLAYER))
    return Continuous(None, tuple(map(CantHappen, only_when(each_with(deeds, player=player), CausedBy(cause)))))
