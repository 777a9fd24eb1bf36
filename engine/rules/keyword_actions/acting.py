"""What all keyword actions share."""

from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from engine.abilities.effects.keyword_actions import Act
from engine.abilities.node import Effect
from engine.model.events.base import Event
from engine.model.events.keyword_actions import Acted, Intended
from engine.model.questions import Pick, YesNo
from engine.model.refusal import Refusal
from engine.rules.effects.counters import put_on
from engine.rules.game import Proc
from engine.rules.keyword_actions.intending import intended
from engine.rules.run import Run, hinders, runs
from engine.terms.citations.keyword_actions import ActionRule
from engine.terms.registry import Registry


@frozen
class Acting:
    """One player carrying out one keyword action."""

    act: Act
    run: Run
    player: int
    count: int

    @property
    def rule(self) -> str:
        return ActionRule[self.act.verb.upper().replace(" ", "_")]

    def choose(
        self, prompt: str, options: Iterable[int], least: int = 1, most: int | None = 1
    ) -> Proc[tuple[int, ...]]:
        ids = tuple(options)
        question = Pick(
            player=self.player,
            prompt=prompt,
            rule=self.rule,
            source=self.run.context.source,
            options=ids,
            least=least,
            most=len(ids) if most is None else most,
        )
        return (yield from self.run.game.ask(question)) if ids else ()

    def goes_ahead(self, subject: int | None = None) -> Proc[bool]:
        event = Intended(rule=self.rule, action=self.act.verb, player=self.player, subject=subject)
        return (yield from intended(self.run, event)) is not None

    def wants(self, prompt: str) -> Proc[bool]:
        source = self.run.context.source
        return self.run.game.ask(YesNo(player=self.player, prompt=prompt, rule=self.rule, topic="may", source=source))

    def do(self, effect: Effect) -> Proc[tuple[int, ...]]:
        """Carry out an instruction that is part of the action, and return the objects that it was done to."""
        inner = Run(self.run.game, evolve(self.run.context, actor=self.player))
        yield from inner.do(evolve(effect, slot="part"))
        self.run.set(moved=inner.context.moved)
        return inner.context.objects.get("part", ())

    def put_counters(self, ids: Iterable[int], count: int, kind: str = "+1/+1") -> Proc[tuple[Event, ...]]:
        present = filter(self.run.game.world.exists, ids)
        return self.run.perform([put_on(id, kind, count, self.player, self.rule) for id in present])

    def done(self, subject: int | None = None, *, other: int | None = None, won: bool = False) -> Proc[None]:
        verb, player = self.act.verb, self.player
        if self.act.slot and subject is not None:
            self.run.context = self.run.context.with_objects(self.act.slot, (subject,))
        yield from self.run.perform(
            [
                Acted(
                    rule=self.rule, action=verb, player=player, subject=subject, other=other, amount=self.count, won=won
                )
            ]
        )


player_does: Registry[str, Callable[[Acting], Proc[None]]] = Registry()
permanent_does: Registry[str, Callable[[Acting, int], Proc[None]]] = Registry()
"""For an action that a permanent is told to take, even if it has left the battlefield (701.44c)."""
obstacle: Registry[str, Callable[[Acting], Refusal | None]] = Registry()


@runs(Act)
def _act(act: Act, run: Run) -> Proc[None]:
    if act.verb in player_does:
        acting = Acting(act, run, run.actor, run.scope.count(act.count))
        if (yield from acting.goes_ahead()):
            yield from player_does[act.verb](acting)
        return
    assert act.subject is not None
    waiting = list((yield from run.pick(act.subject)) or run.scope.select(act.subject))
    counts = {id: run.scope.about(id).count(act.count) for id in waiting}
    while waiting:  # 701.44d
        controllers = {id: run.game.world.controller(id) for id in waiting}
        player = next((each for each in run.game.state.apnap_order if each in controllers.values()), None)
        if player is None:
            return
        acting, theirs = Acting(act, run, player, 0), [id for id in waiting if controllers[id] == player]
        (id,) = theirs if len(theirs) == 1 else (yield from acting.choose(f"Which is next to {act.verb}?", theirs))
        waiting.remove(id)
        if (yield from acting.goes_ahead(id)):
            yield from permanent_does[act.verb](evolve(acting, count=counts[id]), id)


@hinders(Act)
def _cannot_act(act: Act, run: Run) -> Refusal | None:
    return obstacle[act.verb](Acting(act, run, run.actor, run.scope.count(act.count))) if act.verb in obstacle else None
