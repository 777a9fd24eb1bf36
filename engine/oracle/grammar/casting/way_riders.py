"""Later sentences about casting a spell "this way". A <way rider> is a function from Way to Way."""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve, frozen

from engine.abilities.amounts import Stat
from engine.abilities.casting import (
    EXILED_INSTEAD_OF_GRAVEYARD,
    CostChange,
    Way,
)
from engine.abilities.changes import AddAbilities, Continuous
from engine.abilities.effects.costs import PayLife
from engine.abilities.effects.flow import in_order, steps_of
from engine.abilities.filters import Is, all_of
from engine.abilities.node import Ability, Effect, Node, rewrite_children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import (
    AFFECTED,
    CANDIDATE,
)
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import includes, phrase, vocabulary

N = TypeVar("N", bound=Node)
_THAT_SPELL = "(it|them|that spell|those spells|a spell this way|spells this way)"
_THIS_WAY = "if (you cast|they cast) (a spell|that spell|it) this way ,"
includes("any mana", f"(you|they) may spend mana as though it were mana of any <color or type> to cast {_THAT_SPELL}")
vocabulary("any mana", {f"mana of any type can be spent to cast {_THAT_SPELL}": "type"})


def setting(**fields: Any) -> Callable[[Way], Way]:
    return _Setting(tuple(fields.items()))


@frozen
class _Setting:
    fields: tuple[tuple[str, Any], ...]

    def __call__(self, way: Way) -> Way:
        return evolve(way, **dict(self.fields))


phrase("way rider", f"[{_THIS_WAY}] <any mana>")(lambda kind: setting(any_mana=kind))
phrase("way rider", f"{_THIS_WAY} you may cast it as though it had flash")(lambda: setting(flash=True))
phrase(
    "way rider",
    f"{_THIS_WAY} pay life equal to (its|that spell's|the spell's) mana value rather than (pay|paying) its mana cost",
)(lambda: setting(costs=(PayLife(Stat("mana value", CANDIDATE)),)))
phrase("way rider", "(a|each) spell cast this way costs <mana> more to cast")(
    lambda more: setting(changes=(CostChange("more", more),))
)
_TO_GRAVEYARD = "would be put into (a|your|their|its owner's) graveyard [this turn] , exile it instead"
phrase("way rider", f"if that spell {_TO_GRAVEYARD}")(lambda: setting(changes=(EXILED_INSTEAD_OF_GRAVEYARD,)))


@phrase("way rider", f"if (a|an) <noun> cast this way {_TO_GRAVEYARD}")
def _exiled_if(noun: Noun) -> Callable[[Way], Way] | None:
    pattern = EXILED_INSTEAD_OF_GRAVEYARD.pattern
    change = evolve(EXILED_INSTEAD_OF_GRAVEYARD, pattern=evolve(pattern, subject=all_of(pattern.subject, noun.filter)))
    return setting(changes=(change,)) if noun.head == "spell" else None


@phrase(
    "way rider",
    "if you cast (a spell|it|this card) this way , (it|that <type word>) enters <way of entering>",
)
@phrase("own way rider", "if you do , (it|this <type word>) enters <way of entering>")
def _enters_so(_: object, edit: Effect) -> Callable[[Way], Way]:
    return setting(changes=(Replace(Pattern(("enters",), Is(AFFECTED)), edit),))


def with_way(node: N, alter: Callable[[Way], Way]) -> N:
    def visit(each: Node) -> Node:
        return (
            alter(each)
            if isinstance(each, Way)
            else each
            if isinstance(each, Ability)
            else rewrite_children(each, visit)
        )

    return rewrite_children(node, visit)


def _has_a_way(node: Node) -> bool:
    return any(isinstance(each, Way) for each in walk(node))


def _amended(effect: Effect, alter: Callable[[Way], Way]) -> Effect | None:
    steps = list(steps_of(effect))
    last = next((place for place in reversed(range(len(steps))) if _has_a_way(steps[place])), None)
    if last is None:
        return None
    steps[last] = with_way(steps[last], alter)
    return in_order(*steps)


phrase("sentences", "<sentences> <way rider> .")(_amended)
phrase("clauses", "<clauses> [,] and <any mana>")(lambda effect, kind: _amended(effect, setting(any_mana=kind)))


@phrase("static sentences", "<static sentences> <way rider> .")
def _static_amended(effects: tuple[Continuous, ...], alter: Callable[[Way], Way]) -> tuple[Continuous, ...] | None:
    return (*effects[:-1], with_way(effects[-1], alter)) if _has_a_way(effects[-1]) else None


@phrase("static sentences", "<static sentences> if you do , it gains <granted> .")
def _and_it_gains(effects: tuple[Continuous, ...], abilities: tuple[Ability, ...]) -> tuple[Continuous, ...] | None:
    """611.3d."""
    return _static_amended(effects, setting(changes=(AddAbilities(abilities),)))


phrase("static effects", "<static effects> , and <any mana>")(
    lambda effects, kind: _static_amended(effects, setting(any_mana=kind))
)
