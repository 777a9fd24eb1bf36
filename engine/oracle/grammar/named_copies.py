"""Copies that are made from a card's name (707.13, 707.14)."""

from collections.abc import Iterator

from engine.abilities.effects.copies import ChooseListedCard, CopyNamed, NoteName
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import Reading, lexical, series, vocabulary
from engine.oracle.words import CAPITALIZED, Words


@lexical("listed card", CAPITALIZED)
def _listed_card(words: Words, at: int) -> Iterator[Reading]:
    end = next((place for place in range(at, len(words.written)) if not words.written[place][0].isupper()), at)
    if end > at:
        yield words.between(at, end), end


series("listed cards", "listed card", "and")
action("choose a card name [<fresh modes>] from among <listed cards>")(
    lambda fresh, names: ChooseListedCard(names, fresh or "")
)
action("note the name of <objects>")(NoteName)
vocabulary("kept name", {"the chosen name": "chosen", "the noted name": "noted"})
action("create a copy of the card with <kept name>")(CopyNamed)
