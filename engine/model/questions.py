"""What the game can ask a player. There are few forms, so that files, prompts and searches can serve them all."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, combinations_with_replacement, filterfalse, islice, permutations, product
from operator import not_
from typing import Generic, TypeVar

from attrs import field, frozen

from engine.model.characteristics import Characteristics
from engine.model.refusal import Refusal

T = TypeVar("T")
MAX_NUMBER_TRIED = 40
MAX_CHOICES_TRIED = 20_000


@frozen(kw_only=True)
class Question(Generic[T]):
    player: int
    prompt: str
    """In plain words, without the player's name."""
    rule: str
    topic: str = ""
    """Which key or form of answer in a scenario settles it: targets, modes, x, using, apply, coin and so on."""
    source: int | None = None
    is_minor: bool = False
    """A fine point. A script goes on with the usual answer, so only a judge who is playing the step is stopped."""
    controller: int | None = None
    """Who answers it, if another player controls the one whose choice it is (723.5)."""

    def asked_of(self, name: Callable[[int], str]) -> str:
        if self.controller is None:
            return name(self.player)
        return f"{name(self.controller)} (for {name(self.player)})"

    def answers(self) -> Iterator[T]:
        """Every legal answer, starting with the one that is assumed when none is given."""
        raise NotImplementedError

    def allows(self, answer: T) -> bool:
        return answer in self.answers()

    @property
    def default(self) -> T:
        return next(self.answers())

    @property
    def is_forced(self) -> bool:
        return len(list(islice(self.answers(), 2))) < 2


@frozen(kw_only=True)
class YesNo(Question[bool]):
    assumed: bool = True
    keyword: str = ""
    """For an alternative or optional cost: its word in a step's `using`."""

    def answers(self) -> Iterator[bool]:
        return iter((self.assumed, not self.assumed))


@frozen(kw_only=True)
class Pick(Question[tuple[int, ...]]):
    """Some objects or players. With fewer options than `least`, all of them."""

    options: tuple[int, ...]
    least: int = 1
    most: int = 1
    needed_later: int = 0
    """How many targets the words after this one require."""
    assumed: tuple[int, ...] | None = None
    why_not: Callable[[int], Refusal | None] | None = field(default=None, eq=False)
    """Why something is not among the options."""
    check: Callable[[Sequence[int]], Refusal | None] | None = field(default=None, eq=False)
    """Why some options can't be chosen together."""
    by_zone: tuple[tuple[int, ...], ...] = ()
    """For a search: the options in each of its zones."""

    def answers(self) -> Iterator[tuple[int, ...]]:
        """If no choice passes the check, the only answer is none at all."""
        sizes = sorted(range(min(self.least, len(self.options)), min(self.most, len(self.options)) + 1), key=not_)
        others = (answer for size in sizes for answer in combinations(self.options, size) if answer != self.assumed)
        found: Iterator[tuple[int, ...]] = others if self.assumed is None else chain([self.assumed], others)
        if self.check:
            found = filterfalse(self.check, chain(islice(found, MAX_CHOICES_TRIED), self._most_at_once(found)))
        yield next(found, ())
        yield from found

    def _most_at_once(self, untried: Iterator[tuple[int, ...]]) -> Iterator[tuple[int, ...]]:
        """Where there are too many choices to try, a total that can be reached at all is reached by this one."""
        if next(untried, None):
            yield self.options[: self.most]

    def allows(self, answer: tuple[int, ...]) -> bool:
        enough = min(self.least, len(self.options)) <= len(answer) <= self.most
        fitting = len(set(answer)) == len(answer) and set(answer) <= set(self.options)
        return enough and fitting and not (self.check and self.check(answer))


@frozen(kw_only=True)
class ManaSources(Question[tuple[int, ...]]):
    """The sources to try first for a payment. With none named, the engine finds a way by itself."""

    topic: str = "pay"
    options: tuple[int, ...]

    def answers(self) -> Iterator[tuple[int, ...]]:
        yield ()

    def allows(self, answer: tuple[int, ...]) -> bool:
        return set(answer) <= set(self.options)


@frozen(kw_only=True)
class Number(Question[int]):
    least: int = 0
    most: int | None = None
    assumed: int | None = None

    def answers(self) -> Iterator[int]:
        if self.assumed is not None:
            yield self.assumed
        most = self.least + MAX_NUMBER_TRIED if self.most is None else self.most
        yield from (number for number in range(self.least, most + 1) if number != self.assumed)

    def allows(self, answer: int) -> bool:
        return self.least <= answer and (self.most is None or answer <= self.most)


class CardName(str):
    """An answer that is known to be the name of a card, or of one of its faces."""

    __slots__ = ("face",)
    face: Characteristics

    @classmethod
    def of(cls, face: Characteristics) -> CardName:
        name = cls(face.name)
        name.face = face
        return name


