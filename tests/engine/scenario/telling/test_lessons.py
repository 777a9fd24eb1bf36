import pytest

import engine
from engine.scenario.telling.annotations import placed
from engine.scenario.telling.lessons import read_course, shipped_lessons
from engine.scenario.telling.quiz import quiz_for

COURSE = shipped_lessons(engine.Library.open())


def test_at_least_sixty_lessons_ship():
    assert len(COURSE.lessons) >= 60
    assert not COURSE.unreadable


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.title)
def test_a_lesson_passes_and_makes_a_quiz(lesson):
    played = engine.play(lesson)
    assert (played.problems, played.unread, played.assumptions) == ([], [], [])
    assert lesson.lesson.question and lesson.notes and "odel-written" in lesson.source
    assert None not in placed(played)
    assert quiz_for(played).predictions


def test_lessons_are_found_by_card_topic_rule_and_difficulty():
    for query in ("urborg blood", "dependency", "613.8"):
        assert "Blood Moon beats Urborg in either order" in [each.title for each in COURSE.search(query, 3)]
    assert not COURSE.search("urborg blood", 1)


def test_a_course_lists_the_files_that_it_cannot_read(tmp_path):
    (tmp_path / "good.yaml").write_text("players: [{name: Alice}, {name: Bob}]")
    (tmp_path / "bad.yaml").write_text("players: 3")
    course = read_course(tmp_path)
    assert len(course.lessons) == 1
    assert "bad.yaml" in str(*course.unreadable)
