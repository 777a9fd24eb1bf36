"""Revealing, looking, searching, shuffling, scrying and surveilling."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from attrs import evolve

from engine.abilities.effects.library import FOUND_ALREADY, LookedAt, Search, Show, Shuffle, Sift, Sought, Top
from engine.abilities.filters import CARD
from engine.abilities.node import Selector
from engine.abilities.outside_play import IN_SIGHT
from engine.abilities.selectors import Both, Choice
from engine.model.events.base import Event
from engine.model.events.keyword_actions import Acted, Intended
from engine.model.events.library import Rearranged, Searched, Shown, Shuffled
from engine.model.events.zones import Move
from engine.model.questions import Item, Order, Pick, YesNo
from engine.model.refusal import Refusal
from engine.rules.casting.searching import cast_while_searching
from engine.rules.chance import shuffled
from engine.rules.controlling import own_library_search
from engine.rules.effects.laid_out import single_out
from engine.rules.game import Game, Proc
from engine.rules.keyword_actions.intending import intended
from engine.rules.moving import move
from engine.rules.permissions import heeds
from engine.rules.reading.jointly import joint_check
from engine.rules.replacing import prohibition
from engine.rules.run import Run, hinders, proposes, runs
from engine.rules.scope import counts, kept_under, role
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone

_SEARCHERS = "library searchers"
_SIFTS = {"scry": EffectRule.SCRY, "surveil": EffectRule.SURVEIL, "fateseal": EffectRule.FATESEAL}

heeds("see", "see their top card", "show their top card", "show their hand")  # The table hides no card from a judge.


def top_of_library(game: Game, owner: int, count: int) -> tuple[int, ...]:
    """Top first."""
    return game.state.library(owner)[:count]


def shown(player: int, ids: Sequence[int], verb: str = "reveal") -> list[Event]:
    rule = EffectRule.REVEAL if verb == "reveal" else EffectRule.LOOK
    return [Shown(rule=rule, subject=id, player=player, verb=verb) for id in ids]


@proposes(Show)
def _show(effect: Show, run: Run) -> Proc[list[Event]]:
    ids = yield from run.pick(effect.what, to_move=True)
    if type(effect.what) in (Choice, Both):
        single_out(run, effect.what, ids)
    return shown(run.actor, ids, effect.verb)


@hinders(Show)
def _nothing_to_show(effect: Show, run: Run) -> Refusal | None:
    """A short library is looked at as far as it goes, but pays no cost."""
    return None if isinstance(effect.what, Top) and not run.paying else run.lacks(effect.what, to_move=True)


proposes(Shuffle)(lambda effect, run: [Shuffled(rule=EffectRule.SHUFFLE, player=run.actor)])


def arranged(game: Game, player: int, ids: Sequence[int], depth: int, *, at_random: bool = False) -> Proc[list[int]]:
    """The cards in the order in which to put them, one by one, at a place in a library (401.4)."""
    order = shuffled(game, ids) if at_random else list(ids)
    if not at_random and len({game.name(id) for id in ids}) > 1:
        question = Order(
            player=player,
            prompt=f"Arrange the cards for the {'bottom' if depth < 0 else 'top'} of the library, top first.",
            rule=EffectRule.LIBRARY_ORDER,
            topic="order",
            items=tuple(Item(game.name(id), id) for id in ids),
        )
        order = [ids[place] for place in (yield from game.ask(question))]
    return order if depth < 0 else order[::-1]


def to_library(game: Game, player: int, id: int, depth: int, rule: str) -> Event:
    card = game.state.objects[id]
    if card.zone is Zone.LIBRARY:
        return Rearranged(rule=rule, subject=id, player=player, other=card.owner, depth=depth)
    return move(game, id, Zone.LIBRARY, rule=rule, player=player, depth=depth)


@runs(Search)
def _search(effect: Search, run: Run) -> Proc[None]:
    searched: list[Searched] = []
    gone: dict[int | None, int] = {}
    for owner in (yield from run.pick(effect.owner)):
        for zone in effect.zones:
            if zone is not Zone.LIBRARY or not effect.may_skip or (yield from _wants_library(run)):
                search = Searched(rule=EffectRule.SEARCH, player=run.actor, other=owner, zone=zone)
                if begun := _under_way(search, run.game):
                    searched.append(begun[0])
                    gone[owner] = begun[1]
                else:
                    searched += [each for each in (yield from run.perform([search])) if isinstance(each, Searched)]
    if any(each.zone is Zone.LIBRARY for each in searched):
        run.context = run.context.with_objects(_SEARCHERS, (run.actor,))
    state = run.game.state
    seen: list[int] = []
    for each in searched:
        depth = max(0, each.amount - gone.get(each.other, 0)) if each.amount else None
        seen += state.zone(each.zone, each.other)[::-1][:depth]
    earlier = run.context.objects.get(FOUND_ALREADY, ())
    seen = [id for id in seen if id not in earlier]
    if Zone.SIDEBOARD in effect.zones:
        seen = [id for id in seen if run.scope.matches(IN_SIGHT, id)]
    is_own = any(each.zone is Zone.LIBRARY and each.other == run.actor for each in searched)
    found = yield from (
        own_library_search(run, _cast_and_find(effect, run, seen))
        if is_own
        else _find(effect.what, run, seen, effect.may_skip)
    )
    if FOUND_ALREADY in run.context.objects:
        run.context = run.context.with_objects(FOUND_ALREADY, earlier + found)
    if effect.slot:
        run.context = run.context.with_objects(effect.slot, found)
    run.set(did=True)


def _under_way(search: Searched, game: Game) -> tuple[Searched, int] | None:
    """Until the library is shuffled, an effect's searches are one (701.23h). Also how many cards have left it since."""
    began, gone = game.cause.event, 0
    if search.zone is not Zone.LIBRARY or began is None:
        return None
    same = (game.cause, search.player, search.other, search.zone)
    for event in takewhile(lambda each: each.index > began, (past.event for past in game.state.history or ())):
        if isinstance(event, Shuffled) and event.player == search.other:
            break
        if isinstance(event, Move) and event.origin is Zone.LIBRARY and event.becomes.owner == search.other:
            gone += 1
        elif isinstance(event, Searched) and (event.cause, event.player, event.other, event.zone) == same:
            return event, gone
    return None


