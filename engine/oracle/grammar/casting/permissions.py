"""Casting and playing cards from other zones and for other costs (601.3, 118.9).

A <grant> is "cast that card without paying its mana cost". With a duration, or in a static ability, it is a permission.
Otherwise it is an instruction, which is carried out during the resolution (608.2g).
"""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from engine.abilities.ability import Compound, Static, own
from engine.abilities.amounts import Stat
from engine.abilities.casting import (
    AdditionalCost,
    Costs,
    LifeForMana,
    Way,
    WhileSearching,
    castable,
    on_stack,
)
from engine.abilities.changes import Continuous, Duration
from engine.abilities.conditions import Compare, During, Fits
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.flow import By, Sequence
from engine.abilities.effects.library import Top
from engine.abilities.effects.stack import CastNow
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CARD,
    ITSELF,
    PLAYER,
    SPELL,
    HasType,
    Is,
    Not,
    Status,
    Where,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Ability, Condition, Effect, Filter, Quantity, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can, Cant, Delay, Replace
from engine.abilities.selectors import (
    CANDIDATE,
    THIS,
    YOU,
    All,
    Choice,
    Group,
    Only,
    Pronoun,
    Related,
    Target,
)
from engine.abilities.spells import CastFrom
from engine.oracle.grammar.casting.spells import is_on_stack
from engine.oracle.grammar.casting.way_riders import with_way
from engine.oracle.grammar.continuous import lasting
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound, zone_of
from engine.oracle.grammar.references import has_target
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.mana import COLORS
from engine.terms.zones import TurnStep, Zone


@frozen
class Grant:
    cards: Selector | None
    """None where spells are described without saying where they come from."""
    way: Way
    duration: Duration | None = None
    if_able: bool = False
    as_yours: bool = False
    """It lets nothing be played that could not be from that player's own graveyard (609.4)."""

    def altered(self, fields: Fields) -> "Grant":
        return evolve(self, way=evolve(self.way, **fields))


Uses = tuple[tuple[str, Grant], ...]


@phrase("grant", "cast <objects>")
def _cast(what: Selector) -> Grant | None:
    """Where spells are described, the cards are those of their origin, and the rest is asked of the spell (601.3e)."""
    if not isinstance(what, Group) or not is_on_stack(what.filter):
        return None if isinstance(what, Group) and Zone.BATTLEFIELD in places(what.filter) else Grant(what, Way())
    origins = [part.place for part in conjuncts(what.filter) if isinstance(part, CastFrom)]
    way = Way(spell=all_of(*(part for part in conjuncts(what.filter) if not isinstance(part, CastFrom))))
    if isinstance(what, Target):
        return None
    if not origins:
        return Grant(None, evolve(way, limit="" if type(what) is All else "once"))
    if isinstance(what, Choice) and " each " in what.words:
        return None
    return Grant(evolve(what, filter=all_of(CARD, *origins)), way)


@phrase("grant", "play <objects>")
def _play(what: Selector) -> Grant | None:
    found = _cast(what)
    return found.altered({"lands": True}) if found and found.way.spell is None else None


@phrase("lands to play", "[a] <kinds>")
def _lands(kinds: Noun) -> Filter | None:
    return kinds.filter if HasType("Land") in conjuncts(kinds.filter) or kinds.plural else None


@phrase("grant", "play <lands to play> from <any origin>")
def _play_lands(lands: Filter, origin: Filter) -> Grant:
    return Grant(All(all_of(CARD, origin)), Way(spell=lands, spells=False, lands=True))


@phrase("grant", "play <lands to play> [from <zone>] (and|or) cast <objects>")
def _play_and_cast(lands: Filter, zone: Filter | None, spells: Selector) -> Grant | None:
    found = _cast(spells)
    if not found or not found.cards or not found.way.spell:
        return None
    if zone and not (isinstance(spells, Choice) and CastFrom(zone) in conjuncts(spells.filter)):
        return None
    return found.altered({"lands": True, "spell": any_of(lands, found.way.spell)})


@phrase("grant", "play cards from <any origin>")
def _play_cards(origin: Filter) -> Grant | None:
    """From a plain zone, the words are an ordinary noun."""
    is_new = origin.words.lower().startswith(("the top", "among"))
    return Grant(All(all_of(CARD, origin)), Way(lands=True)) if is_new else None


phrase("grant", "play cards exiled this way")(lambda: Grant(Pronoun(plural=True, verb="exile"), Way(lands=True)))


def _of_the_spell(costs: Costs) -> Costs:
    """In a cost, "its mana value" is the spell's."""
    return substitute(
        Sequence(costs),
        lambda node: CANDIDATE if isinstance(node, Pronoun) and node.possessive and not node.player else None,
    ).parts


