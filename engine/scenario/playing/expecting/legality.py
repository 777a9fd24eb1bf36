"""Whether a step would be legal now. The rules' own procedure is tried, and its result is dropped."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from attrs import evolve

from engine.model.actions import Action
from engine.model.events.base import Cause
from engine.model.questions import Pairs, Question
from engine.model.refusal import Illegal, Refusal
from engine.rules.combat.declaring import why_not_attack, why_not_block
from engine.rules.game import Game, Proc
from engine.rules.search import BUDGET, explore
from engine.rules.turns.actions import takes
from engine.scenario.format import Step
from engine.scenario.playing.actions import actions_for, remoteness
from engine.scenario.playing.answering.keys import Keys
from engine.scenario.playing.answering.queues import draw
from engine.scenario.playing.references import References
from engine.terms.citations.game import GameRule
from engine.terms.citations.judge import JudgeRule
from engine.terms.errors import LimitError
from engine.terms.zones import Zone


def why_not(step: Step, references: References) -> Refusal | None:
    """None if it could be done in some way, were its player to have priority. Raises LimitError past its budget."""
    step = evolve(step, force=False)
    for ref in (step.subject, *(step.targets or ()), *(step.pay or ()), *(ref for pair in step.pairs for ref in pair)):
        if ref:
            references.required(ref)
    if references.state.over:
        return Refusal(GameRule.GAME_OVER, "the game is over")
    if step.verb in ("attack", "block"):
        return _why_not_declare(step, references)
    try:
        actions = actions_for(step, references, any_way=True)
    except Illegal as illegal:
        return illegal.refusal
    refusals = []
    for action in sorted(actions, key=lambda action: remoteness(action, references)):
        if (refusal := _Trial(action, step, references).refusal()) is None:
            return None
        refusals.append(refusal)
    return refusals[0]


class _Trial:
    def __init__(self, action: Action, step: Step, references: References) -> None:
        self.action, self.step, self.labels = action, step, references.labels
        self.game = Game(evolve(references.state, priority=action.player))
        self.keys, self.choices = Keys(step), step.choices

    def refusal(self) -> Refusal | None:
        player, first = self.game.state.players[self.action.player], None
        if player.lost:
            return Refusal(JudgeRule.LEFT_GAME, f"{player.name} has left the game")
        for ending in explore(self.game.state, self._attempt, given=lambda: self._given):
            if ending.illegal is None:
                return None
            first = first or ending.illegal.refusal
        return first

    def _attempt(self, game: Game) -> Proc[None]:
        self.game, self.keys, self.choices = game, Keys(self.step), self.step.choices
        game.acting = True
        with game.caused_by(Cause("action", controller=self.action.player)):
            yield from takes[self.action.__class__](self.action, game)
        self.keys.finish()

    def _given(self, question: Question[Any]) -> tuple[Any] | None:
        references = References(self.game.state, self.labels)
        if settled := self.keys.settle(question, references):
            return settled
        if drawn := draw(self.choices, question, references):
            value, self.choices = drawn
            return (value,)
        return None


def _why_not_declare(step: Step, references: References) -> Refusal | None:
    world, first = references.world, None
    active = world.state.turn.active
    for tried, pairs in enumerate(islice(_declarations(step, references), BUDGET + 1)):
        if tried == BUDGET:
            raise LimitError(f"There are more than {BUDGET:,} ways to try, so the engine cannot tell.")
        players = [references.seat(step.by, world.controller(pairs[0][0]))] if pairs else []
        if step.verb == "attack":
            refusal = why_not_attack(world, players[0] if players else references.seat(step.by, active), pairs)
        else:
            players = [references.seat(step.by, 0)] if step.by else list(world.state.opponents(active))
            teams = {each: world.state.team_of(each) for each in players}  # A team blocks as one (805.10d).
            own = {each: tuple(pair for pair in pairs if world.controller(pair[0]) in teams[each]) for each in players}
            own[players[0]] += tuple(pair for pair in pairs if not any(pair in each for each in own.values()))
            refusal = next(filter(None, (why_not_block(world, each, own[each]) for each in players)), None)
        if refusal is None:
            return None
        first = first or refusal
    return first


def _declarations(step: Step, references: References) -> Iterator[Pairs]:
    """Each way to read the names. A creature's name, repeated, takes another creature while there is one."""
    world = references.world

    def present(ids: list[int]) -> list[int]:
        return [id for id in ids if (it := world.get(id)) is None or it.object.zone is Zone.BATTLEFIELD] or ids[:1]

    def extended(pairs: Pairs) -> Iterator[Pairs]:
        if len(pairs) == len(step.pairs):
            yield pairs
            return
        ref, other = step.pairs[len(pairs)]
        named, used = present(references.required(ref)), [creature for creature, _ in pairs]
        earlier = [pair[0] for pair, refs in zip(pairs, step.pairs, strict=False) if refs == (ref, other)]
        unused = [id for id in named if id not in used]
        for creature in [id for id in unused if not earlier or id > earlier[-1]] or unused or named:
            defenders = world.state.opponents(world.controller(creature))[:1]
            for pair in product([creature], present(references.required(other)) if other else defenders):
                yield from extended((*pairs, pair))

    return extended(())
