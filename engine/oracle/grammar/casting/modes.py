"""Modal spells and abilities (700.2)."""

from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.flow import Modal
from engine.abilities.effects.stack import Modes
from engine.abilities.node import Condition, Effect, Quantity
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.mana import ManaCost

Span = tuple[Quantity, Quantity]
Effects = tuple[Effect, ...]
_EVERY_MODE = 9

vocabulary("mode count", {"one or both": (1, 2), "any number": (0, _EVERY_MODE)})
phrase("mode count", "<number>")(lambda number: (number, number))
phrase("mode count", "up to <number>")(lambda most: (0, most))
phrase("modes", "\n • <sentences>")(lambda mode: (mode,))
phrase("modes", "<modes> \n • <sentences>")(lambda earlier, mode: (*earlier, mode))
phrase("instructions", "choose <mode count> — <modes>")(lambda span, modes: Modal(modes, *span))
phrase("instructions", "choose one or more — <modes>")(lambda modes: Modal(modes, 1, len(modes)))
vocabulary("fresh modes", {"that hasn't been chosen": "ever", "that hasn't been chosen this turn": "this turn"})
phrase("instructions", "choose <mode count> <fresh modes> (—|.) <modes>")(
    lambda span, fresh, modes: Modes(modes, span[0], span[1], fresh=fresh)
)
phrase("instructions", "choose <mode count> . you may choose the same mode more than once . <modes>")(
    lambda span, modes: Modes(modes, span[0], span[1], repeats=True)
)
vocabulary(
    "more modes",
    {
        "choose both": (2, 2),
        "choose two": (2, 2),
        "you may choose (both|two)": (1, 2),
        "choose any number": (0, _EVERY_MODE),
        "choose one or more": (1, _EVERY_MODE),
    },
)


@phrase(
    "instructions", "choose <mode count> . if <condition> [as you cast this spell] , <more modes> instead . <modes>"
)
def _more_if(span: Span, condition: Condition, instead: tuple[int, int], modes: Effects) -> Effect:
    return Modes(modes, *span, instead_if=condition, instead=instead)


# Modes that each have a cost (700.2h) or a weight (700.2i).
phrase("priced modes", "\n (+|•) <mana> — <sentences>")(lambda mana, mode: ((mana, mode),))
phrase("priced modes", "<priced modes> \n (+|•) <mana> — <sentences>")(lambda earlier, *last: (*earlier, last))
vocabulary("pricing", {"spree": _EVERY_MODE, "tiered": 1})


@phrase("instructions", "<pricing> <priced modes>")
def _priced(most: int, modes: tuple[tuple[ManaCost, Effect], ...]) -> Effect:
    """702.172a, 702.183a."""
    return Modes(tuple(mode for _, mode in modes), 1, most, costs=tuple((PayMana(mana),) for mana, _ in modes))


vocabulary("pawprints", {"{p}" * weight: weight for weight in range(1, 6)})
phrase("weighed modes", "\n <pawprints> — <sentences>")(lambda weight, mode: ((weight, mode),))
phrase("weighed modes", "<weighed modes> \n <pawprints> — <sentences>")(lambda earlier, *last: (*earlier, last))


@phrase(
    "instructions",
    "choose up to <number> {p} worth of modes . you may choose the same mode more than once . <weighed modes>",
)
def _weighed(most: Quantity, modes: tuple[tuple[int, Effect], ...]) -> Effect:
    return Modes(tuple(mode for _, mode in modes), 0, most, repeats=True, weights=tuple(weight for weight, _ in modes))


vocabulary("several modes", {"one or both": (1, 2), "one or more": (1, _EVERY_MODE)})
phrase("instructions", "choose <several modes> . each mode must target a different player . <modes>")(
    lambda span, modes: Modes(modes, span[0], min(span[1], len(modes)), different_players=True)
)
phrase("instructions", "choose one at random — <modes>")(lambda modes: Modes(modes, at_random=True))
