"""How long the table takes to lay out and paint a new moment: `python -m tests.benchmarks.table`.

Every permanent is different. In each step one of them changes, and a spell on the stack is aimed at it.
"First" is the first paint of a board, when no card has been drawn yet.
"""

import os
from statistics import median
from time import perf_counter

from attrs import evolve
from PySide6.QtWidgets import QApplication

from app.table import TableWidget
from engine.terms.zones import Zone
from tests.app.views import card, crowd

STEPS = 40


def moments(permanents):
    view = crowd(permanents)
    alice, bob = view.players
    for step in range(STEPS):
        hit = alice.battlefield[step % len(alice.battlefield)]
        # Fresh values, as the engine would give.
        cards = tuple(evolve(each, damage=step + 1 if each is hit else 0) for each in alice.battlefield)
        spell = card("Shock", "{R}", "Instant", "Shock deals 2 damage.", zone=Zone.STACK, targets=(hit.id,))
        players = evolve(alice, battlefield=cards), evolve(bob, battlefield=tuple(map(evolve, bob.battlefield)))
        yield evolve(view, players=players, stack=(spell,), touched=frozenset({hit.id}))


def redraws(permanents, size):
    """Milliseconds for each moment."""
    table = TableWidget()
    table.resize(*size)
    table.show()
    QApplication.processEvents()
    times = []
    for view in list(moments(permanents)):
        start = perf_counter()
        table.set_view(view)
        table.repaint()
        times.append((perf_counter() - start) * 1000)
    table.close()
    return times


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    for size in ((1280, 720), (2560, 1440)):
        for permanents, target in ((20, 16), (200, 50)):
            first, *steps = redraws(permanents, size)
            print(
                f"{size[0]}×{size[1]}, {permanents} permanents: median {median(steps):.1f} ms (target {target}), "
                f"slowest {max(steps):.1f}, first {first:.0f}"
            )
    application.quit()


if __name__ == "__main__":
    main()
