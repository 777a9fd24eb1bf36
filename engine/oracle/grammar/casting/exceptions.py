"""Rarer permissions and prohibitions: copying, targeting despite hexproof, particular steps, and whose mana pays."""

from collections import Counter

from attrs import evolve

from engine.abilities.amounts import Either
from engine.abilities.casting import Way, on_stack
from engine.abilities.changes import Continuous, Duration
from engine.abilities.conditions import Compare, During, Junction, negated
from engine.abilities.effects.mana import AddMana, Spent
from engine.abilities.effects.mana import Rider as ManaRider
from engine.abilities.filters import (
    OPPONENT,
    PERMANENT,
    SPELL,
    YOU_CONTROL,
    HasKeyword,
    InZone,
    Is,
    Not,
    Relation,
    Status,
    all_of,
    any_of,
)
from engine.abilities.node import Ability, Condition, Effect, Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.qualities import HasAbility
from engine.abilities.rule_changes import Can, Cant, CantHappen, Replace
from engine.abilities.selectors import AFFECTED, CANDIDATE, EVENT_SUBJECT, YOU, All, Pronoun, Related
from engine.abilities.spells import CastFrom, CastWith
from engine.oracle.grammar.casting.permissions import Grant
from engine.oracle.grammar.casting.spells import ACTIVATED
from engine.oracle.grammar.continuous import Effects
from engine.oracle.grammar.events import on
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.riders import Rider
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel.templates import phrase, vocabulary
from engine.terms.zones import COMBAT_STEPS, TurnStep, Zone

vocabulary("change", {"can't be copied": (CantHappen(Pattern(("copy",), other=Is(AFFECTED))),)})
vocabulary("aimers", {"spells and abilities": InZone(Zone.STACK), "spells and abilities you control": YOU_CONTROL})
_DESPITE_HEXPROOF = "can be the targets of <aimers> as though they didn't have hexproof"
phrase("change", _DESPITE_HEXPROOF)(lambda aimers: (Can("be targeted despite hexproof", aimers),))


@phrase("continuous effects", f"your opponents and <bare plural> {_DESPITE_HEXPROOF}")
def _players_too(permanents: Selector, aimers: Filter) -> Effects:
    return tuple(
        Continuous(each, (Can("be targeted despite hexproof", aimers),)) for each in (All(OPPONENT), permanents)
    )


@phrase("static condition", "during <whose> <part of turn>")
def _during_a_step(whose: Selector, steps: tuple[TurnStep, ...]) -> Condition | None:
    return None if isinstance(whose, Pronoun) else During(whose, steps)


phrase("static effects", "during combat , <continuous effects>")(
    lambda effects: tuple(evolve(each, condition=During(None, COMBAT_STEPS)) for each in effects)
)
vocabulary("fact", {"it isn't your main phase": negated(During(YOU, (TurnStep.MAIN1, TurnStep.MAIN2)))})
vocabulary("fact", {"it's your combat phase": During(YOU, COMBAT_STEPS)})
phrase("event timing", "during the <part of turn>")(lambda steps: During(None, steps))
phrase("change", "<cost change> except during its controller's turn")(
    lambda change: (evolve(change, times=Either(During(Related("controller", CANDIDATE)), 0, change.times)),)
)


@phrase("ability", "spend only mana produced by <bare plural> to cast <self> .")
def _only_their_mana(sources: All, _: Selector) -> Ability:
    return on_stack(Cant("be paid for with mana from", Not(sources.filter)))


phrase("closed noun", "<closed noun> using mana produced by <self>")(
    lambda noun, this: noun.narrowed(Relation("mana source", this)) if noun.head == "spell" else None
)
phrase("closed noun", "<closed noun> using <cost keyword>")(
    lambda noun, word: noun.narrowed(CastWith(word)) if noun.head == "spell" else None
)
phrase("one state", "cast for its <cost keyword> cost")(CastWith)
phrase("qualifier", "that wasn't cast [from <origin of a spell>]")(
    lambda origin: Not(CastFrom(origin) if origin else Status("cast"))
)
phrase("does", "kick[s] a spell")(lambda: on("cast", subject=all_of(SPELL, CastWith("kicker"))))


