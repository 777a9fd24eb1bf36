"""From a played scenario to what its picture says."""

from collections.abc import Sequence
from functools import cached_property

from attrs import evolve, frozen

from app.export.content import Panel, Quote, Ruling, Sentence
from engine.cards import Library
from engine.explain.viewing import table_view
from engine.scenario.format import Annotation
from engine.scenario.playing import Playthrough
from engine.scenario.telling.annotations import described, placed, views_of
from engine.scenario.telling.disclosures import disclosures, incompleteness
from engine.scenario.telling.moments import Told, cards_that_matter, focus, key_moments, notes_between, told
from engine.scenario.telling.quiz import Quiz, printed_view, quiz_for
from engine.terms.english import counted, listed
from engine.terms.errors import InputError
from engine.terms.pulse import pulse

MOST_SENTENCES = 6
_ASIDES = ("resolve", "announce", "assumed", "effect begins")


@frozen
class Line:
    """A played script, under the name of its variation; the main script has none."""

    played: Playthrough
    variation: str = ""

    @cached_property
    def annotations(self) -> dict[int | None, list[Annotation]]:
        return placed(self.played, self.variation)


def one_moment(
    line: Line, place: int, library: Library, quotes: Sequence[Quote] = (), *, alone: bool = False
) -> Ruling:
    """It tells the frame's events, and at a priority those that led up to them too, unless `alone`."""
    played = line.played
    after = place - 1
    if played.timeline[place].at_priority and not alone:
        stops = [at for at in range(place) if played.timeline[at].at_priority or not at]
        after = next((at for at in reversed(stops) if told(played, at, place)), 0)
    return _ruling([line], [_panel(line, after, place, cards_that_matter(played))], library, quotes)


def storyboard(
    line: Line, library: Library, places: Sequence[int] | None = None, quotes: Sequence[Quote] = ()
) -> Ruling:
    return _ruling([line], panels(line, places), library, quotes)


def panels(line: Line, places: Sequence[int] | None = None, after: int = -1) -> list[Panel]:
    """The key moments, or those at `places`, each telling what happened since the one before."""
    places = key_moments(line.played, line.variation) if places is None else sorted(places)
    cards, places = cards_that_matter(line.played), [place for place in places if place > after]
    return [_panel(line, start, end, cards) for start, end in zip([after, *places], places, strict=False)]


def side_by_side(first: Line, second: Line, library: Library, quotes: Sequence[Quote] = ()) -> Ruling:
    """The last moment that two scripts share, and then each one's own course."""
    pairs = enumerate(zip(first.played.timeline, second.played.timeline, strict=False))
    same = [place for place, (a, b) in pairs if a.events == b.events and a.at_priority and b.at_priority]
    shared = max((place for place in same if _same_until(first, second, place)), default=0)
    both = panels(first, [shared])
    for line in (first, second):
        own = panels(line, after=shared) or panels(line, [len(line.played.timeline) - 1], shared - 1)
        both += [evolve(panel, variation=line.variation or "Main line") for panel in own]
    return _ruling([first, second], both, library, quotes)


def _same_until(first: Line, second: Line, place: int) -> bool:
    return all(first.played.timeline[at].events == second.played.timeline[at].events for at in range(place))


def quiz_question(
    line: Line, quiz: Quiz, library: Library, heading: str = "Quiz", *, asks: bool = True, hint: bool = False
) -> Ruling:
    """It holds nothing of the answer: no later moment, and no title, note or mark, which may give it away.

    The players' choices are a `hint`. On paper it is given only if no question was written to say what they want.
    """
    played, frame = line.played, line.played.timeline[quiz.stop]
    events = told(played, 0, quiz.stop)
    shown = focus(frame, cards_that_matter(played), ())
    prompts = [f"{number}. {each.prompt}" for number, each in enumerate(quiz.predictions, 1)]
    hint = bool(quiz.choices) and (hint or (asks and not (played.scenario.lesson and played.scenario.lesson.question)))
    hints = [f"When they are asked, the players choose {listed(quiz.choices)}."] if hint else []
    notes = (*(f"Then {step}." for step in quiz.then), *hints, *(prompts if asks else ()))
    panel = Panel((printed_view if quiz.as_printed else table_view)(frame.state), _sentences(events), shown, notes)
    footer = disclosures(played.replay(evolve(played.scenario, script=played.scenario.script[: frame.step])), library)
    footer += ("Cards are shown as printed",) if quiz.as_printed else ()
    return Ruling(heading, (panel,), question=quiz.question, disclosures=footer)


