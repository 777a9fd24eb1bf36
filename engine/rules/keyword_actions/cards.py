"""Keyword actions that draw, discard, reveal or exile cards."""

from engine.abilities.effects.keyword_actions import CLASHED_WITH
from engine.abilities.effects.library import cards_in
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import PERMANENT, HasType, Relation, all_of
from engine.abilities.outside_play import OUTSIDE_THE_GAME
from engine.abilities.selectors import ACTOR, Choice, Fixed
from engine.model.events.base import Event
from engine.model.questions import Pick
from engine.model.refusal import Refusal
from engine.rules.effects.library import an_opponent, shown, to_library, top_of_library
from engine.rules.game import Proc
from engine.rules.keyword_actions.acting import Acting, obstacle, permanent_does, player_does
from engine.rules.moving import move
from engine.rules.reading.amounts import mana_value
from engine.rules.run import SPOKEN_FOR
from engine.terms.zones import Zone

_FOOD = Choice(all_of(HasType("Food"), PERMANENT, Relation("controller", ACTOR)), words="a Food")
_LESSON = Choice(all_of(HasType("Lesson"), OUTSIDE_THE_GAME, Relation("owner", ACTOR)))
_THREE_CARDS = Choice(cards_in(Zone.GRAVEYARD), 3, 3, words="three cards")


@permanent_does("explore")
def _explore(acting: Acting, id: int) -> Proc[None]:
    run, game, player = acting.run, acting.run.game, acting.player
    top = top_of_library(game, player, 1)
    yield from run.perform(shown(player, top))
    if top and game.world[top[0]].is_a("Land"):
        yield from run.perform([move(game, top[0], Zone.HAND, rule=acting.rule, player=player)])
    else:
        yield from acting.put_counters([id], 1)
        if top and (yield from acting.wants(f"Put {game.name(top[0])} into the graveyard?")):
            yield from run.perform([move(game, top[0], Zone.GRAVEYARD, rule=acting.rule, player=player)])
    yield from acting.done(id, other=next(iter(top), None))


def _loot(acting: Acting, count: int) -> Proc[int]:
    """Draw and then discard that many, and return how many nonland cards were discarded."""
    yield from acting.do(DrawCards(count))
    cards = Choice(cards_in(Zone.HAND), count, count, words="what to discard")
    discarded = yield from acting.do(MoveTo(cards, Zone.GRAVEYARD, "discard"))
    return sum(not card.is_a("Land") for card in map(acting.run.game.world.known, discarded) if card)


@permanent_does("connive")
def _connive(acting: Acting, id: int) -> Proc[None]:
    if acting.count:  # 701.50e
        yield from acting.put_counters([id], (yield from _loot(acting, acting.count)))
        yield from acting.done(id)


@player_does("recruit")
def _recruit(acting: Acting) -> Proc[None]:
    if (yield from _loot(acting, 1)) and acting.act.token:
        yield from acting.do(Create(acting.act.token))
    yield from acting.done()


@player_does("learn")
def _learn(acting: Acting) -> Proc[None]:
    game = acting.run.game
    hand = game.state.zone(Zone.HAND, acting.player)
    if discarded := (yield from acting.choose("Learn: you may discard a card to draw a card.", hand, 0)):
        yield from acting.do(MoveTo(Fixed(discarded), Zone.GRAVEYARD, "discard"))
        yield from acting.do(DrawCards())
    elif lessons := acting.run.options(_LESSON):
        fetched = yield from acting.choose("Learn: you may take a Lesson from outside the game.", lessons, 0)
        yield from acting.run.perform(shown(acting.player, fetched) if fetched else ())
        yield from acting.do(MoveTo(Fixed(fetched), Zone.HAND))
    else:
        yield from game.note(f"{game.name(acting.player)} has no Lesson to take from outside the game", acting.rule)
    yield from acting.done()


@player_does("clash")
def _clash(acting: Acting) -> Proc[None]:
    """701.30b to d."""
    run, game = acting.run, acting.run.game
    named = (yield from run.pick(acting.act.subject)) if acting.act.subject else ()
    if not (rivals := named if acting.act.subject else [(yield from an_opponent(run, acting.rule))]):
        return
    run.context = run.context.with_objects(CLASHED_WITH.slot, (rivals[0],))
    players = [player for player in game.state.apnap_order if player in (acting.player, rivals[0])]
    tops = {player: id for player in players for id in top_of_library(game, player, 1)}
    values = {player: mana_value(game.world[id]) for player, id in tops.items()}
    yield from run.perform([event for player, id in tops.items() for event in shown(player, [id])])
    moves: list[Event] = []
    for player, id in tops.items():
        prompt = f"Clash: choose {game.name(id)} to put it on the bottom, or nothing to leave it on top."
        question = Pick(player=player, prompt=prompt, rule=acting.rule, options=(id,), least=0, assumed=())
        moves += [to_library(game, player, card, -1, acting.rule) for card in (yield from game.ask(question))]
    yield from run.perform(moves)
    winners = [each for each in values if all(values[each] > values[other] for other in values if other != each)]
    for player in players:
        yield from Acting(acting.act, run, player, 0).done(won=player in winners)
    run.context = run.context.with_number(acting.act.slot, int(acting.player in winners))


def _evidence(acting: Acting) -> dict[int, int]:
    cards = acting.run.game.world.zone(Zone.GRAVEYARD, acting.player)
    taken = acting.run.context.objects.get(SPOKEN_FOR, ())
    return {card.id: mana_value(card) for card in cards if card.id not in taken}


@player_does("collect evidence")
def _collect_evidence(acting: Acting) -> Proc[None]:
    left, chosen, needed = _evidence(acting), tuple[int, ...](), acting.count
    while needed > 0 and left:
        prompt = f"Exile cards with total mana value {needed} or more."
        for id in (yield from acting.choose(prompt, sorted(left, key=lambda id: -left[id]), 1, None)):
            chosen, needed = (*chosen, id), needed - left.pop(id)
    yield from acting.do(MoveTo(Fixed(chosen), Zone.EXILE, "exile"))
    yield from acting.done()


@obstacle("collect evidence")
def _too_little_evidence(acting: Acting) -> Refusal | None:
    reason = f"the cards in the graveyard have a total mana value of less than {acting.count}"
    return Refusal(acting.rule, reason) if sum(_evidence(acting).values()) < acting.count else None


@player_does("forage")
def _forage(acting: Acting) -> Proc[None]:
    run = acting.run
    foods = yield from acting.choose(
        "Forage: sacrifice a Food, or none to exile three cards.",
        run.options(_FOOD),
        int(bool(run.lacks(_THREE_CARDS))),
    )
    yield from acting.do(
        MoveTo(Fixed(foods), Zone.GRAVEYARD, "sacrifice") if foods else MoveTo(_THREE_CARDS, Zone.EXILE, "exile")
    )
    yield from acting.done()


@obstacle("forage")
def _nothing_to_forage(acting: Acting) -> Refusal | None:
    lacking = acting.run.lacks(_FOOD) and acting.run.lacks(_THREE_CARDS)
    return lacking and Refusal(acting.rule, "there is no Food, and fewer than three cards in the graveyard")


@player_does("behold")
def _behold(acting: Acting) -> Proc[None]:
    assert acting.act.subject is not None
    run = acting.run
    for id in (yield from run.pick(acting.act.subject)):
        if run.game.state.objects[id].zone is Zone.HAND:
            yield from run.perform(shown(acting.player, [id]))
        yield from acting.done(id)


obstacle("behold")(lambda acting: acting.run.lacks(acting.act.subject) if acting.act.subject else None)
