"""What a continuous effect does to casting and to costs (118, 601).

Each is a change to the rules, so a card's own cost, a keyword that was granted and a permission that lasts a turn are
all found in the same way. The effect's `affected` are the cards (for a `Way`) or the spells and abilities (for the
others) that it is about. In a cost, CANDIDATE is the spell and THIS is the effect's source.

    flashback   castable(Way("flashback", costs, permits=True, changes=exiled_afterward(rule)), zone=Zone.GRAVEYARD)
    morph       castable(Way("morph", (PayMana(three),), face_down=True))
    disturb     castable(Way("disturb", costs, permits=True, face=1), zone=Zone.GRAVEYARD)
    bestow      castable(Way("bestow", costs, changes=(becomes_an_aura,)))
    kicker      on_stack(AdditionalCost(costs, "kicker", optional=True))
    a tax       Continuous(All(spells), (CostChange("more", one),))
    this turn   Continuous(those_cards, (Way(permits=True, lands=True),), END_OF_TURN)

The keyword of each way and optional cost that was chosen is in the spell's `context.paid` from the moment that it is
on the stack, and stays with the permanent: ask with `Paid(keyword)`.
"""

from typing import Literal

from attrs import frozen

from engine.abilities.ability import ANYWHERE, Static, own
from engine.abilities.amounts import Variable
from engine.abilities.changes import Continuous
from engine.abilities.effects.edits import Divert
from engine.abilities.filters import Is
from engine.abilities.node import Change, Condition, Effect, Filter, Plain, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import AFFECTED, THIS, YOU
from engine.terms.mana import ManaCost
from engine.terms.zones import TurnStep, Zone

Costs = tuple[Effect, ...]
BOTH_HALVES = -1
"""The `face` of a way to cast a split card whole."""
TIMES_PAID = Variable("times paid")
RESOLVED = "resolved"
"""The verb of the move that ends the resolution of an instant or sorcery (608.2n)."""


@frozen
class Way(Change):
    """A permission to cast the affected cards (601.3), an alternative cost for them (118.9), or both."""

    keyword: str = ""
    costs: Costs | None = None
    """Paid rather than the mana cost. Empty for "without paying its mana cost", None where that cost stands."""
    permits: bool = False
    """It lets them be cast from where they are. Otherwise something else must."""
    extra: Costs = ()
    """Additional costs of casting it this way."""
    player: Selector = YOU
    cards: Filter | None = None
    """Which cards it is about, where the effect names none."""
    spell: Filter | None = None
    """What the spell must be, once its face and X are chosen (601.3e). A land must fit it as a card."""
    spells: bool = True
    lands: bool = False
    """It lets a land be played."""
    using: str = ""
    """The keyword of another way that must be used with this permission."""
    from_hand: bool = False
    """It is for a card in hand, unless a permission names it."""
    face: int | None = None
    face_down: bool = False
    flash: bool = False
    changes: tuple[Change, ...] = ()
    """They apply to the spell, as the AFFECTED, and then to the permanent that it becomes (400.7a)."""
    any_mana: Literal["", "color", "type"] = ""
    """Mana can be spent as though it were of any color, or of any type (118.14)."""
    limit: Literal["", "each turn", "once"] = ""


@frozen
class WhileSearching(Change):
    """The affected card may be cast in this way while its owner searches the library that it is in."""

    way: Way


@frozen
class AdditionalCost(Change):
    """118.8."""

    costs: Costs
    keyword: str = ""
    optional: bool = False
    repeatable: bool = False
    changes: tuple[Change, ...] = ()
    """They apply to the spell if the cost is paid, and may ask how many TIMES_PAID."""
    counts_as: tuple[str, ...] = ()
    """Further words for `Paid`, as multikicker is a kicker."""
    per: Literal["", "further mode", "further target"] = ""
    """It is paid once for each of these beyond the first."""
    flash: bool = False
    """Paying it lets the spell be cast as though it had flash (601.3c)."""


