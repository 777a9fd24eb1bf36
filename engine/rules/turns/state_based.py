"""State-based actions (704). Those about players are in `ending`, and each kind of card has its own."""

from collections.abc import Callable, Iterator

from attrs import evolve

from engine.abilities.turns import CounterLimit
from engine.model.events.base import Cause, Event
from engine.model.events.effects import Stopped
from engine.model.events.permanents import CountersRemoved, Unattached
from engine.model.events.zones import Cease, Move
from engine.model.objects import Snapshot
from engine.model.questions import Pick
from engine.model.state import State
from engine.rules.attachment import can_attach
from engine.rules.game import Game, Proc, finished
from engine.rules.moving import move
from engine.rules.permissions import allowed, heeds
from engine.rules.pipeline import perform
from engine.rules.replacing import prohibition
from engine.terms.citations.game import GameRule
from engine.terms.registry import Hooks, Registry
from engine.terms.zones import Zone

heeds(CounterLimit, "ignore the legend rule")

Check = list[Event] | Proc[list[Event]]
state_based: Hooks[Callable[[Game], Check]] = Hooks()
for_type: Registry[str, Callable[[Game, list[Snapshot]], Check]] = Registry()
"""A check that is made only of the permanents of one type, if there are any."""
KEPT_BY = "kept by"
"""The mark of a copy that goes on existing for as long as a permanent's mark names it (722.3c)."""


def check_state_based(game: Game) -> Proc[bool]:
    """Perform all that apply as a single event (704.3), and say whether anything came of it."""
    events: list[Event] = []
    moves: dict[int | None, Move] = {}
    with game.caused_by(Cause("state-based")):
        for check in state_based:
            for event in (yield from finished(check(game))):
                if not isinstance(event, Move):
                    events.append(event)
                elif event.subject not in moves or moves[event.subject].verb == "destroy":
                    moves[event.subject] = event
        happened = yield from perform(game, [*events, *moves.values()])
    return any(not isinstance(event, Stopped) for event in happened)


def bury(game: Game, id: int, rule: str, because: str, verb: str = "put") -> Move:
    return move(game, id, Zone.GRAVEYARD, rule=rule, because=because, verb=verb, player=game.world.controller(id))


@state_based
def _tokens_and_copies_cease(game: Game) -> list[Event]:
    objects = game.state.objects
    strays = [it for it in objects.values() if it.kind in ("token", "copy") and it.zone is not Zone.BATTLEFIELD]
    return [
        Cease(rule=GameRule.TOKEN_CEASES if it.kind == "token" else GameRule.COPY_CEASES, subject=it.id)
        for it in sorted(strays, key=lambda it: it.id)
        if it.kind == "token" or not (it.zone is Zone.STACK or _is_kept(game, it.card, it.marks.get(KEPT_BY)))
    ]


def _is_kept(game: Game, card: int, keeper: object) -> bool:
    return (
        isinstance(keeper, int)
        and game.world.exists(keeper)
        and game.state.objects[keeper].marks.get("prepared") == card
    )


@state_based
def _permanents(game: Game) -> Proc[list[Event]]:
    events: list[Event] = []
    of_type: dict[str, list[Snapshot]] = {}
    for it in game.world.permanents():
        plain, types = it.object, it.values.types
        if "Creature" in types:
            events += _about_creature(game, it)
        if plain.attached_to is not None or "Aura" in types:
            events += _about_attachment(game, it)
        if plain.counters:
            events += _about_counters(game, it)
        for word in for_type:
            if word in types:
                of_type.setdefault(word, []).append(it)
    for word in filter(of_type.__contains__, for_type):
        events += yield from finished(for_type[word](game, of_type[word]))
    return events


def _about_creature(game: Game, it: Snapshot) -> Iterator[Event]:
    damage, toughness = it.object.damage, it.values.toughness or 0
    if toughness <= 0:
        yield bury(game, it.id, GameRule.NO_TOUGHNESS, f"its toughness is {toughness}")
    elif damage >= toughness:
        because = f"it has {damage} damage and toughness {toughness}"
        destruction = bury(game, it.id, GameRule.LETHAL_DAMAGE, because, "destroy")
        if not (prohibition(destruction, game.world) and _was_spared(game.state, it.id)):
            yield destruction


