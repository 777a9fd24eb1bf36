"""Effects and abilities about other abilities' triggering (603.2d, 603.3b). A <cause> is a tuple of patterns."""

from engine.abilities.changes import Continuous
from engine.abilities.effects.triggers import THAT_ABILITY
from engine.abilities.filters import ITSELF, Relation, all_of, any_of, conjuncts, places
from engine.abilities.node import Ability, Condition, Effect, Filter, Node, Selector, substitute
from engine.abilities.patterns import TriggeredBy
from engine.abilities.rule_changes import AlterTriggers
from engine.abilities.selectors import All, Pronoun
from engine.oracle.grammar.combat.parties import description
from engine.oracle.grammar.events import each_with, on
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import Zone

vocabulary(
    "causing",
    {
        "entering [the battlefield]": on("enters"),
        "dying": on("dies"),
        "leaving the battlefield": on("leaves"),
        "attacking": on("attack"),
    },
)
phrase("causing", "being dealt <damage kinds>")(lambda kinds: on(*kinds))
includes("causings", "<causing>")
series("causing options", "causing", "or")
phrase("causings", "<causing options>")(lambda options: sum(options, ()))
includes("causer", "<any object>", "<bare plural>")


@phrase("causer", "<any object> or <any object>")
def _either_causer(first: Selector, second: Selector) -> Selector:
    """In "an Elf or another Druid you control", you control both."""
    theirs = [part for part in conjuncts(fitting(second)) if _is_about_control(part)]
    is_open = isinstance(first, All) and not any(map(_is_about_control, conjuncts(first.filter)))
    return All(any_of(all_of(fitting(first), *theirs) if is_open and theirs else fitting(first), fitting(second)))


def _is_about_control(part: Filter) -> bool:
    return isinstance(part, Relation) and part.relation == "controller"


phrase("cause", "<causer> <causings>")(lambda subject, patterns: each_with(patterns, subject=fitting(subject)))
phrase("cause", "<causer> dealing <damage kinds> [to <parties>]")(
    lambda source, kinds, whom: on(*kinds, subject=whom and description(whom), other=fitting(source))
)
vocabulary("causing deed", {"drawing": on("draw"), "casting": on("cast"), "copying": on("copy")})
phrase("causing deed", "<causing deed> or <causing deed>")(lambda first, second: first + second)
phrase("cause", "<any player> <causing deed> <any object>")(
    lambda player, deeds, what: each_with(deeds, player=fitting(player), subject=fitting(what))
)

vocabulary("cause", {"turning a face-down permanent face up": on("turn face up")})
phrase("cause", "<causer> entering under <whose> control")(
    lambda subject, whose: on("enters", subject=all_of(fitting(subject), Relation("controller", whose)))
)

vocabulary("whose trigger", {"a triggered ability": False, "a triggered ability of that creature": True})


@phrase("triggered", "whenever <cause> causes <whose trigger> to trigger , <instructions>")
def _on_a_triggering(causes: Patterns, own: bool, effect: Effect) -> Ability | None:
    def named(node: Node) -> Selector | None:
        is_ability = isinstance(node, Pronoun) and (node.possessive or places(node.noun or ITSELF) == {Zone.STACK})
        return THAT_ABILITY if is_ability else None

    return triggered(on("trigger", when=TriggeredBy(causes, own)), None, substitute(effect, named))


_AGAIN = "(that ability|it) triggers an additional time"


@phrase("continuous", f"if <cause> causes a triggered ability of <causer> to trigger , {_AGAIN}")
def _again_when_caused(causes: Patterns, source: Selector) -> Continuous:
    return Continuous(None, (AlterTriggers(causes, fitting(source)),))


@phrase("continuous", f"if (a triggered|an) ability of <causer> triggers [while <condition>] , {_AGAIN}")
def _again(source: Selector, condition: Condition | None) -> Continuous:
    return Continuous(None, (AlterTriggers((), fitting(source)),), condition=condition)


@phrase("continuous", "<cause> don't cause abilities [of <causer>] to trigger")
def _silence(causes: Patterns, source: Selector | None) -> Continuous:
    return Continuous(None, (AlterTriggers(causes, fitting(source) if source else None, silences=True),))
