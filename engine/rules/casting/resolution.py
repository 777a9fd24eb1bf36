"""Resolving the top object of the stack (608)."""

from collections.abc import Callable

from attrs import evolve
from immutables import Map

from engine.abilities.ability import Activated, Triggered
from engine.abilities.amounts import THAT_MUCH
from engine.abilities.casting import RESOLVED
from engine.abilities.effects.stack import StillResolves
from engine.abilities.node import Effect, walk
from engine.abilities.references import spoken_of_the_event
from engine.abilities.selectors import Remembered
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.events.stack import Resolving
from engine.model.events.zones import Cease
from engine.model.objects import Snapshot
from engine.rules.casting.spells import AURA_TARGET, alter_copy, spell_effect
from engine.rules.casting.targets import targets_for, why_illegal
from engine.rules.game import Game, Proc
from engine.rules.moving import move
from engine.rules.pipeline import perform
from engine.rules.reading.jointly import joint_check
from engine.rules.run import Run, runs
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.registry import Registry
from engine.terms.zones import Zone

resolves_as: Registry[str, Callable[[Game, int, Context], Proc[bool]]] = Registry()
"""By a keyword that was paid: another way for a permanent spell to resolve, which says whether it was taken.

Such a spell resolves even if its target is illegal (608.3b).
"""


def effect_of(stacked: Snapshot) -> Effect:
    ability = stacked.object.ability
    return ability.effect if isinstance(ability, Activated | Triggered) else spell_effect(stacked)


def context_of(stacked: Snapshot) -> Context:
    """ "You" is whoever controls it now (109.5)."""
    return evolve(stacked.object.context or Context(stacked.id), controller=stacked.controller)


def resolve_top(game: Game) -> Proc[None]:
    stacked = game.world[game.state.stack[-1]]
    id, ability, context = stacked.id, stacked.object.ability, context_of(stacked)
    origin = stacked.object.marks.get("stacked by")
    with game.caused_by(
        Cause("effect", context.source, context.controller, origin if isinstance(origin, int) else None)
    ):
        if isinstance(ability, Triggered) and not Scope(game.world, context).holds(ability.condition):
            yield from _leave_stack(game, id, TriggerRule.INTERVENING_IF, "its “if” clause is no longer true")
            return
        with game.undivided():
            legal = yield from _recheck_targets(game, stacked, context)
        if context.all_targets and not legal.all_targets and not _resolves_regardless(stacked, context):
            yield from _leave_stack(game, id, CastingRule.ILLEGAL_TARGETS, "all its targets are illegal")
            return
        (began,) = yield from game.commit([Resolving(rule=CastingRule.RESOLVE, subject=id, player=stacked.controller)])
    with game.caused_by(Cause("effect", context.source, context.controller, began.index)):
        if stacked.values.is_permanent:
            yield from _become_permanent(game, id, legal)
        else:
            yield from _warn_of_a_missing_event(game, stacked, legal)
            yield from Run(game, legal).do(effect_of(stacked))
        if not game.state.over:
            yield from _leave_stack(
                game, id, CastingRule.CANNOT_ENTER if stacked.values.is_permanent else CastingRule.SPELL_FINISHES
            )


def _warn_of_a_missing_event(game: Game, stacked: Snapshot, context: Context) -> Proc[None]:
    """A triggered ability that the judge put on the stack has no event for its words to speak of."""
    if context.event is not None or not isinstance(ability := stacked.object.ability, Triggered):
        return
    for node in dict.fromkeys(spoken_of_the_event(ability.effect)):
        is_known = node.slot in context.objects if isinstance(node, Remembered) else THAT_MUCH.name in context.numbers
        if not is_known:
            meaning = "nothing" if isinstance(node, Remembered) else "0"
            text = f"No event made this ability trigger, so “{node.words}” means {meaning}"
            yield from game.note(text, TriggerRule.TRIGGERS, stacked.id)


runs(StillResolves)(lambda effect, run: None)


def _resolves_regardless(stacked: Snapshot, context: Context) -> bool:
    return not {"bestow", *resolves_as}.isdisjoint(context.paid) or StillResolves() in walk(effect_of(stacked))


def _recheck_targets(game: Game, stacked: Snapshot, context: Context) -> Proc[Context]:
    """The context without its illegal targets, which nothing is done to or asked about (608.2b)."""
    targets = context.targets
    for target in targets_for(stacked.id, effect_of(stacked), context):
        chosen = context.targets.get(target.slot, ())
        check = joint_check(target.filter, Scope(game.world, context), CastingRule.ILLEGAL_TARGETS)
        for id in chosen:
            if refusal := why_illegal(game.world, stacked.id, target, context, id) or (check and check(chosen)):
                targets = targets.set(target.slot, tuple(other for other in targets[target.slot] if other != id))
                text = f"A target of {game.name(stacked.id)} is illegal: {refusal.reason}"
                yield from game.note(text, CastingRule.ILLEGAL_TARGETS, stacked.id)
    return evolve(context, targets=targets)


def _become_permanent(game: Game, id: int, context: Context) -> Proc[None]:
    if id in game.taken_away:
        return
    for keyword in context.paid:
        if keyword in resolves_as and (yield from resolves_as[keyword](game, id, context)):
            return
    plain = game.state.objects[id]
    if plain.kind == "copy":
        alter_copy(game, id)
    host = next(iter(context.targets.get(AURA_TARGET, ())), None)
    entering = move(
        game,
        id,
        Zone.BATTLEFIELD,
        rule=CastingRule.PERMANENT_RESOLVES if host is None else CastingRule.AURA_RESOLVES,
        player=context.controller,
        controller=plain.controller,  # 110.2b
        marks=Map({word: mark for word, mark in plain.marks.items() if word != "stacked by"}),
        values=plain.values,
        kind="token" if plain.kind == "copy" else plain.kind,  # 608.3f
        face=plain.face,
        face_down=plain.face_down,
        attached_to=host,
        context=context,
    )
    _relink_exiled(game, id, entering.result)
    yield from perform(game, [entering])


def _relink_exiled(game: Game, spell: int, permanent: int) -> None:
    """Cards that were exiled to pay for the spell are exiled with the permanent that it becomes (607.2q)."""
    cards = (game.state.objects[id] for id in game.state.zone(Zone.EXILE))
    for card in [each for each in cards if each.marks.get("exiled with") == spell]:
        game.change(card.id, marks=card.marks.set("exiled with", permanent))


def _leave_stack(game: Game, id: int, rule: str, because: str = "") -> Proc[None]:
    if plain := game.state.objects.get(id):
        if plain.is_ability:
            yield from game.commit([Cease(rule=rule, subject=id, because=because)])
        else:
            verb = RESOLVED if rule == CastingRule.SPELL_FINISHES else "put"
            yield from perform(game, [move(game, id, Zone.GRAVEYARD, rule=rule, verb=verb, because=because)])
