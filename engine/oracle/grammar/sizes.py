"""Changes to power and toughness (613.4). A <size> is the change that sets them."""

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Stat, times
from engine.abilities.changes import Continuous, Duration, Either, Look, ModifyPT, SetPT, SwitchPT
from engine.abilities.conditions import Compare
from engine.abilities.filters import Where, all_of
from engine.abilities.node import Amount, Effect, Filter, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, Pronoun
from engine.oracle.grammar.characteristics import stated
from engine.oracle.grammar.continuous import Changes, Timed
from engine.oracle.grammar.numbers import PT
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary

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


phrase("size", "base power and toughness <pt>")(lambda pt: (SetPT(*pt),))
phrase("size", "base power <number>")(lambda power: (SetPT(power, None),))
phrase("size", "base toughness <number>")(lambda toughness: (SetPT(None, toughness),))
phrase("size", "[base] power and [base] toughness each equal to <amount>")(lambda size: (SetPT(size, size),))
phrase("change", "(has|have) <size>")(stated)
phrase("change", "(has|have) <size> and <gained>")(lambda size, abilities: stated(size + abilities))

# <measures> says which of the two are meant.
vocabulary("measures", {"power": (True, False), "toughness": (False, True), "power and [base] toughness": (True, True)})
vocabulary("sized verb", {"(is|are|are each)": True, "(becomes|become|each become)": False})
includes("new size", "[equal to] <amount>")


def _whose(owner: Selector) -> Selector:
    return evolve(owner, possessive=False) if isinstance(owner, Pronoun) and owner.noun is None else owner


@phrase("continuous", "<its> [base] <measures> <sized verb> <new size>")
def _sized(owner: Selector, which: tuple[bool, bool], is_stated: bool, size: Quantity) -> Continuous:
    return Continuous(_whose(owner), (SetPT(size if which[0] else None, size if which[1] else None, stated=is_stated),))


@phrase("continuous", "<its> power is equal to <amount> and its toughness is equal to that number plus <number>")
def _uneven(owner: Selector, power: Quantity, more: Quantity) -> Continuous:
    return Continuous(_whose(owner), (SetPT(power, Arithmetic(power, "+", more), stated=True),))


phrase("continuous", "<its> base power and toughness (become|are) <pt>")(
    lambda owner, pt: Continuous(_whose(owner), (SetPT(*pt),))
)


@phrase("continuous", "<its> base power and toughness become equal to <its> power and toughness")
def _sized_like(owner: Selector, model: Selector) -> Continuous:
    return Continuous(_whose(owner), (SetPT(Stat("power", model), Stat("toughness", model)),))


@action("change <its> base power and toughness to <its> power and toughness [<duration>]")
@action("have <its> base power and toughness become equal to <its> power and toughness [<duration>]")
def _resize_like(owner: Selector, model: Selector, duration: Duration | None) -> Effect:
    return evolve(_sized_like(owner, model), duration=duration)


@action(
    "change <its> base <measures> to <amount> [<duration>]", "have <its> base <measures> become <new size> [<duration>]"
)
def _resize(owner: Selector, which: tuple[bool, bool], size: Quantity, duration: Duration | None) -> Effect:
    return evolve(_sized(owner, which, False, size), duration=duration)


action("have <its> base power and toughness become <pt> [<duration>]")(
    lambda owner, pt, duration: Continuous(_whose(owner), (SetPT(*pt),), duration)
)


@action("have the base power and toughness of <objects> become [equal to] <its> power and toughness [<duration>]")
@action("change the base power and toughness of <objects> to <its> power and toughness [<duration>]")
def _resize_others(owner: Selector, model: Selector, duration: Duration | None) -> Effect:
    return _resize_like(owner, model, duration)


action(
    "have the base power and toughness of <objects> become <pt> [<duration>]",
    "change the base power and toughness of <objects> to <pt> [<duration>]",
)(lambda owner, pt, duration: Continuous(owner, (SetPT(*pt),), duration))
phrase("size", "base power and toughness equal to <its> power and toughness")(
    lambda model: (SetPT(Stat("power", model), Stat("toughness", model)),)
)


@action("switch <its> power and toughness <duration>", "switch the power and toughness of <objects> <duration>")
def _switch(owner: Selector, duration: Duration) -> Effect:
    return Continuous(_whose(owner), (SwitchPT(),), duration)


@action("double <its> <measures> <duration>")
def _double(owner: Selector, which: tuple[bool, bool], duration: Duration) -> Effect:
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
