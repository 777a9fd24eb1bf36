"""Every place where a scenario names an object or a player, so that an edit can keep them all true."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs

from engine.scenario.format import Expectation, Located, Ref, StackEntry, Step

T = TypeVar("T")
PLAYER_KEYS = ("by", "owner", "player", "controller", "goaded_by", "controlled_by")


@attrs.frozen
class Mention:
    ref: Ref
    key: str
    """The field that holds it."""
    holder: Located
    step: Step | None
    """The nearest step around it."""


Rewrite = Callable[[Mention], Ref]


def rewritten(value: T, rewrite: Rewrite) -> T:
    """Any part of a scenario, with each mention replaced. What does not change stays the same object."""
    result: T = _walk(value, "", Located(), None, rewrite)
    return result


def mentions(value: object) -> list[Mention]:
    found: list[Mention] = []

    def note(mention: Mention) -> Ref:
        found.append(mention)
        return mention.ref

    rewritten(value, note)
    return found


def split_ability(name: str) -> tuple[str, str]:
    """An ability on the stack is its source's reference and a suffix."""
    return (name[:-8], " ability") if name.lower().endswith(" ability") else (name, "")


def _walk(value: Any, key: str, holder: Located, step: Step | None, rewrite: Rewrite) -> Any:
    if isinstance(value, Ref):
        return rewrite(Mention(value, key, holder, step))
    if isinstance(value, str) and _is_reference(key, holder):
        name = rewrite(Mention(Ref(value), key, holder, step)).name
        return value if name == value else name
    if isinstance(value, tuple):
        items = tuple(_walk(item, key, holder, step, rewrite) for item in value)
        return value if all(new is old for new, old in zip(items, value, strict=True)) else items
    if isinstance(value, Mapping) and key != "counters":
        changed = _changes(value, holder, step, rewrite)
        return {**value, **changed} if changed else value
    if isinstance(value, Located):
        fields = attrs.asdict(value, recurse=False)
        changed = _changes(fields, value, value if isinstance(value, Step) else step, rewrite)
        return attrs.evolve(value, **changed) if changed else value
    return value


def _changes(values: Mapping[str, Any], holder: Located, step: Step | None, rewrite: Rewrite) -> dict[str, Any]:
    return {
        key: new for key, old in values.items() if old and (new := _walk(old, key, holder, step, rewrite)) is not old
    }


def _is_reference(key: str, holder: Located) -> bool:
    if key == "card":
        return isinstance(holder, Expectation) or (isinstance(holder, StackEntry) and holder.ability is not None)
    return key in PLAYER_KEYS
