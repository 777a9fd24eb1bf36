"""What each pronoun is taken to mean, told by the words of its antecedent."""

import pytest

from engine.abilities.ability import Unread
from engine.abilities.amounts import THAT_MUCH, Difference, ThisWay, Variable
from engine.abilities.effects.damage import GainLife
from engine.abilities.effects.flow import By, Let, steps_of
from engine.abilities.effects.zones import DrawCards
from engine.abilities.filters import ITSELF, Not
from engine.abilities.node import walk
from engine.abilities.selectors import (
    ACTOR,
    CANDIDATE,
    EXILED,
    THIS,
    Both,
    Choice,
    Pronoun,
    Related,
    Remembered,
    Target,
)
from engine.oracle import compile_abilities
from engine.oracle.binding import Binder, Unbound, bound
from engine.oracle.kernel import Parser


def unbound_tree(text):
    parser = Parser(text)
    (reading,) = parser.whole("line") or parser.whole("instructions")
    return reading[0] if isinstance(reading, tuple) else reading


def words_of(mention):
    party = mention.party and not mention.repeated and getattr(mention.path[-1], mention.party)
    words = "~" if mention.meaning == THIS else (party or mention.meaning).words
    return f"{mention.through} of {words}" if mention.through else words


def meanings(text):
    binder = Binder()
    binder.add(unbound_tree(text))
    return {path[-1].words.lower(): words_of(mention).lower() for path, mention in binder.bindings}


def nodes(text, kind):
    return [node for node in walk(bound(unbound_tree(text))) if isinstance(node, kind)]


