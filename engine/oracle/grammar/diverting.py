"""A card that is revealed as it goes elsewhere instead (614.6)."""

from engine.abilities.effects.flow import in_order
from engine.abilities.effects.library import Show
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, Selector
from engine.abilities.selectors import EVENT_SUBJECT
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import phrase


@phrase("instead", "instead <named object> is revealed and put <destination>")
def _revealed_and_put(card: Selector, fields: Fields) -> Effect:
    return in_order(Show(EVENT_SUBJECT), MoveTo(card, **fields))
