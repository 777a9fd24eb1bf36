"""Paying costs (118, 601.2f to h)."""

from collections.abc import Iterable, Iterator
from itertools import product, takewhile

from attrs import evolve, frozen

from engine.abilities.ability import Activated
from engine.abilities.amounts import Stat, X
from engine.abilities.casting import CostChange, LifeForMana, PayWith, SpendOnX
from engine.abilities.changes import Continuous
from engine.abilities.effects.costs import EitherCost, PayLife, PayMana, PayManaCost, TapSymbol
from engine.abilities.effects.flow import steps_of
from engine.abilities.effects.library import AtRandom, Top
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.stack import Offset
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import PERMANENT, YOU_CONTROL, HasType, Not, Status, all_of, any_of
from engine.abilities.node import Effect, Filter, Selector, walk
from engine.abilities.selectors import EVENT_SUBJECT, Choice, Fixed
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.events.mana import MarkedMana
from engine.model.events.stack import CostDetermined
from engine.model.objects import Mana, Snapshot
from engine.model.questions import Item, Number, Pick, Select, Word, YesNo
from engine.model.refusal import Refusal
from engine.rules.casting import total
from engine.rules.casting.announcing import choose_x
from engine.rules.casting.ways import about
from engine.rules.game import Proc
from engine.rules.mana.abilities import is_mana_ability
from engine.rules.mana.payment import can_pay, pay_mana, unpaid
from engine.rules.mana.pool import with_spent
from engine.rules.mana.sources import Bill
from engine.rules.permissions import allowed, heeds
from engine.rules.run import Run, hinders, runs
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

heeds(LifeForMana, Offset, PayWith, SpendOnX, "assist", "spend mana as any color", "spend mana as any type")
LIFE_FOR_A_SYMBOL = 2
_MOST_X, _MOST_TRIED = 200, 20
UNTAPPED = all_of(PERMANENT, YOU_CONTROL, Not(Status("tapped")))
_WATERBENDING = PayWith(all_of(any_of(HasType("Artifact"), HasType("Creature")), UNTAPPED), rule=CastingRule.WATERBEND)


def has_x(costs: Iterable[Effect]) -> bool:
    return any(node == X for cost in costs for node in walk(cost))


def least_x(run: Run, costs: Iterable[Effect], least: int) -> int:
    """The least X with which the costs other than mana can be paid, as for "a card with mana value X"."""
    others = [cost for cost in costs if not isinstance(cost, PayMana) and has_x([cost])]
    tries = (Run(run.game, run.context.with_number("x", x)) for x in range(least, least + _MOST_TRIED * bool(others)))
    return next((each.context.x for each in tries if not any(map(each.cannot, others))), least)


def amount(cost: PayMana, scope: Scope) -> ManaCost:
    once, times = cost.cost.with_x(scope.count(cost.x)), scope.count(cost.times)
    return ManaCost.of(once.generic * times, once.specific * times)


def settled(run: Run, costs: Iterable[Effect]) -> Proc[list[Effect]]:
    """The costs one by one, with each choice among costs made and each object's mana cost looked up (601.2b)."""
    found: list[Effect] = []
    for cost in (step for each in costs for step in steps_of(each)):
        if isinstance(cost, EitherCost):
            found += yield from settled(run, [(yield from _one_of(cost, run))])
        elif isinstance(cost, Offset):
            found += yield from _offset(cost, run)
        elif isinstance(cost, PayManaCost):
            if (mana := _mana_cost(cost, run)) is None:
                yield from run.game.require(_is_unpayable(cost, run))
            found += [mana] if mana else []
        else:
            found.append(cost)
    return found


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
    return mana and PayMana(ManaCost.of(mana.generic - cost.less, mana.specific))


def _is_unpayable(cost: PayManaCost, run: Run) -> Refusal:
    name = next(map(run.game.name, run.scope.select(cost.of)), "it")
    return Refusal(CastingRule.UNPAYABLE, f"{name} has no mana cost, which can't be paid")


@frozen
class _Due:
    """The mana part of a total cost, once it is known how each Phyrexian or {2/C} symbol will be paid."""

    before: ManaCost
    total: ManaCost
    mana: ManaCost
    """What is left of the total after any life that effects allow in its place."""
    with_life: tuple[bool, ...]

    @property
    def life(self) -> int:
        return LIFE_FOR_A_SYMBOL * sum(self.with_life)


def _dues(cost: ManaCost, changes: list[CostChange]) -> Iterator[_Due]:
    """Mana before life, and colored mana before twice as much generic (107.4e, f)."""
    flexible = sorted(symbol for symbol in cost.specific if symbol.startswith("2/") or symbol.endswith("/P"))
    fixed, seen = [symbol for symbol in cost.specific if symbol not in flexible], set()
    for picks in sorted(product((False, True), repeat=len(flexible)), key=sum):
        pairs = sorted(zip(flexible, picks, strict=True))
        if tuple(pairs) not in seen:
            seen.add(tuple(pairs))
            kept = [symbol.removeprefix("2/").removesuffix("/P") for symbol, other in pairs if not other]
            doubled = sum(2 for symbol, other in pairs if other and symbol.startswith("2/"))
            before = ManaCost.of(cost.generic + doubled, fixed + kept)
            with_life = tuple(other for symbol, other in pairs if symbol.endswith("/P"))
            after = total.modified(before, changes)
            yield _Due(before, after, after, with_life)


