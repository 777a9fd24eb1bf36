import os
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog

from engine.scenario.files import dumps, loads
from engine.scenario.playing import play
from tests.app.window.judge import LEFT, PLAIN

BOARD = """
    free_mana: true
    players:
      - name: Alice
        battlefield: [{card: Willbender, face_down: true}, 2 Grizzly Bears, Soul Warden, Prodigal Pyromancer, Island]
        hand: [Lightning Bolt, Pacifism, Counterspell, Forest, Clone]
      - name: Bob
        battlefield: [Serra Angel, Perplexing Chimera, Humility]
        hand: [Sudden Shock, Giant Growth, Wrath of God, Fire // Ice]
        graveyard: [Hill Giant]"""
KEYS = "Right Right Left End Home Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+R Ctrl+Shift+R Ctrl+1 Ctrl+2 Ctrl+2 Esc Del T F P"
MORE_KEYS = "Ctrl+D F6 Up Down Return Space M 1 2 Tab Ctrl+A"
OUTSIDE = ("Download", "Fetch", "Present", "Quiz", "Export", "Lessons", "Copy")
"""Buttons that lead to the network or to windows of their own."""
WALKS, LENGTH = (int(each) for each in os.environ.get("STACKWISE_WALK", "2x80").split("x"))


def wander(judge, random):
    def somewhere():
        spots = judge.table.scene.spots()
        return judge.table.point_on(random.choice(judge.table.scene.cards * 2 + spots))

    popup, front = QApplication.activePopupWidget(), judge.front
    if popup:
        entries = [text for text, action in judge.menu_entries.items() if action.isEnabled()]
        judge.pick(random.choice(entries)) if entries else popup.close()
    elif isinstance(front, QFileDialog) or (isinstance(front, QDialog) and random.random() < 0.5):
        front.reject()
    elif isinstance(front, QDialog) or random.random() < 0.12:
        buttons = [each for each in front.findChildren(QAbstractButton) if each.isVisible()]
        button = random.choice([each for each in buttons if not each.text().startswith(OUTSIDE)])
        QTest.mouseClick(button, LEFT, PLAIN, QPoint(8, button.height() // 2))
    elif judge.prompt and judge.prompt.chips.count() and random.random() < 0.6:
        judge.click_row(judge.prompt.chips, random.randrange(judge.prompt.chips.count()))
    else:
        random.choice(
            [
                lambda: judge.click(somewhere()),
                lambda: judge.double_click(somewhere()),
                lambda: judge.drag(somewhere(), somewhere()),
                lambda: judge.drag(somewhere(), somewhere()),
                lambda: judge.right_click(somewhere()),
                lambda: judge.click_row(judge.events, random.randrange(len(judge.rows))),
                lambda: judge.keys(random.choice(KEYS.split())),
                lambda: judge.keys(random.choice(f"{KEYS} {MORE_KEYS}".split())),
            ]
        )()
    judge.settle()


@pytest.mark.parametrize("seed", range(WALKS))
def test_a_random_walk_raises_nothing_and_what_it_leaves_can_be_saved_undone_and_redone(judge, seed):
    random = Random(seed)
    judge.open(BOARD)
    judge.keys("Ctrl+2" if seed % 2 else "Ctrl+1")
    for _ in range(LENGTH):
        wander(judge, random)
        assert "fault" not in judge.words
    again = play(loads(dumps(judge.study.played.scenario))[0], judge.window.library, ask=True)
    assert [frame.sentence(event) for frame, event in again.timeline.events()] == judge.sentences
    study, last, undone = judge.study, judge.scenario, 0
    while study.undo_label:
        study.undo()
        undone += 1
    assert study.scenario == loads(BOARD)[0]
    for _ in range(undone):
        study.redo()
    assert study.scenario == last
