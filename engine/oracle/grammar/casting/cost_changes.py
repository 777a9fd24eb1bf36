"""Additional costs, increases, reductions and minimums (118.7, 118.8, 601.2f)."""

from collections.abc import Iterator
from typing import Any, TypeVar

from attrs import evolve

from engine.abilities.ability import Keyword, Static, own
from engine.abilities.amounts import Count, Either, Stat, X, times
from engine.abilities.casting import (
    AdditionalCost,
    CostChange,
    Costs,
    ForNextSpell,
    LeastX,
    SpendOnX,
    TaxPaidWith,
    on_stack,
)
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.conditions import Fits, negated
from engine.abilities.designations import COMMANDER_CASTS
from engine.abilities.effects.costs import PayAnyTimes, PayLife, PayMana
from engine.abilities.effects.flow import in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.stack import Offset
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import SPELL, YOU_CONTROL, Is, Not, Relation, all_of, conjuncts
from engine.abilities.node import (
    Ability,
    Amount,
    Change,
    Condition,
    Effect,
    Layer,
    Node,
    Quantity,
    Selector,
    substitute,
)
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import CANDIDATE, THIS, THIS_SPELL, YOU, All, Choice, Pronoun, Related
from engine.abilities.spells import YOU_CAST, CastWith, PartOf
from engine.oracle.grammar.casting.spells import ACTIVATED, is_on_stack
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.sentences import with_x
from engine.oracle.kernel import Parser, Reading, includes, lexical, phrase, vocabulary
from engine.oracle.words import Words
from engine.terms.mana import COLORS, ManaCost
from engine.terms.zones import Zone

N = TypeVar("N", bound=Node)

_THAT = "(that|that ability's activation|an ability's activation)"

vocabulary("less or more", {"less": "less", "more": "more"})


includes("cost factor", "<each>")
vocabulary("cost factor", {"target": Count(Related("target", CANDIDATE))})


@phrase("cost change", "cost[s] <mana> <less or more> [to (cast|activate)] [for each <cost factor>]")
def _change(mana: ManaCost, direction: str, each: Quantity | None) -> CostChange | None:
    factor: Quantity = 1 if each is None else each
    if mana.symbols == ("X",):
        mana, factor = ManaCost.of(1), times(X, factor)
    change = CostChange("less" if direction == "less" else "more", mana, factor)
    return None if "X" in mana.symbols else substitute(change, _of_the_spell)


def _of_the_spell(node: Node) -> Node | None:
    """ "For each other spell that player has cast" speaks of the spell that is paid for, which is not cast yet."""
    if isinstance(node, Pronoun) and node.words.lower() == "that player":
        return Related("controller", CANDIDATE)
    if _is_it(node):
        return CANDIDATE
    return SPELL if node == Not(Is(THIS_SPELL)) else None


phrase("change", "<cost change>")(lambda change: (change,))
phrase("change", "<cost change> and <mana> <less or more> to cast for each <each>")(
    lambda first, *second: (change := _change(*second)) and (first, change)
)
includes("imposed cost", "<payment>", "<enclosed cost>")
phrase("change", "cost[s] an additional <imposed cost> to (cast|activate)")(lambda cost: (AdditionalCost((cost,)),))
phrase("change", "<cost change> <but mana abilities>")(
    lambda change, but: (_conditional(change, Fits(CANDIDATE, but)),)
)


def _about_itself(node: N) -> N:
    """Here "it" is the spell or the ability that is paid for."""
    return substitute(node, lambda each: CANDIDATE if _is_it(each) else None)


def _is_it(node: Node) -> bool:
    return isinstance(node, Pronoun) and node.words.lower() in ("it", "its")


def _conditional(change: CostChange, condition: Condition | None) -> CostChange:
    return _about_itself(evolve(change, times=Either(condition, change.times, 0))) if condition else change


phrase("change", "<cost change> <provided>")(lambda change, condition: (_conditional(change, condition),))
phrase("change", "<cost change> except <timing>")(lambda change, when: (_conditional(change, negated(when)),))


@phrase("ability", "if <condition> , <self> <cost change> .")
def _conditional_first(condition: Condition, _: Selector, change: CostChange) -> Ability:
    return on_stack(_conditional(change, condition))


@phrase("line", "<keyword> . this spell costs {x} less to cast this way , where x is <amount> .")
def _cheaper_this_way(way: Keyword, amount: Quantity) -> tuple[Ability, ...]:
    saving = Either(Fits(THIS, CastWith(way.keyword)), amount, 0)
    return way, own(CostChange("less", ManaCost.of(1), times=saving), zones=frozenset({Zone.STACK}))


@phrase("ability", "<self> costs <mana> more to cast for each target beyond the first .")
def _strive(_: Selector, more: ManaCost) -> Ability:
    return on_stack(AdditionalCost((PayMana(more),), per="further target"))


@phrase("continuous", "<objects> that would cost less than <whole number> mana to cast cost[s] <number> mana to cast")
def _minimum(spells: Selector, least: int, again: Quantity) -> Continuous | None:
    is_plain = type(spells) is All and is_on_stack(spells.filter) and least == again
    return Continuous(spells, (CostChange("at least", ManaCost.of(1), least),)) if is_plain else None


@phrase("statement", "<noun> this turn <changes>")
def _spells_this_turn(noun: Noun, changes: tuple[Change, ...]) -> Effect | None:
    is_general = noun.plural and noun.head == "spell" and all(change.layer is Layer.RULES for change in changes)
    return Continuous(All(noun.filter), changes, END_OF_TURN) if is_general else None


