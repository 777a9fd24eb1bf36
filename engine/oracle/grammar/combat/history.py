"""What has happened in combat, and the damage that was dealt this turn (608.2i)."""

from typing import Literal

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare, Fits, Junction, at_least_one
from engine.abilities.filters import (
    CREATURE,
    YOU_CONTROL,
    Is,
    Not,
    Relation,
    Status,
    Where,
    all_of,
)
from engine.abilities.node import Condition, Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, THIS, YOU, All, Pronoun, Related
from engine.oracle.grammar.combat.parties import description
from engine.oracle.grammar.conditions import Some, there_are
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import as_possessive, fitting, is_about_players
from engine.oracle.kernel import includes, phrase, vocabulary


def _declared(
    kind: str, party: Literal["subject", "other"] = "subject", by: Filter | None = None, this_combat: bool = True
) -> Filter:
    return Where(at_least_one(Happened(Pattern((kind,), player=by), "times", CANDIDATE, party, this_combat)))


_ATTACKED = _declared("attack")
ATTACKED_BY_YOU = _declared("attack", "other", Is(YOU))

vocabulary(
    "record",
    {
        "attacked during (its|their) controller's last turn": Status("attacked in its controller's last turn"),
        "attacked during your last turn": Is(Related("last attackers", YOU)),
    },
)
phrase("record", "<befell> this combat")(
    lambda pattern: _declared(*pattern.kinds) if pattern in (Pattern(("attack",)), Pattern(("block",))) else None
)
phrase("past deed", "attacked <parties>")(
    lambda whom: at_least_one(Happened(Pattern(("attack",), other=description(whom)), who=CANDIDATE))
)
phrase("fact", "<some> (is|are) attacking <parties>")(lambda some, whom: there_are(some, Relation("attacked", whom)))
phrase("fact", "<some> (is|are) blocking <named object>")(lambda some, foe: there_are(some, Relation("blocked", foe)))

vocabulary(
    "attack target",
    {
        "being attacked": Is(Related("attacked", All(all_of(CREATURE, Status("attacking"))))),
        "you're attacking": Is(Related("attacked", All(all_of(CREATURE, Status("attacking"), YOU_CONTROL)))),
    },
)
phrase("attack target", "you attacked <span of time>")(lambda combat: _declared("attack", "other", Is(YOU), combat))
phrase("closed noun", "<lone head> <attack target>")(
    lambda noun, qualifier: noun.narrowed(qualifier) if is_about_players(noun.filter) else None
)
phrase("each", "time <named object> has attacked this turn")(
    lambda it: Happened(Pattern(("attack",)), who=as_possessive(it), party="subject")
)


@phrase("fact", "<noun> you controlled dealt <bound> <damage kinds> this turn")
def _dealt_between_them(sources: Noun, bound: Bound, kinds: tuple[str, ...]) -> Condition | None:
    dealt = Happened(Pattern(kinds, other=all_of(sources.filter, YOU_CONTROL)), "amount")
    return Compare(dealt, *bound) if sources.plural else None


@phrase("fact", "<self> and <some> attacked this combat")
def _attacked_together(this: Selector, others: Some) -> Condition:
    bound, noun = others
    company = Happened(Pattern(("attack",), noun.filter), "subjects", this_combat=True)
    return Junction("all", (Fits(this, _ATTACKED), Compare(company, *bound)))


def _damage(
    kinds: tuple[str, ...],
    party: Literal["subject", "other"],
    *,
    to: Selector | None = None,
    by: Selector | None = None,
) -> Happened:
    """That which the CANDIDATE was dealt as the "subject", or dealt as the "other"."""
    victim, source = (fitting(as_possessive(each)) if each else None for each in (to, by))
    return Happened(Pattern(kinds, victim, other=source), "amount", CANDIDATE, party)


phrase("standing", "(was|were) dealt <damage kinds> by <any object> this turn")(
    lambda kinds, source: at_least_one(_damage(kinds, "subject", by=source))
)
phrase("qualifier", "dealt <damage kinds> this turn [by <any object>]")(
    lambda kinds, source: Where(at_least_one(_damage(kinds, "subject", by=source)))
)
phrase("qualifier", "that dealt <damage kinds> to it this turn")(
    lambda kinds: Where(at_least_one(_damage(kinds, "other", to=Pronoun())))
)
vocabulary("did deal", {"[has] dealt": True, "(didn't deal|hasn't dealt)": False})


@phrase("record", "<did deal> [<bound>] <damage kinds> [to <party>] this turn")
def _dealt(did: bool, bound: Bound | None, kinds: tuple[str, ...], victim: Selector | None) -> Filter | None:
    """What "it" was dealt has phrases of its own, which look past the dealer for the pronoun."""
    enough = Where(Compare(_damage(kinds, "other", to=victim), *(bound or (">=", 1))))
    return None if victim == Pronoun() else enough if did else Not(enough)


phrase("fact", "<known object> dealt <damage kinds> to it this turn")(
    lambda source, kinds: (
        Fits(Pronoun(), Where(at_least_one(_damage(kinds, "subject", by=THIS)))) if source == THIS else None
    )
)
phrase("record", "wasn't dealt <damage kinds> this turn")(
    lambda kinds: Not(Where(at_least_one(_damage(kinds, "subject"))))
)
phrase("fact", "<bound> damage was dealt to <named object> this turn")(
    lambda bound, it: Fits(it, Where(Compare(_damage(("damage",), "subject"), *bound)))
)
phrase("damage so far", "<damage kinds> dealt to <one player> this turn")(
    lambda kinds, players: Happened(Pattern(kinds), "amount", players, "subject")
)
includes("term", "the total amount of <damage so far>")
includes("each", "1 <damage so far>")
vocabulary("record", {"hasn't dealt damage yet": Not(Status("has dealt damage"))})
