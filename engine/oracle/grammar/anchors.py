"""Anchor words: a permanent enters with its controller's choice of one of two abilities (614.12c).

The words before the bullets are gone by now, like other words before a dash. They stand in the order of the choice.
"""

from collections.abc import Iterator

from engine.abilities.ability import Compound, Static
from engine.abilities.changes import AddAbilities, Continuous
from engine.abilities.conditions import ChoseLabel
from engine.abilities.effects.flow import ChooseWord
from engine.abilities.filters import ITSELF
from engine.abilities.node import Ability, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import THIS
from engine.oracle.binding import Unbound, bound
from engine.oracle.kernel import Reading, lexical, phrase
from engine.oracle.lines import with_text
from engine.oracle.words import CAPITALIZED, Words


@lexical("anchor words", CAPITALIZED)
def _anchor_words(words: Words, at: int) -> Iterator[Reading]:
    if words.lower[at - 1] == "choose" and words.lower[at + 1 : at + 2] == ["or"]:
        pair = tuple(words.written[at : at + 3 : 2])
        if all(map(str.istitle, pair)):
            yield pair, at + 3


@phrase("ability", "as <self> enters , choose <anchor words> . \n • <ability> \n • <ability>")
def _anchored(_: Selector, labels: tuple[str, ...], *abilities: Ability) -> Ability | None:
    choice = Replace(Pattern(("enters",), ITSELF), ChooseWord("label", labels))
    try:
        granted = [AddAbilities((with_text(bound(each), each.words),)) for each in abilities]
    except Unbound:
        return None
    cases = (
        Static(Continuous(THIS, (change,), condition=ChoseLabel(label)))
        for label, change in zip(labels, granted, strict=True)
    )
    return Compound((Static(Continuous(None, (choice,))), *cases))
