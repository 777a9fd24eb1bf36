"""Reading a line from left to right, then rewriting it with its slots and meanings."""

from __future__ import annotations

from operator import itemgetter
from typing import TypeVar, cast

from attrs import evolve

from engine.abilities.ability import Compound, Keyword
from engine.abilities.amounts import THAT_MUCH, Difference, Stat, ThisWay, Variable, as_told
from engine.abilities.changes import Duration
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.chance import EVEN_RESULTS, ODD_RESULTS, Roll
from engine.abilities.effects.flow import ForEach
from engine.abilities.effects.library import Rest
from engine.abilities.effects.zones import DrawCards
from engine.abilities.filters import (
    CARD,
    ITSELF,
    PLAYER,
    And,
    HasChosen,
    Is,
    Not,
    Relation,
    Shares,
    Where,
    all_of,
    conjuncts,
    places,
)
from engine.abilities.node import Ability, Effect, Node, Selector, rewrite_children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import (
    ACTOR,
    AFFECTED,
    CANDIDATE,
    THIS,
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
    drawn_by,
)
from engine.oracle.binding import doubts, others, portions, standpoints
from engine.oracle.binding.antecedents import antecedents, named_in_passing
from engine.oracle.binding.mentions import Mention, Unbound, is_slight, mentions_in, repeated_by
from engine.oracle.binding.paths import (
    Path,
    are_both_done,
    below,
    branch_not_taken,
    clause_of,
    has_own_candidate,
    is_in_a_spell,
    is_on,
    parting,
    visit,
)
from engine.oracle.binding.quantities import difference, measured_by

N = TypeVar("N", bound=Node)
_LINE = 10_000
"""Keeps the places of words in successive lines apart."""
_MEASURABLE = (Effect, Pattern, Compare)
"""What "that much" or "the difference" may speak of."""


