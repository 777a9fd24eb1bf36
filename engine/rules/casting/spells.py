"""Casting a spell (601.2), and playing a land (305)."""

from engine.abilities.ability import SpellAbility, Unread
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.flow import ByHand, Choose, in_order
from engine.abilities.node import Effect
from engine.abilities.selectors import Target
from engine.model.actions import Cast, PlayLand
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.events.stack import SpellCast
from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.rules.attachment import enchants
from engine.rules.casting.announcing import announce
from engine.rules.casting.costs import has_x, pay
from engine.rules.game import Game, Proc
from engine.rules.moving import move
from engine.rules.permissions import barred, heeds
from engine.rules.pipeline import perform
from engine.rules.run import Run
from engine.rules.turns.actions import sorcery_timing, takes
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import Zone

heeds("flash", "cast", "play")
AURA_TARGET = "aura"


def spell_effect(spell: Snapshot) -> Effect:
    """Its instructions in order, with each unread line at its place. An Aura spell targets (303.4a)."""
    if spell.values.is_permanent:
        host = enchants(spell) if spell.is_a("Aura") else None
        return Choose(Target(host, slot=AURA_TARGET, words=f"{host.words} to enchant".strip())) if host else in_order()
    lines = (each for each in spell.values.working if isinstance(each, SpellAbility | Unread))
    return in_order(*(each.effect if isinstance(each, SpellAbility) else ByHand(each.line) for each in lines))


def _not_in_hand(game: Game, player: int, card: int) -> Refusal | None:
    if card in game.state.zone(Zone.HAND, player):
        return None
    return Refusal(CastingRule.PERMISSION, f"{game.name(card)} is not in {game.name(player)}'s hand")


@takes(Cast)
def cast(action: Cast, game: Game) -> Proc[None]:
    player = action.player
    yield from game.require(_not_in_hand(game, player, action.card))
    untimely = sorcery_timing(game, player, CastingRule.SORCERY_TIMING)
    proposal = move(
        game, action.card, Zone.STACK, rule=CastingRule.PROPOSE, player=player, controller=player, face=action.face
    )
    yield from game.commit([proposal])
    id = proposal.result
    spell = game.world[id]
    if spell.is_a("Land"):
        yield from game.require(Refusal(CastingRule.LAND_NOT_CAST, "a land is played, not cast"))
    yield from game.require(None if spell.is_a("Instant") or spell.has("flash") else untimely)
    if spell.values.cost is None:
        yield from game.require(Refusal(CastingRule.UNPAYABLE, f"{game.name(id)} has no mana cost"))
    costs = [PayMana(spell.values.cost)] if spell.values.cost else []
    with game.caused_by(Cause("action", id, player, game.state.event_count)):
        run = Run(game, (yield from announce(game, id, spell_effect(spell), Context(id, player), has_x=has_x(costs))))
        yield from game.require(barred(game.world, "cast", player, id, rule=CastingRule.PERMISSION))
        yield from pay(run, costs, purpose=id)
        yield from game.commit([SpellCast(rule=CastingRule.CAST, subject=id, player=player, context=run.context)])


@takes(PlayLand)
def play_land(action: PlayLand, game: Game) -> Proc[None]:
    player, card = action.player, action.card
    if not game.world[card].is_a("Land"):
        yield from game.require(Refusal(CastingRule.PLAY_LAND, f"{game.name(card)} is not a land"))
    yield from game.require(_not_in_hand(game, player, card) or sorcery_timing(game, player, CastingRule.PLAY_LAND))
    yield from game.require(barred(game.world, "play", player, card))
    if any(past.event.player == player for past in game.state.this_turn("play")):
        yield from game.require(Refusal(CastingRule.LAND_LIMIT, f"{game.name(player)} has no land play left this turn"))
    rule = CastingRule.PLAY_LAND
    yield from perform(
        game, [move(game, card, Zone.BATTLEFIELD, rule=rule, verb="play", player=player, controller=player)]
    )
