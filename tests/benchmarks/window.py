"""The whole window: starting, stepping with a redraw, and jumping about a long timeline.

Run `python -m tests.benchmarks.window`. Times are of the processor, so that other work on the machine does not count.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from attrs import evolve

from app.panels.events import EventList
from app.qt import application
from app.window.features import build_window
from app.window.memory import collect_when_idle
from engine.cards import Library
from engine.scenario.format import Step
from tests.benchmarks.rules import board

LAUNCH = """
import time
from app import window

def application(start=window.application):
    running = start()
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, lambda: (running.processEvents(), print(time.process_time()), running.exit()))
    return running

window.application = application
window.launch()
"""


ROUND = tuple(Step("effect", text=text) for text in ("Tap all creatures.", "Untap all creatures.", "You gain 1 life."))


def shown(window, places):
    times, events = [], window.findChild(EventList).events
    for place in places:
        start = time.process_time()
        window.study.go_to(place)
        application().processEvents()
        events.add_near_misses()  # As it does when the judge pauses.
        times.append(time.process_time() - start)
    return f"median {median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms"


def main(home):
    launched = subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True, check=True)
    print(f"usable, on the sample ruling, after {float(launched.stdout):.2f} s")
    application()
    window = build_window(Library.open(home))
    collect_when_idle(window)
    window.table.animated = False
    window.resize(1600, 980)
    window.show()
    for permanents, rounds, different in ((20, 20, False), (200, 28, False), (200, 28, True)):
        window.remove_study(window.study)
        study = window.open_scenario(evolve(board(permanents, different), script=ROUND * rounds))
        for _ in range(3):  # The panels settle, and the table is drawn at its size.
            application().processEvents()
        print(f"a step at {permanents} permanents{', all different' * different}: {shown(window, range(1, 60))}")
    jumps = shown(window, Random(0).sample(range(study.last), 40))
    print(f"a jump among {study.played.timeline.event_count:,} events: {jumps}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(QT_QPA_PLATFORM="offscreen", STACKWISE_HOME=folder)
        main(Path(folder))