class Binder:
    """Binds the lines of one ability, or all the lines of one spell."""

    def __init__(self, *, partial: bool = False) -> None:
        self.partial = partial
        """The words are a part of a line, so a pronoun that finds nothing stands for something before them."""
        self.bindings: list[tuple[Path, Mention]] = []
        self._mentions: list[Mention] = []
        self._passed: list[tuple[Path, int, int]] = []
        """The nodes whose mentions nothing has asked for yet. In most lines nothing ever does."""
        self._clauses: list[Path] = []
        self._meanings: dict[int, Node] = {}
        self._slots: dict[int, str] = {}
        self._of_the_event: set[int] = set()
        """Amounts that speak of the event. An X that is used twice is met twice, and means the same each time."""
        self._lines: list[Node] = []

    def add(self, line: Node) -> None:
        """Raises Unbound."""
        offset = len(self._lines) * _LINE
        self._lines.append(line)
        for at, path in sorted(visit(line), key=itemgetter(0)):
            node = path[-1]
            if id(node) not in self._meanings:
                self._bind(node, path, at + offset)
            self._passed.append((path, at, offset))
            if isinstance(node, _MEASURABLE):
                self._clauses.append(path)

    def bound(self, node: N) -> N:
        """A line that was added, rewritten. Call it once all are added."""
        return self._with_slot(node, rewrite_children(node, self._rewrite)) if self._meanings or self._slots else node

    def _slot(self, node: Node) -> str:
        return self._slots.setdefault(id(node), f"{len(self._slots) + 1:02}")

    def _before(self, at: int) -> list[Mention]:
        self._mentions += [each for passed in self._passed for each in mentions_in(*passed)]
        self._passed.clear()
        return [each for each in self._mentions if each.at < at]

    def _bind(self, node: Node, path: Path, at: int) -> None:
        if not self.partial and doubts.is_misread(path, self._lines):
            if node != HasChosen("name"):
                raise Unbound(node.words)
            self._bind_that_name(path, at)
        elif isinstance(node, Pronoun):
            self._bind_pronoun(node, path, at)
        elif node == THIS and node.words.lower() in ("his", "her") and is_in_a_spell(path) and not self.partial:
            its = Pronoun(possessive=True, words=node.words, at=node.at)  # An instant or a sorcery is no person.
            self._bind_pronoun(its, (*path[:-1], its), at)
            self._meanings[id(node)] = self._meanings[id(its)]
        elif isinstance(node, Target):
            self._slot(node)
            if node.other and not others.follows_a_target(node, path, self._before(at)):
                self._bind_first_other(node, path, at)
        elif self.partial:
            return
        elif others.is_open(node) and isinstance(path[-2], And):
            if alike := others.likeness_to_its_own_kind(path):
                self._meanings[id(node)] = Not(Is(CANDIDATE))
                self._meanings[id(alike)] = Where(Fits(CANDIDATE, evolve(alike)))
            elif others.is_said_of_an_entering_token(path):
                self._meanings[id(node)] = Not(Is(AFFECTED))
            elif meant := others.other_than(path[-2], path, self._before(at)):
                self.bindings.append((path, meant))
                self._meanings[id(node)] = Not(Is(self._seen_from(path, meant)))
        elif isinstance(node, Variable) and node in (ODD_RESULTS, EVEN_RESULTS):
            if sum(isinstance(each[-1], Roll) for each in self._clauses) != 1:
                raise Unbound(node.words)
        elif isinstance(node, Difference):
            self._meanings[id(node)] = difference(self._clauses, path)
        elif (isinstance(node, ThisWay) or node == THAT_MUCH) and id(node) not in self._of_the_event:
            effect = measured_by(node, path, self._clauses)
            if isinstance(effect, DrawCards) and node == THAT_MUCH:
                self._meanings[id(node)] = as_told(self._slot(effect))
            elif effect:
                self._meanings[id(node)] = Variable(self._slot(effect)) if isinstance(effect, Effect) else effect
            elif node.words:
                self._of_the_event.add(id(node))

    def _bind_pronoun(self, pronoun: Pronoun, path: Path, at: int) -> None:
        found = antecedents(pronoun, path, self._before(at))
        is_unrivalled = not found or (found[0].meaning == THIS and (pronoun.noun or is_in_a_spell(path)))
        if is_unrivalled and standpoints.is_about_its_own_noun(pronoun, path):
            self._meanings[id(pronoun)] = CANDIDATE
            return
        if found and not portions.is_the_rest_of_the_exiled(path):
            found = self._as_it_was_meant_before(pronoun, found[0]) or found
        elif not self.partial and portions.is_the_rest(path):
            self._bind_the_rest(path[:-1], at)
            return
        elif not self.partial and portions.is_picked_among(pronoun, path):
            found = self._any_group(pronoun, path, at)
        elif not self.partial:
            found = named_in_passing(pronoun, path, self._before(at))
        if found:
            meaning = self._meanings[id(pronoun)] = self._meaning(pronoun, path, found)
            self.bindings.append((path, found[0]))
            is_either = len(found) > 1 and isinstance(meaning, Both)
            meant = evolve(found[0], meaning=pronoun, through="") if is_either else found[0]
        elif linked := (pronoun.linked or pronoun) if self.partial else standpoints.linked_meaning(pronoun, path):
            self._meanings[id(pronoun)] = linked
            meant = Mention(at, pronoun, path, pronoun.noun, pronoun.player, pronoun.plural)
        else:
            raise Unbound(pronoun.words or clause_of(path).words)
        if not is_slight(path):
            self._mentions.append(repeated_by(pronoun, path, at, meant))

    def _bind_that_name(self, path: Path, at: int) -> None:
        """Where no name is chosen, it is that of the one object which was just spoken of."""
        its = Pronoun(possessive=True, words=path[-1].words, at=path[-1].at)
        likeness = self._meanings[id(path[-1])] = Shares("name", its)
        self._bind_pronoun(its, (*path[:-1], likeness, its), at)
        if self.bindings[-1][1].plural or self.bindings[-1][1].meaning == THIS:
            raise Unbound(its.words)

    def _any_group(self, pronoun: Pronoun, path: Path, at: int) -> list[Mention]:
        """With no cards laid out, "one of them" picks among whatever "them" means, wherever that is."""
        them, earlier = evolve(pronoun, verb="", possessive=True), self._before(at)
        found = antecedents(them, path, earlier) or named_in_passing(them, path, earlier)
        if found and isinstance(rest := path[-2], Rest):
            if not portions.can_be_picked_among(found[0], path):
                raise Unbound(clause_of(path).words)
            self._meanings[id(rest)] = pronoun
            self._meanings[id(portions.place_beside(path))] = Not(PLAYER)
        return found

    def _bind_the_rest(self, path: Path, at: int) -> None:
        rest = cast(Rest, path[-1])
        if pile := portions.other_pile(path):
            self._meanings[id(rest)] = pile
            return
        pick, pool = portions.last_pick(path, self._before(at))
        left = self._meanings[id(rest)] = portions.left_over(rest, pool, self._found_again(pick.path[-1]))
        self._mentions.append(portions.mention_of(left, pick, path, at))

    def _as_it_was_meant_before(self, pronoun: Pronoun, nearest: Mention) -> list[Mention]:
        """After "players other than that player", "that player" is still the same one."""
        if not (pronoun.player and pronoun.words.lower().startswith("that ") and nearest.plural):
            return []
        inside = (each for each in self.bindings if is_on(nearest.path[-1], each[0]))
        return [meant for path, meant in inside if path[-1].words == pronoun.words and not nearest.through][-1:]

    def _meaning(self, pronoun: Pronoun, path: Path, found: list[Mention]) -> Selector:
        if not are_both_done(found[0].path, found[-1].path):
            self._share_a_slot([each.meaning for each in found if not each.through])
        meanings = tuple(dict.fromkeys(self._seen_from(path, each) for each in found))
        meaning, first = meanings[0] if len(meanings) == 1 else Both(meanings), found[0]
        needs_one_slot = isinstance(path[-2], ForEach) or (isinstance(path[-2], Rest) and len(found) > 1)
        if (needs_one_slot and not isinstance(meaning, Remembered)) or doubts.is_out_of_reach(pronoun, path, first):
            raise Unbound(pronoun.words)
        if first.in_passing and CANDIDATE in walk(meaning):
            raise Unbound(pronoun.words)
        if pronoun.verb == DrawCards.verb and isinstance(meaning, Remembered) and isinstance(first.meaning, DrawCards):
            meaning = drawn_by(meaning.slot)
        if standpoints.is_each_players_own(path, first) or standpoints.is_its_owners_own(path, meaning):
            return Only(meaning, Relation("owner", ACTOR))
        if kind := standpoints.kind_among_them(pronoun, first):
            return Only(meaning, kind)
        was_a_card = first.description is not None and CARD in conjuncts(first.description)
        if was_a_card and isinstance(number := path[-2], Stat) and standpoints.is_the_cards_value(pronoun, path, first):
            self._meanings[id(number)] = evolve(number, name="mana value as a card")
        return (
            Related("card", meaning)
            if not was_a_card and standpoints.is_asked_as_a_card(pronoun, path[-2])
            else meaning
        )

    def _share_a_slot(self, twins: list[Node | None]) -> None:
        """Of an instruction and the one that may replace it, only one fills the slot."""
        if len(twins) == 2 and all(isinstance(each, All | Choice | Effect) for each in twins):
            first, second = sorted(cast(list[Node], twins), key=lambda each: id(each) not in self._slots)
            self._slots.setdefault(id(second), self._slot(first))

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
        actor, holder = standpoints.actor_on(path), clause_of(mention.path)
        if not mention.through and (actor is meaning or actor is mention.path[-1]):
            return ACTOR
        fork = None if mention.repeated else parting(path, mention.path)
        if isinstance(meaning, Group) and fork and isinstance(fork[0], Both):
            found: Selector = meaning if isinstance(meaning, All) else self._found_again(meaning)
        elif (not mention.repeated or _is_singled_out(path, mention)) and standpoints.is_about_each(
            meaning, holder, path
        ):
            if has_own_candidate(below(holder, path)) or any(isinstance(node, Duration) for node in path):
                raise Unbound(path[-1].words)
            found = meaning if isinstance(meaning, All) and standpoints.is_about_them_all(path) else CANDIDATE
        elif not mention.repeated and not isinstance(meaning, Target) and branch_not_taken(path, mention.path):
            found = standpoints.chosen_anew(meaning, path)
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


def _is_singled_out(path: Path, mention: Mention) -> bool:
    """As in "each of them deals damage equal to its power"."""
    return bool(mention.plural) and isinstance(path[-1], Pronoun) and not path[-1].plural and not path[-1].player


def bound(node: N) -> N:
    """Raises Unbound."""
    if isinstance(node, Compound):
        return node if isinstance(node, Keyword) else evolve(node, parts=tuple(map(bound, node.parts)))
    binder = Binder()
    binder.add(node)
    result = binder.bound(node)
    if binder.bindings and (absurd := next(filter(doubts.relates_a_thing_to_itself, walk(result)), None)):
        raise Unbound(absurd.words)
    return result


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
