"""What the rules do for the feats that keywords name, and for echo, soulbond, haunt, backup and umbra armor."""

from attrs import evolve

from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous
from engine.abilities.effects.triggers import Achieve, BackUp, Haunt, Pair, RemoveDamage
from engine.abilities.effects.zones import MoveTo
from engine.abilities.selectors import THIS, Fixed
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.events.base import Event, Moment
from engine.model.events.game import DamageRemoved
from engine.model.events.triggers import ECHO_DUE, PAIRED, PARTNER, Achieved, EchoNoted, Paired, Unpaired
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.copiable import copiable, copy_effects
from engine.rules.moving import with_mark
from engine.rules.replacing import prohibition
from engine.rules.run import Run, hinders, proposes, runs
from engine.rules.scope import Scope, marked_with, relation, status
from engine.rules.world import world_of
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import TurnStep, Zone

_FEATS = {
    "champion": TriggerRule.CHAMPIONS,
    "evolve": TriggerRule.EVOLVES,
    "exploit": TriggerRule.EXPLOITS,
    "train": TriggerRule.TRAINS,
}
_HAUNTING = "haunting"

status("creature by itself")(lambda scope, it: "Creature" in it.object.base.types)
status("owes echo")(lambda scope, it: it.object.summoning_sick or ECHO_DUE in it.object.marks)
status("paired")(lambda scope, it: PARTNER in it.object.marks)
relation("partner")(marked_with(PARTNER))
relation("haunted")(marked_with(_HAUNTING))


@proposes(Achieve)
def _achieve(effect: Achieve, run: Run) -> Proc[list[Event]]:
    """The feat is one event with the action, so that a creature can exploit itself (702.110b)."""
    events = yield from run.propose(effect.action)
    source, world = run.context.source, run.game.world
    if source not in world.state.objects:
        return events
    done = [event.subject for event in events if not prohibition(event, world)]
    rule, verb = _FEATS[effect.verb], effect.verb
    others = [id if isinstance(effect.action, MoveTo) else None for id in done]
    return [*events, *(Achieved(rule=rule, verb=verb, subject=source, player=run.you, other=other) for other in others)]


hinders(Achieve)(lambda effect, run: run.cannot(effect.action))


def _may_have_echo(it: Snapshot, state: State) -> bool:
    """By the upkeep it may have phased in, or an effect that took the ability away may have ended."""
    return it.has("echo") or "echo" in copiable(Scope(world_of(state), Context()), it.object).keywords


@observes
def _note_echoes(game: Game, moment: Moment) -> Proc[None]:
    """What was new as its controller's turn began stays so until an upkeep of theirs has ended (702.30a)."""
    begun, before = moment.events[0], moment.before
    if begun.kind == "turn":
        world, players = world_of(before), moment.after.active_players
        own = (world[id] for id in before.zone(Zone.BATTLEFIELD) if world[id].controller in players)
        changes = [(it, True) for it in own if it.object.summoning_sick and _may_have_echo(it, before)]
    elif begun.kind == "step" and before.turn.step is TurnStep.UPKEEP:
        own = (it for player in before.active_players for it in game.world.permanents(player))
        changes = [(it, False) for it in own if ECHO_DUE in it.object.marks]
    else:
        return
    yield from game.commit(
        EchoNoted(rule=TriggerRule.ECHO, subject=it.id, player=it.controller, due=due) for it, due in changes
    )


@proposes(Pair)
def _pair(effect: Pair, run: Run) -> Proc[list[Event]]:
    source = run.context.source
    assert source is not None
    return [Paired(rule=TriggerRule.PAIRED, subject=source, other=id) for id in (yield from run.pick(effect.partner))]


@observes
def _part(game: Game, moment: Moment) -> Proc[None]:
    """702.95e. The pairing also ends if one phases out (702.26f)."""
    paired = game.state.marks.get(PAIRED, ())
    assert isinstance(paired, tuple)
    if not paired:
        return
    before, now = world_of(moment.before), game.world

    def holds(it: Snapshot | None) -> bool:
        if it is None or it.object.phased_out:
            return False
        return it.is_a("Creature") and it.controller == before.controller(it.id)

    broken = [pair for pair in paired if not all(holds(now.get(id)) for id in pair)]
    with game.following(moment):
        yield from game.commit(Unpaired(rule=TriggerRule.UNPAIRED, subject=one, other=other) for one, other in broken)


@proposes(Haunt)
def _haunt(effect: Haunt, run: Run) -> Proc[list[Event]]:
    creatures = yield from run.pick(effect.creature)
    moves = yield from run.propose(MoveTo(THIS, Zone.EXILE, "exile"))
    return [
        evolve(with_mark(move, _HAUNTING, id), rule=TriggerRule.HAUNT, because=f"it haunts {run.game.name(id)}")
        for move in moves
        for id in creatures
        if isinstance(move, Move)
    ]


def _as_it_triggered(source: Snapshot, scope: Scope) -> Characteristics:
    """Its copiable values before it was turned face down or became a copy in response (702.165d)."""
    triggerings = (past for past in scope.state.this_turn("trigger") if past.event.subject == source.id)
    seen = [it for past in triggerings for it in past.seen if it.id == source.id and it.has("backup")]
    counts = range(len(copy_effects(scope.state, source.id)), -1, -1)
    stages = (each for it in seen for n in counts if (each := copiable(scope, it.object, n)).name == it.values.name)
    return next(stages, copiable(scope, source.object))


@runs(BackUp)
def _back_up(effect: BackUp, run: Run) -> Proc[None]:
    source = run.scope.source
    assert source is not None
    printed = _as_it_triggered(source, run.scope).abilities
    first = next((place for place, ability in enumerate(printed) if ability.keyword == "backup"), len(printed))
    below = tuple(ability for ability in printed[first:] if ability.keyword != "backup")
    if below and (others := tuple(id for id in run.scope.present(effect.creature) if id != source.id)):
        words = "it gains the abilities printed below backup until end of turn"
        yield from run.do(Continuous(Fixed(others), (AddAbilities(below),), END_OF_TURN, words=words))


@proposes(RemoveDamage)
def _remove_damage(effect: RemoveDamage, run: Run) -> Proc[list[Event]]:
    hurt = [id for id in (yield from run.pick(effect.what)) if run.game.state.objects[id].damage]
    return [DamageRemoved(rule=TriggerRule.UMBRA_ARMOR, subject=id) for id in hurt]
