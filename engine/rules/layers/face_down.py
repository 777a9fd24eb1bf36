"""Turning permanents face up and face down (708), and manifesting (701.40, 701.58, 701.62)."""

from attrs import evolve, frozen

from engine.abilities.ability import Keyword
from engine.abilities.effects.copies import BecomeCopy
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.face_down import AsTurnedUp, EnterFaceDown, Manifest, ManifestDread, TurnFace, TurnUpCost
from engine.abilities.filters import PERMANENT, Not, Status, all_of
from engine.abilities.node import Effect, Filter, walk
from engine.model.actions import Special
from engine.model.characteristics import FACE_DOWN
from engine.model.context import Context
from engine.model.events.base import Cause, Event
from engine.model.events.face_down import FACE_DOWN_BY, ManifestedDread, TurnedFaceDown, TurnedFaceUp
from engine.model.events.permanents import CountersAdded
from engine.model.events.zones import Move
from engine.model.objects import GameObject
from engine.model.questions import Pick, YesNo
from engine.model.refusal import Illegal, Refusal
from engine.model.state import State
from engine.rules.casting import costs
from engine.rules.casting.announcing import choose_x
from engine.rules.casting.occasions import special_cost
from engine.rules.game import Game, Proc
from engine.rules.layers.copiable import with_exceptions
from engine.rules.moving import move, with_mark
from engine.rules.permissions import barred, heeds
from engine.rules.run import Run, hinders, runs
from engine.rules.turns.actions import special_action
from engine.rules.world import World, world_of
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.layers import FaceDownRule
from engine.terms.zones import Zone

heeds(AsTurnedUp, TurnUpCost, "be turned face up")
_RULE_OF = {"morph": FaceDownRule.MORPH, "megamorph": FaceDownRule.MORPH, "disguise": FaceDownRule.DISGUISE}
_FOR_ITS_MANA_COST = {"manifest": FaceDownRule.MANIFESTED, "cloak": FaceDownRule.CLOAKED}


@frozen
class WayUp:
    keyword: str
    costs: tuple[Effect, ...]
    rule: str


def _if_face_up(state: State, id: int) -> World:
    return world_of(evolve(state, objects=state.objects.set(id, evolve(state.objects[id], face_down=False))))


def ways_up(state: State, id: int) -> list[WayUp]:
    """By the abilities that it would have if it were face up (702.37e), or by the card itself (701.40b)."""
    plain = state.objects[id]
    face_up = _if_face_up(state, id)[id]
    ways = [
        WayUp(each.keyword, each.argument.costs, _RULE_OF[each.keyword])
        for each in face_up.values.all(Keyword)
        if isinstance(each.argument, TurnUpCost)
    ]
    card, how = plain.printed, str(plain.marks.get(FACE_DOWN_BY))
    if how in _FOR_ITS_MANA_COST and "Creature" in card.types and card.cost:
        ways.append(WayUp(how, (PayMana(card.cost),), _FOR_ITS_MANA_COST[how]))
    return ways


@special_action("turn_face_up")
def _turn_face_up(action: Special, game: Game) -> Proc[None]:
    """116.2b."""
    player, id, name = action.player, action.card, game.name(action.card)
    it = game.world[id]
    if it.object.zone is not Zone.BATTLEFIELD or not it.object.face_down or it.object.phased_out:
        raise Illegal(Refusal(FaceDownRule.MAY_TURN_UP, f"{name} is not a face-down permanent"))
    if it.controller != player:
        yield from game.require(Refusal(FaceDownRule.MORPH, f"{game.name(player)} does not control {name}"))
    yield from game.require(barred(game.world, "be turned face up", id))
    if not (ways := ways_up(game.state, id)):
        rule = _FOR_ITS_MANA_COST.get(str(it.object.marks.get(FACE_DOWN_BY)), FaceDownRule.MORPH)
        yield from game.require(Refusal(rule, f"{name} would have no cost to turn it face up for"))
    way = yield from _choose_way(game, player, id, ways or [WayUp("", (), FaceDownRule.TURNED_UP)])
    run = Run(game, Context(id, player))
    if costs.has_x(way.costs):
        run.context = yield from choose_x(game, run.context, id, rule=CastingRule.SPECIAL_X)
    keyword = way.keyword.removeprefix("mega")  # 702.37b
    yield from costs.pay(run, (yield from special_cost(run, way.costs, "turn face up", keyword)), purpose=id)
    if game.world.exists(id):
        events: list[Event] = [TurnedFaceUp(rule=way.rule, subject=id, player=player, x=run.context.numbers.get("x"))]
        if way.keyword == "megamorph":
            events.append(
                CountersAdded(rule=FaceDownRule.MEGAMORPH, subject=id, player=player, counter="+1/+1", amount=1)
            )
        yield from _turn_up(run, events)


def _choose_way(game: Game, player: int, id: int, ways: list[WayUp]) -> Proc[WayUp]:
    for way in ways[:-1]:
        prompt = f"Turn {game.name(id)} face up for its {way.keyword} cost?"
        question = YesNo(player=player, prompt=prompt, rule=way.rule, topic="using", keyword=way.keyword, source=id)
        if (yield from game.ask(question)):
            return way
    return ways[-1]


