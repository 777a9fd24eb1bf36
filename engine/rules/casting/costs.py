"""Paying costs (118, 601.2f to h)."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from attrs import evolve

from engine.abilities.amounts import Stat, X
from engine.abilities.casting import CostChange, PayWith
from engine.abilities.changes import Continuous
from engine.abilities.effects.costs import (
    EitherCost,
    PayAnyTimes,
    PayLife,
    PayMana,
    PayManaCost,
    TapSymbol,
)
from engine.abilities.effects.flow import steps_of
from engine.abilities.effects.library import AtRandom, Top
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.stack import Offset
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import YOU_CONTROL, places
from engine.abilities.node import Effect, Filter, Selector, walk
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import EXILED, Choice, Fixed, Remembered
from engine.model.events.base import Cause, Event
from engine.model.events.damage import LifeLost
from engine.model.objects import Mana, Snapshot
from engine.model.questions import Item, Number, Select
from engine.model.refusal import Refusal
from engine.rules.casting.announcing import choose_x
from engine.rules.casting.mana_costs import UNTAPPED, pay_mana_part
from engine.rules.casting.occasions import occasions
from engine.rules.casting.ways import about
from engine.rules.game import Game, Proc
from engine.rules.mana.abilities import is_mana_ability
from engine.rules.mana.sources import PAYING_FOR, Bill
from engine.rules.matching import event_fact
from engine.rules.permissions import heeds
from engine.rules.run import Run, hinders, runs
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

heeds(Offset, PayWith)
_MOST_COUNTED = 200
"""A player who can pay this much may name any amount, which is then checked."""
_MOST_TRIED = 20


def has_x(costs: Iterable[Effect]) -> bool:
    return any(node == X for cost in costs for node in walk(cost))


def least_x(run: Run, costs: Iterable[Effect], least: int) -> int:
    """The least X with which the costs other than mana can be paid, as for "a card with mana value X"."""
    others = [cost for cost in costs if not isinstance(cost, PayMana) and has_x([cost])]
    tries = (Run(run.game, run.context.with_number("x", x)) for x in range(least, least + _MOST_TRIED * bool(others)))
    return next((each.context.x for each in tries if not any(map(each.cannot, others))), least)


def settled(run: Run, costs: Iterable[Effect]) -> Proc[list[Effect]]:
    """The costs one by one, with each choice among costs made and each object's mana cost looked up (601.2b)."""
    found: list[Effect] = []
    steps = [step for each in costs for step in steps_of(each)]
    priced = {step.of.slot for step in steps if isinstance(step, PayManaCost) and isinstance(step.of, Remembered)}
    for cost in steps:
        if isinstance(cost, EitherCost):
            found += yield from settled(run, [(yield from _one_of(cost, run))])
        elif isinstance(cost, Offset):
            found += yield from _offset(cost, run)
        elif isinstance(cost, MoveTo) and isinstance(cost.what, Choice) and cost.what.slot in priced:
            yield from run.game.require(run.cannot(cost))  # Its mana cost is owed too, so the card is chosen now.
            found.append(evolve(cost, what=Fixed((yield from run.pick(cost.what)))))
        elif isinstance(cost, PayManaCost):
            if (mana := _mana_cost(cost, run)) is None:
                yield from run.game.require(_is_unpayable(cost, run))
            found += [mana] if mana else []
        elif isinstance(cost, PayMana) and _rests_on_no_card(cost, run):
            reason = "no card is exiled, so X has no value and can't be paid"
            yield from run.game.require(Refusal(CastingRule.UNPAYABLE, reason))
        else:
            found.append(cost)
    return found


def _rests_on_no_card(cost: PayMana, run: Run) -> bool:
    return EXILED in walk(cost) and not run.scope.select(EXILED)


def _one_of(cost: EitherCost, run: Run) -> Proc[Effect]:
    barred = frozenset(place for place, option in enumerate(cost.options) if run.cannot(option))
    question = Select(
        player=run.actor,
        prompt="Choose which cost to pay.",
        rule=CastingRule.ANNOUNCE,
        topic="cost",
        source=run.context.source,
        items=tuple(Item(option.words) for option in cost.options),
        barred=barred if len(barred) < len(cost.options) else frozenset(),
    )
    return cost.options[(yield from run.game.ask(question))[0]]