@phrase("bare plural", "<cost keyword> costs [<any player> pay[s]]")
def _keyword_costs(word: str, player: Selector | None) -> Selector | None:
    """Only those that take the place of the whole mana cost, so that changing one is changing the spell's."""
    paid = all_of(SPELL, CastWith(word), Relation("caster", player) if player else None)
    return All(paid) if word in ("flashback", "dash", "blitz") else None


phrase("bare plural", "<activated keyword> costs [<any player> pay[s]]")(
    lambda word, player: All(all_of(ACTIVATED, PartOf(word), player and Relation("controller", player)))
)
vocabulary(
    "limit of reduction",
    {
        f"this effect can't reduce the mana in {_THAT} cost to less than one mana": "leaves_one",
        "this effect reduces only the amount of (colored|white|blue|black|red|green) mana you pay": "only_colored",
    },
)


@phrase("static sentences", "<static sentences> <limit of reduction> .")
def _limited(effects: tuple[Continuous, ...], limit: str) -> tuple[Continuous, ...] | None:
    *earlier, last = effects
    if not any(isinstance(change, CostChange) for change in last.changes):
        return None
    fields: dict[str, Any] = {limit: True}
    changes = tuple(evolve(each, **fields) if isinstance(each, CostChange) else each for each in last.changes)
    return (*earlier, evolve(last, changes=changes))


@phrase("term of ability", "this ability <changes> [<static condition>] [, where x is <amount>]")
def _own_cost(changes: tuple[Change, ...], when: Condition | None, x: Amount | None) -> tuple[Node, ...] | None:
    term = Continuous(None, changes, condition=when)
    settled = term if x is None else with_x(term, x)
    return (settled,) if settled and all(isinstance(change, CostChange) for change in changes) else None


_ADDITIONAL = "as an additional cost to cast <self> ,"
phrase("ability", f"{_ADDITIONAL} <cost list> .")(lambda _, costs: on_stack(AdditionalCost(costs)))


@phrase("ability", f"{_ADDITIONAL} you may <cost list> .")
def _optional(_: Selector, costs: Costs) -> Ability | None:
    """How many times a cost is paid would have to be known before the total cost is."""
    is_open = any(isinstance(cost, PayAnyTimes) for cost in costs)
    return None if is_open else on_stack(AdditionalCost(costs, optional=True))


@phrase(
    "ability",
    f"{_ADDITIONAL} [you may] <cost> . <self> costs <mana> less to cast for each <core noun> <participle> this way .",
)
def _offsetting(_: Selector, cost: Effect, __: Selector, mana: ManaCost, noun: Noun, verb: str) -> Ability | None:
    """ "Any number" may be none, so such a cost is optional either way."""
    if not isinstance(cost, MoveTo | Tap) or not isinstance(cost.what, Choice) or cost.what.most is not None:
        return None
    return on_stack(AdditionalCost((Offset(evolve(cost, what=_yours(cost)), mana),)))


def _yours(cost: MoveTo | Tap) -> Selector:
    assert isinstance(cost.what, Choice)
    return evolve(cost.what, filter=all_of(cost.what.filter, YOU_CONTROL), least=0)


phrase("least x", "x can't be <number>")(lambda number: LeastX() if number == 0 else None)
includes("term about x", "<least x>")
phrase("term about x", "spend only <color> [and/or <color>] mana on x")(
    lambda *colors: SpendOnX(tuple(filter(None, colors)))
)
vocabulary("term about x", {"spend only colored mana on x": SpendOnX(COLORS)})
phrase("ability", "<term about x> .")(on_stack)
phrase("term of ability", "<term about x>")(lambda term: (term,))


@phrase("statement", "the next <noun> this turn <changes>")
def _next_spell(noun: Noun, changes: tuple[Change, ...]) -> Effect | None:
    is_yours = set(conjuncts(YOU_CAST)) <= set(conjuncts(noun.filter)) and not noun.plural
    return Continuous(YOU, (ForNextSpell(noun.filter, changes),), END_OF_TURN) if is_yours else None


vocabulary("change", {"can be cast as though it had flash": (Can("be cast as though it had flash"),)})


@phrase(
    "ability",
    "as an additional cost to cast <noun> , you may <cost> . "
    "those spells <cost change> if you paid life this way . <limit of reduction> .",
)
def _optional_for_others(noun: Noun, cost: Effect, change: CostChange, limit: str) -> Ability | None:
    fields: dict[str, Any] = {limit: True}
    offer = AdditionalCost((cost,), optional=True, changes=(evolve(change, **fields),))
    return Static(Continuous(All(all_of(noun.filter, YOU_CAST)), (offer,))) if isinstance(cost, PayLife) else None


@lexical("enclosed cost", r'".*|\[')
def _enclosed(words: Words, at: int) -> Iterator[Reading]:
    """A cost in quotation marks, or a loyalty symbol in brackets."""
    if words.lower[at - 1] == "additional":
        end = at + 1 if words.lower[at] != "[" else at + 4
        text = words.between(at, min(end, len(words.lower)))[1:-1]
        yield from ((in_order(*costs), end) for costs in Parser(text).whole("activation cost"))


@phrase("ability", "rather than pay <mana> for each previous <each> , <cost list> that many times .")
def _in_place_of_tax(mana: ManaCost, each: Quantity, costs: Costs) -> Ability | None:
    """The only such payment is the commander tax (903.8)."""
    is_the_tax = mana == ManaCost.of(2) and each in (Stat(COMMANDER_CASTS, THIS), Stat(COMMANDER_CASTS, THIS_SPELL))
    return on_stack(TaxPaidWith(costs)) if is_the_tax else None
