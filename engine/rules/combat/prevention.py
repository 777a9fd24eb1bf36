"""Preventing damage (615), redirecting it (614.9), and the shields that spells and abilities make."""

from collections.abc import Hashable, Iterator

from attrs import evolve

from engine.abilities.changes import Continuous
from engine.abilities.effects.damage import (
    PREVENTED,
    THAT_DAMAGE,
    Aftermath,
    GainLife,
    Prevent,
    Rescale,
    Shield,
    Unpreventable,
    watching,
)
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import ANY_TARGET, InZone, Is, all_of, any_of
from engine.abilities.node import Filter, Selector, children, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import (
    AFFECTED,
    EVENT_OTHER,
    EVENT_SUBJECT,
    YOU,
    All,
    Both,
    Choice,
    Fixed,
    Remembered,
    Target,
)
from engine.model.context import Context
from engine.model.events.base import Event, Remark
from engine.model.events.damage import AVERTED, SHIELD, Averted, Damage, Prevented
from engine.model.events.effects import EffectBegan
from engine.model.objects import is_player
from engine.model.questions import Divide, Pick
from engine.model.state import Lasting
from engine.model.weighing import filled_in_turn
from engine.rules.combat.damage import averted_in
from engine.rules.game import Game, Proc
from engine.rules.layers.in_force import Rule
from engine.rules.layers.lasting import ended
from engine.rules.matching import mismatch
from engine.rules.permissions import heeds
from engine.rules.pipeline import applying, prepares, sums_up
from engine.rules.replacing import affected_player, why_not
from engine.rules.run import Run, proposes, runs
from engine.rules.triggers.watcher import delayed, listeners
from engine.rules.world import World
from engine.terms.citations.combat import DamageRule
from engine.terms.zones import Zone

heeds(Unpreventable)

_ONCE = "next time"
"""In the context of a shield that one instance of damage uses up (615.8)."""
_USED = "used"
"""The timestamp of such a shield, once it has done something."""


@proposes(Shield)
def _shield(effect: Shield, run: Run) -> Proc[list[Event]]:
    """A shield of some size is made for each recipient (615.11), but "you and/or permanents" share one."""
    effect = _about_the_event(effect)
    chosen = (yield from _source_of_choice(effect.source, run)) if isinstance(effect.source, Choice) else None
    if isinstance(effect.source, Choice) and effect.source.slot:
        run.context = run.context.with_objects(effect.source.slot, chosen or ())
    if isinstance(effect.source, Choice):
        source: Filter | None = all_of(Is(AFFECTED), effect.source.filter)  # 609.7b
    elif isinstance(effect.source, Target) and InZone(Zone.STACK) in walk(effect.source):
        chosen, source = (yield from run.pick(effect.source)), Is(AFFECTED)  # 400.7c
    else:
        source = (yield from _settled(effect.source, run)) if effect.source else None
    shielded: list[tuple[int | None, Filter | None]]
    if effect.size is not None and effect.to and YOU not in children(effect.to):
        shielded = [(id, Is(Fixed((id,)))) for id in (yield from run.pick(effect.to))]
    else:
        shielded = [(None, (yield from _settled(effect.to, run)) if effect.to else None)]
    edit = effect.edit
    if isinstance(edit, Prevent) and isinstance(edit.to, Choice):
        edit = evolve(edit, to=Fixed((yield from run.pick(edit.to))))
    afterward = effect.afterward or (in_order() if effect.once else None)
    events: list[Event] = []
    for id, recipient in shielded:
        context = evolve(run.context, controller=run.you, actor=None).with_number(_ONCE, effect.once)
        if effect.size is not None:
            context = context.with_number(SHIELD, (run.scope if id is None else run.scope.about(id)).count(effect.size))
        patterns = [Pattern(effect.kinds, recipient, other=source, when=effect.when)]
        patterns += [Pattern(effect.kinds, other=recipient)] * effect.both_ways
        changes = tuple(watching(pattern, edit, afterward) for pattern in patterns)
        lasting = Continuous(None if chosen is None else Fixed(chosen), changes, effect.duration, words=effect.words)
        if context.numbers.get(SHIELD) != 0:
            events.append(
                EffectBegan(rule=DamageRule.SHIELD_BEGINS, other=context.source, lasting=Lasting(lasting, context, 0))
            )
    return events


def _about_the_event(effect: Shield) -> Shield:
    """Inside the shield, words that point back to a description mean the one that fits it each time."""
    parties = ((effect.source, EVENT_OTHER), (effect.to, EVENT_SUBJECT))
    meanings = {Remembered(each.slot): party for each, party in parties if isinstance(each, All) and each.slot}
    return substitute(effect, lambda node: meanings.get(node) if isinstance(node, Remembered) else None)


def _settled(parties: Selector, run: Run) -> Proc[Filter]:
    """A description stays open, since the effect changes no characteristic (611.2c)."""
    if isinstance(parties, All):
        if parties.slot:
            yield from run.pick(parties)
        return parties.filter
    if not isinstance(parties, Both):
        return Is(Fixed((yield from run.pick(parties))))
    parts = []
    for part in parties.parts:
        parts.append((yield from _settled(part, run)))
    return any_of(*parts)


