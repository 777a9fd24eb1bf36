"""Adding mana (106.4), and what a permanent could produce (106.7)."""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from functools import lru_cache, partial

from attrs import define, field

from engine.abilities.ability import Activated, Triggered
from engine.abilities.changes import SetColors
from engine.abilities.designations import IdentityColors
from engine.abilities.effects.mana import AddMana, ChooseColorOf, Overlap, Palette
from engine.abilities.node import walk
from engine.abilities.rule_changes import CantHappen, Replace
from engine.model.context import Context
from engine.model.draft import one_by_one
from engine.model.events.base import Event
from engine.model.events.choices import NOTED_MANA
from engine.model.events.mana import ManaAdded, MarkedMana
from engine.model.objects import GameObject, Mana
from engine.model.questions import Word
from engine.model.state import State
from engine.rules.game import Game, Proc
from engine.rules.mana.abilities import BY_TAPPING, resolving
from engine.rules.run import Run, proposes, runs
from engine.rules.scope import Scope, counts, tests
from engine.rules.search import explore
from engine.rules.world import World, world_of
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import COLOR_LETTERS, COLORS, MANA_TYPES, written

Row = tuple[str, ...]
MANA_KINDS = frozenset({"mana", "tapped for mana"})
_SYMBOL_COLOR = re.compile(r"(?<=[{/])[WUBRG](?=[/}])")


def rows_of(effect: AddMana, scope: Scope) -> tuple[Row, ...]:
    """What there is to pick from."""
    rows = effect.options
    if palette := effect.palette:
        types = set(_types(palette, scope))
        rows += tuple((type,) for type in (COLORS if palette.colored else MANA_TYPES) if type in types)
    rows = tuple(dict.fromkeys(rows))
    return (sum(rows, ()),) if effect.mix == "each" and rows else rows


def _types(palette: Palette, scope: Scope) -> Iterable[str]:
    ids = scope.select(palette.of) if palette.of else ()
    match palette.kind:
        case "colors of":
            return (color for id in ids if (it := scope.known(id)) for color in it.values.colors)
        case "could produce":
            return (type for id in ids for type in could_produce(scope.state, id))
        case "produced":
            event = scope.context.event
            return (mana.type for mana in event.mana) if isinstance(event, ManaAdded) else ()
        case "named":
            return palette.types
        case "noted":
            return filter(None, [str(scope.chosen(NOTED_MANA) or "")])
        case "chosen":
            color = str(scope.chosen("color") or "")
            return (COLOR_LETTERS.get(color, color),)
    return commander_identity(scope) or ()


def commander_identity(scope: Scope) -> set[str] | None:
    """That of the actor's commanders together, or None if they have none (903.4f)."""
    commanders = scope.state.marks.get("commanders", ())
    assert isinstance(commanders, Iterable)
    cards = set(commanders)
    pieces = (piece for each in scope.state.objects.values() for piece in each.pieces)
    owned = [each for each in pieces if each.card in cards and each.owner == scope.actor]
    return {color for each in owned for color in color_identity(each)} if owned else None


@tests(Overlap)
def _overlap(node: Overlap, scope: Scope) -> bool:
    return not set(_types(node.first, scope)).isdisjoint(_types(node.second, scope))


def color_identity(card: GameObject) -> set[str]:
    """903.4."""
    assert card.definition is not None
    colors = {color for face in card.definition.faces for color in face.colors}
    defining = (each for face in card.definition.faces for each in face.statics if each.defining)
    colors.update(*(node.colors for each in defining for node in walk(each) if isinstance(node, SetColors)))
    printed = (re.sub(r"\([^)]*\)", "", face.cost + face.text) for face in card.definition.printed.faces)
    return colors.union(*(_SYMBOL_COLOR.findall(text) for text in printed))


def made(effect: AddMana, types: Iterable[str], scope: Scope) -> tuple[Mana, ...]:
    source = scope.context.source
    snow = (it := scope.source) is not None and it.is_a("Snow")  # 107.4h
    if effect.rider or effect.kept:
        return tuple(MarkedMana(type, source, snow, effect.only_for, effect.rider, effect.kept) for type in types)
    return tuple(Mana(type, source, snow, effect.only_for) for type in types)


def pick_row(run: Run, rows: Iterable[Row], rule: str = CastingRule.ADD_MANA) -> Proc[Row]:
    named = {written(row): row for row in rows}
    question = Word(
        player=run.actor,
        prompt="Choose which mana to add.",
        rule=rule,
        topic="mana",
        source=run.context.source,
        options=tuple(named),
    )
    return named[(yield from run.game.ask(question))]


