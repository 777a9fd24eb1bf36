"""Keywords that add to a spell's cost, reduce it, or offer other means to pay it (118.8, 601.2f)."""

from engine.abilities.ability import Keyword, SpellAbility, Triggered, own
from engine.abilities.amounts import Count
from engine.abilities.casting import (
    TIMES_PAID,
    AdditionalCost,
    CostChange,
    Costs,
    PayWith,
    Splice,
    after_resolving,
    on_stack,
)
from engine.abilities.conditions import Paid
from engine.abilities.effects.copies import Copy
from engine.abilities.effects.costs import PayMana, PayManaCost, TapForPower
from engine.abilities.effects.flow import By, Choose, If
from engine.abilities.effects.library import cards_in
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.stack import Compleat, Offset
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CREATURE,
    ITSELF,
    OPPONENT,
    PERMANENT,
    YOU_CONTROL,
    HasKeyword,
    HasType,
    Is,
    Not,
    Shares,
    Status,
    all_of,
)
from engine.abilities.node import Ability, Effect, Quantity
from engine.abilities.patterns import EventIs, Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import AFFECTED, CANDIDATE, THIS, YOU, All, Choice, Role
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.oracle.lines import NotRead, compile_effect, read
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

_UNTAPPED = all_of(PERMANENT, YOU_CONTROL, Not(Status("tapped")))
_ONE = ManaCost.of(1)


def _optional(name: str, costs: Costs | str, *more: Ability | str, repeatable: bool = False) -> Keyword | None:
    try:
        owed = read(costs, "costs") if isinstance(costs, str) else costs
    except NotRead:
        return None
    return keyword(name, on_stack(AdditionalCost(owed, name, optional=True, repeatable=repeatable)), *more)


phrase("keyword", "kicker <keyword cost>")(lambda costs: _optional("kicker", costs))  # 702.33a


@phrase("keyword", "kicker <mana> and/or <mana>")
def _two_kickers(*costs: ManaCost) -> Keyword | None:
    """702.33b."""
    kickers = (
        AdditionalCost((PayMana(each),), "kicker", True, counts_as=(f"{each} kicker",), words=f"Kicker {each}")
        for each in costs
    )
    return keyword("kicker", on_stack(*kickers))


@phrase("keyword", "multikicker <keyword cost>")
def _multikicker(costs: Costs) -> Keyword | None:
    """702.33c."""
    return keyword("multikicker", on_stack(AdditionalCost(costs, "multikicker", True, True, counts_as=("kicker",))))


@phrase("keyword", "buyback <keyword cost>")
def _buyback(costs: Costs) -> Keyword | None:
    """702.27a."""
    back = after_resolving(Zone.HAND, rule=CastingRule.BUYBACK)
    return keyword("buyback", on_stack(AdditionalCost(costs, "buyback", optional=True, changes=(back,))))


phrase("keyword", "entwine <keyword cost>")(lambda costs: _optional("entwine", costs))  # 702.42a
phrase("keyword", "escalate <keyword cost>")(  # 702.120a
    lambda costs: keyword("escalate", on_stack(AdditionalCost(costs, "escalate", per="further mode")))
)
phrase("keyword", "bargain")(lambda: _optional("bargain", "sacrifice an artifact, enchantment, or token"))  # 702.166a
phrase("keyword", "teamwork <number>")(  # 702.194a
    lambda power: _optional("teamwork", (TapForPower(power),)) if isinstance(power, int) else None
)


def _copying(name: str, costs: Costs, *, repeatable: bool = False) -> Keyword | None:
    """Each instance of the keyword is paid for separately, and triggers by its own payments (702.56b)."""
    copy = Copy(THIS, TIMES_PAID, new_targets=True)
    spell = all_of(Is(AFFECTED), HasKeyword(name))  # What gave it the keyword may have gone to pay for it.
    trigger = Delay((Pattern(("cast",), spell),), copy, words=f"Copy it, for its {name} cost was paid.")
    return keyword(name, on_stack(AdditionalCost(costs, name, True, repeatable, (trigger,))))


phrase("keyword", "replicate [<keyword cost>]")(  # 702.56a
    lambda costs: _copying("replicate", costs or (PayManaCost(THIS),), repeatable=True)
)


@phrase("keyword", "casualty <number>")
def _casualty(power: Quantity) -> Keyword | None:
    """702.153a."""
    wording = f"sacrifice a creature with power {power} or greater"
    return _copying("casualty", read(wording, "costs")) if isinstance(power, int) else None


@phrase("keyword", "conspire")
def _conspire() -> Keyword | None:
    """702.78a."""
    sharing = all_of(CREATURE, _UNTAPPED, Shares("color", CANDIDATE))
    return _copying("conspire", (Tap(Choice(sharing, 2, 2, words="two creatures that share a color with it")),))


def _on_entering(name: str, effect: Effect) -> Triggered:
    return Triggered((Pattern(("enters",), ITSELF),), effect, Paid(name))


vocabulary(
    "gift",
    {  # 702.174d to i
        "a card": "Draw a card.",
        "a food": "Create a Food token.",
        "a treasure": "Create a Treasure token.",
        "a tapped fish": "Create a tapped 1/1 blue Fish creature token.",
        "an octopus": "Create an 8/8 blue Octopus creature token.",
        "an extra turn": "Take an extra turn after this one.",
    },
)


@phrase("keyword", "gift <gift>")
def _gift(wording: str) -> Keyword | None:
    """702.174b. A permanent has no spell abilities, and an instant or sorcery never enters."""
    if not isinstance(effect := compile_effect(wording), Effect):
        return None
    giving = By(Role("gifted player"), effect)
    promise = Choose(Choice(OPPONENT, slot="gift", words="an opponent to promise the gift to"))
    return _optional("gift", (promise,), SpellAbility(If(Paid("gift"), giving)), _on_entering("gift", giving))


@phrase("keyword", "<kinds> offering")
def _offering(kinds: Noun) -> Keyword | None:
    """702.48a."""
    offered = Choice(all_of(kinds.filter, PERMANENT, YOU_CONTROL), words="what to offer")
    cost = Offset(MoveTo(offered, Zone.GRAVEYARD, "sacrifice"), "mana cost")
    return keyword("offering", on_stack(AdditionalCost((cost,), "offering", optional=True, flash=True)))


phrase("keyword", "splice onto <kinds> <keyword cost>")(
    lambda kinds, costs: keyword("splice", argument=Splice(kinds.filter, costs))
)


@phrase("keyword", "affinity for <noun>")
def _affinity(noun: Noun) -> Keyword | None:
    """702.41a."""
    less = CostChange("less", _ONE, Count(All(all_of(noun.filter, YOU_CONTROL))))
    return keyword("affinity", on_stack(less)) if noun.is_located else None


plain_keyword("undaunted", on_stack(CostChange("less", _ONE, Count(All(OPPONENT)))))  # 702.125a
plain_keyword(
    "convoke", on_stack(PayWith(all_of(HasType("Creature"), _UNTAPPED), colored=True, rule=CastingRule.CONVOKE))
)
plain_keyword("improvise", on_stack(PayWith(all_of(HasType("Artifact"), _UNTAPPED), rule=CastingRule.IMPROVISE)))
plain_keyword("delve", on_stack(PayWith(cards_in(Zone.GRAVEYARD, YOU), exiles=True, rule=CastingRule.DELVE)))
plain_keyword("assist")
_LOYALTY_AFTER_LIFE = Pattern(("counters added",), ITSELF, when=EventIs("loyalty of a spell paid for with life"))
plain_keyword("compleated", own(Replace(_LOYALTY_AFTER_LIFE, Compleat())))
