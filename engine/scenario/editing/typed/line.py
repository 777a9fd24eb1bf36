"""Reads a whole typed line."""

from attrs import evolve, frozen

from engine.cards import Library
from engine.scenario.editing.typed.past import read_past
from engine.scenario.editing.typed.placing import place, understand
from engine.scenario.editing.typed.settings import EXAMPLES, SETTINGS, Done
from engine.scenario.editing.typed.words import Vocabulary, commands
from engine.scenario.files import limits
from engine.scenario.format import Scenario
from engine.terms.errors import InputError

_BARE_COMMANDS = ("turn", "blessing")
"""Each is a card's name too, and the card needs its zone."""
_PARTS = 8
"""The most pieces between commas that one card is looked for in."""


@frozen
class Reading:
    scenario: Scenario
    """With the whole line applied, or as it was if there is a problem."""
    preview: str = ""
    """What the line does, in sentences. With a problem, what the commands before it would do."""
    problem: str = ""
    seat: int = 0
    """The player who was named last, for the next line to go on with."""


def read_line(line: str, scenario: Scenario, library: Library, seat: int = 0) -> Reading:
    """Never raises. A command that names no player is for the one named before it, or else for `seat`."""
    result, sentences = scenario, []
    try:
        if len(line) > limits.LINE_LENGTH:
            raise InputError(f"the line is over the limit of {limits.LINE_LENGTH:,} characters")
        for command in filter(None, (" ".join(command.split()) for _, command in commands(line))):
            known = Vocabulary(result, library)
            named, rest = known.leading_player(command)
            seat = min(seat, len(result.players) - 1) if named is None else named
            result, sentence = _run(rest, seat, known)
            sentences.append(sentence if sentence.endswith('."') else f"{sentence}.")
    except InputError as error:
        return Reading(scenario, " ".join(sentences), error.cause[:1].upper() + error.cause[1:], seat)
    return Reading(result, " ".join(sentences), seat=seat)


def _run(words: str, seat: int, known: Vocabulary) -> Done:
    if words.lower() in _BARE_COMMANDS or not known.is_card(words):
        if done := read_past(words, seat, known):
            return done
        for pattern, setting in SETTINGS:
            if found := pattern.fullmatch(words):
                return setting(known.scenario, seat, found)
    first, _, more = words.lower().partition(" ")
    if first in EXAMPLES and not (more and (known.is_card(words) or known.starts_a_name(words))):
        raise InputError(f'"{first}" sets {EXAMPLES[first]}')
    return _place_listed(words, seat, known)


def _place_listed(words: str, seat: int, known: Vocabulary) -> Done:
    """Commas part cards, unless they belong to a name or a state. A zone holds for the rest of the list."""
    parts, sentences, zone = words.split(", "), [], None
    while parts:
        placings = (
            (size, understand(", ".join(parts[:size]), known)) for size in range(min(len(parts), _PARTS), 0, -1)
        )
        size, placing = next(each for each in placings if not known.is_list(each[1].name))
        zone, parts = placing.zone or zone, parts[size:]
        scenario, sentence = place(evolve(placing, zone=zone), seat, known)
        known = Vocabulary(scenario, known.library)
        sentences.append(sentence)
    return known.scenario, ". ".join(sentences)
