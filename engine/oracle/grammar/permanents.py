"""Tapping and attaching."""

from engine.abilities.effects.library import Rest
from engine.abilities.effects.permanents import Attach, Tap, TapOrUntap
from engine.abilities.filters import places
from engine.abilities.node import Selector
from engine.abilities.selectors import Both, Group, Pronoun
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase
from engine.terms.zones import Zone

action("tap <objects>")(lambda what: None if isinstance(what, Rest) else Tap(what))
action("untap <objects>")(lambda what: Tap(what, tapped=False))
phrase("action", "tap or untap <objects>")(TapOrUntap)
action("attach <objects> to <host>")(
    lambda what, host: (
        None if isinstance(what, Group) and Zone.BATTLEFIELD not in places(what.filter) else Attach(what, host)
    )
)
action("unattach <objects>")(lambda what: Attach(what, None))


@phrase("host", "<recipients>")
def _single(host: Selector) -> Selector | None:
    several = isinstance(host, Both) or getattr(host, "most", 1) != 1 or (isinstance(host, Pronoun) and host.plural)
    return None if several or host.words.lower().startswith("each") else host
