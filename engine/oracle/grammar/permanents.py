"""Tapping and attaching."""

from engine.abilities.effects.permanents import Attach, Tap
from engine.oracle.grammar.sentences import action

action("tap <objects>")(Tap)
action("untap <objects>")(lambda what: Tap(what, tapped=False))
action("attach <objects> to <recipients>")(Attach)
action("unattach <objects>")(lambda what: Attach(what, None))
