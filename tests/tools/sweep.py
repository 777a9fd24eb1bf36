"""Plays every supported card on a stocked board: cast, activated, through a turn cycle with combat, and destroyed.

python -m tests.tools.sweep [REGEX] [--sample N] [--seed N] [--jobs N] [--trace]
"""

import argparse
import os
import random
import re
import traceback
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from attrs import evolve

import engine
from engine.model.actions import ApplyEffect
from engine.oracle import compile_card, compile_effect
from engine.scenario.format import Entry
from engine.terms.errors import LimitError
from engine.terms.zones import Zone
from tests.tools.dangling import faults_of
from tests.tools.ignored import ignored
from tests.tools.pool import listed_cards
from tests.tools.random_play import actions_of, attempt, check_invariants, pass_until

(BOARD,) = engine.loads("""
free_mana: true
turn: {number: 3}
players:
  - name: Alice
    battlefield: [Forest, Island, Grizzly Bears, Llanowar Elves, Mind Stone, Ajani's Welcome]
    hand: [Shock, Plains, Hill Giant]
    graveyard: [Runeclaw Bear, Opt, Swamp]
    library: [Mountain, Serra Angel, Divination, Ornithopter, Forest, 12 Wastes]
  - name: Bob
    battlefield: [Mountain, Serra Angel, Hill Giant, Ornithopter, Jace Beleren]
    hand: [Giant Growth, Swamp]
    graveyard: [Blood Pet, Duress]
    library: [Island, Grizzly Bears, Opt, 12 Wastes]
""")
_WIPE = "Destroy all permanents."


def sweep(card, seed=0):
    """Raises if anything goes wrong with the card."""
    definition, rng = compile_card(card), random.Random(f"{seed} {card.name}")
    for ability in (each for face in definition.faces for each in face.abilities):
        assert not (nodes := ignored(ability)), f"no rule obeys {_named(nodes[0])}"
    assert not (faults := faults_of(card)), faults[0]
    alice, mine = BOARD.players[0], (Entry(card.name),)
    zones = {
        zone: (*entries, *mine) if zone in (Zone.HAND, Zone.GRAVEYARD) else entries
        for zone, entries in alice.zones.items()
    }
    played = engine.play(evolve(BOARD, cards=(card,), players=(evolve(alice, zones=zones), BOARD.players[1])))
    assert not played.problems, played.problems[0].detail or played.problems[0].message
    state = played.state
    if "spell" in card.faces[0].text and not definition.whole.is_permanent:
        state = _use(state, "Shock", rng, resolve=False)
    for name in (card.name, card.name, "Shock", "Plains", "Hill Giant"):
        state = _use(state, name, rng)
    state = pass_until(state, lambda now: now.turn.number >= 5 and now.turn.step.is_main and not now.stack, rng)
    state = _use(state, card.name, rng)
    state = pass_until(state, lambda now: now.turn.number >= 6 or (now.turn.step == "main2" and not now.stack), rng)
    if not state.over:
        state = pass_until(attempt(state, ApplyEffect(0, compile_effect(_WIPE)), rng), lambda now: not now.stack, rng)
    check_invariants(state, rng)


def _named(node):
    word = next(
        (getattr(node, each) for each in ("action", "keyword", "word", "name", "relation") if hasattr(node, each)), ""
    )
    return f"{type(node).__name__} {word}".strip()


def _use(state, name, rng, resolve=True):
    """Try all that Alice might do with the cards of that name."""
    for id in sorted(
        id for id, each in state.objects.items() if each.definition and each.definition.printed.name == name
    ):
        for action in actions_of(state, id, 0) if id in state.objects and not state.over else ():
            if id in state.objects and not state.over and action in actions_of(state, id, 0):
                state = attempt(pass_until(state, lambda now: now.priority == 0, rng), action, rng)
                state = pass_until(state, lambda now: not now.stack, rng) if resolve else state
    return state


def fault_of(card, seed):
    """None if it is unsupported, "" if all is well, or else a headline and a traceback."""
    try:
        if not compile_card(card).supported:
            return None
        sweep(card, seed)
    except LimitError as limit:
        return f"limit: {limit}", ""
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return (
            f"{os.path.relpath(frame.filename)}:{frame.lineno} {type(error).__name__}: {str(error)[-110:]}",
            traceback.format_exc(-6),
        )
    return ""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pattern", nargs="?", default="", help="only cards whose name or text matches")
    parser.add_argument("--sample", type=int, default=10**6)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=int(os.environ.get("STACKWISE_JOBS", 0)) or None)
    parser.add_argument("--trace", action="store_true", help="print a traceback for each kind of fault")
    args = parser.parse_args()
    pattern = re.compile(args.pattern, re.IGNORECASE)
    cards = [card for card in listed_cards() if any(pattern.search(f"{face.name}\n{face.text}") for face in card.faces)]
    cards = random.Random(args.seed).sample(cards, min(args.sample, len(cards)))
    with ProcessPoolExecutor(args.jobs) as pool:
        results = list(pool.map(partial(fault_of, seed=args.seed), cards, chunksize=20))
    faults = defaultdict(list)
    for card, result in zip(cards, results, strict=True):
        if result:
            faults[re.sub(r"(?<=Error: )(?!no rule).*", "", result[0])].append((card.name, *result))
    for found in sorted(faults.values(), key=len, reverse=True):
        print(f"{len(found):4} {found[0][1]}\n       {'; '.join(each[0] for each in found[:6])}")
        print(found[0][2] if args.trace else "", end="")
    print(f"{sum(each is not None for each in results)} supported cards played, {sum(map(bool, results))} with a fault")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
