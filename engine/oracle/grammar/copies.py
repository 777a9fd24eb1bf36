"""Copies (707). <exceptions> are the changes after "except"."""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.casting import Way
from engine.abilities.changes import END_OF_TURN, ChangeTypes, Continuous, Duration, Modification
from engine.abilities.effects.copies import (
    BecomeCopy,
    Copy,
    CopyOfChosen,
    CreateCopy,
    EnterAsCopy,
    ExtraCounters,
    OnlyFor,
    Retain,
    StartingLoyalty,
)
from engine.abilities.effects.flow import If, May, Repeat
from engine.abilities.effects.permanents import TokenDescription
from engine.abilities.effects.stack import CastNow
from engine.abilities.filters import CREATURE, Is, Not, Relation, Status, all_of
from engine.abilities.node import Ability, Condition, Effect, Layer, Node, Quantity, Selector, rewrite_children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Precedence, Replace
from engine.abilities.selectors import (
    ACTOR,
    EVENT_SUBJECT,
    EXILED,
    EXILED_FOR_IT,
    HOST,
    YOU,
    All,
    Choice,
    Pronoun,
    Related,
)
from engine.oracle.grammar.characteristics import last_altered
from engine.oracle.grammar.continuous import Changes, is_stated
from engine.oracle.grammar.granting import losing_the_rest
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.citations.layers import CopyRule

N = TypeVar("N", bound=Node)
_COPIABLE = (Layer.COPY, Layer.TEXT, Layer.TYPE, Layer.COLOR, Layer.ABILITY, Layer.PT_SETTING)
_THE_COPY = "(it|he|she|they|the token|the tokens|the copy|those creatures)"


@phrase("copy's change", "<change>")
def _copiable(changes: Changes) -> Changes | None:
    fits = all(isinstance(each, Modification) and each.layer in _COPIABLE for each in changes)
    return changes if fits and not any(isinstance(each, BecomeCopy) for each in changes) else None


_THIS_ABILITY = Retain("this ability")
vocabulary(
    "copy's change", {"(has|have) this ability": (_THIS_ABILITY,), "has no mana cost": (Retain("no mana cost"),)}
)
vocabulary("copy's change", {"has ~'s other abilities": (Retain("other abilities"),)})
vocabulary("copy's change", {"doesn't copy that creature's color": (Retain("color"),)})
phrase("copy's change", "has <gained> and this ability", "has this ability and <gained>")(
    lambda gained: (*gained, _THIS_ABILITY)
)


@phrase("copy's change", "enters with <count> additional <counter> on it [if it's (a|an) <type word>]")
def _extra(count: Quantity, kind: str, only_for: Types | None) -> Changes:
    extra = (ExtraCounters(kind, count),)
    return (OnlyFor(only_for.words[0], extra),) if only_for else extra


includes("exception", f"{_THE_COPY} <copy's change>")
phrase("exception", "they're <kept look>")(_copiable)
phrase("exception", "its starting loyalty is <whole number>")(lambda number: (StartingLoyalty(number),))
vocabulary("exception", {"(its|his|her) name is ~": (Retain("name"),)})
vocabulary(
    "exception",
    {
        "(they're not legendary|it isn't legendary if the spell is legendary)": (
            ChangeTypes(remove=frozenset({"Legendary"})),
        )
    },
)
includes("further exception", "<exception>", "<copy's change>")
includes("exceptions", "<exception>")
phrase("exceptions", "<exceptions> (,|and|, and) <further exception>")(lambda earlier, last: earlier + last)
phrase("exceptions", "<exceptions> [,] and [it] loses all other <other losses list>")(losing_the_rest)
phrase("exceptions", "<exceptions> and , if it's (a|an) <type word> , <exception> and <copy's change>")(
    lambda earlier, only_for, first, last: (*earlier, OnlyFor(only_for.words[0], first + last))
)
includes("except", "[,] except [that] <exceptions>")

includes("original", "<objects>")
phrase("original", "any <noun>")(lambda noun: Choice(noun.filter) if noun.is_located and not noun.plural else None)


def _is_a_card(original: Selector) -> bool:
    return original.words.lower().endswith(("card", "cards"))


phrase("except as it enters", "<except>")(lambda exceptions: (None, exceptions))
phrase("except as it enters", ", except if <condition> , <exceptions>")(lambda *both: both)


@phrase("continuous", "you may have <self> enter [<tapped>] as a copy of <original> [<except as it enters>]")
def _may_enter_as(
    this: Selector, tapped: bool | None, original: Selector, but: tuple[Condition | None, Changes] | None
) -> Continuous | None:
    """A condition is about what is entering, before it is a copy."""
    condition, exceptions = but or (None, ())
    edit = _option_to_copy(original, exceptions, bool(tapped))
    if condition is None:
        return _entering(this, edit)
    edit = If(condition, edit, _option_to_copy(evolve(original), (), bool(tapped)))
    return _entering(this, edit) if getattr(condition, "subject", None) == this else None


def _option_to_copy(original: Selector, exceptions: Changes, tapped: bool) -> Effect:
    words = f"enter as a copy of {original.words}"
    return May(EnterAsCopy(original, exceptions, tapped, _is_a_card(original), words=words))


@phrase("continuous", "<objects> enter[s] as (a copy|copies) of <original> [<except>]")
def _enter_as(subject: Selector, original: Selector, exceptions: Changes | None) -> Continuous:
    return _entering(subject, EnterAsCopy(original, exceptions or (), of_a_card=_is_a_card(original)))


