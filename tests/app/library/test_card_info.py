import io

import pytest
from PIL import Image

from app.library import CardInfo
from engine.terms.printed import PrintedCard, PrintedFace
from tests.app.library.pages import click, finish, shown
from tests.card_data import card, fill, ruling


@pytest.fixture
def info(qtbot, library, server):
    art = {"artist": "An Artist", "image_uris": {"art_crop": f"{server.url}/owl"}}
    text = "Haste\n{T}: Draw a card.\nWhen this creature enters, gimble <i>twice</i>."
    fill(library, card("Test Owl", text, **art), ruling("Test Owl", "See rule 702.9 for more."))
    info = shown(qtbot, CardInfo(library, services=server.services()))
    info.show_card(library.find("Test Owl"))
    return info


def test_text_readings_and_rulings_are_shown_with_no_network(qtbot, info, server):
    text = info.page.toPlainText()
    for words in ("Creature — Bird · 1/2", "Keyword ability", "stopped at “gimble”", "<i>twice</i>", "2024-01-02"):
        assert words in text
    with qtbot.waitSignal(info.rule_requested) as asked:
        click(info.page, "702.9")
    assert (asked.args, server.requests) == (["702.9"], [])


def test_a_reading_opens_into_its_outline(info):
    click(info.page, "Details")
    assert "effect: draw cards" in info.page.toPlainText()


def test_art_is_fetched_on_request_and_credited(qtbot, info, server):
    click(info.page, "Fetch the art")
    finish(qtbot, info.task)
    assert "answered 404" in info.page.toPlainText()
    picture = io.BytesIO()
    Image.new("RGB", (60, 40), "teal").save(picture, "JPEG")
    server.replies["/owl"] = picture.getvalue()
    click(info.page, "Fetch the art")
    finish(qtbot, info.task)
    assert "Illustrated by An Artist" in info.page.toPlainText()
    assert [image.isNull() for image in info.page.pictures.values()] == [False]


def test_one_click_switches_to_the_librarys_wording(qtbot, info, library):
    assert "differently" not in info.page.toPlainText()
    info.show_card(PrintedCard("Test Owl", (PrintedFace("Test Owl", type_line="Creature", text="Haste"),)))
    with qtbot.waitSignal(info.card_replaced) as replaced:
        click(info.page, "Use the library")
    assert replaced.args == [library.find("Test Owl")]
