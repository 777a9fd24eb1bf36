"""Why an ability did not trigger, or a replacement effect did not apply: the engine's own matchers, run again."""

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.abilities.ability import Static, Triggered
from engine.abilities.conditions import Compare, Junction
from engine.abilities.filters import ITSELF, HasType, Is, IsPlayer, Not, Relation
from engine.abilities.node import Ability, Node
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import THIS, YOU
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.events.base import Event, Moment
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.model.state import State
from engine.rules.layers.layering import Layering
from engine.rules.layers.record import Application
from engine.rules.matching import WRONG_KIND, Mismatch, mismatch
from engine.rules.replacing import prohibition, subject_for, why_not
from engine.rules.scope import Scope
from engine.rules.triggers.listening import Happening
from engine.rules.triggers.watcher import delayed, listener_for, listener_of
from engine.rules.world import World, world_of
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_OF_THE_EVENT = ("kind", "subject", "player", "other", "when", "nth")
_LOST = {
    "lost": (TriggerRule.LOST_ABILITY, "at that moment"),
    "lost before": (TriggerRule.LOOKS_BACK, "just before the event"),
    "lost entering": (TriggerRule.AS_IT_WOULD_EXIST, "as it would exist on the battlefield"),
}
_NEEDS = {"<": "less than ", "<=": "at most ", "=": "", ">=": "at least ", ">": "more than "}
_RELATED = {"controller": "is not controlled by", "owner": "is not owned by", "target": "does not target"}


@frozen
class Verdict:
    """What came of one ability for one event."""

    source: int
    text: str
    is_trigger: bool
    part: str = ""
    """The part that failed: that of a Mismatch, or "lost", "zone", "if", "limit", "done", "silenced" or "can't"."""
    refusal: Refusal | None = None
    """None if it triggered or could apply."""
    is_near_miss: bool = False
    """A judge might have expected otherwise."""


def trigger_verdicts(moment: Moment, event: Event, source: int) -> list[Verdict]:
    """For each triggered ability that the object has or is printed with, and each delayed one that it created."""
    happening, verdicts = _happening(moment), list[Verdict]()
    before, after = happening.world(looking_back=True), happening.world(looking_back=False)
    old, new = _both_sides(moment).get(source, (source, source))
    seen = [it for it in (before.get(old), after.get(new)) if it]
    abilities = (each for it in seen for each in (*it.values.triggers, *it.object.printed.triggers))
    for ability in dict.fromkeys(abilities):
        pattern = next((each for each in ability.patterns if each.kinds[0] in event.kinds), None)
        looks_back = pattern is not None and pattern.looks_back
        world, id = (before, old) if looks_back else (after, new)
        trial = _Trial(world, id if world.get(id) else source, ability.wording, TriggerRule.TRIGGERS, is_trigger=True)
        if (it := world.get(id)) is None:
            verdicts.append(trial.verdict(Mismatch("zone", ability, source) if pattern else WRONG_KIND, near=False))
            continue
        miss = happening.why_not(listener_of(it, ability), event)
        idle = _not_working(it, ability, it.values.triggers, world, "lost before" if looks_back else "lost")
        verdicts.append(trial.weigh(miss, idle, event))
    for delay, lasting in delayed(moment.before):
        if lasting.context.source in (old, new):
            trial = _Trial(after, source, delay.words, TriggerRule.DELAYED, is_trigger=True)
            verdicts.append(trial.verdict(happening.why_not(listener_for(delay, lasting), event)))
    return [evolve(verdict, source=source) for verdict in verdicts]


