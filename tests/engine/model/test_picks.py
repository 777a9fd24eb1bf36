from engine.model.questions import Pick
from engine.model.refusal import Refusal

NO = Refusal("608.2d", "they do not go together")


def pick(options, **terms):
    return Pick(player=0, prompt="Choose.", rule="608.2d", options=tuple(options), **terms)


def test_the_assumed_answer_comes_first_and_only_once():
    assert list(pick([1, 2], least=0, most=2, assumed=()).answers()) == [(), (1,), (2,), (1, 2)]


def test_answers_that_fail_the_check_are_not_offered():
    question = pick([1, 2, 3], least=2, most=2, check=lambda ids: NO if sum(ids) % 2 else None)
    assert list(question.answers()) == [(1, 3)]
    assert not question.allows((1, 2))


def test_nothing_is_picked_when_no_answer_passes():
    assert pick([1, 2], least=2, most=2, check=lambda ids: NO).default == ()


def test_a_total_that_needs_very_many_is_still_found():
    question = pick(range(40), most=40, check=lambda ids: NO if len(ids) < 30 else None)
    assert question.allows(question.default)
