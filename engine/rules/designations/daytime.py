"""Day and night (731), daybound and nightbound (702.145)."""

from typing import cast

from engine.abilities.designations import Daytime, SetDaytime
from engine.model.events.base import Event
from engine.model.events.designations import DaytimeChanged
from engine.model.events.judge import Assumed
from engine.model.events.layouts import Transformed
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.game import Game, Proc
from engine.rules.layouts.double_faced import why_not_transform
from engine.rules.permissions import heeds
from engine.rules.pipeline import perform
from engine.rules.run import Run, proposes
from engine.rules.scope import Scope, tests
from engine.rules.turns.immediate import any_time
from engine.terms.citations.game import DesignationRule

heeds("daybound", "nightbound")


def daytime(state: State) -> str | None:
    return cast(str | None, state.marks.get("day night"))


@tests(Daytime)
def _is_it(node: Daytime, scope: Scope) -> bool:
    return daytime(scope.state) == node.time


@proposes(SetDaytime)
def _becomes(effect: SetDaytime, run: Run) -> list[Event]:
    return [DaytimeChanged(rule=DesignationRule.DAY_NIGHT, time=effect.time, was=daytime(run.game.state))]


def check_daytime(game: Game) -> Proc[None]:
    """The second part of the untap step."""
    turn, now = game.state.turn, daytime(game.state)
    if turn.previous is None:
        if now:
            text = f"The board does not say what was cast last turn, so it is assumed that it stays {now}"
            yield from game.commit([Assumed(rule=DesignationRule.DAYTIME_CHECK, text=text)])
        return
    most, who = max(turn.spells_before[id] for id in game.state.team_of(turn.previous)), game.name(turn.previous)
    if now == "day" and most == 0:
        rule, time, because = DesignationRule.NIGHT_FALLS, "night", f"{who} cast no spells during their turn"
    elif now == "night" and most >= 2:
        rule, time, because = DesignationRule.DAY_BREAKS, "day", f"{who}'s turn had {most} spells of their own"
    else:
        return
    yield from perform(game, [DaytimeChanged(rule=rule, time=time, was=now, because=because)])


@any_time("daybound")
def _daybound(game: Game, holders: list[Snapshot]) -> list[Event]:
    if daytime(game.state) is None:
        return [DaytimeChanged(rule=DesignationRule.DAYBOUND_STARTS, time="day", was=None, other=holders[0].id)]
    return _turn_over(game, [it for it in holders if not it.object.face], "night", DesignationRule.DAYBOUND_TRANSFORMS)


@any_time("nightbound")
def _nightbound(game: Game, holders: list[Snapshot]) -> list[Event]:
    if daytime(game.state) is None:
        return [DaytimeChanged(rule=DesignationRule.NIGHTBOUND_STARTS, time="night", was=None, other=holders[0].id)]
    return _turn_over(game, [it for it in holders if it.object.face], "day", DesignationRule.NIGHTBOUND_TRANSFORMS)


def _turn_over(game: Game, permanents: list[Snapshot], time: str, rule: str) -> list[Event]:
    return [
        Transformed(rule=rule, subject=it.id, player=it.controller, was=game.name(it.id), because=f"it is {time}")
        for it in permanents
        if daytime(game.state) == time and not why_not_transform(game.world, it.id)
    ]
