"""Instructions about creatures in combat, and the keyword actions of combat and destruction."""

from functools import partial

from attrs import evolve

from engine.abilities.ability import own
from engine.abilities.changes import Continuous, Duration
from engine.abilities.combat import AsItAttacks
from engine.abilities.effects.combat import (
    Attain,
    BecomeBlocked,
    DenyRegeneration,
    EnterAttacking,
    EnterBlocking,
    Exert,
    Regenerate,
    RemoveFromCombat,
    Reselect,
)
from engine.abilities.effects.flow import If, May, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import Is
from engine.abilities.node import Ability, Condition, Effect, Node, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant
from engine.abilities.selectors import YOU, All, Both, Pronoun
from engine.oracle.grammar.combat.permissions import GOADED
from engine.oracle.grammar.continuous import Changes
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary

_UNTIL_YOUR_NEXT_TURN = Duration(until=Pattern(("turn",), player=Is(YOU)))

phrase("arrival", "attacking [<parties>]")(EnterAttacking)
phrase("arrival", "blocking <named object>")(EnterBlocking)
phrase("arrival", "blocking <plain target>")(lambda target: EnterBlocking(target) if target.most == 1 else None)


action("remove <objects> from combat")(RemoveFromCombat)
action("regenerate <objects>")(Regenerate)
action("exert <objects>")(Exert)


vocabulary("only players", {"player": True, "player or permanent": False})
action("reselect which <only players> <objects> is attacking")(lambda only, attackers: Reselect(attackers, only))
phrase("statement", "<objects> become[s] blocked")(BecomeBlocked)
phrase("statement", "<objects> become[s] saddled until end of turn")(partial(Attain, "saddled"))


def _designating(changes: Changes, objects: Selector) -> Effect:
    """Only those that fit now are affected, although the effect changes the rules."""
    return Continuous(Both((objects,)) if isinstance(objects, All) else objects, changes, _UNTIL_YOUR_NEXT_TURN)


action("goad <objects>")(partial(_designating, GOADED))
action("detain <objects>")(partial(_designating, (Cant("attack"), Cant("block"), Cant("have its abilities activated"))))


@action("tap and goad <objects>")
def _and_goad(them: Selector, *, tapped: bool = True) -> Effect | None:
    return in_order(Tap(them, tapped=tapped), _designating(GOADED, them)) if isinstance(them, Pronoun) else None


action("untap and goad <objects>")(partial(_and_goad, tapped=False))


@phrase("ability", "[if <condition> ,] you may exert <named object> as (it|he|she) attacks . [<sentences>]")
def _exert_as_it_attacks(condition: Condition | None, this: Selector, then: Effect | None) -> Ability | None:
    """701.43d."""
    if then and not then.words.startswith("When you do"):
        return None
    option = in_order(May(Exert(this, words="exert it")), *filter(None, [then]))
    return own(AsItAttacks(If(condition, option) if condition else option))


def _final(node: Node) -> Effect | None:
    if isinstance(node, MoveTo) and node.verb == "destroy":
        return evolve(node, edits=(*node.edits, DenyRegeneration()))
    return None


def _without_regeneration(effect: Effect) -> Effect | None:
    return (_final(effect) or substitute(effect, _final)) if any(map(_final, walk(effect))) else None


_DESTROYED = "(it|they|that creature|those creatures|(a creature|creatures|artifacts) destroyed this way)"
vocabulary("rider", {f"{_DESTROYED} can't be regenerated": _without_regeneration})


@phrase("statement", "<any object> can't be regenerated <duration>", "<bare plural> can't be regenerated <duration>")
def _no_regeneration(objects: Selector, duration: Duration) -> Effect:
    return Continuous(objects, (Cant("be regenerated"),), duration)
