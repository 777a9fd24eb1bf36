import pytest

from tests.playing import played

TIMELINE = played("[{cast: Muster}, {expect: [{stack: 1}]}, {resolve: 1}]", "hand: [Muster]").timeline


def test_events_count_from_one_and_zero_is_the_starting_board():
    numbers = list(range(1, TIMELINE.event_count + 1))
    assert [event.index for _, event in TIMELINE.events()] == numbers == [TIMELINE.event(n).index for n in numbers]
    assert (TIMELINE.at(0).events, TIMELINE.at(0).state.stack) == ((), ())
    with pytest.raises(IndexError):
        TIMELINE.at(numbers[-1] + 1)


def test_simultaneous_events_are_one_frame():
    one, other = (event.index for _, event in TIMELINE.events() if "enters" in event.kinds)
    assert TIMELINE.at(one) is TIMELINE.at(other)


def test_a_step_without_events_ends_where_the_one_before_did():
    assert 0 == TIMELINE.end_of(0) < TIMELINE.end_of(1) == TIMELINE.end_of(2) < TIMELINE.end_of(3) == len(TIMELINE) - 1


def test_an_observer_sees_the_state_before_and_after():
    sizes = []
    TIMELINE.replay(lambda event, before, after: sizes.append((len(before.stack), len(after.stack))))
    assert (sizes[0], sizes[-1]) == ((0, 1), (1, 0))
