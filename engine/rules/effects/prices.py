"""What "if you do" and "unless" ask about is a cost, which is paid as a spell or ability resolves (118.12)."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from attrs import evolve

from engine.abilities.conditions import Did
from engine.abilities.effects.flow import If, May, steps_of
from engine.abilities.effects.permanents import Create, PutCounters
from engine.abilities.effects.triggers import Reflex
from engine.abilities.node import Effect, walk
from engine.abilities.patterns import BY_AN_EFFECT
from engine.abilities.rule_changes import Replace
from engine.model.events.effects import Replaced
from engine.model.events.judge import Assumed
from engine.rules.game import Game, Proc
from engine.terms.citations.effects import EffectRule
from engine.terms.memo import by_identity


@contextmanager
def paid_on_resolution(game: Game, is_a_cost: bool = True) -> Iterator[None]:
    """The spell or ability still causes what is done, but no effect does."""
    is_resolving = is_a_cost and game.cause.kind == "effect" and not game.applied
    with game.caused_by(evolve(game.cause, kind="cost", resolving=True) if is_resolving else game.cause, game.applied):
        yield


@by_identity
def priced_steps(effect: Effect) -> list[tuple[Effect, bool]]:
    """Each instruction, and whether the next asks if it was done."""
    steps = steps_of(effect)
    return [(step, _asks(later) and not _has_consequences(step)) for step, later in zip_longest(steps, steps[1:])]


def _asks(step: Effect | None) -> bool:
    return isinstance(step, If) and Did() in walk(step.condition) and not isinstance(step.then, Reflex)


def _has_consequences(step: Effect) -> bool:
    return _asks(step) or any(isinstance(node, May) and node.otherwise for node in walk(step))


def as_priced(step: Effect, is_a_cost: bool, doing: Proc[None], game: Game) -> Proc[None]:
    """Where the step makes counters or tokens, 614.16 can be read as covering it. So it is, and the trace says so."""
    is_in_doubt = is_a_cost and any(isinstance(node, PutCounters | Create) for node in walk(step))
    start = game.state.event_count
    with paid_on_resolution(game, is_a_cost and not is_in_doubt):
        yield from doing
    if is_in_doubt:
        sources = {rule.source for rule in game.world.rules(Replace) if rule.change.pattern.when == BY_AN_EFFECT}
        applied = {past.event.other for past in game.state.this_turn(Replaced.kind) if past.event.index > start}
        for id in sorted(filter(None, sources & applied)):
            text = f"It is assumed that {game.name(id)} applies, although what “if you do” asks about is also a cost"
            yield from game.commit([Assumed(rule=EffectRule.PAID_ON_RESOLUTION, text=text, other=id)])