def replacement_verdicts(state: State, proposal: Event, source: int) -> list[Verdict]:
    """For each replacement effect that the object has or is printed with. `state` is the one before the event."""
    world, id = world_of(state), source
    if isinstance(proposal, Move) and proposal.to is Zone.BATTLEFIELD:
        world, id = world.with_entering(proposal), proposal.result if source == proposal.subject else source
    in_force = [rule for rule in world.rules(Replace) if rule.source == id]
    verdicts, bar = [], prohibition(proposal, world) if in_force else None
    for rule in in_force:
        trial = _Trial(world, id, rule.effect.text, TriggerRule.REPLACEMENT)
        verdicts.append(
            trial.verdict(why_not(rule, proposal, world) or (Mismatch("can't", about=bar.source) if bar else None))
        )
    it = world.get(id)
    for ability in it.object.printed.statics if it else ():
        changes = [each for each in ability.effect.changes if isinstance(each, Replace)]
        if it and changes and not any(rule.effect.origin == ability for rule in in_force):
            pattern, scope = changes[0].pattern, Scope(world, Context(id, affected=ability.effect.affected))
            miss = mismatch(pattern, proposal, scope, subject_for(pattern, proposal))
            trial = _Trial(world, id, ability.text, TriggerRule.REPLACEMENT)
            verdicts.append(trial.weigh(miss, _idle(it, ability, world), proposal))
    return [evolve(verdict, source=source) for verdict in verdicts]


def near_misses(moment: Moment, event: Event) -> Iterator[Verdict]:
    """Of everything on the battlefield or in the event."""
    cards = dict(_watchful(moment))
    if (id := event.result if event.subject is None else event.subject) is not None:
        plain = moment.before.objects.get(id) or moment.after.objects.get(id)
        cards |= {plain.card: id} if plain else {}
    for source in cards.values():
        verdicts = trigger_verdicts(moment, event, source) + replacement_verdicts(moment.before, event, source)
        yield from (verdict for verdict in verdicts if verdict.is_near_miss)


@by_identity
def _watchful(moment: Moment) -> dict[int, int]:
    """By their cards, the permanents that have a triggered ability or a replacement effect, or are printed with one."""
    before, after = (_happening(moment).world(looking_back=looks_back) for looks_back in (True, False))
    sources = {lasting.context.source for _, lasting in delayed(moment.before)}
    sources |= {rule.source for rule in before.rules(Replace)}

    def is_watchful(id: int) -> bool:
        sides = _both_sides(moment).get(id, (id, id))
        seen = (it for it in (before.get(sides[0]), after.get(sides[1])) if it)
        return not sources.isdisjoint(sides) or any(it.values.triggers or _watches(it.object.printed) for it in seen)

    return {moment.before.objects[id].card: id for id in filter(is_watchful, moment.before.zone(Zone.BATTLEFIELD))}


@by_identity
def _watches(printed: Characteristics) -> bool:
    changes = (change for ability in printed.statics for change in ability.effect.changes)
    return bool(printed.triggers) or any(isinstance(change, Replace) for change in changes)


@by_identity
def _happening(moment: Moment) -> Happening:
    return Happening(moment)


@by_identity
def _both_sides(moment: Moment) -> dict[int, tuple[int, int]]:
    """What changed zones, as it was before the moment and after it, by either of those ids."""
    moves = (each for each in reversed(moment.events) if isinstance(each, Move))
    sides = ((each.subject, each.result) for each in moves if each.subject is not None)
    return {id: both for both in sides for id in both}


def _not_working(
    it: Snapshot, ability: Triggered | Static, present: tuple[Ability, ...], world: World, lost: str
) -> Mismatch | None:
    if it.object.zone not in ability.zones or it.object.phased_out:
        return Mismatch("zone", ability, it.id)
    return None if ability in present else Mismatch(lost, ability, _taker(world, it, ability))


def _taker(world: World, it: Snapshot, ability: Ability) -> int | None:
    """The source of the effect that took the ability away."""
    state, record, entering = world.state, list[Application](), None if it.id in world.state.objects else it.id
    if entering is not None:
        state = evolve(state, objects=state.objects.set(it.id, evolve(it.object, timestamp=state.clock + 1)))
    Layering(state, entering=entering, record=record)
    for step in record:
        had = step.effect and it.id in step.results and ability in step.before[it.id].values.working
        if step.effect and had and ability not in step.results[it.id].values.working:
            return step.effect.context.source
    return None


