"""Further ways to pick objects out: by size, colors, place or history, as a second target, or type by type."""

from engine.abilities.alike import OneOfEach
from engine.abilities.amounts import Happened, Variety
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Fits, at_least_one
from engine.abilities.effects.flow import Choose, ChooseWord, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CREATURE, HasChosen, InZone, Is, Not, OneOf, Status, Where, all_of, any_of
from engine.abilities.node import Effect, Filter, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, EVENT_SUBJECT, All, Choice, Group, Pronoun, Target
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import with_stat
from engine.oracle.grammar.references import other_than_this
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.subtypes import CREATURE_TYPES
from engine.terms.types import BASIC_LAND_TYPES, PERMANENT_TYPES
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


@phrase("one state", "exactly <number> colors")
@phrase("possession", "exactly <number> colors")
def _so_many_colors(number: Quantity) -> Filter:
    return Where(Compare(Variety("color", CANDIDATE), "=", number))


vocabulary("adjective", {"goaded": Status("goaded")})
vocabulary(
    "qualifier",
    {
        "that (was|were) milled this turn": Where(
            at_least_one(Happened(Pattern(("mill",)), who=CANDIDATE, party="result"))
        )
    },
)


@phrase("closed noun", "<closed noun> that (isn't|aren't) on the battlefield")
def _elsewhere(noun: Noun) -> Noun | None:
    zones = (InZone(zone) for zone in Zone if zone is not Zone.BATTLEFIELD)
    return noun.narrowed(any_of(*zones)) if noun.head == "card" and not noun.is_located else None


@phrase("any object", "(either|any) of those <core noun>")
def _any_of_those(noun: Noun) -> Selector | None:
    return Pronoun(plural=True, noun=noun.filter) if noun.plural and not noun.head else None


vocabulary("every type", {"basic land type": tuple(BASIC_LAND_TYPES), "permanent type": tuple(sorted(PERMANENT_TYPES))})


@phrase("one of each type", "(a|an) <noun> of each <every type>")
def _one_of_each(noun: Noun, types: tuple[str, ...]) -> OneOfEach | None:
    return OneOfEach(noun.filter, 0, None, types=types) if noun.is_located and not noun.plural else None


action("choose <one of each type>")(Choose)


@action("choose <one of each type> and sacrifice[s] <those kept>")
def _keep_one_of_each(choice: OneOfEach, kept: Selector) -> Effect:
    rest = All(all_of(choice.filter, Not(OneOf(kept))), words=kept.words, at=kept.at)
    return in_order(Choose(choice), MoveTo(rest, Zone.GRAVEYARD, "sacrifice", at=kept.at))


phrase("fact", "you chose a creature other than <self> as your ring-bearer")(
    lambda this: Fits(EVENT_SUBJECT, Not(Is(this)))
)
