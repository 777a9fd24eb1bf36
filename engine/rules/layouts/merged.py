"""Permanents that several cards represent: melded ones (712.4, 712.21) and merged ones (730)."""

from attrs import evolve

from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import PERMANENT, YOU_CONTROL, Relation, all_of
from engine.abilities.layouts import HasPair, Meld
from engine.abilities.selectors import YOU, Choice
from engine.model.events.base import Event
from engine.model.events.layouts import CameApart, Melded
from engine.model.events.zones import Move
from engine.model.objects import GameObject
from engine.rules.game import Game, Proc
from engine.rules.moving import brings_along, move
from engine.rules.reading.selectors import everything
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, tests
from engine.terms.citations.game import LayoutRule
from engine.terms.errors import LimitError
from engine.terms.names import fold
from engine.terms.zones import Zone

_OWN = all_of(PERMANENT, YOU_CONTROL, Relation("owner", YOU))


@tests(HasPair)
def _has_pair(node: HasPair, scope: Scope) -> bool:
    this, other = node.pair.parts
    assert isinstance(other, Choice)
    return any(scope.matches(_OWN, id) for id in scope.present(this)) and bool(everything(other.filter, scope))


@runs(Meld)
def _meld(effect: Meld, run: Run) -> Proc[None]:
    game = run.game
    exiled = yield from run.perform((yield from run.propose(MoveTo(effect.what, Zone.EXILE, "exile"))))
    moved = (game.state.objects.get(each.result) for each in exiled if isinstance(each, Move))
    cards = [card for card in moved if card and card.kind == "card" and card.definition]
    melding = cards[0].definition.meld if cards and cards[0].definition else None
    if melding is None and len(cards) == 2 and all(_layout(card) == "meld" for card in cards):
        raise LimitError(f"The card data lacks “{effect.into}”, so the engine can't meld these cards.")
    if melding is None or sorted(fold(card.printed.name) for card in cards) != sorted(map(fold, melding.pair)):
        yield from game.note("They are not a meld pair, and stay where they are", LayoutRule.CANNOT_MELD)
        return
    values = evolve(melding.result.whole, mana_value=sum(card.printed.mana_value for card in cards))  # 712.8g
    traits = {"definition": melding.result, "values": values, "components": tuple(cards), "controller": run.actor}
    melded = move(game, cards[0].id, Zone.BATTLEFIELD, rule=LayoutRule.MELD, player=run.actor, **traits)  # type: ignore[arg-type]
    if any("enters" in event.kinds for event in (yield from run.perform([melded]))):
        yield from game.commit([Melded(rule=LayoutRule.MELD, subject=cards[1].id, other=melded.result)])


def _layout(card: GameObject) -> str:
    return card.definition.printed.layout if card.definition else ""


@brings_along
def _other_components(event: Move, game: Game) -> list[Event]:
    """One permanent leaves, and each of its cards is put into the new zone (712.21, 730.3)."""
    permanent = game.state.objects.get(event.subject or 0)
    if permanent is None or not permanent.components:
        return []
    rule = LayoutRule.COMES_APART if _layout(permanent) == "meld" else LayoutRule.MERGED_COMES_APART
    events: list[Event] = []
    for part in permanent.components[1:]:
        new = GameObject(id=game.new_id(), card=part.card, owner=part.owner, controller=part.owner, zone=event.to)
        new = evolve(new, kind=part.kind, definition=part.definition, face_down=event.becomes.face_down)
        new = new if part.kind == "card" else evolve(new, values=part.values, back=part.back)
        events.append(CameApart(rule=rule, other=event.result, becomes=new, depth=event.depth))
    return events
