"""Reading a line from left to right, then rewriting it with its slots and meanings."""

from __future__ import annotations

from itertools import pairwise
from typing import TypeVar, cast

from attrs import evolve

from engine.abilities.ability import Compound, Keyword
from engine.abilities.amounts import THAT_MUCH, Difference, Stat, ThisWay, Variable
from engine.abilities.changes import ChosenWord, Continuous
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.copies import BecomeCopy, CreateCopy
from engine.abilities.effects.flow import By, ChooseWord, ForEach, May
from engine.abilities.filters import (
    CARD,
    ITSELF,
    And,
    HasChosen,
    InZone,
    Is,
    Not,
    Relation,
    Shares,
    all_of,
    conjuncts,
    places,
)
from engine.abilities.node import Ability, Condition, Effect, Node, Selector, rewrite_children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import (
    ACTOR,
    CANDIDATE,
    CHOSEN_OBJECT,
    YOU,
    All,
    Both,
    Choice,
    Group,
    Only,
    Pronoun,
    Related,
    Remembered,
    Target,
)
from engine.oracle.binding import others
from engine.oracle.binding.antecedents import antecedents, means_one_of_several
from engine.oracle.binding.mentions import Mention, Unbound, condition_owner, is_slight, mentions_in
from engine.oracle.binding.paths import (
    Path,
    below,
    branch_not_taken,
    clause_of,
    has_own_candidate,
    is_on,
    parting,
    visit,
)
from engine.oracle.binding.quantities import difference, measured_by

N = TypeVar("N", bound=Node)
_LINE = 10_000
"""Keeps the places of words in successive lines apart."""


