"""Preventing, redirecting and multiplying damage.

<coming damage> says which damage is meant, and a <guard> what is done about it. Each is a Shield, which a static
ability turns into a replacement effect.
"""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.amounts import THAT_MUCH, Arithmetic, times
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Fits, Junction, at_least_one
from engine.abilities.effects.damage import (
    PREVENTED,
    THAT_DAMAGE,
    DealDamage,
    Prevent,
    Rescale,
    Shield,
    Unpreventable,
    watching,
)
from engine.abilities.effects.flow import If, May, in_order, steps_of
from engine.abilities.effects.permanents import Create, PutCounters
from engine.abilities.effects.stack import Share
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Ability, Condition, Effect, Quantity, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import EVENT_OTHER, THIS, YOU, Choice, Target
from engine.oracle.grammar.combat.parties import description
from engine.oracle.grammar.continuous import Effects
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import fitting, has_choices, has_target
from engine.oracle.grammar.sentences import by
from engine.oracle.kernel import includes, phrase, vocabulary

_ALL = Prevent()


def _draft(kinds: tuple[str, ...], **parts: Any) -> Shield:
    return evolve(Shield(kinds, None, None, _ALL), **parts)


def _revised(shield: Shield, **parts: Any) -> Shield:
    """Without its words, so that it takes those of the longer phrase."""
    return evolve(shield, words="", at=-1, **parts)


def _adding(**fixed: Any) -> Callable[..., Shield | None]:
    """A builder that fills the one field that is given as None with its second slot, if that field is still empty."""
    (name,) = (name for name, value in fixed.items() if value is None)
    return lambda shield, value: None if getattr(shield, name) else _revised(shield, **fixed | {name: value})


includes("damage source", "<parties>")


@phrase("damage source", "(a|an) <noun> of your choice [<qualifier>]")
def _source_of_choice(noun: Noun, more: Any) -> Selector:
    return Choice(noun.narrowed(more).filter)


# After "all" or "the next 3".
phrase("coming damage", "<damage kinds> that would be dealt")(_draft)
phrase("coming damage", "<damage kinds> [that] <damage source> would deal")(lambda kinds, by: _draft(kinds, source=by))
# After "if" or "the next time".
phrase("threat", "<damage kinds> would be dealt")(_draft)
phrase("threat", "<damage source> would deal <damage kinds>")(lambda by, kinds: _draft(kinds, source=by))


@phrase("threat", "<damage source> would deal <bound> <damage kinds>")
def _of_some_size(by: Selector, bound: Bound, kinds: tuple[str, ...]) -> Shield:
    return _draft(kinds, source=by, when=Compare(THAT_DAMAGE, *bound))


phrase("threat", "<damage source> would deal an amount of <damage kinds> <open bound>")(
    lambda by, kinds, bound: _of_some_size(by, bound, kinds)
)


for _category in ("coming damage", "threat"):
    phrase(_category, f"<{_category}> to <parties>")(_adding(to=None))
    phrase(_category, f"<{_category}> to and dealt by <parties>")(_adding(to=None, both_ways=True))
    phrase(_category, f"<{_category}> by <damage source>")(_adding(source=None))
    phrase(_category, f"<{_category}> <duration>")(_adding(duration=None))
phrase("threat", "<threat> while <condition>")(_adding(when=None))

# What is done about it.

phrase("guard", "prevent all <coming damage>")(_revised)
phrase("guard", "prevent the next <number> <coming damage>")(lambda size, shield: _revised(shield, size=size))
phrase("guard", "prevent the next <number> <coming damage> , divided as you choose")(
    lambda size, shield: _revised(shield, size=Share(size)) if isinstance(shield.to, Target) else None
)
includes("new recipient", "<one reference>", "<one player>")


@phrase("guard", "all <coming damage> is dealt to <new recipient> instead")
def _redirected(shield: Shield, to: Selector) -> Shield:
    return _revised(shield, edit=Prevent(to=to))


phrase("guard", "the next <number> <coming damage> is dealt to <new recipient> instead")(
    lambda size, shield, to: evolve(_redirected(shield, to), size=size)
)

