"""Who is in combat, and on which side (506.2, 802.2, 805.10)."""

from typing import TypeVar

from engine.abilities.combat import COMBATANT, DEFENDING_PLAYER, InNextTurn
from engine.abilities.node import Change, Filter
from engine.model.events.combat import DEFENDING, UNOPPOSED
from engine.model.objects import Snapshot, is_player
from engine.model.state import State
from engine.rules.board import Board
from engine.rules.layers.in_force import Rule
from engine.rules.scope import Scope
from engine.rules.world import World

C = TypeVar("C", bound=Change)


def defending_players(state: State) -> tuple[int, ...]:
    return state.opponents(state.turn.active)


def guardian(board: Board, defender: int) -> int | None:
    """The player who is attacked, who controls the planeswalker or who protects the battle (508.5)."""
    if is_player(defender):
        return defender
    if (it := board.known(defender)) is None:
        return None
    if it.is_a("Battle"):
        return protector if isinstance(protector := it.object.marks.get("protector"), int) else None
    return it.controller if it.is_a("Planeswalker") else None


def defenders(board: Board) -> tuple[int, ...]:
    """All that can be attacked."""
    players = defending_players(board.state)
    return players + tuple(it.id for it in board.permanents() if guardian(board, it.id) in players)


def defending_player(board: Board, attacker: Snapshot) -> int | None:
    """508.5."""
    if isinstance(player := attacker.object.marks.get(DEFENDING), int):
        return player
    return None if attacker.object.attacking is None else guardian(board, attacker.object.attacking)


def attacked_by(attacker: Snapshot) -> int | None:
    return None if UNOPPOSED in attacker.object.marks else attacker.object.attacking


def attackers(board: Board) -> list[Snapshot]:
    return [it for it in board.permanents() if it.object.attacking is not None]


def blockers(board: Board, attacker: int | None = None) -> list[Snapshot]:
    found = [it for it in board.permanents() if it.object.blocking]
    return found if attacker is None else [it for it in found if attacker in it.object.blocking]


def can_fight(it: Snapshot) -> bool:
    """506.3."""
    return it.is_a("Creature") and not it.is_a("Battle")


def in_force(world: World, kind: type[C]) -> list[Rule[C]]:
    """With those that have a condition, which `applies` tests for one creature and one defending player."""
    return [rule for rule in world.all_rules if isinstance(rule.change, kind)]  # type: ignore[misc]


def scope_for(rule: Rule[Change], world: World, who: int, defending: int | None = None) -> Scope:
    context = rule.effect.context.with_objects(COMBATANT.name, (who,))
    if defending is not None:
        context = context.with_objects(DEFENDING_PLAYER.name, (defending,))
    return Scope(world, context, who)


def applies(rule: Rule[Change], world: World, who: int, other: int | None = None, defending: int | None = None) -> bool:
    """Whether the effect is about this creature and, if it names one, this other party."""
    if not rule.covers(world, who):
        return False
    effect = rule.effect.effect
    if effect.condition == InNextTurn() and effect.duration and effect.duration.last_turn:
        return False
    scope = scope_for(rule, world, who, defending)
    party: Filter | None = getattr(rule.change, "other", None)
    fits = party is None or (other is not None and scope.matches(party, other))
    return fits and scope.holds(effect.condition)


def quoted(rule: Rule[Change], world: World) -> str:
    """The end of a refusal's reason."""
    return f"because of {world.name(rule.source)}" + (f": “{rule.effect.text}”" if rule.effect.text else "")
