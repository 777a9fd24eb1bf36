"""An expectation that describes objects."""

from collections.abc import Mapping
from typing import Any

from engine.model.objects import Snapshot
from engine.rules.mana.producing import could_produce
from engine.rules.reading.amounts import mana_value
from engine.scenario.format import Ref
from engine.scenario.playing.cards import starts_with, text_of
from engine.scenario.playing.references import References, face_names, is_called, printed_name, shown
from engine.terms.english import counted
from engine.terms.mana import MANA_TYPES
from engine.terms.names import fold
from engine.terms.zones import Zone

_SHOWN = 3


def check_filter(values: Mapping[str, Any], references: References) -> str | None:
    zone, count = values.get("zone", Zone.BATTLEFIELD), values.get("count")
    keys = {key: value for key, value in values.items() if key not in ("zone", "count")}
    naming: dict[str, str] = {key: keys.pop(key) for key in ("card", "name") if key in keys}
    world = references.world
    named = [it for it in map(world.__getitem__, world.state.objects) if _is_named(it, naming, references)]
    here = {it.id for it in world.zone(zone)}
    misfits = {it.id: _misfits(it, keys, references) for it in named if it.id in here}
    matching = sum(not each for each in misfits.values())
    if matching > 0 if count is None else matching == count:
        return None
    nearest = sorted((id for id in misfits if misfits[id]), key=lambda id: (len(misfits[id]), id))
    details = [f"{world.name(id)} has {', '.join(misfits[id])}" for id in nearest] if matching < (count or 1) else []
    if naming and not misfits:
        details = sorted({f"{world.name(it.id)} is in zone {it.object.zone}" for it in named})
    return "; ".join([counted(matching, "such object"), *list(dict.fromkeys(details))[:_SHOWN]])


def _is_named(it: Snapshot, naming: Mapping[str, str], references: References) -> bool:
    plain = it.object
    if "name" in naming:
        names = (it.values.name, *it.values.names)
        if plain.is_ability:
            if references.claim(it.id, fold(naming["name"])) is None:
                return False
        elif not any(is_called(plain, name, fold(naming["name"])) for name in names):
            return False
    if "card" not in naming:
        return True
    wanted = fold(naming["card"])
    if it.id not in references.named(Ref(naming["card"])):
        return False
    if plain.is_ability or any(fold(references.labels.get(each.card, "")) == wanted for each in plain.pieces):
        return True
    cards = (plain, *plain.components)
    return any(is_called(each, name, wanted) for each in cards for name in (printed_name(each), *face_names(each)))


def _misfits(it: Snapshot, keys: Mapping[str, Any], references: References) -> list[str]:
    checks = ((key, *_check(key, wanted, it, references)) for key, wanted in keys.items())
    return [f"{key.removeprefix('not_')} {written(found)}" for key, holds, found in checks if not holds]


def _check(key: str, wanted: Any, it: Snapshot, references: References) -> tuple[bool, object]:
    """Whether it holds, and what the object has."""
    plain, values, world = it.object, it.values, references.world
    match key:
        case "controller" | "owner":
            player = it.controller if key == "controller" else plain.owner
            return references.player(wanted) == player, world.name(player)
        case "types" | "not_types":
            has = [fold(word) in map(fold, values.types) for word in wanted]
            return all(has) if key == "types" else not any(has), values.type_line or None
        case "abilities" | "not_abilities":
            texts = [text_of(ability) or ability.keyword for ability in values.abilities]
            if wanted == "none":
                return not texts, texts
            has = [_has_ability(it, words) for words in wanted]
            return all(has) if key == "abilities" else not any(has), texts
        case "colors" | "could_produce":
            letters = values.colors if key == "colors" else could_produce(references.state, it.id)
            return letters == set(wanted), [letter for letter in MANA_TYPES if letter in letters]
        case "counters":
            return has_counters(plain.counters, wanted), dict(plain.counters)
        case "attached_to":
            host = plain.attached_to
            return host is not None and bool(references.among(wanted, [host])), host is not None and world.name(host)
        case "targets":
            targets = plain.context.all_targets if plain.context and plain.zone is Zone.STACK else ()
            return are_named(wanted, targets, references), [world.name(id) for id in targets]
    found = {
        "pt": None if values.power is None else f"{values.power}/{values.toughness}",
        "mana_value": mana_value(it),
        "tapped": plain.tapped,
        "face_down": plain.face_down,
        "token": plain.kind == "token",
        "attacking": plain.attacking is not None,
        "damage": plain.damage,
    }[key]
    return found == wanted, found


def _has_ability(it: Snapshot, words: str) -> bool:
    """A keyword is that keyword alone, and not a longer word that starts with it."""
    wanted = fold(words)
    for ability in it.values.working:
        after = fold(text_of(ability) or ability.keyword).removeprefix(wanted)
        is_longer_keyword = bool(ability.keyword) and wanted[-1:].isalpha() and after[:1].isalpha()
        if ability.keyword == wanted or (starts_with(it.values, ability, words) and not is_longer_keyword):
            return True
    return False


def has_counters(held: Mapping[str, int], wanted: Mapping[str, int]) -> bool:
    folded = {fold(kind): number for kind, number in held.items()}
    return all(folded.get(fold(kind), 0) == number for kind, number in wanted.items())


def are_named(refs: tuple[Ref, ...], ids: tuple[int, ...], references: References) -> bool:
    return len(refs) == len(ids) and all(references.among(ref, [id]) for ref, id in zip(refs, ids, strict=True))


def written(value: object) -> str:
    """Much as a scenario file has it."""
    match value:
        case None:
            return "none"
        case bool():
            return str(value).lower()
        case Ref():
            return shown(value)
        case Mapping():
            return "{" + ", ".join(f"{key}: {written(each)}" for key, each in value.items()) + "}"
        case list() | tuple():
            return "[" + ", ".join(map(written, value)) + "]"
    return str(value) or '""'
