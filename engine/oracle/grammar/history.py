"""What has happened this turn, or this game (608.2i).

A <past deed> is what a player has done, as a condition about the CANDIDATE. <befell> is what happened to an object,
as a pattern with its subject open.
"""

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Happened, Stat
from engine.abilities.conditions import Compare, During, Fits, Junction, at_least_one, negated
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import (
    CARD,
    ITSELF,
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    HasType,
    InZone,
    Is,
    Not,
    Relation,
    Status,
    Where,
    all_of,
    any_of,
    conjuncts,
)
from engine.abilities.node import Amount, Condition, Effect, Filter, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.recollections import ArrivedFor, Involved
from engine.abilities.selectors import (
    CANDIDATE,
    EVENT_OTHER,
    EVENT_PLAYER,
    EVENT_SUBJECT,
    THIS,
    THIS_SPELL,
    YOU,
    All,
    Choice,
    Group,
    Pronoun,
)
from engine.abilities.spells import CastWith
from engine.oracle.grammar.conditions import Some
from engine.oracle.grammar.continuous import Effects
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import as_possessive, fitting, is_about_players, other_than_this
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import TurnStep

_DEPARTURES = frozenset({"dies", "leaves", "leaves graveyard", "to graveyard", "to exile", "sacrifice"})
_DESCENT = Pattern(("to graveyard",), all_of(CARD, Status("permanent type")))

vocabulary("life change", {"gain[ed]": "gain life", "(lost|lose)": "lose life"})
vocabulary(
    "done to",
    {
        "cast": "cast",
        "(drawn|drew|draw)": "draw",
        "discard[ed]": "discard",
        "sacrifice[d]": "sacrifice",
        "play[ed]": "play",
        "create[d]": "create",
        "attack[ed] with": "attack",
    },
)


def _life(kind: str, player: Selector = CANDIDATE) -> Amount:
    return Happened(Pattern((kind,)), "amount", player)


def _times(kind: str, description: Filter, player: Selector | None = CANDIDATE) -> Amount:
    """A card that is played or a token that is created is not yet a permanent. "Another spell" spares what this was."""
    parts = [Not(Is(THIS_SPELL)) if part == Not(ITSELF) and kind == "cast" else part for part in conjuncts(description)]
    wanted = all_of(*(part for part in parts if kind != "play" or part != PERMANENT))
    kinds = ("create", "enters") if kind == "create" else (kind,)
    times = Happened(Pattern(kinds, wanted), "subjects" if kind in ("attack", "visit") else "times", player)
    if kind != "play" or HasType("Land") in parts:
        return times
    as_spells = (Status(f"cast from {part.zone}") if isinstance(part, InZone) else part for part in parts)
    return Arithmetic(times, "+", _times("cast", all_of(*as_spells), player))  # 701.18b


phrase("past deed", "<life change> life")(lambda kind: at_least_one(_life(kind)))
phrase("past deed", "<life change> <bound> life")(lambda kind, bound: Compare(_life(kind), *bound))
phrase("past deed", "<life change> or <life change> life")(
    lambda *kinds: Junction("any", tuple(at_least_one(_life(kind)) for kind in kinds))
)
phrase("past deed", "<life change> and <life change> life")(
    lambda *kinds: Junction("all", tuple(at_least_one(_life(kind)) for kind in kinds))
)
phrase("past deed", "<done to> <some>")(lambda kind, some: Compare(_times(kind, some[1].filter), *some[0]))
vocabulary("past deed", {"attack[ed]": at_least_one(Happened(Pattern(("attack",)), who=CANDIDATE))})
vocabulary("past deed", {"descend[ed]": at_least_one(Happened(_DESCENT, who=CANDIDATE, party="owner"))})

vocabulary("damage kinds", {"damage": ("damage",), "combat damage": ("damage", "combat")})
vocabulary("damage kinds", {"noncombat damage": ("damage", "noncombat")})


