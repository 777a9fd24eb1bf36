"""Instructions about counters that leave a choice for the resolution: how many, which kind, or where."""

from functools import partial

from attrs import evolve

from engine.abilities.amounts import Arithmetic, CountersOn, Either, X
from engine.abilities.conditions import Compare, at_least_one
from engine.abilities.effects.counter_kinds import ChangeEachKind, Distribute, PutUpTo
from engine.abilities.effects.deciding import Alternatives
from engine.abilities.effects.permanents import PutCounters, RemoveCounters
from engine.abilities.effects.stack import Share
from engine.abilities.filters import Where, all_of
from engine.abilities.node import Effect, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, Choice, Group, Target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary


@action("distribute <one kind of counters> among <group>")
def _distribute(counters: tuple[str, Quantity], among: Group) -> Effect | None:
    """With no targets, the division waits for the resolution (608.2d)."""
    kind, total = counters
    if isinstance(among, Target):
        return PutCounters(among, kind, Share(total))
    is_any_number = type(among) is Choice and (among.least, among.most) == (0, None)
    return Distribute(among.filter, kind, total) if is_any_number else None


@action("remove (a|an) <counter> from each of <group>")
def _one_from_each(kind: str, holders: Group) -> Effect | None:
    if type(holders) is not Choice or holders.most == 1:
        return None
    having = all_of(holders.filter, Where(at_least_one(CountersOn(kind, CANDIDATE))))
    return RemoveCounters(evolve(holders, filter=having), kind)


action("put (a|an) <counter> on each of <group>")(
    lambda kind, on: PutCounters(on, kind) if type(on) is Choice and on.most != 1 else None
)


@action("put (a|an) <counter> on <named object> or <one fewer>")
def _put_or_remove(kind: str, on: Selector, _: str) -> Effect:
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


# <with that kind> is what the actor may do with a kind of counter that is already there: "put", "remove" or either.
vocabulary("that holder", {"(it|that creature|that permanent [or player|or card])": True})
vocabulary("another such counter", {"(another|an additional) counter of that kind": True})
vocabulary("another such counter", {"another of those counters": True})
phrase("one more", "put <another such counter> on <that holder>", "give <that holder> <another such counter>")(
    lambda *_: "put"
)
phrase("one fewer", "remove (one|that counter) from <that holder>")(lambda _: "remove")
includes("one more or fewer", "<one more>", "<one fewer>")
phrase("with that kind", "<one more or fewer> [or <one more or fewer>]")(
    lambda first, second: None if first == second else tuple(sorted(filter(None, (first, second))))
)
phrase("plain sentence", "for each kind of counter on <plain target> , <with that kind>")(ChangeEachKind)
phrase("sentences", "choose a counter on <plain target> . <with that kind> .")(partial(ChangeEachKind, just_one=True))

action("remove one or more <counter> from among <bare plural>")(
    lambda kind, on: RemoveCounters(on, kind, None, up_to=True, among=True, least=1)
)
