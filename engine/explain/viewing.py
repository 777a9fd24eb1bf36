"""A state as the table shows it."""

from collections.abc import Iterable, Mapping

from attrs import evolve

from engine.abilities.ability import Activated, Unread
from engine.abilities.effects.mana import AddMana
from engine.abilities.node import Ability
from engine.explain.badges import card_badges, game_badges, player_badges
from engine.explain.view import CardView, LineView, PlayerView, TableView
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.objects import GameObject, Player, Snapshot
from engine.model.state import State
from engine.rules.layers.copiable import copiable
from engine.rules.scope import Scope
from engine.rules.world import World, world_of
from engine.terms.english import capitalized
from engine.terms.mana import COLORS, written
from engine.terms.memo import by_identity
from engine.terms.printed import PrintedCard, PrintedFace
from engine.terms.zones import Zone
from engine.timeline import Frame

_HELD = tuple(zone for zone in Zone if zone is not Zone.STACK)
_IN_PLAY = (Zone.BATTLEFIELD, Zone.STACK)


def frame_view(frame: Frame) -> TableView:
    """The table just after a frame's events, with what they touched."""
    touched = (id for event in frame.events for id in event.touched)
    return table_view(frame.state, touched=touched, before=frame.moment.before)


def table_view(state: State, touched: Iterable[int] = (), before: State | None = None) -> TableView:
    """What has changed its targets since `before` also shows the old ones."""
    world = world_of(state)
    ending = "Game over" if any(player.won for player in state.players) else "Draw"
    held: dict[tuple[int, Zone], list[CardView]] = {}
    for zone in _HELD:
        for id in state.zone(zone):
            card = card_view(world, id)
            held.setdefault((card.controller, zone), []).append(card)
    return TableView(
        players=tuple(_player_view(player, held, world) for player in state.players),
        stack=tuple(_with_former_targets(card_view(world, id), before) for id in reversed(state.stack)),
        turn=state.turn.number,
        step=state.turn.step,
        active=state.turn.active,
        priority=state.priority,
        waiting_triggers=tuple(_ability_name(world, each.context.source) for each in state.waiting),
        badges=(*game_badges(state), *([ending] if state.over else [])),
        touched=frozenset(touched),
    )


def card_view(world: World, id: int) -> CardView:
    it = world[id]
    plain = it.object
    if plain.is_ability:
        return _ability_view(it, world)
    view = _own_view(plain, it.values, it.controller, _is_renamed(it, world))
    return evolve(view, badges=badges) if (badges := card_badges(it, world)) else view


def _is_renamed(it: Snapshot, world: World) -> bool:
    """It has another name, and not because it is a copy."""
    name = it.object.printed.name
    return it.values.name != name and copiable(Scope(world, Context(it.id)), it.object).name == name


def printed_view(values: Characteristics) -> CardView:
    """A card that is not in any game, such as a search result."""
    plain = GameObject(id=-1, card=-1, owner=0, controller=0, zone=Zone.HAND, values=values)
    return _own_view(plain, values, 0, False)


def as_card(values: Characteristics) -> PrintedCard:
    """What a token or an emblem would say if it were printed."""
    view = printed_view(values)
    power, _, toughness = view.pt.partition("/")
    text = "\n".join(line.text for line in view.lines)
    face = PrintedFace(view.name, view.cost, view.type_line, text, power or None, toughness or None, colors=view.colors)
    return PrintedCard(view.name, (face,), "token")


@by_identity
def _own_view(plain: GameObject, values: Characteristics, controller: int, is_renamed: bool) -> CardView:
    printed = plain.with_status(plain.printed)
    if plain.definition and plain.values is not None and plain.kind == "card":
        printed = plain.definition.whole
    compared = plain.base if plain.face_down else printed
    is_permanent = plain.zone is Zone.BATTLEFIELD
    lines = _lines(values.abilities, compared.abilities, is_copy=values.name != compared.name and not is_renamed)
    return CardView(
        id=plain.id,
        name=values.name or ("Emblem" if plain.kind == "emblem" else ""),
        zone=plain.zone,
        owner=plain.owner,
        controller=controller,
        printed_name=printed.name or plain.printed.name,
        card=plain.card,
        kind=plain.kind,
        cost=str(values.cost or ""),
        colors="".join(color for color in COLORS if color in values.colors),
        mana_colors=_mana_colors(values),
        type_line=values.type_line,
        types=values.types,
        lines=_with_parts(lines, plain, values),
        pt=_pt(values) if "Creature" in values.types or not is_permanent else "",
        changed=_changed(values, compared),
        counters=tuple(sorted((kind, number) for kind, number in plain.counters.items() if number)),
        damage=plain.damage,
        tapped=plain.tapped,
        face_down=plain.face_down,
        summoning_sick=is_permanent and plain.summoning_sick and "Creature" in values.types,
        phased_out=plain.phased_out,
        attached_to=plain.attached_to,
        attacking=plain.attacking,
        blocking=plain.blocking,
        targets=_targets(plain),
        timestamp=plain.timestamp,
    )


