"""What can't be cast, played, activated or countered, and the times at which something can be (601.3, 602.5).

A <timing> is a Condition.
"""

from attrs import evolve

from engine.abilities.ability import Activated, Keyword, Static
from engine.abilities.amounts import X
from engine.abilities.casting import ActivatedBy, AroundPoint, AsInstant, Costs, MustTarget, Times, on_stack
from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous, Duration
from engine.abilities.conditions import During, Junction, negated
from engine.abilities.effects.flow import Modal
from engine.abilities.filters import (
    OPPONENT,
    PERMANENT,
    PLAYER,
    HasType,
    Is,
    Not,
    Relation,
    Status,
    all_of,
    conjuncts,
)
from engine.abilities.node import Ability, Condition, Effect, Filter, Node, Quantity, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can, Cant, CantHappen
from engine.abilities.selectors import ACTIVE_PLAYER, AFFECTED, CANDIDATE, HOST, THIS, YOU, All, Pronoun, Related
from engine.abilities.spells import CastFrom, HasActivated, NthCast, PartOf
from engine.oracle.grammar.abilities import zones_for
from engine.oracle.grammar.continuous import Changes
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.triggers import stated_zones
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import COMBAT_STEPS, TurnStep, Zone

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


vocabulary("activator", {"any player": All(PLAYER), "only your opponents": All(OPPONENT)})
phrase("activator", "only <self> 's owner")(lambda this: Related("owner", this))
vocabulary("activator", {"only the controller of the enchanted creature": Related("controller", HOST)})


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


@phrase("forbidden", "cast more than <number> <noun> each turn")
def _casting_more(most: Quantity, noun: Noun) -> Changes | None:
    is_plain = isinstance(most, int) and noun.head == "spell"
    return (
        (Cant("cast", NthCast(noun.filter, most + 1, or_later=True)),) if is_plain and isinstance(most, int) else None
    )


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


@phrase("continuous", "<one player> can cast spells [and <also abilities>] only during their own turns")
def _only_in_own_turns(players: Selector, abilities: bool | None) -> Continuous:
    not_active = Not(Relation("controller", ACTIVE_PLAYER))
    return Continuous(players, tuple(Cant(verb, not_active) for verb in ("cast", "activate")[: 1 + bool(abilities)]))


@phrase("continuous", "<one player> can cast no more than <number> <noun> each turn")
def _no_more_than(players: Selector, most: Quantity, noun: Noun) -> Continuous | None:
    changes = _casting_more(most, noun)
    return Continuous(players, changes) if changes else None


phrase("continuous", "you can cast spells only during your turn")(lambda: _only_in_own_turns(YOU, None))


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


vocabulary("also abilities", {"activate abilities": True})
vocabulary("but mana abilities", {"unless they're mana abilities": Not(Status("mana ability"))})


@phrase("continuous", "<noun> can't be activated [<but mana abilities>]")
def _not_activated(noun: Noun, but: Filter | None) -> Continuous | None:
    return Continuous(All(PLAYER), (Cant("activate", all_of(noun.filter, but)),)) if noun.head == "ability" else None


@phrase("continuous", "<its> activated abilities can't be activated [<but mana abilities>]")
def _silenced(source: Selector, but: Filter | None) -> Continuous:
    return Continuous(source, (Cant("have its abilities activated", but),))


@phrase("continuous", "<noun> can't be cast")
def _not_cast(noun: Noun) -> Continuous | None:
    return Continuous(All(PLAYER), (Cant("cast", noun.filter),)) if noun.head == "spell" else None


@phrase("continuous effects", "you may activate <noun> [on any player's turn] any time you could cast an instant")
def _at_instant_speed(noun: Noun) -> tuple[Continuous, ...] | None:
    return (Continuous(YOU, (Can("activate as an instant", noun.filter),)),) if noun.head == "ability" else None


@phrase("continuous effects", "you may activate <noun> as though they haven't been activated")
def _as_though_unused(noun: Noun) -> tuple[Continuous, ...] | None:
    return (Continuous(YOU, (Can("activate as though unused", noun.filter),)),) if noun.head == "ability" else None


@phrase("continuous effects", "you may activate [the] <noun> twice each turn rather than only once")
@phrase("statement", "you may activate [the] <noun> twice <duration> rather than only once")
def _twice(noun: Noun, duration: Duration | None = None) -> Continuous | tuple[Continuous, ...] | None:
    if Status("loyalty ability") not in conjuncts(noun.filter):
        return None
    effect = Continuous(YOU, (Can("activate twice a turn", noun.filter),), duration)
    return effect if duration else (effect,)


@phrase("continuous", "<bare plural> can boast twice during each of your turns rather than once")
def _boasting_twice(creatures: Selector) -> Continuous:
    boasts = all_of(PartOf("boast"), Relation("source", creatures))
    return Continuous(All(PLAYER), (Can("activate twice a turn", boasts),), condition=During(YOU))


@phrase("continuous", "each <noun> can be activated an additional time")
def _once_more(noun: Noun) -> Continuous | None:
    return Continuous(All(PLAYER), (Can("activate once more", noun.filter),)) if noun.head == "ability" else None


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


vocabulary("change", {"can't be countered": (CantHappen(Pattern(("counter",), Is(AFFECTED))),)})


@phrase("ability", "if <condition> , (this spell|it) <changes> .")
def _while_on_the_stack(condition: Condition, changes: Changes) -> Ability | None:
    """These matter only before the spell resolves, so they are no instruction (113.6g)."""
    granted = [each.keyword for change in changes if isinstance(change, AddAbilities) for each in change.abilities]
    if X in walk(condition) or not (
        granted == ["split second"] or all(isinstance(each, CantHappen) for each in changes)
    ):
        return None
    return Static(Continuous(THIS, changes, condition=condition), frozenset({Zone.STACK}))
