from engine.cards import Library
from engine.scenario.telling.disclosures import disclosures, incompleteness
from engine.scenario.telling.moments import key_moments, notes_between, told


def test_key_moments_are_the_start_and_each_cast_and_resolution(played):
    places = key_moments(played)
    stacks = [len(played.timeline[place].state.stack) for place in places]
    assert stacks == [0, 1, 2, 1, 0, 1, 0]
    assert notes_between(played, places[1], places[2]) == ("Alice responds.",)


def test_paying_for_a_spell_is_not_told(played):
    first = key_moments(played)[1]
    assert [event.kind for _, event in told(played, 0, first)] == ["announce", "cast"]


def test_the_footer_discloses_everything_that_bends_the_result(playing):
    played = playing("""
free_mana: true
cards: [{name: Riddle, cost: "{1}", type: Instant, text: "Ponder the riddle deeply."}]
players: [{name: Alice, hand: [Riddle, Shock], battlefield: [Grizzly Bears]}, {name: Bob}]
script: [cast: Riddle, cast: Shock, resolve: all, {move: Grizzly Bears, to: exile}]
""")
    footer = "\n".join(disclosures(played, Library.open()))
    for words in (
        "Not run: Riddle",
        "override: Grizzly Bears is exiled",
        "ssum",
        "Mana is free",
        "Custom card",
        "Rules of",
    ):
        assert words in footer
    assert incompleteness(played) == "Stackwise cannot run all of Riddle."