def _offset(cost: Offset, run: Run) -> Proc[list[Effect]]:
    """The cost with its objects chosen, and the reduction that they bring."""
    yield from run.game.require(run.cannot(cost.action))
    chosen = yield from run.pick(cost.action.what)
    reductions = []
    for it in (Fixed((id,)) for id in chosen):
        if isinstance(cost.by, ManaCost):
            reductions.append(CostChange("less", cost.by))
        elif cost.by == "mana cost":
            reductions.append(CostChange("less", ManaCost(), cost_of=it))
        else:
            reductions.append(CostChange("less", ManaCost.of(1), Stat(cost.by, it)))
    return [evolve(cost.action, what=Fixed(chosen)), Continuous(None, tuple(reductions))] if chosen else []


def _mana_cost(cost: PayManaCost, run: Run) -> PayMana | None:
    known = (it.values.cost for id in run.scope.select(cost.of) if (it := run.scope.known(id)))
    mana = next(known, None)
    return PayMana(ManaCost.of(mana.generic - cost.less, mana.specific)) if mana else None


def _is_unpayable(cost: PayManaCost, run: Run) -> Refusal:
    name = next(map(run.game.name, run.scope.select(cost.of)), "it")
    return Refusal(CastingRule.UNPAYABLE, f"{name} has no mana cost, which can't be paid")


def _bill(run: Run, others: list[Effect], purpose: Snapshot | None, spending: tuple[Mana, ...] | None) -> Bill:
    """Making mana must not use up what the other costs need."""
    untapped, kept, world = set[int](), set[int](), run.game.world
    for cost in others:
        if isinstance(cost, TapSymbol) and not cost.untap and run.context.source in run.game.state.objects:
            untapped.add(run.context.source or 0)
        elif isinstance(cost, Tap) and cost.tapped:
            untapped.update(_needed(cost.what, UNTAPPED, run, untapped))
        elif isinstance(cost, MoveTo):
            kept.update(_needed(cost.what, YOU_CONTROL, run, kept))
    is_spell = purpose is not None and purpose.id in run.game.state.stack
    helpers = about(world, PayWith, purpose.id, run.actor) if purpose and is_spell else []
    return Bill(
        player=run.actor,
        purpose=purpose,
        untapped=frozenset(untapped),
        kept=frozenset(kept),
        life=sum(run.scope.count(cost.amount) for cost in others if isinstance(cost, PayLife)),
        helpers=tuple(rule.change for rule in helpers),
        spending=spending,
    )


def _needed(what: Selector, only: Filter, run: Run, taken: set[int]) -> Iterable[int]:
    """Where there is a choice, those that are of least use for mana."""
    if not isinstance(what, Choice):
        return [id for id in run.scope.present(what) if id in run.game.state.objects]
    world, options = run.game.world, [id for id in run.options(what, only) if id not in taken]
    options.sort(key=lambda id: any(map(is_mana_ability, world[id].values.working)))
    return options[: run.scope.count(what.least)]


def _comes_last(cost: Effect) -> bool:
    """601.2h."""
    return any(isinstance(node, AtRandom | Top) for node in walk(cost))


def _draws_on_a_graveyard(cost: Effect) -> bool:
    """Making mana and paying the other costs may put the cards there that it needs (601.2g, h)."""
    return isinstance(cost, MoveTo) and isinstance(cost.what, Choice) and places(cost.what.filter) == {Zone.GRAVEYARD}


def _awaits_a_choice(cost: Effect, costs: list[Effect]) -> bool:
    """As in "behold an Elf and exile it", what it acts on is chosen only as another cost is paid."""
    chosen = {node.slot for other in costs if other is not cost for node in walk(other) if isinstance(node, Choice)}
    return isinstance(cost, MoveTo) and isinstance(cost.what, Remembered) and cost.what.slot in chosen


def _locked_in(cost: Effect, run: Run) -> Effect:
    """601.2f."""
    return evolve(cost, amount=run.scope.count(cost.amount)) if isinstance(cost, PayLife) else cost


def _beside_the_point(cost: Effect) -> tuple[str, ...]:
    """Other targets would not avoid the cost, unless it is life, which an effect may charge for a target."""
    return () if isinstance(cost, PayLife) else ("targets",)


@contextmanager
def _paying_for(game: Game, it: Snapshot | None) -> Iterator[None]:
    """Lets an effect that forbids some way of paying see what is being paid for."""
    if it is None or not game.world.rules(CantHappen):
        yield
        return
    earlier = game.state.marks.get(PAYING_FOR)
    ability = it.object.ability
    game.mark(PAYING_FOR, "mana ability" if is_mana_ability(ability) else "nonmana ability" if ability else "spell")
    yield
    game.mark(PAYING_FOR, earlier)


def _pays_for(purpose: str, event: Event, scope: Scope) -> bool:
    is_payment = event.paid if isinstance(event, LifeLost) else event.cause is not None and event.cause.kind == "cost"
    return is_payment and scope.state.marks.get(PAYING_FOR) == purpose


