"""What the game itself does at once, outside state-based actions: "any time" rules and abilities with no source."""

from collections.abc import Callable

from engine.abilities.ability import Triggered
from engine.abilities.node import Condition, Effect
from engine.model.context import Context
from engine.model.events.base import Cause, Event, Moment
from engine.model.events.designations import InherentTrigger
from engine.model.objects import Snapshot
from engine.model.state import Trigger
from engine.rules.game import Game, Proc, finished, observes
from engine.rules.matching import with_event
from engine.terms.registry import Hooks, Registry

any_time: Registry[str, Callable[[Game, list[Snapshot]], list[Event]]] = Registry()
"""By keyword: what must happen now, given the permanents that have it."""
at_start: Hooks[Callable[[Game], Proc[None] | None]] = Hooks()
"""What a board that was set up implies, before anybody gets priority."""


@at_start
def _keep_up(game: Game) -> Proc[None]:
    holders: dict[str, list[Snapshot]] = {}
    for it in game.world.permanents():
        for keyword in any_time if it.values.keywords else ():
            if keyword in it.values.keywords:
                holders.setdefault(keyword, []).append(it)
    for keyword in filter(holders.__contains__, any_time):
        if events := any_time[keyword](game, holders[keyword]):
            with game.caused_by(Cause("effect", events[0].other)):
                yield from game.commit(events)  # Its observers see to whatever is left.
            return


@observes
def _after_each_change(game: Game, moment: Moment) -> Proc[None]:
    if not game.state.over and moment.events[0].kind not in ("pass", "mana", "mana spent", "trigger", "remark"):
        yield from finished(_keep_up(game))


def inherent_ability(text: str, effect: Effect, condition: Condition | None = None) -> Triggered:
    return Triggered((), effect, condition, text=text)


def inherent_trigger(ability: Triggered, player: int, event: Event, rule: str) -> InherentTrigger:
    """It has no source (725.2, 728.1, 702.179d)."""
    context = with_event(Context(controller=player), event, event.subject)
    cause = Cause("effect", controller=player, event=event.index)
    return InherentTrigger(rule=rule, player=player, trigger=Trigger(ability, context), cause=cause)
