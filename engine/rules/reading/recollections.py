"""What arrived for a player, what took part in an event, and the little that is kept from before this turn."""

from collections.abc import Iterable

from engine.abilities.filters import Status
from engine.abilities.node import Ability, walk
from engine.abilities.recollections import ArrivedFor, Involved, WhenTargeted
from engine.model.events.base import Moment
from engine.model.events.zones import Move
from engine.rules.game import Game, observes
from engine.rules.matching import past_fits
from engine.rules.scope import Scope, counts, fits, relation, selects, stat, status
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

DEALT_DAMAGE = "has dealt damage"


@counts(ArrivedFor)
def _arrived_for(node: ArrivedFor, scope: Scope) -> int:
    return sum(
        isinstance(past.event, Move)
        and scope.among(node.players, past.event.becomes.controller if past.event.under is None else past.event.under)
        and past_fits(node.pattern, past, scope)
        for past in scope.state.this_turn("enters")
    )


@selects(Involved)
def _involved(node: Involved, scope: Scope) -> Iterable[int]:
    events = (
        past.event for past in scope.state.this_turn(node.pattern.kinds[0]) if past_fits(node.pattern, past, scope)
    )
    return [event.subject for event in events if event.subject is not None]


status(DEALT_DAMAGE)(lambda scope, it: DEALT_DAMAGE in it.object.marks)
stat("life lost last turn")(lambda scope, id: id in scope.state.turn.lost_life_before)


@by_identity
def _asks_if_it_has_dealt_damage(ability: Ability) -> bool:
    return Status(DEALT_DAMAGE) in walk(ability)


@observes
def _note_first_damage(game: Game, moment: Moment) -> None:
    """Only for a permanent that asks, since a mark makes a position differ from an earlier one."""
    for event in moment.events:
        source = game.state.objects.get(event.other or 0) if "damage" in event.kinds else None
        if source and any(map(_asks_if_it_has_dealt_damage, source.base.abilities)):
            game.change(source.id, marks=source.marks.set(DEALT_DAMAGE, True))


def _above(scope: Scope, id: int) -> tuple[int, ...]:
    card = scope.state.objects.get(id)
    pile = scope.state.zone(Zone.GRAVEYARD, card.owner) if card else ()
    return pile[pile.index(id) + 1 :] if id in pile else ()


relation("card above")(_above)
relation("card directly above")(lambda scope, id: _above(scope, id)[:1])
fits(WhenTargeted)(lambda node, scope, id: id in scope.context.all_targets or scope.matches(node.part, id))
