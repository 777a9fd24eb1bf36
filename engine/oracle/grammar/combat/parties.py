"""Noun phrases of combat and damage.

<parties> is a selector for whoever may be attacked, blocked or dealt damage, in which "a creature" is any creature.
"""

from functools import partial

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Count, Either, Happened
from engine.abilities.combat import ATTACKING_PLAYER, DEFENDING_PLAYER
from engine.abilities.conditions import Fits, at_least_one
from engine.abilities.filters import CREATURE, PLAYER, HasType, Is, Not, Relation, Status, Where, all_of, any_of
from engine.abilities.node import Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, EVENT_PLAYER, YOU, All, Both, Only, Pronoun, Related
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, fitting, is_about_players
from engine.oracle.kernel import includes, phrase, series, vocabulary


def description(parties: Selector) -> Filter:
    if not isinstance(parties, Both):
        return fitting(parties)
    parts = (all_of(PLAYER, Is(YOU)) if part == YOU else description(part) for part in parties.parts)
    return evolve(any_of(*parts), words=parties.words, at=parties.at)


includes("party", "<any object>", "<any player>", "<bare plural>")
phrase("party", "<group>")(lambda group: group if isinstance(group, All) else None)
phrase("party", "any <noun>")(lambda noun: All(noun.filter) if noun.head != "player" and not noun.plural else None)
phrase("party", "<noun>")(lambda noun: All(noun.filter) if noun.head == "source" and noun.plural else None)
vocabulary("party", {"them": Pronoun(plural=True)})
series("several parties", "party", "(and|or|and/or)")
includes("parties", "<party>")


@phrase("parties", "<several parties>")
def _several(parts: tuple[Selector, ...]) -> Selector | None:
    """Bare nouns that differ only in their types are one noun."""
    plain = [each for each in parts if isinstance(each, All) and each.words.split()[0] not in ("a", "an", "each")]
    if len(plain) == len(parts) and not any(" with " in each.words or " control" in each.words for each in parts[:-1]):
        return None
    return Both(parts)


vocabulary("one player", {"[the] defending player": DEFENDING_PLAYER, "[the] attacking player": ATTACKING_PLAYER})
vocabulary(
    "adjective", {word: Status(word) for word in ("blocking", "blocked", "unblocked", "goaded", "saddled", "renowned")}
)
vocabulary("one player", {"that attacking player": EVENT_PLAYER})
vocabulary("adjective", {"nonblocking": Not(Status("blocking"))})
phrase("fact", "<named object> (is|'s) attacking alone")(lambda it: Fits(it, Status("attacking alone")))
phrase("fact", "<named object> (is|'s) blocking alone")(lambda it: Fits(it, Status("blocking alone")))
vocabulary("qualifier", {"that's attacking alone": Status("attacking alone")})


def _attacking(defenders: Selector) -> Filter:
    return Relation("attacked", defenders)


def _blocking(attackers: Selector) -> Filter:
    return Relation("blocked", as_possessive(attackers))


def _blocked_by(blockers: Selector) -> Filter:
    return Relation("blocker", as_possessive(blockers))


_THAT_IS = "[that's|that are|that is]"
phrase("open qualifier", f"{_THAT_IS} attacking <parties>")(lambda whom: None if _is_bare(whom) else _attacking(whom))
phrase("fact", "<named object> (is|'s) attacking <parties>")(lambda it, whom: Fits(it, _attacking(whom)))
phrase("open qualifier", f"{_THAT_IS} blocking <any object>")(_blocking)
phrase("open qualifier", f"{_THAT_IS} blocked by <any object>")(_blocked_by)
phrase("qualifier", "<named object> (is|'s) blocking")(_blocked_by)
phrase("open qualifier", "blocking or blocked by <any object>")(lambda foe: any_of(_blocking(foe), _blocked_by(foe)))


def _is_bare(whom: Selector) -> bool:
    """ "Attacking creatures" is an adjective and its noun."""
    return isinstance(whom, All) and whom.words.split()[0] not in ("a", "an", "one", "your")


@phrase("closed noun", "<closed noun> attacking <one player>")
def _attacking_players(noun: Noun, defender: Selector) -> Noun | None:
    """508.6."""
    attackers = All(all_of(CREATURE, Relation("controller", CANDIDATE), Relation("attacked", defender)))
    return noun.narrowed(Where(at_least_one(Count(attackers)))) if is_about_players(noun.filter) else None


def _meeting(kind: str, foe: Selector | None) -> Pattern:
    return Pattern((kind,), other=fitting(as_possessive(foe)) if foe else None)


phrase("befell", "blocked <any object>")(partial(_meeting, "block"))
phrase("befell", "(was|were) blocked [by <any object>]")(partial(_meeting, "blocked"))
phrase("befell", "crewed <any object>")(partial(_meeting, "crew"))
phrase("befell", "saddled <any object>")(partial(_meeting, "saddle"))
vocabulary("befell", {"been exerted": Pattern(("exert",))})


@phrase("record", "blocked or (was|were) blocked [by <any object>] this turn")
def _met(foe: Selector | None) -> Filter:
    tallies = (Happened(_meeting(kind, foe), who=CANDIDATE, party="subject") for kind in ("block", "blocked"))
    return any_of(*(Where(at_least_one(each)) for each in tallies))


phrase("qualifier", "crewed by <named object> this turn")(
    lambda crew: Where(at_least_one(Happened(Pattern(("crew",), Is(crew)), who=CANDIDATE, party="other")))
)


@phrase("each", "creature blocking <named object> beyond the first")
def _extra_blockers(attacker: Selector) -> Either:
    blockers = Count(All(all_of(CREATURE, _blocking(attacker))))
    return Either(at_least_one(blockers), Arithmetic(blockers, "-", 1), 0)


@phrase("recipients", "the player, planeswalker, or battle <named object> (is|'s) attacking")
def _attacked_by(attacker: Selector) -> Selector:
    return Related("attacked", as_possessive(attacker))


phrase("recipients", "the player or planeswalker <named object> (is|'s) attacking")(
    lambda attacker: Only(_attacked_by(attacker), any_of(PLAYER, HasType("Planeswalker")))
)


vocabulary("keyword name", {name: name for name in ("bushido", "crew", "landwalk", "ninjutsu", "rampage", "toxic")})
vocabulary("party", {"a player other than you": All(all_of(PLAYER, Not(Is(YOU))))})
