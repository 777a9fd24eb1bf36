"""The mana part of a total cost: Phyrexian symbols, what may be spent, and who may help (107.4, 601.2f to h)."""

from collections.abc import Iterable, Iterator
from itertools import product

from attrs import evolve, frozen

from engine.abilities.ability import Activated
from engine.abilities.casting import AdditionalCost, CostChange, LifeForMana, PayWith, SpendOnX
from engine.abilities.changes import Continuous
from engine.abilities.effects.costs import PayLife, PayMana
from engine.abilities.effects.mana import STAND_INS, SpentOnAbility
from engine.abilities.filters import PERMANENT, YOU_CONTROL, HasType, Not, Status, all_of, any_of
from engine.abilities.node import Effect, walk
from engine.abilities.noting import NoteMana
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import EVENT_SUBJECT
from engine.model.context import Context
from engine.model.draft import one_by_one
from engine.model.events.keyword_actions import Acted
from engine.model.events.mana import MarkedMana
from engine.model.events.stack import CostDetermined
from engine.model.objects import Mana, Snapshot
from engine.model.questions import Number, Pick, YesNo
from engine.model.refusal import Refusal
from engine.rules.casting import total
from engine.rules.casting.occasions import occasions
from engine.rules.casting.ways import OnlyYes, about
from engine.rules.game import Proc
from engine.rules.mana.payment import can_pay, pay_mana, unpaid
from engine.rules.mana.pool import with_spent
from engine.rules.mana.sources import Bill
from engine.rules.permissions import allowed, heeds
from engine.rules.run import Run, hinders
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.keyword_actions import ActionRule
from engine.terms.mana import ManaCost

heeds(*STAND_INS)
heeds(LifeForMana, SpendOnX, "assist", "spend mana as any color", "spend mana as any type")
LIFE_FOR_A_SYMBOL = 2
UNTAPPED = all_of(PERMANENT, YOU_CONTROL, Not(Status("tapped")))
_WATERBENDING = PayWith(all_of(any_of(HasType("Artifact"), HasType("Creature")), UNTAPPED), rule=CastingRule.WATERBEND)


def _amount(cost: PayMana, scope: Scope) -> ManaCost:
    once, times = cost.cost.with_x(scope.count(cost.x)), scope.count(cost.times)
    return ManaCost.of(once.generic * times, once.specific and once.specific * one_by_one(times, "mana"))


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
            after = total.modified_in_order(before, changes)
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
    by_count = {sum(due.with_life): due for due in reversed(list(possible))}
    count, symbols = 0, len(dues[0].with_life)
    for left in reversed(range(symbols) if by_count else ()):
        with_life, with_mana = (any(0 <= each - paid <= left for each in by_count) for paid in (count + 1, count))
        question = (YesNo if with_mana else OnlyYes)(
            player=run.actor,
            prompt=f"Pay 2 life rather than mana{f' for symbol {symbols - left} of {symbols}' * (symbols > 1)}?",
            rule=CastingRule.PHYREXIAN,
            topic="phyrexian",
            source=run.context.source,
            assumed=not with_mana,
        )
        count += with_life and (yield from run.game.ask(question))
    return by_count.get(count, dues[0])


def _loosened(cost: ManaCost, any_mana: str) -> ManaCost:
    """609.4b. It is "type", "color", or pairs of letters such as "WR", for white mana that may stand in for red."""
    if any_mana.isupper():
        pairs = [(pair[0], pair[1]) for pair in any_mana.split()]
        symbols = (
            "/".join(dict.fromkeys((*colors, *(one for one, other in pairs if other in colors))))
            for colors in (each.split("/") for each in cost.specific)
        )
        return ManaCost.of(cost.generic, symbols)
    kept = [symbol for symbol in cost.specific if not any_mana or symbol == "S" or (symbol, any_mana) == ("C", "color")]
    return ManaCost.of(cost.value - len(kept), kept) if any_mana else cost