@pytest.mark.parametrize(
    ("text", "pronoun", "meant"),
    [
        ("Untap target creature. It gains haste until end of turn.", "it", "target creature"),
        ("When ~ enters, tap target creature and put a stun counter on it.", "it", "target creature"),
        ("Whenever ~ becomes the target of a spell, sacrifice it.", "it", "~"),
        ("Whenever ~ blocks a creature, destroy that creature.", "that creature", "a creature"),
        ("When ~ enters, it deals damage to target creature equal to its power.", "its", "~"),
        ("~ deals damage to target creature equal to its power.", "its", "target creature"),
        ("When ~ enters, destroy target land. Its controller loses 2 life.", "its", "target land"),
        ("When ~ enters, it deals damage to any target equal to the number of times it was kicked.", "it", "~"),
        ("Whenever ~ becomes the target of a spell, counter it.", "it", "a spell"),
        ("Whenever a source deals damage to an Elf, that source's controller mills a card.", "that source", "a source"),
        ("Whenever an Elf deals damage to a creature, destroy that creature.", "that creature", "a creature"),
        ("Whenever a creature blocks a creature, tap the blocking creature.", "the blocking creature", "a creature"),
        ("When ~ enters, you may sacrifice a Food. If you do, it gets +2/+2 until end of turn.", "it", "~"),
        ("When ~ dies, its owner loses 2 life.", "its", "~"),
        (
            "Choose target creature you don't control. Target Elf fights that creature.",
            "that creature",
            "target creature you don't control",
        ),
        (
            "Tap target creature. Each creature you control deals 1 damage to that creature.",
            "that creature",
            "target creature",
        ),
        (
            "Tap target creature. Untap target land. That creature gets +1/+1 until end of turn.",
            "that creature",
            "target creature",
        ),
        (
            "Counter target spell. Tap target land. Draw cards equal to that spell's mana value.",
            "that spell",
            "target spell",
        ),
        (
            "Whenever equipped creature attacks, put an Aura card from your hand onto the battlefield attached to it.",
            "it",
            "equipped creature",
        ),
        (
            "Exile the top card of your library. Tap target creature. You may play that card this turn.",
            "that card",
            "the top card of your library",
        ),
        ("Whenever an opponent draws a card, that player loses 1 life.", "that player", "an opponent"),
        (
            "Target player sacrifices an artifact and a land. ~ deals 2 damage to that player.",
            "that player",
            "target player",
        ),
        (
            "Destroy target creature an opponent controls. That player loses 2 life.",
            "that player",
            "controller of target creature an opponent controls",
        ),
        (
            "Return target permanent to its owner's hand. Then that player discards a card.",
            "that player",
            "owner of target permanent",
        ),
        ("Tap all creatures target player controls. Untap them.", "them", "all creatures target player controls"),
        ("When ~ enters, if you control an artifact, it gets +1/+1 until end of turn.", "it", "~"),
        ("Whenever a land enters, if ~ is tapped, untap it.", "it", "~"),
        (
            "Tap target creature you control and target creature you don't control. Untap the creature you control.",
            "the creature you control",
            "target creature you control",
        ),
    ],
)
def test_a_pronoun_means_the_nearest_mention_that_fits(text, pronoun, meant):
    assert meanings(text)[pronoun] == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "Create a token that's a copy of target creature. It gains haste.",
            "create a token that's a copy of target creature",
        ),
        ("When ~ enters, create two 1/1 white Soldier creature tokens. It gains haste until end of turn.", "~"),
    ],
)
def test_it_means_a_token_only_if_there_is_one(text, meant):
    assert meanings(text)["it"] == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Enchanted creature gets +1/+1 for each other creature you control.", "enchanted creature"),
        ("Choose a creature, then destroy all other creatures.", "a creature"),
        ("Whenever a Mountain enters, if you control five other Mountains, draw a card.", "a mountain"),
        ("Whenever a player casts a spell, each other player draws a card.", "a player"),
        ("Whenever another Elf enters, other Elves get +1/+1 until end of turn.", None),
        ("When ~ enters, tap target creature. If you control another Lizard, draw a card.", None),
        ("Whenever ~ or another creature dies, you gain 1 life.", None),
        ("Sacrifice a creature: Other creatures get +1/+1 until end of turn.", None),
        (
            "When ~ enters, destroy all creatures your opponents control, then tap all other creatures you control.",
            None,
        ),
    ],
)
def test_other_is_other_than_the_source_unless_something_like_it_is_nearer(text, meant):
    assert meanings(text).get("other") == meant


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card. It gains haste until end of turn.",
        "Destroy target land. That creature gains haste until end of turn.",
        "Choose one —\n• Tap target creature.\n• Untap it.",
        "Each opponent sacrifices a creature. ~ deals 2 damage to that player.",
        "If an opponent controls an Island, that player loses 2 life.",
        "Whenever a creature deals damage to a creature, destroy that creature.",
        "Whenever a creature enters or a player casts a spell, exile it and that player loses 1 life.",
        "Target creature deals 2 damage to another target creature. Then sacrifice it.",
        "Whenever a land enters, you gain that much life.",
        "Exile two target cards from graveyards. Destroy all creatures with that name.",
        "Roll a d6. Roll a d6. For each odd result, draw a card.",
        "Tap two target creatures. Destroy one of them, then exile one of them.",
        "When ~ enters, draw cards equal to the sacrificed creature's power.",
        "Draw cards equal to the difference.",
        "Tap target creature. Create a 1/1 red Goblin creature token. Destroy that creature.",
        "Exile a creature card from your graveyard. Sacrifice it.",
        "Whenever an Aura enters, attach it to that permanent.",
        "Exile a card from each graveyard.",
        "Target opponent chooses target creature.",
        "When ~ dies, it deals damage to each creature equal to the number of +1/+1 counters on it.",
        "Destroy all lands. The controller of each of those lands gains life equal to its mana value.",
        "Exile the top card of your library. You may play one of those cards this turn.",
        "Reveal target face-down permanent. If it's a creature card, draw a card.",
        "Whenever you cast a spell, put a +1/+1 counter on it.",
        "Whenever another creature dies, that creature gets +1/+1 until end of turn.",
        "When ~ enters, counter all other activated and triggered abilities you control.",
    ],
)
def test_a_pronoun_in_doubt_is_refused(text):
    with pytest.raises(Unbound):
        bound(unbound_tree(text))


def test_a_spell_is_not_compared_with_itself():
    text = "You may cast a spell with lesser mana value from your hand without paying its mana cost."
    assert list(meanings(f"Counter target spell. {text}").values()) == ["target spell"]


def test_targets_get_slots_in_the_order_of_the_text():
    targets = nodes("Destroy target land unless target player pays {1}.", Target)
    assert [each.words for each in sorted(targets, key=lambda each: each.slot)] == ["target land", "target player"]


def test_another_target_differs_from_an_earlier_target_or_else_from_the_source():
    (first,) = nodes("When ~ enters, tap another target creature.", Target)
    _, second = nodes("When ~ enters, tap target creature and untap another target creature.", Target)
    assert not first.other
    assert Not(ITSELF) in first.filter.parts
    assert second.other


def test_each_one_is_the_candidate_of_its_own_instruction():
    assert Related("controller", CANDIDATE) in nodes("Each creature deals 1 damage to its controller.", Related)


