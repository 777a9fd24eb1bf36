"""What an effect lets a player do later: ignore it, use it, or pay another cost for a keyword ability."""

from attrs import evolve

from engine.abilities.amounts import Happened
from engine.abilities.changes import Continuous, Duration
from engine.abilities.conditions import Compare, During, Fits, Junction
from engine.abilities.filters import PLAYER, Is, Not, all_of
from engine.abilities.node import Condition, Effect, Filter, Selector, substitute
from engine.abilities.offers import IgnoredFor, Ignoring, InPlaceOfCost, Lingers, StandingOffer
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import ACTOR, HOST, YOU, All, Pronoun, Related
from engine.abilities.spells import PartOf
from engine.oracle.kernel import includes, phrase, vocabulary

Effects = tuple[Continuous, ...]

vocabulary("ignorer", {"any player": All(PLAYER), "(its|that creature's) controller": Related("controller", HOST)})


def _unless_ignored(effect: Continuous) -> Continuous | None:
    if effect.affected == HOST and effect.condition is None:
        return evolve(effect, condition=Fits(Related("controller", HOST), Not(Ignoring())))
    match effect.changes:
        case (CantHappen(Pattern(player=Filter() as who) as pattern) as bar,):
            return evolve(effect, changes=(evolve(bar, pattern=evolve(pattern, player=all_of(who, Not(Ignoring())))),))
    return None


@phrase(
    "static sentences",
    "<static sentences> <ignorer> may <action> for that player to ignore this effect until end of turn .",
)
def _ignorable(effects: Effects, players: Selector, cost: Effect) -> Effects | None:
    altered = [_unless_ignored(effect) for effect in effects]
    cost = substitute(cost, lambda node: ACTOR if isinstance(node, Pronoun) and node.player else None)
    return None if None in altered else (*filter(None, altered), Continuous(None, (IgnoredFor(players, cost),)))


@phrase("static sentences", "<static sentences> if <self> leaves the battlefield , this effect continues <duration> .")
def _lingering(effects: Effects, _: Selector, duration: Duration) -> Effects | None:
    if len(effects) > 1 or duration.as_long_as or duration.this_combat:
        return None
    return (evolve(effects[0], changes=(*effects[0].changes, Lingers(duration))),)


@phrase(
    "sentences", "<duration> , any time you could activate a mana ability , you may <action> . if you do , <action> ."
)
def _standing_offer(duration: Duration, cost: Effect, effect: Effect) -> Effect:
    return Continuous(None, (StandingOffer(cost, effect),), duration)


vocabulary("named cost", {word: word for word in ("equip", "cycling", "crew", "power-up")})
vocabulary("every turn", {"each turn": (), "during each of your turns": (During(YOU),)})
phrase("cost in its place", "you may <action> rather than pay")(lambda cost: (cost,))


def _in_place(costs: tuple[Effect, ...], name: str, source: Filter | None = None) -> Continuous:
    return Continuous(YOU, (InPlaceOfCost(name, costs, source),))


phrase("continuous", "<cost in its place> <named cost> costs")(_in_place)
phrase("continuous", "<cost in its place> <self> 's <named cost> cost")(
    lambda costs, it, name: _in_place(costs, name, Is(it))
)


includes("one use", "<named cost> ability you activate")
vocabulary("one use", {"card you cycle": "cycling"})


@phrase("continuous", "<cost in its place> the <named cost> cost of the first <one use> <every turn>")
def _for_the_first(costs: tuple[Effect, ...], name: str, used: str, when: tuple[Condition, ...]) -> Continuous | None:
    none_yet = Compare(Happened(Pattern(("activate",), PartOf(name), Is(YOU))), "=", 0)
    return evolve(_in_place(costs, name), condition=Junction("all", (none_yet, *when))) if used == name else None
