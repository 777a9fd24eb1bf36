"""What the judge does by hand. It takes the same path as any other change."""

from collections.abc import Iterable

from engine.abilities.ability import Activated, Triggered, Unread
from engine.abilities.amounts import X
from engine.abilities.effects.flow import ByHand
from engine.abilities.node import walk
from engine.model.actions import Action, Adjust, ApplyEffect, Concede, EndInDraw, MoveCard, PutOnStack, RemoveFromStack
from engine.model.context import Context
from engine.model.events.base import Cause, Event
from engine.model.events.damage import LifeGained, LifeLost
from engine.model.events.effects import LineNotRun
from engine.model.events.game import GameEnded, PlayerLost
from engine.model.events.judge import DamageSet
from engine.model.events.permanents import CountersAdded, CountersRemoved, Tapped, Untapped
from engine.model.events.stack import TriggerStacked
from engine.model.events.zones import Cease
from engine.model.objects import is_player
from engine.model.questions import HandWork, Opening
from engine.rules.casting.announcing import announce, put_on_stack
from engine.rules.casting.costs import has_x
from engine.rules.game import Game, Proc, Withdrawn
from engine.rules.moving import move
from engine.rules.pipeline import perform
from engine.rules.run import Run, runs
from engine.rules.turns.actions import takes
from engine.rules.unstated import with_stated_event
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.judge import JudgeRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import Zone


def step_in(game: Game) -> Proc[None]:
    """The overrides at one opening. State-based actions and the triggers that they cause wait as usual (704.4)."""
    while not game.state.over and (actions := (yield from game.ask(Opening()))) is not None:
        before, forced, game.forced = game.state, game.forced, False
        with game.undivided():
            yield from _carry_out(actions, game, None, None)
        gone = frozenset(id for id in before.objects if id not in game.state.objects)
        game.forced, game.taken_away = forced, game.taken_away | gone
        for id in gone.intersection(before.stack):
            if id not in game.began.objects and "stacked by" not in before.objects[id].marks:
                raise Withdrawn(f"{game.name(id)} is still being put on the stack; finish that, or take it back")


def _carry_out(actions: Iterable[object], game: Game, source: int | None, event: int | None) -> Proc[None]:
    for action in actions:
        assert isinstance(action, Action)
        with game.caused_by(Cause("judge", source, action.player, event)):
            yield from takes[action.__class__](action, game)


@takes(ApplyEffect)
def _apply(action: ApplyEffect, game: Game) -> Proc[None]:
    context = Context(controller=action.player)
    context = yield from announce(game, None, action.effect, context, has_x=X in walk(action.effect))
    yield from Run(game, context).do(action.effect)


@takes(MoveCard)
def _move(action: MoveCard, game: Game) -> Proc[None]:
    traits = {"controller": action.player} if action.to is Zone.BATTLEFIELD else {}
    yield from perform(game, [move(game, action.card, action.to, rule=None, **traits)])  # type: ignore[arg-type]


@takes(Adjust)
def _adjust(action: Adjust, game: Game) -> Proc[None]:
    id, state = action.subject, game.state
    events: list[Event] = []
    held = state.players[id].counters if is_player(id) else state.objects[id].counters
    for counter, number in action.counters:
        more = number - held.get(counter, 0)
        kind = CountersAdded if more > 0 else CountersRemoved
        events.append(kind(rule=None, subject=id, player=action.player, counter=counter, amount=abs(more)))
    if action.life is not None:
        more = action.life - state.players[id].life
        events.append((LifeGained if more > 0 else LifeLost)(rule=None, player=id, amount=abs(more)))
    if action.tapped is not None and action.tapped != state.objects[id].tapped:
        events.append((Tapped if action.tapped else Untapped)(rule=None, subject=id))
    if action.damage is not None and action.damage != state.objects[id].damage:
        events.append(DamageSet(rule=None, subject=id, amount=action.damage))
    yield from perform(game, events)


@takes(PutOnStack)
def _put_on_stack(action: PutOnStack, game: Game) -> Proc[None]:
    ability = action.ability
    if isinstance(ability, Unread):
        effect, line = ByHand(ability.line), ability.line
        is_activated = ":" in line.replace("“", '"').partition('"')[0]  # 602.1
        ability = Activated((), effect, text=line) if is_activated else Triggered((), effect, text=line)
    assert isinstance(ability, Activated | Triggered)
    context = with_stated_event(Context(action.source, action.player), ability, action.about, action.amount)
    id = yield from put_on_stack(game, ability, context, TriggerRule.ON_STACK)
    asks_x = has_x(ability.costs) if isinstance(ability, Activated) else X in walk(ability.effect)
    context = yield from announce(game, id, ability.effect, context, has_x=asks_x)
    yield from game.commit([TriggerStacked(rule=None, subject=id, context=context)])


@takes(RemoveFromStack)
def _remove(action: RemoveFromStack, game: Game) -> Proc[None]:
    id, because = action.stacked, "its controller missed it" if action.missed else "the judge takes it off the stack"
    if game.state.objects[id].is_ability:
        yield from game.commit(
            [Cease(rule=TriggerRule.ON_STACK if action.missed else None, subject=id, because=because)]
        )
    else:
        yield from perform(game, [move(game, id, Zone.GRAVEYARD, rule=None, because=because)])


@takes(Concede)
def _concede(action: Concede, game: Game) -> Proc[None]:
    """No effect can stop or replace it (101.1)."""
    lost = PlayerLost(rule=JudgeRule.CONCEDE, player=action.player, because="they concede", cause=Cause("action"))
    yield from game.commit([lost])


@takes(EndInDraw)
def _end_in_draw(action: EndInDraw, game: Game) -> Proc[None]:
    because = "it is in a loop of mandatory actions"
    yield from game.commit([GameEnded(rule=JudgeRule.LOOP, winners=(), because=because, cause=Cause("action"))])


@runs(ByHand)
def _by_hand(effect: ByHand, run: Run) -> Proc[None]:
    game, source, rule, line = run.game, run.context.source, EffectRule.INSTRUCTION, effect.line
    prompt, is_read = f"Carry out this unread line by hand: “{line}”", effect.reading is not None
    question = HandWork(player=run.you, prompt=prompt, rule=rule, source=source, line=line, is_read=is_read)
    actions = yield from game.ask(question)
    if actions is None and effect.reading:
        yield from run.do(effect.reading)
        return
    yield from game.commit([LineNotRun(rule=rule, subject=source, line=line, by_hand=actions is not None)])
    yield from _carry_out(actions or (), game, source, game.cause.event)
