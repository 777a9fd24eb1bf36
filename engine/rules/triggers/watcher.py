"""The observer that finds which abilities trigger (603.2)."""

from collections.abc import Iterator, Set

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.designations import BLESSING, STORY
from engine.abilities.filters import HasChosen
from engine.abilities.node import Ability, Condition, walk
from engine.abilities.patterns import LOOKING_BACK
from engine.abilities.rule_changes import Delay
from engine.model.context import Context
from engine.model.events.base import Cause, Event, Moment
from engine.model.events.effects import AbilityTriggered, EffectBegan, EffectEnded, TriggerSilenced
from engine.model.objects import Snapshot
from engine.model.questions import Item, Select
from engine.model.state import Lasting, State, Trigger
from engine.rules.game import Game, Proc, observes
from engine.rules.mana.abilities import makes_mana
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.rules.scope import Scope
from engine.rules.triggers.listening import Happening, Listener, Occurrence, alterations, delayed_listener
from engine.rules.world import World
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.triggers import TriggerRule

heeds(Delay)
_LOSE_CONTROL = "lose control"
_ZONE_CHANGES = ("leaves", "dies", "sacrifice", "leaves graveyard")


def listener_of(it: Snapshot, ability: Triggered, instance: int = 0) -> Listener:
    return Listener(ability, Context(it.id, it.controller), instance)


def listeners(world: World, kinds: Set[str]) -> Iterator[Listener]:
    """The abilities of objects that could trigger on an event of these kinds."""
    last, equal = None, list[Triggered]()
    for it, ability in world.triggers:
        if not kinds.isdisjoint(ability.listens_for):
            last, equal = it, equal if it is last else []
            yield listener_of(it, ability, equal.count(ability))
            equal.append(ability)


def delayed(state: State) -> Iterator[tuple[Delay, Lasting]]:
    for lasting in state.effects:
        for change in lasting.effect.changes:
            if isinstance(change, Delay) and not (change.next_turn and _began_this_turn(lasting, state)):
                yield change, lasting


def listener_for(delay: Delay, lasting: Lasting) -> Listener:
    delay = evolve(delay, words=lasting.effect.words or delay.words)
    return delayed_listener(delay, evolve(lasting.context, affected=lasting.effect.affected), lasting)


def _began_this_turn(lasting: Lasting, state: State) -> bool:
    began = (past.event for past in state.this_turn("effect begins"))
    return any(isinstance(event, EffectBegan) and event.lasting.context is lasting.context for event in began)


@observes
def _watch(game: Game, moment: Moment) -> Proc[None]:
    happening = Happening(_with_earned(moment, game.state))
    kinds = happening.by_kind.keys()
    found: list[Event] = []
    for looking_back in (False,) if kinds.isdisjoint(LOOKING_BACK) else (True, False):
        for listener in listeners(happening.world(looking_back), kinds):
            occurrences = happening.occurrences(listener, looking_back)
            found += _triggerings(happening, [each for each in occurrences if each.pattern.kinds[0] != _LOSE_CONTROL])
    found += _on_losing_control(game.state, moment)
    for delay, lasting in delayed(moment.before):  # 603.7a
        if any(pattern.kinds[0] in kinds for pattern in delay.patterns):
            found += yield from _delayed_triggerings(game, happening, delay, lasting)
    happened = yield from game.commit([*found, *state_triggerings(game.world)])
    for event in happened:
        if isinstance(event, AbilityTriggered) and not event.waits:
            with game.caused_by(Cause("effect", event.subject, event.player, event.index)):
                yield from Run(game, event.trigger.context).do(event.trigger.ability.effect)


def _with_earned(moment: Moment, now: State) -> Moment:
    """The city's blessing or an enduring story that the moment brings is there for triggers (702.131d, 702.195c)."""
    then = players = moment.after.players
    for seat, player in enumerate(now.players) if now.players is not then else ():
        if earned := {mark: player.marks[mark] for mark in (BLESSING, STORY) if mark in player.marks}:
            marks = then[seat].marks.update(earned)
            if marks != then[seat].marks:
                players = (*players[:seat], evolve(then[seat], marks=marks), *players[seat + 1 :])
    return moment if players is then else evolve(moment, after=evolve(moment.after, players=players))


def _on_losing_control(state: State, moment: Moment) -> Iterator[Event]:
    """It is announced after the moment that brings it about, but looks back to before that moment (603.10d)."""
    announced, past = list[Event](), state.history
    while past and past.event.index > moment.after.event_count:
        event, past = past.event, past.earlier
        if _LOSE_CONTROL in event.kinds and event.cause and event.cause.event == moment.events[0].index:
            announced.insert(0, event)
    if announced:
        happening = Happening(Moment(tuple(announced), moment.before, moment.after))
        for listener in listeners(happening.world(looking_back=True), {_LOSE_CONTROL}):
            yield from _triggerings(happening, list(happening.occurrences(listener)))


