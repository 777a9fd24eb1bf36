"""Continuous effects, in static abilities and in instructions alike.

A <change> is a predicate such as "gets +1/+1" or "can't block": a tuple of Change. A <continuous> has its subject, if
it needs one, and no duration yet. A <timed change> is a (changes, duration) pair, for a predicate that has its duration
inside it. The changes to characteristics are in `characteristics`, and static abilities in `statics`.
"""

from attrs import evolve

from engine.abilities.amounts import Stat
from engine.abilities.changes import END_OF_TURN, Continuous, Duration, Modification, RemoveAbilities
from engine.abilities.conditions import Fits
from engine.abilities.effects.copies import BecomeCopy
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import CARD, ITSELF, PERMANENT, Is, Not, all_of, conjuncts
from engine.abilities.node import Change, Effect, Node, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import HOST, THIS, YOU, All, Both, Choice, Pronoun
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, series, vocabulary

Changes = tuple[Change, ...]
Effects = tuple[Continuous, ...]
Timed = tuple[Changes, Duration]

_OTHER = ("each other", "all other", "other")

series("several changes", "change", "and")
includes("changes", "<change>")


@phrase("changes", "<several changes>")
def _in_a_row(groups: tuple[Changes, ...]) -> Changes | None:
    """All that follows "except" belongs to the copy."""
    unfinished = any(isinstance(each, BecomeCopy) and each.exceptions for group in groups[:-1] for each in group)
    return None if unfinished else sum(groups, ())


phrase("changes", "<changes> [,] and <change>")(lambda *groups: _in_a_row(groups))


@phrase("continuous", "<objects> [each|also] <changes>")
def _continuous(affected: Selector, changes: Changes, duration: Duration | None = None) -> Continuous:
    """ "Each other creature becomes a copy of" a creature means other than that one."""
    originals = [each.of for each in changes if isinstance(each, BecomeCopy) and each.of != THIS]
    if originals and isinstance(affected, All) and affected.words.lower().startswith(_OTHER):
        others = (Not(Is(originals[0])) if part == Not(ITSELF) else part for part in conjuncts(affected.filter))
        affected = evolve(affected, filter=all_of(*others))
    return Continuous(affected, changes, duration)


def about(subject: Selector | None, effect: Continuous) -> Continuous:
    """The effect with "it" meaning the subject of the one before, since each is bound on its own."""

    def meaning(node: Node) -> Selector | None:
        if not isinstance(node, Pronoun) or (node.noun and CARD in conjuncts(node.noun)):
            return None  # "That card" is no permanent.
        return subject if node.player is False and not node.plural and not node.verb else None

    return substitute(effect, meaning) if subject in (THIS, HOST) and effect.affected is not None else effect


phrase("continuous effects", "<continuous>")(lambda effect: (effect,))


@phrase("continuous effects", "<continuous> [,] and <continuous>", "<continuous> , <continuous> , and <continuous>")
def _several(first: Continuous, *others: Continuous) -> Effects | None:
    if ", except " in first.words:
        return None
    effects = [first]
    for each in others:
        if _goes_on_about(effects[-1], each):
            effects[-1] = evolve(
                effects[-1], changes=effects[-1].changes + each.changes, words=f"{effects[-1].words} and {each.words}"
            )
        else:
            effects.append(_of_the_same(effects[-1], about(first.affected, each)))
    return tuple(effects)


def _of_the_same(first: Continuous, second: Continuous) -> Continuous:
    """After "the total power of those cards", "their total toughness" is theirs."""
    measured = [node.of for node in walk(first) if isinstance(node, Stat)]
    if first.affected != THIS or len(measured) != 1:
        return second
    return substitute(second, lambda node: measured[0] if node == Pronoun(plural=True, possessive=True) else None)


def _goes_on_about(first: Continuous, second: Continuous) -> bool:
    """With "it" or "they" for the same subject, they are one effect (613.6)."""
    subject, pronoun = first.affected, second.affected
    if subject is None or first.condition or second.condition or not isinstance(pronoun, Pronoun):
        return False
    several = isinstance(subject, All | Both) or getattr(subject, "most", 1) != 1 or getattr(subject, "plural", False)
    return pronoun.words.lower() == ("they" if several else "it")


def _yours(kind: str) -> Pattern:
    return Pattern((kind,), player=Is(YOU))


vocabulary(
    "duration",
    {
        "(until end of turn|this turn)": END_OF_TURN,
        "(until end of combat|this combat)": Duration(this_turn=True, this_combat=True),
        "until your next turn": Duration(until=_yours("turn")),
        "until the end of your next turn": Duration(last_turn=_yours("turn")),
    },
)
phrase("duration", "until [the beginning of] your next <step>")(lambda step: Duration(until=_yours(f"{step} step")))
phrase("duration", "until [the beginning of] the next <step>")(lambda step: Duration(until=Pattern((f"{step} step",))))
phrase("duration", "for as long as <condition>")(lambda condition: Duration(as_long_as=condition))
phrase("duration", "until <event>")(
    lambda patterns: Duration(until=patterns[0]) if len(patterns) == 1 and not patterns[0].looks_back else None
)
phrase("duration", "until <self> leaves the battlefield")(
    lambda this: Duration(as_long_as=Fits(this, PERMANENT, now=True))
)
phrase("duration", "until <self> is cast from exile")(
    lambda this: Duration(until=Pattern(("move", "from exile", "to stack"), Is(this)))
)
phrase("duration", "until the end of their next turn")(
    lambda: Duration(last_turn=Pattern(("turn",), player=Is(Pronoun(player=True, possessive=True, words="their"))))
)


def lasting(effects: Effects, duration: Duration) -> Effect:
    return in_order(*(evolve(effect, duration=duration) for effect in effects))


phrase("statement", "<continuous effects> <duration>")(lasting)
phrase("statement", "<duration> , <continuous effects>")(lambda duration, effects: lasting(effects, duration))
phrase("statement", "<continuous effects> for the rest of the game")(lambda effects: in_order(*effects))


@phrase("statement", "<continuous>")
def _for_good(effect: Continuous) -> Effect | None:
    """With no duration, "it is" and "it has" describe something as it arrives (611.2e), which riders read."""
    if all(isinstance(change, RemoveAbilities) and change.only_others for change in effect.changes):
        return None  # "Other" than those that an earlier sentence gave, which a separate effect would not spare.
    is_pronoun = isinstance(effect.affected, Pronoun) or effect.words.lower().startswith(("he's ", "she's "))
    return None if is_pronoun and all(map(is_stated, effect.changes)) else effect


def is_stated(change: Change) -> bool:
    return isinstance(change, Modification) and change.stated


phrase("timed changes", "<timed change>")(lambda timed: (timed,))
phrase("timed changes", "<changes> and <timed change>")(lambda changes, timed: ((changes + timed[0], timed[1]),))
phrase("any timed change", "<changes> <duration>")(lambda changes, duration: (changes, duration))
includes("any timed change", "<timed change>")
phrase("timed changes", "<any timed change> [,] and <any timed change>")(lambda *both: both)


@phrase("statement", "<objects> [each|also] <timed changes>")
def _each_for_its_time(affected: Selector, timed: tuple[Timed, ...]) -> Effect | None:
    if len({duration for _, duration in timed}) == 1:
        return _continuous(affected, sum((changes for changes, _ in timed), ()), timed[0][1])
    parts = (Continuous(affected, changes, duration) for changes, duration in timed)
    return None if isinstance(affected, Choice) else in_order(*parts)


action("have <objects> <changes> [<duration>]")(_continuous)
action("have <objects> <timed changes>")(_each_for_its_time)