for _purpose in ("spell", "nonmana ability", "mana ability"):
    event_fact(f"pays for a {_purpose}")(partial(_pays_for, _purpose))


def pay(
    run: Run,
    costs: Iterable[Effect],
    *,
    purpose: int | Snapshot | None = None,
    any_mana: str = "",
    spending: tuple[Mana, ...] | None = None,
) -> Proc[None]:
    """Pay in full, or the action is illegal. `purpose` is the spell or ability that is paid for."""
    return run.game.as_one(_pay_in_full(run, costs, purpose, any_mana, spending))


def _pay_in_full(
    run: Run, costs: Iterable[Effect], purpose: int | Snapshot | None, any_mana: str, spending: tuple[Mana, ...] | None
) -> Proc[None]:
    game, owed = run.game, (yield from settled(run, costs))
    it = game.world.get(purpose) if isinstance(purpose, int) else purpose
    it = it if it and it.object.zone is Zone.STACK else None
    others = [cost for cost in owed if not isinstance(cost, PayMana | Continuous)]
    was_paying, run.paying = run.paying, True
    cause = game.cause if game.cause.resolving else Cause("cost", run.context.source, run.actor, game.cause.event)
    with game.caused_by(cause), _paying_for(game, it):
        waiting = [cost for cost in others if _draws_on_a_graveyard(cost) and run.cannot(cost)]
        others = [cost for cost in others if cost not in waiting]
        for cost in others if not game.forced else ():
            if not _awaits_a_choice(cost, others):
                yield from game.require(run.cannot(cost), *_beside_the_point(cost), "pay")
        others = [_locked_in(cost, run) for cost in others]
        if it or any(isinstance(cost, PayMana) for cost in owed):
            bill = evolve(_bill(run, others, it, spending), occasions=occasions(run, owed), source=run.context.source)
            yield from pay_mana_part(run, owed, bill, any_mana)
        for cost in sorted(others + waiting, key=_comes_last):
            yield from game.require(run.cannot(cost), *_beside_the_point(cost))
            yield from run.do(cost)
    run.paying = was_paying


@hinders(PayManaCost)
def _cannot_pay_mana_cost(cost: PayManaCost, run: Run) -> Refusal | None:
    mana = _mana_cost(cost, run)
    return run.cannot(evolve(mana, x=0)) if mana else _is_unpayable(cost, run)


@runs(PayMana, PayManaCost, EitherCost)
def _pay(cost: PayMana | PayManaCost | EitherCost, run: Run) -> Proc[None]:
    """An X that nothing defines is chosen as it is paid (107.3f); in another object's mana cost it is 0 (107.3h)."""
    if isinstance(cost, PayMana) and cost.x == X and "x" not in run.context.numbers:
        most = None if run.game.state.free_mana else _most_payable(run, lambda x: evolve(cost, x=x))
        run.context = yield from choose_x(run.game, run.context, run.context.source, most=most)
    mana = _mana_cost(cost, run) if isinstance(cost, PayManaCost) else None
    yield from pay(run, [evolve(mana, x=0) if mana else cost])
    run.set(did=True)


def _most_payable(run: Run, cost: Callable[[int], Effect], limit: int | None = None) -> int | None:
    """The greatest number for which the cost can be paid, or `limit` if there is too much to count."""
    last = _MOST_COUNTED if limit is None else min(limit, _MOST_COUNTED)
    return next((number - 1 for number in range(1, last + 1) if run.cannot(cost(number))), limit)


def _repeated(cost: PayAnyTimes, times: int) -> PayMana | PayLife:
    return evolve(cost.each, times=times) if isinstance(cost.each, PayMana) else PayLife(times)


hinders(PayAnyTimes)(lambda cost, run: run.cannot(_repeated(cost, cost.least)))


@runs(PayAnyTimes)
def _pay_any_times(cost: PayAnyTimes, run: Run) -> Proc[None]:
    most = _most_payable(run, partial(_repeated, cost), cost.most)
    least = cost.least if most is None else min(cost.least, most)
    prompt = f"Choose a number for “{cost.words}”."
    rule, source = CastingRule.CANNOT_PAY, run.context.source
    question = Number(player=run.actor, prompt=prompt, rule=rule, source=source, least=least, most=most)
    times = yield from run.game.ask(question)
    yield from run.game.require(run.cannot(_repeated(cost, times)))
    yield from run.do(_repeated(cost, times))
    run.context = evolve(run.context.with_number(cost.slot or "paid", times), did=times > 0)