_ITS_COST = "(its|their|that card's|that spell's|this spell's) mana cost[s]"
vocabulary("manner", {f"without paying {_ITS_COST}": {"costs": ()}, "as though (it|they) had flash": {"flash": True}})
phrase("manner", f"by <paying> rather than paying {_ITS_COST}")(lambda costs: {"costs": _of_the_spell(costs)})
phrase("manner", "by <paying> in addition to [paying] (its|their) other costs")(lambda costs: {"extra": costs})
phrase("grant", "<grant> as an adventure")(
    lambda grant: None if grant.way.spell else grant.altered({"spell": HasType("Adventure")})
)
phrase("grant", "<grant> if able")(lambda grant: evolve(grant, if_able=True))
phrase("grant", "cast <self> from <zone> or from <zone>")(lambda this, *zones: Grant(Only(this, any_of(*zones)), Way()))
vocabulary("usable keyword", {word: word for word in ("bestow", "blitz", "mutate", "warp")})
phrase("manner", "using its <usable keyword> ability")(lambda word: {"using": word})
phrase("further price", "pay <mana> more")(PayMana)
includes("further price", "<action> as an additional cost")


@phrase("surcharge", "if you <further price> to cast it [for each <each>]")
def _surcharge(price: Effect, each: Quantity | None) -> Effect | None:
    if each is None:
        return price
    return evolve(price, times=each) if isinstance(price, PayMana) and price.times == 1 else None


@phrase("grant", "<grant> <surcharge>")
def _for_more(grant: Grant, price: Effect) -> Grant | None:
    """Where it buys only flash it is an optional cost, which `_flash_for_more` reads."""
    return None if grant.way.flash or has_target(price) else grant.altered({"extra": (*grant.way.extra, price)})


@phrase("grant", "<grant> if it's (a|an) <noun>")
def _if_the_spell_is(grant: Grant, noun: Noun) -> Grant | None:
    return grant.altered({"spell": all_of(grant.way.spell, noun.filter)}) if noun.head == "spell" else None


@phrase("grant", "<grant> if (the|that) spell's <stat> is <open bound>")
@phrase("grant", "<grant> if (the|that) spell's <stat> is <bound>")
def _if_the_spell_has(grant: Grant, stat: str, bound: Bound) -> Grant:
    return grant.altered({"spell": all_of(grant.way.spell, Where(Compare(Stat(stat, CANDIDATE), *bound)))})


phrase("grant", "<grant> [and] <manner>")(Grant.altered)
phrase("grant", "<grant> <duration>")(lambda grant, time: None if grant.duration else evolve(grant, duration=time))


@phrase("grant", "<grant> as though those cards were in your graveyard")
def _as_though_yours(grant: Grant) -> Grant | None:
    return evolve(grant, as_yours=True) if type(grant.cards) is All else None


@phrase("action", "<grant>")
def _now(grant: Grant) -> Effect | None:
    cards = grant.cards
    if cards is None or grant.duration or grant.as_yours or not grant.way.spells:
        return None
    if Status("top of library") in walk(cards):
        return None
    if type(cards) is All and grant.way.spell:
        cards = Choice(cards.filter, 0, None, words=cards.words, at=cards.at)
    return CastNow(cards, grant.way, grant.if_able)


@phrase("acts", "casts <objects> [<manner>]")
def _casts(what: Selector, manner: Fields | None, *, if_able: bool = False) -> Effect | None:
    return _now(evolve(grant.altered(manner or {}), if_able=if_able)) if (grant := _cast(what)) else None


phrase("acts", "casts <objects> [<manner>] if able")(partial(_casts, if_able=True))


def _is_itself(cards: Selector | None) -> bool:
    return cards == THIS or (isinstance(cards, Only) and cards.of == THIS)


def _permission(player: Selector, grant: Grant) -> Continuous | None:
    cards, way = grant.cards, evolve(grant.way, player=player)
    if grant.as_yours and isinstance(cards, All):
        is_plain = way == Way(spell=any_of(HasType("Land"), SPELL), lands=True)
        return Continuous(YOU, (Can("play as though in their graveyard", cards.filter),)) if is_plain else None
    if cards is None:
        if way.costs is None:
            only_flash = way == Way(spell=way.spell, flash=True, player=player)
            return Continuous(player, (Can("cast as though it had flash", way.spell),)) if only_flash else None
        return Continuous(None, (way,))
    if type(cards) is Choice:
        if cards.most not in (1, None):
            return None
        way = evolve(way, limit="once" if cards.most else "")
        cards = All(cards.filter, words=cards.words, at=cards.at)
    elif isinstance(cards, Top) and cards.most == 1:
        cards = All(all_of(cards.filter, Status("top of library")))
    if type(cards) is All and any(isinstance(node, Pronoun) and node.plural for node in walk(cards)):
        return Continuous(None, (evolve(way, permits=True, cards=cards.filter),))  # A later "they" is not each of them.
    return Continuous(cards, (evolve(way, permits=True),))


