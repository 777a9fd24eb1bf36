"""Keywords that trigger in combat, or that bring a creature into it."""

from engine.abilities.ability import ANYWHERE, Activated, Keyword, Static, Triggered, own
from engine.abilities.amounts import Count, Stat
from engine.abilities.casting import Way
from engine.abilities.changes import END_OF_TURN, Continuous, Duration, ModifyPT
from engine.abilities.combat import DEFENDING_PLAYER, AsItAttacks, Must
from engine.abilities.conditions import Compare, Comparison, Did, During, Fits, at_least_one, negated
from engine.abilities.effects.combat import Attain, Enlist, EnterAttacking
from engine.abilities.effects.copies import CreateCopy
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.edits import EnterWith
from engine.abilities.effects.flow import ForEach, If, May, in_order
from engine.abilities.effects.keyword_actions import Act
from engine.abilities.effects.mana import AddMana
from engine.abilities.effects.permanents import Create, PutCounters, Tap, TokenDescription
from engine.abilities.effects.triggers import Achieve, Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CREATURE,
    ITSELF,
    OPPONENT,
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    HasKeyword,
    HasType,
    InZone,
    Is,
    Not,
    Relation,
    Status,
    Where,
    all_of,
    any_of,
)
from engine.abilities.node import Effect, Quantity
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import (
    AFFECTED,
    CANDIDATE,
    EVENT_OTHER,
    THIS,
    YOU,
    All,
    Both,
    Choice,
    Only,
    Related,
    Remembered,
    Target,
)
from engine.oracle.grammar.combat.history import ATTACKED_BY_YOU
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword, numbered_keyword, plain_keyword
from engine.terms.mana import ManaCost
from engine.terms.zones import TurnStep, Zone

_ATTACKS = (Pattern(("attack",), ITSELF),)
_ATTACKER = all_of(CREATURE, Status("attacking"))

for _name, *_meaning in (
    ("battle cry", "Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn."),
    ("decayed", "~ can't block.", "When ~ attacks, sacrifice it at end of combat."),
    ("dethrone", "Whenever ~ attacks the player with the most life or tied for most life, put a +1/+1 counter on ~."),
    ("exalted", "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn."),
    ("ingest", "Whenever ~ deals combat damage to a player, that player exiles the top card of their library."),
):
    plain_keyword(_name, *_meaning)


numbered_keyword("absorb", "If a source would deal damage to ~, prevent {n} of that damage.")
numbered_keyword("afflict", "Whenever ~ becomes blocked, defending player loses {n} life.")
numbered_keyword("annihilator", "Whenever ~ attacks, defending player sacrifices {n} permanent{s}.")
numbered_keyword("bushido", "Whenever ~ blocks or becomes blocked, it gets +{n}/+{n} until end of turn.")
numbered_keyword("frenzy", "Whenever ~ attacks and isn't blocked, it gets +{n}/+0 until end of turn.")
numbered_keyword("poisonous", "Whenever ~ deals combat damage to a player, that player gets {n} poison counters.")
numbered_keyword(
    "rampage",
    "Whenever ~ becomes blocked, it gets +{n}/+{n} for each creature blocking it beyond the first until end of turn.",
)


def _bonus(power: Quantity, toughness: Quantity) -> Effect:
    return Continuous(THIS, (ModifyPT(power, toughness),), END_OF_TURN, words="its bonus until end of turn")


_FLANKED = Continuous(EVENT_OTHER, (ModifyPT(-1, -1),), END_OF_TURN, words="gets -1/-1 until end of turn")
plain_keyword("flanking", Triggered((Pattern(("blocked",), ITSELF, other=Not(HasKeyword("flanking"))),), _FLANKED))


def _at(step: TurnStep, effect: Effect, words: str) -> Effect:
    return Continuous(None, (Delay((Pattern((f"{step} step",)),), effect, words=words),), words=words)


def _power_against_this(operator: Comparison) -> Where:
    return Where(Compare(Stat("power", CANDIDATE), operator, Stat("power", THIS)))


_PUPIL = Target(all_of(_ATTACKER, _power_against_this("<")), words="target attacking creature with lesser power")
plain_keyword("mentor", Triggered(_ATTACKS, PutCounters(_PUPIL, "+1/+1")))

_WITH_A_TEACHER = at_least_one(Count(All(all_of(_ATTACKER, _power_against_this(">")))))
_TRAIN = Achieve("train", PutCounters(THIS, "+1/+1"))
plain_keyword("training", Triggered((Pattern(("attack",), ITSELF, when=_WITH_A_TEACHER),), _TRAIN))
vocabulary("happens", {"trains": (Pattern(("train",)),)})

_OPPONENTS_ATTACKED = Count(All(all_of(OPPONENT, ATTACKED_BY_YOU)))
plain_keyword("melee", Triggered(_ATTACKS, _bonus(_OPPONENTS_ATTACKED, _OPPONENTS_ATTACKED)))

