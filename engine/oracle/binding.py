"""Binding "it", "that creature", "that player" and "that much" to what they mean, and giving each target a slot.

A pronoun means the nearest mention before it that could be meant. With none, the line is not read.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, TypeVar

from attrs import define, evolve

from engine.abilities.ability import Compound, Keyword
from engine.abilities.amounts import THAT_MUCH, Variable
from engine.abilities.changes import Continuous
from engine.abilities.effects.flow import By, Modal
from engine.abilities.filters import (
    ITSELF,
    HasType,
    InZone,
    Is,
    IsPlayer,
    Not,
    Relation,
    Status,
    all_of,
    conjuncts,
    places,
)
from engine.abilities.node import (
    Ability,
    Amount,
    Condition,
    Effect,
    Filter,
    Node,
    Selector,
    children,
    rewrite_children,
    walk,
)
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import (
    ACTOR,
    CANDIDATE,
    EVENT_OTHER,
    EVENT_PLAYER,
    EVENT_SUBJECT,
    HOST,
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
    Role,
    Target,
)
from engine.terms.types import CARD_TYPES, SUBTYPES_OF
from engine.terms.zones import Zone

N = TypeVar("N", bound=Node)
Path = tuple[Node, ...]
_LINE = 10_000
"""Keeps the places of words in successive lines apart."""


class Unbound(Exception):
    """A pronoun has nothing to mean."""


@define(eq=False)
class Mention:
    at: int
    meaning: Selector | Node
    """A selector to use as it is, or a group or an effect whose slot is to be remembered."""
    path: Path
    description: Filter | None = None
    player: bool | None = False
    """None where it may be an object or a player."""
    plural: bool | None = False
    through: str = ""
    """A relation to go through, as from "a creature an opponent controls" to that opponent."""


class Binder:
    """Binds the lines of one ability, or all the lines of one spell."""

    def __init__(self) -> None:
        self._mentions: list[Mention] = []
        self._meanings: dict[int, Mention] = {}
        self._slots: dict[int, str] = {}
        self._lines: list[Node] = []

    def add(self, line: Node) -> None:
        """Raises Unbound."""
        offset = len(self._lines) * _LINE
        self._lines.append(line)
        for at, path in sorted(_visit(line, (), 0), key=lambda each: each[0]):
            node = path[-1]
            if isinstance(node, Target):
                self._slot(node)
            if isinstance(node, Pronoun):
                self._bind(node, at + offset, path)
            elif node == THAT_MUCH:
                self._bind_amount(node, at + offset, path)
            else:
                self._mentions += _mentions(path, at, offset)

    def bound(self, node: N) -> N:
        """A line that was added, rewritten. Call it once all are added."""
        rewritten: Any = self._rewrite(node, top=True)
        return rewritten  # type: ignore[no-any-return]

    def _slot(self, node: Node) -> str:
        return self._slots.setdefault(id(node), f"{len(self._slots) + 1:02}")

    def _bind(self, pronoun: Pronoun, at: int, path: Path) -> None:
        if id(pronoun) in self._meanings:
            return
        earlier = [each for each in self._mentions if each.at < at and _could_mean(pronoun, path, each)]
        if not earlier:
            raise Unbound(pronoun.words)
        meant = max(reversed(earlier), key=lambda each: each.at)
        if pronoun.noun is None and pronoun.player is False and isinstance(meant.path[-1], Pattern):
            meant = min((each for each in earlier if each.path[-1] is meant.path[-1]), key=lambda each: each.at)
        if not _is_nested(path):
            self._mentions.append(evolve(meant, at=at, path=path))
        self._meanings[id(pronoun)] = meant = evolve(meant, meaning=_seen_from(path, meant))
        if isinstance(meant.meaning, Group | Effect):
            self._slot(meant.meaning)

    def _bind_amount(self, amount: Node, at: int, path: Path) -> None:
        """The event's amount, if it has one, or else that of an earlier instruction."""
        if any(isinstance(node, Pattern | Replace) for node in path):
            return
        nodes = [(place, each[-1]) for place, each in _visit(self._lines[-1], (), 0) if place < at % _LINE]
        if any(isinstance(node, Pattern) and node.has_amount for _, node in nodes):
            return
        done = [(place, node) for place, node in nodes if isinstance(node, Effect) and node.measured]
        if not (done := [each for each in done if not any(each[1] is above for above in path)]):
            raise Unbound(amount.words)
        effect = max(done, key=lambda each: each[0])[1]
        self._slot(effect)
        self._meanings[id(amount)] = Mention(at, effect, path)

    def _rewrite(self, node: Node, *, top: bool = False) -> Node:
        if isinstance(node, Ability) and not top:
            return node
        if meant := self._meanings.get(id(node)):
            return evolve(self._meaning(node, meant), words=node.words, at=node.at)
        new = rewrite_children(node, self._rewrite)
        if isinstance(new, Target) and new.other and self._is_first_target(node):
            new = evolve(new, other=False, filter=all_of(new.filter, Not(Is(self._compared_with(node)))))
        return (
            evolve(new, slot=self._slots[id(node)])
            if id(node) in self._slots and isinstance(new, Group | Effect)
            else new
        )

    def _is_first_target(self, target: Node) -> bool:
        own = next(each for each in self._mentions if each.meaning is target)
        earlier = (each for each in self._mentions if each.at < own.at and not _in_other_mode(own.path, each.path))
        return not any(isinstance(each.meaning, Target) and each.player in (None, own.player) for each in earlier)

    def _compared_with(self, target: Node) -> Selector:
        """With no earlier target, "another" is other than the permanent that the trigger names, or else than this."""
        own = next(each for each in self._mentions if each.meaning is target)
        named = [each for each in self._mentions if each.at < own.at and each.meaning in (THIS, HOST, EVENT_SUBJECT)]
        named = [each for each in named if each.description is None or Zone.BATTLEFIELD in places(each.description)]
        meaning = named[-1].meaning if named and not own.player else YOU if own.player else THIS
        assert isinstance(meaning, Selector)
        return meaning

    def _meaning(self, node: Node, meant: Mention) -> Node:
        if isinstance(node, Amount):
            return Variable(self._slots[id(meant.meaning)])
        meaning = meant.meaning
        found = Remembered(self._slots[id(meaning)]) if isinstance(meaning, Group | Effect) else self._rewrite(meaning)
        assert isinstance(found, Selector)
        return Related(meant.through, found) if meant.through else found


