"""Instructions that move cards."""

from engine.abilities.amounts import times
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import CARD, InZone, all_of
from engine.abilities.node import Effect, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, YOU, Choice, Related
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import vocabulary
from engine.terms.zones import Zone

action("destroy <objects>")(lambda what: MoveTo(what, Zone.GRAVEYARD, "destroy"))
action("sacrifice <objects>")(lambda what: MoveTo(what, Zone.GRAVEYARD, "sacrifice"))
action("counter <objects>")(lambda what: MoveTo(what, Zone.GRAVEYARD, "counter"))
action("exile <objects>")(lambda what: MoveTo(what, Zone.EXILE, "exile"))
action("discard <named object>")(lambda what: MoveTo(what, Zone.GRAVEYARD, "discard"))
action("return <objects> to (your|its owner's|their owner's|their owners') hand[s]")(
    lambda what: MoveTo(what, Zone.HAND)
)
action("draw <count> card[s]", "draw cards equal to <amount>")(DrawCards)
action("draw <count> card[s] for each <each>")(lambda count, each: DrawCards(times(count, each)))


@action("discard <count> card[s]")
def _discard(count: Quantity) -> Effect:
    cards = Choice(all_of(CARD, InZone(Zone.HAND)), count, count, words="what to discard")
    return MoveTo(cards, Zone.GRAVEYARD, "discard")


vocabulary("tapped", {"tapped": True})
vocabulary("under control", {"under your control": YOU})
vocabulary("under control", {"under (its owner's|their owner's|their owners') control": Related("owner", CANDIDATE)})


@action("return <objects> to the battlefield [<tapped>] [<under control>]")
@action("put <objects> onto the battlefield [<tapped>] [<under control>]")
def _onto_battlefield(what: Selector, tapped: bool | None, controller: Selector | None) -> Effect:
    return MoveTo(what, Zone.BATTLEFIELD, tapped=bool(tapped), controller=controller)
