"""Lines about decks, drafts and opening hands. In a game in progress they do nothing, however they go on."""

import re
from collections.abc import Iterator

from engine.abilities.outside_play import BeforeTheGame
from engine.oracle.kernel import Reading, includes, lexical
from engine.oracle.words import Words
from engine.terms.citations.game import VariantRule

_KINDS = (
    (
        "building a deck",
        VariantRule.DECK_BUILDING,
        r"(~|This card) can be your commander\.|A deck can have (any number of|up to \w+) cards named [^.]+\.",
    ),
    ("choosing a companion", VariantRule.COMPANION, r"Companion — [^.]*\b(starting deck)\b[^.]*\."),
    (
        "an opening hand",
        VariantRule.OPENING_HAND,
        r"If (this card|~) is in your opening hand[^.]*, you may begin the game with [^.]* on the battlefield\b.*"
        r"|You may reveal this card from your opening hand\. If you do, .*"
        r"|Any time you could mulligan and (this card|~) is in your hand, .*",
    ),
    (
        "a draft",
        VariantRule.DRAFT,
        r"(Draft this card face up\.|Reveal this card as you draft it\b|As you draft an? |During the draft, ).*",
    ),
)
_WORDINGS = [(about, rule, re.compile(wording)) for about, rule, wording in _KINDS]


@lexical("before the game")
def _before_the_game(words: Words, at: int) -> Iterator[Reading]:
    for about, rule, wording in _WORDINGS if at == 0 else ():
        if wording.fullmatch(words.text):
            yield BeforeTheGame(about, words.text, rule), len(words.lower)


includes("ability", "<before the game>")
