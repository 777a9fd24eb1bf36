"""Short facts about a card, a player or the game, for the table, the final board and comparisons."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import cast

from engine.abilities.combat import Must
from engine.model.characteristics import Characteristics
from engine.model.controlling import controls, decider
from engine.model.events.attractions import lights
from engine.model.events.choices import NOTED_MANA, NOTED_NUMBER, SECRET_OF
from engine.model.events.combat import BAND
from engine.model.events.face_down import FACE_DOWN_BY
from engine.model.events.triggers import PARTNER
from engine.model.events.zones import SHUFFLED_IN
from engine.model.objects import GameObject, Player, Snapshot, is_player
from engine.model.state import State
from engine.model.stickers import stickers_on
from engine.rules.world import World
from engine.terms.citations.combat import CombatRule
from engine.terms.english import capitalized, counted
from engine.terms.mana import COLOR_NAMES
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

_FACE_DOWN_COSTS = ("morph", "megamorph", "disguise")
_NUMBERED = ("level", "speed")
_TIES = {"protector": "Protected by", "exiled with": "With", PARTNER: "Paired with", "haunting": "Haunts"}
_FACE_DOWN_WAYS = {"manifest": "Manifested", "cloak": "Cloaked"}
_NAME_NOTHING = ("number", NOTED_NUMBER, SECRET_OF)
"""Lasting choices whose number is no chosen player or object."""


def card_badges(it: Snapshot, world: World) -> tuple[str, ...]:
    plain, badges = it.object, _own_badges(it.object, it.values)
    if plain.is_ability:
        return badges
    if (casts := _commanders(world.state).get(plain.card)) is not None:
        badges = ("Commander", *([f"Tax {{{2 * casts}}}"] if casts else []), *badges)
    if (known := lights(world.state, plain)) and (lit := sorted(filter(known.get, known))):
        badges += (f"Lit {' '.join(map(str, lit))}",)
    return (*badges, *_ties(plain, world)) if plain.marks or plain.zone is Zone.BATTLEFIELD else badges


def player_badges(player: Player, world: World) -> Iterator[str]:
    state = world.state
    if state.marks.get("monarch") == player.id:
        yield "Monarch"
    if (master := decider(state, player.id)) != player.id:
        yield f"Controlled by {world.name(master)}"
    for control in (each for each in controls(state) if each.player == player.id and not each.has_begun):
        yield f"{world.name(control.controller)} controls next {control.during}"
    yield from (f"With {world.name(mate)}" for mate in state.team_of(player.id)[1:])
    if isinstance(dealt := player.marks.get("commander damage"), Mapping):
        names = {plain.card: plain.printed.name for plain in state.objects.values() if plain.card in dealt}
        yield from (f"{amount} from {names.get(card, 'a commander')}" for card, amount in sorted(dealt.items()))
    yield from _designations(player.marks)


def game_badges(state: State) -> Iterator[str]:
    if isinstance(time := state.marks.get("day night"), str):
        yield capitalized(time)
    if state.turn.is_extra:
        yield "Extra turn"


@by_identity
def _own_badges(plain: GameObject, values: Characteristics) -> tuple[str, ...]:
    return (*_casting(plain), *_choices(plain), *_statuses(plain), *_type_badges(plain, values))


def _casting(plain: GameObject) -> Iterator[str]:
    if (context := plain.context) and plain.zone in (Zone.BATTLEFIELD, Zone.STACK):
        if "x" in context.numbers:
            yield f"X = {context.x}"
        if plain.zone is Zone.STACK:
            yield from (f"Mode {mode + 1}" for mode in context.modes)
        for word in (word for word in dict.fromkeys(context.paid) if word not in _FACE_DOWN_COSTS):
            times = context.paid.count(word)
            yield ("Kicked" if word == "kicker" else capitalized(word)) + f" ×{times}" * (times > 1)


def _choices(plain: GameObject) -> Iterator[str]:
    """A chosen player or object is among the ties."""
    for kind, value in sorted(plain.chosen.items()):
        if kind == NOTED_NUMBER:
            yield f"Noted {value}"
        elif kind == NOTED_MANA:
            yield f"Noted {{{value}}}" if value else "Noted no mana"
        elif isinstance(value, str) or kind == "number":
            yield f"Chose {COLOR_NAMES.get(str(value), value) if kind == 'color' else value}"


def _statuses(plain: GameObject) -> Iterator[str]:
    for sticker in (each.sticker for each in stickers_on(plain)):
        yield f"{capitalized(sticker.kind) if sticker.kind == 'ability' else sticker.text} sticker"
    if plain.components:
        yield " + ".join(each.printed.name for each in plain.components)
    if plain.zone is Zone.BATTLEFIELD and plain.base.has_doors:
        yield from (f"{door.name} locked" for at, door in enumerate(plain.base.parts) if at not in plain.unlocked)
    if plain.face_down and (way := _FACE_DOWN_WAYS.get(str(plain.marks.get(FACE_DOWN_BY)))):
        yield way
    if BAND in plain.marks:
        yield "In a band"
    if "plotted" in plain.marks:
        yield "Plotted"
    yield from _designations(plain.marks)


def _type_badges(plain: GameObject, values: Characteristics) -> Iterator[str]:
    if plain.zone is Zone.BATTLEFIELD:
        if "Class" in values.types and not plain.marks.get("level"):
            yield "Level 1"  # 716.2d
        base = plain.base
        if "Creature" not in values.types | base.types and (base.power, base.toughness) != (None, None):
            yield f"Printed {base.power or 0}/{base.toughness or 0}"  # 208.3
        if plain.is_double_faced and plain.face and not plain.face_down:
            yield "Back face"


def _ties(plain: GameObject, world: World) -> Iterator[str]:
    for mark, words in _TIES.items():
        if isinstance(other := plain.marks.get(mark), int) and (is_player(other) or world.known(other)):
            yield f"{words} {world.name(other)}"
    if plain.zone is Zone.BATTLEFIELD:
        for kind, value in sorted(plain.chosen.items()):
            if isinstance(value, int) and kind not in _NAME_NOTHING and (is_player(value) or world.known(value)):
                yield f"Chose {world.name(value)}"
        if held := _exilers(world.state)[plain.id]:
            yield f"Exiled {counted(held, 'card')}"
        goads = (rule for rule in world.rules(Must) if rule.change.rule == CombatRule.GOAD)
        goaders = {rule.scope(world).you for rule in goads if rule.covers(world, plain.id)}
        yield from (f"Goaded by {world.name(player)}" for player in sorted(goaders))


@lru_cache(maxsize=2)
def _exilers(state: State) -> Counter[object]:
    return Counter(state.objects[id].marks.get("exiled with") for id in state.zone(Zone.EXILE))


def _designations(marks: Mapping[str, object]) -> list[str]:
    numbered = [f"{capitalized(word)} {marks[word]}" for word in _NUMBERED if marks.get(word)]
    return numbered + [capitalized(word) for word in sorted(marks) if marks[word] is True and word != SHUFFLED_IN]


def _commanders(state: State) -> Mapping[int, int]:
    return cast(Mapping[int, int], state.marks.get("commanders", {}))