def _turn_up(run: Run, events: list[Event], slot: str = "") -> Proc[None]:
    """What is done as it is turned face up comes before any state-based action or trigger (708.11).

    Copying comes first of all, so that it is turned face up with the abilities that it copies.
    """
    game = run.game
    for event in (each for each in events if isinstance(each, TurnedFaceUp)):
        yield from _as_turned_up(game, event, _if_face_up(game.state, event.subject), copying=True)
    for turned in [each for each in (yield from run.perform(events, slot=slot)) if isinstance(each, TurnedFaceUp)]:
        yield from _as_turned_up(game, turned, game.world, copying=False)


def _as_turned_up(game: Game, event: TurnedFaceUp, world: World, *, copying: bool) -> Proc[None]:
    for rule in world.rules(AsTurnedUp):
        effect = rule.change.effect
        if rule.source == event.subject and copying == any(isinstance(node, BecomeCopy) for node in walk(effect)):
            context = Context(event.subject, world.controller(event.subject))
            with game.caused_by(Cause("effect", event.subject, context.controller, event.index or None)):
                yield from Run(game, context.with_number("x", event.x or 0)).do(effect)


def _can_turn(effect: TurnFace) -> Filter:
    return all_of(PERMANENT, Status("face down") if effect.up else Not(Status("face down")))


hinders(TurnFace)(lambda effect, run: run.lacks(effect.what, _can_turn(effect)))


@runs(TurnFace)
def _turn(effect: TurnFace, run: Run) -> Proc[None]:
    game, chosen = run.game, (yield from run.pick(effect.what))
    found = [plain for id in chosen if (plain := game.state.objects[id]).face_down == effect.up]
    if not effect.up:  # 708.2b, 712.16
        events = [
            TurnedFaceDown(
                rule=FaceDownRule.TURNED_DOWN,
                subject=each.id,
                player=run.actor,
                values=with_exceptions(FACE_DOWN, effect.looks, run.scope, each, effect),
            )
            for each in found
            if each.zone is Zone.BATTLEFIELD and not _has_a_back(each)
        ]
        yield from run.perform(events, slot=effect.slot)
        return
    turning: list[Event] = []
    for plain in found:
        if plain.zone is Zone.BATTLEFIELD and not plain.printed.types.isdisjoint({"Instant", "Sorcery"}):
            text = f"{game.name(plain.id)} is revealed, and stays face down"
            yield from game.note(text, FaceDownRule.STAYS_DOWN, plain.id)
        elif refusal := barred(game.world, "be turned face up", plain.id):
            yield from game.note(refusal.reason, refusal.rule, plain.id)
        else:
            turning.append(TurnedFaceUp(rule=FaceDownRule.TURNED_UP, subject=plain.id, player=run.actor))
    yield from _turn_up(run, turning, effect.slot)


def _has_a_back(plain: GameObject) -> bool:
    return plain.is_double_faced or (
        bool(plain.components) and bool(plain.definition and plain.definition.printed.layout == "meld")
    )


def _face_down(event: Move, how: str) -> Move:
    return with_mark(evolve(event, becomes=evolve(event.becomes, face_down=True)), FACE_DOWN_BY, how)


@runs(EnterFaceDown)
def _enter_face_down(edit: EnterFaceDown, run: Run) -> None:
    assert isinstance(run.event, Move)
    run.event = _face_down(run.event, "an effect")


@runs(Manifest)
def _manifest(effect: Manifest, run: Run) -> Proc[None]:
    ids = yield from run.pick(effect.what, to_move=True)
    _remember((yield from _manifest_cards(ids, effect.verb, run)), effect, run)


def _manifest_cards(ids: tuple[int, ...], verb: str, run: Run) -> Proc[tuple[int, ...]]:
    """Those from a library go one at a time (701.40e), and the others at once."""
    player, rule = run.actor, FaceDownRule.CLOAK if verb == "cloak" else FaceDownRule.MANIFEST
    cards = [plain for id in ids if (plain := run.game.state.objects[id]).kind == "card"]
    others = [each.id for each in cards if each.zone not in (Zone.LIBRARY, Zone.BATTLEFIELD)]
    done: tuple[int, ...] = ()
    for batch in (*([each.id] for each in cards if each.zone is Zone.LIBRARY), others):
        moves = (move(run.game, id, Zone.BATTLEFIELD, rule=rule, player=player, controller=player) for id in batch)
        happened = yield from run.perform(_face_down(each, verb) for each in moves)
        done += tuple(each.result for each in happened if isinstance(each, Move) and each.to is Zone.BATTLEFIELD)
    return done


def _remember(done: tuple[int, ...], effect: Effect, run: Run) -> None:
    run.set(did=bool(done))
    run.remember(effect.slot, done)


@runs(ManifestDread)
def _manifest_dread(effect: ManifestDread, run: Run) -> Proc[None]:
    game, player, rule, source = run.game, run.actor, FaceDownRule.DREAD, run.context.source
    done: tuple[int, ...] = ()
    for _ in range(run.scope.count(effect.times)):
        if top := game.state.library(player)[:2]:
            question = Pick(player=player, prompt="Choose the card to manifest.", rule=rule, source=source, options=top)
            done += yield from _manifest_cards((yield from game.ask(question)), effect.verb, run)
        rest = [id for id in top if id in game.state.objects]
        yield from run.perform([move(game, id, Zone.GRAVEYARD, rule=rule, player=player) for id in rest])
        yield from run.perform([ManifestedDread(rule=rule, player=player)])
    _remember(done, effect, run)
