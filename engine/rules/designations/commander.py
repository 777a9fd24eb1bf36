"""Commanders (903.8 to 903.10)."""

from collections.abc import Iterator
from typing import cast

from attrs import evolve
from immutables import Map

from engine.abilities.casting import AdditionalCost, CostChange, TaxPaidWith, Way
from engine.abilities.changes import Continuous
from engine.abilities.designations import COMMANDER_CASTS, Recall
from engine.abilities.filters import Relation
from engine.abilities.node import Change
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import THIS
from engine.model.context import Context
from engine.model.events.base import Event, Moment
from engine.model.events.damage import Damage
from engine.model.events.layouts import OTHERS_GO
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot, is_player
from engine.model.questions import YesNo
from engine.model.state import State
from engine.rules.casting.ways import CAST_FROM, inherent
from engine.rules.game import Game, Proc, observes
from engine.rules.moving import move
from engine.rules.permissions import heeds
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, relation, stat, status
from engine.rules.turns.immediate import at_start
from engine.rules.turns.state_based import state_based
from engine.rules.world import World, world_of
from engine.terms.citations.game import VariantRule
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

heeds(TaxPaidWith)

_STAYS = "commander stays"
_DIVERTED = (
    "If a commander would be put into its owner's hand or library, they may put it into the command zone instead."
)


def commanders(state: State) -> Map[int, int]:
    """Each commander's physical card, and how often it has been cast from the command zone."""
    return cast("Map[int, int]", state.marks.get("commanders", Map()))


def commander_card(state: State, plain: GameObject) -> int | None:
    """903.3b, c."""
    cards = commanders(state)
    return next((each.card for each in plain.pieces if each.card in cards), None)


def commanders_of(state: State, player: int) -> list[GameObject]:
    found = (it for it in state.objects.values() if it.owner == player) if commanders(state) else ()
    return sorted((it for it in found if commander_card(state, it) is not None), key=lambda it: it.card)


status("commander")(lambda scope, it: commander_card(scope.state, it.object) is not None)


@relation("same commander")
def _same_commander(scope: Scope, id: int) -> tuple[int, ...]:
    card = commander_card(scope.state, it.object) if (it := scope.board.known(id)) else None
    return () if card is None else (card,)


@stat(COMMANDER_CASTS)
def _casts(scope: Scope, id: int) -> int:
    state = scope.state
    objects = commanders_of(state, id) if is_player(id) else [it.object] if (it := scope.known(id)) else []
    return sum(commanders(state)[card] for each in objects if (card := commander_card(state, each)))


def _in_place_of_tax(world: World, spell: int) -> TaxPaidWith | None:
    return next((rule.change for rule in world.rules(TaxPaidWith) if rule.covers(world, spell)), None)


@inherent
def _cast_from_the_command_zone(world: World, it: Snapshot, player: int) -> Iterator[Change]:
    plain, cards = it.object, commanders(world.state)
    if plain.card not in cards or plain.owner != player:
        return
    if plain.zone is Zone.COMMAND:
        yield Way(permits=True, words="A player may cast a commander that they own from the command zone.")
    elif plain.context and plain.context.words.get(CAST_FROM) == Zone.COMMAND and cards[plain.card]:
        times, words = cards[plain.card], "Commander tax"
        if other := _in_place_of_tax(world, it.id):
            yield AdditionalCost(other.costs * times, words=words)
        else:
            yield CostChange("more", ManaCost.of(2), times, words=words)


@observes
def _keep_count(game: Game, moment: Moment) -> Proc[None]:
    for event in moment.events if "commanders" in game.state.marks else ():
        if event.kind == "cast" and event.subject is not None:
            yield from _count_cast(game, moment.after.objects[event.subject])
        elif isinstance(event, Damage) and event.combat and is_player(event.subject):
            source = world_of(moment.before).known(event.other)
            if source and (card := commander_card(game.state, source.object)) is not None:
                yield from _count_damage(game, event, card)


def _count_cast(game: Game, spell: GameObject) -> Proc[None]:
    cards = commanders(game.state)
    if spell.card in cards and spell.context and spell.context.words.get(CAST_FROM) == Zone.COMMAND:
        game.mark("commanders", cards.set(spell.card, cards[spell.card] + 1))
        tax = ManaCost.of(2 * (cards[spell.card] + 1))
        text = f"From now on {game.name(spell.id)} costs {tax} more to cast from the command zone"
        if _in_place_of_tax(game.world, spell.id):
            text += ", but its ability has that paid in another way"
        yield from game.note(text, VariantRule.COMMANDER_TAX, spell.id)


def _count_damage(game: Game, event: Damage, card: int) -> Proc[None]:
    players, id = game.state.players, event.subject
    dealt = cast("Map[int, int]", players[id].marks.get("commander damage", Map()))
    total = dealt.get(card, 0) + event.amount
    game.mark_player(id, "commander damage", dealt.set(card, total))
    text = f"The commander {game.name(event.other)} has dealt {total} combat damage to {game.name(id)} in this game"
    yield from game.note(text, VariantRule.COMMANDER_HITS, id)


@at_start
def _give_the_rules(game: Game) -> None:
    """903.9b is a replacement effect like any other. A commander that starts in a graveyard or in exile has stayed."""
    for it in (it for player in game.state.apnap_order for it in commanders_of(game.state, player)):
        itself = Relation("same commander", THIS)
        changes = tuple(
            Replace(
                Pattern((f"to {zone}",), itself),
                Recall(),
                rule=VariantRule.COMMANDER_DIVERTED,
                optional=True,
            )
            for zone in (Zone.HAND, Zone.LIBRARY)
        )
        game.add_effect(Continuous(None, changes, words=_DIVERTED), Context(it.card, it.owner))
        if it.zone in (Zone.GRAVEYARD, Zone.EXILE):
            _let_stay(game, it.id)


@runs(Recall)
def _recall(effect: Recall, run: Run) -> None:
    event, state = run.event, run.game.state
    assert isinstance(event, Move)
    assert event.subject is not None
    old = state.objects[event.subject]
    card = next(each for each in old.pieces if each.card in commanders(state))
    new = GameObject(id=event.result, card=card.card, owner=card.owner, controller=card.owner, zone=Zone.COMMAND)
    marks = Map[str, object]({OTHERS_GO: event.to} if old.components else {})
    run.event = evolve(
        event,
        verb="put",
        rule=VariantRule.COMMANDER_DIVERTED,
        becomes=evolve(new, definition=card.definition, marks=marks),
    )


def _let_stay(game: Game, id: int) -> None:
    plain = game.state.objects[id]
    game.change(id, marks=plain.marks.set(_STAYS, plain.zone))


@state_based
def _may_return(game: Game) -> Proc[list[Event]]:
    events: list[Event] = []
    rule = VariantRule.COMMANDER_RETURNS
    for it in [it for player in game.state.apnap_order for it in commanders_of(game.state, player)]:
        if it.zone in (Zone.GRAVEYARD, Zone.EXILE) and _STAYS not in it.marks:
            _let_stay(game, it.id)
            prompt = f"Put {game.name(it.id)} into the command zone?"
            if (yield from game.ask(YesNo(player=it.owner, prompt=prompt, rule=rule, topic="may", source=it.id))):
                events.append(move(game, it.id, Zone.COMMAND, rule=rule, player=it.owner))
    return events
