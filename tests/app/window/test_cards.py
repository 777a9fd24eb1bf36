from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, QLineEdit, QWidget

from app.library import CardInfo, DownloadOffer
from tests.app.window.judge import ALICE, battlefield

ODD = """
    cards: [{name: Odd Idol, type: Artifact, text: "Creatures you control feel taller.\\n{T}: Juggle."}]
    players: [{name: Alice, battlefield: [Odd Idol, Grizzly Bears]}, {name: Bob}]"""


def test_search_answers_as_one_types_and_the_inspector_follows(judge):
    assert judge.window.findChild(DownloadOffer).isVisible()
    results = judge.search("wilbender")
    assert results.cards[0].name == "Willbender"
    assert "change the target" in judge.window.findChild(CardInfo).page.toPlainText()
    judge.search("mv<<")
    assert not results.cards


def test_a_token_is_described_or_searched_for(judge):
    judge.press("+ Token")
    judge.fill({"Token description": "3/3 green Beast creature"}, "Add token")
    judge.fetch("treasure", battlefield(ALICE))
    assert [(card.kind, card.pt) for card in judge.table.view.players[ALICE].battlefield] == [
        ("token", "3/3"),
        ("token", ""),
    ]


def test_a_custom_card_is_made_found_and_edited(judge):
    judge.press("+ Custom card")
    judge.fill(
        {"Name": "New Idol", "Type line": "Artifact", "Oracle text, an ability a line": "Juggle."}, "Use this card"
    )
    assert judge.search("new id").cards[0].detail.startswith("1 line by hand")
    judge.right_click("New Idol", "Edit its wording")
    judge.fill({"Oracle text, an ability a line": "Indestructible"}, "Use this card")
    assert [line.status for line in judge.card("New Idol").lines] == ["printed"]


def test_an_unread_line_is_marked_until_it_has_a_stand_in(judge):
    judge.open(ODD)
    assert "Incomplete: 2 lines of Odd Idol" in judge.words
    judge.right_click("Odd Idol", "Stand-in for “Creatures")
    judge.press("Use this wording")
    assert "Not read" in judge.words
    judge.fill({"Oracle wording": "Creatures you control get +0/+1."}, "Use this wording")
    assert judge.card("Grizzly Bears").pt == "2/3" and "Incomplete: 1 line" in judge.words


def test_an_unread_ability_is_put_on_the_stack_and_resolved_by_hand(judge):
    judge.open(ODD)
    judge.keys("Ctrl+2")
    judge.right_click("Odd Idol", "Put an ability on the stack", "{T}")
    judge.press("Resolve top")
    judge.type("You gain 1 life.")
    judge.press("Done")
    assert judge.life(ALICE) == 21


def test_the_file_s_text_wins_until_one_click_switches(judge):
    judge.open("""
        card_text: [{name: Grizzly Bears, cost: "{1}{G}", type: Creature — Bear, pt: 3/3}]
        players: [{name: Alice, battlefield: [Grizzly Bears]}, {name: Bob}]""")
    assert judge.card("Grizzly Bears").pt == "3/3"
    judge.press("Use the library’s")
    assert judge.card("Grizzly Bears").pt == "2/2" and "differently" not in judge.words


def test_no_two_commands_share_a_key_and_every_control_has_a_name(judge):
    keys = [key.toString() for action in judge.window.commands for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    controls = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QAbstractSlider)
    for widget in judge.window.findChildren(QWidget):
        if isinstance(widget, controls) and widget.isVisible() and not isinstance(widget.parent().parent(), controls):
            assert widget.accessibleName() or widget.parent().accessibleName() or widget.text(), widget


def test_a_small_window_makes_room_to_read_the_rules(judge):
    judge.window.resize(1280, 720)
    judge.settle()
    judge.keys("Ctrl+L")
    assert judge.window.furniture.details.height() > 360


def test_the_table_can_have_the_whole_width_until_a_panel_is_wanted(judge):
    judge.keys("F9")
    assert judge.table.width() > judge.window.width() - 20
    judge.keys("Ctrl+F")
    assert judge.window.furniture.sources.width() > 150


def test_typing_goes_on_while_the_search_is_made_ready(another, tmp_path, qtbot):
    judge = another(tmp_path)
    judge.keys("Ctrl+N")
    judge.window.warm_up.start()
    results = judge.search("wilbender")
    assert not results.cards and "Searching…" in judge.words
    judge.keys("Ctrl+K")
    judge.type("bob grizzly")
    qtbot.waitUntil(lambda: "Put Grizzly Bears onto Bob's battlefield." in judge.words, timeout=60_000)
    assert results.cards[0].name == "Willbender" and not judge.window.warm_up.is_running


def test_enter_does_not_wait_for_the_search_to_be_made_ready(judge):
    judge.window.warm_up.start()
    judge.search("wilbender")
    judge.keys("Return")
    judge.pick("Alice’s battlefield")
    judge.window.warm_up.start()
    judge.line("grizzly")
    assert judge.cards("Willbender") and judge.cards("Grizzly Bears")


def test_a_token_that_shares_its_name_with_a_split_card(judge):
    judge.line("4 blood; bob blood token tapped; bob hand blood")
    results = judge.search("blood")
    judge.drag_from(results, [each.name for each in results.cards].index("Blood Token"), battlefield(ALICE))
    alice, bob = judge.table.view.players
    assert [(card.name, card.kind) for card in (*alice.battlefield, *bob.battlefield)] == [("Blood Token", "token")] * 6
    assert [card.name for card in bob.hand] == ["Flesh // Blood"]