def _idle(it: Snapshot, ability: Static, world: World) -> Mismatch:
    is_entering = it.id not in world.state.objects
    failed = _not_working(it, ability, it.values.statics, world, "lost entering" if is_entering else "lost")
    if failed is None and is_entering and not ability.effect.condition:
        return Mismatch("entering", ability, it.id)
    return failed or Mismatch("when", ability.effect.condition)


@frozen
class _Trial:
    """Puts into words how one ability fared."""

    world: World
    source: int
    text: str
    rule: str
    is_trigger: bool = False

    def weigh(self, miss: Mismatch | None, idle: Mismatch | None, event: Event) -> Verdict:
        """That an ability is not working matters only if the event would otherwise have fitted it."""
        if idle is None or (miss and miss.part in _OF_THE_EVENT):
            return self.verdict(miss, near=idle is None)
        return self.verdict(idle, near=idle.part != "zone" or self.source not in (event.subject, event.result))

    def verdict(self, miss: Mismatch | None, *, near: bool = True) -> Verdict:
        if miss is None:
            return Verdict(self.source, self.text, self.is_trigger)
        far = miss.part in ("kind", "applied") or miss.node == ITSELF
        return Verdict(
            self.source, self.text, self.is_trigger, miss.part.split()[0], self._refusal(miss), near and not far
        )

    def _refusal(self, miss: Mismatch) -> Refusal:
        name, this, node, rule = self.world.name(miss.about), self.world.name(self.source), miss.node, self.rule
        you = self.world.name(self.world.controller(self.source))
        match miss.part, node:
            case "kind", _:
                return Refusal(rule, "it watches for another kind of event")
            case "zone", _:
                return Refusal(TriggerRule.ZONES, f"this ability does not work where {name} is at that moment")
            case part, _ if part in _LOST:
                cited, when = _LOST[part]
                cause = "" if miss.about is None else f", because of {name}"
                return Refusal(cited, f"{this} does not have this ability {when}{cause}", miss.about)
            case "entering", _:
                return Refusal(TriggerRule.AS_IT_WOULD_EXIST, f"{name} is not on the battlefield yet")
            case "if" | "when", _:
                return Refusal(TriggerRule.INTERVENING_IF if miss.part == "if" else rule, _unmet(node, miss.scope))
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
            case _, Is(one) if one == YOU and miss.about is not None:
                return Refusal(rule, f"it is only about {you}, and this was {name}")
        if miss.about is None:
            return Refusal(rule, f"nothing in this event is {_quoted(node) or 'what it describes'}")
        return Refusal(rule, f"{name} {failing(node, this, you)}")


def _quoted(node: Node | None) -> str:
    return f"“{node.words}”" if node and node.words else ""


def _unmet(condition: Node | None, scope: Scope | None) -> str:
    match condition:
        case Junction("none", (exception,)) if exception.words:
            return f"{_quoted(exception)} is so"
        case Junction("all", parts) if scope and not condition.words:
            return _unmet(next((part for part in parts if not scope.holds(part)), None), scope)
        case Compare(left, operator, right) if scope and not condition.words:
            needed = f"{_NEEDS[operator]}{scope.amount(right)}"
            return f"the number that it looks at is {scope.amount(left)}, and would have to be {needed}"
    return f"{_quoted(condition)} is not so" if _quoted(condition) else "the event is not the one that it describes"


def failing(part: Node | None, this: str = "its source", you: str = "the ability's controller") -> str:
    """How something fails one part of a description."""
    match part:
        case HasType(word):
            return f"does not have the type {word}"
        case Not(HasType(word)):
            return f"has the type {word}"
        case Is(one) if one in (THIS, YOU):
            return f"is not {this if one == THIS else you}"
        case Not(Is(one)) if one == THIS:
            return f"is {this} itself, not another"
        case IsPlayer(opponent_of=player):
            return "is not an opponent of the ability's controller" if player else "is not a player"
        case Relation(relation, to) if relation in _RELATED and (to in (THIS, YOU) or to.words):
            return f"{_RELATED[relation]} {this if to == THIS else you if to == YOU else to.words}"
    return f"does not fit {_quoted(part) or 'the description'}"
