"""What a continuous effect reads and writes, derived from its tree. It tells the layers which work can be skipped."""

from attrs import evolve, frozen

from engine.abilities.amounts import Arithmetic, CountersOn, Stat
from engine.abilities.changes import Continuous, DefinePT, Modification, RemoveAbilities, SetPT
from engine.abilities.conditions import Compare, During, Fits, Junction
from engine.abilities.filters import (
    And,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Is,
    IsPlayer,
    Not,
    Or,
    Relation,
    Status,
    Where,
    all_of,
)
from engine.abilities.node import Amount, Change, Layer, Node, Selector, children, walk
from engine.abilities.selectors import CANDIDATE, HOST, THIS, YOU, All, Both, Fixed
from engine.terms.memo import by_identity

_LOCAL = (All, And, Arithmetic, Both, Compare, Fixed, HasColor, HasKeyword, HasType, InZone, Is, IsPlayer, Junction)
_STATUS_READS: dict[str, frozenset[Layer]] = {
    **dict.fromkeys(("tapped", "face down", "token", "card", "spell", "attacking"), frozenset()),
    **dict.fromkeys(("colorless", "monocolored", "multicolored"), frozenset({Layer.COLOR})),
    "permanent type": frozenset({Layer.TYPE}),
}
"""The words that are about nothing but the object itself."""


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
    """What it does to an object hangs only on that object, and on its source's controller, host and choices."""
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
    inputs = [child for change in own for child in children(change) if isinstance(child, Amount | Selector)]
    finding = list(walk(effect.affected)) if own and effect.affected else []
    others = [node for root in (*inputs, effect.condition) if own and root for node in walk(root)]
    modifications = [each for each in own if isinstance(each, Modification)]
    return Footprint(
        effect=effect,
        changes={change.layer: tuple(each for each in own if each.layer is change.layer) for change in own},
        rules=tuple(each for each in effect.changes if each.layer is Layer.RULES),
        reads=frozenset().union(*map(_reads, (*finding, *others, *own))),
        removes_abilities=frozenset(each.layer for each in modifications if each.removes_abilities),
        is_local=all(map(_is_local, (*finding, *others))) and not any(change.reads for change in own),
        is_impersonal=all(_is_local(node) and node not in (THIS, HOST) for node in finding),
        varies=any(map(_speaks_of_each, inputs)),
        forbids=any(isinstance(each, RemoveAbilities) and each.for_good for each in own),
    )


def _speaks_of_each(node: Node) -> bool:
    return node == CANDIDATE or (not isinstance(node, Where) and any(map(_speaks_of_each, children(node))))


def _reads(node: Node) -> frozenset[Layer]:
    if isinstance(node, Status):
        return _STATUS_READS.get(node.word, node.reads)
    return frozenset() if isinstance(node, During) or node in (THIS, HOST, CANDIDATE) else node.reads


def _is_local(node: Node) -> bool:
    """Only nodes that are known to be so: any other is taken to read the whole game."""
    match node:
        case Status():
            return node.word in _STATUS_READS
        case Relation():
            return node.relation in ("controller", "owner")
        case Stat():
            return node.of == CANDIDATE and node.name in ("power", "toughness", "mana value")
        case CountersOn():
            return node.on == CANDIDATE
        case Fits():
            return node.subject == CANDIDATE
    return type(node) in (*_LOCAL, Not, Or, Where) or node in (THIS, YOU, HOST, CANDIDATE)
