"""Unspent mana (106.4), mana that was spent, and effects that alter mana on its way in or out."""

from attrs import evolve

from engine.abilities.effects.mana import AddMana, KeepMana, LoseMana, Produce, Spent, SpentOnAbility, Unspent
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.events.mana import ManaAdded, ManaConverted, ManaEvent, ManaLost, MarkedMana
from engine.model.objects import Mana, is_player
from engine.rules.game import Game, Proc
from engine.rules.mana.producing import pick_row, rows_of
from engine.rules.permissions import heeds
from engine.rules.pipeline import Unfolded, unfolds
from engine.rules.run import Run, proposes, runs
from engine.rules.scope import Scope, counts, relation
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.game import GameRule
from engine.terms.mana import COLORS
from engine.terms.zones import TurnStep

heeds(KeepMana)
_SOURCES_ASKED_ABOUT = ("Treasure", "Cave", "Desert", "Artifact", "Creature", "Snow")
_MANA_SOURCES = "cast with mana from"
_KEPT_UNTIL = {"turn": TurnStep.CLEANUP, "combat": TurnStep.END_COMBAT}


@runs(Produce)
def _produce(effect: Produce, run: Run) -> Proc[None]:
    event = run.event
    assert isinstance(event, ManaEvent)
    mana = event.mana[:1] if effect.just_one else tuple(each for each in event.mana for _ in range(effect.times))
    rows = rows_of(AddMana(tuple((each,) for each in effect.types), palette=effect.palette), run.scope)
    type = "".join((yield from pick_row(run, rows)) if len(rows) > 1 else sum(rows, ()))
    if isinstance(event, ManaAdded):
        mana = tuple(evolve(each, type=type) if type and each.type in effect.replacing else each for each in mana)
        run.event = evolve(event, mana=mana, amount=len(mana))
    else:
        lost = _not_kept(event, run.game.world)
        run.event = ManaConverted(rule=event.rule, player=event.player, mana=lost, type=type, applied=event.applied)


@proposes(LoseMana)
def _lose_mana(effect: LoseMana, run: Run) -> list[Event]:
    pool = run.game.state.players[run.actor].pool
    return [ManaLost(rule=CastingRule.ADD_MANA, player=run.actor, mana=pool, amount=len(pool))]


@unfolds(ManaLost)
def _empty_pool(event: ManaLost, game: Game, world: World) -> Unfolded:
    lost = _not_kept(event, world)
    return evolve(event, mana=lost) if lost else None, []


def _not_kept(event: ManaEvent, world: World) -> tuple[Mana, ...]:
    if event.rule != GameRule.MANA_EMPTIES:
        return event.mana
    kept = {rule.change.type for rule in world.rules(KeepMana) if rule.covers(world, event.player)}
    return tuple(mana for mana in event.mana if kept.isdisjoint(("", mana.type)) and not _outlasts(mana, world))


def _outlasts(mana: Mana, world: World) -> bool:
    step = world.state.turn.step
    if not isinstance(mana, MarkedMana) or not mana.kept:
        return False
    return step is not _KEPT_UNTIL[mana.kept] and (mana.kept == "turn" or step.is_combat)


@counts(Unspent)
def _unspent(node: Unspent, scope: Scope) -> int:
    pools = (scope.state.players[id].pool for id in scope.select(node.of) if is_player(id))
    return sum(node.type in ("", mana.type) for pool in pools for mana in pool)


def with_spent(context: Context, spent: tuple[Mana, ...], world: World) -> Context:
    """Records how much mana was spent, of each type and from each kind of source that cards ask about."""
    numbers = {"mana spent": len(spent)}
    for mana in spent:
        source = None if mana.source is None else world.known(mana.source)
        for word in (mana.type, *(word for word in _SOURCES_ASKED_ABOUT if source and source.is_a(word))):
            numbers[f"{word} spent"] = numbers.get(f"{word} spent", 0) + 1
    sources = tuple(dict.fromkeys(mana.source for mana in spent if mana.source is not None))
    context = context.with_objects(_MANA_SOURCES, sources) if sources else context
    return evolve(context, numbers=context.numbers.update(numbers))


@counts(Spent)
def _spent(node: Spent, scope: Scope) -> int:
    contexts = (it.object.context for id in scope.select(node.of) if (it := scope.known(id)))
    return sum(_spent_on(context, node.type) for context in contexts if context)


def _spent_on(context: Context, type: str) -> int:
    by_color = [context.numbers.get(f"{color} spent", 0) for color in COLORS]
    if type == "colors":
        return sum(map(bool, by_color))
    return max(by_color) if type == "one color" else context.numbers.get(f"{type or 'mana'} spent", 0)


counts(SpentOnAbility)(lambda node, scope: _spent_on(scope.context, node.type))


@relation("mana source")
def _mana_sources(scope: Scope, id: int) -> tuple[int, ...]:
    return it.object.context.objects.get(_MANA_SOURCES, ()) if (it := scope.known(id)) and it.object.context else ()
