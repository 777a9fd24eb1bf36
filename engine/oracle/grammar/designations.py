"""Commanders, the monarch, day and night, speed, the city's blessing, emblems and phasing."""

from collections.abc import Callable

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.amounts import Stat
from engine.abilities.changes import Continuous
from engine.abilities.combat import DEFENDING_PLAYER
from engine.abilities.conditions import Compare, Fits, at_least_one, negated
from engine.abilities.designations import (
    BLESSING,
    COMMANDER_CASTS,
    COMPLETED_A_DUNGEON,
    INITIATIVE,
    MAX_SPEED,
    MONARCH,
    STORY,
    Crown,
    Daytime,
    GetEmblem,
    IdentityColors,
    PhaseOut,
    SetDaytime,
)
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import PERMANENT, PLAYER, InZone, Is, Not, Relation, Status, all_of
from engine.abilities.node import Ability, Condition, Effect, Node, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant, Replace
from engine.abilities.selectors import CANDIDATE, THIS, YOU, All, Choice
from engine.oracle.grammar.characteristics import last_altered
from engine.oracle.grammar.events import on
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import Zone

# Commanders (903.3d).

_COMMANDER = Status("commander")
_YOUR_COMMANDER = all_of(_COMMANDER, Relation("owner", YOU))
_AT_HOME = Choice(all_of(_YOUR_COMMANDER, InZone(Zone.COMMAND)), words="your commander")

vocabulary("head", {"commander": Noun(all_of(_COMMANDER, PERMANENT))})
vocabulary("head", {"commanders": Noun(all_of(_COMMANDER, PERMANENT), plural=True)})
vocabulary("adjective", {"commander": _COMMANDER, "noncommander": Not(_COMMANDER)})
for _category in ("known object", "any object"):
    vocabulary(_category, {"your commander": All(_YOUR_COMMANDER)})
vocabulary("state", {"your commander": _YOUR_COMMANDER})
phrase("counted", "your commanders")(lambda: All(all_of(Status("commander"), Relation("owner", YOU))))
vocabulary("each", {"color[s] in your (commander's|commanders') color identity": IdentityColors()})
vocabulary("one reference", {"your commander from the command zone": _AT_HOME})
action("put your commander <destination> from the command zone")(lambda fields: MoveTo(_AT_HOME, **fields))
includes("commander cast", "<player who has> cast (your|a) commander", "you've cast <self>")
phrase("commander cast", "<named object> (has|'s) been cast")(as_possessive)
phrase("each", "time[s] <commander cast> from the command zone this game")(lambda of: Stat(COMMANDER_CASTS, of))

# The monarch (725).

action("become the monarch")(Crown)
vocabulary("does", {"become[s] the monarch": on("become monarch")})
vocabulary("one player", {"the monarch": MONARCH})
vocabulary("title", {"the monarch": Is(MONARCH), "the defending player": Is(DEFENDING_PLAYER)})
phrase("standing", "(is|are) <title>")(lambda title: Fits(CANDIDATE, title))
phrase("standing", "(isn't|aren't) <title>")(lambda title: negated(Fits(CANDIDATE, title)))
phrase("fact", "you're <title>")(lambda title: Fits(YOU, title))
phrase("fact", "you're not <title>")(lambda title: negated(Fits(YOU, title)))
vocabulary("fact", {"there is no monarch": negated(Fits(MONARCH, PLAYER))})

# What a player has.

for _words, _standing in {
    BLESSING: at_least_one(Stat(BLESSING, CANDIDATE)),
    STORY: at_least_one(Stat(STORY, CANDIDATE)),
    INITIATIVE: at_least_one(Stat(INITIATIVE, CANDIDATE)),
    "max speed": Compare(Stat("speed", CANDIDATE), "=", MAX_SPEED),
}.items():
    vocabulary("standing", {f"(has|have) {_words}": _standing, f"(doesn't|don't) have {_words}": negated(_standing)})
vocabulary("fact", {"you've completed a dungeon": at_least_one(Stat(COMPLETED_A_DUNGEON, YOU))})
phrase("term", "<whose> speed")(lambda player: None if isinstance(player, All) else Stat("speed", player))

# Day and night (731).

vocabulary("daytime", {"day": "day", "night": "night"})
phrase("fact", "it's <daytime>")(Daytime)
vocabulary("fact", {"it's neither day nor night": Daytime(None)})
phrase("statement", "it becomes <daytime>")(SetDaytime)
vocabulary("event", {"day becomes night or night becomes day": on("day and night alternate")})


@phrase("ability", "if <condition> , it becomes <daytime> as <self> enters .")
def _sets_the_time(condition: Condition, time: str, this: Selector) -> Ability:
    return Static(Continuous(None, (Replace(Pattern(("enters",), fitting(this), when=condition), SetDaytime(time)),)))


# Emblems (114) and phasing (702.26).

action("get an emblem with <granted>")(GetEmblem)
action("get an emblem with <naming its granter>")(GetEmblem)
vocabulary("self", {"this emblem": THIS})

phrase("statement", "<objects> phase[s] out [until <self> leaves the battlefield]")(PhaseOut)
action("have <objects> phase out")(PhaseOut)
vocabulary("happens", {"phase[s] out": on("phase out"), "phase[s] in": on("phase in")})
vocabulary("change", {"can't phase out": (Cant("phase out"),)})


@phrase("rider", "tap that <core noun> as it phases in this way")
def _tapped_on_return(_: Noun) -> Callable[[Effect], Node | None]:
    return lambda effect: last_altered(
        effect, lambda node: evolve(node, then_tapped=True) if isinstance(node, PhaseOut) else None
    )
