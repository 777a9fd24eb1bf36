"""Dealing damage, and its results (120)."""

from collections.abc import Hashable, Iterator

from attrs import evolve

from engine.abilities.ability import Keyword
from engine.abilities.effects.damage import DealDamage, DealtAtOnce, Excess, LifeOffset
from engine.abilities.filters import ANY_TARGET
from engine.abilities.selectors import EVENT_SUBJECT, Choice
from engine.model.events.base import Event
from engine.model.events.damage import Averted, Damage, LifeGained, LifeLost
from engine.model.events.effects import Replaced
from engine.model.events.permanents import CountersAdded, CountersRemoved
from engine.model.objects import Snapshot, is_player
from engine.model.state import State
from engine.rules.game import Game, Proc
from engine.rules.permissions import allowed, heeds
from engine.rules.pipeline import Unfolded, concludes, unfolds
from engine.rules.run import Run, proposes
from engine.rules.scope import Scope, counts
from engine.rules.world import World
from engine.terms.citations.combat import DamageRule

heeds("deathtouch", "infect", "lifelink", "toxic", "wither")
heeds("deal damage as though it had infect", "deal damage as though it had wither")

_LOSES = (("Planeswalker", "loyalty", DamageRule.TO_PLANESWALKER), ("Battle", "defense", DamageRule.TO_BATTLE))


def lethal(source: Snapshot, hurt: Snapshot, assigned: int = 0) -> int:
    """The least damage from this source that is not too little (120.4a, 702.2c), when so much comes from others."""
    needs = [hurt.object.counters.get(counter, 0) - assigned for word, counter, _ in _LOSES if hurt.is_a(word)]
    if hurt.is_a("Creature"):
        left = (hurt.values.toughness or 0) - hurt.object.damage - assigned
        needs.append(min(left, 1) if source.has("deathtouch") else left)
    return max(0, min(needs, default=0))


def damage(source: Snapshot, to: int, amount: int, rule: str = DamageRule.DAMAGE) -> Damage:
    return Damage(rule=rule, subject=to, other=source.id, player=source.controller, amount=amount)


@proposes(DealDamage)
def _deal(effect: DealDamage, run: Run) -> Proc[list[Event]]:
    sources = (
        (yield from run.pick(effect.source)) if isinstance(effect.source, Choice) else run.scope.select(effect.source)
    )
    recipients = () if effect.each_source else (yield from run.pick(effect.to, only=ANY_TARGET))
    scope, events = run.scope, list[Event]()
    for source in filter(None, map(scope.known, sources)):
        if effect.each_source:
            recipients = tuple(id for id in scope.about(source.id).present(effect.to) if scope.matches(ANY_TARGET, id))
        for id in recipients:
            amount = scope.about(source.id if effect.each_source else id).count(effect.amount)
            hit = evolve(damage(source, id, amount), unpreventable=effect.unpreventable)
            events += (
                _with_excess_moved(hit, source, scope.board[id])
                if effect.excess_to_controller and not is_player(id) and scope.holds(effect.excess_if)
                else [hit]
            )
    return events


def _with_excess_moved(hit: Damage, source: Snapshot, hurt: Snapshot) -> list[Damage]:
    enough = min(hit.amount, lethal(source, hurt))
    excess = evolve(hit, subject=hurt.controller, amount=hit.amount - enough, rule=DamageRule.EXCESS)
    return [evolve(hit, amount=enough), excess]


@unfolds(Damage)
def _dealt(event: Damage, game: Game, world: World) -> Unfolded:
    if is_player(event.subject) or not world[event.subject].is_a("Creature"):
        return event, []
    source = _source(event, world)
    return evolve(event, marked=not _withers(event, source, world), deathtouch=source.has("deathtouch")), []


@concludes
def _redirected_parts(events: list[Event], world: World) -> list[Event]:
    """Where only some of the damage was redirected, that part is dealt at the same time as the rest."""
    return [
        evolve(each.original, subject=each.to, amount=each.amount, allotted=())
        for each in _averted_with(events, world.state)
        if each.to is not None and each.amount < each.original.amount
    ]


def _averted_with(events: list[Event], state: State) -> list[Averted]:
    originals = (event.original if isinstance(event, Replaced) else event for event in events)
    return next((averted_in(state, each.batch) for each in originals if isinstance(each, Damage)), [])


def averted_in(state: State, batch: int) -> list[Averted]:
    events = (past.event for past in reversed(state.this_turn("averted")))
    return [event for event in events if isinstance(event, Averted) and event.original.batch == batch]


