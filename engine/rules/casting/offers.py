"""Taking up what an effect offers: to ignore it (116.2d), to use it (116.2c), or to pay another cost (118.9)."""

from engine.abilities.ability import Activated
from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, walk
from engine.abilities.offers import IgnoredFor, Ignoring, InPlaceOfCost, StandingOffer
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import THIS, Fixed
from engine.model.actions import Special
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.events.effects import EffectBegan
from engine.model.questions import Number, YesNo
from engine.model.refusal import Illegal, Refusal
from engine.model.state import Lasting, State
from engine.rules.casting import costs
from engine.rules.game import Game, Proc
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.rules.scope import Scope, fits
from engine.rules.turns.actions import special_action
from engine.terms.citations.effects import ProcessRule

heeds(IgnoredFor, StandingOffer, InPlaceOfCost)
_IGNORED = Can("ignore that effect")


@special_action("ignore_effect")
def _ignore(action: Special, game: Game) -> Proc[None]:
    player, rule, world = action.player, ProcessRule.IGNORING_AN_EFFECT, game.world
    own = (each for each in world.rules(IgnoredFor) if each.source == action.card)
    cost = next((each.change.cost for each in own if each.scope(world).among(each.change.players, player)), None)
    if cost is None:
        raise Illegal(Refusal(rule, f"{game.name(action.card)} has no effect that {game.name(player)} may ignore"))
    context = Context(action.card, player)
    ignoring = Continuous(Fixed((player,)), (_IGNORED,), END_OF_TURN, words="ignore this effect until end of turn")
    with game.caused_by(Cause("action", action.card, player)):
        yield from costs.pay(Run(game, context), [cost])
        yield from game.commit([EffectBegan(rule=rule, other=action.card, lasting=Lasting(ignoring, context, 0))])


@fits(Ignoring)
def _is_ignoring(node: Ignoring, scope: Scope, id: int) -> bool:
    own = (each for each in scope.state.effects if each.context.source == scope.context.source)
    return any(each.context.controller == id and _IGNORED in each.effect.changes for each in own)


def standing_offers(state: State, card: int) -> list[tuple[StandingOffer, Context]]:
    """Those that the card made when it was a spell."""
    return [
        (change, lasting.context)
        for lasting in state.effects
        for change in lasting.effect.changes
        if isinstance(change, StandingOffer)
        and (spell := state.last_known.get(lasting.context.source or 0))
        and spell.object.card == state.objects[card].card
    ]


@special_action("use_effect")
def _use(action: Special, game: Game) -> Proc[None]:
    player, rule = action.player, ProcessRule.ENDING_AN_EFFECT
    offers = [each for each in standing_offers(game.state, action.card) if each[1].controller == player]
    if not offers:
        raise Illegal(Refusal(rule, f"{game.name(action.card)} has no effect that {game.name(player)} may use"))
    offer, context = offers[-1]
    question = Number(player=player, prompt="How many times?", rule=rule, topic="x", least=1, assumed=1)
    for _ in range((yield from game.ask(question))):
        with game.caused_by(Cause("action", action.card, player)):
            run = Run(game, context)
            yield from costs.pay(run, [offer.cost])
            yield from run.do(offer.effect)


def offered_costs(run: Run, ability: Activated) -> Proc[tuple[Effect, ...]]:
    """The ability's costs, with any other that its player takes. What the keyword asks of its own card stays."""
    world, source = run.game.world, run.context.source
    for rule in world.rules(InPlaceOfCost):
        offer = rule.change
        if offer.keyword != ability.keyword or not rule.covers(world, run.you):
            continue
        if offer.source and not (source and rule.scope(world).matches(offer.source, source)):
            continue
        if any(map(run.cannot, offer.costs)):
            continue
        prompt = f"Pay the cost that {world.name(rule.source)} offers rather than the {offer.keyword} cost?"
        question = YesNo(player=run.you, prompt=prompt, rule=ProcessRule.OTHER_COST, topic="may", source=rule.source)
        if (yield from run.game.ask(question)):
            return (*offer.costs, *(cost for cost in ability.costs if isinstance(cost, MoveTo) and THIS in walk(cost)))
    return ability.costs
