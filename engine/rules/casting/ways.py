"""The ways in which a player may cast a card now, and choosing one (601.2b, 601.3).

`engine.abilities.casting` has the changes that cards make. What the game itself allows or charges goes in `inherent`,
and which faces a layout offers in `castable_faces`.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from attrs import evolve, frozen

from engine.abilities.ability import Static
from engine.abilities.casting import BOTH_HALVES, Way
from engine.abilities.changes import Continuous
from engine.abilities.node import Change, Filter, walk
from engine.abilities.selectors import Fixed
from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot
from engine.model.questions import Item, Select, YesNo
from engine.model.refusal import Refusal
from engine.model.state import Lasting
from engine.rules.game import Game, Proc
from engine.rules.layers.in_force import Rule, from_lasting
from engine.rules.permissions import allowed, heeds
from engine.rules.world import World, world_of
from engine.terms.citations.casting import CastingRule
from engine.terms.memo import by_identity
from engine.terms.registry import Hooks, Registry
from engine.terms.zones import Zone

_AS_THOUGH_THEIRS = "play as though in their graveyard"
heeds(Way, _AS_THOUGH_THEIRS)
C = TypeVar("C", bound=Change)
NO_KEYWORD = "alternative"

castable_faces: Registry[str, Callable[[GameObject], tuple[int | None, ...]]] = Registry()
"""By layout: the faces that can be cast or played, where that is not just the front."""
inherent: Hooks[Callable[[World, Snapshot, int], Iterable[Change]]] = Hooks()
"""The game's own changes about a card or a spell, for the player who casts it: a Way, an AdditionalCost, a CostChange.

Each is asked about the card where it is, and about the spell, whose context has the zone under the word CAST_FROM.
"""
CAST_FROM = "cast from"
CAST_AS, CAST_BY = "cast as", "cast by"
"""Slots in a spell's context, for the object that its card was and for the player who cast it."""


@frozen(kw_only=True)
class OnlyYes(YesNo):
    """For the only way that there is, which a script may still name."""

    def answers(self) -> Iterator[bool]:
        yield True


@frozen(eq=False)
class Option:
    """A face, the permission to cast it, and perhaps another effect's alternative cost."""

    face: int | None
    rules: tuple[Rule[Way], ...]

    @property
    def ways(self) -> list[Way]:
        return [rule.change for rule in self.rules]

    @property
    def face_down(self) -> bool:
        return any(way.face_down for way in self.ways)

    @property
    def labels(self) -> list[str]:
        """Its words in a step's `using`."""
        return [way.keyword or NO_KEYWORD for way in self.ways if way.keyword or way.costs is not None]

    @property
    def text(self) -> str:
        return " ".join(filter(None, (rule.effect.text for rule in self.rules))) or "As usual."


def given(change: C, id: int, context: Context) -> Rule[C]:
    """A change that holds for one casting, without being in the state."""
    return Rule(change, from_lasting(Lasting(Continuous(Fixed((id,)), (change,), words=change.words), context, 0)))


def about(world: World, kind: type[C], id: int, player: int) -> list[Rule[C]]:
    """The changes of a kind that apply to a card, a spell or an ability."""
    hooks = () if world[id].object.is_ability else inherent
    own = (change for hook in hooks for change in hook(world, world[id], player) if isinstance(change, kind))
    found = [rule for rule in world.rules(kind) if rule.covers(world, id)]
    return found + [given(change, id, Context(id, player)) for change in own]


def faces_of(card: GameObject) -> tuple[int | None, ...]:
    layout = card.definition.printed.layout if card.definition and card.values is None else ""
    return castable_faces[layout](card) if layout in castable_faces else (card.face,)


def with_face(world: World, id: int, face: int | None) -> World:
    """The world in which the card has just that face's characteristics (601.3e)."""
    card = world.state.objects[id]
    if card.face == face and not card.face_down:
        return world
    objects = world.state.objects.set(id, evolve(card, face=face, face_down=False))
    return world_of(evolve(world.state, objects=objects))


def after(world: World, move: Move) -> World:
    draft = Draft(world.state, world.__getitem__)
    move.apply(draft)
    return world_of(draft.finish())


