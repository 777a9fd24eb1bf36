"""Craft (702.167)."""

from attrs import evolve

from engine.abilities.ability import Activated, Keyword
from engine.abilities.effects.edits import NoteMaterials
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD, ITSELF, PERMANENT, YOU_CONTROL, InZone, Is, Not, all_of, any_of
from engine.abilities.node import Effect, Filter, Selector
from engine.abilities.selectors import THIS, YOU, Choice, Related
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import zone_of
from engine.oracle.grammar.references import Span
from engine.oracle.kernel import phrase, series, vocabulary
from engine.oracle.keywords.defining import keyword
from engine.oracle.lines import read_abilities
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

_BURIED = all_of(CARD, zone_of(YOU, Zone.GRAVEYARD))
_AT_HAND = any_of(all_of(PERMANENT, YOU_CONTROL, Not(ITSELF)), _BURIED)
_RETURN = "Return this card to the battlefield transformed under its owner's control. Activate only as a sorcery."


def _exile(description: Filter, span: Span) -> tuple[Effect, ...]:
    return (MoveTo(Choice(description, *span, words="what to craft with"), Zone.EXILE, "exile"),)


vocabulary("enough", {"(a|an)": (1, 1)})
phrase("enough", "<number> or more")(lambda least: (least, None))
phrase("enough", "<number>")(lambda number: (number, number))
phrase("materials", "<enough>")(lambda span: _exile(_AT_HAND, span))
phrase("materials", "<enough> <kinds> cards")(lambda span, kinds: _exile(all_of(kinds.filter, _BURIED), span))


@phrase("material", "[<enough>] <kinds>")
def _of_a_type(span: Span | None, kinds: Noun) -> tuple[Effect, ...]:
    """A type alone means a permanent or a card in the graveyard (702.167b)."""
    return _exile(all_of(kinds.filter, _AT_HAND), span or (1, 1))


series("several materials", "material", "and")
phrase("materials", "<material>")(lambda costs: costs)
phrase("materials", "<several materials>")(lambda groups: sum(groups, ()))


@phrase("keyword", "craft with <materials> <mana>")
def _craft(materials: tuple[Effect, ...], cost: ManaCost) -> Keyword | None:
    (ability,) = read_abilities(f"{cost}, Exile this permanent: {_RETURN}")
    assert isinstance(ability, Activated)
    assert isinstance(ability.effect, MoveTo)
    comeback = evolve(ability.effect, edits=(*ability.effect.edits, NoteMaterials()))
    return keyword("craft", evolve(ability, costs=(*ability.costs, *materials), effect=comeback))


_USED = Related("craft material", THIS)
phrase("named object", "the exiled card[s] used to craft it")(lambda: evolve(_USED))


@phrase("group", "an exiled <noun> used to craft <self>")
def _one_material(noun: Noun, _: Selector) -> Choice | None:
    return Choice(all_of(noun.filter, InZone(Zone.EXILE), Is(_USED))) if noun.head == "card" else None
