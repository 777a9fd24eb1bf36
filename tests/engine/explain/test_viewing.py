from engine.explain.routine import routine_places
from engine.explain.viewing import table_view
from engine.scenario.files import loads
from engine.scenario.playing import play


def played(alice, script=""):
    return play(loads(f"players: [{{name: Alice, {alice}}}, {{name: Bob}}]\nscript: [{script}]")[0])


def test_what_was_lost_gained_and_changed_is_told_apart():
    state = played("battlefield: [Serra Angel, Humility]", "{effect: Target creature gains haste.}").state
    angel = table_view(state).players[0].battlefield[0]
    assert [(line.text, line.status) for line in angel.lines] == [
        ("Flying", "lost"),
        ("Vigilance", "lost"),
        ("Haste", "gained"),
    ]
    assert (angel.pt, angel.changed) == ("1/1", {"pt"})


def test_a_face_down_permanent_shows_no_text_but_knows_its_card():
    (card,) = table_view(played("battlefield: [{card: Willbender, face_down: true}]").state).players[0].battlefield
    assert (card.name, card.printed_name, card.pt, card.lines, card.changed) == ("", "Willbender", "2/2", (), set())


def test_a_library_is_top_first():
    library = table_view(played("library: [Island, Forest]").state).players[0].library
    assert [card.name for card in library] == ["Island", "Forest"]


def shown_kinds(playthrough):
    folded = routine_places(playthrough.timeline)
    return [event.kind for at, frame in enumerate(playthrough.timeline) for event in frame.events if at not in folded]


def test_tapping_for_a_payment_is_folded_unless_something_noticed_it():
    cast = "{cast: Lightning Bolt, targets: [Bob]}"
    assert "mana" not in shown_kinds(played("battlefield: [Mountain], hand: [Lightning Bolt]", cast))
    assert "mana" in shown_kinds(played("battlefield: [Mountain, Manabarbs], hand: [Lightning Bolt]", cast))
    assert "mana" in shown_kinds(played("battlefield: [Mountain]", "{activate: Mountain}"))
