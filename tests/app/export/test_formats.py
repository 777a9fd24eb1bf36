import io
from xml.etree import ElementTree

import pytest
from attrs import evolve
from PIL import Image
from pypdf import PdfReader

from app.export.board import lay_out_board
from app.export.content import Panel, Quote, Ruling, Sentence
from app.export.formats import FORMATS, Options, export, to_image, to_pdf
from app.export.markdown import escape
from app.theme import LIGHT
from engine.explain.view import AnnotationView, LineView
from engine.scenario import files
from engine.terms.errors import InputError
from engine.terms.zones import Zone
from tests.app.views import bear, brawl, card, crowd, land, story, table

pytestmark = pytest.mark.usefixtures("qapp")
SMALL = Options(width=800)
PRIVATE = Options(width=800, hide_private=True)
WITH_TEXT = ["svg", "pdf", "md"]


def words(ruling, format, options=SMALL):
    data = export(ruling, format, options)
    if format == "pdf":
        reader = PdfReader(io.BytesIO(data))
        text = " ".join([reader.metadata.title or "", *(page.extract_text() for page in reader.pages)])
    elif format == "svg":
        text = " ".join(
            part.text or "" for part in ElementTree.fromstring(data).iter() if not part.tag.endswith("style")
        )
    else:
        text = data.decode().replace("\\", "")
    return " ".join(text.split())


@pytest.mark.parametrize("format", WITH_TEXT)
def test_the_words_are_real_text(format):
    text = words(evolve(story(), incomplete="A line was not run."), format)
    for expected in (
        "Willbender against split second", "Alice turns Willbender face up.", "702.37e", "Sudden Shock", "Incomplete",
        "special action", "Ruling, 2020-01-01", "Mana was free", "5 permanents not shown",
    ):  # fmt: skip
        assert expected in text
    assert "Serra Angel" not in text


def test_a_png_carries_its_scenario_unless_it_is_private(tmp_path):
    (scenario,) = files.loads("title: Carried\nplayers: [{name: Alice}, {name: Bob}]")
    path = tmp_path / "ruling.png"
    path.write_bytes(export(story(), "png", SMALL, scenario))
    assert Image.open(path).width == 800
    assert files.load(path)[0].title == "Carried"
    path.write_bytes(export(story(), "png", PRIVATE, scenario))
    with pytest.raises(InputError, match="carries no Stackwise scenario"):
        files.load(path)


def test_size_and_theme():
    image = to_image(story(), Options(LIGHT, 400))
    assert (image.width(), image.pixelColor(2, 2).name()) == (400, LIGHT.window)


def test_a_card_with_much_text_takes_the_width_that_its_row_has_left():
    views = (table(card("Tome", "", "Artifact", "Some words. " * count)) for count in (1, 60))
    short, long = (lay_out_board(Panel(view), 760).cards[0].rect for view in views)
    assert long.width() > 1.4 * short.width()


def test_a_gif_has_a_frame_for_each_panel():
    assert Image.open(io.BytesIO(export(story(), "gif", SMALL))).n_frames == 3


def test_every_page_of_a_handout_has_its_footer():
    pages = PdfReader(
        io.BytesIO(to_pdf([story(), Ruling("Combat", (Panel(brawl(6)),), disclosures=("Mana was free",))]))
    ).pages
    assert len(pages) == 3
    assert all("Mana was free" in " ".join(page.extract_text().split()) for page in pages)


def test_variations_are_side_by_side_and_count_on_from_what_they_share():
    first, second, _ = story().panels
    left, right = evolve(second, variation="Turn it up"), evolve(second, variation="Wait")
    both = Ruling("Two ways", (first, left, right))
    assert [number for number, _ in both.numbered()] == [1, 2, 2]
    assert to_image(both, SMALL).height() < to_image(Ruling("Two ways", (first, second, second)), SMALL).height()
    assert "Wait" in words(both, "svg")


