"""Which instruction "that much", "that many" and "this way" measure."""

from typing import cast

from engine.abilities.ability import Triggered
from engine.abilities.amounts import THAT_MUCH, Arithmetic, ChosenNumber, Extreme, ThisWay, Variable
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.chance import Roll
from engine.abilities.effects.costs import PayAnyTimes, PayEnergy, PayLife
from engine.abilities.effects.damage import DealDamage
from engine.abilities.effects.flow import ChooseNumber, Together
from engine.abilities.effects.library import Show
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import And, Where
from engine.abilities.node import Amount, Effect, Node, children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import CANDIDATE, EVENT_SUBJECT, All, Both, Choice, Pronoun, Target
from engine.oracle.binding.mentions import Unbound
from engine.oracle.binding.paths import Path, branch_not_taken, in_other_mode, is_on, is_still_to_come, parting


def measured_by(amount: Node, path: Path, earlier: list[Path]) -> Effect | Amount | None:
    """The instruction, or None for the event. `earlier` leads to the effects and patterns before it. Raises Unbound.

    For an instruction that has not been carried out, it is the amount that its words give.
    """
    measured = [
        each
        for each in earlier
        if isinstance(each[-1], Effect) and each[-1].measured and not is_on(each[-1], path)
        if not in_other_mode(path, each) and (isinstance(amount, ThisWay) or _could_be_meant(each[-1], amount))
    ]
    if measured and is_still_to_come(path, measured[-1]):
        raise Unbound(amount.words)
    done = [cast(Effect, each[-1]) for each in measured if not branch_not_taken(path, each)]
    if isinstance(amount, ThisWay):
        done = [each for each in done if getattr(each, "verb", "") == amount.verb]
        if not done and amount.verb == Roll.verb and _is_triggered_by(Roll.verb, earlier, path):
            return Variable(THAT_MUCH.name)
    elif any(
        isinstance(node, Pattern) or (isinstance(node, Replace) and "enters" not in node.pattern.kinds) for node in path
    ):
        return None
    elif measured and (branch_not_taken(path, measured[-1]) or _is_at_once(path, measured[-1])):
        if isinstance(given := getattr(measured[-1][-1], "amount", None), Amount):
            return None if given == THAT_MUCH else given
        done = []
    elif varying := list(filter(_varies, done)):
        done = varying
    elif any(isinstance(each[-1], Pattern) and each[-1].has_amount and is_on(each[-2], path) for each in earlier):
        return None
    elif not done and (tallied := _tallied(earlier, path) or _stated(earlier, path)):
        return tallied
    else:
        done = [each for each in done[-1:] if not isinstance(each, MoveTo | Show) or getattr(each.what, "most", 1) != 1]
    if not done:
        raise Unbound(amount.words)
    return done[-1]


def _could_be_meant(effect: Node, amount: Node) -> bool:
    """A second "that many" is the same number as the first, and "the damage" is no number of cards."""
    if any(node == THAT_MUCH and node.words.lower().startswith("that m") for node in walk(effect)):
        return False
    return "damage" not in amount.words or isinstance(effect, DealDamage)


def _is_triggered_by(kind: str, earlier: list[Path], path: Path) -> bool:
    return any(isinstance(each[-1], Pattern) and kind in each[-1].kinds and is_on(each[-2], path) for each in earlier)


def _stated(earlier: list[Path], path: Path) -> Amount | None:
    """The number that was just chosen, or the life that was just paid."""
    for each in reversed(earlier):
        if isinstance(each[-1], ChooseNumber) and not in_other_mode(path, each):
            return ChosenNumber()
        if isinstance(each[-1], PayLife) and isinstance(each[-1].amount, Amount) and not in_other_mode(path, each):
            return each[-1].amount
    return None


def _is_at_once(path: Path, other: Path) -> bool:
    fork = parting(path, other)
    return fork is not None and isinstance(fork[0], Together)


def _varies(effect: Node) -> bool:
    """Whether the words leave open how much it does, so that there is a point in speaking of it."""
    if isinstance(effect, Roll) or getattr(effect, "count", 0) is None or getattr(effect, "up_to", False):
        return True
    if isinstance(effect, PayAnyTimes) or (isinstance(effect, PayEnergy) and effect.any_more):
        return True
    return any(
        isinstance(child, All | Both)
        or (isinstance(child, Choice | Target) and (child.least != child.most or isinstance(child.most, Amount)))
        or (isinstance(child, Pronoun) and child.plural)
        or (isinstance(child, Amount) and child != THAT_MUCH)
        for child in children(effect)
        if child is not getattr(effect, "to", None)
    )


def difference(earlier: list[Path], path: Path) -> Amount:
    """Between the two sides of the comparison. Raises Unbound."""
    comparison, where = _only_comparison(earlier, path)
    if comparison and comparison.operator in ("<", ">"):
        left, right = comparison.left, comparison.right
        if gap := _outside(
            Arithmetic(right, "-", left) if comparison.operator == "<" else Arithmetic(left, "-", right), where
        ):
            return gap
    raise Unbound(path[-1].words)


def _tallied(earlier: list[Path], path: Path) -> Amount | None:
    """In "if it had one or more counters on it, draw that many cards"."""
    comparison, where = _only_comparison(earlier, path)
    if comparison is None or not isinstance(comparison.left, Amount):
        return None
    is_open = comparison.operator == ">=" and any(words in where[0].words for words in ("or more", "or greater"))
    varies = comparison.operator == "=" and isinstance(comparison.right, Amount)
    if (is_open or varies) and _describes_the_subject(where):
        return Extreme(comparison.left, EVENT_SUBJECT) if CANDIDATE in walk(comparison.left) else None
    return _outside(comparison.left, where) if is_open else None


def _describes_the_subject(where: Path) -> bool:
    """Of the trigger event, as in "whenever a creature with one or more counters on it dies"."""
    match where:
        case Triggered((only,)), Pattern(subject=subject, batched=False), And() as description, Where(), _:
            return only is where[1] and description is subject
    return False


def _only_comparison(earlier: list[Path], path: Path) -> tuple[Compare | None, Path]:
    found = [each for each in earlier if isinstance(each[-1], Compare) and not in_other_mode(path, each)]
    return (cast(Compare, found[0][-1]), found[0]) if len(found) == 1 else (None, ())


def _outside(amount: Amount, where: Path) -> Amount | None:
    """An amount from a comparison, for use outside the condition that says whom it is about."""
    if not any(isinstance(node, Where) for node in where):
        return amount
    about = where[-3]
    return Extreme(amount, about.subject) if isinstance(about, Fits) and not isinstance(about.subject, All) else None
