"""Describing a spell by how it was cast, and an ability by where it comes from."""

from functools import partial

from engine.abilities.amounts import Count, Either
from engine.abilities.conditions import Compare, Did, Fits, Junction, negated
from engine.abilities.filters import (
    YOU_CONTROL,
    HasType,
    InZone,
    Is,
    Not,
    OneOf,
    Relation,
    Status,
    Where,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Amount, Condition, Filter, Node, Selector, walk
from engine.abilities.selectors import ACTOR, CANDIDATE, HOST, THIS, YOU, All, Only
from engine.abilities.spells import (
    HELD_AS_CAST,
    Activations,
    AsCast,
    CastFrom,
    CastWith,
    Costing,
    NthCast,
    PartOf,
    TimesPaid,
)
from engine.oracle.grammar.nouns import ABILITY, Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import as_possessive
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import Zone

ACTIVATED = all_of(Status("activated ability"), ABILITY)
_ELSEWHERE = any_of(*map(InZone, (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)))


def is_on_stack(description: Filter) -> bool:
    return places(description) == {Zone.STACK}


# An <origin of a spell> describes its card, where that was.
includes("one origin", "<zone>")
vocabulary("one origin", {"libraries": InZone(Zone.LIBRARY)})
phrase("one origin", "the top of <whose> library")(
    lambda whose: all_of(InZone(Zone.LIBRARY), Status("top of library"), Relation("owner", whose))
)
includes("origin of a spell", "<one origin>")
phrase("origin of a spell", "<one origin> or [from] <one origin>")(any_of)
phrase("origin of a spell", "anywhere other than <zone>")(lambda zone: None if "their" in zone.words else Not(zone))
_OWN_HAND = all_of(InZone(Zone.HAND), Relation("owner", ACTOR))
vocabulary("origin of a spell", {"anywhere other than their hand[s]": Not(_OWN_HAND)})


includes("any origin", "<origin of a spell>", "<among>")


@phrase("among", "among <objects>")
def _among(cards: Selector) -> Filter:
    return cards.filter if type(cards) is All else all_of(Is(cards), _ELSEWHERE)


@phrase("noun", "<closed noun> from <among>")
@phrase("closed noun", "<closed noun> from <origin of a spell>")
def _cast_from(noun: Noun, origin: Filter) -> Noun | None:
    is_cast = noun.head == "spell" and Not(Status("cast")) not in conjuncts(noun.filter)
    return noun.narrowed(CastFrom(origin)) if is_cast else None


phrase("noun", "<closed noun> <open qualifier> from <any origin>")(
    lambda noun, qualifier, origin: _cast_from(noun.narrowed(qualifier), origin)
)
phrase("closed noun", "<closed noun> (cast|that was cast) from <origin of a spell>")(_cast_from)
phrase("closed noun", "<closed noun> using mana produced by <self>")(
    lambda noun, this: noun.narrowed(Relation("mana source", this)) if noun.head == "spell" else None
)
phrase("closed noun", "<closed noun> using <cost keyword>")(
    lambda noun, word: noun.narrowed(CastWith(word)) if noun.head == "spell" else None
)


@phrase("qualifier", "that wasn't cast [from <origin of a spell>]")
def _not_cast(origin: Filter | None) -> Filter:
    """A card is in no hand but its owner's (400.3)."""
    if origin is None:
        return Not(Status("cast"))
    return Not(Status(f"cast from {Zone.HAND}") if origin.words == "its owner's hand" else CastFrom(origin))


@phrase("closed noun", "<closed noun> <any player> cast[s]")
def _cast_by(noun: Noun, player: Selector) -> Noun | None:
    return noun.narrowed(Relation("caster", player)) if noun.head == "spell" else None


@phrase("closed noun", "<closed noun> <any player> activate[s]")
def _activated_by(noun: Noun, player: Selector) -> Noun | None:
    return noun.narrowed(ACTIVATED, Relation("controller", player)) if noun.head == "ability" else None


def _is_about_abilities(node: Node) -> bool:
    """No permanent has targets."""
    return any(
        (isinstance(each, Status) and each.word.endswith("ability"))
        or (isinstance(each, Relation) and each.relation == "target")
        for each in walk(node)
    )


@phrase("noun", "<closed noun> of <source of abilities> [<open qualifier>]")
def _abilities_of(noun: Noun, sources: Selector, more: Filter | None) -> Noun | None:
    """Words after the source are about the source, unless they can only be about an ability."""
    is_parted = not _is_about_abilities(sources) and (more is None or _is_about_abilities(more))
    return noun.narrowed(Relation("source", sources), more) if noun.head == "ability" and is_parted else None


@phrase("one reference", "(<self>|<enchanted one>) 's <lone head>")
def _its_abilities(this: Selector | None, host: Selector | None, noun: Noun) -> Selector | None:
    is_some = noun.head == "ability" and noun.filter != ABILITY
    return All(all_of(noun.filter, Relation("source", this or HOST))) if is_some else None


phrase("enchanted one", "enchanted <type word>")(lambda word: HOST)


@phrase("noun", "<closed noun> from <source of abilities>")
def _abilities_from(noun: Noun, sources: Selector) -> Noun | None:
    is_a_source = "source" in sources.words
    return noun.narrowed(Relation("source", sources)) if is_a_source and is_on_stack(noun.filter) else None


includes("source of abilities", "<any object>", "<bare plural>")
phrase("source of abilities", "<noun>")(
    lambda noun: All(noun.filter) if noun.head == "source" and noun.plural else None
)
_ACTIVATED_KEYWORDS = ("equip", "cycling", "ninjutsu", "boast", "exhaust", "power-up", "unearth", "crew")
vocabulary("activated keyword", {word: word for word in _ACTIVATED_KEYWORDS})


@phrase("lone head", "<activated keyword> ability")
def _keyword_ability(word: str, *, plural: bool = False) -> Noun:
    return Noun(all_of(ACTIVATED, PartOf(word)), plural, "ability")


phrase("lone head", "<activated keyword> abilities")(partial(_keyword_ability, plural=True))


@phrase("one reference", "the <ordinal> <noun> <turn span>")
def _nth_spell(nth: int, noun: Noun, span: Condition) -> Selector | None:
    casters = [part for part in conjuncts(noun.filter) if isinstance(part, Relation) and part.relation == "caster"]
    if noun.head != "spell" or noun.plural or not casters:
        return None
    return All(all_of(InZone(Zone.STACK), *casters, NthCast(noun.filter, nth), Where(span)))


vocabulary("adjective", {word: Status(word) for word in ("foretold", "suspended")})
vocabulary("adjective", {"bargained": CastWith("bargain"), "kicked": CastWith("kicker")})
vocabulary("one state", {"cast": Status("cast")})
phrase("one state", "cast from <origin of a spell>")(CastFrom)
phrase("one state", "cast using <cost keyword>")(CastWith)
phrase("one state", "cast for its <cost keyword> cost")(CastWith)
phrase("one state", "kicked with its <mana> kicker")(lambda mana: CastWith(f"{mana} kicker"))
phrase("one state", "kicked twice")(lambda: Where(Compare(TimesPaid("kicker", CANDIDATE), ">=", 2)))
phrase("each", "time[s] <known object> was kicked")(lambda it: TimesPaid("kicker", as_possessive(it)))
phrase("each", "time[s] <its> <cost keyword> cost was paid")(lambda it, word: TimesPaid(word, it))
phrase("fact", "<known object> escaped")(lambda it: Fits(it, CastWith("escape")))

COST_KEYWORDS = """kicker flashback buyback madness evoke prowl surge spectacle dash blitz emerge freerunning mayhem
sneak web-slinging warp squad teamwork harmonize foretell escape retrace replicate"""
vocabulary("cost keyword", {word: word for word in COST_KEYWORDS.split()})
phrase("fact", "<its> <cost keyword> cost was paid")(lambda it, word: Fits(it, CastWith(word)))
phrase("fact", "<its> additional cost was paid")(lambda it: Fits(it, CastWith("additional")))
phrase("fact", "the <mana> cost was paid")(lambda mana: Fits(THIS, CastWith("alternative")))
vocabulary("fact", {"the gift was promised": Fits(THIS, CastWith("gift"))})
vocabulary("fact", {"the gift wasn't promised": negated(Fits(THIS, CastWith("gift")))})


def _you_cast(it: Selector, *more: Filter | None) -> Condition:
    return Fits(it, all_of(Relation("caster", YOU), *more))


phrase("fact", "you cast <known object> [<how cast>]")(_you_cast)
phrase("fact", "you didn't cast <known object> [<how cast>]")(lambda *parts: negated(_you_cast(*parts)))
phrase("how cast", "from <origin of a spell>")(CastFrom)
vocabulary(
    "how cast",
    {
        "during your main phase": Status("cast in your main phase"),
        "any time a sorcery couldn't have been cast": Not(Status("cast at sorcery speed")),
    },
)


@phrase("state", "<core noun>")
def _kind_of_ability(noun: Noun) -> Filter | None:
    return noun.filter if noun.plural and noun.head == "ability" else None


def as_cast(amount: Amount) -> Amount:
    return AsCast(amount, f"noted: {amount.words}")


def _held_as_cast(condition: Condition) -> Condition:
    return Compare(AsCast(Either(condition, 1, 0, words=condition.words), HELD_AS_CAST + condition.words), "=", 1)


_AS_CAST = "as you (cast this spell|activate this ability)"
phrase("amount", f"<term> {_AS_CAST}")(lambda term: as_cast(term) if isinstance(term, Amount) else None)


@phrase("fact", "you controlled <some> as you cast this spell")
def _controlled_as_cast(some: tuple[Bound, Noun]) -> Condition:
    bound, noun = some
    return _held_as_cast(
        Compare(Count(All(all_of(noun.filter, YOU_CONTROL))), *bound, words=f"{bound[1]} {noun.filter.words}")
    )


@phrase("fact", "you revealed <any object> or controlled <some> as you cast this spell")
def _revealed_or_controlled(_: Selector, some: tuple[Bound, Noun]) -> Condition:
    """The revealing is the spell's optional cost."""
    return Junction("any", (Fits(THIS, CastWith("additional")), _controlled_as_cast(some)))


phrase("fact", "this ability has been activated <bound> times this turn")(lambda bound: Compare(Activations(), *bound))
phrase("named object", "<named object> (that weren't cast [this way]|not cast this way)")(
    lambda cards: Only(cards, Not(InZone(Zone.STACK)))
)
phrase("fact", "<named object> wasn't cast this way")(
    lambda card: Compare(Count(Only(card, InZone(Zone.STACK))), "=", 0)
)
vocabulary("whether done", {"if you don't cast (it|that card|a spell) [this way]": negated(Did())})
vocabulary("when done", {"when you pay this cost one or more times": Did()})
phrase("fact", "none of <one reference> (was|were) cast")(
    lambda them: Compare(Count(All(all_of(OneOf(them), Status("cast")))), "=", 0)
)
phrase("closed noun", "<closed noun> but don't own")(
    lambda noun: (
        noun.narrowed(Not(Relation("owner", YOU))) if Relation("caster", YOU) in conjuncts(noun.filter) else None
    )
)
series("mana costs", "mana", "or")
phrase("possession", "mana cost <mana costs>")(Costing)
phrase("lone head", "planeswalkers' loyalty abilities")(
    lambda: Noun(
        all_of(Status("loyalty ability"), ABILITY, Relation("source", All(HasType("Planeswalker")))), True, "ability"
    )
)
