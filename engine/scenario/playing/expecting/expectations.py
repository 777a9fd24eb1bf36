"""Each form of expectation."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from engine.scenario.format import Expectation, Ref, Step
from engine.scenario.playing.expecting.filters import are_named, check_filter, has_counters, written
from engine.scenario.playing.expecting.legality import why_not
from engine.scenario.playing.references import References, shown
from engine.terms.english import listed
from engine.terms.errors import InputError
from engine.terms.mana import ManaCost
from engine.terms.mana import written as mana_symbols
from engine.terms.zones import Zone
from engine.timeline import Frame


def failure(expectation: Expectation, references: References, frames: Iterable[Frame]) -> str | None:
    """What was expected and what was found, unless it holds."""
    values: Mapping[str, Any] = expectation.values
    state, form = references.state, expectation.form
    match form:
        case "player":
            found = _player(values, references)
        case "stack":
            found = _stack(values["stack"], references)
        case "triggered":
            times = _times_triggered(values["triggered"], references, frames)
            found = None if (times == values["count"] if "count" in values else times > 0) else f"count {times}"
        case "can" | "cannot":
            refusal, values = why_not(values[form], references), {form: _keys_of(values[form])}
            verdict = f"that it is refused: {refusal}" if refusal else "that it is legal"
            found = None if (refusal is None) == (form == "can") else verdict
        case "game":
            winners = [player.name for player in state.players if player.won]
            found = f"that {listed(winners)} won" if winners else None if state.over else "that the game is not over"
        case "filter":
            found = check_filter(values, references)
    return found and f"expected {written(values)} but found {found}"


def _player(values: Mapping[str, Any], references: References) -> str | None:
    world = references.world
    player, wrong = world.state.players[references.seat(values["player"], 0)], []
    for key, wanted in values.items():
        found: object
        if key == "player":
            continue
        if key == "mana":
            types = [mana.type for mana in player.pool]
            holds, found = sorted(types) == sorted(ManaCost.parse(wanted).symbols), mana_symbols(types)
        elif key == "counters":
            holds, found = has_counters(player.counters, wanted), dict(player.counters)
        else:
            if key in ("life", "lost", "won"):
                found = getattr(player, key)
            elif key == Zone.BATTLEFIELD:
                found = len(world.permanents(player.id))
            else:
                found = sum(it.object.owner == player.id and it.object.kind == "card" for it in world.zone(Zone(key)))
            holds = found == wanted
        wrong += [] if holds else [f"{key} {written(found)}"]
    return ", ".join(wrong) or None


def _stack(wanted: int | tuple[Ref, ...], references: References) -> str | None:
    stack = references.state.stack[::-1]
    holds = len(stack) == wanted if isinstance(wanted, int) else are_named(wanted, stack, references)
    return None if holds else written([references.world.name(id) for id in stack])


def _times_triggered(ref: Ref, references: References, frames: Iterable[Frame]) -> int:
    """A name without `nth` counts every card that has or had it."""
    world, state = references.world, references.state
    named = references.named(ref) if ref.nth else references.ranked(ref, [*state.objects, *state.last_known])
    if not named:
        raise InputError(f'"{shown(ref)}" names nothing that has been in the game')
    cards = {it.object.card for id in named if (it := world.known(id))}
    sources = (event.subject for frame in frames for event in frame.events if event.kind == "trigger")
    return sum(it.object.card in cards for id in sources if id is not None and (it := world.known(id)))


def _keys_of(step: Step) -> dict[str, object]:
    pairs = [f"{shown(one)} → {shown(other)}" if other else shown(one) for one, other in step.pairs]
    keys = attrs.asdict(step, recurse=False)
    details = ("by", "ability", "targets", "modes", "x", "face_down", "using", "pay")
    main = step.subject or ("any" if step.verb == "activate" else pairs)
    return {step.verb: main} | {key: keys[key] for key in details if keys[key] is not None and keys[key] is not False}
