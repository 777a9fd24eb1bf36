"""Instructions that move objects between zones."""

from functools import partial

from attrs import evolve

from engine.abilities.amounts import as_told
from engine.abilities.conditions import Compare
from engine.abilities.effects.library import Top
from engine.abilities.effects.zones import DrawCards, EnterAttached, MoveTo
from engine.abilities.filters import PERMANENT, InZone, Is, Not, OneOf, Relation, all_of
from engine.abilities.node import Effect, Filter, Selector, walk
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import (
    ACTOR,
    EVENT_OTHER,
    EVENT_SUBJECT,
    HOST,
    THIS,
    All,
    Both,
    Choice,
    Fixed,
    Group,
    Related,
    Remembered,
    drawn_by,
)
from engine.model.events.base import Event
from engine.model.events.keyword_actions import Intended
from engine.model.events.library import ShuffleAlong, Shuffled
from engine.model.events.zones import SHUFFLED_IN, Cease, Draw, Move
from engine.model.objects import Snapshot
from engine.model.questions import Word
from engine.model.refusal import Refusal
from engine.rules.attachment import can_attach, possible_hosts
from engine.rules.drawing import draws
from engine.rules.effects.counters import how_many
from engine.rules.effects.laid_out import single_out, stages_of
from engine.rules.effects.library import arranged, to_library
from engine.rules.effects.one_apiece import most_served, pick_one_apiece, single_choices
from engine.rules.effects.returning import RETURNS, Absence
from engine.rules.game import Game, Proc
from engine.rules.keyword_actions.intending import intended
from engine.rules.links import exiled_by
from engine.rules.matching import Mismatch
from engine.rules.moving import MEANT_FOR, move, with_mark
from engine.rules.pipeline import unfolds
from engine.rules.replacing import nearby, prohibition, why_not
from engine.rules.run import Run, hinders, proposes, runs
from engine.rules.scope import Scope, lost_to, status
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.effects import EffectRule
from engine.terms.english import counted, listed
from engine.terms.zones import Zone

_VERBS: dict[str, tuple[str, Filter | None]] = {
    "put": (EffectRule.ZONE_CHANGE, None),
    "destroy": (EffectRule.DESTROY, PERMANENT),
    "sacrifice": (EffectRule.SACRIFICE, all_of(PERMANENT, Relation("controller", ACTOR))),
    "discard": (EffectRule.DISCARD, all_of(InZone(Zone.HAND), Relation("owner", ACTOR))),
    "counter": (EffectRule.COUNTER, InZone(Zone.STACK)),
    "exile": (EffectRule.EXILE, None),
    "mill": (EffectRule.MILL, InZone(Zone.LIBRARY)),
}
"""Each keyword action's rule, and what it can be done to."""


@proposes(MoveTo)
def _move_to(effect: MoveTo, run: Run) -> Proc[list[Event]]:
    rule, only = _VERBS[effect.verb]
    game = run.game
    if effect.until_gone and _keeper(effect, run) is None:
        yield from game.note("Nothing is exiled, since what would hold it has already left", EffectRule.TOO_LATE)
        return []
    what = effect.what
    if effect.verb == "mill" and isinstance(what, Top) and (count := run.scope.count(what.least)):
        milled = yield from intended(run, Intended(rule=rule, action="mill", player=run.actor, amount=count))
        what = evolve(what, least=milled or 0)
        if len(run.scope.select(evolve(what, least=count, slot=""))) < count:  # 701.17b
            run.set(fell_short=True)
    barred = _forbidden(effect, run)
    if choices := single_choices(what):
        chosen = yield from pick_one_apiece(choices, run, _open_to(effect, barred))
    else:
        chosen = yield from run.pick(what, only=_open_to(effect, barred), to_move=only is None)
    if barred and not isinstance(what, Choice):
        yield from run.perform([_one_move(effect, run, id) for id in run.scope.present(what) if id in barred])
    single_out(run, effect.what, tuple(id for id in chosen if not _is_no_option(effect, run, id)))
    found = [game.state.objects[id] for id in chosen]
    events: list[Event] = [
        Cease(rule=rule, subject=each.id, player=run.actor, countered=effect.verb == "counter")
        for each in found
        if each.is_ability
    ]
    # A token that has left the battlefield stays where it is (111.8).
    ids = [each.id for each in found if not each.is_ability and (each.kind != "token" or each.zone is Zone.BATTLEFIELD)]
    if effect.zone is Zone.LIBRARY and effect.verb == "put":
        events += yield from _into_libraries(effect, run, ids)
        _lose_other_names(effect.what, events, run)
        return events
    if isinstance(effect.controller, Choice) and ids:
        effect = evolve(effect, controller=Fixed((yield from run.pick(effect.controller))))
    for id in ids:
        if effect.controller and not run.scope.about(id).select(effect.controller):
            continue  # The player who was to control it is an illegal target (608.2b).
        if effect.zone is Zone.EXILE or game.state.objects[id].zone is not effect.zone:  # 406.7
            events += filter(None, [(yield from edited(_one_move(effect, run, id), effect.edits, run))])
    _lose_other_names(effect.what, events, run)
    return events