def test_the_subject_is_not_the_actor_of_what_follows_unless():
    outer, inner = nodes("Each opponent loses 2 life unless they discard a card.", By)
    assert inner.players == Remembered(outer.players.slot) != ACTOR


def test_later_words_speak_of_whichever_branch_was_taken():
    text = "Exile the top card of your library. If you control an Elf, exile the top two cards of your library instead."
    text += " You may play those cards this turn."
    (meant,) = nodes(text, Remembered)
    assert [each.slot for each in nodes(text, Choice)] == [meant.slot] * 2


def test_two_targets_are_those_creatures():
    (both,) = nodes("Tap target creature you control and untap target Elf. Those creatures gain haste.", Both)
    assert both.parts == (Remembered("01"), Remembered("02"))


def test_the_exiled_card_is_this_abilitys_or_else_a_linked_ones():
    assert EXILED in nodes("When ~ dies, return the exiled card to the battlefield.", type(EXILED))
    assert EXILED not in nodes("Exile target Elf. Return the exiled card to the battlefield.", type(EXILED))


def test_that_card_is_what_a_permanent_became():
    assert nodes("Exile target creature. You gain life equal to that card's power.", Related)[0].relation == "card"
    assert not nodes("Exile target creature. You gain life equal to that creature's power.", Related)


@pytest.mark.parametrize(
    ("text", "is_the_events"),
    [
        ("Whenever ~ deals damage, sacrifice a land and draw that many cards.", True),
        ("Whenever ~ deals damage, discard your hand, then draw that many cards.", False),
        ("Discard any number of cards, then draw that many cards.", False),
    ],
)
def test_that_many_is_the_amount_that_was_left_open(text, is_the_events):
    (draw,) = nodes(text, DrawCards)
    assert isinstance(draw.count, Variable)
    assert (draw.count == THAT_MUCH) == is_the_events


def test_that_much_of_what_was_not_done_is_its_stated_amount():
    text = "You lose life equal to ~'s power if ~ is tapped. Otherwise, you gain that much life."
    assert nodes(text, GainLife)[0].amount.name == "power"


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("If you control an Elf, create a 1/1 green Elf creature token. It gains haste.", 1),
        (
            "Reveal the top card of your library. If it's an Elf card, put it onto the battlefield. Tap it.",
            2,
        ),
        ("If you control an Elf, draw a card. You gain 2 life.", 2),
        ("Put a +1/+1 counter on target creature if it's legendary. Then it fights target Elf.", 2),
        (
            "Exile target permanent. If it's a land, create a Treasure token. If it's an Elf, draw a card.",
            3,
        ),
    ],
)
def test_a_sentence_stays_under_the_if_whose_results_it_speaks_of(text, steps):
    assert len(steps_of(bound(unbound_tree(text)))) == steps


def test_a_sentence_that_may_or_may_not_be_under_an_if_is_unread():
    text = "Tap target creature. If it's an Elf, put a +1/+1 counter on it. Destroy it."
    assert isinstance(compile_abilities(text, is_spell=True)[0], Unread)


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Target player sacrifices a creature of your choice.",
        "When ~ dies, return it to the battlefield. It's an enchantment. ~ loses all other abilities.",
        '{T}: Exile ~. It gains "Whenever a land enters, if ~ is exiled, draw a card."',
        '{T}: Exile target creature. Create a Food token with "{1}: Return the exiled card to its owner\'s hand."',
        "{T}: Tap target Elf. If you're the monarch, create a Food token. If you're not the monarch, untap it.",
    ],
)
def test_what_would_be_played_wrongly_is_unread(text):
    assert isinstance(compile_abilities(text)[0], Unread)


def test_x_is_settled_only_where_several_instructions_use_it():
    assert nodes("You draw X cards and you lose X life, where X is the number of cards in your hand.", Let)
    assert not nodes("You draw X cards and you lose 1 life, where X is the number of cards in your hand.", Let)


def test_a_spells_lines_share_their_mentions():
    lines = "Tap target creature.\nThat creature gets +1/+1 until end of turn."
    first, second = compile_abilities(lines, is_spell=True)
    assert second.effect.affected == Remembered(first.effect.what.slot)


def test_nothing_unbound_is_left():
    text = (
        "Target opponent loses 2 life. If that player has more life than you, you gain life equal to the difference. "
        "Draw cards equal to the life lost this way."
    )
    assert not nodes(text, Pronoun | ThisWay | Difference)
