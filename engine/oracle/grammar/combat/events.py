"""Trigger events of combat (508.3, 509.3) and of damage."""

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Count, Stat
from engine.abilities.conditions import Compare, Fits, at_least_one
from engine.abilities.effects.damage import DealtAtOnce, Excess
from engine.abilities.filters import CREATURE, ITSELF, OPPONENT, PLAYER, Not, Relation, Status, all_of
from engine.abilities.node import Filter, Quantity, Selector
from engine.abilities.patterns import Party, Pattern
from engine.abilities.selectors import EVENT_OTHER, EVENT_PLAYER, EVENT_SUBJECT, YOU, All, Both, Related
from engine.oracle.grammar.combat.parties import description
from engine.oracle.grammar.conditions import Some
from engine.oracle.grammar.events import each_with, happens_to, on, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import fitting, other_than_this
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, vocabulary

_ATTACKING = Status("attacking")
_BLOCKERS = Count(Related("blocker", EVENT_SUBJECT))


def _is_several(selector: Selector) -> bool:
    return "one or more" in selector.words.lower() or selector.words.lower() == "your opponents"


def _each_one(selector: Selector, party: Party) -> tuple[Party, ...]:
    return () if _is_several(selector) else (party,)


def _is_your_side(parties: Selector) -> bool:
    """ "You or a planeswalker you control" is one party to a batch, and no later pronoun means it."""
    return isinstance(parties, Both) and YOU in parties.parts


# Attacking.

vocabulary(
    "happens",
    {
        "attack[s]": on("attack"),
        "attack[s] alone": on("attack", "alone"),
        "(attacks and isn't|attack and aren't) blocked": on("unblocked"),
    },
)


@phrase("happens", "attack[s] <parties>")
def _attacks(whom: Selector) -> Patterns:
    if _is_your_side(whom):
        return on("attack", when=Fits(EVENT_OTHER, description(whom)))
    return on("attack", other=description(whom), per=_each_one(whom, "other"))


phrase("happens", "attack[s] <parties> and (isn't|aren't) blocked")(
    lambda whom: on("unblocked", other=description(whom))
)
phrase("event", "<party> is attacked")(lambda whom: each_with(_attacks(whom), batched=True))
vocabulary("does", {"attack[s]": on("attack", batched=True)})
vocabulary("does", {"attack[s] with creatures": on("attack", subject=CREATURE, batched=True)})
phrase("does", "attack[s] <parties>")(lambda whom: each_with(_attacks(whom), batched=True))


@phrase("does", "attack[s] [<parties>] with <any object>")
def _attacks_with(whom: Selector | None, attackers: Selector) -> Patterns:
    """508.3c and e."""
    patterns = _attacks(whom) if whom else on("attack")
    return each_with(patterns, subject=fitting(attackers), batched=_is_several(attackers))


@phrase("attack force", "<bound> [<other>] <noun>")
def _force(bound: Bound, other: bool | None, noun: Noun) -> tuple[Bound, Filter] | None:
    attackers = evolve(other_than_this(noun) if other else noun.filter, words="attackers")
    return None if bound == (">=", 1) and not other else (bound, attackers)


def _as_many(force: tuple[Bound, Filter], *more: Filter | None) -> Compare:
    """Just after the declaration, the attacking creatures are those that were declared."""
    return Compare(Count(All(all_of(force[1], _ATTACKING, *more))), *force[0])


@phrase("does", "attack[s] [<parties>] with <attack force>")
def _attacks_in_force(whom: Selector | None, force: tuple[Bound, Filter], *, own: bool = True) -> Patterns:
    same_defender = Relation("attacked", whom if isinstance(whom, Both) else EVENT_OTHER) if whom else None
    enough = _as_many(force, same_defender, Relation("controller", EVENT_PLAYER) if own else None)
    return only_when(each_with(_attacks(whom) if whom else on("attack"), subject=force[1], batched=True), enough)


phrase("event", "<attack force> attack [<parties>]")(lambda force, whom: _attacks_in_force(whom, force, own=False))


@phrase("event", "<self> and <some> attack")
def _attacks_in_company(this: Selector, others: Some) -> Patterns:
    force = others[0], evolve(others[1].filter, words="attackers")
    return on("attack", subject=fitting(this), when=_as_many(force, Not(ITSELF)))


vocabulary("event timing", {"while saddled": Fits(EVENT_SUBJECT, Status("saddled"))})


@phrase("does", "attack[s] with <bare plural> with total power <bound>")
def _attacks_with_power(attackers: All, bound: Bound) -> Patterns:
    force = All(all_of(attackers.filter, _ATTACKING, Relation("controller", EVENT_PLAYER)))
    return on("attack", subject=attackers.filter, batched=True, when=Compare(Stat("power", force), *bound))