def _lose_other_names(what: Selector, events: list[Event], run: Run) -> None:
    """Once it has moved as "a creature", it is no longer "this creature", "enchanted creature" or a target (400.7)."""
    parts = what.parts if isinstance(what, Both) else (what,)
    targets = [Remembered(slot) for slot in run.context.targets]
    own = [Remembered(part.slot) if isinstance(part, Group) else part for part in parts]
    is_fresh = all(part in targets or (isinstance(part, Group) and not _is_among_others(part)) for part in parts)
    moving = {each.subject for each in events if isinstance(each, Move)}
    for name in (THIS, HOST, EVENT_SUBJECT, EVENT_OTHER, *targets):
        before = run.context.objects.get(lost_to(name), ())
        lost = [id for id in before if id not in moving]  # An earlier move failed, if it is still there to move.
        is_other = (is_fresh or (what == THIS and name in targets)) and name not in own
        lost += [id for id in run.scope.select(name) if id in moving and is_other]
        if lost or before:
            run.context = run.context.with_objects(lost_to(name), tuple(lost))


def _is_among_others(group: Group) -> bool:
    """ "One of them" may be picked out of what earlier words named."""
    return any(isinstance(node, OneOf) for node in walk(group))


def _is_no_option(effect: MoveTo, run: Run, id: int) -> bool:
    """A card that can't enter is no choice to put onto the battlefield (608.2d), and so stays among "the rest"."""
    world = run.game.world
    if effect.zone is not Zone.BATTLEFIELD or not isinstance(effect.what, Choice):
        return False
    needs_a_host = world[id].is_a("Aura") and not effect.edits
    if not (needs_a_host or world.rules(CantHappen)):
        return False
    entering = _one_move(evolve(effect, controller=None), run, id)
    after = world.with_entering(entering)
    return (needs_a_host and not possible_hosts(after, entering.result)) or bool(prohibition(entering, after, world))


def _forbidden(effect: MoveTo, run: Run) -> tuple[int, ...]:
    """What an effect says can't be sacrificed, discarded or destroyed, and so is no choice or cost (614.17b)."""
    world, only = run.game.world, _VERBS[effect.verb][1]
    if effect.zone is Zone.BATTLEFIELD:
        return _auras_that_do_not_fit(effect, run)
    is_a_pick = effect.verb == "destroy" and isinstance(effect.what, Choice)  # 608.2d
    if not (is_a_pick or effect.verb in ("sacrifice", "discard")) or only is None:
        return ()
    if not any(effect.verb in rule.change.pattern.kinds for rule in world.rules(CantHappen)):
        return ()
    trial = Game(run.game.state)
    moves = (
        move(trial, id, effect.zone, rule=None, verb=effect.verb, player=run.actor)
        for id in run.scope.select(All(only))
    )
    return tuple(
        each.subject for each in moves if each.subject and prohibition(evolve(each, cause=run.game.cause), world)
    )


def _auras_that_do_not_fit(effect: MoveTo, run: Run) -> tuple[int, ...]:
    """They are no choice to put onto the battlefield attached to a given permanent (303.4i, 608.2d)."""
    to = next((edit.to for edit in effect.edits if isinstance(edit, EnterAttached)), None)
    if not isinstance(effect.what, Choice) or to is None or isinstance(to, All | Choice):
        return ()
    hosts, world = run.scope.present(to), run.game.world
    auras = (id for id in run.options(effect.what) if hosts and world[id].is_a("Aura"))
    moves = {id: _one_move(evolve(effect, controller=None), run, id) for id in auras}
    return tuple(id for id, each in moves.items() if not can_attach(world.with_entering(each), each.result, hosts[0]))


def _open_to(effect: MoveTo, barred: tuple[int, ...]) -> Filter | None:
    only = _VERBS[effect.verb][1]
    return all_of(*filter(None, [only]), Not(Is(Fixed(barred)))) if barred else only


