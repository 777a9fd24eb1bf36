import pytest

from engine.scenario.playing import runner
from tests.playing import holds, played, sentences, verdict

CUBS = "battlefield: [{card: Cub, id: one}, {card: Cub, id: two}]"


def test_others_pass_until_the_holder_of_the_card_has_priority():
    assert sentences(played("[{cast: Zap, targets: [Alice]}]", bob="hand: [Zap]"))[0] == "Alice passes priority."


def test_a_refused_action_changes_nothing_and_gives_its_rule():
    playthrough = played("[{cast: Cub}]", bob="hand: [Cub]")
    (problem,) = playthrough.problems
    assert (problem.kind, problem.step, playthrough.timeline.event_count) == ("refused", 1, 0)
    assert problem.refusal.rule in problem.message


@pytest.mark.parametrize(
    "step",
    [
        "{cast: Slay, targets: [Bob]}",
        "{cast: Slay, targets: []}",
        "{cast: Slay, targets: [Cub, Cub]}",
        "{cast: Twin, targets: [one, one]}",
        "{cast: Slay, x: 2}",
        "{cast: Slay, modes: [1]}",
        "{cast: Slay, using: [kicker]}",
        "{cast: Charm, modes: [3]}",
        "{cast: Charm, modes: [1, 2]}",
        "{cast: Slay, by: Bob}",
        "{activate: Cub}",
    ],
)
def test_what_the_keys_ask_for_must_be_legal(step):
    result = verdict(f"[{step}]", f"{CUBS}, hand: [Slay, Twin, Charm]")
    assert (result.status, "refused" in result.message) == ("fail", True)


def test_a_name_that_fits_nothing_is_an_error():
    assert verdict("[{cast: Zap}]").status == "error"


def test_a_name_stands_for_an_object_that_is_legal():
    board = "battlefield: [{card: Mage, tapped: true}, Mage], graveyard: [Zap], hand: [Zap]"
    holds(
        "{activate: mage, targets: [BOB]}, {cast: Zap, targets: [Bob]}, {resolve: all}",
        "{player: Bob, life: 17}",
        board,
    )


def test_nth_counts_illegal_objects_too():
    board = "battlefield: [{card: Mage, tapped: true}, Mage]"
    holds("", "{cannot: {activate: {ref: Mage, nth: 1}}}, {can: {activate: {ref: Mage, nth: 2}}}", board)


def test_a_repeated_name_takes_another_object_only_where_it_must():
    steps = "{cast: Both, targets: [Cub, Cub]}, {cast: Twin, targets: [Cub, one]}"
    holds(
        steps, "{zone: stack, targets: [one, one]}, {zone: stack, targets: [two, one]}", f"{CUBS}, hand: [Both, Twin]"
    )


def test_a_token_answers_with_or_without_the_word():
    steps = "{cast: Muster}, {resolve: 1}, {cast: Slay, targets: [Soldier]}, {resolve: 1}"
    holds(steps, "{name: Soldier, count: 1}, {name: Soldier Token, token: true, count: 1}", "hand: [Muster, Slay]")


def test_an_id_follows_its_card_and_names_its_abilities():
    steps = "{activate: m, targets: [Bob]}, {move: m, to: hand}"
    holds(steps, "{stack: [m ability]}, {card: m, zone: hand}", "battlefield: [{card: Mage, id: m}]")


def test_mana_comes_from_the_pool_then_from_pay_then_from_any():
    board = "mana: '{R}', battlefield: [Forest, Island, Swamp], hand: [Ox]"
    holds(
        "{cast: Ox, pay: [Swamp]}",
        "{player: Alice, mana: ''}, {card: Swamp, tapped: true}, {tapped: true, count: 2}",
        board,
        more="",
    )


@pytest.mark.parametrize("ability", ["2", "'{T}: Draw'"])
def test_an_ability_by_its_place_or_its_text(ability):
    holds(f"{{activate: Box, ability: {ability}}}, {{resolve: 1}}", "{player: Alice, hand: 1}", "battlefield: [Box]")