@phrase("past deed", "(was|were|been) dealt [<bound>] <damage kinds>")
def _was_damaged(bound: Bound | None, kinds: tuple[str, ...]) -> Condition:
    return Compare(Happened(Pattern(kinds), "amount", CANDIDATE, "subject"), *(bound or (">=", 1)))


includes("standing", "[has|have] <past deed> this turn")
phrase("standing", "(hasn't|haven't|didn't) <past deed> this turn")(negated)
vocabulary("player who has", {"you've": YOU})
phrase("player who has", "they've")(lambda: Pronoun(player=True))
phrase("fact", "<player who has> <past deed> this turn")(lambda player, deed: Fits(player, Where(deed)))
includes("player who has", "<one player> [has|have]")
phrase(
    "term",
    "the [total] amount of life <player who has> <life change> this turn",
    "the life <player who has> <life change> this turn",
)(lambda player, kind: _life(kind, player))
phrase("each", "1 life <player who has> <life change> this turn")(lambda player, kind: _life(kind, player))
vocabulary("each", {"time[s] you descended this turn": Happened(_DESCENT, who=YOU, party="owner")})


@phrase("each", "[<other>] <noun> <player who has> <done to> this turn")
def _deeds(other: bool | None, noun: Noun, player: Selector, kind: str) -> Amount:
    return _times(kind, other_than_this(noun) if other else noun.filter, player)


phrase("each", "[<other>] <noun> cast this turn")(
    lambda other, noun: (
        _times("cast", other_than_this(noun) if other else noun.filter, None) if noun.head == "spell" else None
    )
)

vocabulary(
    "befell",
    {
        "(died|die)": Pattern(("dies",)),
        "(entered|enter) [the battlefield]": Pattern(("enters",)),
        "(left|leave) the battlefield": Pattern(("leaves",)),
        "attack[ed]": Pattern(("attack",)),
        "block[ed]": Pattern(("block",)),
        "(was|were) sacrificed": Pattern(("sacrifice",)),
    },
)
phrase("befell", "(was|were|has been|have been) dealt <damage kinds>")(Pattern)
phrase("befell", "(was|were) dealt <damage kinds> by <any object>")(
    lambda kinds, source: Pattern(kinds, other=fitting(as_possessive(source)))
)
phrase("befell", "(left|leave) <whose> graveyard")(
    lambda player: Pattern(("leaves graveyard",), Relation("owner", player))
)
vocabulary("whence", {"from anywhere": (), "from the battlefield": ("dies",)})
phrase("befell", "(was|were) put into (a graveyard|graveyards) <whence>")(
    lambda origin: Pattern((*origin, "to graveyard"))
)
phrase("befell", "(was|were) put into <whose> graveyard <whence>")(
    lambda player, origin: Pattern((*origin, "to graveyard"), Relation("owner", player))
)
vocabulary("befell", {"(was|were) put into exile": Pattern(("move", "to exile"))})


@phrase("befell", "<befell> under <whose> control")
def _under_control(pattern: Pattern, player: Selector) -> Pattern:
    return _about(pattern, Relation("controller", player))


def _about(pattern: Pattern, subject: Filter) -> Pattern:
    return evolve(pattern, subject=all_of(subject, pattern.subject))


@phrase("fact", "<some> <befell> this turn")
def _befell_some(some: Some, pattern: Pattern) -> Condition | None:
    bound, noun = some
    return (
        None if is_about_players(noun.filter) else Compare(Happened(_about(pattern, noun.filter), "subjects"), *bound)
    )


phrase("fact", "you had <some> <befell> this turn")(_befell_some)
phrase("fact", "<some> <one player> controlled <befell> this turn")(
    lambda some, player, pattern: _befell_some(some, _under_control(pattern, player))
)
phrase("fact", "<some> (was|were) warped this turn")(
    lambda some: Compare(_times("cast", all_of(some[1].filter, CastWith("warp")), None), *some[0])
)


@phrase("fact", "it wasn't the first land you played this turn")
def _a_later_land() -> Condition:
    return Compare(Happened(Pattern(("play",), HasType("Land"), Is(YOU))), ">=", 2)


