"""Instructions that move objects between zones."""

from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import PERMANENT, InZone, Relation, all_of
from engine.abilities.node import Filter
from engine.abilities.selectors import ACTOR
from engine.model.events.base import Event
from engine.model.events.zones import Cease, Draw
from engine.model.refusal import Refusal
from engine.rules.game import Proc
from engine.rules.moving import move
from engine.rules.run import Run, hinders, proposes, runs
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone

_VERBS: dict[str, tuple[str, Filter | None]] = {
    "put": (EffectRule.ZONE_CHANGE, None),
    "destroy": (EffectRule.DESTROY, PERMANENT),
    "sacrifice": (EffectRule.SACRIFICE, all_of(PERMANENT, Relation("controller", ACTOR))),
    "discard": (EffectRule.DISCARD, all_of(InZone(Zone.HAND), Relation("owner", ACTOR))),
    "counter": (EffectRule.COUNTER, InZone(Zone.STACK)),
    "exile": (EffectRule.EXILE, None),
    "mill": (EffectRule.MILL, InZone(Zone.LIBRARY)),
}
"""Each keyword action's rule, and what it can be done to."""


@proposes(MoveTo)
def _move_to(effect: MoveTo, run: Run) -> Proc[list[Event]]:
    rule, only = _VERBS[effect.verb]
    events: list[Event] = []
    for id in (yield from run.pick(effect.what, only=only, to_move=only is None)):
        plain = run.game.state.objects[id]
        if plain.is_ability:
            events.append(Cease(rule=rule, subject=id, player=run.actor, countered=effect.verb == "counter"))
        elif plain.kind == "token" and plain.zone is not Zone.BATTLEFIELD:
            continue  # 111.8
        elif effect.zone is not Zone.BATTLEFIELD:
            depth = -1 if effect.bottom else 0
            events.append(move(run.game, id, effect.zone, rule=rule, verb=effect.verb, player=run.actor, depth=depth))
        elif plain.zone is not Zone.BATTLEFIELD:
            controller = run.scope.about(id).select(effect.controller or ACTOR)[0]
            events.append(
                move(
                    run.game, id, effect.zone, rule=rule, player=run.actor, controller=controller, tapped=effect.tapped
                )
            )
    return events


@hinders(MoveTo)
def _nothing_to_move(effect: MoveTo, run: Run) -> Refusal | None:
    only = _VERBS[effect.verb][1]
    return run.lacks(effect.what, only, to_move=only is None)


@runs(DrawCards)
def _draw(effect: DrawCards, run: Run) -> Proc[None]:
    """One at a time (121.2)."""
    drawn: tuple[int, ...] = ()
    for _ in range(run.scope.count(effect.count)):
        happened = yield from run.perform([Draw(rule=EffectRule.DRAW, player=run.actor)])
        drawn += tuple(event.result for event in happened if "draw" in event.kinds and event.result is not None)
    if effect.slot:
        run.context = run.context.with_objects(effect.slot, drawn)
