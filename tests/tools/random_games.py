"""Plays random games among supported cards, checking the invariants at every priority.

python -m tests.tools.random_games [--actions N] [--seed N] [--jobs N]
"""

import argparse
import os
import random
import traceback
from concurrent.futures import ProcessPoolExecutor

from attrs import evolve

import engine
from engine.model.actions import Pass
from engine.model.position import position_key
from engine.model.questions import HandWork
from engine.oracle import compile_card
from engine.scenario.format import Entry, Scenario, Seat, TurnSpec
from engine.scenario.playing import step_for, why_not, with_answer, with_step
from engine.terms.errors import LimitError
from engine.terms.zones import Zone
from tests.tools.pool import listed_cards
from tests.tools.random_play import answer, attempt, check_invariants, random_action

_LANDS = tuple(Entry(name) for name in ("Plains", "Island", "Swamp", "Mountain", "Forest"))
_PER_GAME = 100


def board_of(cards, rng):
    seats = [{Zone.BATTLEFIELD: list(_LANDS), Zone.HAND: [], Zone.GRAVEYARD: []} for _ in range(rng.choice([2, 2, 3]))]
    for card in cards:
        values = compile_card(card).whole
        stands_alone = values.is_permanent and "Aura" not in values.types
        zone = rng.choice([Zone.HAND, Zone.HAND, Zone.GRAVEYARD, *[Zone.BATTLEFIELD] * 4 * stands_alone])
        rng.choice(seats)[zone].append(Entry(card.name))
    players = tuple(
        Seat(name, zones={zone: tuple(entries) for zone, entries in zones.items()})
        for name, zones in zip(("Alice", "Bob", "Carol"), seats, strict=False)
    )
    return Scenario(players, free_mana=rng.random() < 0.7, turn=TurnSpec(3), card_text=tuple(dict.fromkeys(cards)))


def _assert_no_fault(played):
    faults = [each for each in played.problems if each.kind in ("fault", "input")]
    assert not faults, faults[0].detail or faults[0].message


def play_at_random(cards, seed, actions):
    """Returns how many actions were tried."""
    rng = random.Random(seed)
    played = engine.play(board_of(cards, rng))
    _assert_no_fault(played)
    state = played.state
    for done in range(actions):
        if state.over or played.problems:
            return done + 1
        check_invariants(state, rng)
        key = position_key(state) if done % 10 == 0 else None
        try:
            after = attempt(state, random_action(state, rng), rng)
        except LimitError:
            return done + 1
        assert key is None or position_key(state) == key, "an action changed the state that it began from"
        state = after
    return actions


def record_at_random(cards, seed, actions):
    """Plays as the window does, by writing a script. Whatever is confirmed as legal must have a way to be done."""
    rng = random.Random(seed)
    played = _answered(engine.play(board_of(cards, rng), ask=True), rng)
    for _ in range(actions):
        if played.state.over or played.problems:
            break
        action, references = random_action(played.state, rng), played.references()
        step = step_for(action, references)
        if isinstance(action, Pass) or why_not(step, references) is None:
            tries = (_answered(played.replay(with_step(played, step)), rng) for _ in range(40))
            done = next((each for each in tries if not each.problems), None)
            assert done, f"{step} was confirmed as legal, and could not be done"
            played = done
    return played.replay(evolve(played.scenario, title=f"Game {seed}"))


def _answered(played, rng):
    while played.open and not played.problems:
        question = played.open.question
        played = played.replay(with_answer(played, () if isinstance(question, HandWork) else answer(question, rng)))
    _assert_no_fault(played)
    return played


def _game(job):
    seed, cards = job
    cards = [card for card in cards if compile_card(card).supported]
    try:
        return play_at_random(cards, seed, _PER_GAME), ""
    except Exception:
        return 0, f"Game {seed}: {'; '.join(card.name for card in cards)}\n{traceback.format_exc(-4)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--jobs", type=int, default=int(os.environ.get("STACKWISE_JOBS", 0)) or None)
    args, total, faults = parser.parse_args(), 0, 0
    seed = args.seed
    with ProcessPoolExecutor(args.jobs) as pool:
        while total < args.actions and faults < 50:
            seeds = range(seed, seed := seed + min(40, -((total - args.actions) // _PER_GAME)))
            for done, fault in pool.map(
                _game, [(each, random.Random(each).sample(listed_cards(), 24)) for each in seeds]
            ):
                total, faults = total + done, faults + bool(fault)
                print(fault, end="", flush=True)
    print(f"{total:,} actions, {faults} faults")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
