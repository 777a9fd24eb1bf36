"""Losing "this ability", and paying to end an effect (116.2c)."""

from engine.abilities.changes import RemoveQuoted
from engine.abilities.node import walk
from engine.abilities.revocable import EndsFor, LoseThisAbility
from engine.abilities.selectors import Fixed
from engine.model.actions import Special
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.refusal import Illegal, Refusal
from engine.rules.casting import costs
from engine.rules.game import Game, Proc
from engine.rules.layers.beginning import decides
from engine.rules.layers.lasting import ended
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.rules.turns.actions import special_action
from engine.terms.citations.effects import ProcessRule

heeds(EndsFor)


@decides(LoseThisAbility)
def _resolving_ability(change: LoseThisAbility, run: Run) -> RemoveQuoted:
    state = run.game.state
    stacked = (state.objects[id].ability for id in reversed(state.stack))
    return RemoveQuoted(tuple(each for each in stacked if each and change in walk(each))[:1])


@special_action("end_effect")
def _end_effect(action: Special, game: Game) -> Proc[None]:
    player, rule = action.player, ProcessRule.ENDING_AN_EFFECT
    offers = [
        (lasting, change.cost)
        for lasting in game.state.effects
        if lasting.effect.affected == Fixed((action.card,)) and lasting.context.controller == player
        for change in lasting.effect.changes
        if isinstance(change, EndsFor)
    ]
    if not offers:
        raise Illegal(Refusal(rule, f"{game.name(action.card)} has no effect that {game.name(player)} may pay to end"))
    lasting, cost = offers[-1]
    with game.caused_by(Cause("action", action.card, player)):
        yield from costs.pay(Run(game, Context(action.card, player)), [cost])
        yield from game.commit([ended(lasting, rule)])
