import pytest

from app.library import DownloadOffer, LibraryDialog
from tests.app.library.pages import finish, shown
from tests.card_data import card, fill, saved, stall, status


@pytest.fixture
def dialog(qtbot, library, server):
    return shown(qtbot, LibraryDialog(library, services=server.services()))


def test_the_offer_leads_to_a_download_and_then_goes_away(qtbot, library, server, dialog):
    offer = shown(qtbot, DownloadOffer(library))
    offer.download_requested.connect(dialog.start_download)
    dialog.library_changed.connect(offer.refresh)
    assert server.requests == []
    offer.button.click()
    assert dialog.cancel_button.isVisible() and not dialog.download_button.isEnabled()
    finish(qtbot, dialog.task)
    assert "Read 1 card: 1 new" in dialog.page.toPlainText()
    assert offer.isHidden() and not dialog.bar.isVisible()


def test_the_offer_returns_for_a_damaged_library(qtbot, library):
    fill(library, card("Test Owl"))
    offer = DownloadOffer(library)
    qtbot.addWidget(offer)
    library.path.write_bytes(b"damage" * 999)
    library.refresh()
    offer.refresh()
    assert offer.isVisible() and "cannot be read" in offer.message.text()


def test_cancel_stops_a_stalled_download(qtbot, library, server, dialog):
    server.replies["/rulings.gz"] = stall
    dialog.download_button.click()
    qtbot.waitUntil(lambda: "rulings" in dialog.doing.text(), timeout=30_000)
    dialog.cancel_button.click()
    finish(qtbot, dialog.task)
    assert "Cancelled" in dialog.page.toPlainText()
    assert not library.path.exists()


def test_a_download_goes_on_when_the_dialog_is_closed_and_reopens_it_to_report_a_failure(
    qtbot, library, server, dialog
):
    server.replies["/rulings.gz"] = status(404)
    dialog.start_download()
    dialog.reject()
    finish(qtbot, dialog.task)
    assert dialog.isVisible() and "404" in dialog.page.toPlainText()
    assert library.find("Test Owl")


def test_files_are_imported_and_taken_back(qtbot, library, dialog):
    assert not dialog.undo_button.isEnabled()
    dialog.import_paths([saved(library, "a shopping list")])
    finish(qtbot, dialog.task)
    assert "not card data" in dialog.page.toPlainText()
    with qtbot.waitSignal(dialog.library_changed, timeout=30_000):
        dialog.import_paths([saved(library, card("Test Owl"))])
    assert library.find("Test Owl")
    with qtbot.waitSignal(dialog.library_changed, timeout=30_000):
        dialog.undo_button.click()
    assert library.find("Test Owl") is None
