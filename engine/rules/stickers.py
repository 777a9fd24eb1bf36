"""Putting stickers on objects, and what they do there (123)."""

from collections.abc import Iterator

from engine.abilities.filters import Relation
from engine.abilities.selectors import ACTOR
from engine.abilities.stickers import AddWord, HasSticker, PutSticker, StickerAbilities, Stickers, StickerTotal
from engine.model.events.base import Moment
from engine.model.events.layouts import CameApart
from engine.model.events.stickers import StickerPut
from engine.model.objects import Snapshot
from engine.model.questions import Item, Pick, Select, Word
from engine.model.refusal import Refusal
from engine.model.stickers import Sticker, free_stickers, name_words, stickers_on, with_stickers, with_word
from engine.rules.effects.counters import taken_from
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.changes import applies, changed
from engine.rules.run import Run, hinders, runs
from engine.rules.scope import Scope, counts, fits
from engine.terms.citations.beyond import StickerRule
from engine.terms.english import counted

_OWNED = Relation("owner", ACTOR)
_LATEST = "name sticker"
"""In a context, the words of the name sticker that was just put on."""
_VOWELS = frozenset("aeiouy")


def _affordable(effect: PutSticker, run: Run) -> list[Sticker]:
    """One of each look."""
    state = run.game.state
    limits = [] if effect.is_free else [state.players[run.actor].counters.get("ticket", 0)]
    limits += [] if effect.costs_up_to is None else [run.scope.count(effect.costs_up_to)]
    fitting = (each for each in free_stickers(state, run.actor) if effect.kind in (None, each.kind))
    cheap = (each for each in fitting if all(each.tickets <= most for most in limits))
    return list({(each.kind, each.text, each.tickets): each for each in cheap}.values())


@hinders(PutSticker)
def _cannot_put(effect: PutSticker, run: Run) -> Refusal | None:
    if not _affordable(effect, run):
        return Refusal(StickerRule.PUT, f"{run.game.name(run.actor)} has no such sticker to put on anything")
    return run.lacks(effect.on, _OWNED)


@runs(PutSticker)
def _put(effect: PutSticker, run: Run) -> Proc[None]:
    run.set(did=False, words=run.context.words.set(_LATEST, ""))
    for id in (yield from run.pick(effect.on, only=_OWNED)) if _affordable(effect, run) else ():
        for done in range(effect.most):
            sticker = yield from _choose(_affordable(effect, run), run, id, least=int(done < effect.least))
            if sticker is None:
                break
            after = (yield from _position(run, id, sticker.text)) if sticker.kind == "name" else 0
            if sticker.tickets and not effect.is_free:
                yield from run.perform(
                    [taken_from(run.actor, "ticket", sticker.tickets, run.actor, StickerRule.TICKETS)]
                )
            was = run.game.name(id)
            put = StickerPut(rule=StickerRule.PUT, subject=id, player=run.actor, sticker=sticker, after=after, was=was)
            yield from run.perform([put])
            run.set(words=run.context.words.set(_LATEST, sticker.text if sticker.kind == "name" else ""))


def described(sticker: Sticker) -> str:
    cost = f", {counted(sticker.tickets, 'ticket')}" if sticker.tickets else ""
    return "Art sticker" if sticker.kind == "art" else f"{sticker.text} ({sticker.kind} sticker{cost})"


def _choose(stickers: list[Sticker], run: Run, id: int, least: int) -> Proc[Sticker | None]:
    question = Select(
        player=run.actor,
        prompt=f"Choose a sticker to put on {run.game.name(id)}.",
        rule=StickerRule.PUT,
        topic="sticker",
        source=run.context.source,
        items=tuple(Item(described(each)) for each in stickers),
        least=least,
    )
    places = (yield from run.game.ask(question)) if stickers else ()
    return stickers[places[0]] if places else None


def _position(run: Run, id: int, word: str) -> Proc[int]:
    """123.6b. Where the name has a blank, that is the first choice."""
    it = run.game.world[id]
    name = max(it.values.names, key=lambda each: len(name_words(each)), default="")
    blank = next((place for place, each in enumerate(name.split()) if not name_words(each)), 0)
    places = {with_word(name, word, after): after for after in (blank, *range(len(name_words(name)) + 1))}
    prompt = f"Choose the new name of {run.game.name(id)}."
    question = Word(player=it.controller, prompt=prompt, rule=StickerRule.POSITION, source=id, options=tuple(places))
    return places[(yield from run.game.ask(question))]


@observes
def _settle_who_keeps_them(game: Game, moment: Moment) -> Proc[None]:
    """When a melded or merged permanent comes apart, its stickers have gone along with its first card."""
    parts: dict[int, list[int]] = {}
    for event in moment.events:
        if isinstance(event, CameApart) and event.other is not None and not event.becomes.zone.is_hidden:
            parts.setdefault(event.other, [event.other]).append(event.becomes.id)
    for first, ids in parts.items():
        if first in game.state.objects and (stickers := stickers_on(game.state.objects[first])):
            prompt, rule = "Choose the card that keeps the stickers.", StickerRule.COMES_APART
            options = tuple(id for id in ids if id in game.state.objects)
            question = Pick(player=game.state.objects[first].owner, prompt=prompt, rule=rule, options=options)
            (keeper,) = yield from game.ask(question)
            objects = game.state.objects.set(first, with_stickers(game.state.objects[first], ()))
            game.set(objects=objects.set(keeper, with_stickers(objects[keeper], stickers)))
            yield from game.note(f"The stickers stay on {game.name(keeper)}", rule, keeper)


@applies(AddWord)
def _add_word(change: AddWord, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, name=with_word(it.values.name, change.word, change.after))


@applies(StickerAbilities)
def _share_abilities(change: StickerAbilities, scope: Scope, it: Snapshot) -> Snapshot:
    gained = (ability for sticker in _on(Stickers(change.on), scope) for ability in sticker.abilities)
    return changed(it, abilities=(*it.values.abilities, *gained))


@fits(HasSticker)
def _has_sticker(node: HasSticker, scope: Scope, id: int) -> bool:
    it = scope.known(id)
    return it is not None and any(node.kind in (None, each.sticker.kind) for each in stickers_on(it.object))


def _letters(sticker: Sticker) -> list[str]:
    return [letter for letter in sticker.text.lower() if letter.isalpha()]


def _on(which: Stickers, scope: Scope) -> Iterator[Sticker]:
    if which.on is None:
        yield Sticker(0, 0, "name", scope.context.words.get(_LATEST, ""))
        return
    (least, most), initial = which.letters, str(scope.chosen("letter")).lower()
    for it in filter(None, map(scope.known, scope.select(which.on))):
        for sticker in (each.sticker for each in stickers_on(it.object) if which.kind in (None, each.sticker.kind)):
            letters = _letters(sticker)
            is_sized = least <= len(letters) and (most is None or len(letters) <= most)
            if is_sized and (not which.has_chosen_initial or letters[:1] == [initial]):
                yield sticker


@counts(StickerTotal)
def _total(node: StickerTotal, scope: Scope) -> int:
    stickers = list(_on(node.of, scope))
    match node.measure:
        case "power" | "toughness":
            return sum(each.size[node.measure == "toughness"] for each in stickers if each.size)
        case "unique vowels":
            return sum(len(_VOWELS.intersection(_letters(each))) for each in stickers)
        case "letter":
            return sum(_letters(each).count(node.letter) for each in stickers)
    return len(stickers)