def _any_mana(run: Run, purpose: Snapshot | None) -> str:
    world, id = (run.game.world.including(purpose), purpose.id) if purpose else (run.game.world, None)
    kinds = (kind for kind in ("type", "color") if allowed(world, f"spend mana as any {kind}", run.actor, id))
    granted = STAND_INS.keys() & {rule.change.action for rule in world.rules(Can)}
    stand_ins = (STAND_INS[action] for action in sorted(granted) if allowed(world, action, run.actor, id))
    return next(kinds, "") or " ".join(one + other for one, others in stand_ins for other in others)


def pay_mana_part(run: Run, owed: list[Effect], bill: Bill, any_mana: str) -> Proc[None]:
    game, it, costs = run.game, bill.purpose, [cost for cost in owed if isinstance(cost, PayMana)]
    own = [cost for cost in owed if isinstance(cost, Continuous)]
    any_mana = max(any_mana, _any_mana(run, it))  # The widest sorts last: letters, "color", "type".
    changes = total.modifiers(game.world.including(it), it.id, run.actor, own) if it else []
    whole = sum((_amount(cost, run.scope) for cost in costs), ManaCost())
    ordered = (yield from total.in_chosen_order(game, run.actor, it.id, whole, changes)) if it else []
    dues = _with_life(_dues(whole, ordered), run)
    terms = it.object.ability.terms if it and isinstance(it.object.ability, Activated) else ()
    if it and not (
        terms or game.world.rules(CostChange) or any(rule.change.per for rule in game.world.rules(AdditionalCost))
    ):
        bill = evolve(bill, regardless=("targets", "divide", "x"))
    due = yield from _choose_due(run, bill, dues, any_mana)
    if it and (due.total != due.before or len(changes) > 1) and it.id in game.state.objects:
        rule, sources = CastingRule.TOTAL_COST, tuple(source for _, source in changes)
        yield from game.commit(
            [CostDetermined(rule=rule, subject=it.id, before=due.before, total=due.total, sources=sources)]
        )
    mana, bill = _loosened(_for_x(due.mana, costs, run, it), any_mana), evolve(bill, life=bill.life + due.life)
    spent = yield from _assisted(run, bill, mana.generic)
    mana = ManaCost.of(mana.generic - len(spent), mana.specific)
    bent = min(mana.generic, sum(_amount(cost, run.scope).value for cost in costs if cost.waterbend))
    spent += yield from pay_mana(game, bill, ManaCost.of(mana.generic - bent, mana.specific))
    spent += yield from pay_mana(game, evolve(bill, helpers=(_WATERBENDING,)), ManaCost.of(bent))
    if any(cost.waterbend for cost in costs):
        yield from run.perform([Acted(rule=ActionRule.WATERBEND, action="waterbend", player=run.actor)])
    if due.life:
        yield from run.do(PayLife(due.life))
    if it and (
        it.object.ability is None
        or any(isinstance(node, NoteMana | SpentOnAbility) for node in walk(it.object.ability))
    ):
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
    return ManaCost.of(mana.generic - part, mana.specific + ("/".join(only.types),) * one_by_one(part, "mana"))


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
        if isinstance(mana, MarkedMana) and (rider := mana.rider):
            context = Context(mana.source, run.actor).with_objects(EVENT_SUBJECT.slot, (purpose,))
            if Scope(game.world, context).matches(rider.on, purpose):
                yield from Run(game, context).do(rider.effect)


@hinders(PayMana)
def _cannot_pay(cost: PayMana, run: Run) -> Refusal | None:
    state, whole = run.game.state, _amount(cost, run.scope)
    helpers = (_WATERBENDING,) * cost.waterbend
    bill = Bill(player=run.actor, helpers=helpers, occasions=occasions(run, [cost]), source=run.context.source)
    dues = (due for due in _with_life(_dues(whole, []), run) if not (due.life and run.cannot(PayLife(due.life))))
    payable = any(can_pay(state, bill, _loosened(due.mana, _any_mana(run, None))) for due in dues)
    return None if payable else unpaid(run.game, run.actor, whole)
