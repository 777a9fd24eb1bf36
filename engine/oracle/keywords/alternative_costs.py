"""Keywords that let a card be cast for another cost, or from another zone (118.9)."""

from typing import TypeVar

from attrs import evolve

from engine.abilities.ability import Keyword, SpellAbility, Static, Triggered
from engine.abilities.amounts import CountersOn, Happened
from engine.abilities.casting import Costs, Way, castable, exiled_afterward
from engine.abilities.changes import AddAbilities, ChangeTypes, Continuous
from engine.abilities.conditions import Fits, Junction, Paid, at_least_one, negated
from engine.abilities.effects.costs import PayManaCost
from engine.abilities.effects.edits import EnterWith
from engine.abilities.effects.flow import By, If, in_order
from engine.abilities.effects.permanents import RemoveCounters, Tap
from engine.abilities.effects.stack import Offset
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CREATURE,
    ITSELF,
    OPPONENT,
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    HasType,
    Is,
    Not,
    Shares,
    Status,
    all_of,
    any_of,
)
from engine.abilities.node import Ability, Change, Condition, Effect, Filter, Node, Quantity, rewrite_children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import AFFECTED, CANDIDATE, THIS, YOU, Choice, Only, Related, Remembered
from engine.abilities.spells import with_own_slots
from engine.oracle.grammar.entering import entering
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword
from engine.oracle.lines import compile_abilities, compile_effect, read
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import TurnStep, Zone

N = TypeVar("N", bound=Node)
INSTANT_OR_SORCERY = any_of(HasType("Instant"), HasType("Sorcery"))
YOUR_CREATURE = all_of(CREATURE, YOU_CONTROL)
_OWN_COST = (PayManaCost(THIS),)


def _way(
    name: str, costs: Costs, *more: Ability | str, only_if: Condition | None = None, changes: tuple[Change, ...] = ()
) -> Keyword | None:
    return keyword(name, castable(Way(name, costs, changes=changes), only_if=only_if), *more)


def _from_graveyard(way: Way, only_if: Condition | None = None) -> Keyword | None:
    return keyword(way.keyword, castable(evolve(way, permits=True), zone=Zone.GRAVEYARD, only_if=only_if))


def _costs(wording: str) -> Costs:
    found: Costs = read(wording, "costs")
    return found


@phrase("keyword", "flashback [<keyword cost>]")
def _flashback(costs: Costs | None) -> Keyword | None:
    """702.34a. Where it is granted with no cost, the next sentence says that the cost is the card's own."""
    exiled = exiled_afterward(CastingRule.FLASHBACK)
    return _from_graveyard(Way("flashback", costs or _OWN_COST, spell=INSTANT_OR_SORCERY, changes=exiled))


@phrase("keyword", "harmonize [<keyword cost>]")
def _harmonize(costs: Costs | None) -> Keyword | None:
    """702.180a."""
    creature = Choice(all_of(YOUR_CREATURE, Not(Status("tapped"))), 0, 1, words="up to one creature to tap")
    costs = (*(costs or _OWN_COST), Offset(Tap(creature), "power"))
    return _from_graveyard(Way("harmonize", costs, changes=exiled_afterward(CastingRule.HARMONIZE)))


@phrase("keyword", "jump-start")
def _jump_start() -> Keyword | None:
    """702.133a."""
    exiled = exiled_afterward(CastingRule.JUMP_START)
    return _from_graveyard(Way("jump-start", extra=_costs("discard a card"), spell=INSTANT_OR_SORCERY, changes=exiled))


phrase("keyword", "retrace")(lambda: _from_graveyard(Way("retrace", extra=_costs("discard a land card"))))  # 702.81a
phrase("keyword", "escape [<keyword cost>]")(
    lambda costs: _from_graveyard(Way("escape", costs or _OWN_COST))
)  # 702.138a


@phrase("own entering", "<self> escapes <way of entering>")
def _escapes_with(_: Node, edit: Effect) -> tuple[Effect, Condition]:
    """702.138c."""
    return edit, Paid("escape")


@phrase("keyword", "mayhem [<keyword cost>]")
def _mayhem(costs: Costs | None) -> Keyword | None:
    """702.187b, c."""
    return _from_graveyard(Way("mayhem", costs, lands=costs is None), Fits(THIS, Status("discarded this turn")))


phrase("stated cost", "(the|its) <cost keyword> cost is equal to (its|that card's|the card's) mana cost [plus <cost>]")(
    lambda name, more: (name, more)
)


def _with_stated_cost(node: N, stated: tuple[str, Effect | None]) -> N | None:
    name, more = stated

    def extend(each: Node) -> Node:
        if isinstance(each, Way) and each.keyword == name and each.costs and more:
            return evolve(each, costs=(*each.costs, more))
        return rewrite_children(each, extend)

    grants_it = any(isinstance(each, Keyword) and each.keyword == name for each in walk(node, deep=True))
    return rewrite_children(node, extend) if grants_it else None


phrase("sentences", "<sentences> <stated cost> .")(_with_stated_cost)
phrase("static sentences", "<static sentences> <stated cost> .")(
    lambda effects, stated: (last := _with_stated_cost(effects[-1], stated)) and (*effects[:-1], last)
)


def _at_next_end_step(effect: Effect, words: str) -> Delay:
    return Delay((Pattern((f"{TurnStep.END} step",)),), effect, words=f"{words} at the beginning of the next end step.")


