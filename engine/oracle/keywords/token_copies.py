"""Keywords that make token copies of their own card from the graveyard."""

from engine.abilities.ability import Activated, Keyword
from engine.abilities.casting import Costs
from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous
from engine.abilities.combat import Must
from engine.abilities.effects.copies import CreateCopy
from engine.abilities.effects.flow import ForEach, in_order
from engine.abilities.effects.permanents import TokenDescription
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import OPPONENT, Is
from engine.abilities.node import Effect
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import THIS, All, Remembered
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword
from engine.oracle.lines import compile_abilities, read
from engine.terms.zones import TurnStep, Zone

_TOKENS, _THAT_OPPONENT = Remembered("tokens"), Remembered("opponent")
_MUMMIES = {"embalm": "it's white", "eternalize": "it's black, it's 4/4"}
vocabulary("mummy keyword", {name: name for name in _MUMMIES})


def _from_graveyard(name: str, costs: Costs, effect: Effect) -> Keyword | None:
    costs = (*costs, read("Exile this card from your graveyard", "cost"))
    return keyword(name, Activated(costs, effect, frozenset({Zone.GRAVEYARD}), as_sorcery=True))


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
    copy = CreateCopy(TokenDescription(()), of=THIS, slot=_TOKENS.slot)
    words, end_step = "Sacrifice them at the beginning of the next end step", Pattern((f"{TurnStep.END} step",))
    sacrifice = Delay((end_step,), MoveTo(_TOKENS, Zone.GRAVEYARD, "sacrifice"), words=words)
    effect = in_order(
        ForEach(All(OPPONENT, slot=_THAT_OPPONENT.slot), in_order(copy, attacks)),
        Continuous(_TOKENS, (AddAbilities(compile_abilities("Haste")),), words="the tokens gain haste"),
        Continuous(None, (sacrifice,), words=words),
    )
    return _from_graveyard("encore", costs, effect)
