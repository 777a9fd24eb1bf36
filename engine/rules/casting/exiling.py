"""Exiling a card to cast it later: suspend, foretell, plot and cipher. Cascade and discover cast one at once."""

from collections.abc import Iterator

from engine.abilities.ability import Keyword
from engine.abilities.amounts import Count, Stat
from engine.abilities.casting import Suspension, Way
from engine.abilities.changes import AddAbilities, Continuous, Duration
from engine.abilities.conditions import Compare
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.flow import May
from engine.abilities.effects.stack import ENCODED, CastNow, Discover, Encode, Plot
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import InZone, Status, Where
from engine.abilities.node import Change, Effect, Node, rewrite_children
from engine.abilities.selectors import CANDIDATE, Fixed, Only
from engine.model.actions import Special
from engine.model.context import Context
from engine.model.events.base import Cause, Event
from engine.model.events.designations import Designated
from engine.model.events.stack import SpecialActionTaken
from engine.model.objects import Snapshot
from engine.model.refusal import Illegal, Refusal
from engine.rules.casting import costs
from engine.rules.casting.announcing import choose_x
from engine.rules.casting.occasions import special_cost
from engine.rules.casting.spells import why_not_begin
from engine.rules.casting.ways import inherent
from engine.rules.game import Game, Proc
from engine.rules.moving import move, with_counters, with_mark
from engine.rules.permissions import allowed, heeds
from engine.rules.pipeline import perform
from engine.rules.run import Run, hinders, proposes, runs
from engine.rules.turns.actions import sorcery_timing, special_action
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.english import listed
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

heeds("suspend", "foretell", "foretell in any turn", "plot")
_IN_EXILE = InZone(Zone.EXILE)
_FORETELLING = PayMana(ManaCost.of(2))


def _argument(game: Game, action: Special, rule: str) -> Proc[Node | int | None]:
    """That of the keyword by which a card in hand offers the action."""
    it, name = game.world[action.card], game.name(action.card)
    found = [each.argument for each in it.values.all(Keyword) if each.keyword == action.verb]
    if not any(found):
        raise Illegal(Refusal(rule, f"{name} has no {action.verb} cost"))
    if it.id not in game.state.zone(Zone.HAND, action.player):
        yield from game.require(Refusal(rule, f"{name} is not in {game.name(action.player)}'s hand"))
    return next(filter(None, found))


def _take(run: Run, action: Special, owed: list[Effect], rule: str) -> Proc[None]:
    with run.game.caused_by(Cause("action", action.card, action.player)):
        yield from costs.pay(run, (yield from special_cost(run, owed, action.verb)))
        yield from run.game.commit(
            [SpecialActionTaken(rule=rule, subject=action.card, player=run.you, verb=action.verb)]
        )


@special_action("suspend")
def _suspend(action: Special, game: Game) -> Proc[None]:
    rule, run = CastingRule.SUSPEND, Run(game, Context(action.card, action.player))
    terms = yield from _argument(game, action, rule)
    assert isinstance(terms, Suspension)
    yield from game.require(why_not_begin(game, action.player, action.card))
    if costs.has_x(terms.costs):
        run.context = yield from choose_x(
            game, run.context, action.card, least=terms.least_x, rule=CastingRule.SPECIAL_X
        )
    yield from _take(run, action, list(terms.costs), rule)
    exiled = move(game, action.card, Zone.EXILE, rule=rule, verb="exile", player=action.player)
    yield from perform(game, [with_counters(exiled, "time", run.scope.count(terms.counters))])


@special_action("foretell")
def _foretell(action: Special, game: Game) -> Proc[None]:
    rule, player = CastingRule.FORETELL, action.player
    yield from _argument(game, action, rule)
    if player not in game.state.active_players and not allowed(game.world, "foretell in any turn", player):
        yield from game.require(Refusal(rule, f"it is not {game.name(player)}'s turn"))
    yield from _take(Run(game, Context(action.card, player)), action, [_FORETELLING], rule)
    exiled = move(game, action.card, Zone.EXILE, rule=rule, verb="exile", player=player, face_down=True)
    yield from perform(game, [with_mark(exiled, "foretold", True)])


