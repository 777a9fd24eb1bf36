"""Wording about targets: describing them, forbidding them and changing them (115)."""

from attrs import evolve

from engine.abilities.changes import Continuous
from engine.abilities.conditions import Fits
from engine.abilities.effects.stack import ChangeTargets
from engine.abilities.filters import OPPONENT, Is, Relation, Status, conjuncts
from engine.abilities.node import Change, Effect, Filter, Selector
from engine.abilities.rule_changes import Can, Cant
from engine.abilities.selectors import EVENT_SUBJECT, All, Group, Only, Related
from engine.abilities.spells import TargetsOnly
from engine.oracle.grammar.casting.spells import is_on_stack
from engine.oracle.grammar.continuous import Effects
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary

vocabulary(
    "possession", {"a single target": Status("with a single target"), "one or more targets": Status("with targets")}
)
phrase("only target", "only <any object>", "only <any player>")(lambda what: TargetsOnly(fitting(what)))
phrase("only target", "only a single <noun>")(lambda noun: TargetsOnly(noun.filter))
includes("open qualifier", "that targets <only target>")
phrase("fact", "<known object> targets <only target>")(Fits)

action("change the target[s] of <objects> [to <recipients>]")(lambda of, to: ChangeTargets(of, "all", to))
action("change <its> target [to <recipients>]")(lambda of, to: ChangeTargets(of, "all", to))


@action("change the target of <group> if that target is <party>")
def _if_aimed_at(spell: Group, party: Selector) -> Effect | None:
    """It is asked on resolution, and so does not limit which spell can be targeted."""
    has_one = Status("with a single target") in conjuncts(spell.filter)
    return ChangeTargets(Only(spell, Relation("target", party)), "all") if has_one else None


action("change the target to <recipients> if able")(lambda to: ChangeTargets(EVENT_SUBJECT, "all", to))


@phrase("sentences", "<sentences> the new target must be (a|an) <noun> .")
def _new_target_must_be(effect: Effect, noun: Noun) -> Effect | None:
    return evolve(effect, to=All(noun.filter)) if isinstance(effect, ChangeTargets) and effect.to is None else None


action("change a target of <objects> to <recipients>")(lambda of, to: ChangeTargets(of, "one", to))
action("change any targets of <objects>")(lambda of: ChangeTargets(of, "any"))


@action("choose new targets for <objects>")
def _new_targets(of: Selector) -> Effect | None:
    """Those of a copy are chosen as it is made (707.10c)."""
    return None if "cop" in of.words else ChangeTargets(of, "any")


@phrase("targeter", "<noun>")
def _targeter(noun: Noun) -> Filter | None:
    return noun.filter if noun.plural and is_on_stack(noun.filter) else None


@phrase("change", "can't be the target[s] of <targeter>")
def _untargetable(by: Filter) -> tuple[Change, ...]:
    return (Cant("be targeted", by),)


phrase("qualifier", "<named object> targets")(lambda it: Is(Related("target", as_possessive(it))))


@phrase("targetable", "can be the target[s] of <targeter> <as though without>")
def _despite(by: Filter, keyword: str) -> tuple[Change, ...] | None:
    return (Can(f"be targeted despite {keyword}", by),) if keyword in ("hexproof", "shroud") else None


includes("change", "<targetable>")


@phrase("continuous effects", "your opponents and <bare plural> <targetable>")
def _players_too(permanents: Selector, changes: tuple[Change, ...]) -> Effects:
    return tuple(Continuous(each, changes) for each in (All(OPPONENT), permanents))
