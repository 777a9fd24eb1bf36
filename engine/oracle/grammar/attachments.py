"""What is attached to what, as a description, a fact or an instruction (701.3)."""

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.amounts import Count
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare
from engine.abilities.effects.permanents import Attach
from engine.abilities.filters import ITSELF, PERMANENT, YOU_CONTROL, HasType, Is, Not, OneOf, Relation, Where, all_of
from engine.abilities.node import Ability, Effect, Filter, Selector
from engine.abilities.rule_changes import Cant
from engine.abilities.selectors import CANDIDATE, HOST, All, Choice, Group, Pronoun, Related, Target
from engine.oracle.grammar.conditions import Some, there_are
from engine.oracle.grammar.references import as_possessive, fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary


@phrase("open qualifier", "attached to <group>")
def _on_a_target(host: Group) -> Filter | None:
    return Relation("host", host) if isinstance(host, Target) else None


phrase("open qualifier", "attached to <bare plural>")(lambda hosts: Relation("host", hosts))
phrase("qualifier", "attached to them")(lambda: Relation("host", Pronoun(player=None, plural=True, possessive=True)))


def _once_attached(host: Selector) -> Filter:
    return OneOf(Related("former attachment", as_possessive(host)))


phrase("qualifier", "that (was|were) attached to <named object>")(_once_attached)
phrase("closed noun", "<core noun> you controlled that (was|were) attached to <named object>")(
    lambda noun, host: noun.narrowed(YOU_CONTROL, _once_attached(host))
)
phrase("fact", "<some> you controlled (was|were) attached to <named object>")(
    lambda some, host: there_are(some, all_of(YOU_CONTROL, _once_attached(host)))
)
phrase("fact", "<some> (is|are) attached to <any object>")(
    lambda some, host: there_are(some, Relation("host", as_possessive(host)))
)


def _wears(some: Some) -> Filter:
    bound, noun = some
    return Where(Compare(Count(All(all_of(noun.filter, Relation("host", CANDIDATE)))), *bound))


phrase("possession", "<some> attached to it")(_wears)
phrase("one state", "enchanted by <bound> <noun>")(lambda bound, noun: _wears((bound, noun)) if bound[1] != 1 else None)
phrase("one state", "enchanted by <bare plural>")(lambda auras: Relation("attachment", auras))


@action("unattach <group> from <objects>")
def _unattach_from(attachments: Group, host: Selector) -> Effect | None:
    if isinstance(host, Choice) or isinstance(attachments, Choice):
        return None
    return Attach(evolve(attachments, filter=all_of(attachments.filter, Relation("host", as_possessive(host)))), None)


@phrase("ability", "<self> can be attached only to <any object>.")
def _choosy(this: Selector, host: Selector) -> Ability:
    return Static(Continuous(All(all_of(PERMANENT, Not(fitting(host)))), (Cant("be attached", Is(this)),)))


_ATTACHED = "be attached"

vocabulary(
    "change",
    {
        "can't be enchanted": (Cant(_ATTACHED, HasType("Aura")),),
        "can't be enchanted by other auras": (Cant(_ATTACHED, all_of(HasType("Aura"), Not(ITSELF))),),
        "can't be equipped": (Cant(_ATTACHED, HasType("Equipment")),),
    },
)
phrase("named object", "[the] enchanted <type word> card")(lambda _: HOST)
phrase("qualifier", "put onto the battlefield with <named object>")(lambda source: Relation("returned by", source))