@special_action("plot")
def _plot(action: Special, game: Game) -> Proc[None]:
    rule, run = CastingRule.PLOT, Run(game, Context(action.card, action.player))
    cost = yield from _argument(game, action, rule)
    assert isinstance(cost, Effect)
    yield from game.require(sorcery_timing(game, action.player, rule))
    yield from _take(run, action, [cost], rule)
    yield from run.perform([move(game, action.card, Zone.EXILE, rule=rule, verb="exile", player=action.player)])
    yield from run.do(Plot(Fixed((action.card,))))


@proposes(Plot)
def _become_plotted(effect: Plot, run: Run) -> Proc[list[Event]]:
    cards = yield from run.pick(effect.what, only=_IN_EXILE, to_move=True)
    turn = run.game.state.turn.number
    return [
        Designated(rule=CastingRule.PLOT, subject=id, mark="plotted", value=turn, predicate="becomes plotted")
        for id in cards
    ]


@inherent
def _cast_when_plotted(world: World, it: Snapshot, player: int) -> Iterator[Change]:
    """702.170d."""
    state = world.state
    is_later = it.object.marks.get("plotted", state.turn.number) != state.turn.number
    if is_later and player == it.object.owner and not sorcery_timing(Game(state), player, CastingRule.PLOT):
        yield Way("plot", (), permits=True, words="A plotted card is cast without paying its mana cost")


@runs(Discover)
def _discover(effect: Discover, run: Run) -> Proc[None]:
    game, most, exiled = run.game, run.scope.count(effect.most), list[int]()
    rule = CastingRule.CASCADE if effect.is_cascade else CastingRule.DISCOVER
    cheap = Where(Compare(Stat("mana value", CANDIDATE), "<" if effect.is_cascade else "<=", most))
    for card in game.state.library(run.actor):
        yield from run.perform([move(game, card, Zone.EXILE, rule=rule, verb="exile", player=run.actor)])
        exiled.append(id := run.scope.follow(card))
        if id in game.state.zone(Zone.EXILE) and not game.world[id].is_a("Land") and run.scope.matches(cheap, id):
            found = Fixed((id,))
            words = f"cast {game.name(id)} without paying its mana cost"
            yield from run.do(May(CastNow(found, Way(costs=(), spell=cheap), words=words)))
            if not effect.is_cascade:
                yield from run.do(MoveTo(Only(found, _IN_EXILE), Zone.HAND))
            break
    rest = Only(Fixed(tuple(exiled)), _IN_EXILE)
    yield from run.do(MoveTo(rest, Zone.LIBRARY, bottom=True, random_order=True))
    if not effect.is_cascade:
        yield from game.commit([SpecialActionTaken(rule=rule, player=run.actor, verb="discover", amount=most)])


@hinders(Encode)
def _cannot_encode(effect: Encode, run: Run) -> Refusal | None:
    if not run.scope.matches(Status("card"), run.context.source or 0):
        return Refusal(CastingRule.CIPHER, "it is not a card")
    return run.lacks(effect.creature)


@runs(Encode)
def _encode(effect: Encode, run: Run) -> Proc[None]:
    game, spell = run.game, run.context.source
    creatures = yield from run.pick(effect.creature)
    if spell is not None and spell in game.state.objects:
        because = f"it is encoded on {listed(map(game.name, creatures))}"
        yield from run.perform([move(game, spell, Zone.EXILE, rule=CastingRule.CIPHER, verb="exile", because=because)])
        card = Fixed((run.scope.follow(spell),))

        def encoded(node: Node) -> Node:
            return card if node == ENCODED else rewrite_children(node, encoded)

        abilities = tuple(rewrite_children(each, encoded) for each in effect.abilities)
        while_there = Duration(as_long_as=Compare(Count(Only(card, _IN_EXILE)), ">=", 1))
        yield from run.do(Continuous(Fixed(creatures), (AddAbilities(abilities),), while_there, words="cipher"))
