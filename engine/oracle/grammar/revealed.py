"""Static abilities about who may see a library, a hand or something face down."""

from engine.abilities.changes import Continuous
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import YOU
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import phrase, vocabulary

vocabulary("on show", {"(your|their) hand[s]": "show their hand"})
vocabulary("on show", {"the top card of (your|their) (library|libraries)": "show their top card"})
phrase("continuous", "play with <on show> revealed")(lambda what: Continuous(YOU, (Can(what),)))
phrase("continuous", "<one player> play[s] with <on show> revealed")(lambda who, what: Continuous(who, (Can(what),)))
phrase("continuous", "you may look at <bare plural> any time")(
    lambda what: Continuous(YOU, (Can("see", fitting(what)),))
)
vocabulary(
    "continuous",
    {"you may look at the top card of your library any time": Continuous(YOU, (Can("see their top card"),))},
)