_IT_DEALS = "(it|that source|that creature|that spell|~) deals"
_SAME_RECIPIENT = (
    "[to (that permanent or player|that player or permanent|that player|that permanent|that creature|"
    "that creature or player)]"
)
vocabulary("remedy", {"prevent that damage": _ALL})
phrase("remedy", "prevent <number> of that damage")(Prevent)
phrase("remedy", "prevent all but <number> of that damage")(lambda kept: Prevent(Arithmetic(THAT_DAMAGE, "-", kept)))
phrase("remedy", "prevent half that damage <rounding>")(lambda rounding: Prevent(Arithmetic(THAT_DAMAGE, rounding, 2)))
phrase("remedy", "that damage is dealt to <new recipient> instead")(lambda to: Prevent(to=to))
phrase("remedy", f"{_IT_DEALS} that damage to <new recipient> instead")(lambda to: Prevent(to=to))
phrase(
    "remedy",
    f"{_IT_DEALS} <new damage> [,] {_SAME_RECIPIENT} instead",
    f"instead {_IT_DEALS} <new damage> {_SAME_RECIPIENT}",
)(Rescale)
vocabulary(
    "new damage",
    {"(double that|twice that much) damage": times(2, THAT_DAMAGE), "triple that damage": times(3, THAT_DAMAGE)},
)
phrase("new damage", "that much damage plus <amount>")(lambda more: Arithmetic(THAT_DAMAGE, "+", more))
phrase("new damage", "that much damage minus <number>")(lambda less: Arithmetic(THAT_DAMAGE, "-", less))
phrase("new damage", "half that damage <rounding>")(lambda rounding: Arithmetic(THAT_DAMAGE, rounding, 2))
includes("new damage", "<number> damage", "damage equal to <amount>")


@phrase("guard", "if <threat> , <remedy>")
def _remedied(shield: Shield, edit: Effect) -> Shield:
    """What is dealt to one "and/or" others is one amount of damage."""
    if isinstance(edit, Prevent) and edit.amount is not None and shield.to and " and/or " in shield.to.words:
        edit = evolve(edit, shared=True)
    return _revised(shield, edit=edit)


phrase("guard", f"if <threat> , {_IT_DEALS} <new damage> [,] to <party> instead")(
    lambda shield, amount, same: (
        _revised(shield, edit=Rescale(amount)) if same == shield.to and same in (THIS, YOU) else None
    )
)
phrase("guard", "the next time <threat> , <remedy>")(lambda shield, edit: _revised(shield, edit=edit, once=True))


def _with_amount(effect: Effect, amount: Quantity) -> Effect:
    return substitute(effect, lambda node: amount if node == THAT_MUCH else None)


def _followed(shield: Shield, effect: Effect) -> Shield | None:
    if not isinstance(shield.edit, Prevent):
        return None
    return _revised(shield, afterward=in_order(*filter(None, (shield.afterward, _with_amount(effect, THAT_DAMAGE)))))


@phrase("guard", "if <threat> , prevent that damage (and|,) <plain sentence>")
def _prevented_and(shield: Shield, effect: Effect) -> Shield | None:
    return _followed(shield, effect)


phrase("sequel", "<one player> <bare verb> equal to the damage prevented this way")(
    lambda player, deed: by(player, deed(PREVENTED))
)


@phrase("sequel", "for each 1 damage prevented this way , <action>", "<action> for each 1 damage prevented this way")
def _for_each_point(effect: Effect) -> Effect | None:
    if isinstance(effect, MoveTo) and isinstance(one := effect.what, Choice) and one.least == one.most == 1:
        return evolve(effect, what=evolve(one, least=PREVENTED, most=PREVENTED))
    return evolve(effect, count=times(effect.count, PREVENTED)) if isinstance(effect, PutCounters | Create) else None


@phrase("sequel", "if damage [from <any object>] is prevented this way , <plain sentence>")
def _if_prevented(source: Selector | None, effect: Effect) -> Effect:
    some = at_least_one(PREVENTED)
    condition = Junction("all", (some, Fits(EVENT_OTHER, fitting(source)))) if source else some
    return If(condition, _with_amount(effect, PREVENTED))


@phrase("sequel", "(when|whenever) damage [from <any object>] is prevented this way [this turn] , <plain sentence>")
def _when_prevented(source: Selector | None, effect: Effect) -> Effect:
    """603.12 and 615.13. Such a shield ends with the turn."""
    return _if_prevented(source, Reflex(Delay((), effect, words=effect.words)))


