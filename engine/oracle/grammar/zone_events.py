"""Trigger events that are zone changes (603.6)."""

from collections.abc import Callable
from typing import Any

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare, Fits, Junction, negated
from engine.abilities.filters import (
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    InZone,
    Is,
    Not,
    Relation,
    Status,
    Where,
    all_of,
    conjuncts,
    places,
)
from engine.abilities.node import Condition, Filter, Selector
from engine.abilities.patterns import EventIs, Pattern
from engine.abilities.selectors import CANDIDATE, YOU
from engine.oracle.grammar.events import IS, PUT_INTO_EXILE, narrowed, on, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import zone_of
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import Zone


def split_zone(zone: Filter) -> tuple[Zone, Filter | None]:
    """The zone, and whose it must be."""
    (place,) = places(zone)
    assert place is not None
    others = [part for part in conjuncts(zone) if not isinstance(part, InZone)]
    return place, all_of(*others) if others else None


def _one_zone(build: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *zones: build(*zones) if all(zone is None or len(places(zone)) == 1 for zone in zones) else None


vocabulary(
    "happens",
    {
        "enter[s] [the battlefield]": on("enters"),
        "enter[s] tapped": on("enters", subject=Status("tapped")),
        "enter[s] untapped": on("enters", subject=Not(Status("tapped"))),
        "die[s]": on("dies"),
        "leave[s] the battlefield": on("leaves"),
        "leave[s] the battlefield without dying": on("leaves", when=negated(EventIs("dies"))),
        f"{IS} sacrificed": on("sacrifice"),
        f"{IS} destroyed": on("destroy"),
        f"{IS} sacrificed or destroyed": on("sacrifice") + on("destroy"),
        f"{IS} countered": on("counter"),
        f"{IS} milled": on("mill"),
        f"{IS} cast": on("cast"),
        f"{IS} exiled [from the battlefield]": on("leaves", "to exile", subject=PERMANENT),
    },
)
phrase("happens", "enter[s] [the battlefield] under <whose> control")(
    lambda whose: on("enters", subject=Relation("controller", whose))
)
phrase("event", "<self> enters attached to <any object>")(
    lambda this, host: on("enters", subject=fitting(this), other=fitting(host))
)
includes("origin", "<zone>")
vocabulary("origin", {"the battlefield": PERMANENT})


@phrase("happens", "enter[s] from <zone>")
@_one_zone
def _enters_from(origin: Filter) -> Patterns:
    zone, whose = split_zone(origin)
    return on("enters", f"from {zone}", subject=whose)


def _put_into(destination: Filter, origin: Filter | None = None) -> Patterns:
    to, whose = split_zone(destination)
    if origin is None:
        return on("move", f"to {to}", subject=whose)
    source, owner = split_zone(origin)
    if source is Zone.BATTLEFIELD:
        return on("dies", subject=whose) if to is Zone.GRAVEYARD else on("leaves", f"to {to}", subject=whose)
    if source is Zone.GRAVEYARD:
        return on("leaves graveyard", f"to {to}", subject=owner or whose)
    return on("move", f"to {to}", f"from {source}", subject=whose or owner)


@phrase("happens", f"{IS} (put into|returned to) <zone> [from <origin>]")
@_one_zone
def _put(destination: Filter, origin: Filter | None) -> Patterns:
    if origin is None and destination == InZone(Zone.EXILE):
        return on("move", "to exile", words=PUT_INTO_EXILE)
    return _put_into(destination, origin)


@phrase("happens", f"{IS} put into <zone> from <origins>")
def _put_from_either(destination: Filter, origins: tuple[Filter, ...]) -> Patterns | None:
    if any(len(places(zone)) != 1 for zone in (destination, *origins)):
        return None
    found = tuple(pattern for origin in origins for pattern in _put_into(destination, origin))
    if len({each.subject for each in found}) > 1 or any(each.kinds[0] in ("dies", "leaves") for each in found):
        return None
    either = Junction("any", tuple(EventIs(f"from {split_zone(origin)[0]}") for origin in origins))
    return on("move", f"to {split_zone(destination)[0]}", subject=found[0].subject, when=either)


phrase("origins", "<origin> (or|and/or) <origin>")(lambda *both: both)
phrase("origins", "<whose> <pile> (or|and/or) <pile>")(lambda whose, *piles: tuple(zone_of(whose, p) for p in piles))
phrase("happens", f"{IS} put into <zone> from anywhere")(_one_zone(_put_into))


@phrase("happens", f"{IS} put into <zone> from anywhere other than <origin>")
@_one_zone
def _put_from_elsewhere(destination: Filter, origin: Filter) -> Patterns | None:
    zone, whose = split_zone(origin)
    return None if whose else only_when(_put_into(destination), negated(EventIs(f"from {zone}")))


@phrase("happens", "leave[s] <zone>")
@_one_zone
def _leaves_graveyard(origin: Filter) -> Patterns | None:
    zone, whose = split_zone(origin)
    return on("leaves graveyard", subject=whose) if zone is Zone.GRAVEYARD else None


@phrase("fact", "<named object> entered from <zone>")
def _entered_from(it: Selector, origin: Filter) -> Condition | None:
    entering = _enters_from(origin)
    return entering and Fits(it, Where(Compare(Happened(entering[0], who=CANDIDATE, party="result"), ">=", 1)))


@phrase("event", "a player puts (a|an) <noun> onto the battlefield")
def _puts(noun: Noun) -> tuple[Pattern, ...] | None:
    return (Pattern(("enters",), noun.filter, PLAYER),) if PERMANENT in conjuncts(noun.filter) else None


@phrase("event", "you lose control of <named object>")
def _loses_control(what: Selector) -> Patterns:
    """To another player, or because it leaves the battlefield."""
    subject = fitting(what)
    return on("lose control", subject=subject, other=Is(YOU)) + on("leaves", subject=narrowed(subject, YOU_CONTROL))
