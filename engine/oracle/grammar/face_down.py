"""Turning face up and face down (708), and manifesting."""

from engine.abilities.ability import Static
from engine.abilities.changes import Continuous
from engine.abilities.effects.face_down import AsTurnedUp, EnterFaceDown, Manifest, ManifestDread, TurnFace
from engine.abilities.filters import Not, Status
from engine.abilities.node import Ability, Effect, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant
from engine.oracle.grammar.references import fitting, has_target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary

_TURNED_UP = ("turn face up",)

action("turn <objects> face up")(lambda what: TurnFace(what, up=True))
action("turn <objects> face down")(lambda what: TurnFace(what, up=False))
action("manifest <objects>")(Manifest)
action("cloak <objects>")(lambda what: Manifest(what, "cloak"))
action("manifest dread", "manifest dread <multiple>")(ManifestDread)
vocabulary("arrival", {"face down": EnterFaceDown()})
vocabulary("change", {"can't be turned face up": (Cant("be turned face up"),)})
vocabulary("qualifier", {"with a morph ability": Status("morph ability")})

vocabulary("happens", {"(is|are) turned face up": (Pattern(_TURNED_UP),)})
vocabulary("does", {"manifest[s] dread": (Pattern(("manifest dread",)),)})
phrase("does", "turn[s] <any object> face up")(lambda what: (Pattern(_TURNED_UP, fitting(what)),))


@phrase("ability", "as <self> is turned face up , <sentences>")
def _as_turned_up(this: Selector, effect: Effect) -> Ability | None:
    return None if has_target(effect) else Static(Continuous(this, (AsTurnedUp(effect),)))


vocabulary("one state", {"face down": Status("face down"), "face up": Not(Status("face down"))})
vocabulary("way to arrive", {"face up": {"edits": ()}})
