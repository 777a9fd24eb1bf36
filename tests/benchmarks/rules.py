"""Stackwise and phase.rs side by side, on the same boards. Times are CPU times, and ours include the timeline.

python -m tests.benchmarks.rules [--peer-python PYTHON] [--work FOLDER]

PYTHON is an interpreter that has phase-python 0.103.0. Without it, only our own figures are printed.
"""

import argparse
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from attrs import evolve

import engine
from engine.cards.importing import import_files
from engine.model.context import Context
from engine.oracle import compile_card
from engine.rules.casting.targets import legal_targets, targets_in
from engine.rules.world import world_of
from engine.scenario.format import Entry, Ref, Scenario, Seat, Step
from engine.terms.printed import PrintedCard, PrintedFace
from engine.terms.zones import Zone
from tests.shared import ROOT, SHARED

POOL = SHARED / "data" / "oracle-cards.jsonl.gz"
RUNS = {200: 9, 2000: 3}
FIRST_RESULT = """
players: [{name: Alice, battlefield: [Mountain], hand: [Lightning Bolt]}, {name: Bob, battlefield: [Watchwolf]}]
script: [{cast: Lightning Bolt, targets: [Watchwolf]}, resolve: all]
"""
_BOLT = Step("cast", Ref("Lightning Bolt"), targets=(Ref("victim"),))
_WRATH = Step("cast", Ref("Wrath of God"))
_MEASURE = """
import os, subprocess, sys
command = [sys.executable, "-c", "from app.cli import main; main()", *sys.argv[1:]]
child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
usage = os.wait4(child.pid, 0)[2]
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""
"""Run in a small process of its own, because a child's peak memory starts from its parent's."""


def board(size, different):
    """As in the peer's script: half to each player, one in ten an anthem, and five lands."""
    anthems, custom, seats = size // 20, [], []
    for name in ("Alice", "Bob"):
        creatures = [f"{name}'s Bear {n}" if different else "Grizzly Bears" for n in range(size // 2 - anthems)]
        faces = (
            PrintedFace(each, "{1}{G}", "Creature — Bear", "", str(n + 1), "2") for n, each in enumerate(creatures)
        )
        custom += [PrintedCard(face.name, (face,)) for face in faces if different]
        seats.append([Entry("Glorious Anthem", anthems), *map(Entry, creatures)])
    seats[1][1] = evolve(seats[1][1], id="victim")
    mine = {
        Zone.BATTLEFIELD: (*seats[0], Entry("Mountain"), Entry("Plains", 4)),
        Zone.HAND: (Entry("Lightning Bolt"), Entry("Wrath of God")),
    }
    return Scenario(
        (Seat("Alice", zones=mine), Seat("Bob", zones={Zone.BATTLEFIELD: tuple(seats[1])})), cards=tuple(custom)
    )


def milliseconds(job, state, runs):
    """Only the starting board's layers are ready, as they are in a window that shows it."""
    samples = []
    for _ in range(runs):
        world_of.cache_clear()
        world_of(state)
        gc.collect()
        start = time.process_time()
        job()
        samples.append((time.process_time() - start) * 1000)
    return statistics.median(samples)


def latencies(size, different):
    start = engine.play(board(size, different))
    assert not start.problems, start.problems

    def cast(step):
        played = start.replay(evolve(start.scenario, script=(step, Step("resolve", times=1))))
        assert not played.problems and not played.state.stack
        return played

    assert not any(it.is_a("Creature") for it in cast(_WRATH).timeline[-1].world.permanents())
    proposed = next(frame.state for frame in cast(_BOLT).timeline if frame.state.stack)
    (spell,) = proposed.stack
    (target,) = targets_in(compile_card(start.library.find("Lightning Bolt")).whole.abilities[0].effect)

    def list_targets():
        assert len(legal_targets(world_of(proposed), spell, target, Context(spell, 0))) == size * 9 // 10 + 2

    return {
        "bolt": milliseconds(lambda: cast(_BOLT), start.state, RUNS[size]),
        "bolt_list_targets": milliseconds(list_targets, proposed, RUNS[size]),
        "wrath": milliseconds(lambda: cast(_WRATH), start.state, RUNS[size]),
    }


def command(home, *words):
    """The CPU seconds and peak MiB of a fresh process, with all its workers."""
    env = os.environ | {"STACKWISE_HOME": str(home)}
    printed = subprocess.run(
        [sys.executable, "-c", _MEASURE, *words], cwd=ROOT, env=env, capture_output=True, check=True
    )
    return tuple(map(float, printed.stdout.split()))


def peer_figures(python, work):
    report = json.loads(subprocess.check_output([python, SHARED / "tools" / "peer_phase.py", POOL, work / "peer"]))
    times = {
        (int(size), job): each.get("cpu_ms") for size, jobs in report["latency"].items() for job, each in jobs.items()
    }
    cold = report["cold_start"]
    compiling = {"compile": report["compile"]["cpu_s"], "compile by the clock": report["compile"]["wall_s"]}
    return times | compiling | {"start": cold["cpu_s"], "memory": cold["peak_mib"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer-python")
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir()) / "stackwise-benchmark")
    parser.add_argument("--boards-only", action="store_true", help="leave out the cold start and compiling the pool")
    args = parser.parse_args()
    peer = peer_figures(args.peer_python, args.work) if args.peer_python else {}

    def row(job, ours, key, unit):
        theirs = f"{peer[key]:12,.2f} {ours / peer[key]:8.3f}" if peer.get(key) else ""
        print(f"{f'{job}, {unit}':<58} {ours:10,.2f} {theirs}", flush=True)

    print(f"{'':<58} {'Stackwise':>10} {'phase.rs':>12} {'ratio':>8}")
    for different in (False, True):
        for size in RUNS:
            for job, ours in latencies(size, different).items():
                row(
                    f"{job.replace('_', ' ')}, {size} permanents{', all different' * different}",
                    ours,
                    (size, job),
                    "ms",
                )
    if not args.boards_only:
        import_files(engine.Library.open(args.work), [POOL])
        (args.work / "first.yaml").write_text(FIRST_RESULT)
        seconds, memory = sorted(command(args.work, "run", str(args.work / "first.yaml")) for _ in range(5))[2]
        row("cold start", seconds, "start", "s")
        row("cold start", memory, "memory", "MiB")
        start = time.monotonic()
        row("compiling the pool", command(args.work, "cards", "coverage")[0], "compile", "s")
        row("compiling the pool, by the clock", time.monotonic() - start, "compile by the clock", "s")


if __name__ == "__main__":
    main()
