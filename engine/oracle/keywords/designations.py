"""Keywords about designations, phasing and commanders."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.abilities.ability import Keyword, SpellAbility
from engine.abilities.designations import Bless
from engine.abilities.filters import Named
from engine.abilities.node import Node, substitute
from engine.abilities.outside_play import BeforeTheGame
from engine.oracle.kernel import Reading, lexical, phrase, vocabulary
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.oracle.lines import NotRead, read_abilities
from engine.oracle.words import Words
from engine.terms.citations.game import VariantRule

plain_keyword("ascend", SpellAbility(Bless()))
plain_keyword("storied")
plain_keyword("start your engines!")
plain_keyword("phasing")

_pairing = partial(BeforeTheGame, "choosing two commanders", rule=VariantRule.PARTNER)
_FETCHES = (
    "When this permanent enters, target player may search their library for a card named Partner, reveal it, put it "
    "into their hand, then shuffle."
)

for _name in ("partner", "choose a background", "doctor's companion"):
    plain_keyword(_name, _pairing(_name))
vocabulary(
    "partner group", {each: each for each in ("character select", "father & son", "friends forever", "survivors")}
)
phrase("keyword", "partner — <partner group>")(lambda group: keyword("partner", _pairing(group)))


@lexical("partner's name")
def _partners_name(words: Words, at: int) -> Iterator[Reading]:
    if at == 2 and words.lower[:2] == ["partner", "with"]:
        yield words.between(at, len(words.lower)), len(words.lower)


@phrase("keyword", "partner with <partner's name>")
def _partner_with(name: str) -> Keyword | None:
    """702.124j."""
    try:
        (fetches,) = read_abilities(_FETCHES)
    except NotRead:
        return None
    return Keyword((_pairing(name), substitute(fetches, partial(_naming, name))), keyword="partner")


def _naming(name: str, node: Node) -> Node:
    """With the partner's own name, in the words that prompts quote too."""
    named = Named(name) if isinstance(node, Named) else substitute(node, partial(_naming, name))
    return evolve(named, words=node.words.replace("Partner", name))
