"""Exchanging cards between zones (701.12d to f)."""

from engine.abilities.effects.swapping import ExchangeCards, ExchangeZones
from engine.abilities.filters import places
from engine.abilities.node import Effect, Selector
from engine.abilities.selectors import Choice
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import vocabulary
from engine.terms.zones import Zone

vocabulary("own zone", {str(zone): zone for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY)})


@action("exchange (your|their) <own zone> and <own zone>")
def _zones(first: Zone, second: Zone) -> Effect | None:
    return None if first is second else ExchangeZones(first, second)


@action("exchange <self> with <objects>")
def _cards(this: Selector, other: Selector) -> Effect | None:
    is_one_card = type(other) is Choice and other.most == 1 and places(other.filter) <= {Zone.HAND, Zone.GRAVEYARD}
    return ExchangeCards(this, other) if is_one_card else None
