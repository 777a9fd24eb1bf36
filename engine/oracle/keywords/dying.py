"""Keywords that are about dying, or that work from a graveyard."""

from engine.abilities.ability import Keyword, Static, Triggered
from engine.abilities.amounts import Count, CountersOn
from engine.abilities.casting import RESOLVED
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare
from engine.abilities.effects.edits import EnterWith
from engine.abilities.effects.flow import in_order
from engine.abilities.effects.triggers import Haunt, RemoveDamage
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CREATURE, ITSELF, InZone, Is, Relation, all_of
from engine.abilities.node import Quantity
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import CANDIDATE, HOST, THIS, YOU, All, Related, Target
from engine.oracle.grammar.events import on
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.oracle.keywords.defining import keyword, numbered_keyword, plain_keyword, priced_keyword
from engine.oracle.keywords.entering import COLORS_SPENT, enters_with
from engine.oracle.lines import read
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import Zone

_DIES = on("dies", subject=ITSELF)
_IN_GRAVEYARD = frozenset({Zone.GRAVEYARD})
_WHEN_IT_DIES = "When this permanent is put into a graveyard from the battlefield"


def _returns_with(kind: str) -> Triggered:
    """702.79a, 702.93a."""
    back = MoveTo(
        THIS, Zone.BATTLEFIELD, controller=Related("owner", CANDIDATE), edits=(EnterWith(counters=((kind, 1),)),)
    )
    had_none = Compare(CountersOn(kind, THIS), "=", 0, words=f"it had no {kind} counters on it")
    return Triggered(_DIES, back, had_none, words=f"if it had no {kind} counters as it died, return it with one")


plain_keyword("persist", _returns_with("-1/-1"))
plain_keyword("undying", _returns_with("+1/+1"))

includes("modular number", "<number>")
vocabulary("modular number", {"— sunburst": COLORS_SPENT})


@phrase("keyword", "modular <modular number>")
def _modular(number: Quantity) -> Keyword | None:
    """702.43a."""
    line = (
        f"{_WHEN_IT_DIES}, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on this "
        "permanent."
    )
    return keyword("modular", enters_with(number), line, argument=number)


numbered_keyword(  # 702.135a
    "afterlife", f"{_WHEN_IT_DIES}, create {{n}} 1/1 white and black Spirit creature tokens with flying."
)
numbered_keyword(  # 702.46a
    "soulshift",
    f"{_WHEN_IT_DIES}, you may return target Spirit card with mana value {{n}} or less from your graveyard "
    "to your hand.",
)


_HAUNT = Haunt(Target(CREATURE, words="target creature"))
_RESOLVES = on("move", RESOLVED, "to graveyard", subject=ITSELF)
plain_keyword("haunt", Triggered(_DIES, _HAUNT), Triggered(_RESOLVES, _HAUNT, zones=_IN_GRAVEYARD))
_HAUNTED_DIES = on("dies", subject=Is(Related("haunted", THIS)), zones=frozenset({Zone.EXILE}))
vocabulary("event", {"the creature (it|this card) haunts dies": _HAUNTED_DIES})

_SHIELD = Replace(
    Pattern(("destroy",), Is(HOST)),
    cancels=True,
    afterward=in_order(MoveTo(THIS, Zone.GRAVEYARD, "destroy"), RemoveDamage(HOST)),
    rule=TriggerRule.UMBRA_ARMOR,
)
plain_keyword("umbra armor", Static(Continuous(None, (_SHIELD,))))


priced_keyword(  # 702.84a
    "unearth",
    "{cost}: Return this card from your graveyard to the battlefield. It gains haste. Exile it at the beginning "
    "of the next end step. If it would leave the battlefield, exile it instead of putting it anywhere else. "
    "Activate only as a sorcery.",
)
priced_keyword(  # 702.97a
    "scavenge",
    "{cost}, Exile this card from your graveyard: Put a number of +1/+1 counters equal to this card's power on "
    "target creature. Activate only as a sorcery.",
)
priced_keyword(  # 702.59a
    "recover",
    "When a creature is put into your graveyard from the battlefield, you may pay {cost}. If you do, return this "
    "card from your graveyard to your hand. If you don't, exile this card.",
)


@phrase("keyword", "dredge <number>")
def _dredge(number: Quantity) -> Keyword | None:
    """702.52a."""
    if not isinstance(number, int):
        return None
    library = Count(All(all_of(InZone(Zone.LIBRARY), Relation("owner", YOU))))
    draw = Pattern(("would draw",), player=Is(YOU), when=Compare(library, ">=", number))
    instead = read(f"Mill {number} cards and return this card from your graveyard to your hand.", "instructions")
    change = Replace(draw, cancels=True, afterward=instead, rule=TriggerRule.DREDGE, optional=True)
    return keyword("dredge", Static(Continuous(None, (change,)), _IN_GRAVEYARD), argument=number)
