"""Instructions that are carried out for each of several things, or several times (608.2f)."""

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Count, times
from engine.abilities.effects.damage import GainLife, LoseLife
from engine.abilities.effects.flow import By, ForEach, If, Repeat, in_order, steps_of
from engine.abilities.effects.library import Search, Sought
from engine.abilities.effects.processes import Again, Process
from engine.abilities.filters import Relation, all_of, conjuncts
from engine.abilities.jointly import OneEach
from engine.abilities.node import Amount, Condition, Effect, Node, Quantity, Selector, substitute, walk
from engine.abilities.selectors import YOU, All, Pronoun, Target
from engine.oracle.binding.mentions import is_player
from engine.oracle.grammar.governing import continued
from engine.oracle.grammar.references import has_target, is_about_players
from engine.oracle.grammar.riders import Rider
from engine.oracle.kernel import includes, phrase, vocabulary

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
    if total := _one_life_change(each, effect) or _one_search(each, effect):
        return total
    if isinstance(each, Count):
        return ForEach(evolve(each.of, words=each.words, at=each.at), effect)
    # "For each color, ... of that color" would need a color to be in hand each time.
    return None if " that " in effect.words or " it" in effect.words else Repeat(effect, each, at_once=True)


def _one_life_change(each: Amount, effect: Effect) -> Effect | None:
    """Life that is gained or lost for each of several objects changes once, by the total."""
    is_for_players = isinstance(each, Count) and is_player(each.of) is not False
    deeds = [step.effect if isinstance(step, By) else step for step in steps_of(effect)]
    speaks_of_each = any(isinstance(node, Pronoun) and (is_for_players or not node.player) for node in walk(effect))
    if speaks_of_each or not all(isinstance(deed, GainLife | LoseLife) for deed in deeds):
        return None

    def multiplied(step: Node) -> Effect | None:
        return evolve(step, amount=times(step.amount, each)) if isinstance(step, GainLife | LoseLife) else None

    return multiplied(effect) or substitute(effect, multiplied)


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
    return substitute(effect, lambda node: several if node is target else None)


phrase("more times", "<number> more times")(lambda number: number)
vocabulary("more times", {"(once|one more time)": 1})


@phrase("rider", "repeat this process <more times>")
def _again(more: Quantity) -> Rider:
    """Only where the process is all that came before."""
    return lambda effect: Repeat(effect, Arithmetic(more, "+", 1)) if _is_self_contained(effect) else None


@phrase("rider", "you may repeat this process any number of times")
def _at_will() -> Rider:
    return lambda effect: Repeat(effect, None) if _is_self_contained(effect) else None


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