# Blocking.

vocabulary("happens", {"block[s]": on("block", "first block"), "become[s] blocked": on("blocked", "first blocked")})


def _meeting(kind: str, foe: Selector) -> Patterns:
    several = _is_several(foe)
    return on(kind, other=fitting(foe), batched=several, per=("subject",) if several else ())


phrase("event", "<any object> becomes blocked by <whole number> or more creatures")(
    lambda it, least: happens_to(it, on("blocked", "first blocked", when=Compare(_BLOCKERS, ">=", least)))
)
phrase("happens", "block[s] <any object>")(lambda foe: _meeting("block", foe))
phrase("event", "<any object> become[s] blocked by <any object>")(
    lambda it, foe: happens_to(it, _meeting("blocked", foe))
)
phrase("event", "<any object> blocks or becomes blocked by <any object>")(
    lambda it, foe: happens_to(it, _meeting("block", foe) + _meeting("blocked", foe))
)

# Other deeds.

vocabulary("happens", {"become[s] crewed": on("crewed"), "become[s] saddled": on("saddled")})
vocabulary(
    "happens", {"become[s] renowned": on("renowned"), "fight[s]": on("fight"), "regenerate[s]": on("regenerate")}
)
phrase("happens", "crew[s] <any object>")(lambda vehicle: on("crew", other=fitting(vehicle)))
phrase("happens", "saddle[s] <any object>")(lambda mount: on("saddle", other=fitting(mount)))
vocabulary("deed", {"exert[s]": on("exert")})

# Damage. <some damage> is a pattern with no parties, and <dealing> one with its source open.

phrase("some damage", "<damage kinds>")(Pattern)
phrase("some damage", "excess <damage kinds>")(lambda kinds: Pattern(kinds, when=at_least_one(Excess(EVENT_SUBJECT))))


@phrase("some damage", "<number> or more <damage kinds>")
def _at_least(least: Quantity, kinds: tuple[str, ...]) -> Pattern:
    return Pattern(kinds, when=Compare(THAT_MUCH, ">=", least))


@phrase("happens", "(is|are) dealt <some damage> [by <any object>]")
def _is_dealt(damage: Pattern, source: Selector | None) -> Patterns | None:
    """Damage from several sources at once is one event for whoever is dealt it."""
    if isinstance(damage.when, Compare) and damage.when.left == THAT_MUCH:
        damage = evolve(damage, when=evolve(damage.when, left=DealtAtOnce("subject")))
    per: tuple[Party, ...] = ("subject", *(_each_one(source, "other") if source else ()))
    return (evolve(damage, other=fitting(source) if source else None, batched=True, per=per),)


phrase("event", "<any player> (is|are|'re) dealt <some damage> [by <any object>]")(
    lambda who, damage, source: happens_to(who, _is_dealt(damage, source) or ())
)
phrase("event", "<some damage> is dealt to <parties>")(
    lambda damage, whom: each_with(_is_dealt(damage, None) or (), subject=description(whom))
)
phrase("event", "you're dealt <some damage>")(lambda damage: happens_to(YOU, _is_dealt(damage, None) or ()))


@phrase("dealing", "deal[s] <some damage> [to <parties>]")
def _dealing(damage: Pattern, whom: Selector | None) -> Pattern:
    if whom is None and isinstance(damage.when, Compare) and damage.when.left == THAT_MUCH:
        damage = evolve(damage, when=evolve(damage.when, left=DealtAtOnce("other")))
    at_once = whom is None or _is_several(whom)
    return evolve(
        damage, subject=description(whom) if whom else None, batched=at_once, per=() if at_once else ("subject",)
    )


phrase("dealing", "deal[s] <some damage> to one or more <players in general>")(
    lambda damage, players: evolve(damage, subject=players, batched=True)
)
vocabulary("players in general", {"players": PLAYER, "[of your] opponents": OPPONENT})


@phrase("event", "<dealers> <dealing>")
def _deals(source: Selector, damage: Pattern) -> Patterns:
    per = damage.per + _each_one(source, "other")
    batched = damage.batched or _is_several(source)
    return (evolve(damage, other=description(source), batched=batched, per=per if batched else ()),)


includes("dealers", "<any object>")
phrase("dealers", "<named object> or <any object>")(lambda *both: Both(both))
phrase("event", "<any object> <happenings> or <dealing>")(
    lambda it, does, deals: happens_to(it, does) + _deals(it, deals)
)
phrase("event", "<any object> <dealing> or <happenings>")(
    lambda it, deals, does: _deals(it, deals) + happens_to(it, does)
)
