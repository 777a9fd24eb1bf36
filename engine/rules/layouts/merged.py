"""Permanents that several cards represent: melded ones (712.4, 712.21) and merged ones (730)."""

from itertools import permutations
from typing import cast

from attrs import evolve

from engine.abilities.changes import Continuous
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CREATURE, PERMANENT, YOU_CONTROL, HasType, Named, Not, Relation, all_of
from engine.abilities.layouts import HasPair, Meld
from engine.abilities.node import Node, walk
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import THIS, YOU, Both, Choice, Fixed, Related, Target
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.events.layouts import OTHERS_GO, CameApart, Melded, Merged, Mutation
from engine.model.events.permanents import CountersAdded
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot
from engine.model.questions import Word
from engine.model.state import Lasting
from engine.rules.casting.resolution import resolves_as
from engine.rules.casting.spells import permanent_target
from engine.rules.game import Game, Proc
from engine.rules.layers.changes import applies
from engine.rules.layers.copiable import copiable, copy_effects
from engine.rules.moving import brings_along, move
from engine.rules.reading.selectors import everything
from engine.rules.replacing import why_not
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, stat, tests
from engine.terms.citations.game import LayoutRule
from engine.terms.errors import LimitError
from engine.terms.zones import Zone

permanent_target["mutate"] = Target(
    all_of(CREATURE, Not(HasType("Human")), Relation("owner", Related("owner", THIS))),
    slot="mutate",
    words="target non-Human creature with the same owner",
)
_OWN = all_of(PERMANENT, YOU_CONTROL, Relation("owner", YOU))


@tests(HasPair)
def _has_pair(node: HasPair, scope: Scope) -> bool:
    return any(scope.matches(_OWN, id) for id in scope.present(THIS)) and bool(everything(node.counterpart, scope))


@runs(Meld)
def _meld(effect: Meld, run: Run) -> Proc[None]:
    game = run.game
    ability = next((game.state.objects[id].ability for id in game.state.stack[-1:]), None)
    pairs = [node for node in walk(ability) if isinstance(node, HasPair)] if ability else []
    both = Both((THIS, *(Choice(pair.counterpart, words="what to meld it with") for pair in pairs)))
    exiled = yield from run.perform((yield from run.propose(MoveTo(both, Zone.EXILE, "exile"))))
    moved = (game.state.objects.get(each.result) for each in exiled if isinstance(each, Move))
    cards = [card for card in moved if card and card.kind == "card" and _layout(card) == "meld"]
    melder = next((card for card, other in permutations(cards, 2) if Named(other.printed.name) in _nodes(card)), None)
    if melder is None or melder.definition is None:
        yield from game.note("They are not a meld pair, and stay where they are", LayoutRule.CANNOT_MELD)
        return
    if (result := melder.definition.melds_into) is None:
        raise LimitError(f"The card data lacks “{effect.into}”, so the engine can't meld these cards.")
    values = evolve(result.whole, mana_value=sum(card.printed.mana_value for card in cards))  # 712.8g
    melded = move(game, cards[0].id, Zone.BATTLEFIELD, rule=LayoutRule.MELD, player=run.actor, controller=run.actor)
    melded = evolve(melded, becomes=evolve(melded.becomes, definition=result, values=values, components=tuple(cards)))
    if any("enters" in event.kinds for event in (yield from run.perform([melded]))):
        first = cards[0].printed.name
        yield from game.commit([Melded(rule=LayoutRule.MELD, subject=cards[1].id, other=melded.result, first=first)])


def _layout(card: GameObject) -> str:
    return card.definition.printed.layout if card.definition else ""


def _nodes(card: GameObject) -> list[Node]:
    return [node for ability in card.printed.abilities for node in walk(ability)]


@resolves_as("mutate")
def _mutate(game: Game, id: int, context: Context) -> Proc[bool]:
    """702.140b, c."""
    if not (targets := context.targets.get("mutate")):
        return False
    spell, host, rule = game.world[id], targets[0], LayoutRule.MERGE
    prompt = f"Put {game.name(id)} on top of {game.name(host)}, or under it?"
    place = yield from game.ask(
        Word(player=spell.controller, prompt=prompt, rule=rule, source=id, options=("top", "bottom"))
    )
    change = Mutation(copiable(Scope(game.world, context), spell.object), place == "top")
    effect = Continuous(Fixed((host,)), (change,), words="It has all abilities of the cards that it is made of.")
    merged = Merged(
        rule=rule,
        subject=host,
        other=id,
        player=spell.controller,
        was=game.name(host),
        lasting=Lasting(effect, context, 0),
    )
    yield from game.commit([merged])
    return True


@applies(Mutation)
def _mutation(change: Mutation, scope: Scope, it: Snapshot) -> Snapshot:
    """702.140e."""
    if it.object.face_down:
        return it
    top, under = (change.values, it.values) if change.on_top else (it.values, change.values)
    return Snapshot(it.object, evolve(top, abilities=top.abilities + under.abilities), it.controller)


@stat("mutations")
def _mutations(scope: Scope, id: int) -> int:
    return sum(isinstance(change, Mutation) for change in copy_effects(scope.state, id))


@brings_along
def _other_components(event: Move, game: Game) -> list[Event]:
    """One permanent leaves, and each of its cards is put into the new zone (712.21, 730.3)."""
    permanent = game.state.objects.get(event.subject or 0)
    if permanent is None or not permanent.components:
        return []
    rule = LayoutRule.COMES_APART if _layout(permanent) == "meld" else LayoutRule.MERGED_COMES_APART
    others_go = cast(Zone, event.becomes.marks.get(OTHERS_GO, event.to))
    cards_go = _where_a_card_would_go(event, permanent, game) if permanent.kind == "token" else None
    events: list[Event] = []
    for part in (each for each in permanent.components if each.card != event.becomes.card):
        zone = cards_go if cards_go and part.kind == "card" else others_go
        new = GameObject(id=game.new_id(), card=part.card, owner=part.owner, controller=part.owner, zone=zone)
        alike = event.becomes if zone is event.to else new  # What is done to one is done to each (712.21c, 730.3c).
        new = evolve(new, kind=part.kind, definition=part.definition, face_down=alike.face_down, marks=alike.marks)
        new = new if part.kind == "card" else evolve(new, values=part.values, back=part.back)
        events.append(CameApart(rule=rule, other=event.result, player=event.player, becomes=new, depth=event.depth))
        events += [
            CountersAdded(rule=rule, subject=new.id, player=new.owner, counter=kind, amount=number)
            for kind, number in sorted(alike.counters.items())
        ]
    return events


def _where_a_card_would_go(event: Move, token: GameObject, game: Game) -> Zone | None:
    """An effect that diverts only cards passes a merged token by, but not the cards in it (730.3e)."""
    world = game.world
    world = world.including(evolve(world[token.id], object=evolve(token, kind="card")))
    edits = (rule.change.edit for rule in world.rules(Replace) if rule.change.edit and not why_not(rule, event, world))
    return next((node.zone for edit in edits for node in walk(edit) if isinstance(node, Divert)), None)