_PROVOKED = Target(
    all_of(CREATURE, Relation("controller", DEFENDING_PLAYER)), words="target creature defending player controls"
)
_MUST_BLOCK = Continuous(
    _PROVOKED,
    (Must("block", ITSELF),),
    Duration(this_turn=True, this_combat=True),
    words="blocks it this combat if able",
)
plain_keyword("provoke", Triggered(_ATTACKS, in_order(May(_MUST_BLOCK), If(Did(), Tap(_PROVOKED, tapped=False)))))

_ENLISTED = Delay((), _bonus(Stat("power", Remembered("enlisted")), 0), words="It gets the enlisted creature's power.")
plain_keyword("enlist", own(AsItAttacks(in_order(Enlist(), If(Did(), Reflex(_ENLISTED))))))


def _myriad() -> Triggered:
    """702.116a."""
    opponent = Remembered("opponent")
    walkers = All(all_of(HasType("Planeswalker"), PERMANENT, Relation("controller", opponent)))
    edits = (EnterAttacking(Both((opponent, walkers))),)
    copy = CreateCopy(
        TokenDescription(()), tapped=True, edits=edits, of=THIS, slot="tokens", words="create a token copy"
    )
    others = All(all_of(OPPONENT, Not(Is(DEFENDING_PLAYER))), slot=opponent.slot)
    tokens = Remembered(copy.slot)
    exile = _at(TurnStep.END_COMBAT, MoveTo(tokens, Zone.EXILE, "exile"), "Exile the tokens at end of combat.")
    return Triggered(_ATTACKS, in_order(ForEach(others, May(copy)), If(at_least_one(Count(tokens)), exile)))


plain_keyword("myriad", _myriad())


@phrase("keyword", "renown <whole number>")
def _renown(count: int) -> Keyword | None:
    hit = Pattern(("damage", "combat"), PLAYER, other=ITSELF)
    effect = in_order(PutCounters(THIS, "+1/+1", count), Attain("renowned", THIS))
    return keyword("renown", Triggered((hit,), effect, negated(Fits(THIS, Status("renowned")))), argument=count)


phrase("keyword amount", "<whole number>")(lambda number: number)
phrase("keyword amount", "x , where x is <amount>")(lambda amount: amount)


@phrase("keyword", "mobilize <keyword amount>")
def _mobilize(count: Quantity) -> Keyword | None:
    warrior = TokenDescription(("Creature", "Warrior"), frozenset("R"), 1, 1)
    create = Create(warrior, count, tapped=True, edits=(EnterAttacking(),), slot="tokens")
    sacrifice = MoveTo(Remembered(create.slot), Zone.GRAVEYARD, "sacrifice")
    later = _at(TurnStep.END, sacrifice, "Sacrifice them at the beginning of the next end step.")
    return keyword("mobilize", Triggered(_ATTACKS, in_order(create, later)), argument=count)


@phrase("keyword", "firebending <keyword amount>")
def _firebending(count: Quantity) -> Keyword | None:
    effect = in_order(AddMana((("R",),), count, kept="combat"), Act("firebend"))
    return keyword("firebending", Triggered(_ATTACKS, effect), argument=count)


_RETURNED = Choice(
    all_of(CREATURE, Status("unblocked"), YOU_CONTROL), slot="returned", words="an unblocked attacker you control"
)
_RETURN = MoveTo(_RETURNED, Zone.HAND, words="return an unblocked attacker you control to its owner's hand")
_IN_ITS_PLACE = EnterAttacking(Related("attacked", Remembered(_RETURNED.slot)))


def _ninjutsu(name: str, *zones: Zone) -> None:
    """702.49."""
    card = Only(THIS, any_of(*map(InZone, zones)))
    arrive = MoveTo(card, Zone.BATTLEFIELD, tapped=True, edits=(_IN_ITS_PLACE,))
    phrase("keyword", f"{name} <mana>")(
        lambda mana: keyword("ninjutsu", Activated((PayMana(mana), _RETURN), arrive, frozenset(zones)))
    )


_ninjutsu("ninjutsu", Zone.HAND)
_ninjutsu("commander ninjutsu", Zone.HAND, Zone.COMMAND)


@phrase("keyword", "sneak <mana>")
def _sneak(mana: ManaCost) -> Keyword | None:
    """702.190. A creature is unblocked only from the declare blockers step on."""
    entering = Pattern(("enters",), Is(AFFECTED))
    arrival = Replace(entering, in_order(EnterWith(tapped=True), _IN_ITS_PLACE))
    way = Way("sneak", (PayMana(mana), _RETURN), flash=True, changes=(arrival,))
    return keyword("sneak", Static(Continuous(THIS, (way,), condition=During(YOU, (TurnStep.BLOCKERS,))), ANYWHERE))
