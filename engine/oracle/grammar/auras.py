"""What can be attached to what, and Auras that bring their own creature."""

from engine.abilities.filters import ITSELF, HasType, Not, Relation, all_of
from engine.abilities.rule_changes import Cant
from engine.abilities.selectors import HOST
from engine.oracle.kernel import phrase, vocabulary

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
