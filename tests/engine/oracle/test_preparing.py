"""How rules text is made ready to be read, and what a card's layout makes of its faces."""

import pytest

from engine.abilities.outside_play import BeforeTheGame
from engine.oracle import compile_abilities, compile_card
from engine.oracle.preparing import lines_of, normalized, own_names, with_riders
from engine.terms.printed import PrintedCard, PrintedFace


def compiled(layout="normal", **face):
    return compile_card(
        PrintedCard("Test", (PrintedFace(**{"name": "Test", "type_line": "Creature", **face}),), layout)
    )


def test_reminder_text_goes_and_modes_stay_with_their_line():
    assert lines_of("Flying (It flies.)\n(A note.)\nChoose one —\n• A.\n• B.") == ["Flying", "Choose one —\n• A.\n• B."]


def test_a_results_table_stays_with_its_roll_but_a_station_symbol_does_not():
    assert len(lines_of("Roll a d20.\n1—14 | A.\n15+ | B.")) == 1
    assert len(lines_of("Station\n8+ | Flying")) == 2


def test_only_a_line_that_alters_the_one_before_joins_it():
    assert with_riders(["Draw a card.", "Morbid — Draw two cards instead if a creature died this turn."])[1:] == []
    assert len(with_riders(["Draw a card.", "If it would die, exile it instead."])) == 2


@pytest.mark.parametrize(
    ("name", "type_line", "names"),
    [
        ("Nissa, Seer", "Legendary Creature — Elf", ["Nissa, Seer", "Nissa"]),
        ("Rex the Bold", "Legendary Creature — Dog", ["Rex the Bold", "Rex"]),
        ("Sliver King", "Legendary Creature — Sliver", ["Sliver King"]),
        ("Rex the Bold", "Creature — Dog", ["Rex the Bold"]),
    ],
)
def test_only_a_legend_has_a_short_name_and_a_type_is_never_one(name, type_line, names):
    assert own_names(PrintedFace(name, type_line=type_line)) == names


@pytest.mark.parametrize(
    ("line", "wording"),
    [
        ("Landfall — When Rex enters, draw a card.", "When ~ enters, draw a card."),
        ("I, II — Mega Flare — Draw a card.", "I, II — Draw a card."),
        ("Max speed — Rex has haste.", "Max speed — ~ has haste."),
        ("Search for a card named Rex or a Rex planeswalker.", "Search for a card named Rex or a Rex planeswalker."),
    ],
)
def test_own_names_are_marked_and_italic_words_dropped(line, wording):
    assert normalized(line, ["Rex"]) == wording


def test_a_name_that_is_also_a_verb_is_read_as_the_verb():
    assert compiled(name="Exile", type_line="Instant", text="Exile target creature.").supported


def test_x_needs_something_that_defines_it():
    assert compiled(cost="{X}", text="When this creature enters, you gain X life.").supported
    assert not compiled(cost="{1}", text="When this creature enters, you gain X life.").supported


def test_a_star_needs_an_ability_that_defines_it():
    text = "Test's power and toughness are each equal to the number of cards in your hand."
    assert compiled(power="*", toughness="*", text=text).supported
    assert not compiled(power="*", toughness="*").supported


@pytest.mark.parametrize("odd", [{"layout": "planar"}, {"type_line": "Card"}, {"cost": "{HW}"}, {"power": "1.5"}])
def test_what_cannot_be_played_outside_the_text_box_is_marked(odd):
    assert not compiled(**odd).supported


def test_an_unread_line_under_a_level_symbol_is_marked_and_the_rest_is_read():
    card = compiled("leveler", text="Level up {1}\nLEVEL 1-2\n2/2\nFlying\nFrobnicate.\nLEVEL 3+\n3/3")
    assert [each.line for each in card.unread] == ["Frobnicate."]
    assert len(card.whole.statics) == 2


def test_a_line_about_decks_is_read_as_doing_nothing_in_play():
    (ability,) = compile_abilities("Rex can be your commander.", ["Rex"])
    assert isinstance(ability, BeforeTheGame)
    assert ability.about == "building a deck"
