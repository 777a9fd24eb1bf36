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


def lines_of(card):
    return [(line.text.partition(" ")[0], line.status) for line in card.lines]


def test_each_half_of_a_split_card_is_under_its_name():
    (card,) = table_view(played("hand: [Fire // Ice]").state).players[0].hand
    assert [line.text for line in card.lines if line.status == "heading"] == ["Fire {1}{R}", "Ice {1}{U}"]
    assert [status for _, status in lines_of(card)] == ["heading", "printed", "heading", "printed", "printed"]


def test_an_adventure_shows_only_where_it_could_be_cast():
    (alice, _) = table_view(played("hand: [Bonecrusher Giant], battlefield: [Bonecrusher Giant]").state).players
    assert lines_of(alice.hand[0]) == [("Whenever", "printed"), ("Stomp", "heading"), ("Damage", "aside")]
    assert lines_of(alice.battlefield[0]) == [("Whenever", "printed")]


def test_a_class_shows_its_level_and_each_level_bar_once():
    text = r"{W}: Level 2\nCreatures you control get +1/+1."
    (scenario,) = loads(f"""
        cards: [{{name: Course, type: Enchantment — Class, text: "{text}"}}]
        players: [{{name: Alice, battlefield: [Course]}}, {{name: Bob}}]""")
    (card,) = table_view(play(scenario).state).players[0].battlefield
    assert [line.text for line in card.lines] == ["{W}: Level 2", "Creatures you control get +1/+1."]
    assert card.badges == ("Level 1",)
