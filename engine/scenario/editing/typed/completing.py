"""What the last command of a typed line could become."""

from contextlib import suppress

from attrs import frozen

from engine.cards import Library
from engine.scenario.editing.typed.line import read_line
from engine.scenario.editing.typed.placing import FLAG_WORDS, understand
from engine.scenario.editing.typed.settings import EXAMPLES, SETTINGS
from engine.scenario.editing.typed.words import Vocabulary, commands
from engine.scenario.files import limits
from engine.scenario.format import Scenario
from engine.scenario.statuses import TIES
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.printed import PrintedCard
from engine.terms.zones import Zone

_FURTHER_STATES = (
    *("attacking", "blocking", "attached to", "targeting", "owned by", "exiled with", "goaded by"),
    *("level", "chosen", "cast from", "cast using", "activated"),
)


@frozen
class Completion:
    line: str
    """The whole line once it is accepted."""
    label: str
    detail: str = ""
    card: PrintedCard | None = None


def complete(line: str, scenario: Scenario, library: Library, limit: int = 8) -> list[Completion]:
    """The first card offered is the one that the line means as it stands."""
    if len(line) > limits.LINE_LENGTH:
        return []
    start, command = commands(line)[-1]
    known = Vocabulary(read_line(line[:start], scenario, library).scenario, library)
    command = " ".join(command.split())
    seat, rest = known.leading_player(command)
    head = f"{line[:start]}{command.removesuffix(rest).rstrip()} " if seat is not None else line[:start]
    words = {player.name: "player" for player in known.scenario.players} if seat is None else {}
    words |= {zone.value: "zone" for zone in Zone} | EXAMPLES
    found = _starting_with(rest, words, head)
    if (
        rest
        and not rest.lower().startswith(("effect ", "effect:", "already cast "))
        and not any(pattern.fullmatch(rest) for pattern, _ in SETTINGS)
    ):
        with suppress(InputError):
            found = [*found[:3], *_cards(rest, head, known, limit)]
    return found[:limit]


def _cards(words: str, head: str, known: Vocabulary, limit: int) -> list[Completion]:
    placing = understand(words, known)
    if not placing.name:
        return []
    meant = [
        (name, card) if (token := placing.meant(name, known)) == name else known.card(token)
        for name, card in known.cards(placing.name, limit)
    ]
    found = [
        Completion(f"{head}{placing.before}{name}{placing.after}", name, card.faces[0].type_line, card)
        for name, card in dict(meant).items()
    ]
    name, _, last = placing.name.rpartition(" ")
    if known.is_card(name) and not (placing.after or known.hidden_token(placing.name)):
        states = dict.fromkeys((*FLAG_WORDS, *_FURTHER_STATES, *(each.words for each in TIES)), "state")
        return [*_starting_with(last, states, f"{head}{placing.before}{name} "), *found]
    return found


def _starting_with(typed: str, words: dict[str, str], head: str) -> list[Completion]:
    fitting = (word for word in words if fold(word).startswith(fold(typed)))
    return [Completion(f"{head}{word} ", word, words[word]) for word in fitting]