def _was_spared(state: State, id: int) -> bool:
    """The trace says just once that lethal damage can't destroy it."""
    events = (past.event for past in state.history or ())
    return any(
        isinstance(e, Stopped) and e.original.subject == id and e.original.rule == GameRule.LETHAL_DAMAGE
        for e in events
    )


@state_based
def _deathtouch(game: Game) -> list[Event]:
    """Only damage since the last check counts."""
    objects = game.state.objects
    if not (touched := [id for id in game.state.zone(Zone.BATTLEFIELD) if objects[id].deathtouched]):
        return []
    game.set(objects=objects.update({id: evolve(objects[id], deathtouched=False) for id in touched}))
    because = "it was dealt damage by a source with deathtouch"
    return [
        move(game, it.id, Zone.GRAVEYARD, rule=GameRule.DEATHTOUCH, verb="destroy", because=because)
        for it in game.world.permanents()
        if it.id in touched and it.is_a("Creature") and (it.values.toughness or 0) > 0
    ]


def _about_attachment(game: Game, it: Snapshot) -> Iterator[Event]:
    host, context = it.object.attached_to, it.object.context
    if host is not None and can_attach(game.world, it.id, host):
        return
    if host is not None and not it.values.types.isdisjoint({"Creature", "Battle"}):
        yield Unattached(rule=GameRule.NOT_AN_ATTACHMENT, subject=it.id, other=host)
    elif it.is_a("Aura") and host is not None and context and "bestow" in context.paid:
        yield Unattached(rule=GameRule.BESTOWED, subject=it.id, other=host)
    elif it.is_a("Aura"):
        yield bury(game, it.id, GameRule.AURA, "it is not attached to anything that it can enchant")
    else:
        is_equipment = it.is_a("Equipment") or it.is_a("Fortification")
        yield Unattached(
            rule=GameRule.EQUIPMENT if is_equipment else GameRule.NOT_AN_ATTACHMENT, subject=it.id, other=host
        )


def _about_counters(game: Game, it: Snapshot) -> Iterator[Event]:
    counters = it.object.counters
    if pairs := min(counters.get("+1/+1", 0), counters.get("-1/-1", 0)):
        for kind in ("+1/+1", "-1/-1"):
            yield CountersRemoved(rule=GameRule.COUNTERS_CANCEL, subject=it.id, counter=kind, amount=pairs)
    for rule in game.world.rules(CounterLimit):
        kind = rule.change.kind
        if (excess := counters.get(kind, 0) - rule.change.most) > 0 and rule.covers(game.world, it.id):
            yield CountersRemoved(rule=GameRule.TOO_MANY_COUNTERS, subject=it.id, counter=kind, amount=excess)


@for_type("Planeswalker")
def _no_loyalty(game: Game, walkers: list[Snapshot]) -> list[Event]:
    spent = (it for it in walkers if not it.object.counters.get("loyalty"))
    return [bury(game, it.id, GameRule.NO_LOYALTY, "its loyalty is 0") for it in spent]


@for_type("Legendary")
def _legend_rule(game: Game, legends: list[Snapshot]) -> Proc[list[Event]]:
    namesakes: dict[tuple[int, str], list[int]] = {}
    for it in legends:
        for name in it.values.names:
            namesakes.setdefault((it.controller, name), []).append(it.id)
    events: list[Event] = []
    order = game.state.apnap_order
    for player, name in (key for player in order for key, ids in namesakes.items() if key[0] == player and ids[1:]):
        ids = tuple(id for id in namesakes[player, name] if not allowed(game.world, "ignore the legend rule", id))
        if len(ids) > 1:
            prompt = f"Choose which {name} to keep."
            kept = yield from game.ask(Pick(player=player, prompt=prompt, rule=GameRule.LEGEND, options=ids))
            because = "its controller keeps another legendary permanent with that name"
            events += [bury(game, id, GameRule.LEGEND, because) for id in ids if id not in kept]
    return events


@for_type("Role")
def _one_role_each(game: Game, roles: list[Snapshot]) -> list[Event]:
    by_age = sorted((it for it in roles if it.object.attached_to is not None), key=lambda it: it.object.timestamp)
    newest = {(it.controller, it.object.attached_to): it for it in by_age}
    older = (it for it in by_age if newest[it.controller, it.object.attached_to] is not it)
    return [bury(game, it.id, GameRule.ROLE, "its controller has a newer Role on that permanent") for it in older]