class Binder:
    """Binds the lines of one ability, or all the lines of one spell."""

    def __init__(self, *, partial: bool = False) -> None:
        self.partial = partial
        """The words are a part of a line, so a pronoun that finds nothing stands for something before them."""
        self.bindings: list[tuple[Path, Mention]] = []
        self._mentions: list[Mention] = []
        self._clauses: list[Path] = []
        self._meanings: dict[int, Node] = {}
        self._slots: dict[int, str] = {}
        self._lines: list[Node] = []

    def add(self, line: Node) -> None:
        """Raises Unbound."""
        offset = len(self._lines) * _LINE
        self._lines.append(line)
        for at, path in sorted(visit(line), key=lambda each: each[0]):
            node = path[-1]
            if id(node) not in self._meanings:
                self._bind(node, path, at + offset)
            self._mentions += mentions_in(path, at, offset)
            if isinstance(node, Effect | Pattern | Compare):
                self._clauses.append(path)

    def bound(self, node: N) -> N:
        """A line that was added, rewritten. Call it once all are added."""
        return self._with_slot(node, rewrite_children(node, self._rewrite))

    def _slot(self, node: Node) -> str:
        return self._slots.setdefault(id(node), f"{len(self._slots) + 1:02}")

    def _before(self, at: int) -> list[Mention]:
        return [each for each in self._mentions if each.at < at]

    def _bind(self, node: Node, path: Path, at: int) -> None:
        if type(node) in (Choice, Target) and _is_one_from_each(node):
            raise Unbound(node.words)
        if isinstance(node, Pronoun):
            self._bind_pronoun(node, path, at)
        elif isinstance(node, Target):
            self._slot(node)
            if node.other and not others.follows_a_target(node, path, self._before(at)):
                self._bind_first_other(node, path, at)
        elif self.partial:
            return
        elif others.is_open(node) and isinstance(path[-2], And):
            if meant := others.other_than(path[-2], path, self._before(at)):
                self.bindings.append((path, meant))
                self._meanings[id(node)] = Not(Is(self._seen_from(path, meant)))
        elif _is_that_word(node) and not any(_chooses_a_word(line) for line in self._lines):
            raise Unbound(node.words)
        elif isinstance(node, Difference):
            self._meanings[id(node)] = difference(self._clauses, path)
        elif (isinstance(node, ThisWay) or node == THAT_MUCH) and (effect := measured_by(node, path, self._clauses)):
            self._meanings[id(node)] = Variable(self._slot(effect)) if isinstance(effect, Effect) else effect

    def _bind_pronoun(self, pronoun: Pronoun, path: Path, at: int) -> None:
        found = antecedents(pronoun, path, self._before(at))
        if found:
            if means_one_of_several(pronoun, path, found[0]):
                raise Unbound(pronoun.words)
            meanings = tuple(self._seen_from(path, each) for each in found)
            meaning = meanings[0] if len(set(meanings)) == 1 else Both(meanings)
            if isinstance(path[-2], ForEach) and not isinstance(meaning, Remembered):
                raise Unbound(pronoun.words)
            was_a_card = found[0].description is not None and CARD in conjuncts(found[0].description)
            is_card_now = not was_a_card and _is_asked_as_a_card(pronoun, path[-2])
            self._meanings[id(pronoun)] = Related("card", meaning) if is_card_now else meaning
            self.bindings.append((path, found[0]))
            meant = found[0] if len(set(meanings)) == 1 else evolve(found[0], meaning=pronoun, through="")
        elif self.partial or _may_be_linked(pronoun, path):
            self._meanings[id(pronoun)] = pronoun.linked or pronoun
            meant = Mention(at, pronoun, path, pronoun.noun, pronoun.player, pronoun.plural)
        else:
            raise Unbound(pronoun.words or clause_of(path).words)
        if not is_slight(path):
            within = condition_owner(path) or (meant.within if meant.party else None)
            plural = pronoun.plural if not pronoun.player else meant.plural
            again = evolve(meant, at=at, path=path, plural=plural, within=within, only_by_verb=False, repeated=True)
            self._mentions.append(evolve(again, description=meant.description or pronoun.noun, verbs=()))

    def _bind_first_other(self, target: Target, path: Path, at: int) -> None:
        meant = others.other_than(target.filter, path, self._before(at))
        if meant:
            self.bindings.append((path, meant))
        default = Is(YOU) if places(target.filter) == {None} else ITSELF
        self._meanings[id(target)] = Not(Is(self._seen_from(path, meant)) if meant else default)

    def _seen_from(self, path: Path, mention: Mention) -> Selector:
        """Inside "each player ..." the player is the actor; beside "each creature" it is the one being affected."""
        meaning = mention.meaning
        assert meaning is not None
        actor, holder = _actor_on(path), clause_of(mention.path)
        if not mention.through and (actor is meaning or actor is mention.path[-1]):
            return ACTOR
        if isinstance(meaning, Group) and (fork := parting(path, mention.path)) and isinstance(fork[0], Both):
            found: Selector = meaning if isinstance(meaning, All) else self._found_again(meaning)
        elif _is_about_each(meaning, holder, path) and not mention.repeated:
            if has_own_candidate(below(holder, path)):
                raise Unbound(path[-1].words)
            found = CANDIDATE
        elif not mention.repeated and not isinstance(meaning, Target) and branch_not_taken(path, mention.path):
            found = _chosen_anew(meaning, path)
        elif mention.never_picked and isinstance(meaning, Group):
            found = meaning
        else:
            found = self._found_again(meaning)
        return Related(mention.through, found) if mention.through else found

    def _found_again(self, meaning: Node) -> Selector:
        """What was picked or done is remembered, and not picked again."""
        match meaning:
            case Group() | Effect():
                return Remembered(self._slot(meaning))
            case Both(parts):
                return Both(tuple(map(self._found_again, parts)))
            case Related(relation, to):
                return Related(relation, self._found_again(to))
            case Only(of):
                return self._found_again(of)
        return cast(Selector, self._meanings.get(id(meaning), meaning))

    def _rewrite(self, node: Node) -> Node:
        if isinstance(node, Ability):
            return node
        meaning = self._meanings.get(id(node))
        if meaning is None:
            return self._with_slot(node, rewrite_children(node, self._rewrite))
        if isinstance(node, Target):
            assert isinstance(meaning, Not)
            narrowed = evolve(node, other=False, filter=all_of(node.filter, meaning))
            return self._with_slot(node, rewrite_children(narrowed, self._rewrite))
        return evolve(self._rewrite(meaning), words=node.words, at=node.at)

    def _with_slot(self, old: Node, new: N) -> N:
        slot = self._slots.get(id(old))
        return cast(N, evolve(new, slot=slot)) if slot and isinstance(new, Group | Effect) else new