@pytest.mark.parametrize("sign", "-−")
def test_either_minus_sign(sign):
    holds(f"{{activate: any, ability: '{sign}2'}}", "{counters: {loyalty: 2}}", "battlefield: [Box, Walker]")


def test_one_of_several_abilities_must_be_named():
    assert verdict("[{activate: Box}]", "battlefield: [Box]").status == "error"


def test_resolve_counts_objects_and_does_nothing_on_an_empty_stack():
    steps = "{resolve: 3}, {cast: Zap, targets: [Bob]}, {cast: Zap, targets: [Alice]}, {resolve: 1}"
    holds(steps, "{stack: 1}, {player: Alice, life: 18}, {player: Bob, life: 20}", "hand: [2 Zap]")


def test_passing_in_succession_resolves():
    holds("{cast: Zap, targets: [Bob]}, {pass: Alice}, {pass: Bob}", "{player: Bob, life: 18}", "hand: [Zap]")


@pytest.mark.parametrize(
    ("goal", "turn", "step"),
    [
        ("main1", 1, "main1"),
        ("end", 1, "end"),
        ("upkeep", 2, "upkeep"),
        ("untap", 2, "upkeep"),
        ("cleanup", 2, "upkeep"),
        ("{turn: 3, step: draw}", 3, "draw"),
    ],
)
def test_go_to(goal, turn, step):
    now = played(f"[{{go_to: {goal}}}]").state.turn
    assert (now.number, now.step) == (turn, step)


def test_go_to_stops_when_the_game_ends():
    holds("{go_to: {turn: 9, step: end}}", "{player: Bob, lost: true}, {player: Alice, won: true}", bob="library: []")


def test_no_action_once_the_game_is_over():
    assert "104.1" in verdict("[{concede: Bob}, {cast: Zap}]", "hand: [Zap]").message


def test_an_effect_and_a_move_trigger_abilities():
    steps = "{effect: Destroy target creature., targets: [Ox]}, {move: Ox, to: battlefield, by: Bob}"
    holds(steps, "{card: Ox, controller: Bob, owner: Alice}, {stack: [Warden ability]}", "battlefield: [Warden, Ox]")


def test_adjust_sets_new_values():
    steps = "{adjust: Bob, life: 5, counters: {poison: 2}}, {adjust: Ox, tapped: true, damage: 3}"
    holds(steps, "{player: Bob, life: 5, counters: {poison: 2}}, {tapped: true, damage: 3}", "battlefield: [Ox]")


def test_a_trigger_can_be_missed_and_a_spell_removed():
    steps = "{cast: Zap, targets: [Bob]}, {move: Cub, to: battlefield}, {miss: Warden}, {remove: Zap}"
    holds(steps, "{stack: 0}, {player: Alice, life: 20, graveyard: 1}", "battlefield: [Warden], hand: [Cub, Zap]")


def test_a_forced_action_keeps_the_broken_rule():
    playthrough = played("[{cast: Cub, force: true}]", bob="hand: [Cub]")
    assert not playthrough.problems
    assert any(event.kind == "remark" and event.rule for _, event in playthrough.timeline.events())


def test_a_loop_of_mandatory_actions_is_a_draw():
    emblem = "emblems: ['Whenever a creature dies, create a 0/0 black Germ creature token.'], battlefield: [Cub]"
    holds("{move: Cub, to: graveyard}, {resolve: all}", "{game: draw}", emblem)


def test_a_growing_loop_reaches_a_limit(monkeypatch):
    monkeypatch.setattr(runner, "MAX_EVENTS", 200)
    emblem = "emblems: ['Whenever a creature enters, create a 1/1 black Germ creature token.'], hand: [Cub]"
    result = verdict("[{cast: Cub}, {resolve: all}]", emblem)
    assert (result.status, "limit" in result.message) == ("error", True)


def test_an_engine_fault_is_an_error_with_its_traceback(monkeypatch):
    monkeypatch.setattr(runner, "take", None)
    result = verdict("[{pass: Alice}]")
    assert (result.status, "Traceback" in result.detail) == ("error", True)
