"""Mana abilities (605), and adding mana (106.4)."""

from engine.abilities.ability import Activated
from engine.abilities.effects.costs import Loyalty, TapSymbol
from engine.abilities.effects.mana import AddMana
from engine.abilities.node import Effect, walk
from engine.abilities.selectors import Target
from engine.model.events.base import Event
from engine.model.events.mana import ManaAdded
from engine.model.objects import Mana
from engine.model.questions import Word
from engine.rules.game import Proc
from engine.rules.run import Run, proposes
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import written

_BY_TAPPING = "tapped for mana"


def makes_mana(effect: Effect) -> bool:
    nodes = list(walk(effect))
    return any(isinstance(node, AddMana) for node in nodes) and not any(isinstance(node, Target) for node in nodes)


def is_mana_ability(ability: object) -> bool:
    """605.1a."""
    if not isinstance(ability, Activated) or any(isinstance(cost, Loyalty) for cost in ability.costs):
        return False
    return makes_mana(ability.effect)


def resolve_mana_ability(run: Run, ability: Activated) -> Proc[None]:
    run.context = run.context.with_number(_BY_TAPPING, TapSymbol() in ability.costs)  # 106.12
    yield from run.do(ability.effect)


@proposes(AddMana)
def _add(effect: AddMana, run: Run) -> Proc[list[Event]]:
    rows, source = {written(row): row for row in effect.options}, run.scope.source
    prompt = "Choose which mana to add."
    question = Word(player=run.actor, prompt=prompt, rule=CastingRule.ADD_MANA, topic="mana", options=tuple(rows))
    row = rows[(yield from run.game.ask(question))] if len(rows) > 1 else effect.options[0]
    snow = source is not None and source.is_a("Snow")
    mana = tuple(Mana(type, run.context.source, snow) for type in row) * run.scope.count(effect.times)
    by_tapping = bool(run.context.numbers.get(_BY_TAPPING))
    return [
        ManaAdded(
            rule=CastingRule.ADD_MANA,
            subject=run.context.source,
            player=run.actor,
            mana=mana,
            amount=len(mana),
            by_tapping=by_tapping,
        )
    ]