@concludes
def _lifelink(events: list[Event], world: World) -> list[Event]:
    """Each source causes one gain, however many it damages (702.15e)."""
    gains: dict[int, Event] = {}
    for event in events:
        if isinstance(event, Damage) and (source := _source(event, world)).has("lifelink"):
            gains[source.id] = LifeGained(
                rule=DamageRule.LIFELINK,
                player=source.controller,
                amount=event.amount + (gains[source.id].amount if source.id in gains else 0),
                because=f"{world.name(source.id)} has lifelink",
                cause=event.cause,
                applied=event.applied,
            )
    return list(gains.values())


@concludes
def _other_results(events: list[Event], world: World) -> list[Event]:
    """120.4c. Like results are one event."""
    merged: dict[Hashable, Event] = {}
    for event in events:
        for result in _results(event, _source(event, world), world) if isinstance(event, Damage) else ():
            if earlier := merged.get(key := (result.kinds, result.subject, result.player)):
                merged[key] = evolve(earlier, amount=earlier.amount + result.amount)
            elif result.amount:
                merged[key] = evolve(result, cause=event.cause, applied=event.applied)
    results = list(merged.values())
    return [_completed(result, events + results[:place], world) for place, result in enumerate(results)]


def _completed(result: Event, events: list[Event], world: World) -> Event:
    if isinstance(result, LifeLost):
        gains = [(each.player, each.amount) for each in events if isinstance(each, LifeGained)]
        gains += [(each.heals, each.amount) for each in _averted_with(events, world.state) if each.heals is not None]
        gains += [(each.player, -each.amount) for each in events if isinstance(each, LifeLost) and each.from_damage]
        team = world.state.team_of(result.player)
        return evolve(result, offset=sum(amount for player, amount in gains if player in team))
    if not isinstance(result, CountersRemoved):
        return result
    return evolve(result, amount=min(result.amount, world[result.subject].object.counters.get(result.counter, 0)))


def _source(event: Damage, world: World) -> Snapshot:
    source = world.known(event.other)
    assert source is not None
    return source


@counts(DealtAtOnce)
def _dealt_at_once(node: DealtAtOnce, scope: Scope) -> int:
    judged = scope.context.event
    assert isinstance(judged, Damage)
    return sum(
        event.amount
        for past in scope.state.this_turn("damage")
        if isinstance(event := past.event, Damage)
        and (event.batch, getattr(event, node.party)) == (judged.batch, getattr(judged, node.party))
    )


def _deals_with(keyword: str, event: Damage, source: Snapshot, world: World) -> bool:
    return source.has(keyword) or allowed(world, f"deal damage as though it had {keyword}", source.id, event.subject)


def _withers(event: Damage, source: Snapshot, world: World) -> bool:
    return any(_deals_with(keyword, event, source, world) for keyword in ("wither", "infect"))


def _results(event: Damage, source: Snapshot, world: World) -> Iterator[Event]:
    """120.3."""
    id, amount = event.subject, event.amount

    def counters(rule: str, kind: str, number: int) -> Event:
        return CountersAdded(rule=rule, subject=id, player=source.controller, counter=kind, amount=number)

    if is_player(id):
        if _deals_with("infect", event, source, world):
            yield counters(DamageRule.INFECT, "poison", amount)
        else:
            yield LifeLost(rule=DamageRule.TO_PLAYER, player=id, amount=amount, from_damage=True)
        if event.combat:
            yield counters(DamageRule.TOXIC, "poison", _toxic_value(source))
    else:
        hurt = world[id]
        if hurt.is_a("Creature") and _withers(event, source, world):
            yield counters(DamageRule.WITHER, "-1/-1", amount)
        for word, kind, rule in _LOSES:
            if hurt.is_a(word):
                yield CountersRemoved(rule=rule, subject=id, counter=kind, amount=amount)


def _toxic_value(source: Snapshot) -> int:
    """702.164b."""
    values = (each.argument for each in source.values.all(Keyword) if each.keyword == "toxic")
    return sum(value for value in values if isinstance(value, int))


@counts(LifeOffset)
def _life_offset(node: LifeOffset, scope: Scope) -> int:
    assert isinstance(scope.context.event, LifeLost)
    return scope.context.event.offset


@counts(Excess)
def _excess(node: Excess, scope: Scope) -> int:
    """A triggered ability speaks of the damage that set it off, whatever has been dealt since."""
    total, judged = 0, scope.context.event if node.of == EVENT_SUBJECT else None
    for id in scope.select(node.of):
        hits = [(past.event, past.seen) for past in scope.state.this_turn("damage") if past.event.subject == id]
        if (
            hits
            and not is_player(id)
            and isinstance(last := judged if isinstance(judged, Damage) else hits[0][0], Damage)
        ):
            hits = [(hit, seen) for hit, seen in hits if isinstance(hit, Damage) and hit.batch == last.batch]
            enough = min((lethal(seen[-1], seen[0]) for _, seen in hits), default=0)
            total += max(0, sum(hit.amount for hit, _ in hits) - enough)
    return total
