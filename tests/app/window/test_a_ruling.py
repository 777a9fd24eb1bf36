from app.table import STACK
from engine.scenario.files import load
from tests.app.window.judge import ALICE, BOB, battlefield, hand


def test_a_ruling_is_built_played_saved_and_exported(judge, qtbot, tmp_path):
    judge.fetch("willbender", battlefield(ALICE))
    judge.right_click("Willbender", "Face down")
    for name, seat in [("island", ALICE), ("mountain", BOB)] * 2:
        judge.fetch(name, battlefield(seat))
    judge.fetch("sudden shock", hand(BOB))
    judge.press("Play")

    judge.drag("Sudden Shock", STACK)
    assert judge.prompt.caption.text.startswith("Bob: Choose any target")
    judge.click(ALICE)
    assert judge.card("Sudden Shock").targets == (ALICE,)
    assert all(card.tapped for card in judge.cards("Mountain"))
    judge.right_click("Willbender", "Turn face up")
    assert judge.stack == ["Willbender ability", "Sudden Shock"]

    while not judge.prompt:
        judge.press("Next event")
    judge.click(BOB)
    assert judge.card("Sudden Shock").targets == (BOB,)
    assert judge.card("Sudden Shock").former_targets == (ALICE,)
    while judge.stack:
        judge.press("Next event")
    assert (judge.life(ALICE), judge.life(BOB)) == (20, 18)

    events = judge.sentences
    while judge.study.place:
        judge.press("◀ Back")
    assert judge.card("Willbender").face_down and judge.life(BOB) == 20
    judge.menu("File", "Save")
    judge.name_file(tmp_path / "ruling.yaml")
    judge.menu("File", "Close tab")
    judge.menu("File", "Open")
    judge.name_file(tmp_path / "ruling.yaml")
    assert judge.sentences == events
    judge.press("Export")
    qtbot.waitUntil(judge.front.save_button.isEnabled)
    judge.press("Save")
    judge.name_file(tmp_path / "ruling.png")
    assert load(tmp_path / "ruling.png")[0].script == judge.scenario.script


def test_the_second_of_two_identical_tokens_stays_the_target(judge, tmp_path):
    judge.line("free mana; bob 2 2/2 black Zombie creature; alice hand lightning bolt")
    judge.keys("Ctrl+2")
    judge.drag("Lightning Bolt", STACK)
    first, second = (card.id for card in judge.table.view.players[BOB].battlefield)
    judge.click(second)
    judge.keys("Ctrl+S")
    judge.name_file(tmp_path / "tokens.yaml")
    judge.keys("Ctrl+W", "Ctrl+O")
    judge.name_file(tmp_path / "tokens.yaml")
    judge.keys("End")
    assert judge.card("Lightning Bolt").targets == (second,)
    judge.press("Resolve all")
    assert [card.id for card in judge.table.view.players[BOB].battlefield] == [first]
    assert len(load(tmp_path / "tokens.yaml")[0].script) == 1