@phrase("fact", "<mana row> was <spent on>")
def _several_types_spent(row: tuple[str, ...], it: Selector) -> Condition | None:
    tallies = tuple(Compare(Spent(it, type), ">=", count) for type, count in Counter(row).items())
    return Junction("all", tallies) if len(tallies) > 1 else None


phrase("fact", "<bound> colors of mana were <spent on>")(lambda bound, it: Compare(Spent(it, "colors"), *bound))

# What mana may be spent on.
phrase("uses of mana", "<use of mana> , <use of mana> , or <use of mana>")(any_of)


@phrase("use of mana", "to cast [a|an] <noun> or (a|an) <noun>", "to cast <narrow noun> or <narrow noun>")
def _either_spell(*nouns: Noun) -> Filter | None:
    return any_of(*(each.filter for each in nouns)) if all(each.head == "spell" for each in nouns) else None


@phrase("rider", "if (that|this) mana is spent (on|to cast) <any object> , that creature enters <way of entering>")
def _it_enters_so(spell: Selector, edit: Effect) -> Rider:
    """106.6."""
    on_entering = Continuous(EVENT_SUBJECT, (Replace(Pattern(("enters",), Is(AFFECTED)), edit),))
    rider = ManaRider(fitting(spell), on_entering)
    return lambda effect: evolve(effect, rider=rider) if isinstance(effect, AddMana) else None


# Activated abilities, by what they are like.
phrase("event", "an ability of <any object> is activated")(
    lambda source: on("activate", subject=all_of(ACTIVATED, Relation("source", source)))
)
_TAPS = Status("with {T} in its cost")


@phrase("does", "activate[s] (an ability of <any object>|an <type word> 's ability) without {t} in its activation cost")
def _without_tapping(source: Selector | None, kind: Types | None) -> Patterns | None:
    of = source or (kind and All(all_of(kind.filter, PERMANENT)))
    return of and on("activate", subject=all_of(ACTIVATED, Not(_TAPS)), other=fitting(of))


phrase("continuous", "<its> activated abilities with {t} in their costs can't be activated")(
    lambda source: Continuous(source, (Cant("have its abilities activated", _TAPS),))
)
vocabulary(
    "possession",
    {
        "(a mana ability|mana abilities)": HasAbility(Status("mana ability")),
        "an activated ability that isn't a mana ability": HasAbility(Not(Status("mana ability"))),
        "an activated ability with {t} in its cost": HasAbility(_TAPS),
        "abilities": Not(Status("without abilities")),
    },
)
phrase("possession", "a <keyword name> ability", "<keyword name> abilities")(
    lambda name: HasKeyword(name) if name in ("kicker", "cycling") else None
)
vocabulary(
    "keyword name",
    {
        name: name
        for name in ("modular", "fading", "level up", "mutate", "disturb", "unearth", "ward", "cumulative upkeep")
    },
)

# Permissions about cards in exile.
phrase("grant", "play cards exiled this way")(lambda: Grant(Pronoun(plural=True, verb="exile"), Way(lands=True)))
phrase("statement", "you may look at <objects> for as long as (it remains|they remain) exiled")(
    lambda cards: Continuous(YOU, (Can("see", Is(cards)),)) if isinstance(cards, Pronoun) else None
)
phrase("duration", "until <self> is cast from exile")(
    lambda this: Duration(until=Pattern(("move", "from exile", "to stack"), Is(this)))
)
phrase("duration", "until the end of their next turn")(
    lambda: Duration(last_turn=Pattern(("turn",), player=Is(Pronoun(player=True, possessive=True, words="their"))))
)