@frozen
class CostChange(Change):
    """An increase, a reduction, or a minimum that has the last word (601.2f)."""

    direction: Literal["more", "less", "at least"]
    mana: ManaCost
    times: Quantity = 1
    """It may speak of the spell as the CANDIDATE."""
    only_colored: bool = False
    """What is left of a colored reduction does not reduce generic mana."""
    leaves_one: bool = False
    """It can't reduce the mana in the cost to less than one."""
    cost_of: Selector | None = None
    """The change is by this object's mana cost, rather than by `mana`."""


@frozen
class TaxPaidWith(Change):
    """These are paid in place of each {2} of the commander tax (903.8)."""

    costs: Costs


@frozen
class PayWith(Change):
    """Each object that fits may be tapped or exiled rather than paying one mana of the total cost."""

    helpers: Filter
    exiles: bool = False
    colored: bool = False
    """It may pay for mana of its own colors, and not only for generic mana."""
    rule: str = ""


@frozen
class LifeForMana(Change):
    """The affected player may pay 2 life rather than each mana of this color in a total cost."""

    color: str


@frozen
class LeastX(Change):
    """ "X can't be 0", on a spell or among the terms of an ability."""

    least: int = 1


@frozen
class SpendOnX(Change):
    """Only mana of these types can be spent on X: on a spell, or among the terms of an ability."""

    types: tuple[str, ...]


@frozen
class ForNextSpell(Change):
    """The changes apply to the next such spell that the affected player casts, from its proposal on (611.2f)."""

    spell: Filter
    changes: tuple[Change, ...]


@frozen
class Times(Plain):
    """A term of an activated ability: how often it can be activated (602.5b)."""

    most: int = 1
    each_turn: bool = True


@frozen
class TimesATurn(Change):
    """The affected players may activate these abilities so often each turn, rather than once."""

    abilities: Filter
    most: int


@frozen
class AsInstant(Plain):
    """A term of a mana ability, which keeps it from being activated in the course of a payment (602.5e)."""


@frozen
class ActivatedBy(Plain):
    """A term of an activated ability: who can activate it, rather than its source's controller (602.2)."""

    players: Selector


@frozen
class Suspension(Plain):
    """The terms of a suspend ability (702.62a)."""

    counters: Quantity
    costs: Costs
    least_x: int = 0


@frozen
class Splice(Plain):
    """The terms of a splice ability (702.47a)."""

    onto: Filter
    costs: Costs


def _goes_instead(zone: Zone, *kinds: str, rule: str = "") -> Replace:
    return Replace(Pattern(("move", *kinds), Is(AFFECTED)), Divert(zone), rule=rule)


EXILED_INSTEAD_OF_GRAVEYARD = _goes_instead(Zone.EXILE, "from stack", "to graveyard")


def exiled_afterward(rule: str) -> tuple[Change, ...]:
    """It is exiled instead of being put anywhere else, whenever it would leave the stack."""
    elsewhere = Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY, Zone.BATTLEFIELD
    return tuple(_goes_instead(Zone.EXILE, "from stack", f"to {zone}", rule=rule) for zone in elsewhere)


def after_resolving(zone: Zone, afterward: Effect | None = None, *, rule: str) -> Replace:
    """As it resolves it goes there, not to the graveyard. In `afterward` it is the EVENT_SUBJECT."""
    pattern = Pattern(("move", RESOLVED, "to graveyard"), Is(AFFECTED))
    return Replace(pattern, Divert(zone), afterward=afterward, rule=rule)


def castable(way: Way, *, zone: Zone | None = None, only_if: Condition | None = None) -> Static:
    """A card's own way of being cast, from one zone or from wherever it may be cast (113.6e)."""
    return Static(Continuous(THIS, (way,), condition=only_if), ANYWHERE if zone is None else frozenset({zone}))


def on_stack(*changes: Change) -> Static:
    """A spell's ability about itself (113.6d)."""
    return own(*changes, zones=frozenset({Zone.STACK}))


@frozen
class MustTarget(Change):
    """The affected players must choose such a target for what they cast or activate, if able (601.2c)."""

    what: Filter


@frozen
class AroundPoint(Plain, Condition):
    """It is before, or after, the beginning of that step in the turn's first combat (506.7d)."""

    step: TurnStep
    after: bool = False
    any_combat: bool = False
    """The combat in progress is meant instead (506.7c)."""
