"""Instructions that are carried out for each of several things, or several times (608.2f)."""

from typing import Any

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Count, Extreme, times
from engine.abilities.conditions import Did, negated
from engine.abilities.effects.damage import DealDamage, GainLife, LoseLife
from engine.abilities.effects.flow import By, Choose, ForEach, If, May, Repeat, in_order, steps_of
from engine.abilities.effects.library import Search, Sought, cards_in
from engine.abilities.effects.mana import AddMana
from engine.abilities.effects.permanents import PutCounters
from engine.abilities.effects.processes import Again, Process
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import PERMANENT, PLAYER, HasType, Not, OneOf, Relation, all_of, conjuncts
from engine.abilities.jointly import OneEach
from engine.abilities.node import Amount, Condition, Effect, Filter, Node, Quantity, Selector, substitute, walk
from engine.abilities.selectors import ACTOR, CANDIDATE, YOU, All, Choice, Pronoun, Remembered, Target
from engine.oracle.binding.mentions import is_player
from engine.oracle.grammar.governing import continued
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import has_target, is_about_players
from engine.oracle.grammar.riders import Rider
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import Zone

includes("one by one", "<each>")
phrase("one by one", "of them")(lambda: Count(Pronoun(plural=True)))
phrase("one by one", "of those <core noun>")(
    lambda noun: Count(Pronoun(is_about_players(noun.filter), plural=True, noun=noun.filter))
)


@phrase("plain sentence", "for each <one by one> , <plain sentence>")
def _for_each(each: Amount, effect: Effect) -> Effect | None:
    targets = [node for node in walk(effect) if isinstance(node, Target)]
    if targets:
        return _one_target_each(each.of, effect, targets[0]) if isinstance(each, Count) and len(targets) == 1 else None
    if total := _one_total(each, effect) or _one_search(each, effect):
        return total
    if isinstance(each, Count):
        return ForEach(evolve(each.of, words=each.words, at=each.at), effect)
    # "For each color, ... of that color" would need a color to be in hand each time.
    return None if " that " in effect.words or " it" in effect.words else Repeat(effect, each, at_once=True)


def _one_total(each: Amount, effect: Effect) -> Effect | None:
    """Life, damage, counters or mana for each of several objects come as one event, with the total."""
    is_for_players = isinstance(each, Count) and is_player(each.of) is not False
    deeds = [step.effect if isinstance(step, By) else step for step in steps_of(effect)]
    pronouns = [node for node in walk(effect) if isinstance(node, Pronoun)]
    speaks_of_each = isinstance(each, Count) and any(is_for_players or not node.player for node in pronouns)
    if speaks_of_each or not all(map(_size, deeds)):
        return None
    if is_for_players and not all(isinstance(deed, GainLife | LoseLife) for deed in deeds):
        return None  # A tempting offer's effect happens again for each player.

    def multiplied(step: Node) -> Effect | None:
        if not isinstance(step, Effect) or not (size := _size(step)):
            return None
        return evolve(step, **dict[str, Any]({size: times(getattr(step, size), each)}))

    return multiplied(effect) or substitute(effect, multiplied)


def _size(deed: Effect) -> str:
    """The field that says how much it does. None does, if something is chosen each time."""
    match deed:
        case _ if any(isinstance(node, Choice) for node in walk(deed)):
            return ""
        case GainLife() | LoseLife() | DealDamage():
            return "amount"
        case PutCounters(more=()):
            return "count"
        case AddMana((_,), palette=None):
            return "times"
    return ""


def _one_search(each: Amount, effect: Effect) -> Effect | None:
    """A library that is searched for a card for each of several things is searched once, for that many."""
    search = steps_of(effect)[0]
    sought = next((node for node in walk(search) if isinstance(node, Sought)), None)
    if not isinstance(search, Search) or not sought or any(isinstance(node, Pronoun) for node in walk(search)):
        return None

    def several(node: Node) -> Node | None:
        if node is sought:
            return evolve(sought, least=times(sought.least, each), most=sought.most and times(sought.most, each))
        return evolve(node, plural=True) if isinstance(node, Pronoun) and not node.player else None

    return substitute(effect, several)


def _one_target_each(players: Selector, effect: Effect, target: Target) -> Effect | None:
    """ "Target creature that player controls", for each player, is one word "target" with several choices."""
    theirs = [part for part in conjuncts(target.filter) if isinstance(part, Relation) and isinstance(part.to, Pronoun)]
    pronouns = [node for node in walk(effect) if isinstance(node, Pronoun)]
    is_simple = len(theirs) == len(pronouns) == len(steps_of(effect)) == 1 and target.most == 1
    if not is_simple or not isinstance(players, All) or not is_about_players(players.filter):
        return None
    others = (part for part in conjuncts(target.filter) if part is not theirs[0])
    each = OneEach(theirs[0].relation, players, is_optional=not target.least)
    several = evolve(target, filter=all_of(*others, each), least=0, most=None)
    if isinstance(effect, May) and isinstance(effect.action, MoveTo):  # The option is offered for each of them.
        one = substitute(effect, lambda node: Pronoun(at=target.at + 2) if node is target else None)
        return in_order(Choose(several), ForEach(Pronoun(plural=True, at=target.at + 1), one))
    return substitute(effect, lambda node: several if node is target else None)


phrase("more times", "<number> more times")(lambda number: number)
vocabulary("more times", {"(once|one more time)": 1})


@phrase("rider", "repeat this process <more times>")
def _again(more: Quantity) -> Rider:
    """Only where the process is all that came before."""
    return lambda effect: Repeat(effect, Arithmetic(more, "+", 1)) if _is_self_contained(effect) else None


vocabulary("at will", {"any number of times": True, "as many times as (you|they) choose": True})


@phrase("rider", "<one player> may repeat this process <at will>")
def _at_will(player: Selector, _: bool) -> Rider:
    if player == YOU:
        return lambda effect: Repeat(effect, None) if _is_self_contained(effect) else None
    again = By(player, May(Again(words="repeat this process"), otherwise=in_order()), at=player.at)
    return lambda effect: Process(in_order(effect, again))


vocabulary("going round", {"repeat this process": Again()})
phrase("going round", "<actions> and <going round>")(in_order)


@phrase("rider", "<if clause> , <going round>")
def _while(condition: Condition, again: Effect) -> Rider:
    """The process is all that came before."""
    last = If(condition, again, at=condition.at)
    return lambda effect: (whole := continued(effect, last)) and Process(whole)


def _is_self_contained(effect: Effect) -> bool:
    return len(steps_of(effect)) == 1 or not has_target(effect)


@phrase("plain sentence", "repeat the following process <multiple> . <plain sentence>")
def _following(count: Quantity, effect: Effect) -> Effect:
    return Repeat(effect, count)


@phrase("plain sentence", "starting with you , <clause>")
def _starting_with_you(effect: Effect) -> Effect | None:
    return evolve(effect, in_turn=True) if isinstance(effect, By) and isinstance(effect.players, All) else None


@phrase("rider", "<one player> does the same")
def _likewise(players: Selector) -> Rider:
    """Only where one instruction came before, and it speaks of nothing else."""

    def alter(effect: Effect) -> Effect | None:
        is_bound_up = any(node == YOU or isinstance(node, Pronoun | Target | By) for node in walk(effect))
        return None if is_bound_up or len(steps_of(effect)) > 1 else in_order(effect, By(players, evolve(effect)))

    return alter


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
