"""What a continuous effect reads and writes, derived from its tree. It tells the layers which work can be skipped."""

from attrs import evolve, frozen

from engine.abilities.amounts import Arithmetic, CountersOn, Happened, Stat, Variety
from engine.abilities.changes import Continuous, DefinePT, Modification, RemoveAbilities, SetPT
from engine.abilities.combat import DEFENDING_PLAYER
from engine.abilities.conditions import Compare, During, Fits, Junction
from engine.abilities.filters import (
    And,
    HasChosen,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Is,
    IsPlayer,
    Named,
    Not,
    Or,
    Relation,
    Shares,
    Status,
    Where,
    all_of,
)
from engine.abilities.node import Amount, Change, Condition, Layer, Node, Selector, children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, HOST, THIS, YOU, All, Both, Fixed
from engine.terms.memo import by_identity

_LOCAL = {All, And, Both, Fixed, Is, Not, Or, Where, Arithmetic, Compare, Junction}
_LOCAL |= {HasChosen, HasColor, HasKeyword, HasType, InZone, IsPlayer, Named}
_STATUS_READS: dict[str, frozenset[Layer]] = {
    **dict.fromkeys(("tapped", "face down", "token", "card", "spell", "attacking"), frozenset()),
    **dict.fromkeys(("colorless", "monocolored", "multicolored"), frozenset({Layer.COLOR})),
    **dict.fromkeys(("permanent type", "historic"), frozenset({Layer.TYPE})),
}
"""The words that are about nothing but the object itself."""
_MEASURE_READS: dict[str, frozenset[Layer]] = {
    **dict.fromkeys(("life", "loyalty", "speed", "level", "kind of counter"), frozenset()),
    **dict.fromkeys(("mana value", "name"), frozenset({Layer.COPY, Layer.TEXT})),
    **dict.fromkeys(("card type", "permanent type", "party"), frozenset({Layer.TYPE, Layer.CONTROL})),
    **dict.fromkeys(("creature type", "land type", "basic land type"), frozenset({Layer.TYPE})),
    **dict.fromkeys(("base power", "base toughness"), frozenset({Layer.PT_DEFINING, Layer.PT_SETTING})),
    "color": frozenset({Layer.COLOR}),
}


@frozen(eq=False)
class Footprint:
    effect: Continuous
    """With a condition about each affected object made a part of their description."""
    changes: dict[Layer, tuple[Change, ...]]
    """Those to characteristics and control."""
    rules: tuple[Change, ...]
    reads: frozenset[Layer]
    removes_abilities: frozenset[Layer]
    is_local: bool
    """What it does to an object hangs only on that object, its source's controller, host and choices, and `outside`."""
    outside: tuple[Condition | Amount, ...]
    """What it asks about the game as a whole."""
    is_impersonal: bool
    """It finds the same objects whatever its source, so long as "you" is the same."""
    varies: bool
    """Its numbers may differ from one object to the next."""
    forbids: bool
    """It says that objects can't have an ability, and so has the last word in its layer (113.11)."""


@by_identity
def footprint(effect: Continuous, granted: bool) -> Footprint:
    if isinstance(effect.affected, All) and effect.condition and _speaks_of_each(effect.condition):
        affected = evolve(effect.affected, filter=all_of(effect.affected.filter, Where(effect.condition)))
        effect = evolve(effect, affected=affected, condition=None)
    own = [each for each in effect.changes if each.layer is not Layer.RULES]
    own = [SetPT(each.power, each.toughness) if granted and isinstance(each, DefinePT) else each for each in own]
    own.sort(key=lambda each: not (isinstance(each, RemoveAbilities) and each.only_others))
    inputs = [child for change in own for child in children(change) if isinstance(child, Amount | Selector)]
    finding = list(walk(effect.affected)) if own and effect.affected else []
    others = [node for root in (*inputs, effect.condition) if own and root for node in walk(root)]
    outside = [each for each in inputs if isinstance(each, Amount) and not _speaks_of_each(each)]
    of_each = [node for root in inputs if root not in outside for node in walk(root)]
    modifications = [each for each in own if isinstance(each, Modification)]
    return Footprint(
        effect=effect,
        changes={change.layer: tuple(each for each in own if each.layer is change.layer) for change in own},
        rules=tuple(each for each in effect.changes if each.layer is Layer.RULES),
        reads=frozenset().union(*map(_reads, (*finding, *others, *own))),
        removes_abilities=frozenset(each.layer for each in modifications if each.removes_abilities),
        is_local=all(map(_is_local, (*finding, *of_each))) and not any(change.reads for change in own),
        outside=(*outside, effect.condition) if own and effect.condition else tuple(outside),
        is_impersonal=all(
            _is_local(node) and node not in (THIS, HOST) and type(node) is not HasChosen for node in finding
        ),
        varies=any(_speaks_of_each(each) or DEFENDING_PLAYER in walk(each) for each in inputs),
        forbids=any(isinstance(each, RemoveAbilities) and each.for_good for each in own),
    )


def _speaks_of_each(node: Node) -> bool:
    return node == CANDIDATE or (not isinstance(node, Where) and any(map(_speaks_of_each, children(node))))


def _reads(node: Node) -> frozenset[Layer]:
    if isinstance(node, Status):
        return _STATUS_READS.get(node.word, node.reads)
    if isinstance(node, Stat | Shares | Variety):
        return _MEASURE_READS.get(node.name if isinstance(node, Stat) else node.trait, node.reads)
    unread = isinstance(node, During | Happened | Pattern) or node in (THIS, HOST, CANDIDATE)
    return frozenset() if unread else node.reads


def _is_local(node: Node) -> bool:
    """Only nodes that are known to be so: any other is taken to read the whole game."""
    match node:
        case Status():
            return node.word in _STATUS_READS
        case Relation():
            return node.relation in ("controller", "owner", "host")
        case Stat():
            return node.of == CANDIDATE and node.name in ("power", "toughness", "mana value")
        case CountersOn():
            return node.on == CANDIDATE
        case Fits():
            return node.subject == CANDIDATE
    return type(node) in _LOCAL or node in (THIS, YOU, HOST, CANDIDATE)
