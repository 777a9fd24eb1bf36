"""Effects that alter the mana that is produced (106.12b), or keep it from being lost."""

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare
from engine.abilities.effects.mana import KeepMana, Palette, Produce
from engine.abilities.filters import Is, conjuncts
from engine.abilities.node import Effect, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import YOU
from engine.oracle.grammar.mana import Row
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import phrase, series, vocabulary
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import COLORS

phrase("tapping for mana", "<any object> is tapped for mana")(lambda it: Pattern(("tapped for mana",), fitting(it)))
phrase("tapping for mana", "<any object> is tapped for <bound> mana")(
    lambda it, bound: Pattern(("tapped for mana",), fitting(it), when=Compare(THAT_MUCH, *bound))
)
phrase("tapping for mana", "<any player> tap[s] <any object> for mana")(
    lambda player, it: Pattern(("tapped for mana",), fitting(it), fitting(player))
)
vocabulary(
    "usual mana",
    {
        "any other type": Produce(),
        "any other type and amount": Produce(just_one=True),
        "any other color": Produce(replacing=COLORS),
    },
)
phrase("usual mana", "<color> mana")(lambda color: Produce(replacing=(color,)))


@phrase("production", "<producible> instead of <usual mana>")
def _other_mana(new: Palette, edit: Produce) -> Produce:
    return evolve(edit, types=new.types, palette=None if new.kind == "named" else new, at=-1)


phrase("production", "<multiple> as much of that mana instead")(
    lambda factor: Produce(times=factor) if isinstance(factor, int) else None
)


def _producing(pattern: Pattern, edit: Effect) -> Continuous:
    return Continuous(None, (Replace(pattern, edit, rule=CastingRule.MANA_REPLACED),))


@phrase("continuous", "if <tapping for mana> , (it|that <type word>) produces <production>")
def _it_produces(tapping: Pattern, kind: Types | None, edit: Effect) -> Continuous | None:
    is_the_source = kind is None or (tapping.subject and kind.filter in conjuncts(tapping.subject))
    return _producing(tapping, edit) if is_the_source else None


phrase("continuous", "<bare plural> tapped for mana produce <production>")(
    lambda sources, edit: _producing(Pattern(("tapped for mana",), fitting(sources)), edit)
)
phrase("yield", "<bare plural> produce <mana type>")(lambda sources, types: (sources, types))
series("yields", "yield", "and")


@phrase("continuous effects", "if tapped for mana , <yields> instead of any other type")
def _each_produces(yields: tuple[tuple[Selector, Row], ...]) -> tuple[Continuous, ...]:
    return tuple(_producing(Pattern(("tapped for mana",), fitting(each)), Produce(types)) for each, types in yields)


phrase("continuous", "if you would lose unspent mana , that mana becomes <color of mana> instead")(
    lambda type: Continuous(None, (Replace(Pattern(("mana lost",), player=Is(YOU)), Produce((type,))),))
)
phrase("continuous", "<one player> don't lose unspent [<color>] mana as steps and phases end")(
    lambda players, color: Continuous(players, (KeepMana(color or ""),))
)
