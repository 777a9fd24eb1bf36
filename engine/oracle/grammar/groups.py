"""Several objects chosen together: limits on the whole choice, a shared zone, halves, and keeping some."""

from collections.abc import Callable

from attrs import evolve

from engine.abilities.alike import OneOfEach
from engine.abilities.amounts import Arithmetic, Count, Stat, times
from engine.abilities.conditions import Compare
from engine.abilities.effects.flow import By, Choose, in_order, steps_of
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import OPPONENT, PLAYER, HasChosen, InZone, Not, OneOf, Relation, Where, all_of, conjuncts
from engine.abilities.jointly import AllDiffer, AllShare, Jointly, OnePerValue, Spanning, Totalling
from engine.abilities.node import Amount, Effect, Filter, Selector
from engine.abilities.selectors import CANDIDATE, All, Both, Choice, Group, Pronoun, Target
from engine.oracle.grammar.fractions import Fraction, Rounding
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import Span, other_than_this
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import Zone

vocabulary(
    "jointly",
    {
        "controlled by different players": AllDiffer("controller"),
        "controlled by the same player": AllShare("controller"),
    },
)
phrase("jointly", "(with|that [each] have) <different>")(AllDiffer)
phrase("jointly", "that share a <shared trait>")(AllShare)
phrase("jointly", "with total <stat> <bound>")(lambda name, bound: Totalling(name, *bound))
phrase("jointly", "with <number> or more <variety> among them")(lambda least, trait: Spanning(trait, least))


@phrase("jointly", "that each have a different <stat> [<bound>]")
def _each_different(name: str, bound: Bound | None) -> Filter:
    differ = AllDiffer(name, words=f"that each have a different {name}")
    return all_of(differ, Where(Compare(Stat(name, CANDIDATE), *bound))) if bound else AllDiffer(name)


def _within(group: Group, *filters: Filter) -> Group:
    return evolve(group, filter=all_of(group.filter, *filters))


def _narrowed(group: Group, *filters: Filter) -> Group:
    """Its words will be those of the longer phrase."""
    narrowed = evolve(_within(group, *filters), at=-1)
    needs_some = any(
        isinstance(each, Spanning) or (isinstance(each, Totalling) and each.operator == ">=") for each in filters
    )
    return evolve(narrowed, least=1) if needs_some and isinstance(narrowed, Choice | Target) else narrowed


@phrase("loose targets", "[<how many>] target <noun>")
def _loose_targets(span: Span | None, noun: Noun) -> Target | None:
    """Its zone is named further on."""
    span = span or (1, 1)
    fitting = noun.head == "card" and not noun.is_located and noun.plural in (None, span[1] != 1)
    return Target(noun.filter, *span) if fitting else None


includes("loose group", "<loose targets>", "<cards>")


@phrase("loose group", "all [<other>] <noun>")
def _all_cards(other: bool | None, noun: Noun) -> All | None:
    is_loose = noun.head == "card" and not noun.is_located
    return All(other_than_this(noun) if other else noun.filter) if is_loose else None


action("return from <zone> <destination> <loose group>")(
    lambda zone, fields, group: MoveTo(_within(group, zone), **fields)
)
series("loose groups", "loose group", "and")
phrase("objects", "<loose groups> from <zone>")(
    lambda groups, zone: Both(tuple(_within(each, zone) for each in groups))
)
phrase("loose targets", "<loose targets> <jointly>")(_narrowed)
phrase("group", "<cards> <jointly> from <zone>")(_narrowed)
phrase("group", "<loose targets> (in|from) <zone>")(
    lambda group, zone: (
        _narrowed(group, zone) if any(isinstance(part, Jointly) for part in conjuncts(group.filter)) else None
    )
)
phrase("group", "<loose targets> from a single graveyard")(
    lambda group: _narrowed(group, InZone(Zone.GRAVEYARD), AllShare("owner", words="from a single graveyard"))
)
phrase("group", "<group> <jointly>")(
    lambda group, limit: (
        _narrowed(group, limit) if type(group) in (Target, Choice) and getattr(group, "most", 1) != 1 else None
    )
)


@phrase("group", "<plain target> controlled by the same opponent")
def _of_one_opponent(target: Target) -> Target:
    return evolve(
        target, filter=all_of(target.filter, Relation("controller", All(OPPONENT)), AllShare("controller")), at=-1
    )


@phrase("plain sentence", "choose <plain target> , then choose another target [creature] for each <each>")
def _more_targets(first: Target, more: Amount) -> Effect | None:
    count = Arithmetic(more, "+", 1)
    return Choose(evolve(first, least=count, most=count)) if first.least == first.most == 1 else None