def _source_of_choice(choice: Choice, run: Run) -> Proc[tuple[int, ...]]:
    scope = run.scope
    candidates = (id for id in dict.fromkeys(_possible_sources(run.game.world)) if not is_player(id))
    options = tuple(id for id in candidates if (it := scope.board.known(id)) and not it.object.is_ability)
    if not (options := tuple(id for id in options if scope.matches(choice.filter, id))):
        return ()
    prompt, source = f"Choose {choice.words}.", run.context.source
    return (
        yield from run.game.ask(
            Pick(player=run.actor, prompt=prompt, rule=DamageRule.CHOOSE_SOURCE, source=source, options=options)
        )
    )


def _possible_sources(world: World) -> Iterator[int]:
    """609.7a."""
    stacked = world.zone(Zone.STACK)
    yield from (it.id for it in (*world.permanents(), *reversed(stacked), *world.zone(Zone.COMMAND)))
    waiting = (each for each in world.state.effects if any(isinstance(c, Delay | Replace) for c in each.effect.changes))
    contexts: list[Context | None] = [*(it.object.context for it in stacked), *(each.context for each in waiting)]
    for context in filter(None, contexts):
        yield from filter(None, (context.source, *context.all_targets))
        yield from (id for slot in sorted(context.objects) for id in context.objects[slot])


@prepares
def _share_out_shields(events: list[Event], game: Game) -> Proc[list[Event]]:
    """Where a shield is too small for all the damage at once, the affected player divides it (615.7)."""
    if not any(isinstance(event, Damage) for event in events):
        return events
    world, batch = game.world, game.state.event_count
    events = [evolve(event, batch=batch) if isinstance(event, Damage) else event for event in events]
    for rule in world.rules(Replace):
        if (size := _size(rule)) is None and (size := _size_for_each_source(rule, world)) is None:
            continue
        hits = {
            place: event
            for place, event in enumerate(events)
            if isinstance(event, Damage) and not event.is_void and not why_not(rule, event, world)
            if not _is_unpreventable(event, world)
        }
        groups: dict[int | None, dict[int, Damage]] = {}
        for place, hit in hits.items():
            groups.setdefault(hit.other if _size(rule) is None else None, {})[place] = hit
        for group in groups.values():
            if len(group) > 1 and sum(hit.amount for hit in group.values()) > size:
                shares = yield from game.ask(_division(rule, size, list(group.values()), world))
                for (place, hit), share in zip(group.items(), shares, strict=True):
                    events[place] = evolve(hit, allotted=(*hit.allotted, (rule.key, share)))
    return events


def _size_for_each_source(rule: Rule[Replace], world: World) -> int | None:
    edit = rule.change.edit
    return rule.scope(world).count(edit.amount) if isinstance(edit, Prevent) and edit.shared and edit.amount else None


def _size(rule: Rule[Replace]) -> int | None:
    return rule.effect.context.numbers.get(SHIELD) if isinstance(rule.change.edit, Prevent) else None


def _division(rule: Rule[Replace], size: int, hits: list[Damage], world: World) -> Divide:
    one_recipient = len({hit.subject for hit in hits}) == 1
    by_source = one_recipient or len({hit.other for hit in hits}) == len(hits)
    return Divide(
        player=affected_player(hits[0], world),
        prompt=f"Divide {world.name(rule.source)}'s shield of {size} among the damage that would be dealt.",
        rule=DamageRule.SHIELD,
        topic="divide",
        source=rule.source,
        among=tuple(hit.other if by_source else hit.subject for hit in hits),
        total=size,
        assumed=filled_in_turn((hit.amount for hit in hits), size),
    )


def _is_unpreventable(event: Damage, world: World) -> bool:
    rules = world.rules(Unpreventable)
    return event.unpreventable or any(
        not mismatch(rule.change.pattern, event, rule.scope(world), event.subject) for rule in rules
    )


@runs(Prevent)
def _prevent(edit: Prevent, run: Run) -> Proc[None]:
    event, rule = run.event, applying(run)
    assert isinstance(event, Damage)
    run.context = run.context.with_number(THAT_DAMAGE.name, event.amount)
    scope, size = run.scope, _size(rule)
    limits = (size, dict(event.allotted).get(rule.key), None if edit.amount is None else scope.count(edit.amount))
    amount = min([event.amount, *(limit for limit in limits if limit is not None)])
    to, cited, because = None, DamageRule.PREVENTED if size is None else DamageRule.SHIELD, ""
    if edit.to:
        to = next((id for id in scope.present(edit.to) if scope.matches(ANY_TARGET, id)), None)
        cited = DamageRule.REDIRECTED
    elif _is_unpreventable(event, run.game.world):
        amount, cited, because = 0, DamageRule.UNPREVENTABLE, "it can't be prevented"
    if (edit.to and to is None) or not (amount or because):
        return
    averted = Averted(
        rule=cited,
        subject=event.subject,
        other=event.other,
        amount=amount,
        because=because,
        original=event,
        by=rule.source,
        effect=_identity(rule, event),
        to=to,
        heals=run.you if rule.change.afterward == Aftermath(GainLife(PREVENTED)) else None,
        shield=None if size is None else rule.effect.timestamp,
    )
    origin = rule.effect.origin
    ending = [ended(origin, DamageRule.SHIELD)] if amount == size and isinstance(origin, Lasting) else []
    happened = yield from run.game.commit([averted, *ending])
    run.context = run.context.with_number(AVERTED, happened[0].index)
    if amount:
        _note_use(run, rule)
    if to is not None and amount == event.amount:
        run.event = evolve(event, subject=to, allotted=())
    else:
        run.event = evolve(event, amount=event.amount - amount)


