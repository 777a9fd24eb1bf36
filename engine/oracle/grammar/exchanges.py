"""Exchanges (701.12): of control, with what the two objects must be like and what follows, and of cards."""

from attrs import evolve

from engine.abilities.amounts import Stat, Variety
from engine.abilities.conditions import Compare, Comparison, Did, Fits, Junction, negated
from engine.abilities.effects.continuous import EachChooses, ExchangeControl, ExchangeGroups
from engine.abilities.effects.flow import in_order
from engine.abilities.effects.swapping import ExchangeCards, ExchangeZones
from engine.abilities.filters import PERMANENT, HasType, Relation, Where, all_of, any_of, places
from engine.abilities.node import Ability, Effect, Filter, Node, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import ACTOR, EVENT_SUBJECT, YOU, All, Both, Choice, Group, Pronoun, Related, Target
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import foremost_among, with_stat
from engine.oracle.grammar.references import as_possessive
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.triggers import triggered
from engine.oracle.kernel import includes, phrase, vocabulary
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


@phrase("triggered", "<trigger> , its controller chooses <plain target> . exchange control of those <core noun> .")
def _chooses_a_swap(patterns: tuple[Pattern, ...], target: Target, _: Noun) -> Ability | None:
    """ "Another player" is one other than whoever chooses."""
    chooser = Related("controller", EVENT_SUBJECT)

    def meaning(node: Node) -> Node | None:
        return EVENT_SUBJECT if isinstance(node, Pronoun) else chooser if node == YOU else None

    other = evolve(substitute(target, meaning), chooser=chooser)
    return triggered(patterns, None, ExchangeControl(Both((EVENT_SUBJECT, other))))


vocabulary("whether done", {"if you don't or can't make an exchange": negated(Did())})


@phrase("noun", "<closed noun> with <stat> <comparison> <its> <stat> <whose side>")
def _measured_against(noun: Noun, stat: str, operator: Comparison, other: Selector, its: str, side: Filter) -> Noun:
    return noun.narrowed(with_stat(stat, (operator, Stat(its, other))), side)


phrase("possession", "<its> mana value")(lambda other: with_stat("mana value", ("=", Stat("mana value", other))))


def _is_one_target(player: Selector) -> bool:
    return isinstance(player, Target) and player.most == 1


def _foremost_for_foremost(partner: Selector, noun: Noun, greatest: bool, stat: str) -> Effect:
    own = all_of(noun.filter, Relation("controller", ACTOR))
    choice = Choice(all_of(own, foremost_among(greatest, stat, All(own))), words="which of those tied to exchange")
    return ExchangeControl(EachChooses(Both((YOU, partner)), choice))


phrase("same partner", "the same way")(lambda: Pronoun(player=True))
phrase("same exchange", "then exchange control of <core noun> <same partner> .")(lambda noun, partner: (partner, noun))
includes(
    "tie for exchange",
    "if two or more permanents a player controls are tied for <greatest> , their controller chooses one of them .",
)


@phrase(
    "sentences",
    "you and <one player> exchange control of the <core noun> you each control with the <greatest> <stat> ."
    " [<same exchange>] <tie for exchange>",
)
def _foremost(
    partner: Selector, noun: Noun, greatest: bool, stat: str, then: tuple[Selector, Noun] | None, tie: bool
) -> Effect | None:
    if tie != greatest or noun.plural or not _is_one_target(partner):
        return None
    again = [_foremost_for_foremost(*then, greatest, stat)] if then else []
    return in_order(_foremost_for_foremost(partner, noun, greatest, stat), *again)


@phrase("share of a player", "<core noun> <one player> controls")
def _share(noun: Noun, player: Selector) -> Choice | None:
    theirs = all_of(noun.filter, Relation("controller", player))
    return Choice(theirs, 0, None) if noun.plural and _is_one_target(player) else None


@phrase(
    "sentences",
    "choose any number of <share of a player> . choose the same number of <share of a player> ."
    " those players exchange control of those (creatures|permanents) .",
)
def _as_many_for_as_many(first: Choice, second: Choice) -> Effect:
    return ExchangeGroups(first, evolve(second, words=f"the same number of {second.words}"))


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
