"""Why did it happen, and why did something else not?"""

from collections.abc import Iterator

from engine.abilities.filters import Relation
from engine.abilities.node import walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.explain.answers import Explanation, Reason, reason, section
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.events.damage import Averted, Damage
from engine.model.events.effects import Replaced, Stopped
from engine.rules.near_misses import Verdict, near_misses, replacement_verdicts, trigger_verdicts
from engine.rules.scope import Scope
from engine.rules.world import world_of
from engine.terms.citations.explaining import ExplainingRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import Zone
from engine.timeline import Frame, Timeline

_LONGEST_CHAIN = 20
_NEARBY = 50
_NOT_CAST = "no spell is cast here"
_LOOKALIKES = {
    ("cast", "retarget"): (f"{_NOT_CAST}: only its targets change", ExplainingRule.CAST),
    ("cast", "copy"): (f"{_NOT_CAST}: a copy is put straight on the stack", ExplainingRule.COPY_NOT_CAST),
    ("cast", "gain control"): (f"{_NOT_CAST}: only control changes", ExplainingRule.CAST),
    ("tapped for mana", "tap"): (
        "being tapped is not enough: a mana ability must produce mana",
        ExplainingRule.TAPPED_FOR_MANA,
    ),
    ("tapped for mana", "mana"): (
        "this mana does not come from a mana ability with {T} in its cost",
        ExplainingRule.TAPPED_FOR_MANA,
    ),
    ("dies", "leaves"): ("it does not go to a graveyard, so it does not die", ExplainingRule.DIES),
    ("enters", "gain control"): ("a change of control is no zone change, so nothing enters", ExplainingRule.ENTERS),
    ("enters", "turn face up"): ("it is on the battlefield already, so nothing enters", ExplainingRule.ENTERS),
    ("enters", "transform"): ("it is on the battlefield already, so nothing enters", ExplainingRule.ENTERS),
    ("enters", "phase in"): ("phasing in is no zone change, so nothing enters", ExplainingRule.ENTERS),
    ("turn face up", "show"): ("being revealed is not being turned face up", ExplainingRule.REVEALED),
    ("turn face up", "leaves"): ("being revealed as it leaves is not being turned face up", ExplainingRule.REVEALED),
}
"""For what an ability watches for and what happened instead, why the two differ."""
_MISTAKEN = frozenset(kind for _, kind in _LOOKALIKES)
_CAUSES = {
    "state-based": "a state-based action, which the game performs whenever a player would get priority",
    "turn-based": "a turn-based action, which the game performs by itself in this step",
    "judge": "the judge did this by hand",
}


def why_event(timeline: Timeline, number: int) -> Explanation:
    """The event's causes back to the first, what was replaced, and what came close to triggering or applying."""
    frame, event = timeline.at(number), timeline.event(number)
    return Explanation(
        frame.sentence(event),
        (
            *section("What happened", [_told(timeline, event)]),
            *section("Because", _causes(timeline, event)),
            *section("What would have happened", (*_averted(timeline, event), *_replaced(frame, event))),
            *section(
                "It led to",
                (
                    _told(timeline, each)
                    for _, each in timeline.events()
                    if each.cause and each.cause.event == number and not each.routine
                ),
            ),
            *section("Near misses", near_misses_of(timeline, number)),
        ),
    )


def why_not_triggered(timeline: Timeline, number: int, source: int) -> Explanation:
    """What each triggered ability and replacement effect of an object made of an event."""
    frame, event = timeline.at(number), timeline.event(number)
    moment, name = frame.moment, frame.world.name(source)
    verdicts = trigger_verdicts(moment, event, source)
    alike = list(_lookalikes(frame, timeline, event, source))
    triggers = alike + [_verdict(frame, each, "trigger") for each in verdicts if not (alike and each.part == "kind")]
    proposal = event.original if isinstance(event, Replaced | Stopped) else event
    replacements = [_verdict(frame, each, "apply") for each in replacement_verdicts(moment.before, proposal, source)]
    if not triggers and not replacements:
        triggers = [reason(f"{name} has no triggered ability and no replacement effect")]
    sections = (*section("Triggered abilities", triggers), *section("Replacement effects", replacements))
    return Explanation(f"{name}, and “{frame.sentence(event)}”", sections)


def near_misses_of(timeline: Timeline, number: int) -> list[Reason]:
    frame, event = timeline.at(number), timeline.event(number)
    found = [
        _verdict(frame, each, "trigger" if each.is_trigger else "apply") for each in near_misses(frame.moment, event)
    ]
    return list(dict.fromkeys([*found, *_lookalikes(frame, timeline, event)]))


def _told(timeline: Timeline, event: Event) -> Reason:
    return reason(timeline.at(event.index).sentence(event), event.rule, *event.touched, event=event.index)


