"""What can't be cast, played, activated or countered, and the times at which something can be (601.3, 602.5).

A <timing> is a Condition.
"""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.abilities.ability import Activated, Keyword, Static
from engine.abilities.amounts import X
from engine.abilities.casting import ActivatedBy, AroundPoint, AsInstant, Costs, MustTarget, Times, TimesATurn, on_stack
from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous, Duration
from engine.abilities.conditions import During, Junction, negated
from engine.abilities.effects.flow import Modal
from engine.abilities.filters import (
    OPPONENT,
    PERMANENT,
    PLAYER,
    HasType,
    Not,
    Relation,
    Status,
    all_of,
    conjuncts,
)
from engine.abilities.node import Ability, Condition, Effect, Filter, Node, Quantity, Selector, substitute, walk
from engine.abilities.rule_changes import Can, Cant, CantHappen
from engine.abilities.selectors import ACTIVE_PLAYER, CANDIDATE, HOST, THIS, YOU, All, Pronoun, Related
from engine.abilities.spells import CastFrom, HasActivated, NthCast, PartOf
from engine.oracle.grammar.abilities import zones_for
from engine.oracle.grammar.continuous import Changes
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.triggers import stated_zones
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import COMBAT_STEPS, TurnStep, Zone

Oftener = Callable[[Selector, Filter], Continuous]
"""From who may activate which abilities, to the effect that lets them do so more often."""

phrase("one timing", "during <whose> turn")(During)
phrase("one timing", "during <whose> <part of turn>")(During)
phrase("one timing", "during (the|any) <part of turn>")(lambda steps: During(None, steps))
phrase("one timing", "during combat [on <whose> turn]")(lambda whose: During(whose, COMBAT_STEPS))
phrase("one timing", "before the <step>")(AroundPoint)
vocabulary(
    "one timing",
    {  # 506.7
        "before combat": AroundPoint(TurnStep.BEGIN_COMBAT),
        "before attackers are declared": AroundPoint(TurnStep.ATTACKERS),
        "before blockers are declared": AroundPoint(TurnStep.BLOCKERS),
        "before the combat damage step": AroundPoint(TurnStep.FIRST_STRIKE_DAMAGE),
        "after blockers are declared": AroundPoint(TurnStep.BLOCKERS, after=True),
        "after combat": AroundPoint(TurnStep.MAIN2, after=True),
    },
)
includes("timing", "<one timing>")


@phrase("timing", "<one timing> [,] <one timing>")
def _both_timings(first: Condition, second: Condition) -> Condition:
    if isinstance(first, During) and first.steps == COMBAT_STEPS and isinstance(second, AroundPoint):
        second = evolve(second, any_combat=True)
    return Junction("all", (first, second))


# A <restriction> is a Condition, a term of the ability, or the word "sorcery" or "instant".
includes("restriction", "only <timing>", "only if <condition>")
vocabulary(
    "restriction",
    {
        "only as a sorcery": "sorcery",
        "only as an instant": "instant",
        "only once": Times(each_turn=False),
        "only once each turn": Times(),
    },
)
phrase("restriction", "no more than <multiple> each turn")(lambda most: Times(most) if isinstance(most, int) else None)
series("several restrictions", "restriction", "and")
phrase("restrictions", "<restriction>")(lambda only: (only,))
includes("restrictions", "<several restrictions>")


def restricted(ability: Activated, *terms: Node | str) -> Activated | None:
    """ "As an instant" means something only for a mana ability, which then can't be used in a payment (602.5e)."""
    for only in terms:
        if isinstance(only, Condition):
            both = (
                Junction("all", (ability.only_if, only), words=f"{ability.only_if.words} and {only.words}")
                if ability.only_if
                else only
            )
            ability = evolve(ability, only_if=both, zones=stated_zones(only, False) or ability.zones)
        elif isinstance(only, Node):
            ability = evolve(ability, terms=(*ability.terms, only))
        else:
            ability = (
                evolve(ability, as_sorcery=True)
                if only == "sorcery"
                else evolve(ability, terms=(*ability.terms, AsInstant()))
            )
    return ability


# A <term of ability> is a sentence about the ability itself, as a tuple of <restriction>.
includes("term of ability", "activate <restrictions>")
phrase("term of ability", "you can't activate this ability <timing>")(
    lambda when: (evolve(negated(when), words=f"other than {when.words}"),)
)
phrase("activated", "<activated> <term of ability> .")(lambda ability, terms: restricted(ability, *terms))


@phrase("keyword", "<keyword> . <term of ability>")
def _keyword_with_terms(keyword: Keyword, terms: tuple[Node | str, ...]) -> Keyword | None:
    (ability, *others) = keyword.parts or (None,)
    altered = restricted(ability, *terms) if isinstance(ability, Activated) and not others else None
    return evolve(keyword, parts=(altered,), words="", at=-1) if altered else None