@phrase("one reference", "<fraction> the <noun> [of their choice] [<rounding>]")
def _part_of_them(fraction: Fraction, noun: Noun, rounding: Rounding | None) -> Choice | None:
    count = fraction.of(Count(All(noun.filter)), rounding)
    return Choice(noun.filter, count, count) if count and noun.is_located else None


phrase("except for", "[,] except for <core noun>")(lambda noun: Not(noun.filter))
phrase("one reference", "<group> <except for>")(
    lambda group, but: _narrowed(group, but) if type(group) is All else None
)
action("return <group> <destination> <except for>")(
    lambda group, fields, but: MoveTo(_within(group, but), **fields) if type(group) is All else None
)


@phrase("one for each", "<group> for each <each>")
def _one_for_each(group: Group, each: Amount) -> Choice | None:
    if type(group) is not Choice or group.least != group.most:
        return None
    count = times(group.least, each)
    return evolve(group, least=count, most=count, at=-1)


action("sacrifice <one for each>")(lambda what: MoveTo(what, Zone.GRAVEYARD, "sacrifice"))
action("tap <one for each>")(Tap)
action("choose <one for each>")(Choose)


@action("return <group> <destination> for each <each>")
def _return_for_each(what: Group, fields: Fields, each: Amount) -> Effect | None:
    cards = _one_for_each(what, each)
    return MoveTo(evolve(cards, at=what.at), **fields) if cards else None


# "Choose two lands you control, then sacrifice the rest."
phrase("those kept", "the rest")(lambda: Pronoun(plural=True, verb=Choose.verb))
vocabulary("fate", {f"{verb}[s]": verb for verb in ("sacrifice", "destroy", "discard", "tap")})


def _the_rest(verb: str, pool: Filter, kept: Selector) -> Effect:
    rest = All(all_of(pool, Not(OneOf(kept))), words=kept.words, at=kept.at)
    return Tap(rest, at=kept.at) if verb == "tap" else MoveTo(rest, Zone.GRAVEYARD, verb, at=kept.at)


@action("choose <group> (, then|and) <fate> <those kept>")
def _keep(kept: Group, verb: str, them: Selector) -> Effect | None:
    return in_order(Choose(kept), _the_rest(verb, kept.filter, them)) if type(kept) is Choice else None


@phrase("one of each type", "(a|an) <noun> of each <sort of type>")
def _one_of_each(noun: Noun, types: tuple[str, ...]) -> OneOfEach | None:
    return OneOfEach(noun.filter, 0, None, types=types) if noun.is_located and not noun.plural else None


action("choose <one of each type>")(Choose)

action("choose <one of each type> (, then|and) <fate> <those kept>")(
    lambda kept, verb, them: in_order(Choose(kept), _the_rest(verb, kept.filter, them))
)


@phrase("plain sentence", "for each card type , you may <action>")
def _one_per_type(move: Effect) -> Effect | None:
    """ "A card of that type" each time. They all move at once (608.2f)."""
    card = move.what if isinstance(move, MoveTo) else None
    if type(card) is not Choice or card.most != 1 or HasChosen("type") not in conjuncts(card.filter):
        return None
    limit = OnePerValue("card type", words="with up to one card for each card type")
    rest = (part for part in conjuncts(card.filter) if part != HasChosen("type"))
    cards = Choice(all_of(*rest, limit), 0, None, words="up to one card for each card type", at=card.at)
    return evolve(move, what=cards) if isinstance(move, MoveTo) else None


series("one of each", "group", "and")


@action("choose <one of each> from among the <noun> , then <fate> <those kept>")
def _keep_one_of_each(kept: tuple[Group, ...], pool: Noun, verb: str, them: Selector) -> Effect | None:
    if any(type(each) is not Choice for each in kept):
        return None
    return in_order(
        Choose(Both(tuple(_within(each, pool.filter) for each in kept))), _the_rest(verb, pool.filter, them)
    )


action("choose from among the <noun> <one of each> , then <fate> <those kept>")(
    lambda pool, kept, verb, them: _keep_one_of_each(kept, pool, verb, them)
)


@phrase("rider", "<fate> <those kept>")
def _then_the_rest(verb: str, them: Selector) -> Callable[[Effect], Effect | None]:
    def alter(effect: Effect) -> Effect | None:
        last = steps_of(effect)[-1]
        choice = last.effect if isinstance(last, By) else last
        if verb != "destroy" or not isinstance(choice, Choose) or not isinstance(choice.what, Choice):
            return None
        pool = [part for part in conjuncts(choice.what.filter) if last is choice or not isinstance(part, Relation)]
        everybody = not isinstance(last, By) or last.players == All(PLAYER)
        return in_order(effect, _the_rest(verb, all_of(*pool), them)) if everybody else None

    return alter