def _causes(timeline: Timeline, event: Event) -> Iterator[Reason]:
    for _ in range(_LONGEST_CHAIN):
        cause = event.cause
        if cause and cause.kind in _CAUSES:
            yield reason(_CAUSES[cause.kind])
        elif cause and cause.kind == "cost":
            yield reason(f"it pays a cost of {timeline.at(event.index).world.name(cause.source)}", "", cause.source)
        earlier = cause.event if cause else None
        if cause and cause.kind == "state-based":
            earlier = _last_change(timeline, event)
        if not earlier or earlier >= event.index:
            return
        event = timeline.event(earlier)
        yield _told(timeline, event)


def _last_change(timeline: Timeline, event: Event) -> int | None:
    """The latest event that was about the same object or player, or else the latest resolution."""
    about = event.player if event.subject is None else event.subject
    start = timeline.at(event.index).moment.before.event_count
    earlier = [each for each in map(timeline.event, range(start, max(0, start - 200), -1)) if not each.routine]
    own = (each for each in earlier if about in each.touched and each.kind not in ("announce", "target", "cast"))
    return next((each.index for each in own), None) or next((e.index for e in earlier if e.kind == "resolve"), None)


def _averted(timeline: Timeline, event: Event) -> Iterator[Reason]:
    """Prevention and redirection have events of their own, just before the damage that is left."""
    if isinstance(event, Damage):
        for each in map(timeline.event, range(max(1, event.index - _NEARBY), event.index + 1)):
            if isinstance(each, Averted) and (each.original.batch, each.other) == (event.batch, event.other):
                yield _told(timeline, each)


def _replaced(frame: Frame, event: Event) -> Iterator[Reason]:
    name = frame.world.name
    for each in frame.events:
        is_own = each is event or (
            isinstance(each, Replaced)
            and event.applied
            and (event.subject, event.player) == (each.original.subject, each.original.player)
        )
        if isinstance(each, Replaced | Stopped) and is_own:
            yield reason(each.original.sentence(name), ExplainingRule.NEVER_HAPPENS)
            words = f" with “{each.text}”" if isinstance(each, Replaced) and each.text else ""
            yield reason(f"{name(each.other)} changes that{words}", each.rule, each.other, event=each.index)
            if each.player is not None:
                yield reason(f"{name(each.player)} chose to apply it next", TriggerRule.REPLACEMENT_ORDER, each.player)


def _verdict(frame: Frame, verdict: Verdict, verb: str) -> Reason:
    ability = f"“{verdict.text}” of {frame.world.name(verdict.source)}"
    if verdict.refusal is None or verdict.part == "applied":
        return reason(f"{ability} does {verb}", "", verdict.source)
    refusal = verdict.refusal
    return reason(f"{ability} does not {verb}: {refusal.reason}", refusal.rule, verdict.source, refusal.source)


def _lookalikes(frame: Frame, timeline: Timeline, event: Event, source: int | None = None) -> Iterator[Reason]:
    """Abilities that wait for an event which this one is easily taken for."""
    if _MISTAKEN.isdisjoint(event.kinds):
        return
    before, after = world_of(frame.moment.before), frame.world
    waiting = [
        (it.id, ability.text, pattern, "trigger")
        for it in before.permanents()
        for ability in (*it.values.triggers, *(it.object.printed.triggers if it.object.face_down else ()))
        for pattern in ability.patterns
    ]
    waiting += [
        (rule.source, rule.effect.text, rule.change.pattern, "apply") for rule in before.rules(Replace) if rule.source
    ]
    for id, words, pattern, verb in waiting:
        for text, rule in _resemblances(pattern, event, timeline) if source in (None, id) else ():
            if source or _is_about(pattern, event, Scope(after, Context(id))):
                yield reason(f"“{words}” of {before.name(id)} does not {verb}: {text}", rule, id)


def _is_about(pattern: Pattern, event: Event, scope: Scope) -> bool:
    """Whether the event's subject is what the ability would have wanted, for a near miss that nobody asked about."""
    if event.kind == "mana" and event.subject == scope.context.source:
        return False
    return pattern.subject is None or event.subject is None or scope.matches(pattern.subject, event.subject)


def _resemblances(pattern: Pattern, event: Event, timeline: Timeline) -> Iterator[tuple[str, str]]:
    wanted = pattern.kinds[0]
    if wanted in event.kinds or (wanted == "tapped for mana" and _made_mana(event, timeline)):
        return
    subject = timeline.at(event.index).world.known(event.subject) if event.subject is not None else None
    if event.kind == "gain control" and subject and (wanted == "cast") != (subject.object.zone is Zone.STACK):
        return
    if wanted == "cast" and not any(isinstance(node, Relation) for node in walk(pattern)) and event.kind == "retarget":
        return
    if wanted == "turn face up" and event.kind == "move" and not (subject and subject.object.face_down):
        return
    yield from (_LOOKALIKES[wanted, kind] for kind in event.kinds if (wanted, kind) in _LOOKALIKES)


def _made_mana(tapping: Event, timeline: Timeline) -> bool:
    """Whether the permanent that is tapped here is about to produce mana by it."""
    soon = map(timeline.event, range(tapping.index + 1, min(tapping.index + 12, timeline.event_count + 1)))
    return tapping.kind == "tap" and any("tapped for mana" in e.kinds and e.subject == tapping.subject for e in soon)
