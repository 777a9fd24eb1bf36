"""Keywords by which a spell is cast out of turn, later or again, or brings other spells with it."""

from attrs import evolve

from engine.abilities.ability import Keyword, SpellAbility, Static, Triggered
from engine.abilities.amounts import CountersOn, Happened, Stat
from engine.abilities.casting import Costs, Suspension, Way, after_resolving, castable
from engine.abilities.changes import AddAbilities, Continuous, Duration
from engine.abilities.conditions import Compare, Did, Fits, at_least_one
from engine.abilities.effects.copies import Copy
from engine.abilities.effects.costs import PayMana, PayManaCost
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.flow import By, If, May, in_order
from engine.abilities.effects.keyword_actions import Act
from engine.abilities.effects.library import Show, top_cards
from engine.abilities.effects.permanents import RemoveCounters
from engine.abilities.effects.stack import ENCODED, CastNow, Discover, Encode, Plot, Spring
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CREATURE,
    ITSELF,
    OPPONENT,
    PLAYER,
    SPELL,
    YOU_CONTROL,
    HasType,
    InZone,
    Is,
    Not,
    Relation,
    Shares,
    Status,
    all_of,
)
from engine.abilities.node import Effect, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import AFFECTED, CANDIDATE, THIS, YOU, Choice, Only, Related, Remembered
from engine.abilities.spells import CastBefore, CastFrom
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.oracle.lines import compile_abilities
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost
from engine.terms.zones import TurnStep, Zone

_IN_EXILE = InZone(Zone.EXILE)
_EXILE = frozenset({Zone.EXILE})
_FREE = Way(costs=())
_YOUR_UPKEEP = Pattern((f"{TurnStep.UPKEEP} step",), player=Is(YOU))


def _may_cast(what: Selector, way: Way, words: str) -> Effect:
    return May(CastNow(what, way, words=words))


def _when_cast(effect: Effect) -> Triggered:
    return Triggered((Pattern(("cast",), ITSELF),), effect, zones=frozenset({Zone.STACK}))


def _triggers(effect: Effect, words: str, rule: str) -> Effect:
    return Spring(Delay((), effect, words=words), rule)


@phrase("keyword", "madness [<keyword cost>]")
def _madness(costs: Costs | None) -> Keyword | None:
    """702.35a."""
    exiled = Only(THIS, _IN_EXILE)
    offer = _may_cast(exiled, Way("madness", costs or (PayManaCost(THIS),)), "cast it for its madness cost")
    words = "Its owner may cast it for its madness cost, or else puts it into their graveyard."
    trigger = _triggers(in_order(offer, MoveTo(exiled, Zone.GRAVEYARD)), words, CastingRule.MADNESS)
    change = Replace(
        Pattern(("discard", "to graveyard"), ITSELF), Divert(Zone.EXILE), afterward=trigger, rule=CastingRule.MADNESS
    )
    return keyword("madness", Static(Continuous(None, (change,)), frozenset({Zone.HAND})))


@phrase("keyword", "miracle <keyword cost>")
def _miracle(costs: Costs) -> Keyword | None:
    """702.94a."""
    offer = _may_cast(THIS, Way("miracle", costs), "cast it for its miracle cost")
    reveal = in_order(Show(THIS), _triggers(offer, "You may cast it for its miracle cost.", CastingRule.MIRACLE))
    return keyword("miracle", argument=May(evolve(reveal, words="reveal it for its miracle ability")))


@phrase("keyword", "suspend [<number> <keyword cost>]")
def _suspend(number: Quantity | None, costs: Costs | None, least_x: int = 0) -> Keyword | None:
    """702.62a. Where it is granted, it has no cost."""
    time = CountersOn("time", THIS)
    hasty = Continuous(
        Only(THIS, all_of(SPELL, HasType("Creature"))),
        (AddAbilities(compile_abilities("Haste")),),
        Duration(until=Pattern(("gain control",), Is(AFFECTED))),
        words="it gains haste",
    )
    play = _may_cast(Only(THIS, _IN_EXILE), Way(costs=(), lands=True), "play it without paying its mana cost")
    last_removed = Pattern(("counters removed", "time counter"), ITSELF, when=Compare(time, "=", 0))
    return keyword(
        "suspend",
        Triggered(
            (_YOUR_UPKEEP,),
            RemoveCounters(THIS, "time"),
            at_least_one(time),
            _EXILE,
            words="Remove a time counter from it.",
        ),
        Triggered((last_removed,), in_order(play, hasty), zones=_EXILE, words="You may play it for free."),
        argument=None if number is None or costs is None else Suspension(number, costs, least_x),
    )