@phrase("rider", "<sequel>")
def _sequel(sequel: Effect) -> Callable[[Effect], Effect | None]:
    def rider(effect: Effect) -> Effect | None:
        *earlier, last = steps_of(effect)
        shield = _followed(last, sequel) if isinstance(last, Shield) else None
        return shield and in_order(*earlier, evolve(shield, words=last.words, at=last.at))

    return rider


# As an instruction it has a duration.


@phrase("guard for a time", "<guard>")
def _timed(shield: Shield) -> Shield | None:
    return shield if shield.duration else None


phrase("guard for a time", "<duration> , <guard>")(lambda duration, shield: _adding(duration=None)(shield, duration))
phrase("action", "<guard for a time>")(lambda shield: shield if shield.words.lower().startswith("prevent") else None)
phrase("statement", "<guard for a time>")(lambda shield: None if shield.words.lower().startswith("prevent") else shield)


def _pattern(shield: Shield) -> Pattern:
    to, source = (description(each) if each else None for each in (shield.to, shield.source))
    return Pattern(shield.kinds, to, other=source, when=shield.when)


def _is_static(shield: Shield) -> bool:
    """A triggered ability that it sets off may have targets."""
    at_once = substitute(shield, lambda node: in_order() if isinstance(node, Reflex) else None)
    chooses = has_choices(evolve(shield, afterward=None)) or has_target(at_once)
    return not (shield.duration or shield.once or shield.size is not None or chooses)


@phrase("static guard", "<guard>")
def _static_guard(shield: Shield) -> Continuous | None:
    pattern = _pattern(shield)
    patterns = [pattern, *[Pattern(shield.kinds, other=pattern.subject)] * shield.both_ways]
    changes = tuple(watching(each, shield.edit, shield.afterward) for each in patterns)
    return Continuous(None, changes) if _is_static(shield) else None


phrase("static effects", "<static guard>")(lambda effect: (effect,))


@phrase("static effects", "<static condition> , <static guard>")
def _while(condition: Condition, effect: Continuous) -> Effects:
    return (evolve(effect, condition=condition),)


phrase("static effects", "<static guard> <static condition>")(lambda effect, condition: _while(condition, effect))


@phrase("ability", "<guard> . <sentences>", "<guard> . <sequel> .")
def _static_with_sequel(shield: Shield, sequel: Effect) -> Ability | None:
    effect = _static_guard(whole) if (whole := _followed(shield, sequel)) else None
    return Static(effect) if effect else None


@phrase("ability", "if <threat> , <instead> . [<sentences>]")
def _replaced(shield: Shield, first: Effect, more: Effect | None) -> Ability | None:
    instead = in_order(first, more) if more else first
    if (
        not _is_static(shield)
        or shield.when
        or has_target(instead)
        or any(isinstance(n, DealDamage) for n in walk(instead))
    ):
        return None
    return Static(Continuous(None, (Replace(_pattern(shield), cancels=True, afterward=instead),)))


@phrase("statement", "the next time <threat> , <instead>")
def _replaced_once(shield: Shield, instead: Effect) -> Effect | None:
    """All the damage that would be dealt to one target at once is one time."""
    is_simple = isinstance(shield.to, Target) and shield.to.most == 1 and not (shield.source or shield.both_ways)
    if not is_simple or not shield.duration or has_target(instead):
        return None
    if any(isinstance(node, DealDamage | Shield | May) for node in walk(instead)):
        return None
    change = Replace(evolve(_pattern(shield), batched=True), cancels=True, afterward=instead, once=True)
    return Continuous(None, (change,), shield.duration)


@phrase("event", "<coming damage> is prevented")
def _is_prevented(shield: Shield) -> tuple[Pattern, ...] | None:
    """The event tells only who was spared (615.13)."""
    is_plain = shield == _draft(("damage",), to=shield.to)
    return (Pattern(("prevented",), _pattern(shield).subject),) if is_plain else None


@phrase("continuous", "<coming damage> can't be prevented")
def _unpreventable(shield: Shield) -> Continuous | None:
    return Continuous(None, (Unpreventable(_pattern(shield)),)) if _is_static(shield) else None


phrase("continuous", "<damage kinds> can't be prevented")(lambda kinds: _unpreventable(_draft(kinds)))


phrase("guard", "double all <damage kinds> that <damage source> would deal")(
    lambda kinds, by: _draft(kinds, source=by, edit=Rescale(times(2, THAT_DAMAGE)))
)
phrase("threat", "<parties> would be dealt <damage kinds>")(lambda to, kinds: _draft(kinds, to=to))