@proposes(AddMana)
def _add(effect: AddMana, run: Run) -> Proc[list[Event]]:
    rows, types = rows_of(effect, run.scope), list[str]()
    times = one_by_one(run.scope.count(effect.times), "mana")
    if not rows:
        yield from run.game.note("No type of mana is defined, so none is added", CastingRule.UNDEFINED_MANA)
    elif effect.mix in ("any", "different"):
        for _ in range(times):
            types += yield from pick_row(run, (row for row in rows if effect.mix == "any" or row[0] not in types))
    elif times:
        is_a_choice = len(rows) > 1 or (effect.palette and not effect.mix and effect.palette.kind != "chosen")
        types += ((yield from pick_row(run, rows)) if is_a_choice else rows[0]) * times
        if is_a_choice and not effect.palette and types[0] in COLORS:  # Later words may speak of "that color".
            run.set(words=run.context.words.set("color", types[0]))
    mana = made(effect, types, run.scope)
    added = ManaAdded(
        rule=CastingRule.ADD_MANA,
        subject=run.context.source,
        player=run.actor,
        mana=mana,
        amount=len(mana),
        by_tapping=BY_TAPPING in run.context.numbers,
    )
    return [added]


@runs(ChooseColorOf)
def _choose_color(effect: ChooseColorOf, run: Run) -> Proc[None]:
    color = ""
    if rows := rows_of(AddMana((), palette=Palette("colors of", effect.of)), run.scope):
        (color,) = yield from pick_row(run, rows)
    run.set(words=run.context.words.set("color", color))


def is_altered(world: World) -> bool:
    """Whether some effect may change the mana that an ability adds."""
    patterns = [rule.change.pattern for rule in world.rules(Replace)]
    patterns += [rule.change.pattern for rule in world.rules(CantHappen)]
    return any(not MANA_KINDS.isdisjoint(pattern.kinds) for pattern in patterns)


@define
class _Inquiry:
    """Permanents may ask about each other, so the answers start from nothing and grow until none changes."""

    found: dict[int, frozenset[str]] = field(factory=dict)
    visited: set[int] = field(factory=set)


_inquiry: ContextVar[_Inquiry | None] = ContextVar("inquiry", default=None)


def could_produce(state: State, id: int) -> frozenset[str]:
    """The types of mana that its abilities would add if they resolved now, whatever they cost."""
    if (inquiry := _inquiry.get()) is None:
        return _inquire(state, id)
    if id not in inquiry.visited:
        inquiry.visited.add(id)
        inquiry.found[id] = inquiry.found.get(id, frozenset()) | _would_add(state, id)
    return inquiry.found.get(id, frozenset())


@lru_cache(maxsize=64)
def _inquire(state: State, id: int) -> frozenset[str]:
    inquiry, earlier = _Inquiry(), None
    token = _inquiry.set(inquiry)
    try:
        while earlier != inquiry.found:
            earlier, inquiry.visited = dict(inquiry.found), set()
            could_produce(state, id)
    finally:
        _inquiry.reset(token)
    return inquiry.found[id]


def _would_add(state: State, id: int) -> frozenset[str]:
    world, types = world_of(state), set[str]()
    it = world.known(id)
    for ability in it.values.working if it else ():
        if not isinstance(ability, Activated | Triggered) or not any(isinstance(n, AddMana) for n in walk(ability)):
            continue
        context = Context(id, world.controller(id))
        context = resolving(ability, context) if isinstance(ability, Activated) else context
        if isinstance(ability.effect, AddMana) and not is_altered(world):
            scope = Scope(world, context)
            types.update(*rows_of(ability.effect, scope) if scope.count(ability.effect.times) else ())
            continue
        for ending in explore(state, partial(_resolve, ability, context), observed=False):
            events = (event for moment in ending.moments for event in moment.events)
            types.update(mana.type for event in events if isinstance(event, ManaAdded) for mana in event.mana)
    return frozenset(types)


def _resolve(ability: Activated | Triggered, context: Context, game: Game) -> Proc[None]:
    return Run(game, context).do(ability.effect)


@counts(IdentityColors)
def _identity_colors(node: IdentityColors, scope: Scope) -> int:
    return len(commander_identity(scope) or ())
