"""The effects that some kinds of counter create for the permanent that they are on (122.1)."""

from engine.abilities.amounts import CountersOn
from engine.abilities.changes import Continuous, ModifyPT
from engine.abilities.conditions import Fits
from engine.abilities.effects.damage import Aftermath, Prevent
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.permanents import RemoveCounters
from engine.abilities.filters import ITSELF, PLAYER, HasType
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import HOST, THIS
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone

_STUN = Replace(Pattern(("untap",), ITSELF), cancels=True, afterward=RemoveCounters(THIS, "stun"), rule=EffectRule.STUN)
_FINALITY = Replace(Pattern(("dies",), ITSELF), Divert(Zone.EXILE), rule=EffectRule.FINALITY)
_SHIELD = Replace(
    Pattern(("destroy",), ITSELF, PLAYER),  # A state-based action has no player.
    cancels=True,
    afterward=RemoveCounters(THIS, "shield"),
    rule=EffectRule.SHIELD,
)
_SHIELD_FROM_DAMAGE = Replace(
    Pattern(("damage",), ITSELF), Prevent(), afterward=Aftermath(RemoveCounters(THIS, "shield")), rule=EffectRule.SHIELD
)

COUNTER_EFFECTS = {
    "stun": Continuous(None, (_STUN,), words="stun counter"),
    "finality": Continuous(None, (_FINALITY,), words="finality counter"),
    "shield": Continuous(None, (_SHIELD, _SHIELD_FROM_DAMAGE), words="shield counter"),
    "hone": Continuous(
        HOST, (ModifyPT(CountersOn("hone", THIS), 0),), condition=Fits(THIS, HasType("Equipment")), words="hone counter"
    ),
}