def _entering(subject: Selector, edit: Effect) -> Continuous:
    pattern = Pattern(("enters",), fitting(subject))
    return Continuous(None, (Replace(pattern, edit, precedence=Precedence.COPY, rule=CopyRule.ENTERS),))


@phrase("change", "become[s] (a copy|copies) of <original> [<except>]")
def _become(original: Selector, exceptions: Changes | None) -> Changes | None:
    exceptions = exceptions or ()
    return (
        None
        if any(isinstance(each, ExtraCounters | OnlyFor) for each in exceptions)
        else (BecomeCopy(original, exceptions, _is_a_card(original)),)
    )


@phrase("timed change", "become[s] (a copy|copies) of <original> <duration> <except>")
def _become_for_a_time(original: Selector, duration: Duration, exceptions: Changes) -> tuple[Changes, Duration] | None:
    changes = _become(original, exceptions)
    return (changes, duration) if changes else None


@phrase("ability", "<named object> is a copy of the chosen <core noun> .")
def _is_a_copy(subject: Selector, _: Noun) -> Ability | None:
    return Static(Continuous(subject, (CopyOfChosen(),))) if subject == HOST else None


phrase("token copy", "token[s] (that's a copy|that are copies) of <objects>")(lambda original: original)


@phrase("tokens", "<count> [<tapped>] <token copy> [[and] <token arrival>] [<except>]")
def _token_copies(
    count: Quantity, tapped: bool | None, original: Selector, ways: dict[str, Any] | None, exceptions: Changes | None
) -> Effect | None:
    ways = ways or {}
    tapped, edits = bool(tapped or ways.get("tapped")), ways.get("edits", ())
    made = CreateCopy(
        TokenDescription(()),
        count,
        tapped,
        edits,
        of=original,
        exceptions=tuple(map(_linked_to_its_creator, exceptions or ())),
        of_a_card=_is_a_card(original),
    )
    return None if "controller" in ways else made


def _linked_to_its_creator(change: N) -> N:
    """In a quoted ability that exiles nothing, "the exiled card" was exiled as the token was created."""

    def relinked(node: Node) -> Node:
        return evolve(EXILED_FOR_IT, words=node.words) if node == EXILED else rewrite_children(node, relinked)

    nodes = list(walk(change, deep=True))
    exiles = any(getattr(node, "verb", "") == "exile" or getattr(node, "keyword", "") for node in nodes)
    return rewrite_children(change, relinked) if EXILED in nodes and not exiles else change


phrase("tokens", "<count> <ways to arrive> <token copy> [<except>]")(
    lambda count, ways, original, exceptions: (
        _token_copies(count, None, original, ways, exceptions) if ways.get("edits") else None
    )
)

_YOUR_TOKEN = Choice(all_of(CREATURE, Status("token"), Relation("controller", ACTOR)), words="a creature token to copy")
_POPULATE = CreateCopy(TokenDescription(()), of=_YOUR_TOKEN)  # 701.36a
action("populate [<multiple>]")(lambda times: _POPULATE if times is None else Repeat(_POPULATE, times))

includes("how often", "<multiple>", "for each <each>")
vocabulary("how often", {"an additional time": 1})
phrase("new targets", "choose (new targets|a new target) for (the|that|each|those|their) (copy|copies) [they control]")(
    lambda: True
)


@action("copy <objects> [<how often>] [<except>] [[,] and [you] may <new targets>]")
def _copy(what: Selector, count: Quantity | None, exceptions: Changes | None, new_targets: bool | None) -> Effect:
    return Copy(
        what,
        1 if count is None else count,
        bool(new_targets),
        exceptions=exceptions or (),
        of_a_card=_is_a_card(what),
    )


@phrase("rider", "(you|they|that player|its controller|each player|each of those players) may <new targets>")
def _may_retarget(_: bool) -> Callable[[Effect], Node | None]:
    """707.10c. It serves every copy that the sentences before it can make."""

    def aimed(node: Node) -> Node:
        return evolve(node, new_targets=True) if isinstance(node, Copy) else rewrite_children(node, aimed)

    return lambda effect: new if (new := aimed(effect)) != effect else None


@phrase("rider", "the copy targets <named object>")
def _aimed(at: Selector) -> Callable[[Effect], Node | None]:
    """707.10e."""
    return lambda effect: last_altered(
        effect, lambda node: evolve(node, aimed_at=at) if isinstance(node, Copy) else None
    )


@action(
    "copy <objects> for each other <noun> [that] (that|the) (spell|ability) could target ."
    " each copy targets a different one of those <core noun>"
)
def _for_each_target(what: Selector, noun: Noun, _: Noun) -> Effect:
    """707.10d. "Other" is other than what the original targets."""
    original = evolve(what, possessive=True) if isinstance(what, Pronoun) else what
    return Copy(original, aimed_at=All(all_of(noun.filter, Not(Is(Related("target", original))))))


vocabulary("the copies", {"(the copy|the copies|any number of the copies)": Pronoun(verb="copy")})
action("cast <the copies>")(CastNow)
action("cast <the copies> without paying (its mana cost|their mana costs)")(lambda what: CastNow(what, Way(costs=())))
phrase("continuous", "<the copies> <changes>")(
    lambda copies, changes: None if any(map(is_stated, changes)) else Continuous(copies, changes)
)


@action("copy the next <noun> you cast this turn when you cast it")
def _copy_the_next(spell: Noun) -> Effect:
    cast = Pattern(("cast",), spell.filter, Is(YOU))
    return Continuous(None, (Delay((cast,), Copy(EVENT_SUBJECT), words="Copy that spell"),), END_OF_TURN)
