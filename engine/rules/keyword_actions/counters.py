"""Keyword actions that put counters on permanents, or make tokens to carry them."""

from attrs import evolve

from engine.abilities.changes import AddAbilities, ChangeTypes, Continuous, SetPT
from engine.abilities.effects.edits import EnterWith
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import Is
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import EVENT_SUBJECT, YOU, Fixed
from engine.model.events.base import Event
from engine.model.objects import Snapshot, is_player
from engine.model.questions import Word
from engine.model.refusal import Refusal
from engine.rules.effects.counters import can_get, counters_on, put_on, taken_from
from engine.rules.game import Proc
from engine.rules.keyword_actions.acting import Acting, obstacle, permanent_does, player_does
from engine.terms.zones import Zone


def _creatures(acting: Acting, kind: str = "Creature") -> list[Snapshot]:
    return [it for it in acting.run.game.world.permanents(acting.player) if it.is_a("Creature") and it.is_a(kind)]


@player_does("proliferate")
def _proliferate(acting: Acting) -> Proc[None]:
    game = acting.run.game
    everyone = (*game.state.turn_order(0), *(it.id for it in game.world.permanents()))
    options = [id for id in everyone if counters_on(game.state, id)]
    chosen = yield from acting.choose("Proliferate: choose any number of permanents and players.", options, 0, None)
    kinds = [(id, kind) for id in chosen for kind in sorted(counters_on(game.state, id))]
    poisoned = [id for id, kind in kinds if kind == "poison" and is_player(id)]
    twice = {(id, "poison") for at, id in enumerate(poisoned) if set(game.state.team_of(id)) & set(poisoned[:at])}
    kinds = [each for each in kinds if each not in twice]  # 701.34b
    yield from acting.run.perform([put_on(id, kind, 1, acting.player, acting.rule) for id, kind in kinds])
    yield from acting.done()


@player_does("time travel")
def _time_travel(acting: Acting) -> Proc[None]:
    game, player = acting.run.game, acting.player
    suspended = [it for it in game.world.zone(Zone.EXILE) if it.has("suspend") and it.object.owner == player]
    options = [it.id for it in (*game.world.permanents(player), *suspended) if "time" in it.object.counters]
    events: list[Event] = []
    for id in (yield from acting.choose("Time travel: choose any number.", options, 0, None)):
        prompt = f"Remove a time counter from {game.name(id)}, or add one?"
        way = yield from game.ask(Word(player=player, prompt=prompt, rule=acting.rule, options=("remove", "add")))
        events.append((put_on if way == "add" else taken_from)(id, "time", 1, player, acting.rule))
    yield from acting.run.perform(events)
    yield from acting.done()


@permanent_does("adapt")
def _adapt(acting: Acting, id: int) -> Proc[None]:
    if acting.run.game.world.exists(id) and "+1/+1" not in counters_on(acting.run.game.state, id):
        yield from acting.put_counters([id], acting.count)
        yield from acting.done(id)


@player_does("bolster")
def _bolster(acting: Acting) -> Proc[None]:
    toughness = {it.id: it.values.toughness or 0 for it in _creatures(acting)}
    least = [id for id, value in toughness.items() if value == min(toughness.values())]
    chosen = yield from acting.choose("Bolster: choose a creature with the least toughness.", least)
    yield from acting.put_counters(chosen, acting.count)
    yield from acting.done(*chosen)


def _blightable(acting: Acting) -> list[int]:
    return [it.id for it in _creatures(acting) if can_get(acting.run, it.id, "-1/-1")]


@player_does("blight")
def _blight(acting: Acting) -> Proc[None]:
    chosen = yield from acting.choose("Blight: choose a creature you control.", _blightable(acting))
    yield from acting.put_counters(chosen, acting.count, "-1/-1")
    yield from acting.done(*chosen)


@obstacle("blight")
def _nothing_to_blight(acting: Acting) -> Refusal | None:
    return None if _blightable(acting) else Refusal(acting.rule, "there is no creature to blight")


@player_does("amass")
def _amass(acting: Acting) -> Proc[None]:
    army = acting.act.token
    assert army is not None
    if not _creatures(acting, "Army"):
        yield from acting.do(Create(army))
    chosen = yield from acting.choose("Amass: choose an Army.", (it.id for it in _creatures(acting, "Army")))
    yield from acting.put_counters(chosen, acting.count)
    if chosen and not acting.run.game.world[chosen[0]].is_a(subtype := army.types[0]):
        becomes = (ChangeTypes(frozenset({subtype})),)
        yield from acting.do(Continuous(Fixed(chosen), becomes, words=f"it is also of the type {subtype}"))
    yield from acting.done(*chosen)


@permanent_does("endure")
def _endure(acting: Acting, id: int) -> Proc[None]:
    count, game = acting.count, acting.run.game
    if not count or acting.act.token is None:
        return  # 701.63b
    is_possible = game.world.exists(id) and can_get(acting.run, id, "+1/+1")  # 614.17b
    if is_possible and (yield from acting.wants(f"Put the counters on {game.name(id)}, and make no Spirit?")):
        yield from acting.put_counters([id], count)
    else:
        yield from acting.do(Create(evolve(acting.act.token, power=count, toughness=count)))
    yield from acting.done(id)


@player_does("earthbend")
def _earthbend(acting: Acting) -> Proc[None]:
    assert acting.act.subject is not None
    for id in (yield from acting.run.pick(acting.act.subject)):
        land = Fixed((id,))
        becomes = (ChangeTypes(frozenset({"Land", "Creature"})), AddAbilities(acting.act.abilities), SetPT(0, 0))
        yield from acting.do(Continuous(land, becomes, words="it is a 0/0 land creature with haste"))
        yield from acting.put_counters([id], acting.count)
        leaving = tuple(Pattern(("leaves", f"to {zone}"), Is(land)) for zone in (Zone.GRAVEYARD, Zone.EXILE))
        words = "When that land dies or is put into exile, return it to the battlefield tapped under your control."
        returns = Delay(leaving, MoveTo(EVENT_SUBJECT, Zone.BATTLEFIELD, tapped=True, controller=YOU), words=words)
        yield from acting.do(Continuous(None, (returns,), words=words))
        yield from acting.done(id)


@player_does("incubate")
def _incubate(acting: Acting) -> Proc[None]:
    assert acting.act.token is not None
    yield from acting.do(Create(acting.act.token, edits=(EnterWith(counters=(("+1/+1", acting.count),)),)))
    yield from acting.done()


@player_does("investigate")
def _investigate(acting: Acting) -> Proc[None]:
    assert acting.act.token is not None
    for _ in range(acting.count):
        yield from acting.do(Create(acting.act.token))
        yield from acting.done()
