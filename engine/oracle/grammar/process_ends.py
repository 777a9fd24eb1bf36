"""Doing something again: until nobody does, once more, or for other kinds of object."""

from attrs import evolve

from engine.abilities.amounts import Count, Extreme
from engine.abilities.conditions import Did, negated
from engine.abilities.effects.flow import By, Choose, If, May, in_order
from engine.abilities.effects.library import cards_in
from engine.abilities.effects.processes import Again, Process
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import PERMANENT, PLAYER, HasType, Not, OneOf, Relation, all_of, conjuncts
from engine.abilities.node import Condition, Effect, Filter, Selector, substitute, walk
from engine.abilities.selectors import ACTOR, CANDIDATE, All, Choice, Pronoun, Remembered
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import has_target, is_about_players
from engine.oracle.grammar.riders import Rider
from engine.oracle.kernel.templates import includes, phrase, series
from engine.terms.zones import Zone


def _is_offered_to_all(effect: Effect) -> bool:
    return isinstance(effect, By) and isinstance(effect.players, All) and isinstance(effect.effect, May)


@phrase("rider", "repeat this process until no one puts a card onto the battlefield")
def _until_nobody_does() -> Rider:
    return lambda effect: Process(in_order(effect, If(Did(), Again()))) if _is_offered_to_all(effect) else None


@phrase("rider", "repeat this process until <condition>")
def _until(condition: Condition) -> Rider:
    return lambda effect: Process(in_order(effect, If(negated(condition), Again(), at=condition.at)))


@phrase("rider", "[then] if <condition> , repeat this process once")
def _once_more(condition: Condition) -> Rider:
    return lambda effect: None if has_target(effect) else in_order(effect, If(condition, effect, at=condition.at))


@phrase("rider", "<one player> may repeat this process as many times as they choose")
def _at_their_will(player: Selector) -> Rider:
    again = By(player, May(Again(words="repeat this process"), otherwise=in_order()), at=player.at)
    return lambda effect: Process(in_order(effect, again))


phrase("other kind", "[a|an] <kind> [card[s]]")(lambda kind: kind.filter)
series("several other kinds", "other kind", "and")
phrase("other kinds", "<other kind>")(lambda kind: (kind,))
includes("other kinds", "<several other kinds>")


def _is_of_types(part: Filter) -> bool:
    return isinstance(part.part if isinstance(part, Not) else part, HasType)


def _for_other_kinds(effect: Effect, kinds: tuple[Filter, ...]) -> Effect | None:
    """The instructions again for each kind, in place of the one kind of object that they speak of."""
    groups = [node for node in walk(effect) if isinstance(node, All | Choice) and not is_about_players(node.filter)]
    speaks_of_it = any(isinstance(node, Pronoun) and node.player is not True and not node.verb for node in walk(effect))
    if len(groups) != 1 or speaks_of_it or not any(map(_is_of_types, conjuncts(groups[0].filter))):
        return None
    (group,), rest = groups, [part for part in conjuncts(groups[0].filter) if not _is_of_types(part)]

    def again(kind: Filter) -> Effect:
        other = evolve(group, filter=all_of(kind, *rest), words=kind.words)
        return substitute(effect, lambda node: other if node is group else None)

    return in_order(effect, *map(again, kinds))


phrase("actions", "<action> , then do the same for <other kinds>")(_for_other_kinds)
phrase("acts in turn", "<acts> , then repeats this process for <other kinds>")(_for_other_kinds)
phrase("rider", "then repeat this process for <other kinds>")(
    lambda kinds: lambda effect: _for_other_kinds(effect, kinds)
)

# Bringing every player down to the one who has the fewest.
phrase("levelled", "discard[s] cards")(lambda: ("discard", cards_in(Zone.HAND, CANDIDATE)))
phrase("levelled", "sacrifice[s] <kinds>")(lambda kinds: ("sacrifice", _controlled(kinds)))
phrase("all levelled", "<levelled> [and <levelled>]")(lambda *parts: tuple(filter(None, parts)))


def _controlled(noun: Noun) -> Filter:
    return all_of(noun.filter, PERMANENT, Relation("controller", CANDIDATE))


def _levelling(verb: str, held: Filter, place: int) -> Effect:
    """All choose before any of it goes (101.4)."""
    fewest = Extreme(Count(All(held)), All(PLAYER), greatest=False)
    own = substitute(held, lambda node: ACTOR if node == CANDIDATE else None)
    kept = Choice(own, fewest, fewest, slot=f"kept {place}", words="what to keep")
    rest = All(all_of(own, Not(OneOf(Remembered(kept.slot)))))
    return By(All(PLAYER), in_order(Choose(kept), MoveTo(rest, Zone.GRAVEYARD, verb)))


@phrase(
    "sentences",
    "each player chooses a number of <core noun> they control equal to the number of <core noun> controlled by the "
    "player who controls the fewest , then sacrifices the rest . (players|each player) <all levelled> the same way .",
)
def _balance(noun: Noun, same: Noun, others: tuple[tuple[str, Filter], ...]) -> Effect | None:
    parts = (("sacrifice", _controlled(noun)), *others)
    return in_order(*(_levelling(*part, place) for place, part in enumerate(parts))) if noun == same else None
