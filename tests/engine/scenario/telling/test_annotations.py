from attrs import evolve

import engine
from engine.scenario.format import Annotation
from engine.scenario.telling.annotations import anchored, place_of, placed, views_of


def _damage_frame(played):
    return next(place for place, frame in enumerate(played.timeline) if any(e.kind == "damage" for e in frame.events))


def _with_note(played):
    place = _damage_frame(played)
    bears = played.timeline[place].events[0].subject
    note = anchored(Annotation("note", text="Not lethal"), played, place, bears)
    return played.replay(evolve(played.scenario, annotations=(note,)))


def test_a_mark_on_any_frame_is_found_there_again(played):
    for place in range(len(played.timeline)):
        assert place_of(anchored(Annotation("note", text="Here"), played, place), played) == place


def test_a_mark_survives_saving_and_follows_its_card(played):
    reopened = engine.play(engine.loads(engine.dumps(_with_note(played).scenario))[0])
    place = _damage_frame(reopened)
    (view,) = views_of(*placed(reopened)[place], reopened, place)
    assert (view.text, reopened.timeline[place].world.name(view.on)) == ("Not lethal", "Grizzly Bears")


def test_a_mark_stays_with_its_moment_when_events_are_renumbered(played):
    marked = _with_note(played)
    free = marked.replay(evolve(marked.scenario, free_mana=True))
    assert _damage_frame(free) != _damage_frame(marked)
    assert list(placed(free)) == [_damage_frame(free)]


def test_a_mark_whose_moment_is_gone_is_listed(played):
    marked = _with_note(played)
    shorter = marked.replay(evolve(marked.scenario, script=marked.scenario.script[:2]))
    assert placed(shorter) == {None: list(marked.scenario.annotations)}
