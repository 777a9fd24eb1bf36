"""Tapping and attaching."""

from engine.abilities.effects.library import Rest
from engine.abilities.effects.permanents import Attach, Tap, TapOrUntap
from engine.abilities.filters import Not, Relation, conjuncts, places
from engine.abilities.node import Selector, substitute
from engine.abilities.selectors import Both, Group, Pronoun, Target
from engine.oracle.binding.others import is_open
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase
from engine.terms.zones import Zone

action("tap <objects>")(lambda what: None if isinstance(what, Rest) else Tap(what))
action("untap <objects>")(lambda what: Tap(what, tapped=False))
phrase("action", "tap or untap <objects>")(TapOrUntap)
action("unattach <objects>")(lambda what: Attach(what, None))


@action("attach <objects> to <host>")
def _attach(what: Selector, host: Selector) -> Attach | None:
    """In "target Aura attached to a creature to another creature", it is other than that one."""
    if isinstance(what, Group) and Zone.BATTLEFIELD not in places(what.filter):
        return None
    parts = conjuncts(what.filter) if isinstance(what, Target) else ()
    if any(isinstance(part, Relation) and part.relation == "host" for part in parts):
        host = substitute(host, lambda node: Not(Relation("attachment", what)) if is_open(node) else None)
    return Attach(what, host)


@phrase("host", "<recipients>")
def _single(host: Selector) -> Selector | None:
    several = isinstance(host, Both) or getattr(host, "most", 1) != 1 or (isinstance(host, Pronoun) and host.plural)
    return None if several or host.words.lower().startswith("each") else host