phrase("some player", "a player other than <one player>")(
    lambda other: None if isinstance(other, Group) else All(all_of(PLAYER, Not(Is(as_possessive(other)))))
)
_ATTACKED_NOW = at_least_one(Happened(Pattern(("attack",)), who=YOU, party="other", this_combat=True))
vocabulary(
    "fact", {"you've been attacked this step": Junction("all", (During(None, (TurnStep.ATTACKERS,)), _ATTACKED_NOW))}
)


@phrase("fact", "you attacked with creatures with total power <bound> this combat")
def _attacked_in_force(bound: Bound) -> Condition:
    return Compare(Happened(Pattern(("attack",)), "power", YOU, this_combat=True), *bound)


@phrase("term", "the [amount of] damage [already] dealt to <recipients> this turn")
def _damage_taken(to: Selector) -> Amount | None:
    return None if isinstance(to, Choice) else Happened(Pattern(("damage",)), "amount", as_possessive(to), "subject")


def _underwent(pattern: Pattern) -> Filter | None:
    """Nothing that is still there has departed."""
    if not _DEPARTURES.isdisjoint(pattern.kinds):
        return None
    return Where(at_least_one(Happened(pattern, who=CANDIDATE, party="subject")))


phrase("record", "<befell> this turn")(_underwent)
phrase("record", "(didn't|hasn't) <befell> this turn")(lambda pattern: (it := _underwent(pattern)) and Not(it))
vocabulary("span of time", {"this turn": False, "this combat": True})


@phrase("record", "attacked or blocked <span of time>")
def _fought(this_combat: bool) -> Filter:
    tallies = (Happened(Pattern((kind,)), "times", CANDIDATE, "subject", this_combat) for kind in ("attack", "block"))
    return any_of(*(Where(at_least_one(each)) for each in tallies))


includes("qualifier", "that <record>")
phrase("fact", "<known object> <record>")(Fits)


@phrase("qualifier", "dealt <damage kinds> by <any object> this turn")
def _damaged_by(kinds: tuple[str, ...], source: Selector) -> Filter | None:
    return _underwent(Pattern(kinds, other=fitting(as_possessive(source))))


vocabulary("came there", {"drawn": ("draw",), "milled": ("mill",), "put there": ("move",)})
phrase("came there", "put there <whence>")(lambda origin: ("move", *origin))


@phrase("qualifier", "[that (was|were)] <came there> this turn")
def _came_there(kinds: tuple[str, ...]) -> Filter:
    return Where(at_least_one(Happened(Pattern(kinds), who=CANDIDATE, party="result")))


@phrase("each", "[<other>] <noun> that <befell> this turn")
def _departed(other: bool | None, noun: Noun, pattern: Pattern) -> Amount | None:
    if _underwent(pattern):
        return None
    return Happened(_about(pattern, other_than_this(noun) if other else noun.filter), "subjects")


@phrase("each", "[<other>] <noun> put into <whose> graveyard <whence> this turn")
def _buried(other: bool | None, noun: Noun, player: Selector, origin: tuple[str, ...]) -> Amount | None:
    return _departed(other, noun, Pattern((*origin, "to graveyard"), Relation("owner", player)))


includes("deed of a turn", "<past deed>")
phrase("deed of a turn", "attacked with <self>")(
    lambda this: at_least_one(Happened(Pattern(("attack",), ITSELF), who=CANDIDATE))
)


@phrase("statement", "during any turn you <deed of a turn> , <continuous effects>")
def _on_such_turns(deed: Condition, effects: Effects) -> Effect | None:
    if any(each.condition for each in effects):
        return None
    return in_order(*(evolve(each, condition=Fits(YOU, Where(deed))) for each in effects))


@phrase("fact", "<player who has> <past deed> this game")
def _did_this_game(player: Selector, deed: Condition) -> Condition | None:
    if not any(isinstance(node, Happened) for node in walk(deed)):
        return None
    ever = substitute(deed, lambda node: evolve(node, this_game=True) if isinstance(node, Happened) else None)
    return Fits(player, Where(ever))


