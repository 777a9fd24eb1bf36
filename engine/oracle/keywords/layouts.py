"""Keywords that belong to kinds of card."""

from attrs import evolve

from engine.abilities.ability import Activated, Keyword, Static
from engine.abilities.amounts import Stat
from engine.abilities.casting import BOTH_HALVES, Costs, Way, castable, exiled_afterward
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Fits, negated
from engine.abilities.designations import Daytime
from engine.abilities.effects.permanents import PutCounters
from engine.abilities.filters import ITSELF, Status
from engine.abilities.layouts import EnterTransformed, Prototyped
from engine.abilities.node import Change, Condition, substitute
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant, Precedence, Replace
from engine.abilities.selectors import THIS
from engine.oracle.grammar.numbers import PT
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.oracle.lines import read_abilities
from engine.terms.citations.game import DesignationRule, LayoutRule
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

_FROM_A_GRAVEYARD = Fits(THIS, Status("cast from graveyard"))


def _as_a_spell(condition: Condition, *changes: Change) -> Static:
    return Static(Continuous(THIS, changes, condition=condition), frozenset({Zone.STACK}))


plain_keyword("fuse", castable(Way("fuse", face=BOTH_HALVES), zone=Zone.HAND))
plain_keyword(
    "aftermath",
    castable(Way("aftermath", permits=True), zone=Zone.GRAVEYARD),
    _as_a_spell(negated(_FROM_A_GRAVEYARD), Cant("be cast", rule=LayoutRule.AFTERMATH)),
    _as_a_spell(_FROM_A_GRAVEYARD, *exiled_afterward(LayoutRule.AFTERMATH)),
)

_ENTERS_BY_NIGHT = Replace(
    Pattern(("enters",), ITSELF, when=Daytime("night")),
    EnterTransformed(lenient=True),
    precedence=Precedence.BACK_FACE,
    rule=DesignationRule.DAYBOUND,
)
plain_keyword("daybound", Static(Continuous(None, (_ENTERS_BY_NIGHT,))))
plain_keyword("nightbound")
plain_keyword(
    "living metal", "During your turn, this permanent is an artifact creature in addition to its other types."
)


@phrase("keyword", "disturb <keyword cost>")
def _disturb(costs: Costs) -> Keyword | None:
    return keyword("disturb", castable(Way("disturb", costs, permits=True, face=1), zone=Zone.GRAVEYARD))


@phrase("keyword", "more than meets the eye <keyword cost>")
def _more_than_meets_the_eye(costs: Costs) -> Keyword | None:
    name = "more than meets the eye"
    return keyword(name, castable(Way(name, costs, face=1)))


@phrase("keyword", "mutate <keyword cost>")
def _mutate(costs: Costs) -> Keyword | None:
    return keyword("mutate", castable(Way("mutate", costs)))


@phrase("keyword", "prototype <mana> — <pt>")
def _prototype(cost: ManaCost, size: PT) -> Keyword | None:
    power, toughness = size
    if not (isinstance(power, int) and isinstance(toughness, int)):
        return None
    return keyword("prototype", castable(Way("prototype", changes=(Prototyped(cost, power, toughness),))))


@phrase("keyword", "level up <keyword cost>")
def _level_up(costs: Costs) -> Keyword | None:
    return keyword("level up", Activated(costs, PutCounters(THIS, "level"), as_sorcery=True))


plain_keyword("read ahead")


@phrase("keyword", "station")
def _station() -> Keyword | None:
    """702.184a. Effects can change what the creature counts for."""
    (ability,) = read_abilities(
        "Tap another untapped creature you control: Put a number of charge counters on this permanent equal to that "
        "creature's power. Activate only as a sorcery."
    )
    ability = substitute(
        ability, lambda node: evolve(node, name="power to station") if isinstance(node, Stat) else None
    )
    return Keyword((evolve(ability, keyword="station"),), keyword="station")
