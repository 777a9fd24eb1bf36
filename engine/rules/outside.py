"""Cards outside the game (400.11), and the companion among them (702.139)."""

from engine.abilities.effects.costs import PayMana
from engine.abilities.outside_play import IN_SIGHT, BeforeTheGame
from engine.model.actions import Special
from engine.model.context import Context
from engine.model.controlling import is_out_of_sight
from engine.model.objects import GameObject
from engine.model.refusal import Illegal, Refusal
from engine.rules.casting import costs
from engine.rules.game import Game, Proc
from engine.rules.moving import move
from engine.rules.run import Run
from engine.rules.scope import status
from engine.rules.turns.actions import sorcery_timing, special_action
from engine.terms.citations.beyond import OutsideRule
from engine.terms.citations.game import VariantRule
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

COMPANION = "companion"
"""Marks the chosen card while it is outside the game, which is why it can be had only once."""
_COMPANION_COST = PayMana(ManaCost.of(3))

status(IN_SIGHT.word)(lambda scope, it: not is_out_of_sight(scope.state, it.id))


def can_be_companion(card: GameObject) -> bool:
    """Whether the deck meets its condition is for the judge to say: a board does not give the starting deck."""
    return any(each.rule == VariantRule.COMPANION for each in card.printed.all(BeforeTheGame))


@special_action(COMPANION)
def _fetch_companion(action: Special, game: Game) -> Proc[None]:
    rule, card, player = OutsideRule.COMPANION, game.state.objects[action.card], action.player
    if COMPANION not in card.marks or card.owner != player:
        reason = f"{game.name(card.id)} is not {game.name(player)}'s chosen companion outside the game"
        raise Illegal(Refusal(rule, reason))
    yield from game.require(sorcery_timing(game, player, rule))
    run = Run(game, Context(card.id, player))
    yield from costs.pay(run, [_COMPANION_COST])
    because = "it is their companion"
    yield from run.perform([move(game, card.id, Zone.HAND, rule=rule, player=player, because=because)])
