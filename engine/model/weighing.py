"""Choices that must add up: enough objects, or the shares of a total."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from engine.model.questions import Pick


@frozen(kw_only=True)
class PickEnough(Pick):
    """Any of the options whose weights come to at least `total`."""

    weights: tuple[int, ...]
    total: int

    def answers(self) -> Iterator[tuple[int, ...]]:
        return filter(self.allows, Pick.answers(self))

    def allows(self, answer: tuple[int, ...]) -> bool:
        weight = sum(weight for id, weight in zip(self.options, self.weights, strict=True) if id in answer)
        return weight >= self.total and Pick.allows(self, answer)

    @property
    def is_forced(self) -> bool:
        return all(weight > 0 and sum(self.weights) - weight < self.total for weight in self.weights)


def filled_in_turn(limits: Iterable[int], total: int) -> tuple[int, ...]:
    """Each share gets as much of what is left as its limit allows."""
    shares: list[int] = []
    for limit in limits:
        shares.append(min(limit, total - sum(shares)))
    return tuple(shares)
