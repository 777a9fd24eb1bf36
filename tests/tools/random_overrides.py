"""Plays random games in which the judge steps in at random moments, between events and while questions are open.

python -m tests.tools.random_overrides [--games N] [--seed N]
"""

import argparse
import random
import traceback
from collections import Counter
from contextlib import suppress

from attrs import evolve

import engine
from engine.model.actions import Pass
from engine.model.questions import Declare, HandWork, Pick
from engine.oracle import compile_card
from engine.scenario.format import Ref, Step
from engine.scenario.playing import (
    declaration_for,
    opening_for,
    overridden,
    step_for,
    why_not,
    with_answer,
    with_step,
)
from engine.scenario.playing.offers import coming_declaration
from engine.scenario.playing.recording import is_override
from engine.terms.errors import InputError, LimitError
from engine.terms.zones import TurnStep, Zone
from tests.tools.pool import listed_cards
from tests.tools.random_games import board_of
from tests.tools.random_play import answer, check_invariants, random_action

_EFFECTS = ("Destroy all creatures.", "Each player discards their hand.", "Exile all graveyards.", "Draw two cards.")
_AIMED = ("Target permanent phases out.", "Gain control of target permanent.", "Target permanent loses all abilities.")
_ONLY_TOLD_OF = (
    "trigger",
    "remark",
    "assumed",
    "unread",
    "effect begins",
    "effect ends",
    "silenced",
    "keyword action",
    "choose",
)
"""Events that may be about an object that is gone."""
_DECLARED_AFTER = {TurnStep.BEGIN_COMBAT: "attack", TurnStep.ATTACKERS: "block"}


def random_override(played, place, rng):
    """Mostly aimed at what the events to come, or the open question, are about."""
    state = played.timeline[place].state
    player = rng.choice(state.players).name
    near = [id for frame in played.timeline.frames[place : place + 5] for event in frame.events for id in event.touched]
    if played.open and isinstance(played.open.question, Pick):
        near += played.open.question.options
    ids = [id for id in near if id in state.objects] or list(state.objects)
    it, luck = state.objects[rng.choice(ids)], rng.random()
    if luck < 0.15:
        step = Step("effect", by=player, text=rng.choice(_EFFECTS))
    elif luck < 0.2:
        step = rng.choice([Step("concede", by=player), Step("adjust", Ref(player), life=rng.choice([0, 1]))])
    elif it.zone is Zone.STACK:
        step = Step("remove")
    elif it.zone is Zone.BATTLEFIELD and luck < 0.3:
        step = Step("adjust", tapped=not it.tapped, counters=dict.fromkeys(it.counters, 0) or None)
    elif it.zone is Zone.BATTLEFIELD and luck < 0.45:
        text = rng.choice(_AIMED)
        return lambda references: Step("effect", by=player, text=text, targets=(references.to(it.id),))
    else:
        step = Step(
            "move", to=rng.choice([zone for zone in (Zone.EXILE, Zone.GRAVEYARD, Zone.HAND) if zone != it.zone])
        )
    return lambda references: step if luck < 0.2 else evolve(step, subject=references.to(it.id))


def override_at_random(cards, seed, actions):
    """Returns how many overrides were made, and the reasons for which others were turned down."""
    rng, tally = random.Random(seed), Counter()
    played = _answered(engine.play(board_of(cards, rng), ask=True), rng, tally)
    for _ in range(actions):
        if played.state.over or played.problems:
            break
        check_invariants(played.state, rng)
        start = len(played.timeline)
        after = _answered(played.replay(with_step(played, _random_step(played, rng))), rng, tally)
        inside = [n for n in range(start, len(after.timeline)) if not after.timeline[n].at_priority]
        if (
            inside
            and not after.problems
            and not after.timeline[place := opening_for(after, rng.choice(inside))].at_priority
        ):
            after = _answered(_overridden(after, place, rng, tally), rng, tally)
        played = played if after.problems else after
    reopened = engine.play(engine.loads(engine.dumps(played.scenario))[0], ask=True)
    assert _trace(reopened) == _trace(played), "it opens as another game"
    return tally