phrase("fact", "the ring has tempted you <bound> times this game")(
    lambda bound: Compare(Happened(Pattern(("tempt",)), who=YOU, this_game=True), *bound)
)


def _arrivals(description: Filter, player: Selector = CANDIDATE) -> Amount:
    """How many such permanents entered under that player's control."""
    return ArrivedFor(Pattern(("enters",), description), player)


@phrase("standing", "had <some> enter the battlefield under their control this turn")
def _had_enter(some: Some) -> Condition:
    (comparison, number), parts = some[0], conjuncts(some[1].filter)
    if Not(Is(THIS)) in parts:  # "Another land" is one besides that whose entering triggered the ability.
        parts = tuple(Not(Is(EVENT_SUBJECT)) if part == Not(Is(THIS)) else part for part in parts)
    return Compare(_arrivals(all_of(*parts)), comparison, number)


phrase("each", "<noun> you had enter the battlefield under your control this turn")(
    lambda noun: _arrivals(noun.filter, YOU)
)


@phrase("past deed", "had <some> put into (your|their) graveyard <whence>")
def _had_buried(some: Some, origin: tuple[str, ...]) -> Condition:
    buried = Happened(Pattern((*origin, "to graveyard"), some[1].filter), "subjects", CANDIDATE, "owner")
    return Compare(buried, *some[0])


vocabulary("past deed", {"surveilled": at_least_one(Happened(Pattern(("surveil",)), who=CANDIDATE))})
vocabulary(
    "past deed",
    {
        "searched their library": at_least_one(
            Happened(Pattern(("search library",), when=Fits(EVENT_PLAYER, Is(EVENT_OTHER))), who=CANDIDATE)
        )
    },
)
vocabulary("done to", {"cycled or discarded": "discard"})  # 702.29a


@phrase("past deed", "put <some counters> on <any object>")
def _put_counters(counters: Pattern, holder: Selector) -> Condition:
    return at_least_one(Happened(_counters_on(counters, holder), who=CANDIDATE))


def _counters_on(counters: Pattern, holder: Selector) -> Pattern:
    return Pattern(("counters added", *counters.kinds), fitting(as_possessive(holder)))


phrase("fact", "<some counters> (was|were) put on <any object> this turn")(
    lambda counters, holder: at_least_one(Happened(_counters_on(counters, holder)))
)


@phrase("qualifier", "that <player who has> put <some counters> on this turn")
def _given_counters(player: Selector, counters: Pattern) -> Filter | None:
    return _underwent(Pattern(("counters added", *counters.kinds), player=fitting(player)))


phrase("term", "the total life lost by <one player> this turn")(
    lambda players: Happened(Pattern(("lose life",)), "amount", players)
)
phrase("each", "<core noun> sacrificed this turn")(lambda noun: Happened(Pattern(("sacrifice",), noun.filter)))


@phrase("each", "<core noun> <one player> controlled that <befell> this turn")
def _theirs_that_departed(noun: Noun, player: Selector, pattern: Pattern) -> Amount | None:
    return None if isinstance(player, Choice) else _departed(None, noun, _under_control(pattern, player))


phrase("any object", "(a|an) <core noun> you controlled")(lambda noun: All(all_of(noun.filter, YOU_CONTROL)))


@phrase("counted", "[<other>] <noun> you've <done to> this turn")
def _done_to_this_turn(other: bool | None, noun: Noun, kind: str) -> Selector | None:
    if not noun.plural or kind not in ("cast", "sacrifice"):
        return None
    return Involved(Pattern((kind,), all_of(noun.filter, Not(Is(THIS_SPELL)) if other else None), Is(YOU)))


vocabulary("standing", {"lost life last turn": at_least_one(Stat("life lost last turn", CANDIDATE))})

vocabulary("whence", {"from (your library|their library|libraries)": ("from library",)})

phrase("static effects", "<continuous> if it hasn't dealt damage yet")(
    lambda effect: (
        (evolve(effect, condition=Fits(THIS, Not(Status("has dealt damage")))),) if effect.affected == THIS else None
    )
)
