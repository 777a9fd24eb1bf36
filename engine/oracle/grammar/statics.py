"""Static abilities (604). <static effects> are the continuous effects of one sentence, with their conditions."""

from attrs import evolve

from engine.abilities.ability import ANYWHERE, ON_BATTLEFIELD, Compound, Keyword, Static, Triggered
from engine.abilities.amounts import DefinedX, X
from engine.abilities.changes import (
    AddAbilities,
    ChangeTypes,
    ChosenWord,
    Continuous,
    DefinePT,
    Either,
    Modification,
    SetColors,
    SetPT,
)
from engine.abilities.conditions import Compare, During, Fits, Junction, Paid, negated
from engine.abilities.effects.copies import BecomeCopy
from engine.abilities.effects.library import Top
from engine.abilities.filters import CARD, PERMANENT, SPELL, YOU_CONTROL, Not, Relation, all_of, conjuncts, places
from engine.abilities.node import (
    Ability,
    Amount,
    Change,
    Condition,
    Effect,
    Node,
    Selector,
    children,
    rewrite_children,
    walk,
)
from engine.abilities.selectors import HOST, THIS, YOU, All, Both, Choice, Pronoun, Target
from engine.oracle.grammar.characteristics import still
from engine.oracle.grammar.continuous import Effects, about
from engine.oracle.grammar.granting import for_other_keywords
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.sentences import with_x
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.types import SUBTYPES
from engine.terms.zones import COMBAT_STEPS, TurnStep, Zone

includes("static condition", "as long as <condition>")
vocabulary("static condition", {"during your turn": During(YOU), "during turns other than yours": negated(During(YOU))})


vocabulary("static condition", {"during combat": During(None, COMBAT_STEPS)})


@phrase("static condition", "during <whose> <part of turn>")
def _during_a_step(whose: Selector, steps: tuple[TurnStep, ...]) -> Condition | None:
    return None if isinstance(whose, Pronoun) else During(whose, steps)


includes("static effects", "<continuous effects>")


@phrase("static effects", "<continuous effects> <static condition>")
def _qualified(effects: Effects, condition: Condition) -> Effects:
    """In "gets +2/+2 and can't be blocked unless ...", only the restriction has an exception."""
    *before, last = effects
    always = tuple(change for change in last.changes if isinstance(change, Modification))
    if not condition.words.startswith("unless ") or len(always) in (0, len(last.changes)):
        return _while(effects, condition)
    restriction = evolve(last, changes=tuple(change for change in last.changes if change not in always))
    return *before, evolve(last, changes=always), *_while((restriction,), condition)


def _while(effects: Effects, condition: Condition) -> Effects:
    return tuple(
        evolve(each, condition=Junction("all", (each.condition, condition)) if each.condition else condition)
        for each in effects
    )


@phrase("static effects", "<static condition> , <continuous effects>")
def _provided(condition: Condition, effects: Effects) -> Effects:
    """After a count of what goes with this permanent, "it" is this permanent."""
    named = {node for node in walk(condition) if node in (THIS, HOST)}
    if isinstance(condition, Compare) and named == {THIS} and _is_about(effects[0], "it"):
        effects = tuple(about(THIS, each) for each in effects)
    return _while(effects, condition)


phrase("static effects", "<static condition> , <static condition> , <continuous effects>")(
    lambda first, second, effects: _while(_while(effects, first), second)
)


@phrase("static effects", "<objects> <changes> <static condition> [,] and <changes> <static condition>")
def _each_while(
    affected: All, first: tuple[Change, ...], when: Condition, second: tuple[Change, ...], and_when: Condition
) -> Effects:
    return Continuous(affected, first, condition=when), Continuous(affected, second, condition=and_when)


@phrase("static sentence", "<static effects> [, where x is <amount>] .")
def _sentence(effects: Effects, x: Amount | None) -> Effects | None:
    if any(map(_outlives_the_spell, effects)):
        return None
    if x is None:
        return effects
    defined = tuple(with_x(each, x) or _with_x_in_keywords(each, x) for each in effects)
    return None if defined == effects else defined


def _outlives_the_spell(effect: Continuous) -> bool:
    """It gives spells or cards in hand a keyword such as evoke, which the permanent would have to keep (400.7b)."""
    if not isinstance(effect.affected, All) or places(effect.affected.filter) - {Zone.STACK, Zone.HAND}:
        return False
    gained = (ability for each in effect.changes if isinstance(each, AddAbilities) for ability in each.abilities)
    parts = (part for each in gained if isinstance(each, Keyword) for part in each.parts)
    return any(isinstance(part, Triggered | Static) and isinstance(_condition(part), Paid) for part in parts)


def _condition(ability: Triggered | Static) -> Condition | None:
    return ability.condition if isinstance(ability, Triggered) else ability.effect.condition


def _with_x_in_keywords(effect: Continuous, x: Amount) -> Continuous:
    """A keyword's X is worked out whenever it is used (702.1b). In what another gains, "you" would be someone else."""

    def defined(node: Node) -> Node:
        return DefinedX(x) if node == X else rewrite_children(node, defined)

    gained = (ability for each in effect.changes if isinstance(each, AddAbilities) for ability in each.abilities)
    is_plain = all(isinstance(each, Keyword) for each in gained) and not any(isinstance(n, Pronoun) for n in walk(x))
    return rewrite_children(effect, defined) if effect.affected == THIS and is_plain else effect


