"""Changes of control (613.1b), and the conditions that they and other effects last for (611.2b)."""

from engine.abilities.changes import Continuous, Duration, SetController
from engine.abilities.conditions import Fits, Junction
from engine.abilities.effects.continuous import ExchangeControl
from engine.abilities.filters import PERMANENT, InZone, Status, all_of
from engine.abilities.node import Effect, Selector
from engine.abilities.selectors import ACTOR, HOST, YOU
from engine.oracle.grammar.references import as_possessive
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import Zone


@action("gain control of <objects> [<duration>]")
def _gain_control(what: Selector, duration: Duration | None) -> Effect:
    return Continuous(what, (SetController(ACTOR),), duration)


phrase("statement", "<duration> , [you] gain control of <objects>")(
    lambda duration, what: _gain_control(what, duration)
)
phrase("continuous", "you control <named object>")(
    lambda what: Continuous(what, (SetController(YOU, stated=True),)) if what == HOST else None
)
action("exchange control of <objects> [<duration>]")(ExchangeControl)

vocabulary(
    "remaining",
    {
        "on the battlefield": PERMANENT,
        "tapped": all_of(PERMANENT, Status("tapped")),
        "exiled": InZone(Zone.EXILE),
        "face down": all_of(PERMANENT, Status("face down")),
    },
)
phrase("remains", "<named object> remains <remaining>")(lambda what, how: Fits(as_possessive(what), how))
phrase("remains", "<one reference> remain <remaining>")(lambda what, how: Fits(as_possessive(what), how))
includes("lasting condition", "<remains>", "<condition>")
phrase("lasting condition", "<fact> and <remains>", "<remains> and <fact>")(lambda *both: Junction("all", both))