def _while_paid(name: str, wording: str) -> Static:
    return Static(Continuous(THIS, (AddAbilities(compile_abilities(wording)),), condition=Paid(name)))


_THE_PERMANENT = Only(AFFECTED, PERMANENT)


@phrase("keyword", "dash <keyword cost>")
def _dash(costs: Costs) -> Keyword | None:
    """702.109a."""
    back = _at_next_end_step(MoveTo(_THE_PERMANENT, Zone.HAND), "Return it to its owner's hand")
    return _way("dash", costs, _while_paid("dash", "Haste"), changes=(back,))


@phrase("keyword", "blitz [<keyword cost>]")
def _blitz(costs: Costs | None) -> Keyword | None:
    """702.152a. What it gives goes with the spell, which may have had blitz only while it was one (400.7b)."""
    gone = _at_next_end_step(MoveTo(_THE_PERMANENT, Zone.GRAVEYARD, "sacrifice"), "Sacrifice it")
    gains = compile_abilities("Haste\nWhen this permanent is put into a graveyard from the battlefield, draw a card.")
    return _way("blitz", costs or _OWN_COST, changes=(gone, AddAbilities(gains)))


@phrase("keyword", "warp <keyword cost>")
def _warp(costs: Costs) -> Keyword | None:
    """702.185a."""
    exiled = Remembered("warped")
    later = Way(permits=True, player=Related("owner", CANDIDATE))
    may_cast = Continuous(exiled, (later,), condition=negated(Fits(exiled, Status("arrived this turn"))), words="warp")
    away = _at_next_end_step(
        in_order(MoveTo(_THE_PERMANENT, Zone.EXILE, "exile", slot=exiled.slot), may_cast), "Exile it"
    )
    return keyword("warp", castable(Way("warp", costs, from_hand=True, changes=(away,))))


@phrase("keyword", "evoke <keyword cost>")
def _evoke(costs: Costs) -> Keyword | None:
    """702.74a."""
    sacrifice = By(Related("controller", THIS), MoveTo(THIS, Zone.GRAVEYARD, "sacrifice"))
    return _way(
        "evoke",
        costs,
        Triggered((Pattern(("enters",), ITSELF),), sacrifice, Paid("evoke"), words="Its controller sacrifices it."),
    )


def _combat_damage_by(source: Filter) -> Condition:
    return at_least_one(Happened(Pattern(("damage", "combat"), PLAYER, other=all_of(YOU_CONTROL, source))))


_CONDITIONS = {
    "prowl": _combat_damage_by(Shares("creature type", THIS)),  # 702.76a
    "freerunning": _combat_damage_by(all_of(HasType("Creature"), any_of(HasType("Assassin"), Status("commander")))),
    "surge": at_least_one(Happened(Pattern(("cast",), player=all_of(PLAYER, Not(OPPONENT))))),  # 702.117a
    "spectacle": at_least_one(Happened(Pattern(("lose life",), player=OPPONENT))),  # 702.137a
}
vocabulary("conditional way", {name: name for name in _CONDITIONS})
phrase("keyword", "<conditional way> <keyword cost>")(lambda name, costs: _way(name, costs, only_if=_CONDITIONS[name]))
phrase("keyword", "overload <keyword cost>")(lambda costs: _way("overload", costs))  # 702.96a


@phrase("keyword", "emerge [from <kinds>] <keyword cost>")
def _emerge(kinds: Noun | None, costs: Costs) -> Keyword | None:
    """702.119a, b."""
    victim = Choice(all_of(kinds.filter, PERMANENT, YOU_CONTROL) if kinds else YOUR_CREATURE, words="what to sacrifice")
    return _way("emerge", (*costs, Offset(MoveTo(victim, Zone.GRAVEYARD, "sacrifice"), "mana value")))


@phrase("keyword", "web-slinging <keyword cost>")
def _web_slinging(costs: Costs) -> Keyword | None:
    """702.188a."""
    return _way("web-slinging", costs + _costs("return a tapped creature you control to its owner's hand"))


@phrase("keyword", "awaken <number> <keyword cost>")
def _awaken(number: Quantity, costs: Costs) -> Keyword | None:
    """702.113a."""
    effect = compile_effect(
        f"Put {number} +1/+1 counters on target land you control. "
        "That land becomes a 0/0 Elemental creature with haste. It's still a land."
    )
    if not isinstance(effect, Effect):
        return None
    awakening = SpellAbility(with_own_slots(If(Paid("awaken"), effect), "awaken "), keyword="awaken")
    return (found := _way("awaken", costs)) and evolve(found, parts=(*found.parts, awakening))


@phrase("keyword", "impending <number> <keyword cost>")
def _impending(number: Quantity, costs: Costs) -> Keyword | None:
    """702.176a."""
    is_waiting = Junction("all", (Paid("impending"), at_least_one(CountersOn("time", THIS))))
    return _way(
        "impending",
        costs,
        Static(entering(THIS, EnterWith(counters=(("time", number),)), Paid("impending"))),
        Static(Continuous(THIS, (ChangeTypes(remove=frozenset({"Creature"})),), condition=is_waiting)),
        Triggered((Pattern((f"{TurnStep.END} step",), player=Is(YOU)),), RemoveCounters(THIS, "time"), is_waiting),
    )
