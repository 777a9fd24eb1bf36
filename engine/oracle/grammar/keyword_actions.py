"""Keyword actions (701) that are procedures of their own, and the triggers that wait for them."""

from attrs import evolve

from engine.abilities.ability import Static, Triggered
from engine.abilities.amounts import Stat, ThisWay, times
from engine.abilities.changes import ChangeTypes, Continuous
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.edits import SetAmount
from engine.abilities.effects.flow import Repeat, in_order
from engine.abilities.effects.keyword_actions import Act
from engine.abilities.effects.library import cards_in
from engine.abilities.effects.permanents import PutCounters, TokenDescription
from engine.abilities.filters import (
    CREATURE,
    ITSELF,
    PERMANENT,
    YOU_CONTROL,
    HasType,
    Is,
    Not,
    Status,
    Where,
    all_of,
    any_of,
    conjuncts,
)
from engine.abilities.node import Ability, Effect, Quantity, Selector
from engine.abilities.patterns import EventIs, Pattern
from engine.abilities.rule_changes import Cant, Replace
from engine.abilities.selectors import (
    CANDIDATE,
    EVENT_OTHER,
    EVENT_PLAYER,
    EVENT_SUBJECT,
    THIS,
    YOU,
    All,
    Choice,
    Pronoun,
    Target,
)
from engine.abilities.spells import CastWith
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.tokens import described
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.oracle.lines import NotRead, read_abilities, with_text
from engine.terms.english import third_person
from engine.terms.tokens import INCUBATOR, PREDEFINED
from engine.terms.zones import Zone

_SPIRIT = TokenDescription(("Spirit", "Creature"), frozenset("W"))
_SOLDIER = TokenDescription(("Human", "Soldier", "Creature"), frozenset("W"), 1, 1)
_RING_BEARER = All(all_of(Status("Ring-bearer"), PERMANENT, YOU_CONTROL))
_THE_RING = (
    "Whenever your Ring-bearer attacks, draw a card, then discard a card.",
    "Whenever your Ring-bearer becomes blocked by a creature, "
    "that creature's controller sacrifices it at end of combat.",
    "Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.",
)


def giving(verb: str, subject: Selector | None, count: Quantity, *lines: str) -> Act | None:
    """An action that gives the abilities with this wording."""
    try:
        abilities: tuple[Ability, ...] = tuple(with_text(each, line) for line in lines for each in read_abilities(line))
    except NotRead:
        return None
    return Act(verb, count, subject, abilities=abilities)


vocabulary("repeats", {"twice": 2, "an additional time": 1})
phrase("repeats", "twice for each <each>")(lambda each: times(2, each))
action("proliferate again")(lambda: Act("proliferate"))
includes("repeats", "<count> times", "a number of times equal to <amount>", "[once] for each <each>")


def _repeated(effect: Effect, count: Quantity | None) -> Effect | None:
    if count is None:
        return effect
    return in_order(*[effect] * count) if isinstance(count, int) else Repeat(effect, count)


for _verb in ("learn", "forage"):
    action(_verb)(lambda verb=_verb: Act(verb))
for _verb in ("proliferate", "time travel"):
    action(f"{_verb} [<repeats>]")(lambda count, verb=_verb: _repeated(Act(verb), count))
for _verb in ("bolster", "blight", "collect evidence"):
    action(f"{_verb} <number>")(lambda count, verb=_verb: Act(verb, count))
for _verb in ("adapt", "monstrosity"):
    action(f"{_verb} <number>")(lambda count, verb=_verb: Act(verb, count, THIS))
vocabulary("one state", {"your ring-bearer": _RING_BEARER.filter})
action("recruit")(lambda: Act("recruit", token=_SOLDIER))
action("harness <self>")(lambda this: Act("harness", subject=this))
action("suspect <objects>")(lambda what: giving("suspect", what, 1, "Menace", "This creature can't block."))
phrase("statement", "<objects> (is|are|'s) no longer suspected")(lambda what: Act("clear suspicion", subject=what))
action("clash with an opponent")(lambda: Act("clash"))
action("clash with <one player>")(lambda rival: None if isinstance(rival, Choice) else Act("clash", subject=rival))
vocabulary("fact", {"you won": EventIs("win clash")})
phrase("fact", "you win")(lambda: Compare(ThisWay("clash"), ">=", 1))


@action("investigate [<repeats>]")
def _investigate(count: Quantity | None) -> Effect | None:
    clue = described(PREDEFINED["Clue"])
    return Act("investigate", 1 if count is None else count, token=clue) if clue else None


@action("incubate <number> [<repeats>]")
def _incubate(count: Quantity, repeats: Quantity | None) -> Effect | None:
    front, back = map(described, INCUBATOR)
    return _repeated(Act("incubate", count, token=evolve(front, back=back)), repeats) if front else None


