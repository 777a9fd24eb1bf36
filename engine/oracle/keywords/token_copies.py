"""Keywords that make token copies of their own card."""

from engine.abilities.ability import Activated, Keyword, Triggered
from engine.abilities.amounts import Count
from engine.abilities.casting import AdditionalCost, Costs, on_stack
from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous
from engine.abilities.combat import DEFENDING_PLAYER, Must
from engine.abilities.conditions import Compare, Paid
from engine.abilities.effects.combat import EnterAttacking
from engine.abilities.effects.copies import CreateCopy
from engine.abilities.effects.flow import ForEach, If, May, in_order
from engine.abilities.effects.permanents import TokenDescription
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import ITSELF, OPPONENT, PERMANENT, HasType, Is, Not, Relation, all_of
from engine.abilities.node import Effect, Quantity
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import THIS, All, Both, Remembered
from engine.abilities.spells import TimesPaid
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.oracle.lines import compile_abilities, read
from engine.terms.zones import TurnStep, Zone

_ENTERS = (Pattern(("enters",), ITSELF),)
_TOKENS, _THAT_OPPONENT = Remembered("tokens"), Remembered("opponent")
_MUMMIES = {"embalm": "it's white", "eternalize": "it's black, it's 4/4"}
vocabulary("mummy keyword", {name: name for name in _MUMMIES})


def _copies(count: Quantity = 1, *edits: Effect) -> CreateCopy:
    words = "create a token that's a copy of this creature"
    return CreateCopy(TokenDescription(()), count, bool(edits), edits, of=THIS, slot=_TOKENS.slot, words=words)


def _from_graveyard(name: str, costs: Costs, effect: Effect) -> Keyword | None:
    costs = (*costs, read("Exile this card from your graveyard", "cost"))
    return keyword(name, Activated(costs, effect, frozenset({Zone.GRAVEYARD}), as_sorcery=True))


def _at(step: TurnStep, effect: Effect, words: str) -> Effect:
    return Continuous(None, (Delay((Pattern((f"{step} step",)),), effect, words=words),), words=words)


@phrase("keyword", "<mummy keyword> <keyword cost>")
def _embalm(name: str, costs: Costs) -> Keyword | None:
    """702.128a, 702.129a."""
    exceptions = f"{_MUMMIES[name]}, it has no mana cost, and it's a Zombie in addition to its other types"
    effect = read(f"Create a token that's a copy of this card, except {exceptions}.", "instructions")
    return _from_graveyard(name, costs, effect)


@phrase("keyword", "encore <keyword cost>")
def _encore(costs: Costs) -> Keyword | None:
    """702.141a."""
    must = Must("attack", Is(_THAT_OPPONENT))
    attacks = Continuous(_TOKENS, (must,), END_OF_TURN, words="it attacks that opponent this turn if able")
    sacrifice = MoveTo(_TOKENS, Zone.GRAVEYARD, "sacrifice")
    effect = in_order(
        ForEach(All(OPPONENT, slot=_THAT_OPPONENT.slot), in_order(_copies(), attacks)),
        Continuous(_TOKENS, (AddAbilities(compile_abilities("Haste")),), words="the tokens gain haste"),
        _at(TurnStep.END, sacrifice, "Sacrifice them at the beginning of the next end step"),
    )
    return _from_graveyard("encore", costs, effect)


@phrase("keyword", "offspring <keyword cost>")
def _offspring(costs: Costs) -> Keyword | None:
    """702.175a."""
    effect = read("Create a token that's a copy of this permanent, except it's 1/1.", "instructions")
    cost = on_stack(AdditionalCost(costs, "offspring", optional=True))
    return keyword("offspring", cost, Triggered(_ENTERS, effect, Paid("offspring")))


@phrase("keyword", "squad <keyword cost>")
def _squad(costs: Costs) -> Keyword | None:
    """702.157a."""
    cost = on_stack(AdditionalCost(costs, "squad", optional=True, repeatable=True))
    return keyword("squad", cost, Triggered(_ENTERS, _copies(TimesPaid("squad", THIS)), Paid("squad")))


def _myriad() -> Triggered:
    """702.116a."""
    planeswalkers = All(all_of(HasType("Planeswalker"), PERMANENT, Relation("controller", _THAT_OPPONENT)))
    others = All(all_of(OPPONENT, Not(Is(DEFENDING_PLAYER))), slot=_THAT_OPPONENT.slot)
    exile = _at(TurnStep.END_COMBAT, MoveTo(_TOKENS, Zone.EXILE, "exile"), "Exile the tokens at end of combat")
    create = ForEach(others, May(_copies(1, EnterAttacking(Both((_THAT_OPPONENT, planeswalkers))))))
    return Triggered((Pattern(("attack",), ITSELF),), in_order(create, If(Compare(Count(_TOKENS), ">=", 1), exile)))


plain_keyword("myriad", _myriad())
