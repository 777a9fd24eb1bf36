"""What has happened in this combat, and who attacked last turn."""

from typing import Literal

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare, Fits, Junction, at_least_one
from engine.abilities.filters import (
    CREATURE,
    YOU_CONTROL,
    Is,
    Relation,
    Status,
    Where,
    all_of,
)
from engine.abilities.node import Condition, Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, YOU, All, Related
from engine.oracle.grammar.combat.parties import description
from engine.oracle.grammar.conditions import Some, there_are
from engine.oracle.grammar.references import as_possessive, is_about_players
from engine.oracle.kernel import phrase, vocabulary


def _declared(kind: str, party: Literal["subject", "other"] = "subject", by: Filter | None = None) -> Filter:
    return Where(at_least_one(Happened(Pattern((kind,), player=by), who=CANDIDATE, party=party, this_combat=True)))


_ATTACKED = _declared("attack")
ATTACKED_BY_YOU = _declared("attack", "other", Is(YOU))

vocabulary(
    "record",
    {
        "attacked this combat": _ATTACKED,
        "blocked this combat": _declared("block"),
        "attacked during (its|their) controller's last turn": Status("attacked in its controller's last turn"),
        "attacked during your last turn": Is(Related("last attackers", YOU)),
    },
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
        "you attacked this combat": ATTACKED_BY_YOU,
        "you attacked this turn": Where(
            at_least_one(Happened(Pattern(("attack",), player=Is(YOU)), who=CANDIDATE, party="other"))
        ),
    },
)
phrase("closed noun", "<lone head> <attack target>")(
    lambda noun, qualifier: noun.narrowed(qualifier) if is_about_players(noun.filter) else None
)
phrase("each", "time <named object> has attacked this turn")(
    lambda it: Happened(Pattern(("attack",)), who=as_possessive(it), party="subject")
)
phrase("fact", "<named object> has dealt <bound> damage this turn")(
    lambda it, bound: Compare(Happened(Pattern(("damage",)), "amount", it, "other"), *bound)
)


@phrase("fact", "<self> and <some> attacked this combat")
def _attacked_together(this: Selector, others: Some) -> Condition:
    bound, noun = others
    company = Happened(Pattern(("attack",), noun.filter), "subjects", this_combat=True)
    return Junction("all", (Fits(this, _ATTACKED), Compare(company, *bound)))