def bound(node: N) -> N:
    """Raises Unbound."""
    if isinstance(node, Compound):
        return node if isinstance(node, Keyword) else evolve(node, parts=tuple(map(bound, node.parts)))
    binder = Binder()
    binder.add(node)
    return binder.bound(node)


def _visit(node: Node, above: Path, at: int) -> Iterator[tuple[int, Path]]:
    """A node that was not read from words of its own counts as being where its parent is."""
    path, at = (*above, node), node.at if node.at >= 0 else at
    yield at, path
    for child in children(node):
        if not isinstance(child, Ability):
            yield from _visit(child, path, at)


def _is_nested(path: Path) -> bool:
    """Inside a description or a number, where a mention is too slight to be referred to."""
    return any(isinstance(node, Filter | Amount) for node in path[:-1])


def _mentions(path: Path, at: int, offset: int) -> Iterator[Mention]:
    node = path[-1]
    if isinstance(node, Pattern):
        for role, description in (
            (EVENT_SUBJECT, node.subject),
            (EVENT_PLAYER, node.player),
            (EVENT_OTHER, node.other),
        ):
            if description and description != Is(YOU):
                meaning = THIS if description == ITSELF else role
                yield from _described(
                    offset + max(description.at, at), meaning, path, description, node.batched or None
                )
    elif _is_nested(path) and not isinstance(node, Target):
        return
    elif isinstance(node, Group) and not any(isinstance(above, Condition) for above in path if isinstance(node, All)):
        plural = None if isinstance(node, All) else node.most != 1
        yield from _described(at + offset, node, path, node.filter, plural)
    elif node in (THIS, HOST) and node.words:
        yield Mention(at + offset, node, path, player=node.words.lower().endswith("player"))
    elif isinstance(node, Related):
        yield Mention(at + offset, node, path, player=node.relation in ("controller", "owner"), plural=None)
    elif isinstance(node, Role) and node.name.endswith("player"):
        yield Mention(at + offset, node, path, player=True)
    elif isinstance(node, Both):
        yield Mention(offset + max(part.at for part in node.parts), node, path, player=None, plural=True)
    elif isinstance(node, Effect):
        last = offset + max(place for place, _ in _visit(node, (), at))
        if node.introduces:
            yield Mention(last, node, path, node.introduces, plural=None)
        elif getattr(node, "verb", ""):
            yield Mention(at + offset, node, path, plural=None)


