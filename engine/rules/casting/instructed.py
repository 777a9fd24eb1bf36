"""Instructions to cast or play cards during a resolution (608.2g), and the triggers that lead to some."""

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.effects.stack import CastNow, Spring
from engine.abilities.filters import Is
from engine.abilities.node import Filter
from engine.abilities.selectors import Choice, Fixed
from engine.model.actions import PlayLand
from engine.model.events.effects import AbilityTriggered
from engine.model.events.judge import Assumed
from engine.model.questions import Pick
from engine.model.refusal import Refusal
from engine.model.state import Trigger
from engine.rules.casting.lands import land_faces, no_land_play, play_land
from engine.rules.casting.spells import can_cast_now, cast_now
from engine.rules.casting.ways import choose_face, faces_of, given
from engine.rules.game import Proc
from engine.rules.reading.jointly import joint_check
from engine.rules.run import Run, hinders, runs
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.triggers import TriggerRule


def _is_land_play(effect: CastNow, run: Run, id: int) -> bool:
    return effect.way.lands and bool(land_faces(run.game, id)) and not no_land_play(run.game, run.actor, id)


def _is_possible(effect: CastNow, run: Run, id: int) -> bool:
    return _is_land_play(effect, run, id) or can_cast_now(run.game, run.actor, id, effect.way, run.context)


def _possible(effect: CastNow, run: Run) -> tuple[int, ...]:
    what = effect.what
    cards = run.options(what) if isinstance(what, Choice) else run.scope.present(what, to_move=True)
    return tuple(id for id in cards if _is_possible(effect, run, id))


@hinders(CastNow)
def _cannot_cast(effect: CastNow, run: Run) -> Refusal | None:
    return (
        None if _possible(effect, run) else Refusal(CastingRule.DURING_RESOLUTION, "there is nothing that can be cast")
    )


@runs(CastNow)
def _cast(effect: CastNow, run: Run) -> Proc[None]:
    possible = _possible(effect, run)
    only: Filter = Is(Fixed(possible))
    done: list[int] = []
    cards = yield from run.pick(effect.what, only=only, to_move=True)
    if len(cards) > 1 and not effect.if_able and not isinstance(effect.what, Choice):
        question = Pick(
            player=run.actor,
            prompt="Choose which to cast, in order.",
            rule=CastingRule.DURING_RESOLUTION,
            source=run.context.source,
            options=cards,
            most=len(cards),
            assumed=cards,
        )
        cards = yield from run.game.ask(question)
    while cards:
        for id in cards:
            if id in run.game.state.objects and (yield from _cast_one(effect, run, id)):
                done.append(id)
        possible = tuple(id for id in possible if id not in cards)
        cards = (yield from _another(effect, run, possible)) if len(cards) == 1 else ()
    run.set(did=bool(done))
    run.remember(effect.slot, tuple(done))


def _cast_one(effect: CastNow, run: Run, id: int) -> Proc[bool]:
    if _is_land_play(effect, run, id) and not (yield from _prefers_the_spell(effect, run, id)):
        yield from play_land(run.game, PlayLand(run.actor, id), given(effect.way, id, run.context))
        return True
    start = run.game.state.event_count
    if spell := (yield from cast_now(run.game, run.actor, id, effect.way, run.context)):
        run.set(moved=run.context.moved.set(id, spell))
        if effect.if_able and any(past.event.index > start for past in run.game.state.this_turn("mana")):
            text = f"It is assumed that {run.game.name(run.actor)} makes that mana, and does not leave the card uncast"
            yield from run.game.commit([Assumed(rule=TriggerRule.MAY_WITHHOLD_MANA, text=text, subject=spell)])
    return bool(spell)


def _prefers_the_spell(effect: CastNow, run: Run, id: int) -> Proc[bool]:
    """A card that may be played can have both a land and a spell among its faces (712.12, 715.3)."""
    lands = land_faces(run.game, id)
    spells = [face for face in faces_of(run.game.state.objects[id]) if face not in lands]
    if not (spells and effect.way.spells and can_cast_now(run.game, run.actor, id, effect.way, run.context)):
        return False
    return (yield from choose_face(run.game, run.actor, id, lands + spells)) in spells


def _another(effect: CastNow, run: Run, left: tuple[int, ...]) -> Proc[tuple[int, ...]]:
    """A player who may cast any number need not name them all before casting the first."""
    what = effect.what
    if not isinstance(what, Choice) or what.most is not None or joint_check(what.filter, run.scope):
        return ()
    options = tuple(id for id in left if id in run.game.state.objects and _is_possible(effect, run, id))
    question = Pick(
        player=run.actor,
        prompt="Choose any more to cast, in order.",
        rule=CastingRule.DURING_RESOLUTION,
        topic="may",
        source=run.context.source,
        options=options,
        least=0,
        most=len(options),
        assumed=(),
    )
    return (yield from run.game.ask(question)) if options else ()


@runs(Spring)
def _spring(effect: Spring, run: Run) -> Proc[None]:
    ability = Triggered((), effect.trigger.effect, text=effect.trigger.words)
    trigger = Trigger(ability, evolve(run.context, controller=run.you))
    yield from run.game.commit(
        [AbilityTriggered(rule=effect.rule, subject=run.context.source, player=run.you, trigger=trigger)]
    )
