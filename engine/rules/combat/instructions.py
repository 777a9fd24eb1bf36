"""Instructions about attacking and blocking creatures, fighting and regeneration."""

from attrs import evolve

from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import negated
from engine.abilities.effects.combat import (
    BecomeBlocked,
    DenyRegeneration,
    EnterAttacking,
    EnterBlocking,
    Fight,
    Regenerate,
    RemoveFromCombat,
    Reselect,
)
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import CREATURE, PERMANENT, Is, Status
from engine.abilities.node import Effect
from engine.abilities.patterns import EventIs, Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import Fixed
from engine.model.events.base import Event, Moment
from engine.model.events.combat import BLOCKED, DEFENDING, Blocked, Feat, LeftCombat, Regenerated, Reselected
from engine.model.events.effects import EffectBegan
from engine.model.events.permanents import Tapped
from engine.model.events.zones import Move
from engine.model.objects import Snapshot, is_player
from engine.model.questions import Pick
from engine.model.state import Lasting
from engine.rules.combat.banding import band_of
from engine.rules.combat.damage import damage
from engine.rules.combat.parties import attackers, can_fight, defenders, defending_player, guardian
from engine.rules.game import Game, Proc, observes
from engine.rules.matching import event_fact
from engine.rules.moving import on_entering, with_mark
from engine.rules.permissions import barred, heeds
from engine.rules.run import Run, proposes, runs
from engine.rules.scope import Scope
from engine.rules.world import World
from engine.terms.citations.combat import CombatRule, DamageRule

heeds("be regenerated")

_TO_ATTACK = "to attack"
_NO_REGENERATION = "no regeneration"


@runs(EnterAttacking)
def _enter_attacking(edit: EnterAttacking, run: Run) -> None:
    """The choice waits until it enters, since each of several tokens gets its own."""
    assert isinstance(run.event, Move)
    run.event = with_mark(run.event, _TO_ATTACK, edit.defender and run.scope.select(edit.defender))


@on_entering
def _join_the_attack(event: Move, game: Game, world: World) -> Proc[Event]:
    """506.3 and 508.4."""
    marks, it, turn = event.becomes.marks, world[event.result], world.state.turn
    if _TO_ATTACK not in marks:
        return event
    event, named = evolve(event, becomes=evolve(event.becomes, marks=marks.delete(_TO_ATTACK))), marks[_TO_ATTACK]
    options = tuple(id for id in defenders(world) if not isinstance(named, tuple) or id in named)
    if not (options and turn.step.is_combat and can_fight(it) and it.controller in world.state.team_of(turn.active)):
        return event
    prompt = f"Choose what {world.name(it.id)} is attacking."
    rule = CombatRule.ENTERS_ATTACKING
    (defender,) = yield from game.ask(Pick(player=it.controller, prompt=prompt, rule=rule, options=options))
    event = with_mark(event, DEFENDING, guardian(world, defender))
    return evolve(event, becomes=evolve(event.becomes, attacking=defender))


@runs(EnterBlocking)
def _enter_blocking(edit: EnterBlocking, run: Run) -> None:
    """509.4a."""
    event, world = run.event, run.game.world
    assert isinstance(event, Move)
    team = world.state.team_of(event.becomes.controller)
    named = run.scope.present(edit.attacker)
    foes = [it.id for it in attackers(world) if it.id in named and defending_player(world, it) in team]
    if foes and can_fight(world.with_entering(event)[event.result]):
        run.event = evolve(event, becomes=evolve(event.becomes, blocking=tuple(band_of(world, foes[0]))))


@observes
def _blocked_by_arrivals(game: Game, moment: Moment) -> Proc[None]:
    """509.3c and d."""
    for event in moment.events:
        for id in event.becomes.blocking if isinstance(event, Move) else ():
            first = BLOCKED not in game.state.objects[id].marks
            yield from game.commit(
                [Blocked(rule=CombatRule.ENTERS_BLOCKING, subject=id, other=event.result, first=first)]
            )


def _leaving(it: Snapshot, rule: str) -> list[Event]:
    return [LeftCombat(rule=rule, subject=it.id)] if it.object.attacking is not None or it.object.blocking else []


