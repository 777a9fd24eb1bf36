"""Which queued answer fits which form of question."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve, frozen

from engine.model.questions import Divide, Item, Number, Order, Pick, Question, Retarget, Select, Word, YesNo
from engine.scenario.format import Answer, Ref
from engine.scenario.playing.references import References
from engine.terms.mana import COLOR_NAMES
from engine.terms.names import fold
from engine.terms.registry import Registry

KEEP = "keep"
JUDGE = "judge"
"""Stands for the source of an effect that has none."""
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_LETTERS = {name: letter.lower() for letter, name in COLOR_NAMES.items()} | {"colourless": "c"}


@frozen
class Fit:
    value: Any
    used: int = 1
    """How many answers it takes up."""
    rest: Answer | None = None
    """What is left of the last of them."""


fits: Registry[type, Callable[[Any, Sequence[Answer], References], Fit | None]] = Registry()
"""Each is given the queue from the answer to try onward."""


def fit(question: Question[Any], answers: Sequence[Answer], references: References) -> Fit | None:
    fitter = next((fits[kind] for kind in type(question).__mro__ if kind in fits), None)
    return fitter(question, answers, references) if fitter else None


def word_of(answer: Answer) -> str | None:
    return fold(answer.refs[0].name) if answer.form == "value" and answer.refs[0].nth is None else None


def flag_of(answer: Answer) -> bool | None:
    return _FLAGS.get(word_of(answer) or "")


def _number_of(answer: Answer) -> int | None:
    word = word_of(answer) or ""
    return int(word) if re.fullmatch(r"[-+]?[0-9]{1,12}", word) else None


def _if_allowed(question: Question[Any], value: Any, used: int = 1) -> Fit | None:
    return Fit(value, used) if value is not None and question.allows(value) else None


def _in_a_row(answers: Sequence[Answer], most: int) -> list[Ref]:
    singles: list[Ref] = []
    for answer in answers[:most]:
        if answer.form != "value":
            break
        singles.append(answer.refs[0])
    return singles


@fits(YesNo)
def _yes_no(question: YesNo, answers: Sequence[Answer], references: References) -> Fit | None:
    return _if_allowed(question, flag_of(answers[0]))


@fits(Number)
def _number(question: Number, answers: Sequence[Answer], references: References) -> Fit | None:
    answer = answers[0]
    if question.topic == "die":
        return _if_allowed(question, answer.numbers[0]) if answer.form == "die" else None
    return _if_allowed(question, _number_of(answer))


@fits(Word)
def _word(question: Word, answers: Sequence[Answer], references: References) -> Fit | None:
    answer = answers[0]
    if question.topic == "coin":
        return Fit(answer.refs[0].name) if answer.form == "coin" and answer.refs[0].name in question.options else None
    if (word := word_of(answer)) is None:
        return None
    same = [option for option in question.options if fold(option) == word]
    if mana := _mana_in(word):
        same += [option for option in question.options if _mana_in(fold(option)) == mana]
        same += [option for option in question.options if set(_mana_in(fold(option))) == set(mana) and len(mana) == 1]
    if same:
        return Fit(same[0])
    is_label = word in map(fold, references.labels.values()) and not _is_a_name(word, references)
    means_else = word in _FLAGS or _number_of(answer) is not None or references.player(word) is not None or is_label
    return Fit(answer.refs[0].name) if question.free and not means_else else None


def _is_a_name(word: str, references: References) -> bool:
    return any(fold(plain.printed.name) == word for plain in references.state.objects.values())


def _mana_in(word: str) -> list[str]:
    """A colour and its mana are one answer, however it is written."""
    letters = _LETTERS.get(word, re.sub(r"[{} ]", "", word) if "{" in word or len(word) == 1 else "")
    return sorted(letters) if set(letters) <= set("wubrgc") else []


@fits(Pick)
def _pick(question: Pick, answers: Sequence[Answer], references: References) -> Fit | None:
    answer = answers[0]

    def chosen(refs: Sequence[Ref], used: int) -> Fit | None:
        ids = references.distinct(refs, question.options)
        return None if None in ids else _if_allowed(question, tuple(ids), used)

    if question.topic == "chooser":
        return chosen(answer.refs, 1) if answer.form == "chooser" else None
    if found := _zone_by_zone(question, answers, references):
        return found
    if answer.form == "value":
        singles = _in_a_row(answers, question.most)
        fitting = next(
            (n for n, ref in enumerate(singles) if not references.among(ref, question.options)), len(singles)
        )
        return next(filter(None, (chosen(singles[:size], size) for size in range(fitting, 0, -1))), None)
    if answer.form == "divide" and question.topic == "targets" and question.most > 1:
        return chosen(answer.refs, 0)  # The shares name the targets too.
    if answer.form != "list":
        return None
    if question.needed_later and len(answer.refs) > question.most:  # One list may serve several words "target".
        found = chosen(answer.refs[: question.most], 1)
        return found and evolve(found, rest=evolve(answer, refs=answer.refs[question.most :]))
    return chosen(answer.refs, 1)


def _zone_by_zone(question: Pick, answers: Sequence[Answer], references: References) -> Fit | None:
    """A search of several zones may have an answer for each, in the order of the text."""
    found: list[int | None] = []
    used = 0
    for options in question.by_zone:
        if used < len(answers) and answers[used].form in ("value", "list"):
            ids = references.distinct(answers[used].refs, options)
            if ids and None not in ids:
                found, used = [*found, *ids], used + 1
    has_a_list = any(answer.form == "list" for answer in answers[:used])
    return _if_allowed(question, tuple(found), used) if used > 1 and has_a_list else None


@fits(Retarget)
def _retarget(question: Retarget, answers: Sequence[Answer], references: References) -> Fit | None:
    answer, size, keep = answers[0], len(question.current), Ref(KEEP)

    def chosen(refs: Sequence[Ref], used: int) -> Fit | None:
        if len(refs) != size:
            return None
        options = tuple(
            tuple(id for id in legal if id == old) if fold(ref.name) == KEEP else tuple(references.among(ref, legal))
            for ref, old, legal in zip(refs, question.current, question.options, strict=True)
        )
        found = evolve(question, options=options).default
        is_named = all(id in named for id, named in zip(found, options, strict=True))
        return Fit(found, used) if is_named and not (question.check and question.check(found)) else None

    if answer.form == "list":
        return chosen(answer.refs or [keep] * size, 1)
    if answer.form != "value":
        return None
    alone = ([answer.refs[0] if other == place else keep for other in range(size)] for place in range(size))
    return chosen(_in_a_row(answers, size), size) or next(filter(None, (chosen(refs, 1) for refs in alone)), None)


@fits(Select)
def _select(question: Select, answers: Sequence[Answer], references: References) -> Fit | None:
    answer = answers[0]
    if question.topic == "apply":
        places = items_named(answer.refs[0], question.items, references) if answer.form == "apply" else []
    elif answer.form == "modes":
        return _if_allowed(question, tuple(sorted(number - 1 for number in answer.numbers)))
    elif question.topic == "modes" or answer.form != "value":
        return None
    elif (number := _number_of(answer)) is not None:
        places = [number - 1]
    else:
        places = items_named(answer.refs[0], question.items, references)
    return next(filter(None, (_if_allowed(question, (place,)) for place in places)), None)


@fits(Order)
def _order(question: Order, answers: Sequence[Answer], references: References) -> Fit | None:
    forms = {"order": question.topic != "arrange", "arrange": question.is_minor}
    if not forms.get(answers[0].form):
        return None
    first: list[int] = []
    for ref in answers[0].refs:
        places = [place for place in items_named(ref, question.items, references) if place not in first]
        if not places:
            return None
        first.append(places[0])
    return Fit((*first, *(place for place in question.default if place not in first)))


def items_named(ref: Ref, items: Sequence[Item], references: References) -> list[int]:
    """The places of the items from that source, or else of those whose text starts so."""
    sources = references.among(ref, [item.source for item in items if item.source is not None])
    places = [place for source in sources for place, item in enumerate(items) if item.source == source]
    if places or (word := fold(ref.name)) in _FLAGS:
        return places
    places = [
        place
        for place, item in enumerate(items)
        if (word == JUDGE and item.source is None) or re.match(rf"{re.escape(word)}(?!\w)", fold(item.text))
    ]
    return places if ref.nth is None else places[ref.nth - 1 : ref.nth]


@fits(Divide)
def _divide(question: Divide, answers: Sequence[Answer], references: References) -> Fit | None:
    answer = answers[0]
    if answer.form != "divide" or None in (ids := references.distinct(answer.refs, question.among)):
        return None
    shares = dict(zip(ids, answer.numbers, strict=True))
    return _if_allowed(question, tuple(shares.get(id, 0) for id in question.among))