def _as_though_theirs(world: World, id: int, player: int) -> World:
    """The world in which the card is in the player's graveyard."""
    draft = Draft(world.state, world.__getitem__)
    card = draft.objects[id]
    draft.pile(card.zone, card.owner).remove(id)
    draft.pile(Zone.GRAVEYARD, player).append(id)
    draft.change(id, zone=Zone.GRAVEYARD, owner=player, controller=player)
    return world_of(draft.finish())


def usable(world: World, id: int, player: int) -> list[Rule[Way]]:
    found = _usable(world, id, player)
    if allowed(world, _AS_THOUGH_THEIRS, player, id):
        found += [rule for rule in _usable(_as_though_theirs(world, id, player), id, player) if rule.change.permits]
    return found


def _usable(world: World, id: int, player: int) -> list[Rule[Way]]:
    return [
        rule
        for rule in about(world, Way, id, player)
        if rule.scope(world).about(id).among(rule.change.player, player)
        and (rule.change.cards is None or rule.scope(world).matches(rule.change.cards, id))
        and not (rule.change.limit and _was_used(rule, world))
    ]


def _was_used(rule: Rule[Way], world: World) -> bool:
    return any(usage(rule) in past.event.applied for past in world.state.this_turn("move"))


def usage(rule: Rule[Way]) -> Hashable:
    """Kept on the move that used a limited way."""
    return "way", rule.effect.key


def use_up(game: Game, option: Option) -> frozenset[Hashable]:
    """A permission for one card ends. Gives what the move must record of those that are for once each turn."""
    spent = [rule.effect.origin for rule in option.rules if rule.change.limit == "once"]
    if spent:
        game.set(effects=tuple(each for each in game.state.effects if not any(each is other for other in spent)))
    return frozenset(usage(rule) for rule in option.rules if rule.change.limit == "each turn")


def from_hand(world: World, id: int, player: int) -> list[Rule[Way]]:
    held = id in world.state.zone(Zone.HAND, player)
    return [given(Way(permits=True, lands=True), id, Context(id, player))] if held else []


def options(
    world: World, player: int, id: int, propose: Callable[[int | None, bool], Move], instructed: Rule[Way] | None
) -> list[Option]:
    """`instructed` is the permission of an effect that casts it now, which is then the only one."""
    found: list[Option] = []
    faces = faces_of(world.state.objects[id])
    for face in faces:
        seen = with_face(world, id, face)
        rules = [rule for rule in usable(seen, id, player) if rule.change.spells and not _is_hidden(rule, world[id])]
        proposal = propose(face, False)
        gained = usable(after(world, proposal), proposal.result, player) if _grants_ways(world) else []
        rules += [rule for rule in gained if not rule.change.permits and all(rule.change != r.change for r in rules)]
        permissions = [rule for rule in rules if rule.change.permits]
        for permission in [instructed] if instructed else from_hand(world, id, player) + permissions:
            others = [rule for rule in rules if not rule.change.permits]
            found.append(Option(face, (permission,)))
            found += [
                Option(face, (permission, other))
                for other in others
                if permission.change.costs is None or other.change.costs is None  # 118.9a
            ]
    found = [_turned(option) for option in found if option.face == faces[0] or _turned(option) is option]
    card = world.state.objects[id]
    if not card.is_double_faced:  # 712.11a
        found = [option for option in found if all(way.face in (None, BOTH_HALVES) for way in option.ways)]
    is_held = card.zone is Zone.HAND
    return [option for option in found if _is_coherent(option, is_held) and _could_be(option, world, propose)]


def _is_hidden(rule: Rule[Way], card: Snapshot) -> bool:
    """A face-down card has no ability of its own that could let it be cast (406.3a)."""
    is_printed = rule.source == card.id and isinstance(rule.effect.origin, Static)
    return card.object.face_down and is_printed and rule.change.permits and not rule.change.keyword


def _is_coherent(option: Option, is_held: bool) -> bool:
    needed, last = option.ways[0].using, option.ways[-1]
    return last.keyword == needed if needed else is_held or not last.from_hand


def _grants_ways(world: World) -> bool:
    """Whether an effect could give a spell a way that its card lacks."""
    statics = (ability for it in world.permanents() for ability in it.values.statics)
    effects = (*(each.effect for each in statics), *(each.effect for each in world.state.effects))
    return any(_mentions_way(effect) for effect in effects)


