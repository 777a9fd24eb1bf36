"""Flipping coins and rolling dice. The assumed answer is the seed's, and the judge may give another."""

from math import prod

from engine.abilities.effects.chance import (
    EVEN_RESULTS,
    FLIPS,
    ODD_RESULTS,
    TOTAL_ROLLED,
    CameUp,
    Flip,
    FlipMore,
    ResultsTable,
    Roll,
    Toss,
)
from engine.abilities.rule_changes import Can
from engine.model.events.chance import CoinFlipped, Rolled, Tossed
from engine.model.questions import Number, Word
from engine.rules.chance import shuffled
from engine.rules.game import Proc
from engine.rules.permissions import applicable, heeds
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, fits
from engine.terms.citations.effects import EffectRule

heeds(FlipMore, "roll an extra die")


@runs(Flip)
def _flip(effect: Flip, run: Run) -> Proc[None]:
    count = None if effect.count is None else run.scope.count(effect.count)
    flips: list[bool] = []
    while all(flips) if count is None else len(flips) < count:
        world = run.game.world
        coins = prod(rule.change.coins for rule in world.rules(FlipMore) if rule.covers(world, run.actor))
        lucky = any(shuffled(run.game, (True, False))[0] for _ in range(coins))
        question = Word(
            player=run.actor,
            prompt="Is the flip won or lost?",
            rule=EffectRule.COIN,
            topic="coin",
            source=run.context.source,
            options=("win", "lose") if lucky else ("lose", "win"),
        )
        flips.append((yield from run.game.ask(question)) == "win")
        yield from run.perform([CoinFlipped(rule=EffectRule.COIN, player=run.actor, won=flips[-1])])
    run.context = run.context.with_number(effect.slot, sum(flips)).with_number(FLIPS.name, len(flips))


@runs(Toss)
def _toss(effect: Toss, run: Run) -> Proc[None]:
    coins = run.scope.select(effect.each) if effect.each else (None,) * run.scope.count(effect.count or 0)
    sides: list[str] = []
    for id in coins:
        whose = "" if id is None else f" for {run.game.name(id)}"
        question = Word(
            player=run.actor,
            prompt=f"How does the coin{whose} come up?",
            rule=EffectRule.COIN,
            topic="coin",
            source=run.context.source,
            options=tuple(shuffled(run.game, ("heads", "tails"))),
        )
        sides.append((yield from run.game.ask(question)))
        yield from run.perform([Tossed(rule=EffectRule.COIN, player=run.actor, other=id, side=sides[-1])])
    run.context = run.context.with_number(effect.slot, sides.count("heads")).with_number(FLIPS.name, len(sides))


@fits(CameUp)
def _came_up(node: CameUp, scope: Scope, id: int) -> bool:
    for event in (past.event for past in scope.state.history or ()):
        if event.kind == "resolve":
            break
        if isinstance(event, Tossed) and id == (event.player if event.other is None else event.other):
            return event.side == node.side
    return False


@runs(Roll)
def _roll(effect: Roll, run: Run) -> Proc[None]:
    """An ignored roll never happened (706.6)."""
    count = run.scope.count(effect.count)
    extra = len(applicable(run.game.world, Can, "roll an extra die", run.actor)) if count else 0
    faces: list[int] = []
    for _ in range(count + extra):
        question = Number(
            player=run.actor,
            prompt=f"What does the d{effect.sides} show?",
            rule=EffectRule.DIE,
            topic="die",
            source=run.context.source,
            least=1,
            most=effect.sides,
            assumed=shuffled(run.game, range(1, effect.sides + 1))[0],
        )
        faces.append((yield from run.game.ask(question)))
    while len(faces) > (1 if effect.keep_highest else count):
        faces.remove(min(faces))
    modifier = run.scope.amount(effect.modifier)
    rolls = [
        Rolled(rule=EffectRule.DIE, player=run.actor, sides=effect.sides, natural=face, amount=face + modifier)
        for face in faces
    ]
    yield from run.perform(rolls)
    result = total = sum(roll.amount for roll in rolls)
    if effect.chooses:
        options = tuple(dict.fromkeys(str(roll.amount) for roll in rolls))
        choice = Word(player=run.actor, prompt="Choose one result.", rule=run.choice_rule, options=options)
        result = int((yield from run.game.ask(choice)))
    run.context = run.context.with_number(effect.slot, result).with_number(TOTAL_ROLLED.name, total)
    odd = sum(roll.amount % 2 for roll in rolls)
    run.context = run.context.with_number(ODD_RESULTS.name, odd).with_number(EVEN_RESULTS.name, len(rolls) - odd)


@runs(ResultsTable)
def _look_up(table: ResultsTable, run: Run) -> Proc[None]:
    result = run.scope.amount(table.result)
    for least, most, effect in table.rows:
        if least <= result and (most is None or result <= most):
            yield from run.do(effect)
