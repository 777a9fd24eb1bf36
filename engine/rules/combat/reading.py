"""What the words of combat mean on a board."""

from collections.abc import Iterable

from engine.abilities.combat import ATTACKING_PLAYER, COMBATANT, DEFENDING_PLAYER, Defending, InNextTurn, Must
from engine.abilities.node import Filter
from engine.abilities.selectors import EVENT_OTHER, EVENT_SUBJECT
from engine.model.events.combat import BLOCKED
from engine.model.objects import Snapshot
from engine.model.questions import Pick
from engine.rules.combat.parties import attacked_by, attackers, blockers, defending_player, defending_players, guardian
from engine.rules.game import Proc
from engine.rules.run import Run, picks
from engine.rules.scope import Scope, kept_under, relation, role, selects, status, tests
from engine.rules.world import World
from engine.terms.citations.combat import CombatRule
from engine.terms.errors import LimitError
from engine.terms.zones import TurnStep

status("blocking")(lambda scope, it: bool(it.object.blocking))
status("blocked")(lambda scope, it: BLOCKED in it.object.marks)
status("attacking alone")(lambda scope, it: [each.id for each in attackers(scope.board)] == [it.id])
status("blocking alone")(lambda scope, it: [each.id for each in blockers(scope.board)] == [it.id])


@status("unblocked")
def _unblocked(scope: Scope, it: Snapshot) -> bool:
    """509.1h."""
    declared = scope.state.turn.step is not TurnStep.ATTACKERS
    return declared and it.object.attacking is not None and BLOCKED not in it.object.marks


@relation("attacked")
def _attacked(scope: Scope, id: int) -> Iterable[int]:
    """What it is attacking."""
    return () if (it := scope.known(id)) is None or (defender := attacked_by(it)) is None else (defender,)


@relation("blocked")
def _blocked(scope: Scope, id: int) -> Iterable[int]:
    """The creatures that it is blocking."""
    known = map(scope.board.known, it.object.blocking) if (it := scope.known(id)) else ()
    return [each.id for each in known if each and each.object.attacking is not None]


@relation("blocker")
def _blocker(scope: Scope, id: int) -> Iterable[int]:
    """The creatures that block it, or did as they left the battlefield."""
    if (it := scope.known(id)) is None or it.object.attacking is None:
        return ()
    gone = scope.known(scope.context.source or 0)
    return [each.id for each in (*blockers(scope.board), gone) if each and it.id in each.object.blocking]


@relation("guardian")
def _guardian(scope: Scope, id: int) -> Iterable[int]:
    return () if (player := guardian(scope.board, id)) is None else (player,)


role(COMBATANT.name)(kept_under(COMBATANT.name))


@role(ATTACKING_PLAYER.name)
def _attacking_player(scope: Scope) -> Iterable[int]:
    """805.10c."""
    mentioned = (scope.context.objects.get(each.slot, ()) for each in (EVENT_SUBJECT, EVENT_OTHER))
    known = (scope.known(id) for ids in mentioned for id in ids)
    return [it.controller for it in known if it and it.object.attacking is not None][:1] or [scope.state.turn.active]


@picks(Defending)
def _one_defending_player(node: Defending, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    players = run.scope.present(node)
    if len(players) > 1:
        prompt, rule = "Choose the defending player.", CombatRule.WHICH_DEFENDER
        players = yield from run.game.ask(Pick(player=run.you, prompt=prompt, rule=rule, options=players))
        run.context = run.context.with_objects(node.name, players)
    return players


selects(Defending)(lambda node, scope: role[node.name](scope))


@role(DEFENDING_PLAYER.name)
def _defending(scope: Scope) -> Iterable[int]:
    """That of the attacking creature that the ability speaks of (508.5), or else any who is attacked."""
    context = scope.context
    if given := context.objects.get(DEFENDING_PLAYER.name):
        return given
    source = scope.source
    own = (source.id, source.object.attached_to) if source else ()
    mentioned = (*context.objects.get(EVENT_SUBJECT.slot, ()), *context.objects.get(EVENT_OTHER.slot, ()), *own)
    for id in (*mentioned, scope.candidate):
        if id is not None and (it := scope.known(id)) and (player := defending_player(scope.board, it)) is not None:
            return (player,)
    if not scope.state.turn.step.is_combat:
        return ()
    attacked = {defending_player(scope.board, it) for it in attackers(scope.board)}
    return [player for player in defending_players(scope.state) if not attacked or player in attacked]


tests(InNextTurn)(lambda node, scope: True)  # The duration settles it, in `parties.applies`.


@status("goaded")
def _goaded(scope: Scope, it: Snapshot) -> bool:
    """701.15b."""
    if not isinstance(world := scope.board, World):
        raise LimitError("The engine cannot tell what is goaded while it works out characteristics.")
    return any(rule.change.rule == CombatRule.GOAD and rule.covers(world, it.id) for rule in world.rules(Must))
