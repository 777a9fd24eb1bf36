"""A quiz: stop before the outcome and ask for it. Expectations say what to ask about; the engine gives the answers."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from attrs import evolve, frozen

from engine.explain.view import TableView
from engine.explain.viewing import card_view, table_view
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.mana.producing import could_produce
from engine.rules.world import World
from engine.scenario.format import Expectation, Ref, Step
from engine.scenario.playing import Playthrough, References, why_not
from engine.scenario.playing.answering.writing import quoted
from engine.scenario.playing.expecting.expectations import failure
from engine.terms.english import listed
from engine.terms.errors import InputError
from engine.terms.mana import COLOR_NAMES, MANA_TYPES, written
from engine.terms.names import fold
from engine.terms.zones import GAME_ZONES, Zone

MOST_PREDICTIONS = 4
_YES_NO = ("Yes", "No")
_PLACES = (*(zone.value.capitalize() for zone in GAME_ZONES), "Nowhere")


@frozen
class Prediction:
    prompt: str
    answer: str
    options: tuple[str, ...] = ()
    """With none, the learner types the answer."""

    def is_right(self, given: str) -> bool:
        """Typed mana may be in any order, with or without its braces."""
        if self.answer.startswith("{"):
            return sorted(filter(str.isalpha, fold(given))) == sorted(filter(str.isalpha, fold(self.answer)))
        return fold(given).replace(" ", "") == fold(self.answer).replace(" ", "")


@frozen
class Quiz:
    question: str
    stop: int
    """The place of the last frame that the learner sees before answering."""
    end: int
    then: tuple[str, ...]
    """What the players go on to do."""
    choices: tuple[str, ...]
    """What they answer on the way. That they are asked at all can give the result away."""
    predictions: tuple[Prediction, ...]
    as_printed: bool
    """Nothing has happened yet, and the board may be the answer: show its cards as they are printed."""


def quiz_for(played: Playthrough) -> Quiz:
    """It stops before the last action or run of resolutions, or earlier if the table would show an answer by then.

    Raises InputError if the engine's result cannot be relied on, or there is nothing to ask.
    """
    if played.incomplete or played.open or played.steps_done < len(played.scenario.script):
        raise InputError("a quiz needs a scenario that the engine plays in full, to its end")
    script = played.scenario.script
    acts = [(n, step.verb) for n, step in enumerate(script, 1) if step.verb != "expect"]
    last = acts[-1][0] if acts else 0
    first = min((n for n, _ in takewhile(lambda act: act[1] == "resolve", reversed(acts))), default=last)
    expected = [each for step in script[last:] for each in step.expectations]
    end = len(played.timeline) - 1
    answers = _predictions(expected, played, end)
    news = set(answers) - set(_predictions(expected, played, 0))
    while first > 1 and not news.isdisjoint(_predictions(expected, played, played.timeline.end_of(first - 1))):
        first -= 1
    stop = played.timeline.end_of(first - 1) if first else 0
    predictions = tuple(dict.fromkeys(answers or _what_changed(played, stop, played.references())))[:MOST_PREDICTIONS]
    if not predictions:
        raise InputError("nothing changes in this scenario and it expects nothing, so there is nothing to predict")
    question = played.scenario.lesson.question if played.scenario.lesson else ""
    steps, references = [script[n - 1] for n, _ in acts if n >= first], played.references(played.timeline[stop].state)
    then = tuple(_described(step, references) for step in steps)
    choices = tuple(quoted(answer) for step in steps for answer in step.choices)
    as_printed = not acts or first <= acts[0][0]
    return Quiz(question or "What happens?", stop, end, then, choices, predictions, as_printed)


def printed_view(state: State) -> TableView:
    """The table with no continuous effect applied to its permanents."""
    view, plain = table_view(state), World(state, {}, [])
    players = (
        evolve(each, battlefield=tuple(card_view(plain, card.id) for card in each.battlefield)) for each in view.players
    )
    return evolve(view, players=tuple(players))


def _predictions(expected: list[Expectation], played: Playthrough, place: int) -> list[Prediction]:
    """With the answers that they would have at a frame. What names nothing yet is left out."""
    references, found = played.references(played.timeline[place].state), list[Prediction]()
    for expectation in expected:
        with suppress(InputError):
            found += _asked_by(expectation, played, references)
    return found


def _asked_by(expectation: Expectation, played: Playthrough, references: References) -> Iterator[Prediction]:
    values: Mapping[str, Any] = expectation.values
    match expectation.form:
        case "player":
            seat = references.seat(values["player"], 0)
            yield from filter(None, (_about_player(seat, key, references) for key in values))
        case "can" | "cannot":
            step = values[expectation.form]
            words = _described(step, references) + "".join(f", answering {quoted(each)}" for each in step.choices)
            yield _yes_no(f"Would this be legal: {words}?", why_not(step, references) is None)
        case "triggered":
            ref = values["triggered"]
            counts = (Expectation("triggered", {"triggered": ref, "count": n}) for n in range(100))
            times = next((n for n, each in enumerate(counts) if not failure(each, references, played.timeline)), None)
            if times is not None:
                yield Prediction(f"How many times has {ref.name} triggered in all?", str(times))
        case "stack":
            yield Prediction("How many objects are on the stack?", str(len(references.state.stack)))
        case "filter" if len(ids := references.named(Ref(values.get("card") or values.get("name") or "-"))) == 1:
            yield from _about_object(references.world[ids[0]], values, references)


def _about_player(seat: int, key: str, references: References) -> Prediction | None:
    state = references.state
    player = state.players[seat]
    if key == "life":
        return Prediction(f"What is {player.name}’s life total?", str(player.life))
    if key == "mana":
        prompt = f"What mana does {player.name} have? Type it as in {{G}}{{G}}, or “none”."
        return Prediction(prompt, written(each.type for each in player.pool) or "none")
    if key in ("lost", "won"):
        return _yes_no(f"Has {player.name} {key} the game?", getattr(player, key))
    if key == Zone.BATTLEFIELD:
        return Prediction(
            f"How many permanents does {player.name} control?", str(len(references.world.permanents(seat)))
        )
    if key in (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY):
        return Prediction(f"How many cards are in {player.name}’s {key}?", str(len(state.zone(Zone(key), seat))))
    return None


def _about_object(it: Snapshot, asked: Mapping[str, Any], references: References) -> Iterator[Prediction]:
    name, values = it.object.definition.printed.name if it.object.definition else it.values.name, it.values
    if "zone" in asked or len(asked) == 1:
        yield Prediction(f"Where is {name}?", it.object.zone.value.capitalize(), _PLACES)
    if "controller" in asked:
        players = tuple(player.name for player in references.state.players)
        yield Prediction(f"Who controls {name}?", players[it.controller], players)
    if "pt" in asked and values.power is not None:
        yield Prediction(f"What are the power and toughness of {name}?", f"{values.power}/{values.toughness}")
    if "tapped" in asked:
        yield _yes_no(f"Is {name} tapped?", it.object.tapped)
    if "damage" in asked:
        yield Prediction(f"How much damage is marked on {name}?", str(it.object.damage))
    if "could_produce" in asked:
        mana = written(each for each in MANA_TYPES if each in could_produce(references.state, it.id))
        yield Prediction(f"What mana could {name} produce? Type it as in {{U}}{{R}}, or “none”.", mana or "none")
    for kind in asked.get("counters", ()):
        yield Prediction(f"How many {kind} counters are on {name}?", str(it.object.counters.get(kind, 0)))
    for word in (*asked.get("not_types", ()), *asked.get("types", ())):
        yield _yes_no(f"Does {name} have the type {word}?", fold(word) in map(fold, values.types))
    for color in asked.get("colors", ()):
        yield _yes_no(f"Is {name} {COLOR_NAMES[color.upper()]}?", color.upper() in values.colors)
    if asked.get("abilities") == "none":
        yield _yes_no(f"Does {name} have any abilities?", bool(values.abilities))
    else:
        for words in (*asked.get("abilities", ()), *asked.get("not_abilities", ())):
            has = any(fold(each.text).startswith(fold(words)) or each.keyword == fold(words) for each in values.working)
            yield _yes_no(f"Does {name} have “{words}”?", has)


def _what_changed(played: Playthrough, stop: int, references: References) -> Iterator[Prediction]:
    before, after = played.timeline[stop].world, references.world
    for old, new in zip(before.state.players, after.state.players, strict=True):
        for key, differs in (("life", old.life != new.life), ("mana", old.pool != new.pool)):
            if differs and (prediction := _about_player(new.id, key, references)):
                yield prediction
    now = {plain.card: after[id] for id, plain in after.state.objects.items()}
    for was in (*before.permanents(), *before.zone(Zone.STACK), *before.zone(Zone.HAND)):
        if it := now.get(was.object.card):
            changes = {
                "zone": it.object.zone is not was.object.zone,
                "controller": it.id == was.id and it.controller != was.controller,
                "pt": it.id == was.id
                and (it.values.power, it.values.toughness) != (was.values.power, was.values.toughness),
            }
            if keys := {key: None for key, differs in changes.items() if differs}:
                yield from _about_object(it, {"card": None, **keys}, references)
        elif not was.object.is_ability:
            yield Prediction(f"Where is {before.name(was.id)}?", "Nowhere", _PLACES)


def _yes_no(prompt: str, truth: bool) -> Prediction:
    return Prediction(prompt, _YES_NO[not truth], _YES_NO)


def _described(step: Step, references: References) -> str:
    """A step in words, which say what is done and nothing of what comes of it."""

    def name(ref: Ref) -> str:
        """The script's own label for a card means nothing to a learner, unless there are several such cards."""
        found = [references.state.objects.get(id) for id in references.named(ref)[:1]]
        printed = found[0].definition.printed.name if found and found[0] and found[0].definition else ref.name
        if fold(ref.name) in fold(printed) or len(references.named(Ref(printed))) < 2:
            return printed
        return f"{printed} (“{ref.name}”)"

    match step.verb:
        case "resolve":
            words = "the stack resolves" if step.times is None else "the top of the stack resolves"
            words += f", {step.times} times" if step.times and step.times > 1 else ""
        case "go_to":
            words = f"play goes on to the {step.step.spoken if step.step else 'next step'}"
            words += f" of turn {step.turn}" if step.turn else ""
        case "attack" | "block":
            pairs = (f"{name(one)} {step.verb}s{f' {name(other)}' if other else ''}" for one, other in step.pairs)
            words = listed(pairs) if step.pairs else f"nothing {step.verb}s"
        case "effect":
            words = f"this effect applies: “{step.text}”"
        case _:
            words = " ".join(filter(None, (step.verb.replace("_", " "), name(step.subject) if step.subject else None)))
            words += f" to {step.to}" if step.to else ""
            words += f", by {step.by}" if step.by else ""
    words += f" (ability {step.ability})" if step.ability else ""
    words += f" with X = {step.x}" if step.x is not None else ""
    words += f", targeting {listed(map(name, step.targets))}" if step.targets else ""
    return words
