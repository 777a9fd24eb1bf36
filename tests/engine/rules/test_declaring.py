"""The search for the most requirements (508.1d, 509.1c), against trying every declaration."""

import json
import random
from itertools import product

import pytest

from engine.rules.combat.attacking import Attack
from engine.rules.combat.blocking import Block
from engine.rules.world import world_of
from engine.scenario.files import loads
from engine.scenario.playing import play
from tests.playing import LIBRARY

AS_ATTACKER = [
    "Menace",
    "Flying",
    "~ must be blocked if able.",
    "All creatures able to block ~ do so.",
    "~ can't be blocked by more than one creature.",
]
AS_BLOCKER = [
    "Reach",
    "~ blocks each combat if able.",
    "~ can't block alone.",
    "No more than two creatures can block each combat.",
]
BEFORE_ATTACKING = [
    "~ attacks each combat if able.",
    "~ can't attack alone.",
    "~ can only attack alone.",
    "No more than two creatures can attack each combat.",
]


def world_with(alice, bob, *, attacking):
    """Each creature is given as the lines of its text."""
    texts = {f"Beast{number}": "\n".join(lines) for number, lines in enumerate([*alice, *bob])}
    names = list(texts)
    own = [{"card": name, **({"attacking": "Bob"} if attacking else {})} for name in names[: len(alice)]]
    board = {
        "cards": [
            {"name": n, "type": "Creature", "pt": "1/1", "text": text.replace("~", n)} for n, text in texts.items()
        ],
        "players": [{"name": "Alice", "battlefield": own}, {"name": "Bob", "battlefield": names[len(alice) :]}],
        "turn": {"step": "attackers" if attacking else "main1"},
    }
    return world_of(play(loads(json.dumps(board), "test.yaml", LIBRARY)[0], LIBRARY).state)


def creatures(dice, wordings, most):
    return [dice.sample(wordings, dice.randint(0, 2)) for _ in range(dice.randint(1, most))]


def assert_best_is_best(legality):
    ways = {}
    for pair in legality.options:
        ways.setdefault(pair[0], [None]).append(pair)
    everything = [tuple(filter(None, choice)) for choice in product(*ways.values())]
    allowed = [pairs for pairs in everything if not (legality.too_many(pairs) or legality.too_few(pairs))]
    most = max(len(legality.obeyed(pairs)) for pairs in allowed)
    legal = [pairs for pairs in allowed if len(legality.obeyed(pairs)) == most]
    assert [pairs for pairs in everything if not legality.why_not(pairs)] == legal
    assert set(legality.best) in map(set, legal)


@pytest.mark.parametrize("seed", range(25))
def test_a_block_is_legal_just_when_it_obeys_the_most_requirements(seed):
    dice = random.Random(seed)
    world = world_with(creatures(dice, AS_ATTACKER, 3), creatures(dice, AS_BLOCKER, 4), attacking=True)
    assert_best_is_best(Block(world, 1))


@pytest.mark.parametrize("seed", range(15))
def test_an_attack_is_legal_just_when_it_obeys_the_most_requirements(seed):
    world = world_with(creatures(random.Random(seed), BEFORE_ATTACKING, 5), [], attacking=False)
    assert_best_is_best(Attack(world, 0))


def test_a_wide_board_is_within_the_budget():
    lures = [["All creatures able to block ~ do so."]] * 2 + [["Menace", "~ must be blocked if able."]] + [[]] * 8
    block = Block(world_with(lures, [["~ blocks each combat if able."]] * 3 + [[]] * 27, attacking=True), 1)
    assert len(block.obeyed(block.best)) == 33


def test_requirements_that_cannot_all_be_obeyed_stay_within_the_budget():
    wanted = [["Menace", "~ must be blocked if able."]] * 6
    block = Block(world_with(wanted, [[]] * 9, attacking=True), 1)
    assert len(block.obeyed(block.best)) == 4
