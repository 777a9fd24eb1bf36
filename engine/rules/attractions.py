"""Opening and visiting Attractions, and the junkyard (717)."""

from engine.abilities.attractions import ClaimPrize, OpenAttraction, RollToVisit
from engine.abilities.changes import Continuous
from engine.abilities.effects.chance import Roll
from engine.abilities.effects.edits import Divert
from engine.abilities.filters import Status
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.model.context import Context
from engine.model.events.attractions import FACES, PrizeClaimed, RolledToVisit, Visited, lights, with_lights
from engine.model.events.base import Event
from engine.model.objects import GameObject
from engine.model.questions import YesNo
from engine.rules.game import Game, Proc
from engine.rules.moving import move
from engine.rules.run import Run, runs
from engine.rules.scope import status
from engine.rules.turns.immediate import at_start
from engine.terms.citations.beyond import AttractionRule
from engine.terms.zones import Zone

_ATTRACTION_CARD = Status("Attraction card")
_RESULT = "result"
_JUNKYARD = Continuous(
    None,
    tuple(
        Replace(Pattern((f"to {zone}",), _ATTRACTION_CARD), Divert(Zone.COMMAND), rule=AttractionRule.JUNKYARD)
        for zone in (Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY)
    ),
    words="An Attraction card goes to its owner's junkyard in the command zone instead.",
)


def is_attraction_card(plain: GameObject) -> bool:
    """By its back, whatever its front has become."""
    return plain.kind == "card" and plain.definition is not None and "Attraction" in plain.definition.whole.types


status(_ATTRACTION_CARD.word)(lambda scope, it: is_attraction_card(it.object))


@at_start
def _keep_junkyards(game: Game) -> None:
    if any(map(is_attraction_card, game.state.objects.values())):
        game.add_effect(_JUNKYARD, Context())


@runs(OpenAttraction)
def _open(effect: OpenAttraction, run: Run) -> Proc[None]:
    game, player, rule = run.game, run.actor, AttractionRule.OPEN
    for _ in range(run.scope.count(effect.count)):
        if not (deck := game.state.zone(Zone.ATTRACTIONS, player)):
            run.set(did=False)
            yield from game.note(f"{game.name(player)} has no Attraction to open", AttractionRule.NO_DECK)
            return
        because = f"{game.name(player)} opens it"
        opened = move(
            game, deck[-1], Zone.BATTLEFIELD, rule=rule, verb="open", player=player, because=because, controller=player
        )
        yield from run.perform([opened])


def _attractions(game: Game, player: int) -> list[int]:
    return [it.id for it in game.world.permanents(player) if it.is_a("Attraction")]


def visit_in_main_phase(game: Game) -> Proc[None]:
    """703.4g."""
    for player in game.state.active_players:
        if _attractions(game, player):
            yield from Run(game, Context(controller=player)).do(RollToVisit())


@runs(RollToVisit)
def _roll_to_visit(effect: RollToVisit, run: Run) -> Proc[None]:
    game, player, rule = run.game, run.actor, AttractionRule.VISIT
    rolling = run.fork(run.context)
    yield from rolling.do(Roll(len(FACES), slot=_RESULT))
    result = rolling.context.numbers[_RESULT]
    events: list[Event] = [RolledToVisit(rule=rule, player=player, amount=result)]
    for id in _attractions(game, player):
        if result in FACES and (yield from _is_lit(game, id, result)):
            events.append(Visited(rule=rule, subject=id, player=player, amount=result, because=f"{result} is lit up"))
    yield from run.perform(events)


def _is_lit(game: Game, id: int, number: int) -> Proc[bool]:
    """It differs from one printing to the next, so the card data can't say."""
    if number not in lights(game.state, game.state.objects[id]):
        question = YesNo(
            player=game.world.controller(id),
            prompt=f"Is {number} lit up on {game.name(id)}?",
            rule=AttractionRule.LIGHTS,
            topic="lights",
            source=id,
            assumed=False,
        )
        is_lit = yield from game.ask(question)
        game.state = with_lights(game.state, game.state.objects[id], {number: is_lit})
    return lights(game.state, game.state.objects[id])[number]


@runs(ClaimPrize)
def _claim(effect: ClaimPrize, run: Run) -> Proc[None]:
    yield from run.perform([PrizeClaimed(rule=AttractionRule.PRIZE, subject=run.context.source, player=run.actor)])
    yield from run.do(effect.prize)
