"""Which of the mentions that a pronoun could mean it does mean."""

from collections.abc import Sequence
from typing import cast

from attrs import evolve

from engine.abilities.amounts import Stat
from engine.abilities.conditions import Fits
from engine.abilities.effects.damage import DealDamage
from engine.abilities.effects.flow import ForEach, If
from engine.abilities.effects.library import Rest, Until
from engine.abilities.effects.permanents import Attach
from engine.abilities.filters import (
    CARD,
    CREATURE,
    PLAYER,
    HasType,
    Is,
    Not,
    OneOf,
    Relation,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Effect, Filter, Node, Selector, children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import THIS, YOU, All, Both, Group, Pronoun, Target
from engine.oracle.binding.agreement import compatible, could_mean, states
from engine.oracle.binding.mentions import ROLES, Mention, Unbound
from engine.oracle.binding.paths import Path, below, clause_of, is_on
from engine.terms.zones import Zone

_ATTACHMENT = any_of(HasType("Aura"), HasType("Equipment"))


def antecedents(pronoun: Pronoun, path: Path, earlier: Sequence[Mention]) -> list[Mention]:
    """One mention, or one from each way that the text could have gone. None if nothing fits. Raises Unbound."""
    fitting = [each for each in earlier if could_mean(pronoun, path, each)]
    if isinstance(path[-2], Fits) and pronoun.noun is None:
        fitting = [each for each in fitting if not _is_in_parallel_case(each, path)]
    if not fitting and pronoun.noun == Not(PLAYER):
        fitting = [each for each in earlier if could_mean(evolve(pronoun, noun=None), path, each)]
    if not fitting:
        return _targets_together(pronoun, path, earlier)
    meant = _preferred(pronoun, path, fitting)
    if meant.meaning is None:
        raise Unbound(pronoun.words)
    if meant.party and not meant.repeated:
        meant = _in_every_event(meant, fitting, pronoun)
    if meant.meaning in ROLES.values() and _is_overwritten(meant, path):
        raise Unbound(pronoun.words)
    other_number = evolve(pronoun, plural=not pronoun.plural)
    twins = [each for each in earlier if each in fitting or could_mean(other_number, path, each)]
    return [meant, *_in_the_other_branch(meant, path, twins)]


def asks_about_it(effect: Node) -> bool:
    """Whether it starts "If it's ..."."""
    return isinstance(effect, If) and any(
        isinstance(node, Fits) and isinstance(node.subject, Pronoun) and not node.subject.player
        for node in walk(effect.condition)
    )


def _is_in_parallel_case(mention: Mention, path: Path) -> bool:
    """In "If it's a land card, create a token. If it's not, ..." both ask about the same thing."""
    cases = (node for node in mention.path if isinstance(node, If) and not is_on(node, path))
    return any(asks_about_it(case) and is_on(case.then, mention.path) for case in cases)


def nearest(mentions: Sequence[Mention]) -> Mention:
    """What an instruction brings about comes after all its words."""
    return max(reversed(mentions), key=lambda each: (each.at, isinstance(each.path[-1], Effect)))


def _preferred(pronoun: Pronoun, path: Path, fitting: list[Mention]) -> Mention:
    meant = nearest(fitting)
    if pronoun.verb or pronoun.player:
        return meant
    if pronoun.plural and pronoun.noun in (None, CARD) and not any(isinstance(node, Rest) for node in walk(path[0])):
        # After "until you reveal four land cards", "those cards" are all that were revealed.
        meant = next(
            (each for each in fitting if isinstance(each.meaning, Until) and is_on(each.meaning, meant.path)), meant
        )
        fitting = [each for each in fitting if each is meant or not is_on(meant.path[-1], each.path)]
    if pronoun.noun not in (None, Not(PLAYER)):
        return _by_noun(pronoun, meant, fitting)
    if isinstance(path[-2], Attach) and path[-2].what is pronoun:
        attachments = [each for each in fitting if states(_ATTACHMENT, each.description)]
        meant = nearest(attachments) if attachments and states(CREATURE, meant.description) else meant
    if pronoun.noun is None and (source := _source_of_damage(pronoun, path, meant, fitting)):
        return source
    if meant.party and not meant.repeated and pronoun.noun is None:
        return min((each for each in fitting if each.path[-1] is meant.path[-1]), key=lambda each: each.at)
    around = [each for each in fitting if isinstance(each.meaning, Group) and is_on(each.meaning, meant.path[:-1])]
    is_its_player = len(meant.path) > 1 and isinstance(meant.path[-2], Relation)
    return around[0] if around and is_its_player else meant


def _by_noun(pronoun: Pronoun, meant: Mention, fitting: list[Mention]) -> Mention:
    """One that was called by that noun beats a nearer "permanent". Two parties that both were leave it in doubt."""
    noun = cast(Filter, pronoun.noun)
    called = [each for each in fitting if states(noun, each.description)]
    if called and meant.description and places(meant.description) == {Zone.BATTLEFIELD}:
        meant = nearest(called)
    if (
        isinstance(clause_of(meant.path), ForEach)
        and any(isinstance(each.meaning, Target) for each in called)
        and meant.description
        and not set(conjuncts(noun)) <= set(conjuncts(meant.description))
    ):
        raise Unbound(pronoun.words)
    rivals = [each for each in called if each.path[-1] is meant.path[-1] and each.party != meant.party]
    if meant in called and any(not isinstance(getattr(each.path[-1], each.party), Is) for each in rivals):
        if not isinstance(getattr(meant.path[-1], meant.party), Is):
            raise Unbound(pronoun.words)
        return rivals[0]
    return meant


def _source_of_damage(pronoun: Pronoun, path: Path, meant: Mention, fitting: list[Mention]) -> Mention | None:
    """In "deals damage to a creature equal to its power", and in a second "it deals", the source is meant."""
    damage = clause_of(meant.path)
    if not isinstance(damage, DealDamage) or not is_on(damage.to, meant.path):
        return None
    own_power = is_on(damage, path) and isinstance(path[-2], Stat) and isinstance(damage.to, Target)
    deals_again = isinstance(path[-2], DealDamage) and path[-2].source is pronoun
    sources = [each for each in fitting if is_on(damage.source, each.path)]
    if own_power and sources and sources[0].meaning == THIS and not _has_power(sources[0]):
        return None
    if sources and (own_power or deals_again):
        return sources[0]
    if sources and sources[0].meaning != THIS and not is_on(damage, path) and not meant.repeated:
        raise Unbound(pronoun.words)
    return None


def _has_power(this: Mention) -> bool:
    is_spell_line = not any(hasattr(node, "zones") for node in this.path[:1])
    return not is_spell_line and (this.description is None or compatible(CREATURE, this.description))


def _in_every_event(meant: Mention, fitting: list[Mention], pronoun: Pronoun) -> Mention:
    """With several trigger events, it must play the same part in each."""
    assert meant.within is not None
    for pattern in children(meant.within):
        if isinstance(pattern, Pattern) and pattern is not meant.path[-1]:
            parties = [each for each in fitting if each.path[-1] is pattern]
            same = [each for each in parties if (each.party, each.through) == (meant.party, meant.through)]
            if meant.meaning == THIS and (not parties or any(each.meaning == THIS for each in parties)):
                continue
            if not same:
                raise Unbound(pronoun.words)
            if same[0].meaning != meant.meaning:
                meant = evolve(meant, meaning=ROLES[meant.party])
    return meant


def _is_overwritten(meant: Mention, path: Path) -> bool:
    """The event of a delayed ability or a replacement effect takes the place of the one that it was created by."""
    party = next(name for name, role in ROLES.items() if role == meant.meaning)
    for node in below(meant.origin, path) if meant.origin else ():
        patterns = [child for child in children(node) if isinstance(child, Pattern)]
        if not any(is_on(pattern, path) for pattern in patterns) and any(_renames(each, party) for each in patterns):
            return True
    return False


def _renames(pattern: Pattern, party: str) -> bool:
    description = getattr(pattern, party)
    one_of: Selector | None = getattr(description, "one_of", None)
    return description is not None and one_of != YOU and not isinstance(one_of, Pronoun)


def _in_the_other_branch(meant: Mention, path: Path, fitting: list[Mention]) -> list[Mention]:
    """After "A. If ..., B instead", later words speak of whichever was done."""
    for node in meant.path:
        if isinstance(node, If) and node.otherwise and not is_on(node, path):
            other: Node = node.otherwise if is_on(node.then, meant.path) else node.then
            twins = [each for each in fitting if is_on(other, each.path) and each.meaning is not None]
            if twins and (nearest(twins).meaning is not meant.meaning or nearest(twins).through != meant.through):
                return [nearest(twins)]
    return []


def _targets_together(pronoun: Pronoun, path: Path, earlier: Sequence[Mention]) -> list[Mention]:
    """ "Those creatures", after two that were targeted one by one."""
    if not pronoun.plural or pronoun.verb:
        return []
    singular = evolve(pronoun, plural=False)
    fitting = [each for each in earlier if not each.repeated and could_mean(singular, path, each)]
    targets = [each for each in fitting if isinstance(each.meaning, Target) and not each.through]
    if len(targets) < 2 or len(targets) < len([each for each in fitting if each.meaning != THIS]):
        return []
    both = Both(tuple(each.meaning for each in targets if isinstance(each.meaning, Target)))
    return [evolve(targets[-1], meaning=both, plural=True)]


def means_one_of_several(pronoun: Pronoun, path: Path, meant: Mention) -> bool:
    """ "That player" after "each player", once the instruction that goes through them is over."""
    several = meant.meaning
    if not meant.player or meant.through or pronoun.words.lower().startswith(("they", "their", "them", "those")):
        return False
    if not isinstance(several, All) and not (isinstance(several, Target) and several.most != 1):
        return False
    is_among_affected = any(isinstance(part, OneOf) for part in conjuncts(several.filter))
    return not is_among_affected and not any(several is child for node in path for child in _parts_of(node))


def _parts_of(node: Node) -> list[Node]:
    return [part for child in children(node) for part in (child.parts if isinstance(child, Both) else (child,))]
