import pytest

from app.panels.prompts import PROMPTS
from app.table import STACK, Place
from engine.model import questions
from engine.terms.zones import TurnStep, Zone
from tests.app.window.judge import ALICE, BOB


def cast(judge, text, board="", kind="Sorcery", cost="{0}"):
    judge.open(f"""
        free_mana: true
        cards: [{{name: Spell, cost: "{cost}", type: {kind}, text: "{text}"}}]
        players: [{{name: Alice, hand: [Spell]}}, {{name: Bob, battlefield: [{board}]}}]""")
    judge.keys("Ctrl+2")
    judge.drag("Spell", STACK)


def test_every_form_of_question_has_a_prompt():
    forms = [
        each for each in vars(questions).values() if isinstance(each, type) and issubclass(each, questions.Question)
    ]
    assert {each for each in forms if PROMPTS.keys().isdisjoint(each.__mro__)} == {
        questions.Question,
        questions.Opening,
    }


@pytest.mark.parametrize(("answer", "life"), [("Yes", 23), ("No", 20)])
def test_yes_or_no(judge, answer, life):
    cast(judge, "You may gain 3 life.")
    judge.press("Resolve all")
    judge.choose(answer)
    assert (judge.life(ALICE), judge.stack, judge.table.view.priority) == (life, [], ALICE)


def test_an_illegal_target_says_why_and_several_are_picked(judge):
    cast(judge, "Destroy up to two target creatures.", "Grizzly Bears, Hill Giant, Serra Angel, Island")
    judge.click("Island")
    assert "(" in judge.notice
    judge.click("Grizzly Bears")
    assert judge.table.marks.chosen == (judge.card("Grizzly Bears").id,)
    judge.choose("Serra Angel")
    assert judge.card("Spell").targets == (judge.card("Grizzly Bears").id, judge.card("Serra Angel").id)


def test_x_and_dividing(judge):
    cast(judge, "Spell deals X damage divided as you choose among any number of targets.", "Hill Giant", cost="{X}")
    judge.type("7")
    judge.keys("Return")
    judge.click(BOB)
    judge.click("Hill Giant")
    judge.press("Done")
    judge.fill({"Bob": 3, "Hill Giant": 3})
    assert "must make 7" in judge.prompt.caption.aside
    judge.click(BOB)
    judge.press("Done")
    judge.press("Resolve all")
    assert judge.life(BOB) == 16 and judge.card("Hill Giant").zone is Zone.GRAVEYARD


def test_a_click_moves_damage_from_where_it_can_be_spared(judge):
    judge.line("6/6 green Wurm creature with trample attacking; bob grizzly bears blocking wurm")
    judge.line("bob hill giant blocking wurm")
    judge.keys("Ctrl+2")
    judge.click(TurnStep.DAMAGE)
    judge.click("Grizzly Bears")
    assert [judge.field(name).value() for name in ("Grizzly Bears", "Hill Giant", "Bob")] == [3, 3, 0]


def test_clicks_lead_back_from_damage_that_tramples_over_too_soon(judge):
    judge.line("6/6 green Wurm creature with trample attacking; bob grizzly bears blocking wurm")
    judge.line("bob hill giant blocking wurm")
    judge.keys("Ctrl+2")
    judge.click(TurnStep.DAMAGE)
    judge.fill({"Hill Giant": 2, "Bob": 2})
    judge.click("Grizzly Bears")
    judge.click("Grizzly Bears")
    judge.press("Done")
    assert (judge.life(BOB), judge.card("Hill Giant").damage) == (20, 2)


def test_the_open_question_is_in_sight_among_the_events(judge):
    judge.window.resize(1280, 720)
    judge.line("colossal dreadmaw; bob grizzly bears; hill giant")
    judge.keys("Ctrl+2")
    judge.drag("Colossal Dreadmaw", BOB)
    judge.drag("Grizzly Bears", "Colossal Dreadmaw")
    judge.drag("Hill Giant", "Colossal Dreadmaw")
    judge.press("Block with 2")
    judge.click(TurnStep.DAMAGE)
    events = judge.events
    assert events.visualRect(events.model().index(len(judge.rows) - 1)).bottom() <= events.viewport().height()


def test_a_spell_is_cast_by_keyboard_from_where_the_cursor_starts(judge):
    judge.line("mountain; hand bolt; bob grizzly bears")
    judge.keys("Ctrl+2")
    judge.qtbot.waitUntil(lambda: bool(judge.table.marks.playable))
    judge.keys("F6", "Return")
    assert "Lightning Bolt" in judge.prompt.caption.aside
    judge.keys(str([chip.text for chip in judge.prompt.chips.chips].index("Grizzly Bears") + 1))
    judge.line("resolve all")
    assert judge.card("Grizzly Bears").zone is Zone.GRAVEYARD


def test_an_alternative_cost_is_picked_and_paid(judge):
    judge.line("hand force of will, brainstorm, counterspell; 5 island; bob casts lightning bolt targeting alice")
    judge.keys("Ctrl+2")
    judge.drag("Force of Will", STACK)
    judge.choose("Yes")
    assert judge.prompt.question.rule == "118.1"
    judge.click("Brainstorm")
    assert (judge.life(ALICE), judge.card("Brainstorm").zone) == (19, Zone.EXILE)
    assert judge.stack == ["Force of Will", "Lightning Bolt"]


