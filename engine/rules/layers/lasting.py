"""When a continuous effect from a spell or ability ends (611.2), and what a change of control brings with it."""

from operator import is_not

from attrs import evolve

from engine.abilities.ability import Unread
from engine.abilities.changes import ChangeText, Duration
from engine.abilities.node import Condition, Layer
from engine.abilities.offers import Lingers
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import Fixed
from engine.model.context import Context
from engine.model.events.base import Event, Moment
from engine.model.events.effects import ControlChanged, EffectBegan, EffectEnded, EffectLingers, LineNotRun
from engine.model.events.game import TurnBegan
from engine.model.objects import Snapshot, is_player
from engine.model.state import Lasting, State
from engine.rules.board import Board
from engine.rules.game import Game, Proc, observes
from engine.rules.matching import mismatch
from engine.rules.permissions import heeds
from engine.rules.scope import Scope
from engine.rules.world import World, world_of
from engine.terms.citations.layers import LayerRule
from engine.terms.zones import TurnStep, Zone

heeds(Lingers)


class _Present(Board):
    """A duration can't go by last known information, nor by what is phased out (702.26f)."""

    def known(self, id: int) -> Snapshot | None:
        return self.get(id) if self.exists(id) else None


def goes_on(condition: Condition | None, world: World, context: Context) -> bool:
    return Scope(_Present(world.state, world.snapshots), context).holds(condition)


def ended(lasting: Lasting, rule: str = LayerRule.ENDS) -> EffectEnded:
    return EffectEnded(rule=rule, other=lasting.context.source, lasting=lasting)


@observes
def _durations_end(game: Game, moment: Moment) -> Proc[None]:
    if not moment.before.effects:
        return
    earlier = {lasting.timestamp for lasting in moment.before.effects}
    left = moment.before.last_known is not moment.after.last_known
    kept = [_brought_on(each, game, moment) for each in game.state.effects if not (left and _is_moot(each, game.state))]
    if len(kept) < len(game.state.effects) or any(map(is_not, kept, game.state.effects)):
        game.set(effects=tuple(kept))
    over = [
        ended(each, rule)
        for each in kept
        if each.timestamp in earlier
        and each.effect.duration
        and (rule := _end(each, each.effect.duration, game, moment))
    ]
    if over:
        with game.following(moment):
            yield from game.commit(over)


def _is_moot(lasting: Lasting, state: State) -> bool:
    """All its objects are gone. A copy effect stays, for their last known copiable values."""
    effect = lasting.effect
    if not isinstance(effect.affected, Fixed) or any(
        is_player(id) or id in state.objects for id in effect.affected.ids
    ):
        return False
    return all(change.layer not in (Layer.COPY, Layer.RULES) for change in effect.changes)


def _brought_on(lasting: Lasting, game: Game, moment: Moment) -> Lasting:
    """Once its last turn has begun, it lasts until end of turn."""
    duration = lasting.effect.duration
    if duration and _happened(duration.last_turn, lasting, game, moment):
        return evolve(lasting, effect=evolve(lasting.effect, duration=evolve(duration, this_turn=True, last_turn=None)))
    return lasting


def _happened(pattern: Pattern | None, lasting: Lasting, game: Game, moment: Moment) -> bool:
    if pattern is None:
        return False
    scope = Scope(game.world, evolve(lasting.context, affected=lasting.effect.affected))
    events = (each for event in moment.events for each in _for_each_player(event, moment))
    return any(not mismatch(pattern, each, scope, each.subject) for each in events)


def _for_each_player(event: Event, moment: Moment) -> list[Event]:
    """A turn is that of a whole team (805.4)."""
    if not isinstance(event, TurnBegan) or event.player is None:
        return [event]
    return [evolve(event, player=player) for player in moment.after.team_of(event.player)]


def _end(lasting: Lasting, duration: Duration, game: Game, moment: Moment) -> str | None:
    """The rule by which it ends now, if it does."""
    if duration.this_combat and _combat_ended(moment):
        return LayerRule.ENDS_WITH_COMBAT
    if _happened(duration.until, lasting, game, moment):
        return LayerRule.ENDS
    if duration.as_long_as and not goes_on(duration.as_long_as, game.world, lasting.context):
        return LayerRule.AS_LONG_AS
    return None


def _combat_ended(moment: Moment) -> bool:
    was, now = moment.before.turn.step, moment.after.turn.step
    return was is not now and was.is_combat and (not now.is_combat or now is TurnStep.BEGIN_COMBAT)


@observes
def _control_changes(game: Game, moment: Moment) -> Proc[None]:
    before, after = world_of(moment.before), world_of(moment.after)
    if before.snapshots is after.snapshots or not (_changes_control(before) or _changes_control(after)):
        return
    changes = [
        ControlChanged(rule=LayerRule.CONTROL, subject=id, player=after[id].controller, other=old.controller)
        for zone in (Zone.BATTLEFIELD, Zone.STACK)
        for id in after.state.zone(zone)
        if (old := before.get(id)) and old.controller != after[id].controller and not _phases(old, after[id])
    ]
    with game.following(moment):
        yield from game.commit(changes)


def _phases(old: Snapshot, new: Snapshot) -> bool:
    """702.26d."""
    return old.object.phased_out or new.object.phased_out


def _changes_control(world: World) -> bool:
    return world.layering is None or not world.layering.is_orderly or Layer.CONTROL in world.layering.layers


@observes
def _unread_after_rewording(game: Game, moment: Moment) -> Proc[None]:
    """A change of text may leave a line that the engine cannot run, and the trace must say so."""
    for event in moment.events:
        if isinstance(event, EffectBegan) and any(
            isinstance(each, ChangeText) for each in event.lasting.effect.changes
        ):
            before, after = world_of(moment.before), world_of(moment.after)
            yield from game.commit(
                LineNotRun(rule=LayerRule.TEXT, subject=id, line=unread.line)
                for id in event.touched
                for unread in after[id].values.all(Unread)
                if unread not in before[id].values.working
            )


@observes
def _linger(game: Game, moment: Moment) -> Proc[None]:
    """Some effects continue for a time after their source has left the battlefield."""
    left = (game.state.last_known.get(event.subject or 0) for event in moment.events if "leaves" in event.kinds)
    for gone in filter(None, left):
        for ability in gone.values.statics:
            for lingers in (change for change in ability.effect.changes if isinstance(change, Lingers)):
                effect = evolve(ability.effect, duration=lingers.duration)
                lasting = Lasting(effect, Context(gone.id, gone.controller), gone.object.timestamp)
                yield from game.commit([EffectLingers(rule=LayerRule.ENDS, other=gone.id, lasting=lasting)])