@hinders(Search)
def _cannot_search(effect: Search, run: Run) -> Refusal | None:
    """A player may search with nothing to find (701.23g), but not where searching is forbidden."""
    searches = (Searched(rule=None, player=run.actor, other=owner) for owner in run.scope.select(effect.owner))
    bar = next(filter(None, (prohibition(each, run.game.world) for each in searches)), None)
    if bar is None or effect.zones != (Zone.LIBRARY,):
        return None
    return Refusal(EffectRule.CANT, f"{run.game.name(run.actor)} can't search libraries", bar.source)


def _wants_library(run: Run) -> Proc[bool]:
    prompt = "Search the library as well?"
    return run.game.ask(YesNo(player=run.actor, prompt=prompt, rule=EffectRule.SEARCH, source=run.context.source))


def _cast_and_find(effect: Search, run: Run, seen: list[int]) -> Proc[tuple[int, ...]]:
    yield from cast_while_searching(run, seen)
    return (yield from _find(effect.what, run, [id for id in seen if id in run.game.state.objects], effect.may_skip))


def _find(what: Selector, run: Run, seen: list[int], optional: bool) -> Proc[tuple[int, ...]]:
    found: tuple[int, ...] = ()
    if isinstance(what, Both):
        for part in what.parts:
            found += yield from _find(part, run, [id for id in seen if id not in found], optional)
        return found
    assert isinstance(what, Sought)
    scope = run.scope
    options = tuple(id for id in seen if scope.matches(what.filter, id))
    # A card with a stated quality need not be found in a hidden zone (701.23b, d).
    certain = tuple(id for id in options if what.filter == CARD or not scope.state.objects[id].zone.is_hidden)
    least = 0 if optional else scope.count(what.least)
    most = len(options) if what.most is None else scope.count(what.most)
    if what.most is None and least >= len(options):
        found, options = certain, tuple(id for id in options if id not in certain)
    question = Pick(
        player=run.actor,
        prompt=f"Search for {what.words}.",
        rule=EffectRule.SEARCH,
        source=run.context.source,
        options=options,
        least=min(least, len(certain)) - len(found),
        most=most - len(found),
        assumed=options[: most - len(found)],
        check=joint_check(what.filter, scope, EffectRule.SEARCH),
        by_zone=tuple(tuple(ids) for _, ids in groupby(options, lambda id: scope.state.objects[id].zone)),
    )
    found += (yield from run.game.ask(question)) if options else ()
    if what.slot:
        run.context = run.context.with_objects(what.slot, found)
    return found


role(_SEARCHERS)(kept_under(_SEARCHERS))


@runs(Sift)
def _sift(effect: Sift, run: Run) -> Proc[None]:
    game, player, rule, count = run.game, run.actor, _SIFTS[effect.action], run.scope.count(effect.count)
    if count:
        count = (yield from intended(run, Intended(rule=rule, action=effect.action, player=player, amount=count))) or 0
    if count == 0:
        return  # 701.22b, 701.25c
    owner = (yield from an_opponent(run, rule)) if effect.action == "fateseal" else player
    cards = top_of_library(game, owner, count)
    yield from run.perform(shown(player, cards, "look"))
    where = "into the graveyard" if effect.action == "surveil" else "on the bottom"
    question = Pick(
        player=player,
        prompt=f"{effect.action.capitalize()} {count}: choose the cards to put {where}.",
        rule=rule,
        topic=effect.action,
        source=run.context.source,
        options=cards,
        least=0,
        most=len(cards),
        assumed=(),
    )
    away = (yield from game.ask(question)) if cards else ()
    if effect.action == "surveil":
        events: list[Event] = [move(game, id, Zone.GRAVEYARD, rule=rule, player=player) for id in away]
    else:
        events = [to_library(game, player, id, -1, rule) for id in (yield from arranged(game, player, away, -1))]
    kept = [id for id in cards if id not in away]
    if (order := (yield from arranged(game, player, kept, 0))) != kept[::-1]:
        events += [to_library(game, player, id, 0, rule) for id in order]
    yield from run.perform(events)
    done = Acted(rule=rule, action=effect.action, player=player, amount=count, looked_at=len(cards))
    yield from run.perform([evolve(done, other=owner) if owner != player else done])


def an_opponent(run: Run, rule: str) -> Proc[int]:
    options = run.game.state.opponents(run.actor)
    question = Pick(
        player=run.actor, prompt="Choose an opponent.", rule=rule, source=run.context.source, options=options
    )
    return (yield from run.game.ask(question))[0]


counts(LookedAt)(lambda node, scope: event.looked_at if isinstance(event := scope.context.event, Acted) else 0)