def _ability_view(it: Snapshot, world: World) -> CardView:
    plain = it.object
    origin = plain.context.source if plain.context else None
    source = None if origin is None else world.known(origin)
    return CardView(
        id=plain.id,
        name=_ability_name(world, origin),
        zone=plain.zone,
        owner=plain.owner,
        controller=it.controller,
        card=plain.card,
        kind=plain.kind,
        colors="".join(color for color in COLORS if source and color in source.values.colors),
        type_line=f"{capitalized(plain.kind)} ability",
        lines=(_line(plain.ability),) if plain.ability else (),
        targets=_targets(plain),
        badges=card_badges(it, world),
        timestamp=plain.timestamp,
    )


def _ability_name(world: World, source: int | None) -> str:
    return "Game ability" if source is None else f"{capitalized(world.name(source))} ability"


def _targets(plain: GameObject) -> tuple[int, ...]:
    return plain.context.all_targets if plain.context and plain.zone is Zone.STACK else ()


def _with_former_targets(card: CardView, before: State | None) -> CardView:
    earlier = before.objects.get(card.id) if before else None
    former = tuple(id for id in _targets(earlier) if id not in card.targets) if earlier else ()
    return evolve(card, former_targets=former) if former else card


def _pt(values: Characteristics) -> str:
    return "" if values.power is None and values.toughness is None else f"{values.power or 0}/{values.toughness or 0}"


def _changed(now: Characteristics, printed: Characteristics) -> frozenset[str]:
    if now is printed:
        return frozenset()
    differs = {name: getattr(now, name) != getattr(printed, name) for name in ("name", "cost", "colors", "type_line")}
    return frozenset(name for name, so in (differs | {"pt": _pt(now) != _pt(printed)}).items() if so)


def _line(ability: Ability) -> LineView:
    if isinstance(ability, Unread):
        return LineView(ability.line, "unread", ability.stopped_at)
    return LineView(capitalized(ability.text or ability.keyword))


def _lines(now: tuple[Ability, ...], printed: tuple[Ability, ...], *, is_copy: bool) -> tuple[LineView, ...]:
    """The printed lines in their order, struck out where lost, and then what was gained."""
    left, lines = _texts(now), []
    if is_copy or now is printed:
        return tuple(left)
    for line in _texts(printed):
        lines.append(left.pop(left.index(line)) if line in left else LineView(line.text, "lost"))
    lines += [line if line.status == "unread" else evolve(line, status="gained") for line in left]
    return tuple(lines)


def _texts(abilities: tuple[Ability, ...]) -> list[LineView]:
    """A Class's level bar stands for two abilities (716.2a), and is shown once."""
    lines = [line for line in map(_line, abilities) if line.text]
    earlier = ("", *(line.text for line in lines))
    return [evolve(line, text=line.text.removeprefix(f"{bar}\n")) for bar, line in zip(earlier, lines, strict=False)]


def _with_parts(lines: tuple[LineView, ...], plain: GameObject, values: Characteristics) -> tuple[LineView, ...]:
    """Each half of a split card under its name, and then the parts that are printed on it but do not count now."""
    if plain.face_down:
        return lines
    faces = plain.definition.faces if plain.definition and plain.values is None else ()
    parts = values.parts or faces
    result, place = list(lines), 0
    for half in (part for part in parts if part.name in values.names and len(values.names) > 1):
        result.insert(place, _heading(half))
        place += 1 + len(_texts(half.abilities))
    can_be_chosen = plain.zone not in _IN_PLAY or (values.has_doors and plain.zone is Zone.BATTLEFIELD)
    for part in (part for part in parts if can_be_chosen and part.name not in values.names):
        asides = (line if line.status == "unread" else evolve(line, status="aside") for line in _texts(part.abilities))
        result += [_heading(part, "" if values.has_doors else part.type_line, _pt(part)), *asides]
    return tuple(result)


def _heading(part: Characteristics, *more: str) -> LineView:
    return LineView(" · ".join(filter(None, (f"{part.name} {part.cost or ''}".strip(), *more))), "heading")


def _mana_colors(values: Characteristics) -> str:
    effects = (ability.effect for ability in values.all(Activated)) if "Land" in values.types else ()
    made = {kind for effect in effects if isinstance(effect, AddMana) for row in effect.options for kind in row}
    return "".join(color for color in COLORS if color in made)


def _player_view(player: Player, held: Mapping[tuple[int, Zone], list[CardView]], world: World) -> PlayerView:
    zones = {zone: tuple(held.get((player.id, zone), ())) for zone in _HELD}
    return PlayerView(
        id=player.id,
        name=player.name,
        life=player.life,
        mana=written(mana.type for mana in player.pool),
        counters=tuple(sorted((kind, number) for kind, number in player.counters.items() if number)),
        badges=tuple(player_badges(player, world)),
        battlefield=zones[Zone.BATTLEFIELD],
        hand=zones[Zone.HAND],
        library=zones[Zone.LIBRARY][::-1],
        graveyard=zones[Zone.GRAVEYARD],
        exile=zones[Zone.EXILE],
        command=zones[Zone.COMMAND],
        sideboard=zones[Zone.SIDEBOARD],
        attractions=zones[Zone.ATTRACTIONS][::-1],
        stickers=zones[Zone.STICKERS],
        lost=player.lost,
        won=player.won,
    )
