"""Tapping, untapping and attaching."""

from engine.abilities.effects.permanents import Attach, Tap, TapOrUntap
from engine.abilities.filters import PERMANENT, Is, Not, Status, all_of
from engine.abilities.node import Filter
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import Choice, Fixed
from engine.model.events.base import Event
from engine.model.events.permanents import Attached, Tapped, Unattached, Untapped
from engine.model.questions import Word
from engine.rules.attachment import can_attach
from engine.rules.game import Proc
from engine.rules.replacing import prohibition
from engine.rules.run import Run, hinders, proposes
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone


def _can_turn(effect: Tap) -> Filter:
    return all_of(PERMANENT, Not(Status("tapped")) if effect.tapped else Status("tapped"))


def _turning(effect: Tap, id: int, player: int) -> Event:
    kind, rule = (Tapped, EffectRule.TAP) if effect.tapped else (Untapped, EffectRule.UNTAP)
    return kind(rule=rule, subject=id, player=player)


def _may_turn(effect: Tap, run: Run) -> Filter:
    """What can't become tapped or untapped can't be chosen for that, or pay such a cost (614.17b)."""
    world = run.game.world
    ids = world.state.zone(Zone.BATTLEFIELD) if world.rules(CantHappen) else ()
    barred = tuple(id for id in ids if prohibition(_turning(effect, id, run.actor), world))
    return all_of(_can_turn(effect), Not(Is(Fixed(barred)))) if barred else _can_turn(effect)


@proposes(Tap)
def _tap(effect: Tap, run: Run) -> Proc[list[Event]]:
    only = _may_turn(effect, run) if isinstance(effect.what, Choice) else _can_turn(effect)
    return [_turning(effect, id, run.actor) for id in (yield from run.pick(effect.what, only=only))]


hinders(Tap)(lambda effect, run: run.lacks(effect.what, _may_turn(effect, run)))


@proposes(TapOrUntap)
def _tap_or_untap(effect: TapOrUntap, run: Run) -> Proc[list[Event]]:
    events: list[Event] = []
    for id in (yield from run.pick(effect.what, only=PERMANENT)):
        tapped = run.game.state.objects[id].tapped
        options, prompt = ("untap", "tap") if tapped else ("tap", "untap"), f"Tap or untap {run.game.name(id)}?"
        question = Word(player=run.actor, prompt=prompt, rule=run.choice_rule, options=options)
        if (yield from run.game.ask(question)) == options[0]:
            events += yield from run.propose(Tap(Fixed((id,)), not tapped))
    return events


def _possible_hosts(effect: Attach, attachments: tuple[int, ...], run: Run) -> Filter | None:
    """Only what they could all be attached to can be chosen (608.2d)."""
    if not isinstance(effect.to, Choice) or not attachments:
        return None
    world, hosts = run.game.world, run.options(effect.to)
    able = (id for id in hosts if all(can_attach(world, each, id, as_creature=effect.to_any) for each in attachments))
    return Is(Fixed(tuple(able)))


@proposes(Attach)
def _attach(effect: Attach, run: Run) -> Proc[list[Event]]:
    """An attachment that can't go there, or is there already, does not move (701.3b)."""
    attachments = yield from run.pick(effect.what, only=PERMANENT)
    only = _possible_hosts(effect, attachments, run)
    hosts: tuple[int | None, ...] = (yield from run.pick(effect.to, only=only)) if effect.to else (None,)
    events: list[Event] = []
    for host in hosts[:1]:
        for id in attachments:
            old = run.game.state.objects[id].attached_to
            if old != host and (host is None or can_attach(run.game.world, id, host, as_creature=effect.to_any)):
                events += [] if old is None else [Unattached(rule=EffectRule.UNATTACH, subject=id, other=old)]
                events += [] if host is None else [Attached(rule=EffectRule.ATTACH, subject=id, other=host)]
    return events
