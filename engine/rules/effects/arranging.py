"""The owner arranges cards that reach a graveyard together (404.3), and a permanent's cards in a library (730.3a)."""

from collections.abc import Iterator

from engine.abilities.effects.library import Top
from engine.abilities.filters import InZone
from engine.abilities.imprinting import Last
from engine.abilities.node import Node, walk
from engine.model.events.arranging import Arranged
from engine.model.events.base import Moment
from engine.model.events.layouts import CameApart
from engine.model.events.zones import SHUFFLED_IN, Move
from engine.model.objects import GameObject
from engine.model.questions import Item, Order
from engine.model.state import State
from engine.rules.game import Game, Proc, observes
from engine.terms.citations.game import LayoutRule
from engine.terms.citations.ordering import OrderRule
from engine.terms.memo import by_identity
from engine.terms.zones import Zone


@observes
def _arrange_arrivals(game: Game, moment: Moment) -> Proc[None]:
    moves = [each for each in moment.events if isinstance(each, Move | CameApart) and each.becomes.kind == "card"]
    if len(moves) < 2:
        return
    for zone, rule, arrived in _to_be_arranged(moves, game.state):
        for player in game.state.apnap_order:
            cards = [game.state.objects[id] for id in reversed(game.state.zone(zone, player)) if id in arrived]
            if len({card.printed.name for card in cards}) > 1:
                with game.following(moment):
                    yield from _arrange(game, cards, rule)


@observes
def _arrange_exiled_parts(game: Game, moment: Moment) -> Proc[None]:
    """712.21b, where something asks which card was exiled last."""
    parts = [each for each in moment.events if isinstance(each, CameApart) and each.becomes.zone is Zone.EXILE]
    if not parts or not any(isinstance(n, Last) for text in _all_text(game.state) for n in walk(text, deep=True)):
        return
    for whole in (each for each in moment.events if isinstance(each, Move)):
        ids = (*(each.result for each in reversed(parts) if each.other == whole.result), whole.result)
        if len(ids) > 1 and whole.player is not None:
            prompt = "Arrange the cards that were exiled together, last first."
            yield from _ask(game, whole.player, ids, prompt, OrderRule.EXILED, "order")


def _to_be_arranged(moves: list[Move | CameApart], state: State) -> Iterator[tuple[Zone, str, set[int]]]:
    """Only where something could tell the difference."""
    buried = {each.result for each in moves if each.becomes.zone is Zone.GRAVEYARD}
    if len(buried) > 1 and any(map(_reads_the_order, _all_text(state))):
        yield Zone.GRAVEYARD, OrderRule.GRAVEYARD, buried
    tucked = [each for each in moves if each.becomes.zone is Zone.LIBRARY]
    parts = [each for each in tucked if isinstance(each, CameApart)]
    if parts and not any(SHUFFLED_IN in each.becomes.marks for each in tucked):
        rule = OrderRule.MELDED if parts[0].rule == LayoutRule.COMES_APART else OrderRule.MERGED
        yield Zone.LIBRARY, rule, {each.result for each in tucked if each.depth == parts[0].depth}


def _all_text(state: State) -> Iterator[Node]:
    yield from (each.effect for each in state.effects)
    for plain in state.objects.values():
        faces = plain.definition.faces if plain.definition else (plain.printed,)
        yield from (ability for face in faces for ability in face.abilities)
        yield from filter(None, [plain.ability])


@by_identity
def _reads_the_order(text: Node) -> bool:
    return any(isinstance(node, Top) and InZone(Zone.GRAVEYARD) in walk(node) for node in walk(text, deep=True))


def _arrange(game: Game, cards: list[GameObject], rule: str) -> Proc[None]:
    """An `order` answer that names cards which may trigger as they reach a graveyard is left for those triggers."""
    owner, ids = cards[0].owner, tuple(card.id for card in cards)
    may_trigger = rule == OrderRule.GRAVEYARD and any(card.printed.triggers for card in cards)
    prompt = f"Arrange the cards that went into the {cards[0].zone} together, top first."
    return _ask(game, owner, ids, prompt, rule, "arrange" if may_trigger else "order")


def _ask(game: Game, player: int, ids: tuple[int, ...], prompt: str, rule: str, topic: str) -> Proc[None]:
    items = tuple(Item(game.name(id), id) for id in ids)
    question = Order(player=player, prompt=prompt, rule=rule, topic=topic, items=items, is_minor=True)
    order = tuple(ids[place] for place in (yield from game.ask(question)))
    if order != ids:
        yield from game.commit([Arranged(rule=rule, player=player, order=order)])