def _identity(rule: Rule[Replace], event: Damage) -> tuple[Hashable, ...]:
    """Applications with the same identity have one aftermath.

    A shield has one for all that it meets at once, unless that speaks of a party. A static ability has one for each
    recipient, and for each source if it says "if a source would deal".
    """
    named = list(walk(rule.change.afterward)) if rule.change.afterward else []
    is_static = not isinstance(rule.effect.origin, Lasting)
    by_recipient = is_static or EVENT_SUBJECT in named or AFFECTED in named
    by_source = EVENT_OTHER in named or (is_static and rule.change.pattern.other is not None)
    return rule.key, event.subject if by_recipient else None, event.other if by_source else None


@sums_up
def _all_prevented(proposals: list[Event], world: World) -> list[Event]:
    """615.13. The trace has told of each part, so the sum is an event only where an ability waits for one."""
    hit = next((each for each in proposals if isinstance(each, Damage)), None)
    if hit is None or not _is_awaited(world):
        return []
    totals: dict[Hashable, Event] = {}
    for each in averted_in(world.state, hit.batch):
        if each.to is None and each.amount:
            nothing = Prevented(rule=DamageRule.ALL_PREVENTED, subject=each.subject, by=each.by, cause=each.cause)
            so_far = totals.get(key := (each.effect[0], each.subject), nothing)
            totals[key] = evolve(so_far, amount=so_far.amount + each.amount)
    return list(totals.values())


@sums_up
def _shared_redirection(proposals: list[Event], world: World) -> list[Event]:
    """Rulings differ on whether effects that each redirect all of it may share the damage of several sources."""
    hit = next((each for each in proposals if isinstance(each, Damage)), None)
    if hit is None or len(proposals) < 2:
        return []
    whole = {rule.key: rule for rule in world.rules(Replace) if _redirects_all(rule)}
    firsts: dict[int, Averted] = {}
    for each in averted_in(world.state, hit.batch) if len(whole) > 1 else ():
        if each.effect[0] in whole and whole.keys().isdisjoint(each.original.applied - {each.effect[0]}):
            first = firsts.setdefault(each.subject, each)
            if first.to != each.to and not why_not(whole[first.effect[0]], each.original, world):
                text = (
                    f"Each source's damage to {world.name(each.subject)} is taken to be redirected by a choice of "
                    "its own, although an older ruling sends all simultaneous damage to one place"
                )
                return [Remark(rule=DamageRule.REDIRECTED, text=text, subject=each.subject)]
    return []


def _redirects_all(rule: Rule[Replace]) -> bool:
    edit = rule.change.edit
    return isinstance(edit, Prevent) and edit.to is not None and edit.amount is None and _size(rule) is None


def _is_awaited(world: World) -> bool:
    patterns = (pattern for delay, _ in delayed(world.state) for pattern in delay.patterns)
    return any(listeners(world, {Prevented.kind})) or any(Prevented.kind in each.kinds for each in patterns)


@runs(Rescale)
def _rescale(edit: Rescale, run: Run) -> None:
    assert run.event is not None
    run.context = run.context.with_number(THAT_DAMAGE.name, run.event.amount)
    run.event = evolve(run.event, amount=run.scope.count(edit.amount))
    _note_use(run, applying(run))


def _note_use(run: Run, rule: Rule[Replace]) -> None:
    """A shield that did nothing is not used up (609.7b)."""
    if run.context.numbers.get(_ONCE):
        run.context = run.context.with_number(_USED, rule.effect.timestamp)


@runs(Aftermath)
def _aftermath(node: Aftermath, run: Run) -> Proc[None]:
    state, numbers, event = run.game.state, run.context.numbers, run.context.event
    assert isinstance(event, Damage)
    spent = [each for each in state.effects if each.timestamp == numbers.get(_USED)]
    yield from run.game.commit(ended(each, DamageRule.NEXT_TIME) for each in spent)
    averted = averted_in(state, event.batch)
    own = next((each for each in averted if each.index == numbers.get(AVERTED)), None)
    alike = [each for each in averted if own and each.effect == own.effect]
    if alike and alike[0] is own:
        context = run.context.with_number(PREVENTED.name, sum(each.amount for each in alike))
        run.context = context.with_number(THAT_DAMAGE.name, sum(each.original.amount for each in alike))
        yield from run.do(node.effect)
