import pytest
from PySide6.QtCore import Qt

from app.library import RulesBrowser
from app.theme import DARK, LIGHT
from app.theme.style import palette
from engine.cards.importing import import_files
from tests.app.library.pages import click, shown
from tests.card_data import RULES, fill
from tests.shared import SHARED, needs_shared


@pytest.fixture
def browser(qtbot, library):
    fill(library, RULES)
    return shown(qtbot, RulesBrowser(library))


def test_with_no_rules_it_offers_them_and_then_opens_what_was_asked(qtbot, library):
    browser = shown(qtbot, RulesBrowser(library))
    browser.open_rule("100.1")
    with qtbot.waitSignal(browser.download_requested):
        click(browser.page, "Download the rules")
    fill(library, RULES)
    browser.refresh()
    assert "A wombat sleeps" in browser.page.toPlainText()
    assert "January 2, 2030" in browser.edition.text()


def test_links_lead_on_and_back(browser):
    click(browser.page, "Basics")
    click(browser.page, "100.2a.")
    assert "wombat sleeps" not in browser.page.toPlainText()
    assert "<b>never</b> caves in" in browser.page.toPlainText()
    assert "Example: Alice digs" in browser.page.toPlainText()
    assert browser.trail.toPlainText() == "100. Basics"
    browser.back_button.click()
    assert "wombat sleeps" in browser.page.toPlainText()


def test_searching_as_one_types(qtbot, browser):
    qtbot.keyClicks(browser.search, "burrow")
    assert "A hole." in browser.page.toPlainText()
    qtbot.keyClick(browser.search, Qt.Key.Key_Return)
    click(browser.page, "Wombat")
    assert "A digger." in browser.page.toPlainText()
    qtbot.keyClicks(browser.search, "100.2b")
    assert "holds one wombat" in browser.page.toPlainText()
    qtbot.keyClicks(browser.search, " xyz")
    assert "Nothing in the rules" in browser.page.toPlainText()


def test_pages_follow_the_theme(qapp, browser):
    before = qapp.palette()
    for theme in (LIGHT, DARK):
        qapp.setPalette(palette(theme))
        browser.setStyleSheet(f"QLabel {{ color: {theme.text} }}")
        assert theme.accent_text in browser.page.toHtml()
    qapp.setPalette(before)


@needs_shared
def test_in_another_edition_moved_and_reworded_rules_are_said_to_be(qtbot, library):
    import_files(library, [SHARED / "data" / "comprehensive-rules-2026-06-19.txt"])
    browser = shown(qtbot, RulesBrowser(library))
    browser.open_rule("704.5z")
    assert browser.notice.text() == "Rule 704.5z is 704.5y in the imported rules."
    rule = browser.page.document().find("704.5y")
    assert browser.page.viewport().rect().contains(browser.page.cursorRect(rule))
    browser.open_rule("605.1a")
    assert "worded differently" in browser.notice.text()
    browser.open_rule("704.5f")
    assert not browser.notice.isVisible()
