"""Further ways to pick objects out: by size, in exile, as a second target, or by a type that is chosen on the spot."""

from engine.abilities.changes import Continuous
from engine.abilities.effects.flow import ChooseWord, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CREATURE, HasChosen, InZone, Not, Status, all_of
from engine.abilities.node import Effect
from engine.abilities.selectors import All, Choice, Group, Target
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import with_stat
from engine.oracle.grammar.references import other_than_this
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase
from engine.terms.subtypes import CREATURE_TYPES
from engine.terms.zones import Zone

_CHOOSE_A_TYPE = ChooseWord("type", tuple(sorted(CREATURE_TYPES)), words="choose a creature type")


@phrase("group", "a second target <noun>")
def _second_target(noun: Noun) -> Group | None:
    return Target(noun.filter, other=True) if noun.is_located and not noun.plural else None


@phrase("group", "another <noun> of (their|your) choice")
def _another_chosen(noun: Noun) -> Group | None:
    return Choice(other_than_this(noun)) if noun.is_located and not noun.plural else None


@phrase("closed noun", "<pt> creature")
def _sized(size: tuple[int, int]) -> Noun | None:
    if not all(isinstance(each, int) for each in size):
        return None
    return Noun(all_of(CREATURE, with_stat("power", ("=", size[0])), with_stat("toughness", ("=", size[1]))))


@phrase("closed noun", "face-up exiled <core noun>")
def _face_up_in_exile(noun: Noun) -> Noun | None:
    return noun.narrowed(InZone(Zone.EXILE), Not(Status("face down"))) if noun.head == "card" else None


@phrase("of a chosen type", "<core noun> of the creature type of your choice")
def _of_a_type(noun: Noun) -> All | None:
    return All(all_of(noun.filter, HasChosen("type"))) if noun.plural and noun.is_located else None


def _after_choosing(effect: Effect) -> Effect:
    """The type is chosen on resolution (608.2d)."""
    return in_order(_CHOOSE_A_TYPE, effect)


phrase("statement", "<of a chosen type> <any timed change>")(lambda them, how: _after_choosing(Continuous(them, *how)))
action("destroy all <of a chosen type>")(lambda them: _after_choosing(MoveTo(them, Zone.GRAVEYARD, "destroy")))
action("untap all <of a chosen type>")(lambda them: _after_choosing(Tap(them, tapped=False)))
