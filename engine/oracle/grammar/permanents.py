"""Tapping and attaching."""

from engine.abilities.effects.library import Rest
from engine.abilities.effects.permanents import Attach, Tap, TapOrUntap
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase

action("tap <objects>")(lambda what: None if isinstance(what, Rest) else Tap(what))
action("untap <objects>")(lambda what: Tap(what, tapped=False))
phrase("action", "tap or untap <objects>")(TapOrUntap)
action("attach <objects> to <recipients>")(Attach)
action("unattach <objects>")(lambda what: Attach(what, None))
