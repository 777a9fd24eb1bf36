"""The turn-based actions of the precombat main phase, in their order (505.4, 505.5)."""

from engine.rules.attractions import visit_in_main_phase
from engine.rules.game import Game, Proc
from engine.rules.layouts.striated import add_lore
from engine.rules.turns.steps import turn_based
from engine.terms.zones import TurnStep


@turn_based(TurnStep.MAIN1)
def _begin(game: Game) -> Proc[None]:
    yield from add_lore(game)
    yield from visit_in_main_phase(game)