def quiz_answer(line: Line, quiz: Quiz, library: Library, heading: str = "Answer") -> Ruling:
    scenario = line.played.scenario
    panel = _panel(line, quiz.stop, quiz.end, cards_that_matter(line.played))
    answers = tuple(f"{number}. {each.prompt} {each.answer}" for number, each in enumerate(quiz.predictions, 1))
    ruling = _ruling([line], [evolve(panel, notes=(*answers, *panel.notes))], library, ())
    return evolve(ruling, title=f"{heading}: {scenario.title}" if scenario.title else heading)


def handout(lines: Sequence[Line], library: Library) -> list[Ruling]:
    """Every question, and then every answer."""
    quizzes = list(enumerate(((line, quiz_for(line.played)) for line in lines), 1))
    questions = [quiz_question(line, quiz, library, f"Question {number}") for number, (line, quiz) in quizzes]
    return questions + [quiz_answer(line, quiz, library, f"Answer {number}") for number, (line, quiz) in quizzes]


def rule_quote(number: str, library: Library) -> Quote:
    if (book := library.rulebook()) is None:
        raise InputError("quoting a rule needs the rulebook; `stackwise cards update` downloads it")
    if (rule := book.rule(number)) is None:
        raise InputError(f"the rules of {book.date} have no rule {number}")
    return Quote(rule.text, f"Rule {rule.number}, {book.date}")


def ruling_quotes(card: str, library: Library) -> list[Quote]:
    """A card's official rulings, oldest first."""
    name = found.name if (found := library.find(card)) else card
    return [
        Quote(each.text, f"Official ruling on {name}, {each.date}") for each in library.rulings(card) if not each.credit
    ]


def _ruling(lines: Sequence[Line], shown: Sequence[Panel], library: Library, quotes: Sequence[Quote]) -> Ruling:
    scenario = lines[0].played.scenario
    lost = [each for line in lines for each in line.annotations.get(None, ())]
    footer = [f"Its moment is gone: {described(each)}" for each in lost]
    footer += [each for line in reversed(lines) for each in disclosures(line.played, library)]
    return Ruling(
        title=scenario.title or "A ruling",
        panels=tuple(shown),
        question=scenario.lesson.question if scenario.lesson else "",
        quotes=tuple(quotes),
        disclosures=tuple(reversed(dict.fromkeys(reversed(footer)))),
        incomplete=" ".join(dict.fromkeys(filter(None, (incompleteness(line.played) for line in lines)))),
        secrets=frozenset().union(*(_hidden_names(line.played) for line in lines)),
    )


def _panel(line: Line, after: int, place: int, cards: set[int]) -> Panel:
    pulse()
    played, frame = line.played, line.played.timeline[place]
    events = told(played, max(0, after), place) or [(frame, event) for event in frame.events]
    touched = frozenset(id for _, event in events for id in event.touched)
    view = table_view(frame.state, touched, played.timeline[max(0, after)].state)
    marks = (mark for each in line.annotations.get(place, ()) for mark in views_of(each, played, place))
    view = evolve(view, annotations=tuple(marks))
    notes = notes_between(played, after, place)
    if place == len(played.timeline) - 1 and played.scenario.notes and not line.variation:
        notes += (played.scenario.notes,)
    sentences = _sentences(events) or (Sentence("The starting board."),) * (not place)
    return Panel(view, sentences, focus(frame, cards, (event for _, event in events)), notes)


def _sentences(events: list[Told]) -> tuple[Sentence, ...]:
    """If there are too many, the lesser ones go first, and then those in the middle."""
    found = [Sentence(frame.sentence(event), event.rule or "judge", event.kind in _ASIDES) for frame, event in events]
    if found and all(each.is_aside for each in found):
        found[-1] = evolve(found[-1], is_aside=False)
    kept = found if len(found) <= MOST_SENTENCES else [each for each in found if not each.is_aside] or found
    if len(kept) <= MOST_SENTENCES:
        return tuple(kept)
    gap = Sentence(f"… {counted(len(found) - MOST_SENTENCES + 1, 'more event')} …", is_aside=True)
    return (*kept[:2], gap, *kept[3 - MOST_SENTENCES :])


def _hidden_names(played: Playthrough) -> frozenset[str]:
    """Of every card that is ever in a hand or a library, or face down."""
    states = [played.timeline[0].state, played.timeline[-1].state]
    objects = [each for state in states for each in state.objects.values()]
    objects += [each.object for each in states[-1].last_known.values()]
    hidden = (each.definition for each in objects if each.zone.is_hidden or each.face_down)
    return frozenset(definition.printed.name for definition in hidden if definition)