def _with_life(dues: Iterable[_Due], run: Run) -> list[_Due]:
    world = run.game.world
    colors = {rule.change.color for rule in world.rules(LifeForMana) if rule.covers(world, run.actor)}
    found = []
    for due in dues:
        symbols = (f"{each}/P" if not colors.isdisjoint(each.split("/")) else each for each in due.mana.specific)
        ways = _dues(ManaCost.of(due.mana.generic, symbols), [])
        found += [evolve(due, mana=way.mana, with_life=due.with_life + way.with_life) for way in ways]
    return found


def _choose_due(run: Run, bill: Bill, dues: list[_Due], any_mana: str) -> Proc[_Due]:
    state = run.game.state
    if len(dues) == 1 or state.free_mana:
        return dues[0]
    life = state.players[run.actor].life - bill.life
    possible = (
        due
        for due in dues
        if not (due.life and (due.life > life or run.cannot(PayLife(due.life))))
        and can_pay(state, evolve(bill, life=bill.life + due.life), _loosened(due.mana, any_mana))
    )
    if not dues[0].with_life:
        return next(possible, dues[0])
    by_life = {f"{due.life} life" if due.life else "mana": due for due in reversed(list(possible))}
    if not by_life:
        return dues[0]
    question = Word(
        player=run.actor,
        prompt="How are the Phyrexian mana symbols paid?",
        rule=CastingRule.PHYREXIAN,
        topic="phyrexian",
        source=run.context.source,
        options=tuple(sorted(by_life, key=lambda word: by_life[word].life)),
    )
    return by_life[(yield from run.game.ask(question))]


def _loosened(cost: ManaCost, any_mana: str) -> ManaCost:
    """609.4b."""
    kept = [symbol for symbol in cost.specific if not any_mana or symbol == "S" or (symbol, any_mana) == ("C", "color")]
    return ManaCost.of(cost.value - len(kept), kept) if any_mana else cost


def _any_mana(run: Run, purpose: Snapshot | None) -> str:
    world, id = (run.game.world.including(purpose), purpose.id) if purpose else (run.game.world, None)
    return next((kind for kind in ("type", "color") if allowed(world, f"spend mana as any {kind}", run.actor, id)), "")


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


def pay(
    run: Run,
    costs: Iterable[Effect],
    *,
    purpose: int | Snapshot | None = None,
    any_mana: str = "",
    spending: tuple[Mana, ...] | None = None,
) -> Proc[None]:
    """Pay in full, or the action is illegal. `purpose` is the spell or ability that is paid for."""
    game, owed = run.game, (yield from settled(run, costs))
    it = game.world.get(purpose) if isinstance(purpose, int) else purpose
    it = it if it and it.object.zone is Zone.STACK else None
    locked = (evolve(cost, amount=run.scope.count(cost.amount)) if isinstance(cost, PayLife) else cost for cost in owed)
    others = sorted((cost for cost in locked if not isinstance(cost, PayMana | Continuous)), key=_comes_last)
    was_paying, run.paying = run.paying, True
    with game.caused_by(Cause("cost", run.context.source, run.actor, game.cause.event)):
        for cost in others if not game.forced else ():
            yield from game.require(run.cannot(cost), "targets", "pay")
        if it or any(isinstance(cost, PayMana) for cost in owed):
            yield from _pay_mana(run, owed, _bill(run, others, it, spending), max(any_mana, _any_mana(run, it)))
        for cost in others:
            yield from game.require(run.cannot(cost), "targets")
            yield from run.do(cost)
    run.paying = was_paying


def _pay_mana(run: Run, owed: list[Effect], bill: Bill, any_mana: str) -> Proc[None]:
    game, it, costs = run.game, bill.purpose, [cost for cost in owed if isinstance(cost, PayMana)]
    own = [cost for cost in owed if isinstance(cost, Continuous)]
    changes = total.modifiers(game.world.including(it), it.id, run.actor, own) if it else []
    whole = sum((amount(cost, run.scope) for cost in costs), ManaCost())
    dues = _with_life(_dues(whole, [change for change, _ in changes]), run)
    due = yield from _choose_due(run, bill, dues, any_mana)
    if it and changes and due.total != due.before and it.id in game.state.objects:
        rule, sources = CastingRule.TOTAL_COST, tuple(source for _, source in changes)
        yield from game.commit(
            [CostDetermined(rule=rule, subject=it.id, before=due.before, total=due.total, sources=sources)]
        )
    mana, bill = _loosened(_for_x(due.mana, costs, run, it), any_mana), evolve(bill, life=bill.life + due.life)
    spent = yield from _assisted(run, bill, mana.generic)
    mana = ManaCost.of(mana.generic - len(spent), mana.specific)
    bent = min(mana.generic, sum(amount(cost, run.scope).value for cost in costs if cost.waterbend))
    spent += yield from pay_mana(game, bill, ManaCost.of(mana.generic - bent, mana.specific))
    spent += yield from pay_mana(game, evolve(bill, helpers=(_WATERBENDING,)), ManaCost.of(bent))
    if due.life:
        yield from run.do(PayLife(due.life))
    if it and not it.object.is_ability:
        run.context = with_spent(run.context, spent, game.world).with_number("life spent", due.life)
    if it and it.id in game.state.objects:
        yield from _follow_riders(run, spent, it.id)


