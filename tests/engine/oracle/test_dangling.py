"""The check for words that point back to nothing finds each sort of fault, and the judge is told of a missing event."""

import pytest

import engine
from engine.abilities.ability import SpellAbility, Triggered
from engine.abilities.amounts import Variable
from engine.abilities.effects.damage import GainLife
from engine.abilities.effects.flow import By, Modal, Sequence, Together
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import DrawCards
from engine.abilities.filters import CREATURE, ITSELF, PLAYER
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import Choice, Remembered, Target
from tests.playing import sentences
from tests.tools.dangling import dangling

CHOOSE, AGAIN = Tap(Choice(CREATURE, slot="01")), Tap(Remembered("01"))
DRAW, AS_MUCH = DrawCards(slot="01"), GainLife(Variable("01"))


@pytest.mark.parametrize(
    "effect",
    [
        AGAIN,
        Sequence((AGAIN, CHOOSE)),
        Modal((CHOOSE, AGAIN)),
        Together((DRAW, AS_MUCH)),
        Sequence((CHOOSE, By(Remembered("01"), DrawCards()))),
        Sequence((By(Target(PLAYER, slot="01"), DrawCards()), AGAIN)),
        By(Remembered("event player", words="that player"), DrawCards()),
        GainLife(Variable("that much", words="that much")),
    ],
)
def test_a_reference_to_nothing_is_found(effect):
    assert len(dangling([Triggered((Pattern(("enters",), ITSELF),), effect)])) == 1


def test_the_lines_of_a_spell_may_point_to_each_other():
    assert dangling([SpellAbility(CHOOSE), SpellAbility(AGAIN)]) == []


def test_an_ability_that_no_event_triggered_says_what_its_words_lack():
    text = "Whenever a player casts a spell, that player loses 1 life."
    (scenario,) = engine.loads(f"""
cards: [{{name: Tax, type: Enchantment, text: "{text}"}}]
players: [{{name: Alice, battlefield: [Tax]}}, {{name: Bob}}]
script: [{{trigger: Tax}}, {{resolve: all}}]
""")
    assert any("so “that player” means nothing" in each for each in sentences(engine.play(scenario)))
