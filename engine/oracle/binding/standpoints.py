"""How a pronoun finds what it means, from where it stands."""

from itertools import pairwise
from typing import cast

from engine.abilities.amounts import Count, Stat, Variety
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Fits
from engine.abilities.effects.copies import BecomeCopy, CreateCopy
from engine.abilities.effects.flow import By, ForEach, May
from engine.abilities.effects.library import Sought, Top
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, PLAYER, Not, Relation, Shares, Where, all_of, conjuncts
from engine.abilities.node import Condition, Effect, Filter, Node, Selector, walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import (
    CHOSEN_OBJECT,
    EXILED,
    THIS,
    All,
    Choice,
    Group,
    Pronoun,
    Related,
    Remembered,
    Target,
    paid_with,
)
from engine.abilities.spells import PAID_FOR_A_PERMANENT, CastWith
from engine.oracle.binding.mentions import Mention, Unbound
from engine.oracle.binding.paths import Path, below, clause_of, has_own_candidate, is_in_a_spell, is_on
from engine.terms.zones import Zone


def actor_on(path: Path) -> Selector | None:
    """The subject of the innermost instruction that has one. A target, or what follows "unless", has none."""
    for node, child in reversed(list(pairwise(path))):
        if isinstance(node, Target | Delay) or (isinstance(node, May) and child is node.otherwise):
            return None
        if isinstance(node, By) and child is node.effect:
            return node.players
    return None


def is_about_each(meaning: Node, holder: Node, path: Path) -> bool:
    several = isinstance(meaning, All) or (isinstance(meaning, Choice | Target) and meaning.most != 1)
    if not several or isinstance(holder, ForEach | By | Condition) or not is_on(holder, path):
        return False
    inner = [node for node in below(holder, path) if isinstance(node, Effect)]
    if (
        inner
        and not isinstance(holder, Continuous)
        and getattr(path[-1], "plural", True) is False
        and isinstance(path[-2], Stat)
    ):
        raise Unbound(path[-1].words)  # It would be their total.
    return not inner or isinstance(holder, Continuous)


def is_about_them_all(path: Path) -> bool:
    """As in "the number of colors among those creatures"."""
    return isinstance(path[-2], Count | Variety) and path[-1].words.lower().startswith("those ")


def is_about_its_own_noun(pronoun: Pronoun, path: Path) -> bool:
    """Whether it could be the one being tested, as in "creature with as many counters on it as ..."."""
    tests = [place for place, node in enumerate(path) if isinstance(node, Where)]
    if (
        len(tests) != 1
        or pronoun.player
        or pronoun.verb
        or not pronoun.possessive
        or has_own_candidate(path[tests[0] + 1 :])
    ):
        return False
    return pronoun.noun in (None, Not(PLAYER)) and isinstance(path[tests[0] - 2], Group) and pronoun.at >= 0


def chosen_anew(meaning: Node, path: Path) -> Selector:
    """The instruction that "instead" replaces picks nothing, so the pronoun picks in its place."""
    if isinstance(meaning, Effect) or (isinstance(meaning, Group) and not isinstance(path[-2], Effect)):
        raise Unbound(path[-1].words)
    return cast(Selector, meaning)


def is_asked_as_a_card(pronoun: Pronoun, parent: Node) -> bool:
    """ "That card" is what a permanent or a spell has become, and not what it last was (400.7j)."""
    is_asked_about = isinstance(parent, Stat | Fits | Shares | BecomeCopy | CreateCopy)
    noun = parent.filter if isinstance(parent, Fits) and not (pronoun.noun or parent.formerly) else pronoun.noun
    return is_asked_about and noun is not None and CARD in conjuncts(noun)


def is_the_cards_value(pronoun: Pronoun, path: Path, meant: Mention) -> bool:
    """A card that is put onto the battlefield may be a copy there, and have another mana value."""
    move = clause_of(meant.path)
    has_entered = isinstance(move, MoveTo) and move.zone is Zone.BATTLEFIELD
    is_called_a_card = pronoun.noun is None or CARD in conjuncts(pronoun.noun)
    return has_entered and is_called_a_card and getattr(path[-2], "name", "") == "mana value"


def is_each_players_own(path: Path, meant: Mention) -> bool:
    """Several players each found or exiled cards, and now each moves their own. Raises Unbound."""
    finders, actor = actor_on(meant.path), actor_on(path)
    is_moved_again = isinstance(meant.meaning, MoveTo) and isinstance(path[-2], MoveTo)
    if not (isinstance(meant.meaning, Sought) or is_moved_again) or None in (finders, actor) or actor is finders:
        return False
    loops = (node for node in meant.path if isinstance(node, ForEach) or getattr(node, "players", None) is finders)
    if not any((isinstance(each, ForEach) or isinstance(finders, All)) and not is_on(each, path) for each in loops):
        return False
    if not isinstance(path[-2], Effect):
        raise Unbound(clause_of(path).words)
    return True


def is_its_owners_own(path: Path, meaning: Selector) -> bool:
    """If "the exiled card" is several cards (607.3), each owner acts only on their own."""
    actor = actor_on(path)
    return (
        meaning == EXILED and isinstance(path[-2], Effect) and isinstance(actor, Related) and actor.relation == "owner"
    )


def kind_among_them(pronoun: Pronoun, meant: Mention) -> Filter | None:
    """ "The exiled land cards" are only some of the top cards that were exiled."""
    are_of_any_kind = isinstance(getattr(meant.meaning, "what", meant.meaning), Top)
    if not (pronoun.plural and pronoun.noun and are_of_any_kind and CARD in conjuncts(pronoun.noun)):
        return None
    return None if pronoun.noun == CARD else pronoun.noun


def linked_meaning(pronoun: Pronoun, path: Path) -> Selector | None:
    """Only a permanent keeps a choice. It speaks of the cost of its spell only beside a test of how it was cast."""
    is_spell, linked = is_in_a_spell(path), pronoun.linked
    if not is_spell and pronoun.verb in PAID_FOR_A_PERMANENT and any(map(_asks_how_it_was_cast, walk(path[0]))):
        return Related(paid_with(pronoun.verb).slot, THIS)
    if not is_spell and pronoun.words.lower() == "the token" and not any(isinstance(n, Create) for n in walk(path[0])):
        return All(all_of(pronoun.noun, Relation("created with", THIS)))  # 607.2c
    if isinstance(linked, Remembered):
        return linked if is_spell else None
    return None if linked == CHOSEN_OBJECT and (is_spell or pronoun.plural) else linked


def _asks_how_it_was_cast(node: Node) -> bool:
    return isinstance(node, Fits) and node.subject == THIS and isinstance(node.filter, CastWith)
