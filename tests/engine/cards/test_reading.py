import re

from engine.abilities.ability import Activated, Compound, Unread
from engine.abilities.changes import END_OF_TURN, Continuous, ModifyPT
from engine.abilities.effects.costs import PayMana, TapSymbol
from engine.abilities.filters import CREATURE, YOU_CONTROL, HasColor, Not, all_of
from engine.abilities.selectors import Target
from engine.cards.reading import readings
from engine.model.characteristics import Characteristics
from engine.oracle import compile_card
from engine.terms.mana import ManaCost


def test_an_outline_says_what_the_line_was_taken_to_mean(library):
    [reading] = readings(compile_card(library.find("Lightning Bolt")).faces[0])
    assert reading.verdict == "Spell ability"
    assert reading.outline[:3] == ((0, "effect: deal damage"), (1, "source: this object"), (1, "amount: 3"))


def test_no_outline_shows_python(library):
    faces = [face for card in library.cards() for face in compile_card(card).faces]
    rows = {words for face in faces for reading in readings(face) for _, words in reading.outline}
    assert len(rows) > 100
    assert [words for words in rows if re.search(r"\w\(|\w=|frozenset|\bNone\b|<\w", words)] == []


def test_instructions_nest_and_descriptions_stay_on_one_row():
    target = Target(all_of(Not(HasColor("B")), CREATURE, YOU_CONTROL))
    pump = Continuous(target, (ModifyPT(2, 0),), END_OF_TURN)
    [reading] = readings(Characteristics(abilities=(Activated((PayMana(ManaCost.parse("{R}")), TapSymbol()), pump),)))
    assert ["  " * depth + words for depth, words in reading.outline] == [
        "costs: pay mana",
        "  cost: {R}",
        "costs: tap symbol",
        "effect: continuous",
        "  affected: target (not black, Creature on the battlefield, whose controller is you)",
        "  changes: modify power and toughness",
        "    power: 2",
        "    toughness: 0",
        "  duration:",
        "    this turn",
    ]


def test_an_ability_with_an_unread_part_is_unread():
    [reading] = readings(Characteristics(abilities=(Compound((Unread("Gimble twice.", "Gimble"),)),)))
    assert (reading.text, reading.verdict) == ("Gimble twice.", "Not read: stopped at “Gimble”")
