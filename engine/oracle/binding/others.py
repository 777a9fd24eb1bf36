"""What "other" and "another" are other than."""

from collections.abc import Sequence

from engine.abilities.ability import Activated
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CARD,
    ITSELF,
    OPPONENT,
    YOU_CONTROL,
    HasType,
    Is,
    Not,
    OneOf,
    Or,
    Place,
    Relation,
    Shares,
    Status,
    conjuncts,
    places,
)
from engine.abilities.node import Effect, Filter, Node, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import THIS, YOU, All, Group, Target
from engine.oracle.binding.agreement import compatible, is_in_view
from engine.oracle.binding.antecedents import nearest
from engine.oracle.binding.mentions import Mention, Unbound
from engine.oracle.binding.paths import Path, clause_of, is_in_a_spell, is_on, parting
from engine.terms.types import SUBTYPES
from engine.terms.zones import Zone

OTHER = "other"
"""The words of the filter that keeps out the source, or its controller, until it is known what it should keep out."""
_NOT_CREATURES = frozenset({"Artifact", "Enchantment", "Land", "Aura", "Equipment"})
_OPPOSITES: tuple[set[Filter], ...] = (
    {YOU_CONTROL, Relation("controller", All(OPPONENT))},
    {Status("spell"), Not(Status("spell"))},
)


def is_open(node: Node) -> bool:
    return node.words == OTHER and isinstance(node, Not)


def likeness_to_its_own_kind(path: Path) -> Shares | None:
    """In "permanent with the same name as another permanent", each one that is tested is left out in its turn."""
    likeness = path[-4:][0]
    tested = next((node for node in reversed(path[:-4]) if not isinstance(node, Filter)), None)
    if not (isinstance(likeness, Shares) and isinstance(tested, Group) and isinstance(path[-2], Filter)):
        return None
    return likeness if places(tested.filter) == places(path[-2]) else None


def is_said_of_an_entering_token(path: Path) -> bool:
    """As in "the token enters with a counter for each other creature you control"."""
    return any(isinstance(node, Create) and any(is_on(edit, path) for edit in node.edits) for node in path)


def follows_a_target(target: Target, path: Path, earlier: Sequence[Mention]) -> bool:
    """A creature is not called "other" beside a target that is named only by other permanent types."""
    targets = (each.meaning for each in _of_its_kind(target.filter, path, earlier, loosely=True))
    kinds = [
        {node.word for node in walk(each.filter) if isinstance(node, HasType)}
        for each in targets
        if isinstance(each, Target)
    ]
    is_creature = HasType("Creature") in conjuncts(target.filter)
    return any(not (is_creature and each and each <= _NOT_CREATURES) for each in kinds)


def other_than(description: Filter, path: Path, earlier: Sequence[Mention]) -> Mention | None:
    """The nearest thing of the same kind, or None for the source or its controller. Raises Unbound."""
    if any(isinstance(part, OneOf) for part in conjuncts(description)):
        return None
    if Not(Status("spell")) in conjuncts(description) and isinstance(path[-3], All):
        raise Unbound(OTHER)  # No word names the ability that is resolving.
    candidates = [each for each in _of_its_kind(description, path, earlier) if _can_be_left_out(each, path)]
    where = places(description)
    cannot_be_this = where == {Zone.EXILE} or (is_in_a_spell(path) and where <= {Zone.BATTLEFIELD, Zone.GRAVEYARD})
    if cannot_be_this:
        candidates = [each for each in candidates if each.meaning != THIS]
    elif subtypes := {each for each in walk(description) if isinstance(each, HasType) and each.word in SUBTYPES}:
        candidates = [each for each in candidates if _might_be_the_one(each, subtypes, path)]
    if not candidates:
        if cannot_be_this and any(
            each.meaning != THIS and not (each.player or each.in_passing) for each in earlier if is_in_view(each, path)
        ):
            raise Unbound(OTHER)
        return None
    meant = nearest(candidates)
    is_rivalled = any(each.meaning == THIS for each in candidates) and not is_on(clause_of(meant.path), path)
    if isinstance(meant.meaning, Effect | All) and is_rivalled:
        raise Unbound(OTHER)
    return None if meant.meaning == THIS else meant


def _might_be_the_one(mention: Mention, subtypes: set[HasType], path: Path) -> bool:
    """ "Another Lizard" is not said with regard to something that was only called a creature."""
    is_called_so = mention.description is not None and not subtypes.isdisjoint(walk(mention.description))
    is_made_so = isinstance(made := mention.meaning, Effect) and any(each.word in made.words for each in subtypes)
    deals_damage = "damage" in mention.kinds and mention.party == "other"
    is_beside_it = is_on(clause_of(mention.path), path) and not deals_damage
    return is_called_so or is_made_so or mention.meaning == THIS or is_beside_it


def _of_its_kind(
    description: Filter, path: Path, earlier: Sequence[Mention], *, loosely: bool = False
) -> list[Mention]:
    where = places(description)
    return [
        each
        for each in earlier
        if each.meaning is not None and is_in_view(each, path)
        if not (each.only_by_verb or each.last_resort or each.in_passing or each.only_to_reveal)
        if (None in where and each.player is not False) or (where != {None} and each.player is not True)
        if not (loosely and each.through)
        if loosely
        or each.player
        or each.description is None
        or _overlap(description, each.description)
        or _joins(each, where)
    ]


def _joins(mention: Mention, where: frozenset[Place]) -> bool:
    """What has just died, or been exiled or sacrificed, is among the cards where it went."""
    if "dies" in mention.kinds and mention.party == "subject" and where == {Zone.GRAVEYARD}:
        return True
    move = clause_of(mention.path)
    return isinstance(move, MoveTo) and where == {move.zone} and move.zone in (Zone.EXILE, Zone.GRAVEYARD)


def _overlap(description: Filter, other: Filter) -> bool:
    if any(pair <= {*conjuncts(description), *conjuncts(other)} for pair in _OPPOSITES):
        return False
    both_cards = (CARD in conjuncts(description)) == (CARD in conjuncts(other))
    return both_cards and compatible(description, other) and not places(description).isdisjoint(places(other))


def _can_be_left_out(mention: Mention, path: Path) -> bool:
    """Not what paid the cost, nor what was itself called another, unless the same instruction is about it."""
    holder = clause_of(mention.path)
    if is_on(holder, path) and not mention.party:
        return True
    if (
        mention.party
        and not mention.repeated
        and isinstance(clause_of(path), Pattern)
        and holder is not clause_of(path)
    ):
        return False
    if isinstance(mention.description, Or) and ITSELF in mention.description.parts:
        return not is_on(holder, path)
    fork = parting(path, mention.path)
    if fork and isinstance(fork[0], Activated) and (fork[2] is not fork[0].effect or is_on(fork[1], fork[0].costs)):
        return False
    if isinstance(mention.meaning, All) and (mention.player or _leaves_none(mention.meaning, path)):
        return False
    parts = conjuncts(mention.description) if mention.description else ()
    return Not(ITSELF) not in parts and Not(Is(YOU)) not in parts


def _leaves_none(group: All, path: Path) -> bool:
    description = path[-1].filter if isinstance(path[-1], Target) else path[-2]
    return isinstance(description, Filter) and set(conjuncts(group.filter)) <= set(conjuncts(description))