@phrase("continuous effects", "<any player> may [look at and] <grant>")
def _may(player: Selector, grant: Grant) -> tuple[Continuous, ...] | None:
    found = None if grant.duration or _is_itself(grant.cards) else _permission(player, grant)
    return (found,) if found else None


@phrase("continuous effects", "<continuous> [,] and you may <grant>")
def _and_may(first: Continuous, grant: Grant) -> tuple[Continuous, ...] | None:
    """After a replacement effect, it is more of what happens instead."""
    if any(isinstance(change, Replace) and change.afterward for change in first.changes):
        return None
    return (found := _may(YOU, grant)) and (first, *found)


@phrase("statement", "<one player> may [look at and] <grant>")
def _may_for_a_time(player: Selector, grant: Grant) -> Effect | None:
    found = _permission(player, grant)
    return lasting((found,), grant.duration) if found and grant.duration else None


@phrase("statement", "<duration> , you may <grant>")
def _itself_for_a_time(duration: Duration, grant: Grant) -> Effect | None:
    return _may_for_a_time(YOU, evolve(grant, duration=duration)) if _is_itself(grant.cards) else None


phrase("statement", "you may look at <objects> for as long as (it remains|they remain) exiled")(
    lambda cards: Continuous(YOU, (Can("see", Is(cards)),)) if isinstance(cards, Pronoun) else None
)


vocabulary("once a turn", {"once each turn": During(), "once during each of your turns": During(YOU)})


@phrase("static effects", "<once a turn> , you may <grant>")
def _once_each_turn(when: Condition, grant: Grant) -> tuple[Continuous, ...] | None:
    is_one = isinstance(grant.cards, Choice) or grant.way.limit == "once" or not grant.way.spells
    found = _permission(YOU, grant) if is_one and not grant.duration else None
    return (evolve(with_way(found, lambda way: evolve(way, limit="each turn")), condition=when),) if found else None


# <single uses> are grants for one card each, by their words.
@phrase("single uses", "cast (a|an) <noun> from <any origin>")
def _one_spell(noun: Noun, origin: Filter) -> Uses | None:
    grant = Grant(Choice(all_of(CARD, origin)), Way(spell=noun.filter))
    return ((f"cast a {noun.filter.words}", grant),) if noun.head == "spell" and not noun.plural else None


@phrase("single uses", "cast (a|an) <noun> of each permanent type from <any origin>")
def _one_of_each_type(noun: Noun, origin: Filter) -> Uses | None:
    return (
        tuple(
            (f"cast {each.lower()} spell", grant.altered({"spell": all_of(HasType(each.split()[1]), noun.filter)}))
            for _, grant in _one_spell(noun, origin) or ()
            for each in ("an Artifact", "a Battle", "a Creature", "an Enchantment", "a Planeswalker")
        )
        or None
    )


@phrase("static effects", "during each of your turns , you may [play a <kinds> and] <single uses>")
def _each_once(kinds: Noun | None, uses: Uses) -> tuple[Continuous, ...] | None:
    if kinds:
        land = evolve(uses[0][1], way=Way(spell=kinds.filter, spells=False, lands=True))
        uses = (("play a land", land), *uses)
    effects = (evolve(each, words=use) for use, grant in uses for each in _once_each_turn(During(YOU), grant) or ())
    return tuple(effects) if not kinds or HasType("Land") in conjuncts(kinds.filter) else None


# An <other price> is a grant of an alternative cost.
includes("mana cost of", "<self> 's mana cost")
phrase("mana cost of", "the mana cost for <party>")(
    lambda spells: spells if type(spells) is All and is_on_stack(spells.filter) else None
)


@phrase("other price", "<one player> may <cost list> rather than pay <mana cost of>")
def _other_price(payer: Selector, costs: Costs, spells: Selector) -> Grant | None:
    if not isinstance(spells, All):
        return Grant(THIS, Way(costs=costs)) if payer == YOU else None
    bound = substitute(Sequence(costs), lambda node: CANDIDATE if node.words.lower() == "that spell" else None)
    way = Way(costs=bound.parts, spell=spells.filter)
    if payer == YOU:
        return Grant(None, evolve(way, limit="once" if spells.words.startswith(("a ", "an ")) else ""))
    return Grant(None, evolve(way, player=All(PLAYER))) if payer.words.lower() == "its controller" else None


