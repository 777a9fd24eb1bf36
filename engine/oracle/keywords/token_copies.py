"""Keywords that make token copies of their own card."""

from attrs import evolve

from engine.abilities.ability import Activated, Keyword, Triggered
from engine.abilities.casting import AdditionalCost, Costs, on_stack
from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous
from engine.abilities.combat import Must
from engine.abilities.conditions import Paid
from engine.abilities.effects.copies import CreateCopy
from engine.abilities.effects.flow import ForEach, in_order
from engine.abilities.effects.permanents import TokenDescription
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import ITSELF, OPPONENT, Is, Status
from engine.abilities.node import Effect
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import THIS, All, Remembered
from engine.abilities.spells import TimesPaid
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword
from engine.oracle.lines import compile_abilities, read
from engine.terms.zones import TurnStep, Zone

_TOKENS, _THAT_OPPONENT = Remembered("tokens"), Remembered("opponent")
_MUMMIES = {"embalm": "it's white", "eternalize": "it's black, it's 4/4"}
vocabulary("mummy keyword", {name: name for name in _MUMMIES})
vocabulary("one state", {"embalmed": Status("embalmed")})


def _from_graveyard(name: str, costs: Costs, effect: Effect) -> Keyword | None:
    costs = (*costs, read("Exile this card from your graveyard", "cost"))
    return keyword(name, Activated(costs, effect, frozenset({Zone.GRAVEYARD}), as_sorcery=True))


@phrase("keyword", "<mummy keyword> <keyword cost>")
def _embalm(name: str, costs: Costs) -> Keyword | None:
    """702.128a, 702.129a."""
    exceptions = f"{_MUMMIES[name]}, it has no mana cost, and it's a Zombie in addition to its other types"
    effect = read(f"Create a token that's a copy of this card, except {exceptions}.", "instructions")
    if name == "embalm":
        assert isinstance(effect, CreateCopy)
        effect = evolve(effect, embalms=True)
    return _from_graveyard(name, costs, effect)


@phrase("keyword", "encore <keyword cost>")
def _encore(costs: Costs) -> Keyword | None:
    """702.141a."""
    must = Must("attack", Is(_THAT_OPPONENT))
    attacks = Continuous(_TOKENS, (must,), END_OF_TURN, words="it attacks that opponent this turn if able")
    copy = CreateCopy(TokenDescription(()), of=THIS, slot=_TOKENS.slot)
    words, end_step = "Sacrifice them at the beginning of the next end step", Pattern((f"{TurnStep.END} step",))
    sacrifice = Delay((end_step,), MoveTo(_TOKENS, Zone.GRAVEYARD, "sacrifice"), words=words)
    effect = in_order(
        ForEach(All(OPPONENT, slot=_THAT_OPPONENT.slot), in_order(copy, attacks)),
        Continuous(_TOKENS, (AddAbilities(compile_abilities("Haste")),), words="the tokens gain haste"),
        Continuous(None, (sacrifice,), words=words),
    )
    return _from_graveyard("encore", costs, effect)


def _when_paid(cost: AdditionalCost, effect: Effect) -> Keyword | None:
    trigger = Triggered((Pattern(("enters",), ITSELF),), effect, Paid(cost.keyword))
    return keyword(cost.keyword, on_stack(cost), trigger)


@phrase("keyword", "offspring <keyword cost>")
def _offspring(costs: Costs) -> Keyword | None:
    """702.175a."""
    effect = read("Create a token that's a copy of this permanent, except it's 1/1.", "instructions")
    return _when_paid(AdditionalCost(costs, "offspring", optional=True), effect)


@phrase("keyword", "squad <keyword cost>")
def _squad(costs: Costs) -> Keyword | None:
    """702.157a."""
    effect = CreateCopy(TokenDescription(()), TimesPaid("squad", THIS), of=THIS)
    return _when_paid(AdditionalCost(costs, "squad", optional=True, repeatable=True), effect)