@pytest.mark.parametrize("format", WITH_TEXT)
def test_no_hidden_name_is_left(format):
    morph = card(
        "", "", "Creature", LineView("Morph, says Willbender", "lost"), printed_name="Willbender", face_down=True
    )
    held, top = card("Gadwick, the Wizened", zone=Zone.HAND), card("Urza's Tower", zone=Zone.LIBRARY)
    exiled = card("Counterspell", zone=Zone.EXILE, face_down=True)
    ability = card("Willbender ability", "", "", "Untap Willbender.", zone=Zone.STACK, kind="triggered")
    leak = "WILLBENDER, Gadwick, two Counterspells, Urza’s Tower and Opt."
    view = table(
        morph, held, top, exiled, ability, bear(badges=(leak,)),
        waiting_triggers=(leak,), annotations=(AnnotationView("note", morph.id, text=leak),),
    )  # fmt: skip
    panel = Panel(view, (Sentence(leak),), frozenset(each.id for each in view.cards()), (leak,), leak)
    ruling = Ruling(leak, (panel,), leak, (Quote(leak, "Ruling"),), (leak,), leak, frozenset({"Opt"}))
    open_text, hidden_text = words(ruling, format).lower(), words(ruling, format, PRIVATE).lower()
    for name in ("willbender", "gadwick", "wizened", "counterspell", "tower", "opt"):
        assert name in open_text
        assert name not in hidden_text
    assert "grizzly bears" in hidden_text
    assert "private information is hidden" in hidden_text


def test_a_card_is_hidden_only_until_it_is_shown():
    ruling = story()
    assert "Willbender" not in words(evolve(ruling, panels=ruling.panels[:1]), "md", PRIVATE)
    assert "Alice turns Willbender face up" in words(ruling, "md", PRIVATE)


def test_a_drawn_card_is_hidden_though_another_like_it_is_public():
    drawn = land("Island", "U", zone=Zone.HAND)
    view = table(
        drawn, land("Island", "U"), card("Shock", zone=Zone.HAND), card("Sudden Shock"), touched=frozenset({drawn.id})
    )
    text = words(Ruling("", (Panel(view, (Sentence("Sudden Shock draws Island."),)),)), "md", PRIVATE)
    assert "Sudden Shock draws [hidden card]." in text


@pytest.mark.parametrize("format", ["svg", "pdf"])
def test_markup_stays_text(format):
    typed = "</text><b>&amp; <defs> %1"
    assert words(Ruling(typed + "\0", (Panel(table(), (Sentence(typed),)),)), format).count(typed) == 3


@pytest.mark.parametrize(
    ("typed", "escaped"),
    [("*a* <b>", r"\*a\* \<b\>"), ("[a](b)", r"\[a\](b)"), ("a\n# b", r"a \# b"), ("1. a", r"1\. a"), ("- a", r"\- a")],
)
def test_markdown_escapes_what_was_typed(typed, escaped):
    assert escape(typed) == escaped


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_table_can_be_exported(format):
    assert len(export(Ruling("", (Panel(table()),)), format, SMALL)) > 50


@pytest.mark.parametrize(
    ("panels", "format", "width", "cause"),
    [
        ((), "png", 800, "nothing to export"),
        ((Panel(table()),), "bmp", 800, "formats are png"),
        ((Panel(table()),), "png", 50, "400 to 6,400 pixels wide"),
        ((Panel(table()),) * 101, "pdf", 800, "limit of 100"),
        ((Panel(crowd(200)),) * 11, "svg", 800, "limit of 2,000"),
        ((Panel(brawl()),) * 3, "png", 6400, "smaller width"),
        ((Panel(brawl()),) * 3, "gif", 6400, "3 frames"),
    ],
)
def test_a_refusal_names_its_cause(panels, format, width, cause):
    with pytest.raises(InputError, match=cause):
        export(Ruling("Large", panels), format, Options(width=width))


def test_an_svg_brings_its_fonts_and_the_length_of_each_line():
    drawing = export(story(), "svg", SMALL)
    texts = ElementTree.fromstring(drawing).findall(".//{*}text")
    assert drawing.count(b"@font-face") == 4
    assert texts
    assert all(float(text.get("textLength")) > 0 for text in texts)
