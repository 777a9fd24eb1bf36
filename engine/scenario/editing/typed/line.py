"""Reads a whole typed line."""

from attrs import frozen

from engine.cards import Library
from engine.scenario.editing.typed.past import read_past
from engine.scenario.editing.typed.placing import place, understand
from engine.scenario.editing.typed.settings import EXAMPLES, SETTINGS, Done
from engine.scenario.editing.typed.words import Vocabulary, commands
from engine.scenario.files import limits
from engine.scenario.format import Scenario
from engine.terms.errors import InputError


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
    if words.lower() == "turn" or not known.is_card(words):
        if done := read_past(words, seat, known):
            return done
        for pattern, setting in SETTINGS:
            if found := pattern.fullmatch(words):
                return setting(known.scenario, seat, found)
    first, _, more = words.lower().partition(" ")
    if first in EXAMPLES and not (more and (known.is_card(words) or known.starts_a_name(words))):
        raise InputError(f'"{first}" sets {EXAMPLES[first]}')
    return place(understand(words, known), seat, known)
