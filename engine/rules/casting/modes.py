"""Choosing modes, and carrying out those with further terms (700.2)."""

from collections.abc import Callable, Hashable, Iterator

from attrs import evolve, frozen

from engine.abilities.effects.flow import Modal
from engine.abilities.effects.stack import Modes
from engine.abilities.node import Effect, walk
from engine.model.context import Context
from engine.model.draft import one_by_one
from engine.model.events.stack import Announced, used_up
from engine.model.objects import is_player
from engine.model.questions import Item, Select
from engine.model.refusal import Refusal
from engine.rules.casting.targets import again, legal_targets, nodes_in_use, targets_in
from engine.rules.chance import shuffled
from engine.rules.game import Game, Proc
from engine.rules.run import Run, runs
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule


@frozen(kw_only=True)
class WeighedSelect(Select):
    """The weights of the chosen items add up to `most` at most."""

    weights: tuple[int, ...]
    assumed: tuple[int, ...] = ()

    def answers(self) -> Iterator[tuple[int, ...]]:
        found = (each for each in super().answers() if sum(self.weights[place] for place in each) <= self.most)
        return iter(sorted(found, key=self.assumed.__ne__)) if self.assumed else found


def modal_in(effect: Effect) -> Modal | None:
    return next((node for node in nodes_in_use(effect, ()) if isinstance(node, Modal)), None)


def mode_key(modal: Modal, mode: int) -> Hashable:
    return modal.modes[mode]


def open_modes(game: Game, modal: Modal, context: Context, is_possible: Callable[[Effect], bool]) -> list[int]:
    used = _used(game, modal, context) if isinstance(modal, Modes) and modal.fresh else ()
    return [n for n, mode in enumerate(modal.modes) if n not in used and is_possible(mode)]


def _used(game: Game, modal: Modes, context: Context) -> list[int]:
    if modal.fresh == "ever":
        source = Scope(game.world, context).source
        return [n for n in range(len(modal.modes)) if source and mode_key(modal, n) in used_up(source.object)]
    earlier = (
        past.event
        for past in game.state.this_turn("announce")
        if any(it.object.ability and modal in walk(it.object.ability) for it in past.seen)
    )
    own = (each for each in earlier if isinstance(each, Announced) and each.context.source == context.source)
    return [mode for each in own for mode in each.context.modes]


def choose_modes(game: Game, stacked: int | None, modal: Modal, context: Context, open: list[int]) -> Proc[Context]:
    scope, terms = Scope(game.world, context), modal if isinstance(modal, Modes) else Modes(modal.modes)
    least, most = scope.count(modal.least), scope.count(modal.most)
    if terms.instead_if and scope.holds(terms.instead_if):
        least, most = terms.instead
    if "entwine" in context.paid:
        least = most = len(modal.modes)  # 702.42a
    if terms.different_players:
        words = (target for mode in open for target in targets_in(modal.modes[mode]))
        found = {id for target in words for id in legal_targets(game.world, stacked, target, context)}
        most = min(most, max(least, sum(map(is_player, found))))
    if terms.repeats:
        one_by_one(most, "modes")
    prompt = "Choose the mode." if most == 1 else "Choose the modes."
    question = WeighedSelect(
        player=scope.you,
        prompt="Which mode does chance pick?" if terms.at_random else prompt,
        assumed=tuple(shuffled(game, open)[:1]) if terms.at_random else (),
        rule=CastingRule.MODES,
        topic="modes",
        source=stacked,
        items=tuple(Item(mode.words) for mode in modal.modes),
        least=least,
        most=most,
        barred=frozenset(range(len(modal.modes))).difference(open),
        repeats=terms.repeats,
        weights=terms.weights or (1,) * len(modal.modes),
    )
    modes = tuple(sorted((yield from game.ask(question))))
    if not question.allows(modes) or len(modes) < least:
        yield from game.require(Refusal(CastingRule.MODES, _why_not(question, modes)))
    return evolve(context, modes=modes)


def _why_not(question: Select, modes: tuple[int, ...]) -> str:
    if barred := [mode for mode in modes if mode in question.barred]:
        return f"mode {barred[0] + 1} has no legal targets, or can't be chosen again"
    if len(set(modes)) < len(modes) and not question.repeats:
        return "the same mode can't be chosen more than once"
    return f"that is too {'few' if len(modes) < question.least else 'many'} modes"


@runs(Modes)
def _run_modes(effect: Modes, run: Run) -> Proc[None]:
    modes, targets = run.context.modes, run.context.targets
    for place, mode in enumerate(modes):
        if earlier := modes[:place].count(mode):
            slots = (target.slot for target in targets_in(effect.modes[mode]))
            run.set(targets=targets.update({slot: targets.get(again(slot, earlier), ()) for slot in slots}))
        yield from run.do(effect.modes[mode])