@by_identity
def _mentions_way(effect: Continuous) -> bool:
    return any(isinstance(node, Way) for node in walk(effect, deep=True))


def _turned(option: Option) -> Option:
    face = next((way.face for way in option.ways if way.face is not None), None)
    return option if face is None else evolve(option, face=None if face == BOTH_HALVES else face)


def _could_be(option: Option, world: World, propose: Callable[[int | None, bool], Move]) -> bool:
    """Whether the spell can fit what its ways ask for. What X or a change could still alter is checked later."""
    if not any(way.spell for way in option.ways) or any(way.changes and way.keyword for way in option.ways):
        return True
    proposal = propose(option.face, option.face_down)
    seen = after(world, proposal)
    cost = seen[proposal.result].values.cost
    return (cost is not None and "X" in cost.symbols) or misfit(option, seen, proposal.result) is None


def misfit(option: Option, world: World, spell: int) -> Rule[Way] | None:
    wanting = (rule for rule in option.rules if (wanted := rule.change.spell) and not _fits(rule, wanted, world, spell))
    return next(wanting, None)


def _fits(rule: Rule[Way], wanted: Filter, world: World, spell: int) -> bool:
    return rule.scope(world).about(spell).matches(wanted, spell)


def choose(
    game: Game,
    player: int,
    id: int,
    found: list[Option],
    settled: Iterable[str] = (),
    *,
    narrowed: bool = False,
    works: Callable[[Option], bool] = lambda option: True,
) -> Proc[Option]:
    """Ask about each keyword in turn, and then about whatever still differs.

    If the faces were `narrowed` down to one, a script may still name it. Where one of several costs must be picked,
    the one that is assumed is one that `works`.
    """
    for label in dict.fromkeys(label for option in found for label in option.labels if label not in settled):
        using = [option for option in found if label in option.labels]
        if using:
            text = next(rule.effect.text for rule in reversed(using[0].rules))
            others = [each for each in found if each not in using]
            is_needed = all(each.labels for each in others) and not any(map(works, others))
            question = (YesNo if others else OnlyYes)(
                player=player,
                prompt=f"Cast {game.name(id)} with “{text or label}”?",
                rule=CastingRule.ALTERNATIVE_COST,
                topic="using",
                source=id,
                keyword=label,
                assumed=is_needed,
            )
            is_used = yield from game.ask(question)
            if not (is_used or others) and any(way.costs is not None for way in using[0].ways):
                yield from game.require(Refusal(CastingRule.PERMISSION, f"it can be cast only with “{text or label}”"))
            found = using if is_used else others or using
    faces = list(dict.fromkeys(option.face for option in found))
    if len(faces) > 1 or narrowed:
        face = yield from choose_face(game, player, id, faces)
        found = [option for option in found if option.face == face]
    found = list(
        {
            tuple(option.ways): option for option in sorted(found, key=lambda each: (_burden(each), -_benefit(each)))
        }.values()
    )
    prices = {way.costs for option in found for way in option.ways} - {None}
    if len(found) == 1 or not (_burden(found[0]) or len(prices) > 1):
        return found[0]
    first = next(filter(works, found), found[0])
    found.sort(key=lambda option: option is not first)
    items = tuple(Item(option.text, option.rules[-1].source) for option in found)
    return found[(yield from _select(game, player, id, "Choose which effect to use.", "apply", items))]


def choose_face(game: Game, player: int, id: int, faces: list[int | None]) -> Proc[int | None]:
    card = game.state.objects[id]
    items = tuple(Item(evolve(card, face=face).printed.name) for face in faces)
    return faces[(yield from _select(game, player, id, "Choose which face to use.", "face", items))]


def _burden(option: Option) -> int:
    """Nobody is asked about an option that has no cost, limit or rider of its own."""
    return sum(bool(way.costs or way.extra or way.limit or way.changes) for way in option.ways)


def _benefit(option: Option) -> int:
    return sum(way.flash + len(way.any_mana) for way in option.ways)


def _select(game: Game, player: int, id: int, prompt: str, topic: str, items: tuple[Item, ...]) -> Proc[int]:
    question = Select(player=player, prompt=prompt, rule=CastingRule.PERMISSION, topic=topic, source=id, items=items)
    return (yield from game.ask(question))[0]
