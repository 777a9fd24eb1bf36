"""Gives the cards and players of a starting board their designations, and what they remember."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve
from immutables import Map

from engine.abilities.casting import AdditionalCost, Way
from engine.abilities.effects.edits import ReturnsAfter
from engine.abilities.effects.flow import ChooseNumber, ChooseWord
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import InZone
from engine.abilities.node import Effect, Node, substitute, walk
from engine.abilities.selectors import Fixed, Target
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.events.face_down import FACE_DOWN_BY
from engine.model.events.triggers import ECHO_DUE, PARTNER, Paired
from engine.model.objects import GameObject, is_player
from engine.oracle import compile_effect
from engine.rules.casting.ways import CAST_BY, CAST_FROM
from engine.rules.combat.history import LAST_ATTACKERS
from engine.rules.effects.returning import RETURNS, Absence
from engine.rules.game import Game, Proc
from engine.rules.reading.recollections import DEALT_DAMAGE
from engine.rules.run import Run
from engine.scenario.format import Entry, Ref, Scenario, StackEntry
from engine.scenario.playing.setup.board import Placed, seat_of
from engine.scenario.statuses import CHOSEN_KINDS, PLAYER_STATUSES, ZONE_OF
from engine.terms.english import listed
from engine.terms.errors import InputError
from engine.terms.mana import COLOR_NAMES
from engine.terms.names import fold
from engine.terms.zones import Zone

Link = Callable[[Placed, Ref], int]
_PLAIN = Entry("")
_MARKS = {word: word for word in ("solved", "monstrous", "renowned", "harnessed", "foretold")} | {
    "ring_bearer": "Ring-bearer",
    "owes_echo": ECHO_DUE,
    "dealt_damage": DEALT_DAMAGE,
}


def give_statuses(scenario: Scenario, placed: list[Placed], link: Link, game: Game) -> Proc[None]:
    """Every permanent has entered by now, so a copy has its doors, its costs and its choices."""
    for each in placed:
        if any(getattr(each.entry, key) != getattr(_PLAIN, key) for key in (*ZONE_OF, "exiled_with")):
            try:
                yield from _give_to_card(scenario, each, partial(link, each), game)
            except InputError as error:
                raise InputError(f"{each.entry.card} {error.cause}", line=each.entry.line) from None
    for seat in range(len(scenario.players)):
        _give_to_player(scenario, seat, placed, game)


def cast_context(entry: Entry | StackEntry, values: Characteristics, context: Context) -> Context:
    """With the zone that it was cast from, and the costs that were chosen (400.7d)."""
    offered, paid = cost_keywords(values), list(context.paid)
    for word in entry.cast_using:
        if word not in offered:
            hint = f", only {listed(offered, 'or')}" if offered else ""
            raise InputError(f"can't start out as cast using {word}{hint}; cast it in the script")
        paid += offered[word]
    if entry.cast_from is None:
        return evolve(context, paid=tuple(paid))
    caster = context.controller
    assert caster is not None
    context = evolve(context, paid=tuple(paid), words=context.words.set(CAST_FROM, str(entry.cast_from)))
    return context.with_objects(CAST_BY, (caster,))


def cost_keywords(values: Characteristics) -> dict[str, tuple[str, ...]]:
    """Its alternative and optional costs of which nothing lasts but that they were paid, and what each counts as."""
    found: dict[str, tuple[str, ...]] = {}
    for node in _nodes(values):
        if isinstance(node, AdditionalCost) and node.optional and node.keyword and not node.changes:
            found[node.keyword] = (node.keyword, *node.counts_as)
        elif isinstance(node, Way) and node.keyword and not (node.changes or node.face_down or node.face):
            found[node.keyword] = (node.keyword,)
    return found


def choosable(values: Characteristics) -> dict[str, tuple[str, ...]]:
    """Each kind of word that its abilities have chosen, with the options if they are limited."""
    found: dict[str, tuple[str, ...]] = {}
    for node in _nodes(values):
        if isinstance(node, ChooseWord) and node.kind in CHOSEN_KINDS:
            found[node.kind] = tuple(COLOR_NAMES[each] if node.kind == "color" else each for each in node.options)
        elif isinstance(node, ChooseNumber):
            found["number"] = ()
    return found | (
        {"player": ()} if any("chosen player" in getattr(each, "text", "") for each in values.abilities) else {}
    )


def _nodes(values: Characteristics) -> Iterator[Node]:
    return (node for ability in values.abilities for node in walk(ability, deep=True))


def _give_to_card(scenario: Scenario, placed: Placed, link: Callable[[Ref], int], game: Game) -> Proc[None]:
    entry, id = placed.entry, placed.id
    for key, zone in ZONE_OF.items():
        if getattr(entry, key) and placed.spot.zone is not zone:
            raise InputError(f'can have "{key}" only {"in exile" if zone is Zone.EXILE else "on the battlefield"}')
    plain = game.state.objects[id]
    _mark(game, id, dict(_marks(entry, plain, link, game)))
    if entry.chosen:
        chosen = {kind: _chosen(scenario, kind, word, plain.printed) for kind, word in entry.chosen.items()}
        game.change(id, chosen=plain.chosen.update(chosen))
    if entry.cast_from or entry.cast_using:
        game.change(id, context=cast_context(entry, plain.printed, plain.context or Context(id, plain.controller)))
    if entry.face_down_by == "disguise":
        game.change(id, context=Context(id, plain.controller, paid=("disguise",)))
    if entry.foretold or entry.face_down_by:
        game.change(id, face_down=True)
    if entry.paired_with:
        other = _permanent(link(entry.paired_with), game)
        partners = {game.state.objects[each].marks.get(PARTNER) for each in (id, other)}
        if partners == {None}:
            yield from game.commit([Paired(rule=None, subject=id, other=other)])
        elif partners != {id, other}:
            raise InputError("can be paired with only one creature (702.95d)")
    if entry.suspected:
        yield from _do("Suspect target creature.", id, plain.controller, game)
    for name in entry.goaded_by:
        yield from _do("Goad target creature.", id, seat_of(scenario, name, 0), game)


def _marks(entry: Entry, plain: GameObject, link: Callable[[Ref], int], game: Game) -> Iterator[tuple[str, object]]:
    yield from ((mark, True) for key, mark in _MARKS.items() if getattr(entry, key))
    if entry.level:
        yield "level", entry.level
    if entry.unlocked is not None:
        doors = [fold(door.name) for door in plain.printed.parts] if plain.printed.has_doors else []
        if wrong := next((name for name in entry.unlocked if fold(name) not in doors), None):
            raise InputError(f'has no door "{wrong}"')
        yield "unlocked", tuple(sorted({doors.index(fold(name)) for name in entry.unlocked})) or None
    if entry.prepared and plain.printed.inset is None:
        raise InputError("has no prepare spell")
    if entry.prepared is not None:
        yield "prepared", entry.prepared or None
    if entry.plotted:
        yield "plotted", game.state.turn.number - 1
    if entry.face_down_by in ("manifest", "cloak"):
        yield FACE_DOWN_BY, entry.face_down_by
    for mark, ref in (("haunting", entry.haunting), ("created with", entry.created_with)):
        if ref:
            yield mark, _permanent(link(ref), game)
    if entry.exiled_with and (keeper := game.state.objects.get(link(entry.exiled_with))):
        yield RETURNS, _absence(keeper)


def _absence(keeper: GameObject) -> Absence | None:
    """A card comes back if that is how its keeper exiles (610.3): to the zone that the ability takes cards from."""
    for ability in keeper.printed.abilities:
        nodes = list(walk(ability, deep=True))
        for exiling in (node for node in nodes if isinstance(node, MoveTo)):
            zones = (node.zone for node in (*walk(exiling.what), *nodes) if isinstance(node, InZone))
            origin = next((zone for zone in zones if zone is not Zone.EXILE), Zone.BATTLEFIELD)
            if exiling.until_gone:
                return Absence(keeper.id, origin)
            if awaited := next((edit.event for edit in exiling.edits if isinstance(edit, ReturnsAfter)), None):
                return Absence(awaited, origin, Context(keeper.id, keeper.controller))
    return None


def _chosen(scenario: Scenario, kind: str, word: str, values: Characteristics) -> str | int:
    kinds = choosable(values)
    if kind not in kinds:
        raise InputError(f"has no {kind} to choose" + (f", only {listed(kinds)}" if kinds else ""))
    if kind == "player":
        return seat_of(scenario, word, 0)
    if kind == "number" and word.isdecimal() and len(word) < 10:
        return int(word)
    if kind == "name":
        return word
    if (option := next((each for each in kinds[kind] if fold(each) == fold(word)), None)) is None:
        raise InputError(f'can\'t have "{word}" as its chosen {kind}')
    return next(letter for letter, name in COLOR_NAMES.items() if name == option) if kind == "color" else option


def _give_to_player(scenario: Scenario, id: int, placed: list[Placed], game: Game) -> None:
    seat, players = scenario.players[id], list(game.state.players)
    own = [each for each in placed if each.spot.seat == id]
    if sum(each.entry.ring_bearer for each in own) > 1:
        raise InputError(f"{seat.name} can have only one Ring-bearer (701.54a)", line=seat.line)
    marks: dict[str, object] = {mark: getattr(seat, key) for key, mark in PLAYER_STATUSES.items()}
    marks |= {"speed": seat.speed, LAST_ATTACKERS: tuple(each.id for each in own if each.entry.attacked_last_turn)}
    players[id] = evolve(players[id], marks=players[id].marks.update({k: v for k, v in marks.items() if v}))
    game.set(players=tuple(players))


def _permanent(id: int, game: Game) -> int:
    if is_player(id) or game.state.objects[id].zone is not Zone.BATTLEFIELD:
        raise InputError(f"can't be tied to {game.name(id)}, which is not a permanent")
    return id


def _do(text: str, id: int, player: int, game: Game) -> Proc[None]:
    """It was done earlier, so the permanent need not be a legal target now."""
    effect = compile_effect(text)
    assert isinstance(effect, Effect)
    aimed = substitute(effect, lambda node: Fixed((id,)) if isinstance(node, Target) else None)
    return Run(game, Context(controller=player)).do(aimed)


def _mark(game: Game, id: int, marks: dict[str, object]) -> None:
    """None takes one off."""
    merged = {**game.state.objects[id].marks, **marks}
    game.change(id, marks=Map({word: value for word, value in merged.items() if value is not None}))