def test_the_table_shows_the_order_of_triggers_so_far(judge):
    judge.line("soul warden; essence warden; impact tremors; 2 forest; hand grizzly bears")
    judge.keys("Ctrl+2")
    judge.drag("Grizzly Bears", Place(Zone.BATTLEFIELD, ALICE))
    judge.click("Essence Warden")
    assert judge.table.marks.chosen == (judge.card("Essence Warden").id,)
    judge.click("Soul Warden")
    assert judge.stack == ["Impact Tremors ability", "Soul Warden ability", "Essence Warden ability"]


def test_enter_confirms_the_attacker_that_was_dragged(judge):
    judge.line("grizzly bears; hill giant")
    judge.keys("Ctrl+2")
    judge.drag("Hill Giant", BOB)
    judge.keys("Return")
    assert not judge.prompt
    assert (judge.card("Grizzly Bears").attacking, judge.card("Hill Giant").attacking) == (None, BOB)


def test_enter_on_the_table_confirms_the_blockers(judge):
    judge.line("hill giant; bob grizzly bears; bob serra angel")
    judge.keys("Ctrl+2")
    judge.drag("Hill Giant", BOB)
    judge.drag("Grizzly Bears", "Hill Giant")
    judge.drag("Serra Angel", "Hill Giant")
    judge.keys("Return")
    assert [len(step.pairs) for step in judge.scenario.script] == [1, 2]


def test_modes(judge):
    cast(judge, "Choose two —\\n• You gain 1 life.\\n• You gain 2 life.\\n• You gain 4 life.")
    judge.keys("3", "1", "Ctrl+R")
    assert judge.life(ALICE) == 25


def test_a_word_among_many_is_found_by_typing(judge):
    judge.open("""
        cards: [{name: Idol, type: Artifact, text: "As this artifact enters, choose a creature type."}]
        players: [{name: Alice, battlefield: [Idol]}, {name: Bob}]""")
    judge.fill({"Answer": "wiza"})
    judge.keys("Return")
    assert judge.card("Idol").badges == ("Chose Wizard",)


def test_ordering_triggers(judge):
    judge.open("""
        cards:
          - {name: One, type: Enchantment, text: "Whenever a creature enters, you gain 1 life."}
          - {name: Two, type: Enchantment, text: "Whenever a creature enters, draw a card."}
        players: [{name: Alice, battlefield: [One, Two], hand: [Grizzly Bears]}, {name: Bob}]""")
    judge.keys("Ctrl+2")
    judge.drag("Grizzly Bears", Place(Zone.BATTLEFIELD, ALICE))
    assert len(judge.table.view.waiting_triggers) == 2
    judge.click("Two")
    assert judge.stack == ["One ability", "Two ability"]


def test_arranging_a_graveyard_whose_order_a_card_reads(judge):
    text = "Destroy all creatures. Return the top creature card of your graveyard to the battlefield."
    judge.open(f"""
        free_mana: true
        cards: [{{name: Spell, cost: "{{0}}", type: Sorcery, text: "{text}"}}]
        players: [{{name: Alice, hand: [Spell], battlefield: [Grizzly Bears, Hill Giant]}}, {{name: Bob}}]""")
    judge.keys("Ctrl+2")
    judge.drag("Spell", STACK)
    judge.press("Resolve all")
    judge.choose("Grizzly Bears")
    assert judge.window.study.references.world.permanents(ALICE)[0].values.name == "Grizzly Bears"


def test_ordering_replacement_effects(judge):
    cast(judge, "Put a +1/+1 counter on target creature.", "Grizzly Bears, Hardened Scales, Doubling Season")
    judge.press("Resolve all")
    assert judge.prompt.caption.text.startswith("Bob")
    judge.choose("Hardened Scales")
    assert judge.card("Grizzly Bears").pt == "6/6"


def test_picking_a_face(judge):
    judge.line("free mana; island; hand fire // ice")
    judge.keys("Ctrl+2")
    judge.drag("Fire // Ice", STACK)
    judge.pick("Cast Fire")
    assert judge.stack == ["Fire"]


def test_an_unread_line_is_carried_out_by_hand(judge):
    cast(judge, "Juggle target creature.", "Grizzly Bears")
    assert "Incomplete" in judge.words and "Spell" in judge.words
    judge.press("Resolve all")
    judge.type("You gain 2 life.")
    judge.keys("Return")
    judge.drag("Grizzly Bears", Place(Zone.EXILE, BOB))
    judge.press("Done")
    assert (judge.life(ALICE), judge.card("Grizzly Bears").zone) == (22, Zone.EXILE)
    assert "Incomplete" not in judge.words


def test_a_script_reopens_on_its_open_question(judge):
    judge.open("""
        free_mana: true
        players: [{name: Alice, hand: [Lightning Bolt]}, {name: Bob}]
        script: [{cast: Lightning Bolt}]""")
    judge.click(BOB)
    assert judge.scenario.script[0].targets[0].name == "Bob"


def test_a_starting_permanent_asks_under_its_printed_name_and_by_the_rule_of_entering(judge):
    judge.open("players: [{name: Alice, battlefield: [Grizzly Bears, Clone]}, {name: Bob}]")
    judge.keys("Ctrl+2")
    assert judge.prompt.caption.aside == "For Clone."
    assert judge.prompt.question.rule == "614.12a"
