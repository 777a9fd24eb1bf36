"""Choosing a color, a type, a name, a number, a player or objects, and finding the choice again (607.2d)."""

from collections.abc import Iterable

from engine.abilities.alike import OneOfEach
from engine.abilities.amounts import ChosenNumber
from engine.abilities.conditions import ChoseLabel
from engine.abilities.effects.flow import Choose, ChooseNumber, ChooseWord
from engine.abilities.filters import HasChosen, HasType, Named, all_of
from engine.abilities.node import Filter
from engine.abilities.selectors import CHOSEN_OBJECT, CHOSEN_PLAYER, Choice
from engine.model.characteristics import Characteristics
from engine.model.events.choices import Chose
from engine.model.events.judge import Assumed
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot, is_player
from engine.model.questions import CardName, Number, Word
from engine.model.refusal import Refusal
from engine.rules.board import Board
from engine.rules.game import Proc
from engine.rules.moving import with_choice
from engine.rules.reading.amounts import mana_value
from engine.rules.run import Run, picks, runs
from engine.rules.scope import Scope, counts, fits, role, selects, tests
from engine.terms.citations.choices import ChoiceRule
from engine.terms.english import listed
from engine.terms.mana import COLOR_NAMES
from engine.terms.names import fold
from engine.terms.zones import Zone

_RULES = {"color": ChoiceRule.COLOR, "type": ChoiceRule.TYPE, "name": ChoiceRule.NAME, "label": ChoiceRule.ANCHOR}
_FEW = 9
"""A prompt lists no more options than this."""


def _remember(run: Run, what: str, value: str | int, rule: str) -> Proc[None]:
    source, event, holder = run.context.source, run.event, None
    if isinstance(event, Move) and event.to is Zone.BATTLEFIELD and source in (event.result, event.subject):
        run.event = with_choice(event, what, value)
    elif (it := run.scope.source) and it.object.zone is Zone.BATTLEFIELD:
        holder = source
    yield from run.game.commit([Chose(rule=rule, subject=holder, player=run.actor, what=what, value=value)])
    run.set(did=True)


@runs(Choose)
def _choose(effect: Choose, run: Run) -> Proc[None]:
    chosen = yield from run.pick(effect.what)
    if effect.slot:
        run.context = run.context.with_objects(effect.slot, chosen)
    if len(chosen) == 1 and is_player(chosen[0]):
        run.context = run.context.with_objects(CHOSEN_PLAYER.name, chosen)
    for id in chosen if isinstance(effect.what, Choice) else ():
        yield from _remember(run, "player" if is_player(id) else "object", id, run.choice_rule)
    run.set(did=bool(chosen))


@runs(ChooseWord)
def _choose_word(effect: ChooseWord, run: Run) -> Proc[None]:
    rule = _RULES.get(effect.kind, run.choice_rule)
    meanings = {COLOR_NAMES[each] if effect.kind == "color" else each: each for each in effect.options}
    names = _names_in_game(effect, run) if effect.kind == "name" else {}
    options = tuple(meanings or (name for name, allowed in names.items() if allowed)) or ("a card that is not here",)
    fallback = listed(options, "or") if len(options) <= _FEW else f"a {effect.kind}"
    question = Word(
        player=run.actor,
        prompt=f"Choose {effect.words or fallback}.",
        rule=rule,
        topic=effect.kind,
        source=run.context.source,
        options=options,
        free=effect.kind == "name",
    )
    answer = yield from run.game.ask(question)
    fits = next((allowed for name, allowed in names.items() if fold(name) == fold(answer)), None)
    if fits is None and isinstance(answer, CardName):
        fits = _may_be_named(answer.face, effect, run)
    if fits is None and effect.naming is not None:
        text = f"No card called {answer} is known, so it is assumed that this is {effect.words or 'allowed'}"
        yield from run.game.commit([Assumed(rule=ChoiceRule.NAME_KIND, text=text, other=run.context.source)])
    elif fits is False:
        reason = f"{answer} is not {effect.words or 'a name that may be chosen'}"
        yield from run.game.require(Refusal(ChoiceRule.NAME_KIND, reason, run.context.source))
    word = meanings.get(answer, str(answer))
    run.set(words=run.context.words.set(effect.kind, word))
    yield from _remember(run, effect.kind, word, rule)


def _names_in_game(effect: ChooseWord, run: Run) -> dict[str, bool]:
    """The name of each face of each card, and whether its printed text lets it be chosen (201.4a, b)."""
    state, names = run.game.state, {}
    for plain in (state.objects[id] for id in sorted(state.objects)):
        for face in plain.definition.faces if plain.definition and plain.kind == "card" else ():
            if face.name not in names:
                names[face.name] = _may_be_named(face, effect, run)
    return names


def _may_be_named(face: Characteristics, effect: ChooseWord, run: Run) -> bool:
    if effect.naming is None:
        return True
    state, player = run.game.state, run.actor
    card = GameObject(
        id=state.next_id, card=state.next_id, owner=player, controller=player, zone=Zone.LIBRARY, values=face
    )
    return Scope(Board(state, {card.id: Snapshot(card, face, player)}), run.context).matches(effect.naming, card.id)


@runs(ChooseNumber)
def _choose_number(effect: ChooseNumber, run: Run) -> Proc[None]:
    question = Number(
        player=run.actor,
        prompt=f"Choose {effect.words or 'a number'}.",
        rule=ChoiceRule.NUMBER,
        source=run.context.source,
        least=effect.least,
        most=effect.most,
    )
    number = yield from run.game.ask(question)
    run.context = run.context.with_number("chosen", number)
    yield from _remember(run, "number", number, ChoiceRule.NUMBER)


@fits(HasChosen)
def _has_chosen(node: HasChosen, scope: Scope, id: int) -> bool:
    """Nothing fits a choice that was never made (607.5a)."""
    word, it = scope.chosen(node.kind), scope.known(id)
    if not isinstance(word, str) or it is None:
        return False
    if node.kind == "name":
        return scope.matches(Named(word), id)
    if node.kind == "kind":
        return it.is_a("Land") == (word == "land")
    if node.kind == "parity":
        return mana_value(it) % 2 == (word == "odd")
    return word in (it.values.colors if node.kind == "color" else it.values.types)


@counts(ChosenNumber)
def _chosen_number(node: ChosenNumber, scope: Scope) -> int:
    return scope.context.numbers.get("chosen", int(scope.chosen("number") or 0))


@tests(ChoseLabel)
def _chose_label(node: ChoseLabel, scope: Scope) -> bool:
    return scope.chosen("label") == node.label


def _lasting(scope: Scope, what: str) -> tuple[int, ...]:
    chosen = scope.chosen(what)
    return (chosen,) if isinstance(chosen, int) else ()


@role(CHOSEN_PLAYER.name)
def _chosen_player(scope: Scope) -> Iterable[int]:
    return scope.context.objects.get(CHOSEN_PLAYER.name) or _lasting(scope, "player")


role(CHOSEN_OBJECT.name)(lambda scope: _lasting(scope, "object"))


selects(OneOfEach)(lambda node, scope: scope.context.objects.get(node.slot, ()))


@picks(OneOfEach)
def _one_of_each(node: OneOfEach, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    chosen: list[int] = []
    for word in node.types:
        chosen += yield from run.pick(Choice(all_of(node.filter, HasType(word)), words=f"one {word}"), only=only)
    return tuple(dict.fromkeys(chosen))
