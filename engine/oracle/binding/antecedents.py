"""Which of the mentions that a pronoun could mean it does mean."""

from collections.abc import Sequence
from typing import cast

from attrs import evolve

from engine.abilities.amounts import Happened, Stat
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.damage import DealDamage
from engine.abilities.effects.deciding import Alternatives
from engine.abilities.effects.flow import By, Choose, ForEach, If, steps_of
from engine.abilities.effects.library import Rest, Until
from engine.abilities.effects.permanents import Attach
from engine.abilities.filters import (
    CARD,
    CREATURE,
    PLAYER,
    YOU_CONTROL,
    HasType,
    Not,
    OneOf,
    Relation,
    Shares,
    Status,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Effect, Filter, Node, walk
from engine.abilities.selectors import THIS, Both, Choice, Group, Only, Pronoun, Related, Target
from engine.oracle.binding.agreement import compatible, could_mean, literally, states
from engine.oracle.binding.mentions import Mention, Unbound
from engine.oracle.binding.parties import the_party
from engine.oracle.binding.paths import Path, clause_of, is_in_a_spell, is_on, parting
from engine.terms.zones import Zone

_ATTACHMENT = any_of(HasType("Aura"), HasType("Equipment"))


def antecedents(pronoun: Pronoun, path: Path, earlier: Sequence[Mention]) -> list[Mention]:
    """One mention, or one from each way that the text could have gone. None if nothing fits. Raises Unbound."""
    if located := [each for each in earlier if _is_located_by(pronoun, path, each)]:
        return located[-1:]
    if tested := _tested_against(path, earlier):
        earlier = [each for each in earlier if each.meaning != tested.meaning or each.through != tested.through]
    earlier = [each for each in earlier if not each.in_passing]
    fitting = [each for each in earlier if could_mean(pronoun, path, each)]
    if isinstance(path[-2], Fits) and pronoun.noun is None:
        fitting = [each for each in fitting if not _is_in_parallel_case(each, path)]
    if _is_compared_with_this(path):
        fitting = [each for each in fitting if each.meaning != THIS] or fitting
    if not all(each.last_resort for each in fitting):
        fitting = [each for each in fitting if not each.last_resort]
    if not fitting and pronoun.noun == Not(PLAYER):
        fitting = [each for each in earlier if could_mean(evolve(pronoun, noun=None), path, each)]
    if not fitting:
        return _targets_together(pronoun, path, earlier)
    meant = _preferred(pronoun, path, fitting)
    if meant.meaning is None:
        raise Unbound(pronoun.words)
    if pronoun.verb and not pronoun.plural and isinstance(until := getattr(meant.meaning, "what", None), Until):
        # After "until you exile a nonland card", "the exiled card" is that one.
        meant = next((each for each in earlier if each.meaning is until.wanted and not each.plural), meant)
    if meant.party:
        meant = the_party(pronoun, path, meant, fitting)
    found = [meant]
    if any(isinstance(node, If | Alternatives) for node in meant.path):
        other_number = evolve(pronoun, plural=not pronoun.plural)
        twins = [each for each in earlier if each in fitting or could_mean(other_number, path, each)]
        found += _in_the_other_branch(meant, path, twins)
    is_about_all = isinstance(path[-2], OneOf) or (pronoun.plural and pronoun.verb == Choose.verb)
    more = [each for each in fitting if each not in found and _is_also_this_way(each, path)] if is_about_all else []
    if not all(_are_one_step(each, meant) for each in more):
        raise Unbound(clause_of(path).words)
    return found + more


def named_in_passing(pronoun: Pronoun, path: Path, earlier: Sequence[Mention]) -> list[Mention]:
    """For a pronoun that nothing else fits, the only one that a description has named."""
    fitting = [each for each in earlier if each.in_passing and could_mean(pronoun, path, each)]
    return fitting[-1:] if len({(each.meaning, each.through) for each in fitting}) == 1 else []


def _tested_against(path: Path, earlier: Sequence[Mention]) -> Mention | None:
    """In "if it shares a color with that permanent", the last words mean something other than "it" does."""
    clause = clause_of(path)
    if not (isinstance(path[-2], Relation | Shares) and isinstance(clause, Fits)):
        return None
    return next((each for each in earlier if each.path[-1] is clause.subject), None)


def _is_compared_with_this(path: Path) -> bool:
    """As in "its toughness is greater than this creature's toughness"."""
    number, comparison = path[-2], path[-3:][0]
    return isinstance(comparison, Compare) and isinstance(number, Stat) and comparison.right == evolve(number, of=THIS)


def _is_also_this_way(mention: Mention, path: Path) -> bool:
    """Whether "this way" covers an earlier instruction with the same verb too is in doubt, unless that is a cost."""
    line, what = mention.path[0], getattr(mention.meaning, "what", None)
    is_from_a_hand = any(isinstance(node, Group) and "hand this way" in node.words for node in path)
    if is_from_a_hand and isinstance(what, Group) and Zone.HAND not in places(what.filter):
        return False
    return (
        isinstance(mention.meaning, Effect) and line is path[0] and is_on(getattr(line, "effect", line), mention.path)
    )


def _are_one_step(first: Mention, last: Mention) -> bool:
    """They are alternatives, or choices with nothing done in between, so that later words speak of both."""
    fork = parting(first.path, last.path)
    if fork is None or not isinstance(fork[0], Effect):
        return False
    between = (node for node in walk(fork[0]) if first.path[-1].at <= node.at <= last.path[-1].at)
    only_choices = all(isinstance(node, Choose | By) for node in between if _is_a_step(node))
    return isinstance(fork[0], Alternatives) or only_choices


def _is_a_step(node: Node) -> bool:
    return isinstance(node, Effect) and steps_of(node) == (node,)


def _is_located_by(pronoun: Pronoun, path: Path, mention: Mention) -> bool:
    """In "this card from its owner's graveyard"."""
    holder = mention.path[-2:][0]
    return (
        not pronoun.player and isinstance(holder, Only) and holder.of is mention.path[-1] and is_on(holder.filter, path)
    )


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
    if pronoun.plural and not meant.repeated and isinstance(whole := meant.path[-2:][0], Both):
        meant = next((each for each in fitting if each.meaning is whole), meant)
        if meant.meaning is whole:
            return meant
    if pronoun.plural and pronoun.noun in (None, CARD) and not any(isinstance(node, Rest) for node in walk(path[0])):
        # After "until you reveal four land cards", "those cards" are all that were revealed.
        meant = next(
            (each for each in fitting if isinstance(each.meaning, Until) and is_on(each.meaning, meant.path)), meant
        )
        fitting = [each for each in fitting if each is meant or not is_on(meant.path[-1], each.path)]
    if pronoun.player is None and pronoun.noun and meant.player:
        # "That permanent or player" is what could be either, and not a player who was named since.
        meant = nearest([each for each in fitting if each.player is None and each.description] or [meant])
    if pronoun.noun not in (None, Not(PLAYER)):
        return _by_noun(pronoun, meant, fitting)
    if isinstance(path[-2], Attach) and path[-2].what is pronoun:
        attachments = [each for each in fitting if states(_ATTACHMENT, each.description)]
        meant = nearest(attachments) if attachments and states(CREATURE, meant.description) else meant
    if isinstance(path[-2], Related) and path[-2].relation == "attacked":
        meant = next((each for each in fitting if "attack" in each.kinds and each.party == "subject"), meant)
    if (
        pronoun.noun is None
        and not isinstance(path[-2], Happened)
        and (source := _source_of_damage(pronoun, path, meant, fitting))
    ):
        return source
    around = [each for each in fitting if isinstance(each.meaning, Group) and is_on(each.meaning, meant.path[:-1])]
    is_its_player = len(meant.path) > 1 and isinstance(meant.path[-2], Relation)
    return around[0] if around and is_its_player else meant


def _by_noun(pronoun: Pronoun, meant: Mention, fitting: list[Mention]) -> Mention:
    """One that was called by that noun beats a nearer "permanent"."""
    noun = cast(Filter, pronoun.noun)
    called = [each for each in fitting if states(noun, each.description)]
    if called and meant.description and places(meant.description) == {Zone.BATTLEFIELD}:
        meant = nearest(called)
    by_this_noun = [each for each in called if literally(noun, each.description)]
    objects = [each for each in by_this_noun if each.player is False]
    if objects and meant.player is None and pronoun.player is False:
        meant = nearest(objects)  # "Any target" would be "that permanent or player".
    if (
        by_this_noun
        and meant.repeated
        and getattr(meant.path[-1], "noun", None)
        and not literally(noun, meant.description)
    ):
        meant = nearest(by_this_noun)  # "That Archer" has just been called something else.
    if by_this_noun and meant.meaning is None and not literally(noun, meant.description):
        meant = nearest(by_this_noun)  # "If you control a Dragon" does not make "that creature" a Dragon.
    if isinstance(meant.path[-1], Effect) and Status("token") not in conjuncts(noun):
        meant = _rather_than_a_token(pronoun, meant, called)
    is_rivalled = any(isinstance(each.meaning, Target) for each in called)
    if is_rivalled and isinstance(clause_of(meant.path), ForEach) and not literally(noun, meant.description):
        raise Unbound(pronoun.words)
    return meant


def _rather_than_a_token(pronoun: Pronoun, token: Mention, called: list[Mention]) -> Mention:
    """What an instruction made is "that creature" only if nothing else is. Words used before keep their meaning."""
    others = [each for each in called if not isinstance(each.meaning, Effect) and literally(CREATURE, each.description)]
    if not others or not literally(CREATURE, pronoun.noun):
        return token
    if said := [each for each in others if each.repeated and each.path[-1].words.lower() == pronoun.words.lower()]:
        return nearest(said)
    raise Unbound(pronoun.words)


def _source_of_damage(pronoun: Pronoun, path: Path, meant: Mention, fitting: list[Mention]) -> Mention | None:
    """In "deals damage to a creature equal to its power", and in a second "it deals", the source is meant."""
    damage = clause_of(meant.path)
    if not isinstance(damage, DealDamage) or not is_on(damage.to, meant.path):
        return None
    source = next((each for each in fitting if is_on(damage.source, each.path)), None)
    if source is None:
        return None
    if not is_on(damage, path):
        if isinstance(path[-2], DealDamage) and path[-2].source is pronoun:
            return source
        if getattr(path[-2], "verb", "") == "sacrifice" and _is_yours(source) and not _is_yours(meant):
            return source
        is_in_doubt = source.meaning != THIS and not meant.repeated
    elif (
        not isinstance(damage.amount, Node)
        or not is_on(damage.amount, path)
        or (source.meaning == THIS and not _could_have(path[-2], source))
    ):
        return None
    elif isinstance(damage.to, Target):
        return source
    else:
        is_in_doubt = True
    if is_in_doubt:
        raise Unbound(pronoun.words)
    return None


def _is_yours(mention: Mention) -> bool:
    return mention.description is not None and YOU_CONTROL in conjuncts(mention.description)


def _could_have(number: Node, this: Mention) -> bool:
    """A spell has no counters, and only a creature has power."""
    if is_in_a_spell(this.path):
        return False
    return not isinstance(number, Stat) or this.description is None or compatible(CREATURE, this.description)


def _in_the_other_branch(meant: Mention, path: Path, fitting: list[Mention]) -> list[Mention]:
    """After "A. If ..., B instead" or "A or B", later words speak of whichever was done."""
    for node in meant.path:
        if isinstance(node, If) and node.otherwise and not is_on(node, path):
            other: Node = node.otherwise if is_on(node.then, meant.path) else node.then
            twins = [each for each in fitting if is_on(other, each.path) and each.meaning is not None]
            if twins and (nearest(twins).meaning is not meant.meaning or nearest(twins).through != meant.through):
                return [nearest(twins)]
        if isinstance(node, Alternatives) and isinstance(meant.meaning, Choice) and not is_on(node, path):
            picks = [each for each in fitting if isinstance(each.meaning, Choice) and each.through == meant.through]
            others = (option for option in node.options if not is_on(option, meant.path))
            if found := [nearest(own) for option in others if (own := [p for p in picks if is_on(option, p.path)])]:
                return found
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