@frozen(kw_only=True)
class Word(Question[str]):
    """A colour's name, a type, a row of mana symbols or the like."""

    options: tuple[str, ...]
    free: bool = False
    """Any other word will do too, as for a card name."""

    def answers(self) -> Iterator[str]:
        return iter(self.options)

    def allows(self, answer: str) -> bool:
        return self.free or answer in self.options

    @property
    def is_forced(self) -> bool:
        return not self.free and len(self.options) < 2


@frozen
class Item:
    """Something to choose or arrange that is not itself an object, such as a mode or a waiting trigger."""

    text: str
    source: int | None = None


@frozen(kw_only=True)
class Select(Question[tuple[int, ...]]):
    """Some of the items, by their places: modes, or the replacement effect to apply."""

    items: tuple[Item, ...]
    least: int = 1
    most: int = 1
    barred: frozenset[int] = frozenset()
    repeats: bool = False

    def answers(self) -> Iterator[tuple[int, ...]]:
        places = [place for place in range(len(self.items)) if place not in self.barred]
        sizes = sorted(range(self.least, (self.most if self.repeats else min(self.most, len(places))) + 1), key=not_)
        pick = combinations_with_replacement if self.repeats else combinations
        found = (answer for size in sizes for answer in pick(places, size))
        yield next(found, ())
        yield from found


@frozen(kw_only=True)
class Order(Question[tuple[int, ...]]):
    """All the items' places, in the order chosen."""

    items: tuple[Item, ...]

    def answers(self) -> Iterator[tuple[int, ...]]:
        return permutations(range(len(self.items)))

    def allows(self, answer: tuple[int, ...]) -> bool:
        return sorted(answer) == list(range(len(self.items)))


@frozen(kw_only=True)
class Divide(Question[tuple[int, ...]]):
    """A share of `total` for each of `among`."""

    among: tuple[int, ...]
    total: int
    least: int = 0
    assumed: tuple[int, ...] = ()
    check: Callable[[tuple[int, ...]], Refusal | None] | None = field(default=None, eq=False)

    def answers(self) -> Iterator[tuple[int, ...]]:
        if self.assumed:
            yield self.assumed
        for shares in _shares(self.total, len(self.among), self.least):
            if shares != self.assumed and self.allows(shares):
                yield shares

    def allows(self, answer: tuple[int, ...]) -> bool:
        whole = len(answer) == len(self.among) and sum(answer) == self.total and min(answer) >= self.least
        return whole and not (self.check and self.check(answer))


def _shares(total: int, parts: int, least: int) -> Iterator[tuple[int, ...]]:
    if parts == 1:
        yield (total,)
        return
    for first in range(total - least * (parts - 1), least - 1, -1):
        yield from ((first, *rest) for rest in _shares(total - first, parts - 1, least))


@frozen(kw_only=True)
class Retarget(Question[tuple[int, ...]]):
    """A target for each of the `current` ones; the same one leaves it unchanged (115.7)."""

    current: tuple[int, ...]
    options: tuple[tuple[int, ...], ...]
    check: Callable[[tuple[int, ...]], Refusal | None] | None = field(default=None, eq=False)

    def answers(self) -> Iterator[tuple[int, ...]]:
        found = (answer for answer in product(*self.options) if not (self.check and self.check(answer)))
        yield next(found, self.current)
        yield from found


Pairs = tuple[tuple[int, int], ...]


@frozen(kw_only=True)
class Declare(Question[Pairs]):
    """(attacker, defender) pairs for the topic "attack", or (blocker, attacker) pairs for "block"."""

    options: Pairs
    assumed: Pairs = ()
    """The least that the rules require."""
    check: Callable[[Pairs], Refusal | None] | None = field(default=None, eq=False)

    def answers(self) -> Iterator[Pairs]:
        yield self.assumed
        for size in range(len(self.options) + 1):
            yield from (
                pairs for pairs in combinations(self.options, size) if pairs != self.assumed and self.allows(pairs)
            )

    def allows(self, answer: Pairs) -> bool:
        return set(answer) <= set(self.options) and not (self.check and self.check(answer))

    @property
    def is_forced(self) -> bool:
        return not self.options


@frozen(kw_only=True)
class HandWork(Question[Iterable[object] | None]):
    """An unread line. The answer is the judge's actions in its place, or None to leave it undone."""

    line: str
    is_read: bool = False
    """The engine can run it, and does if the answer is None."""

    def answers(self) -> Iterator[None]:
        yield None

    def allows(self, answer: Iterable[object] | None) -> bool:
        return True

    @property
    def is_forced(self) -> bool:
        return self.is_read


@frozen(kw_only=True)
class Opening(Question[Iterable[object] | None]):
    """A point between two events. The answer is what the judge does there, or None to let play go on."""

    player: int = 0
    prompt: str = "Does the judge step in?"
    rule: str = ""

    def answers(self) -> Iterator[None]:
        yield None