def _described(at: int, meaning: Node, path: Path, description: Filter, plural: bool | None) -> Iterator[Mention]:
    where = places(description)
    if isinstance(description, Is) and description.one_of.words:
        player: bool | None = description.one_of.words.lower().endswith("player")
    else:
        player = None if None in where and len(where) > 1 else None in where
    yield Mention(at, meaning, path, description, player, plural)
    for part in conjuncts(description):
        if isinstance(part, Relation) and isinstance(part.to, All) and isinstance(part.to.filter, IsPlayer):
            yield Mention(at, meaning, path, player=True, through=part.relation)


def _could_mean(pronoun: Pronoun, path: Path, mention: Mention) -> bool:
    meaning = mention.meaning
    if _in_other_mode(path, mention.path):
        return False
    if pronoun.verb:
        return getattr(meaning, "verb", "") == pronoun.verb and not _is_above(meaning, path)
    if isinstance(meaning, Effect) and (not meaning.introduces or _is_above(meaning, path)):
        return False
    if isinstance(meaning, Related | Both) and _is_above(meaning, path):
        return False
    is_player = mention.player if pronoun.player is None else pronoun.player
    if None not in (is_player, mention.player) and is_player != mention.player:
        return False
    if not is_player and mention.plural not in (None, pronoun.plural):
        return False
    if not is_player and not pronoun.possessive and _instruction(path) is _instruction(mention.path):
        return _is_above(meaning, path)
    if pronoun.noun is None:
        return True
    return meaning != THIS and (mention.description is None or _compatible(pronoun.noun, mention.description))


def _is_above(node: Node, path: Path) -> bool:
    return any(node is above for above in path)


def _instruction(path: Path) -> Node:
    """The innermost instruction, condition or event that the last node is part of."""
    return next((node for node in reversed(path) if isinstance(node, Effect | Condition | Pattern)), path[0])


def _in_other_mode(path: Path, other: Path) -> bool:
    pairs = list(zip(path, other, strict=False))
    return any(isinstance(a, Modal) and a is b and c is not d for (a, b), (c, d) in pairwise(pairs))


def _compatible(noun: Filter, description: Filter) -> bool:
    """ "That creature" can't mean what was only called a land or a spell, nor "that spell" a permanent."""
    if Status("card") in conjuncts(noun):
        return True
    zones = {part.zone for part in conjuncts(noun) if isinstance(part, InZone)}
    if Status("spell") in conjuncts(noun):
        return not zones.isdisjoint(places(description))
    wanted, given = _card_types(noun), _card_types(description)
    return not wanted or not given or not wanted.isdisjoint(given)


def _card_types(description: Filter) -> set[str]:
    words = {
        node.word
        for part in conjuncts(description)
        if not isinstance(part, Not)
        for node in walk(part)
        if isinstance(node, HasType)
    }
    return {card_type for card_type in CARD_TYPES if card_type in words or not words.isdisjoint(SUBTYPES_OF[card_type])}


def _seen_from(path: Path, mention: Mention) -> Node:
    """Inside "each player ..." the player is the actor; beside "each creature" it is the one being affected."""
    meaning = mention.meaning
    if mention.through:
        return meaning
    doer = next((node for node in reversed(path) if isinstance(node, By)), None)
    if doer and doer.players is meaning and not _is_above(meaning, path):
        return ACTOR
    if isinstance(meaning, Group) and _is_above(meaning, path):
        return CANDIDATE
    holder = _instruction(mention.path)
    several = isinstance(meaning, All) or (isinstance(meaning, Choice | Target) and meaning.most != 1)
    if several and _is_above(holder, path) and (holder is _instruction(path) or isinstance(holder, Continuous)):
        return CANDIDATE
    return meaning.of if isinstance(meaning, Only) else meaning
