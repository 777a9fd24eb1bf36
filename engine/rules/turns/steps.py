"""Going from step to step and from turn to turn (500), with what effects add and skip."""

from collections.abc import Callable, Sequence

from attrs import evolve

from engine.abilities.rule_changes import Replace
from engine.model.events.base import Cause, Event
from engine.model.events.designations import PHASED_OUT_UNDER
from engine.model.events.game import EXTRA_TURNS, StepBegan, TurnBegan, TurnMissed, owed_turns
from engine.model.events.mana import ManaLost
from engine.model.objects import Snapshot
from engine.model.state import State, Turn
from engine.rules.drawing import draws
from engine.rules.game import Game, Proc
from engine.rules.pipeline import perform
from engine.rules.replacing import why_not
from engine.rules.run import Run
from engine.terms.citations.game import GameRule, VariantRule
from engine.terms.registry import Registry
from engine.terms.zones import COMBAT_STEPS, STEPS, TurnStep, Zone

turn_based: Registry[TurnStep, Callable[[Game], Proc[None]]] = Registry()
takes_place: Registry[TurnStep, Callable[[Game], bool]] = Registry()
"""For a step that is not part of every turn."""

_PHASES = (STEPS[:3], COMBAT_STEPS, STEPS[-2:])


def rest_of_phase(step: TurnStep, ahead: Sequence[TurnStep]) -> int:
    """How many of the steps ahead belong to the same phase as `step`."""
    phase = next((steps for steps in _PHASES if step in steps), ())
    for place, later in enumerate(ahead):
        if later not in phase or phase.index(later) <= phase.index(step):
            return place
        step = later
    return len(ahead)


def first_step(game: Game) -> Proc[None]:
    """For a board whose turn has not begun."""
    turn = game.state.turn
    with game.caused_by(Cause("turn-based", controller=turn.active)):
        yield from game.commit([_turn_event(game, turn, turn.active)])
    yield from _begin_one_of(game, [turn.step, *turn.ahead], turn.behind)


def next_step(game: Game, *, repeat: bool = False) -> Proc[None]:
    turn = game.state.turn
    ahead = [turn.step, *turn.ahead] if repeat else list(turn.ahead)
    with game.caused_by(Cause("turn-based")):
        pools = [each for each in game.state.players if each.pool and not each.lost]
        yield from perform(game, [ManaLost(rule=GameRule.MANA_EMPTIES, player=p.id, mana=p.pool) for p in pools])
    yield from _begin_one_of(game, ahead, (*turn.behind, turn.step))


def _due(game: Game, ahead: list[TurnStep]) -> list[TurnStep]:
    while ahead and ahead[0] in takes_place and not takes_place[ahead[0]](game):
        del ahead[0]
    return ahead


def _begin_one_of(game: Game, ahead: list[TurnStep], behind: tuple[TurnStep, ...]) -> Proc[None]:
    """The first of them that is not skipped, or else one of a later turn."""
    while not game.state.over:
        if not _due(game, ahead):
            yield from _next_turn(game)
            ahead, behind = list(STEPS), ()
            continue
        step, *ahead = ahead
        turn = evolve(game.state.turn, step=step, ahead=tuple(ahead), behind=behind, cut_short=False)
        rule = GameRule.ANOTHER_CLEANUP if step is TurnStep.CLEANUP and step in behind else GameRule.STEP
        with game.caused_by(Cause("turn-based", controller=turn.active)):
            proposals = [StepBegan(rule=rule, player=player, turn=turn) for player in game.state.active_players]
            if (yield from _begins(game, proposals)):
                if step in turn_based and not game.state.over:
                    yield from turn_based[step](game)
                return
        if step is TurnStep.BEGIN_COMBAT:
            del ahead[: rest_of_phase(step, ahead)]


def _begins(game: Game, proposals: Sequence[Event], *, together: bool = True) -> Proc[bool]:
    """A skip is a replacement effect (614.10), and a team skips what one of its players does (805.8)."""
    world = game.world
    skipped = [each for each in proposals if any(not why_not(rule, each, world) for rule in world.rules(Replace))]
    happened = yield from perform(game, skipped[:1] or (proposals if together else proposals[:1]))
    if not any(event.kind == proposals[0].kind for event in happened):
        return False
    if skipped and together:
        yield from game.commit(each for each in proposals if each is not skipped[0])
    return True


def _next_turn(game: Game) -> Proc[None]:
    last = game.state.turn
    usual = last.active if last.resumes_after is None else last.resumes_after
    casts = [past.event.player for past in game.state.this_turn("cast")]
    spells = tuple(casts.count(player.id) for player in game.state.players)
    losers = tuple(sorted({past.event.player or 0 for past in game.state.this_turn("lose life")}))
    while not game.state.over:
        owed = owed_turns(game.state)
        if owed:
            game.mark(EXTRA_TURNS, owed[:-1] or None)
        else:
            usual = _after(game.state, usual)
        player = owed[-1].player if owed else usual
        turn = Turn(
            number=last.number + 1,
            active=player,
            step=STEPS[0],
            ahead=STEPS[1:],
            resumes_after=usual if owed else None,
            previous=last.active,
            spells_before=spells,
            lost_life_before=losers,
        )
        with game.caused_by(Cause("turn-based", controller=player)):
            if game.state.players[player].lost:
                yield from game.commit([TurnMissed(rule=VariantRule.TURN_MISSED, player=player)])
                continue
            proposals = [_turn_event(game, turn, mate) for mate in game.state.team_of(player)]
            if not (yield from _begins(game, proposals, together=False)):
                continue
        for effect in owed[-1].during if owed else ():
            context = owed[-1].context
            with game.caused_by(Cause("effect", context.source, context.controller)):
                yield from Run(game, context).do(effect)
        return


def _after(state: State, player: int) -> int:
    """Whose turn comes next, even if they have left. A team's turn is that of its first seat (805.4)."""
    firsts = sorted({min(state.team_of(each.id)) for each in state.players})
    return next((first for first in firsts if first > min(state.team_of(player))), firsts[0])


def _turn_event(game: Game, turn: Turn, player: int) -> TurnBegan:
    team, objects = game.state.team_of(player), game.state.objects
    sick = (id for id in game.state.zone(Zone.BATTLEFIELD) if objects[id].summoning_sick)
    settled = tuple(id for id in sick if controller_of(game.world[id]) in team)
    return TurnBegan(
        rule=GameRule.EXTRA_TURN if turn.is_extra else GameRule.STEP, player=player, turn=turn, settled=settled
    )


def controller_of(permanent: Snapshot) -> int:
    """For one that is phased out, who controlled it then (702.26d)."""
    player = permanent.object.marks.get(PHASED_OUT_UNDER, permanent.controller)
    assert isinstance(player, int)
    return player


@takes_place(TurnStep.DRAW)
def _has_a_draw_step(game: Game) -> bool:
    """103.8a to c."""
    state = game.state
    return state.turn.number > 1 or len({min(state.team_of(each.id)) for each in state.players}) > 2


@turn_based(TurnStep.DRAW)
def _draw(game: Game) -> Proc[None]:
    for player in game.state.active_players:
        if not game.state.players[player].lost:
            for draw in (yield from draws(game, player, 1, GameRule.DRAW)):
                yield from perform(game, [draw])
