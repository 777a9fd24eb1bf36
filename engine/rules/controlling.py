"""Controlling another player (723). `Game.ask` puts that player's questions to the controller."""

from attrs import evolve

from engine.abilities.controlling import FOUND_CARDS, ControlledInSearches, ControlPlayer, OnFinding
from engine.model.context import Context
from engine.model.controlling import PlayerControl, controls
from engine.model.events.base import Cause, Event, Moment
from engine.model.events.controlling import ControlBegan, ControlEnded, ControlPromised
from engine.model.events.game import OwedTurn, StepBegan, TurnAdded, TurnBegan
from engine.model.questions import Item, Select
from engine.rules.game import Game, Proc, observes
from engine.rules.permissions import heeds
from engine.rules.run import Run, proposes
from engine.rules.scope import kept_under, role
from engine.terms.citations.beyond import ControlRule
from engine.terms.citations.game import GameRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import TurnStep

heeds(ControlledInSearches, OnFinding)
role(FOUND_CARDS.name)(kept_under(FOUND_CARDS.name))


def _rule(control: PlayerControl) -> str:
    return ControlRule.NEXT_TURN if control.during == "turn" else ControlRule.FOR_A_WHILE


@proposes(ControlPlayer)
def _promise(effect: ControlPlayer, run: Run) -> Proc[list[Event]]:
    players = yield from run.pick(effect.whom)
    turns = run.scope.count(effect.extra_turns)
    promised = (PlayerControl(run.actor, id, effect.during, extra_turns=turns) for id in players)
    return [ControlPromised(rule=_rule(each), control=each) for each in promised]


@observes
def _begin_and_end(game: Game, moment: Moment) -> Proc[None]:
    """A turn that is skipped never begins, so the effect waits for one that does (723.1b)."""
    state = game.state
    if not controls(state):
        return
    over: tuple[str, ...]
    if any(isinstance(event, TurnBegan) for event in moment.events):
        # A board whose turn has yet to begin says who controls that very turn.
        over, begins = ("turn", "combat phase") if moment.before.turn != state.turn else (), "turn"
    elif any(isinstance(event, StepBegan) for event in moment.events) and moment.before.turn != state.turn:
        is_new = state.turn.step is TurnStep.BEGIN_COMBAT
        over, begins = ("combat phase",) * (is_new or not state.turn.step.is_combat), "combat phase" * is_new
    else:
        return
    ending = [each for each in controls(state) if each.has_begun and each.during in over]
    due = [each for each in controls(state) if not each.has_begun and each.during == begins]
    due = [each for each in due if each.player in state.active_players]
    events: list[Event] = [ControlEnded(rule=_rule(each), control=each) for each in ending]
    for each in due:
        is_there = not state.players[each.controller].lost  # 800.4b
        events.append((ControlBegan if is_there else ControlEnded)(rule=_rule(each), control=each))
        for _ in range(each.extra_turns):
            owed = OwedTurn(each.player, Context(controller=each.controller))
            events.append(TurnAdded(rule=GameRule.EXTRA_TURN, player=each.player, owed=owed))
    with game.following(moment):
        yield from game.commit(events)


def own_library_search(run: Run, finding: Proc[tuple[int, ...]]) -> Proc[tuple[int, ...]]:
    """Find cards, under whatever effects apply to a player who is searching their own library."""
    game, player = run.game, run.actor
    masters = [rule for rule in game.world.rules(ControlledInSearches) if rule.covers(game.world, player)]
    taken = [PlayerControl(rule.scope(game.world).you, player, "search", has_begun=True) for rule in masters[-1:]]
    yield from game.commit(ControlBegan(rule=_rule(each), control=each) for each in taken)
    found = yield from finding
    if found:
        yield from _divert(game, player, found)
    yield from game.commit(ControlEnded(rule=_rule(each), control=each) for each in taken)
    return found


def _divert(game: Game, player: int, found: tuple[int, ...]) -> Proc[None]:
    """The search's own later words still know the cards, but can't find them to move them."""
    if not (rules := [rule for rule in game.world.rules(OnFinding) if rule.covers(game.world, player)][::-1]):
        return
    items = tuple(Item(rule.effect.text, rule.source) for rule in rules)
    prompt = "Which effect applies to the cards that were found?"
    question = Select(player=player, prompt=prompt, rule=TriggerRule.REPLACEMENT_ORDER, topic="apply", items=items)
    rule = rules[(yield from game.ask(question))[0] if rules[1:] else 0]
    context = evolve(rule.effect.context, controller=rule.scope(game.world).you)
    with game.caused_by(Cause("effect", rule.source, context.controller)):
        yield from Run(game, context.with_objects(FOUND_CARDS.name, found)).do(rule.change.effect)
