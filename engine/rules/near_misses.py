"""Why an ability did not trigger, or a replacement effect did not apply: the engine's own matchers, run again."""

from collections.abc import Iterator

from attrs import frozen

from engine.abilities.ability import Static, Triggered
from engine.abilities.filters import HasType, Is, IsPlayer, Not, Relation
from engine.abilities.node import Ability, Node
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import THIS, YOU
from engine.model.events.base import Event, Moment
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.model.state import State
from engine.rules.matching import WRONG_KIND, Mismatch
from engine.rules.replacing import prohibition, why_not
from engine.rules.triggers.listening import Happening
from engine.rules.triggers.watcher import delayed, listener_for, listener_of
from engine.rules.world import World, world_of
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import Zone

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


@frozen
class Verdict:
    """What came of one ability for one event."""

    source: int
    text: str
    part: str = ""
    """The part that failed: that of a Mismatch, or "lost", "zone", "if", "limit", "done", "silenced" or "can't"."""
    refusal: Refusal | None = None
    """None if it triggered or could apply."""

    @property
    def is_near_miss(self) -> bool:
        """The event was of the right kind, so that a judge might have expected otherwise."""
        return self.part not in ("", "kind")


def trigger_verdicts(moment: Moment, event: Event, source: int) -> list[Verdict]:
    """For each triggered ability that the object has or is printed with, and each delayed one that it created."""
    happening, verdicts = Happening(moment), list[Verdict]()
    before, after = happening.world(looking_back=True), happening.world(looking_back=False)
    old, new = _both_sides(moment, source)
    seen = [it for it in (before.get(old), after.get(new)) if it]
    abilities = (each for it in seen for each in (*it.values.triggers, *it.object.printed.triggers))
    for ability in dict.fromkeys(abilities):
        fitting = (pattern for pattern in ability.patterns if pattern.kinds[0] in event.kinds)
        pattern = next(fitting, None)
        world, id = (before, old) if pattern and pattern.looks_back else (after, new)
        it = world.get(id)
        if pattern is None or it is None:
            miss: Mismatch | None = WRONG_KIND if pattern is None else Mismatch("zone", ability, source)
        else:
            miss = _not_working(it, ability, it.values.triggers) or happening.why_not(listener_of(it, ability), event)
        verdicts.append(_verdict(source, ability.text, miss, world, TriggerRule.TRIGGERS))
    for delay, lasting in delayed(moment.before):
        if lasting.context.source in (old, new):
            miss = happening.why_not(listener_for(delay, lasting), event)
            verdicts.append(_verdict(source, delay.words, miss, after, TriggerRule.DELAYED))
    return verdicts


def replacement_verdicts(state: State, proposal: Event, source: int) -> list[Verdict]:
    """For each replacement effect that the object has or is printed with. `state` is the one before the event."""
    world, id = world_of(state), source
    if isinstance(proposal, Move) and proposal.to is Zone.BATTLEFIELD:
        world, id = world.with_entering(proposal), proposal.result if source == proposal.subject else source
    verdicts, bar = [], prohibition(proposal, world)
    in_force = [rule for rule in world.rules(Replace) if rule.source == id]
    for rule in in_force:
        miss = why_not(rule, proposal, world) or (bar and Mismatch("can't", about=bar.source))
        verdicts.append(_verdict(source, rule.effect.text, miss, world, TriggerRule.REPLACEMENT))
    if it := world.get(id):
        idle = (each for each in it.object.printed.statics if not any(rule.effect.origin == each for rule in in_force))
        for ability in idle:
            if patterns := [each.pattern for each in ability.effect.changes if isinstance(each, Replace)]:
                miss = _idle(it, ability, proposal) if patterns[0].kinds[0] in proposal.kinds else WRONG_KIND
                verdicts.append(_verdict(source, ability.text, miss, world, TriggerRule.REPLACEMENT))
    return verdicts


