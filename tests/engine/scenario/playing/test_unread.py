from tests.playing import holds, played, verdict

BY_HAND = """{by_hand: [{effect: Destroy target creature., targets: [Cub]}, {adjust: Bob, life: 0},
  {move: Cub, to: exile}, {adjust: Bob, life: 3}], line: Frobnicate}"""


def test_a_card_with_an_unread_line_is_unsupported_wherever_it_is():
    result = verdict("[{expect: [{stack: 5}]}]", "library: [Riddle]")
    assert (result.status, "Frobnicate the widget." in result.message) == ("unsupported", True)


def test_so_is_an_unread_effect():
    assert verdict("[{effect: Frobnicate.}]").status == "unsupported"


def test_the_read_lines_run_and_the_result_is_incomplete():
    playthrough = played("[{cast: Riddle}, {resolve: 1}]", "hand: [Riddle], library: [Idol]")
    assert (playthrough.state.players[0].life, playthrough.problems) == (21, [])
    assert [each.card for each in playthrough.incomplete] == ["Riddle"]
    assert len(playthrough.unread) == 2


def test_steps_by_hand_have_no_state_based_actions_between_them():
    script = f"[{{cast: Riddle}}, {{resolve: 1, choices: [{BY_HAND}]}}, {{expect: [{{card: Cub, zone: exile}}]}}]"
    playthrough = played(script, "hand: [Riddle], battlefield: [Ox, Cub]")
    assert (playthrough.problems, playthrough.incomplete, playthrough.state.over) == ([], [], False)


def test_steps_by_hand_still_replace_a_line_that_is_now_read():
    by_hand = "{by_hand: [{adjust: Bob, life: 1}], line: Zap deals 2 damage to any target.}"
    zap = "{cast: Zap, targets: [Alice]}"
    steps = f"{zap}, {{resolve: 1, choices: [{by_hand}]}}, {zap}, {{resolve: 1}}"
    holds(steps, "{player: Bob, life: 1}, {player: Alice, life: 18}", "hand: [2 Zap]")


def test_an_unread_ability_can_be_put_on_the_stack():
    resolve = "{resolve: 1, choices: [{by_hand: [{adjust: Bob, life: 4}]}]}"
    script = f"[{{trigger: Idol}}, {{expect: [{{stack: [Idol ability]}}]}}, {resolve}]"
    playthrough = played(script, "battlefield: [Idol]")
    assert (playthrough.problems, playthrough.state.players[1].life) == ([], 4)


def test_a_stand_in_wording_is_played():
    more = "stand_ins: [{card: Idol, line: Whenever a widget, wording: Creatures you control get +1/+1.}]"
    holds("", "{pt: 3/3}", "battlefield: [Idol, Cub]", more=more)