def _keeper(effect: MoveTo, run: Run) -> int | None:
    assert effect.until_gone is not None
    objects = run.game.state.objects
    ids = run.scope.select(effect.until_gone)
    return next((id for id in ids if id in objects and objects[id].zone is Zone.BATTLEFIELD), None)


def _one_move(effect: MoveTo, run: Run, id: int) -> Move:
    rule = _VERBS[effect.verb][0]
    event = move(run.game, id, effect.zone, rule=rule, verb=effect.verb, player=run.actor, face_down=effect.face_down)
    if effect.zone is Zone.BATTLEFIELD:
        controller = run.scope.about(id).select(effect.controller or ACTOR)[0]
        return evolve(event, becomes=evolve(event.becomes, controller=controller, tapped=effect.tapped))
    if effect.zone is Zone.EXILE and run.context.source is not None:
        event = exiled_by(event, run.scope)
    if effect.until_gone and event.origin and (keeper := _keeper(effect, run)):
        event = with_mark(event, RETURNS, Absence(keeper, event.origin))
    return event


def edited(event: Move, edits: tuple[Effect, ...], run: Run) -> Proc[Move | None]:
    """The move with the instruction's own words about how it arrives, or None if they rule it out."""
    editor = Run(run.game, run.context, event=event)
    for edit in edits:
        if editor.event is not None:
            yield from editor.do(edit)
    return editor.event if isinstance(editor.event, Move) else None


@runs(EnterAttached)
def _enter_attached(edit: EnterAttached, run: Run) -> Proc[None]:
    """With no legal host, an Aura stays where it is, and anything else enters unattached (303.4i, 301.5e)."""
    event = run.event
    assert isinstance(event, Move)
    world, to, only = run.game.world.with_entering(event), edit.to, None
    if isinstance(to, All):  # "Attached to creatures you control": each goes on one of them.
        to = Choice(to.filter, words=f"what {world.name(event.result)} is attached to")
    if isinstance(to, Choice):  # 608.2d
        only = Is(Fixed(tuple(id for id in run.options(to) if can_attach(world, event.result, id))))
    host = next(iter((yield from run.pick(to, only=only))), None)
    if host is not None and can_attach(world, event.result, host):
        run.event = evolve(event, becomes=evolve(event.becomes, attached_to=host))
    elif world[event.result].is_a("Aura"):
        run.event = None
        text = f"{world.name(event.result)} can't be attached as instructed, and does not enter"
        yield from run.game.note(text, EffectRule.CANNOT_ATTACH)
    elif host is not None:
        run.event = with_mark(event, MEANT_FOR, host)


