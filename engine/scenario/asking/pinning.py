"""Pin this result: what is on the table, as expectations."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from engine.model.objects import Snapshot
from engine.scenario.format import Expectation, Scenario, Step
from engine.scenario.playing import Playthrough, References
from engine.scenario.playing.expecting.expectations import failure
from engine.scenario.playing.references import printed_name
from engine.terms.errors import InputError
from engine.terms.mana import written
from engine.terms.zones import Zone

_PINNED_ZONES = (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)


def pinned(played: Playthrough) -> Scenario:
    """The scenario with one more step, which expects the table to be as play has left it."""
    scenario = played.scenario
    if played.steps_done < len(scenario.script) or played.open:
        raise InputError("a result can be pinned only once the script has been played to its end")
    references = played.references()
    found = [*_players(references), Expectation("stack", {"stack": len(played.state.stack)}), *_objects(references)]
    true = tuple(each for each in found if not failure(each, references, played.timeline))
    return evolve(scenario, script=(*scenario.script, Step("expect", expectations=true)))


def _players(references: References) -> Iterator[Expectation]:
    state = references.state
    for player in state.players:
        values: dict[str, Any] = {
            "player": player.name,
            "life": player.life,
            "hand": len(state.zone(Zone.HAND, player.id)),
        }
        values["battlefield"] = len(references.world.permanents(player.id))
        extra = {
            "mana": written(each.type for each in player.pool),
            "counters": dict(player.counters),
            "lost": player.lost,
            "won": player.won,
        }
        yield Expectation("player", values | {key: value for key, value in extra.items() if value})


def _objects(references: References) -> Iterator[Expectation]:
    objects = (
        it for zone in _PINNED_ZONES for it in references.world.zone(zone) if it.object.kind in ("card", "token")
    )
    described = [_described(it, references) for it in objects]
    alike = Counter(map(repr, described))
    for values in {repr(each): each for each in described}.values():
        counted = Expectation("filter", values | {"count": alike[repr(values)]})
        yield Expectation("filter", values) if failure(counted, references, ()) else counted


def _described(it: Snapshot, references: References) -> dict[str, Any]:
    plain, name = it.object, references.world.name
    values: dict[str, Any] = (
        {"card": printed_name(plain)} if plain.kind == "card" else {"name": it.values.name, "token": True}
    )
    if plain.zone is not Zone.BATTLEFIELD:
        holder = {"controller": name(it.controller)} if plain.zone is Zone.STACK else {"owner": name(plain.owner)}
        return values | {"zone": plain.zone} | holder
    values |= {"controller": name(it.controller), "tapped": plain.tapped}
    extra = {
        "pt": it.values.power is not None and f"{it.values.power}/{it.values.toughness}",
        "face_down": plain.face_down,
        "damage": plain.damage,
        "counters": dict(sorted(plain.counters.items())),
        "types": tuple(sorted(it.values.types - plain.base.types)[:6]),
        "not_types": tuple(sorted(plain.base.types - it.values.types)[:6]),
        "abilities": "none"
        if plain.base.abilities and not it.values.abilities
        else tuple(sorted(it.values.keywords - plain.base.keywords)),
        "attached_to": plain.attached_to is not None
        and references.world.exists(plain.attached_to)
        and references.to(plain.attached_to),
    }
    return values | {key: value for key, value in extra.items() if value}
