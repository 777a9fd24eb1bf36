"""Keywords by which a spell comes back every turn, and transfigure."""

from engine.abilities.ability import Activated, Keyword, SpellAbility
from engine.abilities.casting import Costs, Way
from engine.abilities.changes import Continuous, RemoveAbilities
from engine.abilities.effects.copies import Copy
from engine.abilities.effects.flow import If, May, in_order
from engine.abilities.effects.stack import CastNow
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import SPELL
from engine.abilities.node import Effect
from engine.abilities.rule_changes import Cant, Delay
from engine.abilities.selectors import THIS, YOU, Remembered
from engine.abilities.spells import FirstOfItsName
from engine.oracle.grammar.triggers import beginning_of
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword
from engine.oracle.lines import compile_effect
from engine.terms.zones import TurnStep, Zone

_COPY_IT = "Copy this spell except for its epic ability. You may choose new targets for the copy."


@phrase("keyword", "epic")
def _epic() -> Keyword | None:
    """702.50a."""
    copy = Copy(THIS, new_targets=True, exceptions=(RemoveAbilities(("epic",)),))
    each_upkeep = Delay(beginning_of((TurnStep.UPKEEP,), YOU), copy, once=False, words=_COPY_IT)
    no_spells = Continuous(YOU, (Cant("cast", SPELL),), words="you can't cast spells for the rest of the game")
    return keyword("epic", SpellAbility(in_order(no_spells, Continuous(None, (each_upkeep,), words=_COPY_IT))))


@phrase("keyword", "transfigure <keyword cost>")
def _transfigure(costs: Costs) -> Keyword | None:
    """702.71a."""
    search = compile_effect(
        "Search your library for a creature card with the same mana value as this permanent, "
        "put that card onto the battlefield, then shuffle."
    )
    if not isinstance(search, Effect):
        return None
    ability = Activated(
        (*costs, MoveTo(THIS, Zone.GRAVEYARD, "sacrifice")), search, as_sorcery=True, keyword="transfigure"
    )
    return Keyword((ability,), keyword="transfigure")


@phrase("keyword", "paradigm")
def _paradigm() -> Keyword | None:
    """702.192a."""
    words = "Create a copy of this object in exile. You may cast the copy without paying its mana cost."
    cast = May(
        CastNow(Remembered("copy"), Way(costs=(), permits=True), words="cast the copy without paying its mana cost")
    )
    lesson = in_order(Copy(THIS, into=Zone.EXILE, slot="copy"), cast)
    each_turn = Delay(beginning_of((TurnStep.MAIN1,), YOU), lesson, once=False, words=words)
    start = If(FirstOfItsName(), Continuous(None, (each_turn,), words=words))
    return keyword("paradigm", SpellAbility(in_order(start, MoveTo(THIS, Zone.EXILE, "exile"))))