def _for_x(mana: ManaCost, costs: list[PayMana], run: Run, it: Snapshot | None) -> ManaCost:
    """Where only some mana can be spent on X, as much of the generic mana as X still accounts for must be that."""
    if it is None or not run.context.x:
        return mana
    ability = it.object.ability
    terms = ability.terms if isinstance(ability, Activated) else ()
    changes = (rule.change for rule in about(run.game.world.including(it), SpendOnX, it.id, run.actor))
    only = next((each for each in (*terms, *changes) if isinstance(each, SpendOnX)), None)
    if only is None:
        return mana
    part = min(mana.generic, run.context.x * sum(cost.cost.symbols.count("X") for cost in costs))
    return ManaCost.of(mana.generic - part, mana.specific + ("/".join(only.types),) * part)


def _assisted(run: Run, bill: Bill, generic: int) -> Proc[tuple[Mana, ...]]:
    """702.132a."""
    game, it, rule = run.game, bill.purpose, CastingRule.ASSIST
    if it is None or not generic or not it.has("assist"):
        return ()
    prompt = f"Ask another player to help pay for {game.name(it.id)}?"
    offer = YesNo(
        player=run.actor, prompt=prompt, rule=rule, topic="using", keyword="assist", source=it.id, assumed=False
    )
    if not (yield from game.ask(offer)):
        return ()
    others = game.state.turn_order(run.actor)[1:]
    (helper,) = yield from game.ask(Pick(player=run.actor, prompt="Choose who may help.", rule=rule, options=others))
    share = yield from game.ask(
        Number(player=helper, prompt="Choose how much to pay.", rule=rule, source=it.id, most=generic)
    )
    return (yield from pay_mana(game, Bill(player=helper, purpose=it), ManaCost.of(share)))


def _follow_riders(run: Run, spent: tuple[Mana, ...], purpose: int) -> Proc[None]:
    """106.6."""
    game = run.game
    for mana in spent:
        context = Context(mana.source, run.actor).with_objects(EVENT_SUBJECT.slot, (purpose,))
        rider = mana.rider if isinstance(mana, MarkedMana) else None
        if rider is None or not Scope(game.world, context).matches(rider.on, purpose):
            continue
        yield from Run(game, context).do(rider.effect)


@hinders(PayMana)
def _cannot_pay(cost: PayMana, run: Run) -> Refusal | None:
    state, whole = run.game.state, amount(cost, run.scope)
    bill = Bill(player=run.actor, helpers=(_WATERBENDING,) * cost.waterbend)
    dues = (
        due for due in _with_life(_dues(whole, []), run) if not due.life or due.life <= state.players[run.actor].life
    )
    payable = any(can_pay(state, bill, _loosened(due.mana, _any_mana(run, None))) for due in dues)
    return None if payable else unpaid(run.game, run.actor, whole)


@hinders(PayManaCost)
def _cannot_pay_mana_cost(cost: PayManaCost, run: Run) -> Refusal | None:
    mana = _mana_cost(cost, run)
    return run.cannot(evolve(mana, x=0)) if mana else _is_unpayable(cost, run)


@hinders(EitherCost)
def _cannot_pay_any(cost: EitherCost, run: Run) -> Refusal | None:
    refusals = [run.cannot(option) for option in cost.options]
    return refusals[0] if all(refusals) else None


@runs(PayMana, PayManaCost, EitherCost)
def _pay(cost: PayMana | PayManaCost | EitherCost, run: Run) -> Proc[None]:
    """An X that nothing defines is chosen as it is paid (107.3f); in another object's mana cost it is 0 (107.3h)."""
    if isinstance(cost, PayMana) and cost.x == X and "x" not in run.context.numbers:
        values = takewhile(lambda x: not run.cannot(evolve(cost, x=x)), range(1, _MOST_X))
        most = None if run.game.state.free_mana else max(values, default=0)
        run.context = yield from choose_x(run.game, run.context, run.context.source, most=most)
    mana = _mana_cost(cost, run) if isinstance(cost, PayManaCost) else None
    yield from pay(run, [evolve(mana, x=0) if mana else cost])
    run.set(did=True)