def near_misses(moment: Moment, event: Event) -> Iterator[Verdict]:
    """Of everything on the battlefield or in the event."""
    cards = {moment.before.objects[id].card: id for id in moment.before.zone(Zone.BATTLEFIELD)}
    if (id := event.result if event.subject is None else event.subject) is not None:
        plain = moment.before.objects.get(id) or moment.after.objects.get(id)
        cards |= {plain.card: id} if plain else {}
    for source in cards.values():
        verdicts = trigger_verdicts(moment, event, source) + replacement_verdicts(moment.before, event, source)
        yield from (verdict for verdict in verdicts if verdict.is_near_miss and verdict.part != "applied")


def _both_sides(moment: Moment, id: int) -> tuple[int, int]:
    """The object before the moment and after it, which differ if it changed zones."""
    for event in moment.events:
        if isinstance(event, Move) and event.subject is not None and id in (event.subject, event.result):
            return event.subject, event.result
    return id, id


def _not_working(it: Snapshot, ability: Triggered | Static, present: tuple[Ability, ...]) -> Mismatch | None:
    if it.object.zone not in ability.zones or it.object.phased_out:
        return Mismatch("zone", ability, it.id)
    return None if ability in present else Mismatch("lost", ability, it.id)


def _idle(it: Snapshot, ability: Static, proposal: Event) -> Mismatch:
    failed = _not_working(it, ability, it.values.statics)
    if failed is None and it.id == proposal.result and it.id != proposal.subject and not ability.effect.condition:
        return Mismatch("entering", ability, it.id)
    return failed or Mismatch("when", ability.effect.condition)


def _verdict(source: int, text: str, miss: Mismatch | None, world: World, rule: str) -> Verdict:
    return Verdict(source, text, miss.part, _refusal(miss, world, rule)) if miss else Verdict(source, text)


def _refusal(miss: Mismatch, world: World, rule: str) -> Refusal:
    name, node = world.name(miss.about), miss.node
    quoted = f"“{node.words}”" if node and node.words else "its condition"
    match miss.part, node:
        case "kind", _:
            return Refusal(rule, "it watches for another kind of event")
        case "zone", _:
            return Refusal(TriggerRule.ZONES, f"this ability does not work where {name} is at that moment")
        case "lost", _:
            return Refusal(TriggerRule.LOST_ABILITY, f"{name} does not have this ability at that moment")
        case "entering", _:
            return Refusal(TriggerRule.AS_IT_WOULD_EXIST, f"{name} is not on the battlefield yet")
        case "if", _:
            return Refusal(TriggerRule.INTERVENING_IF, f"{quoted} is not so")
        case "when", _:
            return Refusal(rule, f"{quoted} is not so")
        case "nth", Pattern(nth=nth):
            which = _ORDINALS[nth - 1] if nth <= len(_ORDINALS) else f"{nth}th"
            return Refusal(rule, f"this is not the {which} such event of the turn")
        case "limit", _:
            return Refusal(rule, "it has triggered as often as it can this turn")
        case "done", _:
            return Refusal(TriggerRule.DO_ONCE, "its action has been taken this turn already")
        case "silenced", _:
            return Refusal(EffectRule.CANT, f"{name} keeps it from triggering", miss.about)
        case "can't", _:
            return Refusal(TriggerRule.CANT_BE_REPLACED, f"{name} says that the event can't happen", miss.about)
        case "applied", _:
            return Refusal(TriggerRule.ONE_CHANCE, "it has had its one chance at this event")
    if miss.about is None:
        return Refusal(rule, f"nothing in this event is {quoted}")
    return Refusal(rule, f"{name} {failing(node)}")


def failing(part: Node | None) -> str:
    """How something fails one part of a description."""
    match part:
        case HasType(word):
            return f"does not have the type {word}"
        case Not(HasType(word)):
            return f"has the type {word}"
        case Is(one) if one == THIS:
            return "is not the object with this ability"
        case Not(Is(one)) if one == THIS:
            return "is the object with this ability, not another"
        case Is(one) if one == YOU:
            return "does not control this ability"
        case IsPlayer():
            return "is not an opponent of this ability's controller"
        case Relation(relation):
            return f"has the wrong {relation}"
    return f"does not fit “{part.words}”" if part and part.words else "does not fit the ability's description"