def _is_one_from_each(group: Node) -> bool:
    """ "A card from each graveyard" is several choices, and not one among them all."""
    assert isinstance(group, Group)
    sources = (part.to if isinstance(part, Relation) else part for part in conjuncts(group.filter))
    return any(isinstance(each, InZone | All) and each.words.lower().startswith("each ") for each in sources)


def _is_that_word(node: Node) -> bool:
    """ "That color" or "that name", which is read as the chosen one."""
    return isinstance(node, HasChosen | ChosenWord) and "that " in node.words.lower()


def _chooses_a_word(line: Node) -> bool:
    return "chosen" in line.words or any(isinstance(node, ChooseWord) for node in walk(line))


def _is_asked_as_a_card(pronoun: Pronoun, parent: Node) -> bool:
    """ "That card" is what a permanent or a spell has become, and not what it last was (400.7j)."""
    is_asked_about = isinstance(parent, Stat | Fits | Shares | BecomeCopy | CreateCopy)
    return is_asked_about and pronoun.noun is not None and CARD in conjuncts(pronoun.noun)


def _actor_on(path: Path) -> Selector | None:
    """The subject of the innermost instruction that has one. What follows "unless" has none again."""
    for node, child in reversed(list(pairwise(path))):
        if isinstance(node, May) and child is node.otherwise:
            return None
        if isinstance(node, By) and child is node.effect:
            return node.players
    return None


def _is_about_each(meaning: Node, holder: Node, path: Path) -> bool:
    several = isinstance(meaning, All) or (isinstance(meaning, Choice | Target) and meaning.most != 1)
    if not several or isinstance(holder, ForEach | By | Condition) or not is_on(holder, path):
        return False
    inner = [node for node in below(holder, path) if isinstance(node, Effect)]
    return not inner or isinstance(holder, Continuous)


def _chosen_anew(meaning: Node, path: Path) -> Selector:
    """The instruction that "instead" replaces picks nothing, so the pronoun picks in its place."""
    if isinstance(meaning, Effect) or (isinstance(meaning, Group) and not isinstance(path[-2], Effect)):
        raise Unbound(path[-1].words)
    return cast(Selector, meaning)


def _may_be_linked(pronoun: Pronoun, path: Path) -> bool:
    """Only a spell has costs outside its own lines, and only a permanent keeps a choice."""
    is_spell = isinstance(path[0], Effect)
    if isinstance(pronoun.linked, Remembered):
        return is_spell
    return pronoun.linked is not None and not (pronoun.linked == CHOSEN_OBJECT and (is_spell or pronoun.plural))


def bound(node: N) -> N:
    """Raises Unbound."""
    if isinstance(node, Compound):
        return node if isinstance(node, Keyword) else evolve(node, parts=tuple(map(bound, node.parts)))
    binder = Binder()
    binder.add(node)
    return binder.bound(node)


def referents(earlier: Effect, later: Effect) -> list[tuple[Pronoun, Mention]]:
    """What the pronouns of some words mean among the words just before them."""
    binder = Binder(partial=True)
    try:
        binder.add(earlier)
        binder.add(later)
    except Unbound:
        return []
    return [
        (path[-1], meant)
        for path, meant in binder.bindings
        if isinstance(path[-1], Pronoun) and path[0] is later and meant.path[0] is earlier
    ]
