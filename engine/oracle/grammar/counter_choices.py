"""Instructions about counters that leave a choice for the resolution: how many, which kind, or where."""

from attrs import evolve

from engine.abilities.amounts import Arithmetic, CountersOn, Either, X
from engine.abilities.conditions import Compare, at_least_one
from engine.abilities.effects.counter_kinds import AnotherOfEachKind, Distribute, PutUpTo
from engine.abilities.effects.deciding import Alternatives
from engine.abilities.effects.permanents import PutCounters, RemoveCounters
from engine.abilities.effects.stack import Share
from engine.abilities.filters import Where, all_of
from engine.abilities.node import Effect, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, Choice, Group, Target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary


@action("distribute <count> <counter> among <group>")
def _distribute(total: Quantity, kind: str, among: Group) -> Effect | None:
    """With no targets, the division waits for the resolution (608.2d)."""
    if isinstance(among, Target):
        return PutCounters(among, kind, Share(total))
    is_any_number = type(among) is Choice and (among.least, among.most) == (0, None)
    return Distribute(among.filter, kind, total) if is_any_number else None


action("distribute a number of <counter> equal to <amount> among <group>")(
    lambda kind, total, among: _distribute(total, kind, among)
)


@action("remove (a|an) <counter> from each of <group>")
def _one_from_each(kind: str, holders: Group) -> Effect | None:
    if type(holders) is not Choice or holders.most == 1:
        return None
    having = all_of(holders.filter, Where(at_least_one(CountersOn(kind, CANDIDATE))))
    return RemoveCounters(evolve(holders, filter=having), kind)


action("put (a|an) <counter> on each of <group>")(
    lambda kind, on: PutCounters(on, kind) if type(on) is Choice and on.most != 1 else None
)


@action("put (a|an) <counter> on <named object> or remove one from it")
def _put_or_remove(kind: str, on: Selector) -> Effect:
    put, remove = PutCounters(on, kind, words="put a counter"), RemoveCounters(on, kind, words="remove a counter")
    return Alternatives((put, remove))


@phrase(
    "sentences",
    "put up to x <counter> on <self> . this ability can't cause the total number of <counter> on <self> to be "
    "greater than <whole number> .",
)
def _up_to_a_total(kind: str, this: Selector, same: str, _: Selector, limit: int) -> Effect | None:
    room = Arithmetic(limit, "-", CountersOn(kind, this))
    return PutUpTo(this, kind, Either(Compare(X, "<", room), X, room)) if kind == same else None


# Whether one may be removed instead.
vocabulary(
    "more of that kind",
    {
        "give that permanent or player another counter of that kind": False,
        "put an additional counter of that kind on that permanent": False,
        "put another counter of that kind on it or remove one from it": True,
        "remove that counter from that permanent or card or put another of those counters on it": True,
    },
)
phrase("plain sentence", "for each kind of counter on <group> , <more of that kind>")(
    lambda on, or_remove: AnotherOfEachKind(on, or_remove) if isinstance(on, Target) else None
)


@phrase("sentences", "choose a counter on <plain target> . <more of that kind> .")
def _one_more(on: Target, or_remove: bool) -> Effect:
    return AnotherOfEachKind(on, or_remove, just_one=True)


action("remove one or more <counter> from among <bare plural>")(
    lambda kind, on: RemoveCounters(on, kind, None, up_to=True, among=True, least=1)
)
