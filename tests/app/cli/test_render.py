import pytest
from PIL import Image
from pypdf import PdfReader

import engine
from app.cli import main

RULING = """
title: A Shock at the Bears
free_mana: true
lesson: {question: "Do the Bears survive?"}
notes: They do not.
players:
  - {name: Alice, hand: [Shock, Serra Angel]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script: [{cast: Shock, targets: [Grizzly Bears]}, resolve: all]
variations:
  - {name: At Bob, script: [{cast: Shock, targets: [Bob]}, resolve: all]}
"""


@pytest.fixture
def render(tmp_path, qapp):
    def run(name, *options, text=RULING, code=0):
        (tmp_path / "ruling.yaml").write_text(text)
        assert main(["render", str(tmp_path / "ruling.yaml"), "-o", str(tmp_path / name), *options]) == code
        return tmp_path / name

    return run


def _pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_a_png_carries_its_scenario(render):
    picture = render("out.png", "--width", "800", "--variation", "At Bob")
    assert Image.open(picture).width == 800
    (scenario,) = engine.load(picture)
    assert scenario.script == engine.loads(RULING)[0].script


def test_the_last_moment_gives_the_sentence_its_rule_and_the_disclosures(render):
    (page,) = _pages(render("out.pdf"))
    for words in ("Grizzly Bears is destroyed", "704.5g", "Mana is free", "They do not."):
        assert words in page


def test_at_zero_is_the_starting_board(render):
    text = render("out.md", "--at", "0").read_text()
    assert "starting board" in text and "destroyed" not in text


def test_a_gif_has_a_frame_for_each_key_moment(render):
    assert Image.open(render("out.gif", "--width", "400")).n_frames == 3


def test_two_variations_stand_side_by_side(render):
    text = render("out.md", "--beside", "At Bob").read_text()
    assert "Main line" in text and "2 damage to Bob" in text and "2 damage to Grizzly Bears" in text


def test_hiding_private_zones_leaves_out_the_scenario_and_hidden_names(render):
    assert b"Serra Angel" not in render("out.svg", "--storyboard", "--hide-private").read_bytes()
    with pytest.raises(engine.InputError):
        engine.load(render("out.png", "--hide-private"))


def test_a_quiz_question_holds_no_answer(render):
    with pytest.raises(engine.InputError):
        engine.load(render("out.png", "--quiz", "question"))
    question, answer = _pages(render("out.pdf", "--quiz", "handout"))
    assert "Do the Bears survive?" in question
    assert "destroyed" not in question and "They do not" not in question
    assert "They do not" in answer


def test_a_failed_expectation_is_drawn_disclosed_and_exits_1(render):
    text = RULING.replace("resolve: all]", "resolve: all, expect: [{player: Bob, life: 1}]]", 1)
    assert "Not as the scenario expects" in render("out.md", text=text, code=1).read_text()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("out.bmp", [], "must end in"),
        ("out.png", ["--at", "999"], "no event 999"),
        ("out.png", ["--width", "5"], "pixels wide"),
        ("out.png", ["--quote-rule", "704.5g"], "needs the rulebook"),
        ("out.png", ["--beside", "Other"], "no variation"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(render, capsys, name, options, cause):
    assert not render(name, *options, code=2).exists()
    assert cause in capsys.readouterr().err