includes("static sentences", "<static sentence>")


@phrase("static sentences", "<static sentences> <static sentence>")
def _and_then(earlier: Effects, later: Effects) -> Effects | None:
    if any(each.affected is None for each in (*earlier, *later)):
        return None
    subject = earlier[-1].affected
    if isinstance(subject, All):
        return *earlier, *(evolve(each, affected=subject) if _is_about(each, "they") else each for each in later)
    return *earlier, *(about(subject, each) for each in later)


def _is_about(effect: Continuous, pronoun: str) -> bool:
    return isinstance(effect.affected, Pronoun) and effect.affected.words.lower() == pronoun


@phrase("static sentences", "<static sentences> <continuous> instead <static condition> .")
def _instead(earlier: Effects, other: Continuous, condition: Condition) -> Effects | None:
    if len(earlier) != 1 or [type(each) for each in earlier[0].changes] != [type(each) for each in other.changes]:
        return None
    subject = earlier[0].affected
    parts = *_while(earlier, negated(condition)), *_while((other,), condition)
    return tuple(about(subject, each) for each in parts) if subject in (THIS, HOST) else None


@phrase("static sentences", "<static sentences> otherwise , <continuous effects> .")
def _otherwise(earlier: Effects, later: Effects) -> Effects | None:
    last = earlier[-1]
    if last.condition is None or last.affected is None:
        return None
    return _and_then(earlier, _while(later, negated(last.condition)))


@phrase("static sentences", "<static sentences> <still> .")
def _still(earlier: Effects, _: bool) -> Effects | None:
    kept = still(earlier[-1])
    return (*earlier[:-1], kept) if isinstance(kept, Continuous) else None


@phrase(
    "static sentences", "<static sentences> the same is true for <noun> and <noun> that aren't on the battlefield ."
)
def _elsewhere_too(earlier: Effects, spells: Noun, cards: Noun) -> Effects | None:
    last = earlier[-1]
    elsewhere = {*conjuncts(SPELL), YOU_CONTROL} <= {*conjuncts(spells.filter)} and cards.head == "card"
    if last.affected is None or not elsewhere or not {CARD, Relation("owner", YOU)} <= {*conjuncts(cards.filter)}:
        return None
    others = All(spells.filter), All(all_of(cards.filter, Not(PERMANENT)))
    return (*earlier[:-1], evolve(last, affected=Both((last.affected, *others))))


@phrase("static sentences", "<static sentences> the same is true for <keyword names> .")
def _likewise(earlier: Effects, names: tuple[str, ...]) -> Effects | None:
    others = for_other_keywords(earlier[-1], names)
    return (*earlier, *others) if others else None


@phrase("ability", "<static sentences>")
def _static(effects: Effects) -> Ability | None:
    if any(map(_needs_a_moment, effects)) or any(isinstance(node, Target) for each in effects for node in walk(each)):
        return None
    parts = tuple(map(static, effects))
    return parts[0] if len(parts) == 1 else Compound(parts)


def _needs_a_moment(node: Node) -> bool:
    """Only an instruction has a moment at which to choose, or to settle what is copied."""
    if isinstance(node, BecomeCopy | Choice | Either) or (isinstance(node, ChosenWord) and node.now):
        return not isinstance(node, Top)
    return any(_needs_a_moment(child) for child in children(node) if not isinstance(child, Effect | Ability))


def static(effect: Continuous) -> Static:
    if effect.affected == THIS and effect.condition is None and all(map(_defines, effect.changes)):
        changes = (DefinePT(each.power, each.toughness) if isinstance(each, SetPT) else each for each in effect.changes)
        return Static(evolve(effect, changes=tuple(changes)), ANYWHERE, defining=True)
    return Static(effect, _zones(effect))


def _defines(change: Change) -> bool:
    """604.3a."""
    if isinstance(change, ChangeTypes):
        return change.chosen is None and change.add | change.remove <= SUBTYPES
    return isinstance(change, SetPT) or (isinstance(change, SetColors) and change.chosen is None)


def _zones(effect: Continuous) -> frozenset[Zone]:
    """An ability that says where its object is, or is not, works there (113.6b, c)."""
    if effect.affected == THIS and effect.affected.words.lower() == "this spell":
        return frozenset({Zone.STACK})
    condition = effect.condition
    for part in condition.parts if isinstance(condition, Junction) and condition.need == "all" else (condition,):
        if isinstance(part, Fits) and part.subject == THIS:
            if len(zones := frozenset(filter(None, places(part.filter)))) < len(Zone):
                return zones
            if part.filter == Not(PERMANENT):
                return ANYWHERE - ON_BATTLEFIELD
        if part in (negated(Fits(THIS, PERMANENT)), negated(Fits(THIS, PERMANENT, now=True))):
            return ANYWHERE - ON_BATTLEFIELD
    return ON_BATTLEFIELD