@phrase("statement", "the ring tempts you")
def _tempt() -> Effect | None:
    act = giving("tempt", None, 1, *_THE_RING)
    stronger = Where(Compare(Stat("power", CANDIDATE), ">", Stat("power", _RING_BEARER)))
    first = Static(
        Continuous(_RING_BEARER, (ChangeTypes(frozenset({"Legendary"})), Cant("be blocked", stronger))),
        text="Your Ring-bearer is legendary and can't be blocked by creatures with greater power.",
    )
    return act and evolve(act, abilities=tuple(map(_in_command_zone, (first, *act.abilities))))


def _in_command_zone(ability: Ability) -> Ability:
    return evolve(ability, zones=frozenset({Zone.COMMAND})) if isinstance(ability, Static | Triggered) else ability


phrase("named object", "your ring-bearer")(lambda: _RING_BEARER)
vocabulary("event", {"the ring tempts you": (Pattern(("tempt",), player=Is(YOU)),)})
phrase("fact", "you chose a creature other than <self> as your ring-bearer")(
    lambda this: Fits(EVENT_SUBJECT, Not(Is(this)))
)


@action("amass <type word> <number>")
def _amass(subtype: Types, count: Quantity) -> Effect:
    return Act("amass", count, token=TokenDescription((*subtype.words, "Army", "Creature"), frozenset("B"), 0, 0))


phrase("named object", "the (amassed army|army you amassed)")(lambda: Pronoun(verb="amass"))
phrase("named object", "the blighted creature")(lambda: Pronoun(verb="blight"))


@action("support <number>")
def _support(count: Quantity) -> Effect:
    """An instant or sorcery is no creature, so "other" serves both forms (701.41a)."""
    return PutCounters(Target(all_of(CREATURE, Not(ITSELF)), 0, count, words="the creatures to support"), "+1/+1")


@action("earthbend <number>")
def _earthbend(count: Quantity) -> Effect | None:
    land = Target(all_of(HasType("Land"), PERMANENT, YOU_CONTROL), words="target land you control")
    return giving("earthbend", land, count, "Haste")


@action("behold <count> <core noun>")
def _behold(count: Quantity, noun: Noun) -> Effect:
    quality = [part for part in conjuncts(noun.filter) if part != PERMANENT]
    where = any_of(all_of(PERMANENT, YOU_CONTROL), cards_in(Zone.HAND, YOU))
    return Act("behold", subject=Choice(all_of(*quality, where), count, count, words="what to behold"))


phrase("permanent's action", "explore[s] [again]")(lambda: Act("explore"))
phrase("permanent's action", "connive[s] [<number>]")(lambda count: Act("connive", 1 if count is None else count))
phrase("permanent's action", "endure[s] <number>")(lambda count: Act("endure", count, token=_SPIRIT))


@phrase("statement", "<objects> [each] <permanent's action>")
def _told_to(subject: Selector, act: Act) -> Effect:
    return Act(act.verb, act.count, subject, act.token)


action("have <objects> <permanent's action>")(_told_to)

vocabulary("adjective", {word: Status(word) for word in ("monstrous", "harnessed", "suspected")})
_BENDING = ("airbend", "earthbend", "firebend", "waterbend")
for _verb in ("scry", "surveil", "proliferate", "investigate", "clash", "forage", "learn", "blight", *_BENDING):
    vocabulary("does", {f"({_verb}|{third_person(_verb)})": (Pattern((_verb,)),)})
vocabulary(
    "does",
    {
        "collect[s] evidence": (Pattern(("collect evidence",)),),
        "(clash and win|win a clash)": (Pattern(("win clash",)),),
        "(shuffle|shuffles) (your|their) library": (Pattern(("shuffle",)),),
    },
)
vocabulary(
    "happens",
    {
        "explore[s]": (Pattern(("explore",)),),
        "connive[s]": (Pattern(("connive",)),),
        "become[s] monstrous": (Pattern(("monstrous",)),),
    },
)
phrase("does", "search[es] (your|their) library")(
    lambda: (Pattern(("search library",), when=Fits(EVENT_PLAYER, Is(EVENT_OTHER))),)
)
phrase("does", "mill[s] <any object>")(
    lambda cards: (Pattern(("mill",), fitting(cards), batched=cards.words.startswith("one or more")),)
)
phrase("happens", "explore[s] <any object>")(lambda card: (Pattern(("explore",), other=fitting(card)),))

vocabulary("replaceable action", {"proliferate": "proliferate", "learn": "learn", "scry a number of cards": "scry"})
phrase("proposal", "<any player> would <replaceable action>")(
    lambda who, verb: Pattern((f"would {verb}",), player=fitting(who))
)
phrase("proposal", "<any object> would <permanent's action>")(
    lambda who, act: Pattern((f"would {act.verb}",), fitting(who)) if act.verb != "endure" else None
)
phrase("replacement", "if <any player> would mill one or more cards , they mill <card count> instead")(
    lambda who, count: Replace(Pattern(("would mill",), player=fitting(who)), SetAmount(count))
)
vocabulary("fact", {"evidence was collected": Fits(THIS, CastWith("additional"))})
phrase("fact", "(a|an) <type word> was beheld")(lambda _: Fits(THIS, CastWith("additional")))
