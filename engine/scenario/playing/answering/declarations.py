"""The attackers and blockers that a step names."""

from collections.abc import Callable

from engine.model.objects import is_player
from engine.model.questions import Declare, Pairs
from engine.model.refusal import Illegal, Refusal
from engine.scenario.format import Ref, Step
from engine.scenario.playing.references import References
from engine.terms.zones import Zone


def named_pairs(step: Step, references: References, is_legal: Callable[[int, int], bool]) -> Pairs:
    """A legal pair for each one named where there is one. A creature's name, repeated, takes another if it can."""
    state, pairs = references.state, list[tuple[int, int]]()
    exact = {ids[0] for ref, _ in step.pairs if len(ids := references.required(ref)) == 1}
    for ref, other in step.pairs:
        creatures = _on_battlefield_first(ref, references)
        others = _on_battlefield_first(other, references) if other else state.opponents(state.turn.active)[:1]
        used = {creature for creature, _ in pairs}
        ways = [(creature, each) for creature in creatures for each in others]
        pairs.append(min(ways, key=lambda way: (not is_legal(*way), way in pairs, way[0] in used, way[0] in exact)))
    return tuple(pairs)


def _on_battlefield_first(ref: Ref, references: References) -> list[int]:
    named = references.required(ref)
    present = [id for id in named if is_player(id) or references.state.objects[id].zone is Zone.BATTLEFIELD]
    return present or named[:1]


class Declaration:
    """One `attack` or `block` step. Each defending player is asked for their own part of a block."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.asked = False
        self.missing = set(range(len(step.pairs)))
        """The places of the pairs that no player has declared yet."""

    def answer(self, question: Declare, references: References) -> Pairs:
        self.asked = True
        world, options = references.world, set(question.options)
        named = named_pairs(self.step, references, lambda *pair: pair in options)
        defenders = world.state.opponents(world.state.turn.active)
        places = [
            place
            for place in sorted(self.missing)
            if question.topic == "attack"
            or named[place] in options
            or world.controller(named[place][0]) == question.player
            or world.controller(named[place][0]) not in defenders
        ]
        self.missing.difference_update(places)
        pairs = tuple(named[place] for place in places)
        if not self.step.force and not question.allows(pairs):
            wrong = next((creature for creature, other in pairs if (creature, other) not in options), None)
            refusal = question.check(pairs) if question.check else None
            raise Illegal(refusal or Refusal(question.rule, f"{world.name(wrong)} can't {question.topic} like that"))
        return pairs
