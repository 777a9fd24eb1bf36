from engine.scenario import editing
from engine.scenario.editing import Spot
from engine.scenario.editing.anchoring import anchored
from engine.scenario.files import loads
from engine.scenario.playing import play
from engine.terms.zones import Zone

(TWINS,) = loads("""
players:
  - {name: Alice, battlefield: [Island]}
  - {name: Bob, battlefield: [Island]}
script:
  - {move: Island, to: exile}
  - {move: {ref: Island, nth: 1}, to: hand}
  - expect: [{player: Alice, exile: 1}, {player: Bob, hand: 1}]
""")


def test_references_mean_what_they_meant_in_play(starter):
    scenario = anchored(play(TWINS, starter))
    ids = [editing.entry_at(scenario, Spot(seat, Zone.BATTLEFIELD, 0)).id for seat in (0, 1)]
    assert [step.subject.name for step in scenario.script[:2]] == ids
    scenario = editing.reorder_timestamps(scenario, Spot(1, Zone.BATTLEFIELD, 0))
    assert play(editing.add(scenario, "Island", 0, Zone.BATTLEFIELD), starter).problems == []


def test_what_is_in_no_doubt_is_left_alone(starter):
    scenario = anchored(play(TWINS, starter))
    assert anchored(play(scenario, starter)) is scenario
