"""The starting board as the file lists it, before any card has made a choice."""

from collections.abc import Iterator
from itertools import count

from attrs import evolve, frozen
from immutables import Map

from engine.abilities.designations import in_command_zone
from engine.abilities.effects.keyword_actions import Act
from engine.abilities.node import walk
from engine.model.characteristics import Characteristics, Definition
from engine.model.context import Context
from engine.model.objects import FIRST_OBJECT_ID, TWO_FACED, GameObject, Mana, ObjectId, Player, Timestamp
from engine.model.state import Pile, State, Turn, pile_of
from engine.oracle import compile_abilities, compile_effect
from engine.scenario.editing.pieces import DEFAULT_LIBRARY
from engine.scenario.editing.spot import Spot
from engine.scenario.format import Entry, Scenario, Seat
from engine.scenario.playing.cards import Cards
from engine.terms.errors import InputError
from engine.terms.mana import ManaCost
from engine.terms.names import fold
from engine.terms.zones import STEPS, Zone

_USUAL_LIFE = Seat("").life


@frozen
class Placed:
    id: int
    """The object, and its physical card too."""
    entry: Entry
    spot: Spot


def lay_out(cards: Cards) -> tuple[State, list[Placed]]:
    """Permanents have the earliest timestamps, and then the other cards in the order of the file."""
    scenario = cards.scenario
    listed = sorted(_listed(scenario), key=lambda each: (each[1].zone is not Zone.BATTLEFIELD, _age(*each)))
    ids = map(ObjectId, count(FIRST_OBJECT_ID))
    placed = [Placed(next(ids), entry, spot) for entry, spot in listed]
    objects = [_melded(_object(each, cards), cards, ids) for each in placed]
    for seat, player in enumerate(scenario.players):
        objects += [_emblem(next(ids), seat, text) for text in player.emblems]
        objects += [_the_ring(next(ids), seat, player.tempted)] if player.tempted else []
    piles: dict[Pile, list[int]] = {}
    for each in objects:
        piles.setdefault(pile_of(each.zone, each.owner), []).append(each.id)
    state = State(
        players=tuple(_players(scenario)),
        objects=Map({each.id: evolve(each, timestamp=Timestamp(n)) for n, each in enumerate(objects, 1)}),
        piles=Map({pile: tuple(ids[::-1] if pile[0].is_deck else ids) for pile, ids in piles.items()}),
        turn=_turn(scenario),
        marks=_marks(scenario, placed),
        free_mana=scenario.free_mana,
        seed=scenario.seed,
        next_id=next(ids),
        clock=len(objects),
    )
    return state, placed


def seat_of(scenario: Scenario, name: str | None, default: int) -> int:
    seats = [fold(seat.name) for seat in scenario.players]
    if name is not None and fold(name) not in seats:
        raise InputError(f'there is no player "{name}"')
    return default if name is None else seats.index(fold(name))


def named_face(definition: Definition, name: str) -> int | None:
    names = [fold(face.name) for face in definition.printed.faces]
    return names.index(fold(name)) if len(names) > 1 and fold(name) in names else None


def _listed(scenario: Scenario) -> Iterator[tuple[Entry, Spot]]:
    for seat, player in enumerate(scenario.players):
        for zone in Zone:
            entries = player.zones.get(zone, DEFAULT_LIBRARY if zone is Zone.LIBRARY else ())
            singles = (entry for entry in entries for _ in range(entry.count))
            yield from ((entry, Spot(seat, zone, index)) for index, entry in enumerate(singles))


def _age(entry: Entry, spot: Spot) -> int:
    return entry.timestamp if spot.zone is Zone.BATTLEFIELD else 0


def _players(scenario: Scenario) -> Iterator[Player]:
    """A team has one life total and one poison count, which either player's entry may give (810.4, 810.10)."""
    teams = [seat.team and fold(seat.team) for seat in scenario.players]
    for id, seat in enumerate(scenario.players):
        mates = [
            each
            for each, team in zip(scenario.players, teams, strict=True)
            if each is seat or (team and team == teams[id])
        ]
        poison = max(each.counters.get("poison", 0) for each in mates)
        yield Player(
            id=id,
            name=seat.name,
            life=next((each.life for each in mates if each.life != _USUAL_LIFE), _USUAL_LIFE),
            team=teams.index(teams[id]) if seat.team else None,
            counters=Map({kind: number for kind, number in {**seat.counters, "poison": poison}.items() if number}),
            pool=tuple(map(Mana, ManaCost.parse(seat.mana).symbols)),
        )