def _triggerings(happening: Happening, occurrences: list[Occurrence]) -> list[Event]:
    """The occurrences are of one ability."""
    found: list[AbilityTriggered] = []
    silenced: list[Event] = []
    for occurrence in occurrences:
        listener, first = occurrence.listener, occurrence.events[0]
        if not (hindrance := happening.hindrance(occurrence, found)):
            waits = not (_is_about_mana(first) and makes_mana(listener.ability.effect))  # 605.1b
            rule = _rule(occurrence) if waits else TriggerRule.TRIGGERED_MANA
            triggered = triggering(listener, occurrence.context, rule, first.index, waits=waits)
            found += _repeated(triggered, happening.world(occurrence.pattern.looks_back), listener, occurrence)
        elif hindrance.part == "silenced":
            because = f"{happening.world(occurrence.pattern.looks_back).name(hindrance.about)} forbids it"
            silenced.append(
                TriggerSilenced(
                    rule=EffectRule.CANT,
                    subject=listener.context.source,
                    other=hindrance.about,
                    text=listener.ability.text,
                    because=because,
                    cause=Cause("effect", hindrance.about, event=first.index),
                )
            )
    return [*found, *silenced]


def triggering(
    listener: Listener, context: Context, rule: str, on: int | None, *, waits: bool = True
) -> AbilityTriggered:
    """`on` is the number of the trigger event."""
    return AbilityTriggered(
        rule=rule,
        subject=context.source,
        player=context.controller,
        trigger=Trigger(listener.ability, context),
        waits=waits,
        instance=listener.instance,
        cause=Cause("effect", context.source, context.controller, on),
    )


def _repeated(
    triggered: AbilityTriggered, world: World, listener: Listener, occurrence: Occurrence | None = None
) -> list[AbilityTriggered]:
    """603.2d. An ability with a limit can't pass it."""
    rules = [] if listener.ability.limit == 1 else alterations(world, listener, occurrence)
    return [triggered] + [
        evolve(triggered, rule=TriggerRule.ADDITIONAL_TIME, because=f"{world.name(rule.source)} adds one more time")
        for rule in rules
        if not rule.change.silences
    ]


def _delayed_triggerings(game: Game, happening: Happening, delay: Delay, lasting: Lasting) -> Proc[list[Event]]:
    """Without a duration it triggers once, on the event that its controller chooses (603.7b)."""
    occurrences = list(happening.occurrences(listener_for(delay, lasting)))
    if not delay.once or not occurrences:
        return _triggerings(happening, occurrences)
    occurrences = [each for each in occurrences if not happening.hindrance(each)] or occurrences[:1]
    if len(occurrences) > 1:
        question = Select(
            player=Scope(game.world, lasting.context).you,
            prompt=f"Which event makes “{delay.words}” trigger?",
            rule=TriggerRule.DELAYED_ONCE,
            topic="apply",
            items=tuple(Item(each.events[0].sentence(game.name), each.events[0].result) for each in occurrences),
        )
        occurrences = [occurrences[(yield from game.ask(question))[0]]]
    spent = EffectEnded(rule=TriggerRule.DELAYED_ONCE, other=lasting.context.source, lasting=lasting)
    return [*_triggerings(happening, occurrences), spent]


def state_triggerings(world: World) -> list[AbilityTriggered]:
    """A state trigger does not trigger again until it has left the stack (603.8)."""
    found: list[AbilityTriggered] = []
    for it, ability in world.triggers:
        if ability.state is not None:
            listener = listener_of(it, ability)
            scope = Scope(world, listener.context)
            is_met = scope.holds(ability.state) and scope.holds(ability.condition)
            if is_met and _is_defined(ability.state, scope) and ability not in pending_from(world.state, it.id):
                found += _repeated(triggering(listener, listener.context, TriggerRule.STATE, None), world, listener)
    return found


def _is_defined(state: Condition, scope: Scope) -> bool:
    """Not if it speaks of a choice that was never made (607.5a)."""
    return all(scope.chosen(node.kind) is not None for node in walk(state) if isinstance(node, HasChosen))


def pending_from(state: State, source: int) -> list[Ability]:
    """Its abilities that have triggered and have not yet left the stack."""
    stacked = (it for it in map(state.objects.__getitem__, state.stack) if it.kind == "triggered")
    found = [(it.ability, it.context) for it in stacked] + [(each.ability, each.context) for each in state.waiting]
    return [ability for ability, context in found if ability and context and context.source == source]


def _is_about_mana(event: Event) -> bool:
    return "mana" in event.kinds or (event.kind == "activate" and event.subject is None)


def _rule(occurrence: Occurrence) -> str:
    pattern = occurrence.pattern
    if occurrence.listener.delay:
        return TriggerRule.DELAYED
    if pattern.looks_back:
        return TriggerRule.LOOKS_BACK if pattern.kinds[0] in _ZONE_CHANGES else TriggerRule.LOOKS_BACK_OTHER
    if occurrence.events[0].kind == "step":
        return TriggerRule.BEGINNING
    return TriggerRule.ENTERS if "enters" in pattern.kinds else TriggerRule.TRIGGERS