phrase("other price", "rather than pay <mana cost of> , <one player> may <cost list>")(
    lambda spells, payer, costs: _other_price(payer, costs, spells)
)
phrase("continuous effects", "<other price>")(
    lambda grant: None if grant.cards or grant.way.limit else (Continuous(None, (grant.way,)),)
)


@phrase("static effects", "<once a turn> , <other price>")
def _other_price_once(when: Condition, grant: Grant) -> tuple[Continuous, ...] | None:
    return _once_each_turn(when, grant) if grant.way.limit else None


# A card's own ways.
includes("proviso of casting", "(if|as long as) <condition>")
phrase("own way", "you may <grant>")(
    lambda grant: grant if (_is_itself(grant.cards) or grant.cards == Pronoun()) and not grant.duration else None
)
phrase("own way", "<other price>")(lambda grant: grant if grant.cards else None)


@phrase("ability", "<own way> [<proviso of casting>] . [<way rider> .]")
@phrase("ability", "<own way> [<proviso of casting>] . <own way rider> .")
def _own_way(grant: Grant, only_if: Condition | None, rider: Callable[[Way], Way] | None = None) -> Ability | None:
    if not _is_itself(grant.cards):
        return None
    way = rider(grant.way) if rider else grant.way
    only_if = only_if and substitute(only_if, lambda node: THIS if node == Pronoun() else None)
    if isinstance(grant.cards, Only):
        zones = frozenset(filter(None, places(grant.cards.filter)))
        return evolve(castable(evolve(way, permits=True), only_if=only_if), zones=zones)
    if way == Way(flash=True):
        return _while_cast(Continuous(YOU, (Can("cast as though it had flash", ITSELF),), condition=only_if))
    if way == Way(flash=True, extra=way.extra):
        return None if only_if else _flash_for_more(THIS, *way.extra)
    return castable(way, only_if=only_if) if way.costs is not None or way.flash else None


@phrase("ability", "<proviso of casting> , <own way> .")
def _after_a_proviso(only_if: Condition, grant: Grant) -> Ability | None:
    is_about_itself = grant.cards == Pronoun() and only_if.words.lower().startswith("this spell")
    return _own_way(evolve(grant, cards=THIS) if is_about_itself else grant, only_if)


def _while_cast(effect: Continuous) -> Static:
    return Static(effect, frozenset({Zone.STACK}))


@phrase("ability", "<own way> , but not from anywhere else .")
def _only_from_there(grant: Grant) -> Ability | None:
    if not isinstance(grant.cards, Only) or not (permission := _own_way(grant, None)):
        return None
    elsewhere = Fits(THIS, Not(CastFrom(grant.cards.filter)))
    return Compound((permission, _while_cast(Continuous(THIS, (Cant("be cast"),), condition=elsewhere))))


@phrase("ability", "you may cast <self> as though it had flash <surcharge> .")
def _flash_for_more(_: Selector, *price: Effect) -> Ability:
    return on_stack(AdditionalCost(price, optional=True, flash=True))


@phrase("ability", "while you're searching your library , <own way> .")
def _while_searching(grant: Grant) -> Ability | None:
    if grant.cards != Only(THIS, zone_of(YOU, Zone.LIBRARY)) or grant.way.lands or grant.way.using:
        return None
    return own(WhileSearching(grant.way), zones=frozenset({Zone.LIBRARY}))


@phrase(
    "ability",
    "<own way> . if <condition> , the controller of the permanent it becomes sacrifices it "
    "at the beginning of the next cleanup step .",
)
def _fleeting(grant: Grant, condition: Condition) -> Ability | None:
    sacrifice = By(Related("controller", THIS), MoveTo(THIS, Zone.GRAVEYARD, "sacrifice"))
    later = Delay((Pattern((f"{TurnStep.CLEANUP} step",)),), sacrifice, words="Sacrifice it in the next cleanup step.")
    when = substitute(condition, lambda node: THIS if isinstance(node, Pronoun) else None)
    change = Replace(Pattern(("enters",), ITSELF, when=when), afterward=Continuous(None, (later,)))
    return (ability := _own_way(grant, None)) and Compound((ability, Static(Continuous(None, (change,)))))


phrase("continuous effects", "for each <mana row> in a cost , you may pay 2 life rather than pay that mana")(
    lambda row: (Continuous(YOU, (LifeForMana(row[0]),)),) if len(row) == 1 and row[0] in COLORS else None
)