@phrase("activated", "<activation cost> : choose <mode count> . <term of ability> . <modes>")
def _modal_with_terms(
    costs: Costs, span: tuple[int, int], terms: tuple[Node | str, ...], modes: tuple[Effect, ...]
) -> Activated | None:
    return restricted(Activated(costs, Modal(modes, *span), zones_for(*costs)), *terms)


vocabulary("activator", {"any player": All(PLAYER)})


@phrase("activator", "only <one player>")
def _only(players: Selector) -> Selector | None:
    """They must be known from the source alone."""
    named = substitute(players, lambda node: HOST if node.words.startswith("the enchanted ") else None)
    is_known = named.to in (THIS, HOST) if isinstance(named, Related) else named in (HOST, All(OPPONENT))
    return named if is_known else None


@phrase("activated", "<activated> <activator> may activate this ability [(but|and) <restrictions>] .")
def _by_others(ability: Activated, players: Selector, terms: tuple[Node | str, ...] | None) -> Activated | None:
    """ "Their turn" is that of the player who activates it."""
    theirs = (substitute(only, _activator) if isinstance(only, Node) else only for only in terms or ())
    return restricted(ability, ActivatedBy(players), *theirs)


def _activator(node: Node) -> Node | None:
    return YOU if isinstance(node, Pronoun) and node.player else None


@phrase("ability", "cast <self> <restrictions> .")
def _cast_only(_: Selector, terms: tuple[Node | str, ...]) -> Ability | None:
    conditions = tuple(only for only in terms if isinstance(only, Condition))
    return _cannot_be_cast(negated(Junction("all", conditions))) if len(conditions) == len(terms) else None


def _cannot_be_cast(condition: Condition) -> Ability:
    return Static(Continuous(THIS, (Cant("be cast"),), condition=condition), frozenset({Zone.STACK}))


phrase("ability", "you can't cast <self> <provided> .")(lambda _, condition: _cannot_be_cast(condition))


# A <forbidden> is what a player can't do.
@phrase("forbidden", "cast [additional] <noun>")
def _casting(noun: Noun) -> Changes | None:
    return (Cant("cast", noun.filter),) if noun.head == "spell" and noun.plural else None


@phrase("too many spells", "more than <whole number> <noun> each turn")
def _too_many(most: int, noun: Noun) -> Changes | None:
    return (Cant("cast", NthCast(noun.filter, most + 1, or_later=True)),) if noun.head == "spell" else None


includes("forbidden", "cast <too many spells>")
phrase("continuous", "<one player> can cast no <too many spells>")(Continuous)


@phrase("forbidden", "activate <noun>")
def _activating(noun: Noun) -> Changes | None:
    return (Cant("activate", noun.filter),) if noun.head == "ability" and noun.plural else None


@phrase("forbidden", "play <noun>")
def _playing(noun: Noun) -> Changes | None:
    parts = conjuncts(noun.filter)
    is_lands = HasType("Land") in parts and noun.plural and (not noun.head or noun.is_located)
    return (Cant("play", all_of(*(part for part in parts if part != PERMANENT))),) if is_lands else None


includes("forbiddens", "<forbidden>")


@phrase("forbiddens", "<forbidden> or <forbidden>")
def _neither(first: Changes, second: Changes) -> Changes:
    """In "play lands or cast spells from your hand", the lands are from there too."""
    origins = [node.place for each in second for node in walk(each) if isinstance(node, CastFrom)]
    lands = [each for each in first if isinstance(each, Cant) and each.action == "play"]
    return (*(evolve(each, other=all_of(each.other, *origins)) for each in lands), *second) if lands else first + second


def _caster(node: Node) -> Node | None:
    return (
        Related("controller", CANDIDATE) if isinstance(node, Pronoun) and node.words.lower() == "that player" else None
    )


@phrase("continuous", "<one player> can't <forbiddens> [<timing>]")
def _cant(players: Selector, changes: Changes, when: Condition | None) -> Continuous | None:
    """ "During your turn" is read as a condition of any static ability."""
    if isinstance(players, All):
        changes = tuple(substitute(change, _caster) for change in changes)
    return None if when == During(YOU) else Continuous(players, changes, condition=when)


@phrase("continuous", "<one player> can cast spells only any time they could cast a sorcery")
def _only_as_sorceries(players: Selector) -> Continuous:
    return Continuous(players, (Cant("cast at instant speed", rule=CastingRule.AS_A_SORCERY),))


@phrase("continuous", "<one player> can <forbidden> [and <forbidden>] only during (their own turns|<whose> turn)")
def _only_in_turns(players: Selector, deed: Changes, also: Changes | None, whose: Selector | None) -> Continuous | None:
    not_active = Not(Relation("controller", ACTIVE_PLAYER))
    bars = [each for each in deed + (also or ()) if isinstance(each, Cant)]
    if whose not in (None, YOU) or any(each.action == "play" or isinstance(each.other, NthCast) for each in bars):
        return None
    if whose:
        return Continuous(players, tuple(bars), condition=negated(During(whose)))
    return Continuous(players, tuple(evolve(each, other=all_of(each.other, not_active)) for each in bars))


