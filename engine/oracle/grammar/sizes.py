"""Changes to power and toughness (613.4). A <size> is the change that sets them."""

from functools import partial

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Stat, times
from engine.abilities.changes import Continuous, Duration, Either, Look, ModifyPT, SetPT, SwitchPT
from engine.abilities.conditions import Compare
from engine.abilities.filters import Where, all_of
from engine.abilities.node import Amount, Effect, Filter, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, All, Pronoun
from engine.oracle.grammar.characteristics import stated
from engine.oracle.grammar.continuous import Changes, Timed
from engine.oracle.grammar.numbers import PT
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary

Measures = tuple[bool, bool]
Measured = tuple[Selector, Measures]
_BOTH = True, True
_STATS = ("power", "toughness")
_BASE_STATS = ("base power", "base toughness")

phrase("change", "get[s] [an additional] <pt change>")(lambda pt: (ModifyPT(*pt),))


phrase("bonus", "<pt change>")(lambda pt: Look((ModifyPT(*pt),)))
phrase("change", "get[s] <bonus> or <bonus>")(lambda *bonuses: (Either(bonuses),))


@phrase("change", "get[s] [an additional] <pt change> for each <each>")
def _bonus_for_each(pt: PT, each: Amount) -> Changes:
    return (ModifyPT(times(pt[0], each), times(pt[1], each)),)


@phrase("timed change", "get[s] [an additional] <pt change> <duration> for each <each>")
def _timed_bonus(pt: PT, duration: Duration, each: Amount) -> Timed:
    return _bonus_for_each(pt, each), duration


# <measures> says which of the two are meant, and <measured> whose they are too. A <new size> is one number or a pair.
vocabulary("measures", {"power": (True, False), "toughness": (False, True), "power and [base] toughness": _BOTH})
phrase("measured", "<its> [base] <measures>")(lambda owner, which: (_whose(owner), which))
phrase("measured", "the [base] <measures> of <objects>")(lambda which, owner: (_whose(owner), which))
includes("new size", "[equal to] <amount>", "<pt>")
phrase("new size", "[equal to] <its> power and toughness")(lambda model: tuple(Stat(name, model) for name in _STATS))


def _whose(owner: Selector) -> Selector:
    return evolve(owner, possessive=False) if isinstance(owner, Pronoun) and owner.noun is None else owner


@phrase("size", "base <measures> <new size>")
def _size(which: Measures, size: Quantity | PT) -> Changes | None:
    if isinstance(size, tuple):
        return (SetPT(*size),) if which == _BOTH else None
    return (SetPT(size if which[0] else None, size if which[1] else None),)


phrase("size", "[base] power and [base] toughness each equal to <amount>")(partial(_size, _BOTH))
phrase("one size", "[base] <measures> equal to <amount>")(_size)


@phrase("size", "<one size> and <one size>")
def _each_size(first: tuple[SetPT], second: tuple[SetPT]) -> Changes | None:
    size = SetPT(first[0].power, second[0].toughness)
    return (size,) if first[0].toughness is None and second[0].power is None else None


phrase("change", "(has|have) <size>")(stated)
phrase("change", "(has|have) <size> and <gained>")(lambda size, abilities: stated(size + abilities))


@phrase("continuous", "<measured> [each] become[s] <new size>")
@action("change <measured> to <new size> [<duration>]", "have <measured> become <new size> [<duration>]")
def _resized(measured: Measured, size: Quantity | PT, duration: Duration | None = None) -> Continuous | None:
    owner, which = measured
    return Continuous(owner, changes, duration) if (changes := _size(which, size)) else None


@phrase("continuous", "<measured> (is|are) [each] <new size>")
def _sized(measured: Measured, size: Quantity | PT) -> Continuous | None:
    return (effect := _resized(measured, size)) and evolve(effect, changes=stated(effect.changes))


@phrase("continuous", "<its> power is equal to <amount> and its toughness is equal to that number plus <number>")
def _uneven(owner: Selector, power: Quantity, more: Quantity) -> Continuous | None:
    return _sized((_whose(owner), _BOTH), (power, Arithmetic(power, "+", more)))


@action("switch <its> power and toughness <duration>", "switch the power and toughness of <objects> <duration>")
def _switch(owner: Selector, duration: Duration) -> Effect:
    return Continuous(_whose(owner), (SwitchPT(),), duration)


action("switch each <core noun> 's power and toughness <duration>")(
    lambda noun, duration: Continuous(All(noun.filter), (SwitchPT(),), duration)
)


@action("double <its> <measures> <duration>")
def _double(owner: Selector, which: Measures, duration: Duration) -> Effect:
    """701.10b."""
    power, toughness = (Stat(name, CANDIDATE) if meant else 0 for name, meant in zip(_STATS, which, strict=True))
    return Continuous(_whose(owner), (ModifyPT(power, toughness, doubles=True),), duration)


action("double the <measures> of <objects> <duration>")(lambda which, owner, duration: _double(owner, which, duration))


vocabulary("stat", {name: name for name in _BASE_STATS})


@phrase("possession", "base power and toughness <pt>")
def _of_base_size(pt: PT) -> Filter:
    return all_of(
        *(Where(Compare(Stat(name, CANDIDATE), "=", size)) for name, size in zip(_BASE_STATS, pt, strict=True))
    )