def _object(placed: Placed, cards: Cards) -> GameObject:
    entry, zone, seat = placed.entry, placed.spot.zone, placed.spot.seat or 0
    definition = cards.definition(entry.card, entry.line)
    is_permanent, layout = zone is Zone.BATTLEFIELD, definition.printed.layout
    owner = seat_of(cards.scenario, entry.owner, seat) if zone.is_shared else seat
    named, context = named_face(definition, entry.card) if is_permanent else None, None
    if entry.x is not None or entry.kicked:
        numbers = Map({} if entry.x is None else {"x": entry.x})
        context = Context(placed.id, seat, paid=("kicker",) * entry.kicked, numbers=numbers)
    return GameObject(
        id=placed.id,
        card=placed.id,
        owner=owner,
        zone=zone,
        controller=seat if is_permanent else owner,
        kind="token" if entry.token or layout in ("token", "double_faced_token") else "card",
        definition=definition,
        face=(named or None) if layout in TWO_FACED else None,
        marks=_status(definition, named),
        tapped=entry.tapped,
        face_down=entry.face_down,
        phased_out=entry.phased_out,
        summoning_sick=entry.summoning_sick,
        counters=Map({kind: number for kind, number in (entry.counters or {}).items() if number}),
        damage=entry.damage,
        context=context,
    )


def _status(definition: Definition, named: int | None) -> Map[str, object]:
    """A Room that is named by a door has that door unlocked, and a flip card named by its lower half is flipped."""
    if named is not None and definition.whole.has_doors:
        return Map({"unlocked": (named,)})
    return Map({"flipped": True} if named and definition.whole.parts else {})


def _melded(plain: GameObject, cards: Cards, ids: Iterator[int]) -> GameObject:
    """A melded permanent is its two cards (712.4a)."""
    is_card = plain.definition and plain.kind == "card" and plain.zone is Zone.BATTLEFIELD
    if not (pair := cards.meld_pair(plain.definition) if plain.definition and is_card else ()):
        return plain
    parts = tuple(
        evolve(plain, card=card, definition=each) for card, each in zip((plain.card, next(ids)), pair, strict=True)
    )
    return evolve(
        plain, components=parts, values=evolve(plain.printed, mana_value=sum(p.printed.mana_value for p in parts))
    )


def _emblem(id: int, seat: int, text: str) -> GameObject:
    values = Characteristics(abilities=tuple(map(in_command_zone, compile_abilities(text))))
    return GameObject(id=id, card=id, owner=seat, controller=seat, zone=Zone.COMMAND, kind="emblem", values=values)


def _the_ring(id: int, seat: int, times: int) -> GameObject:
    """701.54c."""
    tempting = next(node for node in walk(compile_effect("The Ring tempts you.")) if isinstance(node, Act))
    return evolve(_emblem(id, seat, ""), values=Characteristics("The Ring", abilities=tempting.abilities[:times]))


def _turn(scenario: Scenario) -> Turn:
    given, active = scenario.turn, seat_of(scenario, scenario.turn.player, 0)
    turn = Turn(given.number, active, given.step, STEPS[STEPS.index(given.step) + 1 :])
    turn = evolve(
        turn, lost_life_before=tuple(n for n, seat in enumerate(scenario.players) if seat.lost_life_last_turn)
    )
    spells = [seat.spells_last_turn for seat in scenario.players]
    if spells.count(None) == len(spells):
        return turn
    team = scenario.players[active].team
    earlier = ((active - back) % len(spells) for back in range(1, len(spells)))
    previous = next(seat for seat in earlier if not team or fold(scenario.players[seat].team or "") != fold(team))
    return evolve(turn, previous=previous, spells_before=tuple(count or 0 for count in spells))


def _marks(scenario: Scenario, placed: list[Placed]) -> Map[str, object]:
    commanders = Map({each.id: each.entry.commander_casts for each in placed if each.entry.commander})
    monarch = next((id for id, seat in enumerate(scenario.players) if seat.monarch), None)
    marks = {"commanders": commanders or None, "monarch": monarch, "day night": scenario.day_night}
    return Map({word: value for word, value in marks.items() if value is not None})
