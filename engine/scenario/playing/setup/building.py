"""From the cards laid out to the starting state: links, each permanent's own entering, effects and the stack."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from attrs import evolve
from immutables import Map

from engine.abilities.rule_changes import Replace
from engine.model.actions import Action
from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.zones import Move
from engine.model.objects import GameObject, is_player
from engine.model.state import pile_of
from engine.rules.casting.announcing import announce
from engine.rules.casting.spells import spell_effect
from engine.rules.effects.tokens import CARD_REFERENCE
from engine.rules.game import Game, Proc
from engine.rules.pipeline import perform
from engine.rules.turns.actions import takes
from engine.scenario.editing.spot import Spot
from engine.scenario.files import limits
from engine.scenario.format import Answer, Ref, StackEntry, Step
from engine.scenario.playing.actions import override_for
from engine.scenario.playing.answering.writing import unused
from engine.scenario.playing.cards import Cards
from engine.scenario.playing.outcome import Problem
from engine.scenario.playing.references import Labels, References, shown
from engine.scenario.playing.runner import Runner
from engine.scenario.playing.setup.board import Placed, lay_out, named_face
from engine.scenario.playing.setup.extras import with_extras
from engine.scenario.playing.setup.past import with_past
from engine.scenario.playing.setup.statuses import cast_context, give_statuses
from engine.terms.errors import InputError, LimitError
from engine.terms.zones import Zone

_HAVE_STARTING_COUNTERS = frozenset({"Planeswalker", "Battle", "Saga"})


class Builder:
    def __init__(self, cards: Cards, *, ask: bool) -> None:
        state, self.placed = lay_out(cards)
        if reference := {name: card.whole for name, card in cards.token_cards.items() if card}:
            state = evolve(state, marks=state.marks.set(CARD_REFERENCE, Map(reference)))
        self.labels = Labels()
        for each in self.placed:
            if each.entry.id:
                self.labels[each.id] = each.entry.id
                if face := named_face(cards.definition(each.entry.card), each.entry.card):
                    self.labels.faces[each.id] = face
        self.spots = {each.spot: each.id for each in self.placed}
        self.runner = Runner(state, cards, self.labels, ask=ask)
        self.problems: list[Problem] = []
        self._to_enter = {each.id: each for each in self.placed if each.spot.zone is Zone.BATTLEFIELD}

    def build(self) -> None:
        runner, scenario = self.runner, self.runner.cards.scenario
        if len(scenario.stack) > limits.STACK:
            raise LimitError(f"The stack is over the limit of {limits.STACK:,} objects.")
        if len(scenario.effects) > limits.EFFECTS:
            raise LimitError(f"The board is over the limit of {limits.EFFECTS:,} effects.")
        self._link()
        runner.state = with_extras(runner.state, self.placed, scenario)
        while self._to_enter:
            self._enter(self._to_enter.pop(next(iter(self._to_enter))))
        runner.run(partial(give_statuses, scenario, self.placed, partial(_linked, runner.references)), quiet=True)
        for step in scenario.effects:
            with self._choosing(step.choices, step.line):
                runner.run(partial(_apply, override_for(step, runner.references)), step, quiet=True)
        for index, entry in enumerate(scenario.stack):
            with self._choosing((), entry.line, Spot(None, Zone.STACK, index)):
                self._stack(entry, index)
        runner.state = with_past(evolve(runner.state, history=None, event_count=0), runner.cards, self.placed)

    @contextmanager
    def _choosing(self, choices: tuple[Answer, ...], line: int, spot: Spot | None = None) -> Iterator[None]:
        runner = self.runner
        runner.choices, runner.spot = choices, spot
        try:
            yield
        except InputError as error:
            error.line = error.line or line
            raise
        self.problems += [Problem("unused", unused(each), 0, line) for each in runner.choices]
        runner.choices, runner.spot = (), None

    def _change(self, id: int, **changes: Any) -> None:
        state = self.runner.state
        self.runner.state = evolve(state, objects=state.objects.set(id, evolve(state.objects[id], **changes)))

    def _link(self) -> None:
        runner, references = self.runner, self.runner.references
        attackers = {each.id for each in self.placed if each.entry.attacking}
        for each in self.placed:
            entry, linked = each.entry, partial(_linked, references, each)
            if entry.attached_to:
                host = runner.state.objects.get(id := linked(entry.attached_to))
                self._change(each.id, attached_to=id, phased_out=entry.phased_out or bool(host and host.phased_out))
            if entry.attacking:
                self._change(each.id, attacking=linked(entry.attacking))
            for attacker in (linked(ref, attackers) for ref in entry.blocking):
                self._change(each.id, blocking=(*runner.state.objects[each.id].blocking, attacker))
                self._change(attacker, marks=runner.state.objects[attacker].marks.set("blocked", True))
            if entry.exiled_with:
                self._change(each.id, marks=Map({"exiled with": linked(entry.exiled_with)}))
        commanders = [each.id for each in self.placed if each.entry.commander]
        players = list(runner.state.players)
        for id, seat in enumerate(runner.cards.scenario.players):
            if seat.commander_damage:
                cards = references.distinct([ref for ref, _ in seat.commander_damage], commanders)
                if None in cards:
                    raise InputError("commander damage must come from a card marked as a commander", line=seat.line)
                dealt = Map(zip(cards, (damage for _, damage in seat.commander_damage), strict=True))
                players[id] = evolve(players[id], marks=Map({"commander damage": dealt}))
        runner.state = evolve(runner.state, players=tuple(players))

    def _enter(self, placed: Placed) -> None:
        """Have it enter on a copy of the board, and keep only what that did to the permanent itself."""
        runner, entry, id = self.runner, placed.entry, placed.id
        for ref in (ref for answer in entry.choices for ref in answer.refs):
            for other in runner.references.among(ref, self._to_enter)[:1]:
                self._enter(self._to_enter.pop(other))
        before, plain = runner.state, runner.state.objects[id]
        with self._choosing(entry.choices, entry.line, placed.spot):
            if not _enters_in_its_own_way(plain):
                return
            pile = pile_of(Zone.BATTLEFIELD, None)
            others = tuple(each for each in before.piles[pile] if each != id)
            runner.state = evolve(before, objects=before.objects.delete(id), piles=before.piles.set(pile, others))
            runner.run(partial(_enter, evolve(plain, counters=Map(), phased_out=False)), quiet=True)
        after = runner.state
        runner.state = evolve(before, effects=after.effects, next_id=after.next_id, clock=after.clock)
        if (entered := after.objects.get(id)) and entered.zone is Zone.BATTLEFIELD:
            counters = entered.counters if entry.counters is None else plain.counters
            self._change(id, values=entered.values, chosen=entered.chosen, marks=entered.marks, counters=counters)

    def _stack(self, entry: StackEntry, index: int) -> None:
        """It is there already, so a target need not be legal any more."""
        runner = self.runner
        step = Step("trigger", Ref(entry.card), entry.by, entry.targets, entry.modes, entry.x, ability=entry.ability)
        if entry.ability is None and (entry.about or entry.amount is not None):
            raise InputError(f'{entry.card} is a spell, and only an ability takes "about" and "amount"')
        if entry.ability is not None and (entry.kicked or entry.cast_from or entry.cast_using):
            raise InputError('an ability is not cast, so it takes no "kicked", "cast_from" or "cast_using"')
        if entry.ability is not None:
            step = evolve(step, about=entry.about, amount=entry.amount)
            procedure = partial(_apply, override_for(step, runner.references))
        else:
            definition = runner.cards.definition(entry.card)
            player = runner.references.seat(entry.by, runner.state.turn.active)
            spell = GameObject(
                id=0,
                card=0,
                owner=player,
                controller=player,
                zone=Zone.STACK,
                definition=definition,
                face=named_face(definition, entry.card),
            )
            procedure = partial(_cast_already, spell, entry)
        runner.run(procedure, step, forced=True, quiet=True)
        self.spots[Spot(None, Zone.STACK, index)] = id = runner.state.stack[-1]
        self._change(id, marks=Map())
        if entry.id:
            self.labels[id] = entry.id


def _linked(references: References, holder: Placed, ref: Ref, preferred: set[int] | None = None) -> int:
    objects = references.state.objects
    if not (named := [id for id in references.named(ref) if id != holder.id]):
        raise InputError(f'"{shown(ref)}" names nothing else on the board', line=holder.entry.line)
    if preferred is not None and preferred.isdisjoint(named):
        raise InputError(f"{shown(ref)} is not attacking, so it can't be blocked", line=holder.entry.line)
    named = [id for id in named if preferred is None or id in preferred]
    return min(named, key=lambda id: not is_player(id) and objects[id].zone is not Zone.BATTLEFIELD)


def _enters_in_its_own_way(plain: GameObject) -> bool:
    changes = (change for ability in plain.base.statics for change in ability.effect.changes)
    replaces = any(isinstance(change, Replace) and "enters" in change.pattern.kinds for change in changes)
    return replaces or not plain.base.types.isdisjoint(_HAVE_STARTING_COUNTERS)


def _enter(permanent: GameObject, game: Game) -> Proc[None]:
    game.setting_up = True
    yield from perform(game, [Move(rule=None, origin=None, becomes=permanent, player=permanent.controller)])


def _apply(action: Action, game: Game) -> Proc[None]:
    return takes[action.__class__](action, game)


def _cast_already(spell: GameObject, entry: StackEntry, game: Game) -> Proc[None]:
    id = game.new_id()
    try:
        context = cast_context(entry, spell.printed, Context(id, spell.controller, paid=("kicker",) * entry.kicked))
    except InputError as error:
        raise InputError(f"{entry.card} {error.cause}") from None
    draft = Draft(game.state, game.world.__getitem__)
    draft.add(evolve(spell, id=id, card=id, context=context))
    game.state = draft.finish()
    it = game.world[id]
    has_x = it.values.cost is not None and "X" in it.values.cost.symbols
    yield from announce(game, id, spell_effect(it), context, has_x=has_x)
