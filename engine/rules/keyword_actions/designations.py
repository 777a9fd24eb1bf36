"""Keyword actions that give a permanent a designation."""

from engine.abilities.changes import AddAbilities, Continuous, Duration
from engine.abilities.conditions import Fits
from engine.abilities.filters import PERMANENT, Status
from engine.abilities.selectors import Fixed
from engine.model.events.designations import Designated
from engine.rules.game import Proc
from engine.rules.keyword_actions.acting import Acting, player_does
from engine.rules.scope import status

for _word in ("monstrous", "harnessed", "suspected", "Ring-bearer"):
    status(_word)(lambda scope, it, word=_word: word in it.object.marks)  # type: ignore[misc]


def designation_of(id: int, word: str, holds: bool, rule: str, amount: int = 0) -> Designated:
    """The amount is the X of monstrosity (701.37c)."""
    predicate = f"{'becomes' if holds else 'is no longer'} {'the ' * (word == 'Ring-bearer')}{word}"
    return Designated(rule=rule, subject=id, mark=word, value=holds or None, predicate=predicate, amount=amount)


def _whose_state_is(acting: Acting, designation: str, held: bool) -> Proc[list[int]]:
    assert acting.act.subject is not None
    ids = yield from acting.run.pick(acting.act.subject, only=PERMANENT)
    return [id for id in ids if (designation in acting.run.game.state.objects[id].marks) == held]


def _designate(acting: Acting, designation: str, *, holds: bool = True) -> Proc[list[int]]:
    ids = yield from _whose_state_is(acting, designation, not holds)
    yield from acting.run.perform(designation_of(id, designation, holds, acting.rule, acting.count) for id in ids)
    return ids


@player_does("monstrosity")
def _monstrosity(acting: Acting) -> Proc[None]:
    yield from acting.put_counters((yield from _whose_state_is(acting, "monstrous", False)), acting.count)
    yield from _designate(acting, "monstrous")


@player_does("harness")
def _harness(acting: Acting) -> Proc[None]:
    yield from _designate(acting, "harnessed")


@player_does("suspect")
def _suspect(acting: Acting) -> Proc[None]:
    """701.60c."""
    for id in (yield from _designate(acting, "suspected")):
        it, gains = Fixed((id,)), (AddAbilities(acting.act.abilities),)
        duration = Duration(as_long_as=Fits(it, Status("suspected")))
        yield from acting.do(Continuous(it, gains, duration, words="it has menace and can't block"))


@player_does("clear suspicion")
def _clear_suspicion(acting: Acting) -> Proc[None]:
    yield from _designate(acting, "suspected", holds=False)
