"""Other wordings of things that the rest of the grammar can already say."""

from collections.abc import Callable

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Count
from engine.abilities.changes import ChangeTypes, Continuous, SwitchPT
from engine.abilities.conditions import Fits, at_least_one
from engine.abilities.effects.continuous import ExchangeControl
from engine.abilities.effects.flow import If, in_order, steps_of
from engine.abilities.effects.keyword_actions import Act
from engine.abilities.effects.permanents import Tap
from engine.abilities.filters import (
    OPPONENT,
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    Is,
    Relation,
    Status,
    all_of,
)
from engine.abilities.node import Ability, Effect, Node, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import (
    EVENT_SUBJECT,
    EXILED,
    YOU,
    All,
    Both,
    Choice,
    Pronoun,
    Related,
    Target,
)
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.triggers import triggered
from engine.oracle.kernel.templates import phrase
from engine.terms.subtypes import CREATURE_TYPES

phrase("term", "the amount of life you gained")(lambda: THAT_MUCH)
phrase("term", "the amount of damage (it|this creature|those creatures) dealt to that player")(lambda: THAT_MUCH)
phrase("amount", "<term> as this ability resolves")(lambda amount: amount)
phrase("named object", "the creature that died")(lambda: EVENT_SUBJECT)
phrase("counted", "your commanders")(lambda: All(all_of(Status("commander"), Relation("owner", YOU))))
action("switch each <core noun> 's power and toughness <duration>")(
    lambda noun, duration: Continuous(All(noun.filter), (SwitchPT(),), duration)
)
phrase("change", "(is|are) all creature types")(lambda: (ChangeTypes(frozenset(CREATURE_TYPES)),))
action("tap and goad <objects>")(
    lambda them: (
        None
        if any(isinstance(node, Choice | Target) for node in walk(them))
        else in_order(Tap(them), Act("goad", subject=them))
    )
)
phrase("qualifier", "(they|that player) protect[s]")(
    lambda: Relation("protector", Pronoun(player=True, possessive=True))
)
phrase("fact", "an opponent protects <known object>")(lambda it: Fits(it, Relation("protector", All(OPPONENT))))
phrase("fact", "an opponent controls that <core noun>")(
    lambda noun: Fits(Pronoun(noun=noun.filter), Relation("controller", All(OPPONENT)))
)
phrase("fact", "<known object> entered under your control")(lambda it: Fits(it, all_of(PERMANENT, YOU_CONTROL)))
phrase("fact", "(that|the) player is you")(lambda: Fits(Pronoun(player=True), Is(YOU)))
phrase("fact", "a card is exiled with it")(lambda: at_least_one(Count(EXILED)))


@phrase("rider", "if it doesn't , <plain sentence>")
def _if_it_does_not(alternative: Effect) -> Callable[[Effect], Effect | None]:
    """It denies the condition just before it, which says what something has."""

    def rider(effect: Effect) -> Effect | None:
        *before, last = steps_of(effect)
        if not isinstance(last, If) or last.otherwise or " has " not in last.condition.words:
            return None
        return in_order(*before, evolve(last, otherwise=alternative))

    return rider


@phrase("triggered", "<trigger> , its controller chooses <plain target> . exchange control of those <core noun> .")
def _chooses_a_swap(patterns: tuple[Pattern, ...], target: Target, _: Noun) -> Ability | None:
    """ "Another player" is one other than whoever chooses."""
    chooser = Related("controller", EVENT_SUBJECT)

    def meaning(node: Node) -> Node | None:
        return EVENT_SUBJECT if isinstance(node, Pronoun) else chooser if node == YOU else None

    other = evolve(substitute(target, meaning), chooser=chooser)
    return triggered(patterns, None, ExchangeControl(Both((EVENT_SUBJECT, other))))


phrase("term", "the number of players in the game")(lambda: Count(All(PLAYER)))

phrase("fact", "<known object> targets you or <any object>")(
    lambda spell, other: Fits(spell, Relation("target", Both((YOU, other))))
)
