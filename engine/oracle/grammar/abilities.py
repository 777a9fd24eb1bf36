"""Whole lines: keyword lists, and activated, triggered and static abilities. A <line> is a tuple of abilities."""

import re
from collections.abc import Iterator

from engine.abilities.ability import ON_BATTLEFIELD, Keyword
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import places
from engine.abilities.node import Node, walk
from engine.abilities.selectors import THIS, Both, Group, Only
from engine.oracle.kernel import Reading, includes, lexical, phrase, series
from engine.oracle.lines import NotRead, read_abilities, with_text
from engine.oracle.words import SELF, Words
from engine.terms.english import capitalized
from engine.terms.zones import Zone

phrase("line", "<ability>")(lambda ability: (ability,))
phrase("keyword list", "<keyword>")(lambda keyword: (keyword,))
phrase("keyword list", "<keyword list> (,|;) <keyword>")(lambda earlier, last: (*earlier, last))
includes("line", "<keyword list> [.]")


@lexical("quoted ability", f'"[^{SELF}]+"')
def _quoted(words: Words, at: int) -> Iterator[Reading]:
    """There a card's name would mean the card that grants the ability (201.5a), so it is not read as "this"."""
    text = re.sub(r"(?<= )'(.*)'", r'"\1"', words.written[at][1:-1].removesuffix(","))
    text = text if text.endswith((".", '"')) else f"{text}."
    try:
        yield tuple(with_text(ability, text) for ability in read_abilities(text)), at + 1
    except NotRead:
        return


def _granted_keyword(keyword: Keyword) -> tuple[Node, ...]:
    return (with_text(keyword, capitalized(keyword.words)),)


# <granted> is what an object gains or a token has: a tuple of abilities.
includes("one granted", "<quoted ability>")
phrase("one granted", "<keyword>")(_granted_keyword)
series("several granted", "one granted", "and")
includes("granted", "<one granted>")
phrase("granted", "<several granted>")(lambda groups: sum(groups, ()))


def zones_for(*parts: Node) -> frozenset[Zone]:
    """An ability that moves its own card out of a zone works only there (113.6m)."""
    for node in (each for part in parts for each in walk(part)):
        if isinstance(node, MoveTo) and node.what == THIS:
            return frozenset({Zone.HAND}) if node.verb == "discard" else ON_BATTLEFIELD
        if isinstance(node, MoveTo) and isinstance(node.what, Both) and THIS in node.what.parts:
            # In "this card and two other cards from your graveyard", the zone is that of all.
            last = node.what.parts[-1]
            if node.what.words.lower().startswith("this card") and isinstance(last, Group):
                return frozenset(zone for zone in places(last.filter) if zone)
        if isinstance(node, Only) and node.of == THIS:
            return frozenset(zone for zone in places(node.filter) if zone)
    return ON_BATTLEFIELD
