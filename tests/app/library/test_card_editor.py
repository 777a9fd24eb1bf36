import pytest

from app.library import CardEditor, TokenDialog
from engine.terms.printed import PrintedCard, PrintedFace
from tests.app.library.pages import click, shown

OWL = PrintedFace("Test Owl", "{1}{U}", "Creature — Bird", "Haste", "1", "2")


@pytest.fixture
def editor(qtbot):
    return shown(qtbot, CardEditor(PrintedCard(OWL.name, (OWL,))))


def test_a_type_line_that_is_not_typed_yet_is_not_called_unread(qtbot):
    editor = shown(qtbot, CardEditor())
    qtbot.keyClicks(editor.name, "Test Owl")
    assert "Not read" not in editor.page.toPlainText() and "type line" in editor.status.text()


def test_a_card_is_typed_in(qtbot):
    editor = shown(qtbot, CardEditor())
    for field, typed in (
        (editor.name, "Test Owl"),
        (editor.cost, "1u"),
        (editor.type_line, "creature - bird"),
        (editor.text, "Haste"),
    ):
        qtbot.keyClicks(field, typed)
    assert "Keyword ability" in editor.page.toPlainText()
    assert "power and toughness" in editor.status.text() and not editor.use_button.isEnabled()
    qtbot.keyClicks(editor.corner, "1/2")
    with qtbot.waitSignal(editor.card_made) as made:
        editor.use_button.click()
    assert made.args == [PrintedCard(OWL.name, (OWL,))]


def test_a_suggestion_mends_the_word_where_reading_stopped(editor):
    editor.text.setPlainText("Haste\nWhen Test Owl enters, destory target artifact.")
    assert "1 line not read" in editor.status.text() and editor.use_button.isEnabled()
    assert "Could go on with: destroy" in editor.page.toPlainText()
    assert [mark.cursor.selectedText() for mark in editor.text.extraSelections()] == ["destory"]
    click(editor.page, "destroy")
    assert editor.text.toPlainText() == "Haste\nWhen Test Owl enters, destroy target artifact."
    assert editor.status.text() == "Every line is read."


def test_a_suggestion_continues_an_unfinished_line(editor):
    editor.text.setPlainText("When this creature enters, draw a")
    if "more…" in editor.page.toPlainText():
        click(editor.page, "more…")
    click(editor.page, "card")
    assert editor.text.toPlainText() == "When this creature enters, draw a card"


def test_the_stop_is_found_among_equal_words(editor):
    editor.text.setPlainText("When Test Owl enters, destroy target target target.")
    [mark] = editor.text.extraSelections()
    assert mark.cursor.selectionStart() == len("When Test Owl enters, destroy target ")


def test_other_faces_are_kept(qtbot):
    back = PrintedFace("Test Hoot", "{U}", "Instant — Adventure", "Draw a card.")
    editor = shown(qtbot, CardEditor(PrintedCard("Test Owl // Test Hoot", (OWL, back), "adventure")))
    editor.name.setText("Old Owl")
    card = editor.card()
    assert (card.name, card.layout, card.faces[1]) == ("Old Owl // Test Hoot", "adventure", back)


@pytest.mark.parametrize(
    ("typed", "pick", "name"), [("treas", True, "Treasure Token"), ("9/9 red Yak", False, "Yak Token")]
)
def test_a_token_is_picked_or_described(qtbot, library, typed, pick, name):
    dialog = shown(qtbot, TokenDialog())
    assert not dialog.add_button.isEnabled()
    qtbot.keyClicks(dialog.line, typed)
    if pick:
        dialog.ready_made.setCurrentRow(0)
    with qtbot.waitSignal(dialog.token_chosen) as chosen:
        dialog.add_button.click()
    assert library.find(*chosen.args).name == name
