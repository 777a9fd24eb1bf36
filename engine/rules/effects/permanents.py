"""Tapping, counters, attaching and making tokens."""

from engine.abilities.amounts import CountersOn
from engine.abilities.conditions import Compare
from engine.abilities.effects.permanents import Attach, Create, PutCounters, RemoveCounters, Tap, TokenDescription
from engine.abilities.filters import PERMANENT, Not, Status, Where, all_of
from engine.abilities.intrinsic import with_land_abilities
from engine.abilities.node import Filter
from engine.abilities.selectors import CANDIDATE, Fixed
from engine.model.characteristics import Characteristics
from engine.model.events.base import Event
from engine.model.events.permanents import Attached, CountersAdded, CountersRemoved, Tapped, Unattached, Untapped
from engine.model.events.zones import CreateTokens
from engine.model.refusal import Refusal
from engine.rules.attachment import can_attach
from engine.rules.game import Proc
from engine.rules.moving import new_token
from engine.rules.run import Run, hinders, proposes
from engine.rules.scope import Scope
from engine.terms.citations.effects import EffectRule
from engine.terms.types import SUBTYPES


def _can_turn(effect: Tap) -> Filter:
    return all_of(PERMANENT, Not(Status("tapped")) if effect.tapped else Status("tapped"))


@proposes(Tap)
def _tap(effect: Tap, run: Run) -> Proc[list[Event]]:
    kind, rule = (Tapped, EffectRule.TAP) if effect.tapped else (Untapped, EffectRule.UNTAP)
    chosen = yield from run.pick(effect.what, only=_can_turn(effect))
    return [kind(rule=rule, subject=id, player=run.actor) for id in chosen]


hinders(Tap)(lambda effect, run: run.lacks(effect.what, _can_turn(effect)))


@proposes(PutCounters)
def _put_counters(effect: PutCounters, run: Run) -> Proc[list[Event]]:
    chosen = yield from run.pick(effect.on)
    amounts = {id: run.scope.about(id).count(effect.count) for id in chosen}
    rule, player = EffectRule.COUNTERS, run.actor
    return [
        CountersAdded(rule=rule, subject=id, player=player, counter=effect.kind, amount=n) for id, n in amounts.items()
    ]


@proposes(RemoveCounters)
def _remove_counters(effect: RemoveCounters, run: Run) -> Proc[list[Event]]:
    events: list[Event] = []
    for id in (yield from run.pick(effect.on, only=_has_enough(effect) if run.paying else None)):
        scope = run.scope.about(id)
        if amount := min(scope.count(effect.count), scope.count(CountersOn(effect.kind, Fixed((id,))))):
            rule = EffectRule.COUNTERS
            events.append(CountersRemoved(rule=rule, subject=id, player=run.actor, counter=effect.kind, amount=amount))
    return events


def _has_enough(effect: RemoveCounters) -> Filter:
    return Where(Compare(CountersOn(effect.kind, CANDIDATE), ">=", effect.count))


@hinders(RemoveCounters)
def _too_few_counters(effect: RemoveCounters, run: Run) -> Refusal | None:
    lack = run.lacks(effect.on, _has_enough(effect))
    return lack and Refusal(lack.rule, f"there are too few {effect.kind} counters to remove", lack.source)


@proposes(Attach)
def _attach(effect: Attach, run: Run) -> Proc[list[Event]]:
    """An attachment that can't go there, or is there already, does not move (701.3b)."""
    attachments = yield from run.pick(effect.what, only=PERMANENT)
    events: list[Event] = []
    for host in (yield from run.pick(effect.to))[:1]:
        for id in attachments:
            old = run.game.state.objects[id].attached_to
            if old != host and can_attach(run.game.world, id, host):
                events += [] if old is None else [Unattached(rule=EffectRule.UNATTACH, subject=id, other=old)]
                events.append(Attached(rule=EffectRule.ATTACH, subject=id, other=host))
    return events


def token_values(token: TokenDescription, scope: Scope) -> Characteristics:
    """Without a name of its own, it is named for its subtypes (111.4)."""
    return Characteristics(
        name=token.name or " ".join([*(word for word in token.types if word in SUBTYPES), "Token"]),
        colors=token.colors,
        types=frozenset(token.types),
        type_order=token.types,
        abilities=with_land_abilities(token.abilities, frozenset(token.types)),
        power=None if token.power is None else scope.amount(token.power),
        toughness=None if token.toughness is None else scope.amount(token.toughness),
    )


@proposes(Create)
def _create(effect: Create, run: Run) -> list[Event]:
    token = new_token(values=token_values(effect.token, run.scope), tapped=effect.tapped)
    return [CreateTokens(rule=EffectRule.CREATE, player=run.actor, token=token, amount=run.scope.count(effect.count))]
