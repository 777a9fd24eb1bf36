"""Exchanges (701.12): of control, with what the two objects must be like and what follows, and of cards."""

from attrs import evolve

from engine.abilities.amounts import Extreme, Stat, Variety
from engine.abilities.conditions import Compare, Comparison, Did, Fits, Junction, negated
from engine.abilities.effects.continuous import ChooseEvenly, EachChooses, ExchangeControl
from engine.abilities.effects.flow import Choose, in_order, steps_of
from engine.abilities.effects.swapping import ExchangeCards, ExchangeZones
from engine.abilities.filters import PERMANENT, PLAYER, HasType, Is, Not, Relation, Where, all_of, any_of, places
from engine.abilities.node import Ability, Effect, Filter, Node, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import (
    ACTOR,
    EVENT_SUBJECT,
    YOU,
    All,
    Both,
    Choice,
    Group,
    Pronoun,
    Related,
    Target,
)
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import foremost_among, with_stat
from engine.oracle.grammar.references import as_possessive
from engine.oracle.grammar.riders import Rider
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.triggers import triggered
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.zones import Zone

_THOSE = Pronoun(plural=True, noun=PERMANENT, possessive=True)

action("exchange control of <objects> [<duration>]")(ExchangeControl)


@action("exchange control of <group> and <group> that shares one of those types with <named object>")
def _like_for_like(first: Group, second: Group, it: Selector) -> Effect | None:
    """ "Those types" are the ones that describe the first."""
    types, it = [node for node in walk(first.filter) if isinstance(node, HasType)], as_possessive(it)
    if not types or not isinstance(first, Target) or not isinstance(second, Target):
        return None
    shared = any_of(*(all_of(each, Where(Fits(it, each))) for each in types))
    return ExchangeControl(Both((first, evolve(second, filter=all_of(second.filter, shared)))))


@phrase("triggered", "<trigger> , its controller chooses <plain target> . <sentences>")
def _its_controller_targets(patterns: tuple[Pattern, ...], target: Target, effect: Effect) -> Ability | None:
    """ "Another player" is one other than whoever chooses, and "those permanents" are "it" and the target."""
    chooser = Related("controller", EVENT_SUBJECT)

    def meaning(node: Node) -> Node | None:
        if isinstance(node, All) and node.words == "another player":
            return All(all_of(PLAYER, Not(Is(chooser))))
        return (chooser if node.player else EVENT_SUBJECT) if isinstance(node, Pronoun) else None

    if not all(each.kinds[0] in ("enters", "dies") and not each.batched for each in patterns):
        return None
    target = evolve(substitute(target, meaning), chooser=chooser)
    first, *rest = steps_of(effect)
    if isinstance(first, ExchangeControl) and isinstance(first.of, Pronoun) and first.of.plural:
        return triggered(patterns, None, in_order(evolve(first, of=Both((EVENT_SUBJECT, target))), *rest))
    return triggered(patterns, None, in_order(Choose(target), effect))


vocabulary("whether done", {"if you don't or can't make an exchange": negated(Did())})


@phrase("noun", "<closed noun> with <stat> <comparison> <its> <stat> <whose side>")
def _measured_against(noun: Noun, stat: str, operator: Comparison, other: Selector, its: str, side: Filter) -> Noun:
    return noun.narrowed(with_stat(stat, (operator, Stat(its, other))), side)


phrase("possession", "<its> mana value")(lambda other: with_stat("mana value", ("=", Stat("mana value", other))))


def _foremost_for_foremost(partner: Selector, noun: Noun, greatest: bool, stat: str) -> Effect:
    own = all_of(noun.filter, Relation("controller", ACTOR))
    choice = Choice(all_of(own, foremost_among(greatest, stat, All(own))), words="which of those tied to exchange")
    return ExchangeControl(EachChooses(Both((YOU, partner)), choice))


@phrase(
    "statement", "you and <one player> exchange control of the <core noun> you each control with the <greatest> <stat>"
)
def _foremost(partner: Selector, noun: Noun, greatest: bool, stat: str) -> Effect | None:
    is_one = partner.most == 1 if isinstance(partner, Target) else partner.words.lower().startswith("that ")
    return _foremost_for_foremost(partner, noun, greatest, stat) if is_one and not noun.plural else None


def _measure_in(effect: Effect) -> tuple[bool, str] | None:
    """The superlative of the last instruction, if that is such an exchange."""
    last = steps_of(effect)[-1]
    for node in walk(last.of.choice) if isinstance(last, ExchangeControl) and isinstance(last.of, EachChooses) else ():
        if isinstance(node, Extreme) and isinstance(node.each, Stat):
            return node.greatest, node.each.name
    return None


phrase("same partner", "the same way")(lambda: Pronoun(player=True))


@phrase("rider", "[then] exchange control of <core noun> <same partner>")
def _likewise(noun: Noun, partner: Selector) -> Rider:
    return lambda effect: (
        (measure := _measure_in(effect)) and in_order(effect, _foremost_for_foremost(partner, noun, *measure))
    )


@phrase("rider", "<if tied> , (their controller|that player) chooses one [of them]")
def _each_breaks_their_tie(tie: tuple[bool, str | None]) -> Rider:
    """They would in any case, as it is they who are told to exchange (608.2d)."""
    return lambda effect: effect if (it := _measure_in(effect)) and tie in (it, (it[0], None)) else None


@phrase("rider", "choose the same number of <bare plural>")
def _as_many(others: All) -> Rider:
    def alter(effect: Effect) -> Effect | None:
        *before, last = steps_of(effect)
        if not (type(last) is Choose and type(first := last.what) is Choice and first.least == 0):
            return None
        second = Choice(others.filter, 0, None, words=f"the same number of {others.words}", at=others.at)
        return in_order(*before, ChooseEvenly(Both((first, second)), words=last.words, at=last.at))

    return alter


# One player's two permanents are not exchanged, though the instruction is carried out (701.12b).
vocabulary(
    "whether done",
    {
        "if those permanents are exchanged this way": Junction(
            "all", (Did(), Compare(Variety("controller", _THOSE), "=", 2))
        )
    },
)


# Cards in zones (701.12d to f).
vocabulary("own zone", {str(zone): zone for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY)})


@action("exchange (your|their) <own zone> and <own zone>")
def _zones(first: Zone, second: Zone) -> Effect | None:
    return None if first is second else ExchangeZones(first, second)


@action("exchange <self> with <objects>")
def _cards(this: Selector, other: Selector) -> Effect | None:
    is_one_card = type(other) is Choice and other.most == 1 and places(other.filter) <= {Zone.HAND, Zone.GRAVEYARD}
    return ExchangeCards(this, other) if is_one_card else None
