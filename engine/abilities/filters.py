"""Descriptions of objects and players."""

from attrs import frozen

from engine.abilities.node import Condition, Filter, Layer, Plain, Selector
from engine.abilities.selectors import THIS, YOU
from engine.terms.zones import Zone


@frozen
class And(Plain, Filter):
    parts: tuple[Filter, ...]


@frozen
class Or(Plain, Filter):
    parts: tuple[Filter, ...]


@frozen
class Not(Plain, Filter):
    part: Filter


@frozen
class Is(Plain, Filter):
    one_of: Selector


@frozen
class Where(Plain, Filter):
    """Fits when the condition holds with it as the CANDIDATE."""

    condition: Condition


@frozen
class InZone(Plain, Filter):
    zone: Zone


@frozen
class IsPlayer(Plain, Filter):
    opponent_of: Selector | None = None


@frozen
class HasType(Filter):
    """A card type, supertype or subtype."""

    word: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE})


@frozen
class HasColor(Filter):
    color: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COLOR})


@frozen
class HasKeyword(Filter):
    keyword: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE, Layer.ABILITY})


@frozen
class Status(Filter):
    """A fact that one word names, such as "tapped", "token", "card" or "spell"."""

    word: str


@frozen
class Relation(Filter):
    """Fits an object whose "controller", "owner" or other relation is among `to`."""

    relation: str
    to: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.CONTROL})


@frozen
class OneOf(Plain, Filter):
    """Among them, wherever they are now. They are judged as last known, as in "creature destroyed this way"."""

    these: Selector


@frozen
class Shares(Filter):
    """Has a value of a trait, such as "color" or "name", in common with one of them."""

    trait: str
    with_: Selector


@frozen
class Named(Filter):
    name: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COPY, Layer.TEXT})


@frozen
class HasChosen(Filter):
    """Has the "color", "type", "name", "parity" or "kind" (land or nonland) that was chosen (607.2d)."""

    kind: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COPY, Layer.TEXT, Layer.TYPE, Layer.COLOR})


@frozen
class HasCost(Filter):
    """Has this symbol in its mana cost."""

    symbol: str


def all_of(*parts: Filter | None) -> Filter:
    flat = [each for part in parts if part for each in (part.parts if isinstance(part, And) else (part,))]
    unique = tuple(dict.fromkeys(flat))
    return unique[0] if len(unique) == 1 else And(unique)


def any_of(*parts: Filter) -> Filter:
    flat = tuple(each for part in parts for each in (part.parts if isinstance(part, Or) else (part,)))
    return flat[0] if len(flat) == 1 else Or(flat)


def conjuncts(description: Filter) -> tuple[Filter, ...]:
    return description.parts if isinstance(description, And) else (description,)


Place = Zone | None
"""A zone, or None for the players."""
ZONES: frozenset[Place] = frozenset(Zone)
EVERYWHERE = ZONES | {None}
_ONLY: dict[Place, frozenset[Place]] = {place: frozenset({place}) for place in EVERYWHERE}
_OF_OBJECTS = (HasType, HasColor, HasKeyword, Relation, Shares, Named, HasChosen)


def places(description: Filter) -> frozenset[Place]:
    """Where something that fits could be. It is asked so often that `match` would be too slow."""
    if isinstance(description, And):
        found = EVERYWHERE
        for part in description.parts:
            there = places(part)
            found = there if found is EVERYWHERE or found is there else found & there
        return found
    if isinstance(description, InZone):
        return _ONLY[description.zone]
    if isinstance(description, _OF_OBJECTS):
        return ZONES
    if isinstance(description, Status):
        return _ONLY[Zone.EXILE] if description.word == "suspended" else ZONES  # 702.62b
    if isinstance(description, IsPlayer):
        return _ONLY[None]
    if isinstance(description, Or):
        return frozenset().union(*map(places, description.parts))
    return ZONES if isinstance(description, Not) and description.part == PLAYER else EVERYWHERE


PERMANENT = InZone(Zone.BATTLEFIELD)
CREATURE = all_of(HasType("Creature"), PERMANENT)
SPELL = all_of(Status("spell"), InZone(Zone.STACK))
CARD = Status("card")
PLAYER = IsPlayer()
OPPONENT = IsPlayer(opponent_of=YOU)
ITSELF = Is(THIS)
YOU_CONTROL = Relation("controller", YOU)
ANY_TARGET = any_of(*(all_of(HasType(word), PERMANENT) for word in ("Creature", "Planeswalker", "Battle")), PLAYER)