phrase("keyword", "suspend <number> <keyword cost> . <least x>")(
    lambda number, costs, x: _suspend(number, costs, x.least)
)


@phrase("keyword", "foretell <keyword cost>")
def _foretell(costs: Costs) -> Keyword | None:
    """702.143a."""
    is_ready = Fits(THIS, all_of(Status("foretold"), Not(Status("arrived this turn"))))
    way = castable(Way("foretell", costs, permits=True), zone=Zone.EXILE, only_if=is_ready)
    return keyword("foretell", way, argument=in_order(*costs))


phrase("keyword", "plot <keyword cost>")(lambda costs: keyword("plot", argument=in_order(*costs)))  # 702.170a
phrase("statement", "<named object> becomes plotted")(Plot)
vocabulary("happens", {"becomes plotted": (Pattern(("designated", "plotted"), zones=_EXILE),)})
vocabulary("deed", {"foretell[s]": (Pattern(("foretell",)),)})
vocabulary("does", {"discover[s]": (Pattern(("discover",)),)})
vocabulary(
    "keyword name", {name: name for name in ("foretell", "plot", "kicker", "cycling", "awaken", "warp", "freerunning")}
)


@phrase("keyword", "rebound")
def _rebound() -> Keyword | None:
    """702.88a."""
    again = _may_cast(Only(THIS, _IN_EXILE), _FREE, "cast it without paying its mana cost")
    words = "At the beginning of your next upkeep, you may cast it from exile without paying its mana cost."
    change = after_resolving(
        Zone.EXILE, Continuous(None, (Delay((_YOUR_UPKEEP,), again, words=words),)), rule=CastingRule.REBOUND
    )
    from_hand = Fits(THIS, CastFrom(all_of(InZone(Zone.HAND), Relation("owner", YOU))))
    return keyword("rebound", Static(Continuous(THIS, (change,), condition=from_hand), frozenset({Zone.STACK})))


@phrase("keyword", "cipher")
def _cipher() -> Keyword | None:
    """702.99a."""
    copy = Copy(ENCODED, slot="copy")
    recast = in_order(copy, _may_cast(Remembered(copy.slot), _FREE, "cast the copy without paying its mana cost"))
    text = "Whenever this creature deals combat damage to a player, you may copy the encoded card and cast the copy."
    hit = Pattern(("damage", "combat"), PLAYER, other=ITSELF)
    trigger = Triggered((hit,), May(evolve(recast, words="copy the encoded card")), text=text)
    creature = Choice(all_of(CREATURE, YOU_CONTROL), words="a creature you control to encode it on")
    return keyword(
        "cipher", SpellAbility(May(Encode(creature, (trigger,), words="encode it on a creature you control")))
    )


@action("airbend <objects>")
def _airbend(what: Selector) -> Effect:
    """701.65a."""
    exiled = Remembered("airbent")
    way = Way(costs=(PayMana(ManaCost.of(2)),), permits=True, player=Related("owner", CANDIDATE))
    exile = MoveTo(what, Zone.EXILE, "exile", slot=exiled.slot)
    return in_order(exile, Continuous(exiled, (way,), words="airbend"), Act("airbend", subject=exiled))


action("discover <number>")(Discover)
plain_keyword("cascade", _when_cast(Discover(Stat("mana value", THIS), is_cascade=True)))
plain_keyword("storm", _when_cast(Copy(THIS, CastBefore(), new_targets=True)))
plain_keyword("gravestorm", _when_cast(Copy(THIS, Happened(Pattern(("dies",))), new_targets=True)))


@phrase("keyword", "ripple <number>")
def _ripple(number: Quantity) -> Keyword | None:
    """702.60a."""
    top = evolve(top_cards(number), slot="rippled")
    shown = Only(Remembered(top.slot), InZone(Zone.LIBRARY))
    namesakes = Choice(
        all_of(Is(shown), InZone(Zone.LIBRARY), Shares("name", THIS)), 0, None, words="the cards to cast"
    )
    rest = in_order(CastNow(namesakes, _FREE), MoveTo(shown, Zone.LIBRARY, bottom=True))
    return keyword("ripple", _when_cast(in_order(May(Show(top, words="reveal the top cards")), If(Did(), rest))))


@phrase("keyword", "demonstrate")
def _demonstrate() -> Keyword | None:
    """702.144a."""
    copy = Copy(THIS, new_targets=True, words="copy it")
    theirs = By(Choice(OPPONENT, words="an opponent to copy it too"), copy)
    return keyword("demonstrate", _when_cast(in_order(May(copy), If(Did(), theirs))))
