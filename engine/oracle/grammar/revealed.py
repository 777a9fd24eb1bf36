"""Static abilities about who may see a library, a hand or something face down."""

from engine.abilities.changes import Continuous
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import YOU
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import phrase, vocabulary

vocabulary(
    "continuous",
    {
        "you may look at the top card of your library any time": Continuous(YOU, (Can("see their top card"),)),
        "play with the top card of your library revealed": Continuous(YOU, (Can("show their top card"),)),
        "play with your hand revealed": Continuous(YOU, (Can("show their hand"),)),
    },
)
vocabulary(
    "on show",
    {"their hand[s]": "show their hand", "the top card of their (library|libraries)": "show their top card"},
)
phrase("continuous", "<one player> play[s] with <on show> revealed")(lambda who, what: Continuous(who, (Can(what),)))
phrase("continuous", "you may look at <bare plural> any time")(
    lambda what: Continuous(YOU, (Can("see", fitting(what)),))
)
