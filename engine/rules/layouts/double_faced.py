"""Double-faced cards (712) and flip cards (710)."""

from attrs import evolve

from engine.abilities.filters import PERMANENT
from engine.abilities.layouts import AsItTransforms, EnterFlipped, EnterTransformed, Flip, Transform
from engine.model.events.base import Cause, Event, Moment, Remark
from engine.model.events.layouts import TRANSFORMED_SINCE, Flipped, Transformed, turned_over
from engine.model.events.zones import Move
from engine.model.objects import GameObject
from engine.model.refusal import Refusal
from engine.rules.casting.ways import castable_faces
from engine.rules.game import Game, Proc, observes
from engine.rules.moving import move, with_mark
from engine.rules.permissions import barred, heeds
from engine.rules.run import Run, hinders, proposes, runs
from engine.rules.scope import status
from engine.rules.world import World
from engine.terms.citations.game import DesignationRule, LayoutRule
from engine.terms.zones import Zone

heeds("transform", AsItTransforms)
castable_faces("modal_dfc")(lambda card: (0, 1))  # 712.11b, 712.12

status("double-faced")(lambda scope, it: it.object.is_double_faced or _is_meld_card(it.object))
status("transformed")(  # 701.27g
    lambda scope, it: (
        it.object.zone is Zone.BATTLEFIELD
        and it.object.is_double_faced
        and bool(it.object.face)
        and not it.object.components
    )
)


def _is_meld_card(plain: GameObject) -> bool:
    return plain.kind == "card" and plain.definition is not None and plain.definition.printed.layout == "meld"


def why_not_transform(world: World, id: int) -> Refusal | None:
    plain, name = world.state.objects[id], world.name(id)
    if not plain.is_double_faced:
        return Refusal(LayoutRule.CANNOT_TRANSFORM, f"{name} has no other face to transform into")
    if plain.face_down:
        return Refusal(LayoutRule.FACE_DOWN_STAYS, f"{name} can't transform")
    if _shows_a_spell(turned_over(plain)):
        return Refusal(LayoutRule.NOT_INTO_A_SPELL, f"{name} can't transform into an instant or sorcery")
    return barred(world, "transform", id)


def _shows_a_spell(plain: GameObject) -> bool:
    """Whether the face that is up is an instant or sorcery, whatever it is a copy of."""
    return not (plain if plain.back else evolve(plain, values=None)).printed.is_permanent


def _why_not_by_effect(run: Run, id: int) -> Refusal | None:
    it, name = run.game.world[id], run.game.name(id)
    if id == run.context.source and TRANSFORMED_SINCE in run.context.numbers:
        return Refusal(LayoutRule.ALREADY_TRANSFORMED, f"{name} has transformed already, and does not again")
    if it.has("daybound") or it.has("nightbound"):
        return Refusal(DesignationRule.DAYBOUND, f"{name} transforms only as it becomes day or night")
    return why_not_transform(run.game.world, id)


@proposes(Transform)
def _transform(effect: Transform, run: Run) -> Proc[list[Event]]:
    events: list[Event] = []
    for id in (yield from run.pick(effect.what, only=PERMANENT)):
        if refusal := _why_not_by_effect(run, id):
            events.append(Remark(rule=refusal.rule, text=refusal.reason, subject=id, other=refusal.source))
        else:
            events.append(Transformed(rule=LayoutRule.TRANSFORM, subject=id, player=run.actor, was=run.game.name(id)))
    return events


@observes
def _as_it_transforms(game: Game, moment: Moment) -> Proc[None]:
    for event in (each for each in moment.events if isinstance(each, Transformed)):
        for rule in [rule for rule in game.world.rules(AsItTransforms) if rule.covers(game.world, event.subject)]:
            text = f"As {game.name(event.subject)} transforms, “{rule.change.effect.words}” is carried out"
            with game.caused_by(Cause("effect", event.subject, event.player, event.index)):
                yield from game.note(text, LayoutRule.AS_IT_TRANSFORMS, event.subject)
                yield from Run(game, rule.effect.context).do(rule.change.effect)


@hinders(Transform)
def _cannot_transform(effect: Transform, run: Run) -> Refusal | None:
    if refusal := run.lacks(effect.what, PERMANENT):
        return refusal
    refusals = [_why_not_by_effect(run, id) for id in run.scope.present(effect.what)]
    return refusals[0] if refusals and all(refusals) else None


@runs(EnterTransformed)
def _enter_transformed(effect: EnterTransformed, run: Run) -> Proc[None]:
    event = run.event
    assert isinstance(event, Move)
    if event.becomes.is_double_faced:
        run.event = evolve(event, becomes=evolve(event.becomes, face=1))
        if event.origin is Zone.STACK and event.subject is not None and _shows_a_spell(run.event.becomes):
            rule, because = LayoutRule.SPELL_ON_THE_BACK, "its back face can't enter the battlefield"
            run.event = move(run.game, event.subject, Zone.GRAVEYARD, rule=rule, because=because)
    elif not effect.lenient:
        run.event = None
        text = f"{run.game.name(event.subject)} has no back face to enter with, and stays where it is"
        yield from run.game.note(text, LayoutRule.NOT_DOUBLE_FACED, event.subject)


@runs(EnterFlipped)
def _enter_flipped(effect: EnterFlipped, run: Run) -> None:
    assert isinstance(run.event, Move)
    run.event = with_mark(run.event, "flipped", True)


@proposes(Flip)
def _flip(effect: Flip, run: Run) -> Proc[list[Event]]:
    """Any permanent can be flipped, though only a flip card looks different for it (110.5)."""
    ids = yield from run.pick(effect.what, only=PERMANENT)
    unflipped = (id for id in ids if "flipped" not in run.game.state.objects[id].marks)
    return [Flipped(rule=LayoutRule.FLIP, subject=id, was=run.game.name(id)) for id in unflipped]