def _into_libraries(effect: MoveTo, run: Run, ids: list[int]) -> Proc[list[Event]]:
    game, rule = run.game, EffectRule.ZONE_CHANGE
    depth = -1 if effect.bottom else run.scope.count(effect.depth)
    if effect.either_end and ids:
        near_top = f"under the top {counted(depth, 'card')}" if depth > 0 else "at the top"
        prompt = f"Put {listed(map(game.name, ids))} {near_top} or on the bottom?"
        question = Word(player=run.actor, prompt=prompt, rule=run.choice_rule, options=("top", "bottom"))
        depth = depth if (yield from game.ask(question)) == "top" else -1
    events: list[Event] = []
    for owner in game.state.apnap_order:
        cards = [id for id in ids if game.state.objects[id].owner == owner]
        outside = [id for id in cards if game.state.objects[id].zone is not Zone.LIBRARY]
        if effect.shuffles:
            middle = max(1, len(game.state.zone(Zone.LIBRARY, owner)) // 2)  # Clear of any card put at an end.
            moves = (
                move(game, id, Zone.LIBRARY, rule=EffectRule.SHUFFLE, player=run.actor, depth=middle) for id in outside
            )
            # In a replacement effect, the move alone takes the place of the old event.
            events += [with_mark(each, SHUFFLED_IN, run.event is not None) for each in moves]
            if outside and run.event is not None:
                continue
            if cards or _shuffles_without_cards(effect, run, owner):
                events.append(ShuffleAlong(rule=EffectRule.SHUFFLE, player=owner))
            continue
        arranger = owner if outside and not effect.any_order else run.actor
        order = yield from arranged(game, arranger, cards, depth, at_random=effect.random_order)
        events += [to_library(game, run.actor, id, depth, rule if outside else EffectRule.INSTRUCTION) for id in order]
    return events


def _shuffles_without_cards(effect: MoveTo, run: Run, player: int) -> bool:
    """Missing objects and an empty set still cause a shuffle (701.24c, 701.24d).

    "A card" with none to choose is neither: the instruction is impossible (609.3).
    """
    if isinstance(effect.what, Choice) and run.scope.count(effect.what.least) > 0:
        return False
    return player in run.scope.select(ACTOR if effect.shuffles == "actor" else Related("owner", effect.what))


unfolds(ShuffleAlong)(lambda event, game, world: (None, [Shuffled(rule=event.rule, player=event.player)]))


@hinders(MoveTo)
def _nothing_to_move(effect: MoveTo, run: Run) -> Refusal | None:
    only = _open_to(effect, _forbidden(effect, run))
    refusal = run.lacks(effect.what, only, to_move=only is None)
    pools = [run.options(choice, only) for choice in single_choices(effect.what)]
    if refusal is None and most_served(pools) < len(pools):
        reason = f"{run.game.name(run.actor)} lacks a different object for each part of this"
        return Refusal(CastingRule.CANNOT_PAY, reason, run.context.source)
    return refusal or _nothing_to_enchant(effect, run)


def _nothing_to_enchant(effect: MoveTo, run: Run) -> Refusal | None:
    """Nobody can choose to put an Aura onto the battlefield that would stay where it is (608.2d)."""
    if effect.zone is not Zone.BATTLEFIELD or effect.edits or not isinstance(effect.what, Remembered):
        return None
    world, cards = run.game.world, run.scope.present(effect.what, to_move=True)
    if len(cards) != 1 or not world[cards[0]].is_a("Aura"):
        return None
    entering = _one_move(effect, run, cards[0])
    if possible_hosts(world.with_entering(entering), entering.result):
        return None
    return Refusal(EffectRule.NO_HOST, f"{world.name(cards[0])} has nothing to enchant", run.context.source)


@runs(DrawCards)
def _draw(effect: DrawCards, run: Run) -> Proc[None]:
    """One at a time (121.2). A card drawn by a replacement effect is counted, but not acted on (121.6c)."""
    drawn: tuple[int, ...] = ()
    count, start = run.scope.count(effect.count), run.game.state.event_count
    if effect.up_to:
        count = yield from how_many(run, "Draw how many cards?", count)
    for draw in (yield from draws(run.game, run.actor, count, EffectRule.DRAW)):
        happened = yield from run.perform([draw])
        drawn += tuple(event.result for event in happened if "draw" in event.kinds and event.result is not None)
    run.remember(effect.slot, drawn)
    if effect.slot:
        since = (past.event for past in run.game.state.this_turn("draw") if past.event.index > start)
        cards = tuple(each.result for each in since if each.player == run.actor and each.result is not None)[::-1]
        run.context = run.context.with_objects(drawn_by(effect.slot).slot, cards).with_number(effect.slot, len(cards))
        run.context = run.context.with_number(as_told(effect.slot).name, count)


@hinders(DrawCards)
def _cannot_draw(effect: DrawCards, run: Run) -> Refusal | None:
    """An empty library is no obstacle, but an effect that forbids drawing is (121.3)."""
    draw, world, player = Draw(rule=EffectRule.DRAW, player=run.actor), run.game.world, run.game.name(run.actor)
    if bar := prohibition(draw, world):
        return Refusal(EffectRule.CANT, f"{player} can't draw cards", bar.source)
    count = 1 if effect.up_to else run.scope.count(effect.count)
    for rule in nearby(CantHappen, draw, world, world):  # 121.2b
        match why_not(rule, draw, world), rule.change.pattern.when:
            case Mismatch(part="when", scope=Scope() as scope), Compare(drawn, ">=", limit):
                if scope.count(drawn) + count > scope.count(limit):
                    return Refusal(EffectRule.CANT, f"{player} can't draw {count} more cards this turn", rule.source)
    return None


def _went_to(zone: Zone, scope: Scope, it: Snapshot) -> bool:
    """A replacement effect may have sent it elsewhere."""
    earlier, first = {new: old for old, new in scope.context.moved.items()}, it.id
    while first in earlier:
        first = earlier[first]
    stages = stages_of(first, scope)
    return any(known.object.zone is zone for known in map(scope.board.known, stages[1:] or stages) if known)


for _zone in Zone:
    status(f"went to {_zone}")(partial(_went_to, _zone))
