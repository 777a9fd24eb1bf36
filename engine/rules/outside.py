"""Cards outside the game (400.11), and the companion among them (702.139)."""

from engine.abilities.effects.costs import PayMana
from engine.abilities.outside_play import IN_SIGHT, BeforeTheGame
from engine.model.actions import Special
from engine.model.context import Context
from engine.model.controlling import is_out_of_sight
from engine.model.objects import GameObject, Snapshot
from engine.model.refusal import Illegal, Refusal
from engine.rules.casting import costs
from engine.rules.designations.commander import commanders
from engine.rules.game import Game, Proc
from engine.rules.mana.producing import color_identity, commander_identity
from engine.rules.moving import move
from engine.rules.run import Run
from engine.rules.scope import Scope, status
from engine.rules.turns.actions import sorcery_timing, special_action
from engine.rules.turns.immediate import at_start
from engine.terms.citations.beyond import OutsideRule
from engine.terms.citations.game import VariantRule
from engine.terms.mana import ManaCost
from engine.terms.zones import GAME_ZONES, Zone

COMPANION = "companion"
"""Marks the chosen card while it is outside the game, which is why it can be had only once."""
_COMPANION_COST = PayMana(ManaCost.of(3))


@status(IN_SIGHT.word)
def _can_be_brought_in(scope: Scope, it: Snapshot) -> bool:
    is_kept_out = it.object.zone is Zone.SIDEBOARD and bool(commanders(scope.state))
    return not is_kept_out and not is_out_of_sight(scope.state, it.id)


@at_start
def _tell_what_is_kept_out(game: Game) -> Proc[None]:
    outside = (game.state.objects[id] for id in game.state.zone(Zone.SIDEBOARD))
    if commanders(game.state) and (card := next((each for each in outside if COMPANION not in each.marks), None)):
        text = "This is a Commander game, so only a companion can come in from outside it"
        yield from game.note(text, OutsideRule.KEPT_OUT, card.id)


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
    yield from game.require(_why_out_of_place(card, run))
    yield from costs.pay(run, [_COMPANION_COST])
    because = "it is their companion"
    yield from run.perform([move(game, card.id, Zone.HAND, rule=rule, player=player, because=because)])


def _why_out_of_place(card: GameObject, run: Run) -> Refusal | None:
    """903.11a."""
    game, identity = run.game, commander_identity(run.scope)
    if identity is None:
        return None
    if not color_identity(card) <= identity:
        return Refusal(OutsideRule.OUT_OF_PLACE, f"{game.name(card.id)} is outside the commander's color identity")
    pieces = (piece for each in game.state.objects.values() if each.zone in GAME_ZONES for piece in each.pieces)
    if any(each.kind == "card" and each.owner == card.owner and each.definition is card.definition for each in pieces):
        return Refusal(OutsideRule.OUT_OF_PLACE, f"{game.name(card.owner)} owns another {game.name(card.id)}")
    return None