@proposes(RemoveFromCombat)
def _remove(effect: RemoveFromCombat, run: Run) -> Proc[list[Event]]:
    chosen = yield from run.pick(effect.what, only=PERMANENT)
    return [event for id in chosen for event in _leaving(run.game.world[id], CombatRule.REMOVED)]


@proposes(BecomeBlocked)
def _become_blocked(effect: BecomeBlocked, run: Run) -> Proc[list[Event]]:
    named = yield from run.pick(effect.what, only=CREATURE)
    chosen = map(
        run.game.state.objects.__getitem__, dict.fromkeys(each for id in named for each in band_of(run.game.world, id))
    )
    unblocked = [it for it in chosen if it.attacking is not None and BLOCKED not in it.marks]
    return [Blocked(rule=CombatRule.BLOCKED, subject=it.id) for it in unblocked]


@proposes(Fight)
def _fight(effect: Fight, run: Run) -> Proc[list[Event]]:
    fighters = yield from run.pick(effect.fighter, only=CREATURE)
    fighters += (yield from run.pick(effect.other, only=CREATURE)) if effect.other else ()
    if len(fighters) != 2:
        yield from run.game.note("There are not two creatures to fight, so no damage is dealt", DamageRule.NO_FIGHT)
        return []
    first, second = (run.game.world[id] for id in fighters)
    sides = [(first, second, 2)] if first.id == second.id else [(first, second, 1), (second, first, 1)]
    events: list[Event] = [
        Feat(rule=DamageRule.FIGHT, word="fight", subject=it.id, other=foe.id) for it, foe, _ in sides
    ]
    return events + [damage(it, foe.id, blows * (it.values.power or 0), DamageRule.FIGHT) for it, foe, blows in sides]


@proposes(Regenerate)
def _regenerate(effect: Regenerate, run: Run) -> Proc[list[Event]]:
    events: list[Event] = []
    for id in (yield from run.pick(effect.what, only=PERMANENT)):
        it, rule = run.game.world[id], DamageRule.REGENERATE
        if effect.now:
            tapping = [] if it.object.tapped else [Tapped(rule=rule, subject=id, player=it.controller)]
            events += [Regenerated(rule=rule, subject=id), *tapping, *_leaving(it, rule)]
        else:
            context = evolve(run.context, controller=run.you)
            events.append(
                EffectBegan(rule=rule, other=context.source, lasting=Lasting(_shield(id, effect.then), context, 0))
            )
    return events


def _shield(id: int, then: Effect | None) -> Continuous:
    it = Fixed((id,))
    destroyed = Pattern(("destroy",), Is(it), when=negated(EventIs(_NO_REGENERATION)))
    instead = in_order(Regenerate(it, now=True), *filter(None, [then]))
    saving = Replace(destroyed, cancels=True, afterward=instead, rule=DamageRule.REGENERATE, once=True)
    return Continuous(it, (saving,), END_OF_TURN, words="regeneration shield")


@runs(DenyRegeneration)
def _deny_regeneration(edit: DenyRegeneration, run: Run) -> None:
    assert isinstance(run.event, Move)
    run.event = with_mark(run.event, _NO_REGENERATION, True)


@event_fact(_NO_REGENERATION)
def _cannot_regenerate(event: Event, scope: Scope) -> bool:
    """701.19c."""
    assert isinstance(event, Move) and isinstance(scope.board, World) and event.subject is not None
    return _NO_REGENERATION in event.becomes.marks or barred(scope.board, "be regenerated", event.subject) is not None


@proposes(Reselect)
def _reselect(effect: Reselect, run: Run) -> Proc[list[Event]]:
    """No restriction or requirement applies (508.7b)."""
    events: list[Event] = []
    for id in (yield from run.pick(effect.attackers, only=Status("attacking"))):
        world, rule = run.game.world, CombatRule.RESELECT
        options = tuple(each for each in defenders(world) if is_player(each) or not effect.players_only)
        prompt = f"Choose what {world.name(id)} is attacking."
        question = Pick(player=run.actor, prompt=prompt, rule=rule, source=run.context.source, options=options)
        for chosen in (yield from run.game.ask(question)) if options else ():
            events.append(Reselected(rule=rule, subject=id, other=chosen, defending=guardian(world, chosen)))
    return events