@phrase("ability", "you can't spend mana to cast <self> .")
def _without_mana(_: Selector) -> Ability:
    return on_stack(Cant("be paid for with mana"))


@phrase("ability", "spend only mana produced by <bare plural> to cast <self> .")
def _only_their_mana(sources: All, _: Selector) -> Ability:
    return on_stack(Cant("be paid for with mana from", Not(sources.filter)))


@phrase(
    "continuous",
    "while an opponent is choosing targets as part of casting a spell they control or activating an ability they "
    "control , that player must choose at least one <noun> if able",
)
def _must_target(noun: Noun) -> Continuous:
    return Continuous(All(OPPONENT), (MustTarget(noun.filter),))


vocabulary("but mana abilities", {"unless they're mana abilities": Not(Status("mana ability"))})


@phrase("continuous", "<noun> can't be activated [<but mana abilities>]")
def _not_activated(noun: Noun, but: Filter | None) -> Continuous | None:
    return Continuous(All(PLAYER), (Cant("activate", all_of(noun.filter, but)),)) if noun.head == "ability" else None


@phrase("continuous", "<its> activated abilities [<trait of ability>] can't be activated [<but mana abilities>]")
def _silenced(source: Selector, which: Filter | None, but: Filter | None) -> Continuous:
    return Continuous(source, (Cant("have its abilities activated", all_of(which, but) if which else but),))


@phrase("continuous", "<noun> can't be cast")
def _not_cast(noun: Noun) -> Continuous | None:
    return Continuous(All(PLAYER), (Cant("cast", noun.filter),)) if noun.head == "spell" else None


vocabulary(
    "leeway",
    {
        "[on any player's turn] any time you could cast an instant": "activate as an instant",
        "as though (it hasn't|they haven't) been activated": "activate as though unused",
        "an additional time": "activate once more",
    },
)


@phrase("continuous effects", "you may activate <noun> <leeway>")
def _with_leeway(noun: Noun, leeway: str, players: Selector = YOU) -> tuple[Continuous, ...] | None:
    return (Continuous(players, (Can(leeway, noun.filter),)),) if noun.head == "ability" else None


phrase("continuous effects", "each <noun> can be activated <leeway>")(partial(_with_leeway, players=All(PLAYER)))


@phrase("oftener", "<multiple> (<turn span>|<duration>) rather than [only] once")
def _oftener(most: Quantity, span: Condition | None, duration: Duration | None) -> Oftener | None:
    if not isinstance(most, int) or most < 2 or duration not in (None, END_OF_TURN):
        return None
    condition = None if span == During() else span
    return lambda players, abilities: Continuous(players, (TimesATurn(abilities, most),), duration, condition=condition)


@phrase("raised limit", "you may activate [the] <noun> <oftener>")
def _loyalty_oftener(noun: Noun, oftener: Oftener) -> Continuous | None:
    return oftener(YOU, noun.filter) if Status("loyalty ability") in conjuncts(noun.filter) else None


phrase("raised limit", "<bare plural> can boast <oftener>")(
    lambda creatures, oftener: oftener(All(PLAYER), all_of(PartOf("boast"), Relation("source", creatures)))
)
phrase("continuous effects", "<raised limit>")(lambda effect: None if effect.duration else (effect,))
phrase("statement", "<raised limit>")(lambda effect: effect if effect.duration else None)


@phrase(
    "plain sentence",
    "for each <noun> , you may activate one of its loyalty abilities once this turn"
    " as though none of its loyalty abilities have been activated this turn",
)
def _loyalty_once_more(noun: Noun) -> Continuous:
    """It changes the rules, so it is also about those that come later (611.2c)."""
    abilities = all_of(Status("loyalty ability"), Relation("source", All(noun.filter)))
    return Continuous(YOU, (Can("activate once more", abilities),), END_OF_TURN)


@phrase("past deed", "activate[d] (a|an) <noun>")
def _has_activated(noun: Noun) -> Condition | None:
    return HasActivated(noun.filter) if noun.head == "ability" else None


@phrase("continuous effects", "you may activate abilities of <bare plural> as though those creatures had haste")
def _as_though_hasty(creatures: Selector) -> tuple[Continuous, ...]:
    return (Continuous(creatures, (Can("activate as though it had haste"),)),)


@phrase("ability", "if <condition> , (this spell|it) <changes> .")
def _while_on_the_stack(condition: Condition, changes: Changes) -> Ability | None:
    """These matter only before the spell resolves, so they are no instruction (113.6g)."""
    granted = [each.keyword for change in changes if isinstance(change, AddAbilities) for each in change.abilities]
    if X in walk(condition) or not (
        granted == ["split second"] or all(isinstance(each, CantHappen) for each in changes)
    ):
        return None
    return Static(Continuous(THIS, changes, condition=condition), frozenset({Zone.STACK}))
