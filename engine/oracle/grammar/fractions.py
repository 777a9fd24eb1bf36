"""Fractions, which are rounded as the words after them say, or else as a later sentence does (107.1a)."""

from collections.abc import Callable, Iterator
from typing import Literal

from attrs import frozen

from engine.abilities.amounts import Arithmetic
from engine.abilities.node import Amount, Effect, Quantity, walk
from engine.oracle.kernel import Reading, lexical, phrase, vocabulary
from engine.oracle.words import Words

Rounding = Literal["/ up", "/ down"]
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_ROUNDINGS: dict[str, Rounding] = {"up": "/ up", "down": "/ down"}


@frozen
class Fraction:
    parts: int
    each_time: Rounding | None
    """What a later sentence says."""

    def of(self, whole: Quantity, rounding: Rounding | None) -> Amount | None:
        """None unless the rounding is given just once."""
        way = rounding or self.each_time
        return Arithmetic(whole, way, self.parts) if way and not (rounding and self.each_time) else None


@lexical("denominator", "|".join(_PARTS))
def _denominator(words: Words, at: int) -> Iterator[Reading]:
    lower = words.lower
    later = (n for n in range(at, len(lower)) if lower[n] == "round" and lower[n + 2 : n + 4] == ["each", "time"])
    yield Fraction(_PARTS[lower[at]], next((_ROUNDINGS.get(lower[n + 1]) for n in later), None)), at + 1


phrase("fraction", "<denominator> [of]")(lambda fraction: fraction if fraction.parts == 2 else None)
phrase("fraction", "a <denominator> of")(lambda fraction: fraction if fraction.parts > 2 else None)
vocabulary("rounding", {f"[,] rounded {word}": way for word, way in _ROUNDINGS.items()})
vocabulary("each time", {f"round {word} each time": way for word, way in _ROUNDINGS.items()})


@phrase("rider", "<each time>")
def _each_time(way: Rounding) -> Callable[[Effect], Effect | None]:
    """The fractions before it have looked ahead to it."""

    def rider(effect: Effect) -> Effect | None:
        return effect if any(isinstance(node, Arithmetic) and node.operator == way for node in walk(effect)) else None

    return rider


phrase("term", "<fraction> <term> [<rounding>]", "<fraction> <number> [<rounding>]")(Fraction.of)
phrase("life", "<fraction> <number> life [<rounding>]")(Fraction.of)
phrase("card count", "<fraction> <number> cards [<rounding>]")(Fraction.of)
