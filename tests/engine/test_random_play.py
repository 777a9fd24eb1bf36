"""Random legal actions on random boards of supported cards. For a long run: python -m tests.tools.random_games"""

import os
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.oracle import compile_card
from tests.shared import ROOT
from tests.tools.random_games import play_at_random, record_at_random
from tests.tools.random_overrides import override_at_random

CARDS = [card for card in engine.Library.open().cards() if compile_card(card).supported]
boards = st.lists(st.sampled_from(CARDS), min_size=6, max_size=16)
quick = settings(max_examples=20, derandomize=True, database=None, deadline=None)


@quick
@given(boards, st.integers(0, 10**6))
def test_the_game_stays_whole(cards, seed):
    assert play_at_random(cards, seed, actions=40) > 0


@settings(quick, max_examples=8)
@given(boards, st.integers(0, 10**6))
def test_what_was_played_is_saved_and_opens_as_the_same_events(cards, seed):
    played = record_at_random(cards, seed, actions=12)
    reopened = engine.play(engine.loads(engine.dumps(played.scenario))[0], ask=True)
    assert _trace(reopened) == _trace(played)


@pytest.mark.parametrize("seed", range(3))
def test_the_judge_can_step_in_at_any_moment(seed):
    tally = override_at_random(random.Random(seed).sample(CARDS, 24), seed, actions=15)
    assert tally["made"] > tally["needed"]


def _trace(played):
    return [frame.sentence(event) for frame, event in played.timeline.events()]


def test_the_events_are_the_same_under_any_hash_seed(tmp_path):
    scenarios = [record_at_random(CARDS[start::97], start, actions=15).scenario for start in range(3)]
    engine.save(tmp_path / "games.yaml", scenarios)
    command = [sys.executable, "-c", "from app.cli import main; main()", "run", str(tmp_path / "games.yaml"), "--json"]
    outputs = {
        subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True).stdout
        for seed in "123"
    }
    assert len(outputs) == 1
    assert b'"kind": "pass"' in outputs.pop()
