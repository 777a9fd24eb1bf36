import pytest

from engine.model.questions import Divide, Item, Number, Order, Retarget, Select, Word
from engine.scenario.playing.answering.queues import draw
from engine.scenario.playing.answering.writing import written
from tests.playing import holds, played, scenario, sentences, verdict

HERD = "battlefield: [Cub, Ox, King]"


def test_the_steps_answer_comes_before_the_players_and_each_is_used_once():
    steps = "{cast: Zap, choices: [Bob]}, {cast: Zap}, {resolve: all}"
    holds(
        steps,
        "{player: Bob, life: 18}, {card: Ox, damage: 2}",
        "hand: [2 Zap], battlefield: [Ox], choices: [3, Ox, no]",
    )


def test_an_answer_left_in_a_step_fails():
    result = verdict("[{cast: Zap, targets: [Bob], choices: [yes]}]", "hand: [Zap]")
    assert (result.status, "“yes”" in result.message) == ("fail", True)


def test_a_forced_choice_uses_up_an_answer_that_names_it():
    holds("{cast: Slay, choices: [Cub]}", "{stack: 1}", "hand: [Slay], battlefield: [Cub]")
    assert not played("[{cast: Slay}]", "hand: [Slay], battlefield: [Cub]").assumptions


def test_x_and_modes_may_be_queued():
    steps = "{cast: Blast, choices: [Bob, 3]}, {cast: Charm, choices: [{modes: [2]}]}, {resolve: all}"
    holds(steps, "{player: Bob, life: 17}, {player: Alice, hand: 1}", "hand: [Blast, Charm]")


@pytest.mark.parametrize("choices", ["[Ox, King]", "[[King, Ox]]"])
def test_a_choice_of_several(choices):
    holds(
        f"{{cast: Edict, targets: [Bob]}}, {{resolve: 1, choices: {choices}}}",
        "{count: 1}, {card: Cub}",
        "hand: [Edict]",
        HERD,
    )


def test_an_empty_list_chooses_none():
    holds("{cast: Some, choices: [[]]}", "{zone: stack, targets: []}", "hand: [Some]", HERD)


@pytest.mark.parametrize(("choices", "life"), [("[Ox]", 25), ("[yes, Ox]", 25), ("[[]]", 20), ("[no]", 20)])
def test_a_reference_says_yes_and_an_empty_list_no(choices, life):
    holds(
        f"{{cast: Offer}}, {{resolve: 1, choices: {choices}}}",
        f"{{player: Alice, life: {life}}}, {{card: Cub}}",
        f"{HERD}, hand: [Offer]",
    )


def test_a_target_never_answers_a_may():
    holds("{cast: Biter}, {resolve: all}", "{tapped: true, count: 0}", f"{HERD}, hand: [Biter], choices: [Ox, Cub, no]")


def test_the_legend_rule_names_the_one_kept():
    board = "battlefield: [King], hand: [{card: King, id: new}]"
    holds("{cast: King}, {resolve: 1, choices: [new]}", "{card: new}, {count: 1}", board)


def test_triggers_are_ordered_first_onto_the_stack_first():
    steps = "{cast: Cub}, {resolve: 1, choices: [{order: [Scribe]}]}"
    holds(steps, "{stack: [Warden ability, Scribe ability]}", "battlefield: [Warden, Scribe], hand: [Cub]")


def test_a_tied_answer_fits_only_its_player():
    assert verdict("[{cast: Gift}, {resolve: 1, choices: [{by: Bob, answer: no}]}]", "hand: [Gift]").status == "fail"
    holds("{cast: Gift}, {resolve: 1, choices: [{by: Alice, answer: no}]}", "{player: Alice, life: 20}", "hand: [Gift]")


@pytest.mark.parametrize("word", ["'{G}'", "green", "G"])
def test_a_kind_of_mana(word):
    holds(f"{{activate: Prism, choices: [{word}]}}", "{player: Alice, mana: '{G}'}", "battlefield: [Prism]")


def test_assumed_answers_are_said_in_the_trace():
    playthrough = played("[{cast: Gift}, {cast: Zap}, {resolve: all}]", "hand: [Gift, Zap]")
    assert playthrough.state.players[0].life == 19
    assert len(playthrough.assumptions) == 2
    assert sum(text.startswith("Assumed") for text in sentences(playthrough)) == 2


REFERENCES = played("[]", HERD).references()
CUB, OX, KING = 100, 101, 102
ITEMS = (Item("First line", CUB), Item("Second line", CUB), Item("Second line", CUB), Item("Third", OX), Item("Last"))


def ask(kind, **keys):
    return kind(player=0, prompt="", rule="", **keys)


FORMS = [
    (ask(Retarget, current=(CUB, OX), options=((CUB, KING), (OX, 1))), "[keep, Bob]", (CUB, 1)),
    (ask(Retarget, current=(CUB,), options=((OX, KING),)), "Cub, no, [keep], King", (KING,)),
    (ask(Retarget, current=(CUB,), options=((OX, CUB),), topic="may"), "no", (CUB,)),
    (ask(Divide, among=(CUB, OX, 1), total=4), "{divide: {Cub: 5}}, {divide: {Bob: 3, Cub: 1}}", (1, 0, 3)),
    (ask(Select, items=ITEMS, topic="apply"), "Cub, {apply: Ox}", (3,)),
    (ask(Select, items=ITEMS, topic="apply"), "{apply: judge}", (4,)),
    (ask(Order, items=ITEMS), "{order: [Ox, {ref: Second, nth: 2}]}", (3, 2, 0, 1, 4)),
    (ask(Word, options=("win", "lose"), topic="coin"), "win, {coin: lose}", "lose"),
    (ask(Number, least=1, most=6, topic="die"), "2, {die: 7}, {die: 5}", 5),
    (ask(Number, most=3), "4, {die: 1}, 3", 3),
    (ask(Word, options=("Elf", "Goblin")), "Bob, goblin", "Goblin"),
    (ask(Word, options=("Cub",), free=True), "yes, 2, Bob, Zap", "Zap"),
]


@pytest.mark.parametrize(("question", "choices", "value"), FORMS)
def test_the_first_fitting_answer_is_taken_and_can_be_written_again(question, choices, value):
    queue = scenario(alice=f"{HERD}, choices: [{choices}]").players[0].choices
    assert draw(queue, question, REFERENCES) == (value, queue[:-1])
    assert draw((written(question, value, REFERENCES),), question, REFERENCES) == (value, ())
