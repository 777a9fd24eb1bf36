import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.abilities.ability import Unread
from engine.cards import Library
from engine.oracle import compile_abilities, compile_card, compile_effect
from engine.oracle.kernel import Parser, phrase, vocabulary
from engine.terms.mana import ManaCost
from engine.terms.printed import PrintedCard, PrintedFace

vocabulary("test fruit", {"apple[s]": "apple", "(ripe|green) pear": "pear"})
phrase("test basket", "[<number>] <test fruit>")(lambda number, fruit: ((number, fruit),))
phrase("test basket", "<test basket> and <test fruit>")(lambda basket, fruit: (*basket, (None, fruit)))
phrase("test meal", "<test fruit> pie")(lambda fruit: None if fruit == "pear" else "dessert")
phrase("test meal", "apples pie")(lambda: "mistake")

WORDS = sorted({word for card in Library.open().cards() for face in card.faces for word in face.text.split()})
LINES = sorted({line for card in Library.open().cards() for face in card.faces for line in face.text.splitlines()})
quick = settings(max_examples=300, derandomize=True, database=None, deadline=None)


def test_options_choices_and_repetition():
    assert Parser("Two apples and green pear").whole("test basket") == [((2, "apple"), (None, "pear"))]


def test_a_builder_can_refuse_and_every_reading_is_found():
    assert Parser("ripe pear pie").whole("test meal") == []
    assert sorted(Parser("apples pie").whole("test meal")) == ["dessert", "mistake"]


def test_it_says_where_reading_stopped_and_what_could_follow():
    parser = Parser("apple and green grape")
    assert (parser.whole("test basket"), parser.stopped_at, parser.next_words()) == ([], "grape", ["pear"])


@pytest.mark.parametrize(
    ("line", "word"), [("Draw a card and juggle.", "juggle"), ("Draw a card. Destroy that land.", "that land")]
)
def test_a_line_is_read_whole_or_not_at_all(line, word):
    (ability,) = compile_abilities(line, is_spell=True)
    assert isinstance(ability, Unread)
    assert word in ability.stopped_at


@st.composite
def spliced(draw):
    first, second = (draw(st.sampled_from(LINES)).split() for _ in range(2))
    middle = draw(st.lists(st.sampled_from(WORDS), max_size=1))
    return " ".join([*first[: draw(st.integers(0, len(first)))], *middle, *second[draw(st.integers(0, len(second))) :]])


@quick
@given(spliced() | st.text(max_size=40), st.sampled_from(["Instant", "Creature — Elf", "Enchantment — Saga", ""]))
def test_any_text_is_read_or_marked(text, type_line):
    definition = compile_card(PrintedCard("Test", (PrintedFace("Test", "{1}", type_line, text),)))
    assert definition.supported == (not definition.unread)
    assert compile_effect(text) is not None


@quick
@given(st.text("{}/WUBRGCXSP0123456789 ", max_size=12))
def test_any_mana_cost_is_read_or_refused(text):
    try:
        cost = ManaCost.parse(text)
    except ValueError as error:
        assert "mana symbols" in str(error)
    else:
        assert cost.value >= 0
