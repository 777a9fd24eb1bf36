"""Which cards are meant by "the top three cards", "until you reveal", "at random" and "the rest"."""

from collections.abc import Iterable
from itertools import accumulate

from attrs import evolve

from engine.abilities.effects.library import AtRandom, OpponentsChoice, Rest, Sought, Top, Until, UntilTotal, Whole
from engine.abilities.filters import OPPONENT, Is, Not, all_of
from engine.abilities.node import Filter, Selector
from engine.abilities.selectors import Choice, Fixed
from engine.model.questions import Number, Pick
from engine.rules.chance import shuffled
from engine.rules.game import Proc
from engine.rules.reading.selectors import everything
from engine.rules.run import Run, picks
from engine.rules.scope import Scope, selects
from engine.terms.zones import Zone

_SINGLED_OUT = "singled out by "


def _piles(description: Filter, scope: Scope) -> list[list[int]]:
    """The cards that fit, top first, for each owner."""
    piles: dict[int, list[int]] = {}
    for id in everything(description, scope):
        piles.setdefault(scope.state.objects[id].owner, []).append(id)
    return [pile[::-1] for pile in piles.values()]


def _top(node: Top, scope: Scope) -> tuple[int, ...]:
    step = -1 if node.from_bottom else 1
    return tuple(id for pile in _piles(node.filter, scope) for id in pile[::step][: scope.count(node.least)])


@picks(Top)
def _take_top(node: Top, run: Run, only: Filter | None) -> tuple[int, ...]:
    """A card that is entering the battlefield is passed over (614.13c)."""
    if run.game.arriving:
        node = evolve(node, filter=all_of(node.filter, Not(Is(Fixed(run.game.arriving)))))
    return _top(node, run.scope)


selects(Top)(lambda node, scope: scope.context.objects.get(node.slot) or _top(node, scope))
selects(Whole)(lambda node, scope: everything(node.filter, scope))
selects(Until, Sought, AtRandom, OpponentsChoice)(lambda node, scope: scope.context.objects.get(node.slot, ()))


picks(Sought)(picks[Choice])


@picks(Until)
def _until(node: Until, run: Run, only: Filter | None) -> tuple[int, ...]:
    scope = run.scope
    passed: list[int] = []
    found: list[int] = []
    for pile in _piles(node.filter, scope):
        enough = len(found) + scope.count(node.wanted.least)
        for id in pile:
            if len(found) < enough:
                passed.append(id)
                found += [id] * scope.matches(node.wanted.filter, id)
    if node.wanted.slot:
        run.context = run.context.with_objects(node.wanted.slot, tuple(found))
    return tuple(passed)


@picks(OpponentsChoice)
def _by_an_opponent(node: OpponentsChoice, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    choice = Choice(node.filter, node.least, node.most, words=node.words)
    if not run.options(choice, only):
        return (yield from run.pick(choice, only=only))
    for opponent in (yield from run.pick(Choice(OPPONENT, words="an opponent"))):
        return (yield from run.fork(evolve(run.context, actor=opponent)).pick(choice, only=only))
    return ()


@picks(AtRandom)
def _at_random(node: AtRandom, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    """The seed orders the options, so the assumed answer is random, and the judge may still name another."""
    count, options = run.scope.count(node.least), tuple(shuffled(run.game, run.options(node, only)))
    most = len(options) if node.most is None else min(len(options), run.scope.count(node.most))
    if count < most:
        player, rule, source = run.actor, run.choice_rule, run.context.source
        prompt = "How many does chance pick?"
        count = yield from run.game.ask(
            Number(player=player, prompt=prompt, rule=rule, source=source, least=count, most=most)
        )
    question = Pick(
        player=run.actor,
        prompt="Which does chance pick?",
        rule=run.choice_rule,
        topic="random",
        source=run.context.source,
        options=options,
        least=count,
        most=count,
    )
    return (yield from run.game.ask(question)) if options else ()


def single_out(run: Run, selector: Selector, ids: tuple[int, ...]) -> None:
    """These are no longer among "the rest" of any other group."""
    key = _SINGLED_OUT + getattr(selector, "slot", "")
    run.context = run.context.with_objects(key, run.context.objects.get(key, ()) + ids)


def stages_of(id: int, scope: Scope) -> list[int]:
    """The object, and each that this spell or ability has turned it into since."""
    stages = [id]
    while stages[-1] in scope.context.moved:
        stages.append(scope.context.moved[stages[-1]])
    return stages


@selects(Rest)
def _rest(node: Rest, scope: Scope) -> Iterable[int]:
    own = _SINGLED_OUT + getattr(node.of, "slot", "")
    groups = (ids for key, ids in scope.context.objects.items() if key.startswith(_SINGLED_OUT) and key != own)
    taken = {id for ids in groups for id in ids}
    untouched = (id for id in scope.select(node.of) if taken.isdisjoint(stages_of(id, scope)))
    left = (scope.state.objects[id] for id in scope.find(untouched))
    return [card.id for card in left if node.anywhere or card.zone not in (Zone.STACK, Zone.BATTLEFIELD)]


@picks(UntilTotal)
def _until_total(node: UntilTotal, run: Run, only: Filter | None) -> tuple[int, ...]:
    passed: list[int] = []
    for pile in _piles(node.filter, run.scope):
        totals = accumulate((run.game.world[id].values.mana_value for id in pile), initial=0)
        passed += [id for id, before in zip(pile, totals, strict=False) if before < node.total]
    return tuple(passed)