def _random_step(played, rng):
    state, references = played.state, played.references()
    if state.stack:
        return Step("resolve", times=1)
    if (verb := _DECLARED_AFTER.get(state.turn.step)) and (asked := coming_declaration(played, verb)):
        return declaration_for(verb, answer(asked.question, rng), played.references(asked.state))
    for _ in range(12):
        action = random_action(state, rng)
        with suppress(LimitError):
            if not isinstance(action, Pass) and why_not(step := step_for(action, references), references) is None:
                return step
    return Step("go_to", step=next(iter(state.turn.ahead), TurnStep.UPKEEP))


def _answered(played, rng, tally):
    while played.open and not played.problems:
        if not played.open.spot and rng.random() < 0.3:
            played = _overridden(played, opening_for(played, len(played.timeline) - 1), rng, tally, asking=True)
        else:
            question = played.open.question
            played = played.replay(with_answer(played, () if isinstance(question, HandWork) else answer(question, rng)))
    _check(played)
    return played


def _overridden(played, place, rng, tally, *, asking=False):
    if place is None:
        return played
    try:
        done = overridden(played, place, random_override(played, place, rng), asking=asking)
    except InputError:
        return played
    after, step = done.played, done.step
    _check(after)
    if stops := [each for each in after.problems if each.kind != "unused"]:
        tally["still being cast" if "still being" in stops[0].message else stops[0].kind] += 1
        return played
    assert not after.problems, f"{step}: {after.problems[0]}"
    count = played.timeline[done.place].state.event_count
    assert _trace(after)[:count] == _trace(played)[:count], "the past changed"
    if done.place != place:
        tally["made at the nearest opening"] += 1
        return after
    made = [each for each in after.asked if is_override(each) and each.value.steps[0].verb == step.verb]
    assert any(each.state.event_count == count for each in made), f"{step} came at another moment"
    tally["made"] += 1
    return after


def _check(played):
    """Nothing is done to an object that the judge took away, and nobody is offered it."""
    faults = [each for each in played.problems if each.kind == "fault"]
    assert not faults, faults[0].detail
    taken = {}
    for frame, event in played.timeline.events():
        sentence, is_gone = (
            frame.sentence(event),
            event.subject in taken and taken[event.subject] < frame.state.event_count,
        )
        assert not is_gone or event.kind in _ONLY_TOLD_OF, f"{event.kind}: {sentence}"
        if event.cause.kind == "judge" and event.subject in {*frame.moment.before.objects} - {*frame.state.objects}:
            taken[event.subject] = frame.state.event_count
    for asked in filter(None, [*played.asked, played.open]):
        is_of_objects = isinstance(asked.question, Pick | Declare) and not asked.question.rule.startswith("609.7")
        options = asked.question.options if is_of_objects else ()  # A source of damage may be gone.
        ids = [id for each in options for id in (each if isinstance(each, tuple) else [each])]
        assert not any(id in taken and taken[id] <= asked.state.event_count for id in ids), asked.question.prompt


def _trace(played):
    return [frame.sentence(event) for frame, event in played.timeline.events()]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    args, tally = parser.parse_args(), Counter()
    for seed in range(args.seed, args.seed + args.games):
        cards = [card for card in random.Random(seed).sample(listed_cards(), 24) if compile_card(card).supported]
        try:
            tally += override_at_random(cards, seed, actions=30)
        except Exception:
            tally["faults"] += 1
            print(f"Game {seed}: {traceback.format_exc(-3)}", flush=True)
    print(", ".join(f"{what}: {count:,}" for what, count in tally.most_common()))
    raise SystemExit(bool(tally["faults"]))


if __name__ == "__main__":
    main()
