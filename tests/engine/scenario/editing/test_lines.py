import pytest

from engine.scenario.editing import lines
from engine.scenario.files import loads
from engine.terms.errors import InputError

(STUDY,) = loads("""
    players: [{name: Alice}, {name: Bob}]
    script: [{pass: Alice}, {pass: Bob}, {go_to: end}]
    variations: [{name: Other, script: [{go_to: main2}]}]
    annotations: [{note: Main, step: 3}, {note: Removed, step: 2}, {note: Aside, step: 1, variation: Other}]""")


def test_annotations_follow_their_line_when_it_is_promoted_or_renamed():
    promoted = lines.rename_line(lines.promote_line(STUDY, "Other"), "Former main line", "Old")
    assert lines.scripts(promoted) == {"": STUDY.variations[0].script, "Old": STUDY.script}
    assert [each.variation for each in promoted.annotations] == ["Old", "Old", ""]


def test_annotations_follow_their_step_and_none_lands_on_another():
    main, removed, aside = lines.remove_steps(STUDY, lines.MAIN, 2, 2).annotations
    assert (main.step, aside.step) == (2, 1) and removed.step > 2


def test_two_lines_never_share_a_name():
    assert lines.free_name(STUDY, "other") == "other (2)"
    with pytest.raises(InputError, match="already"):
        lines.rename_line(lines.with_line(STUDY, "New", STUDY), "New", "OTHER")
