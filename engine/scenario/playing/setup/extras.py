"""What a board says of controlled players, companions, Attractions and stickers."""

from attrs import evolve

from engine.model.controlling import CONTROLS, PlayerControl
from engine.model.events.attractions import FACES, with_lights
from engine.model.objects import GameObject
from engine.model.state import State
from engine.model.stickers import STICKERS, Sticker, affixed, free_stickers, stickers_on
from engine.rules.outside import COMPANION, can_be_companion
from engine.scenario.format import Scenario, Stuck
from engine.scenario.playing.setup.board import Placed, seat_of
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import Zone


def with_extras(state: State, placed: list[Placed], scenario: Scenario) -> State:
    for each in placed:
        try:
            state = _with_own(state, each)
        except InputError as error:
            error.line = error.line or each.entry.line
            raise
    masters = ((id, seat.controlled_by) for id, seat in enumerate(scenario.players) if seat.controlled_by)
    controls = tuple(PlayerControl(seat_of(scenario, name, id), id, has_begun=True) for id, name in masters)
    return evolve(state, marks=state.marks.set(CONTROLS, controls)) if controls else state


def _with_own(state: State, placed: Placed) -> State:
    entry, plain = placed.entry, state.objects[placed.id]
    if not plain.zone.admits(plain.printed.types):
        raise InputError(f'{entry.card} does not belong under "{plain.zone}"')
    if entry.lights is not None:
        if "Attraction" not in plain.printed.types:
            raise InputError(f"{entry.card} is not an Attraction, so it has no lights")
        state = with_lights(state, plain, {number: number in entry.lights for number in FACES})
    if entry.companion:
        state = _with_companion(state, plain)
    for stuck in entry.stickers:
        state = _with_sticker(state, state.objects[placed.id], stuck)
    return state


def _with_sticker(state: State, plain: GameObject, stuck: Stuck) -> State:
    if plain.zone.is_hidden or plain.zone is Zone.STICKERS:
        raise InputError(f'a card under "{plain.zone}" has no stickers')
    if (sticker := sticker_named(stuck.sticker, free_stickers(state, plain.owner))) is None:
        owner = state.players[plain.owner].name
        raise InputError(f"the sheets of {owner} have no unused sticker “{stuck.sticker}”")
    return _marked(state, plain, STICKERS, (*stickers_on(plain), affixed(sticker, plain.timestamp, stuck.after)))


def sticker_named(words: str, among: list[Sticker]) -> Sticker | None:
    """By its whole text, or else by how that starts."""
    fitting = (each for each in among if fold(each.text).startswith(fold(words)))
    return min(fitting, key=lambda each: fold(each.text) != fold(words), default=None)


def _marked(state: State, plain: GameObject, word: str, value: object) -> State:
    return evolve(state, objects=state.objects.set(plain.id, evolve(plain, marks=plain.marks.set(word, value))))


def _with_companion(state: State, plain: GameObject) -> State:
    name = plain.printed.name
    if not can_be_companion(plain):
        raise InputError(f"{name} has no companion ability")
    if plain.zone is not Zone.SIDEBOARD:
        raise InputError(f"{name} can be marked as a companion only in a sideboard")
    if any(COMPANION in state.objects[id].marks for id in state.zone(Zone.SIDEBOARD, plain.owner)):
        raise InputError(f"{state.players[plain.owner].name} can have only one companion")
    return _marked(state, plain, COMPANION, True)
