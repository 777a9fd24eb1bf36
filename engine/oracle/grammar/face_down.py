"""Turning face up and face down (708), and manifesting."""

from attrs import evolve

from engine.abilities.ability import Compound, Static
from engine.abilities.changes import Continuous
from engine.abilities.effects.copies import BecomeCopy
from engine.abilities.effects.face_down import AsTurnedUp, EnterFaceDown, Manifest, ManifestDread, TurnFace
from engine.abilities.effects.flow import May
from engine.abilities.filters import Not, Status
from engine.abilities.node import Ability, Effect, Node, Selector, substitute
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant, Precedence
from engine.abilities.selectors import Pronoun
from engine.oracle.grammar.entering import entering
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
vocabulary("happens", {"(is|are) turned face down": (Pattern(("turn face down",)),)})
vocabulary("does", {"manifest[s] dread": (Pattern(("manifest dread",)),)})
phrase("does", "turn[s] <any object> face up")(lambda what: (Pattern(_TURNED_UP, fitting(what)),))


@phrase("ability", "as <self> is turned face up , <sentences>")
def _as_turned_up(this: Selector, effect: Effect) -> Ability | None:
    return None if has_target(effect) else Static(Continuous(this, (AsTurnedUp(effect),)))


@phrase("ability", "as <self> enters or is turned face up , <sentences>")
def _either_way(this: Selector, effect: Effect) -> Ability | None:
    """Only copying is done alike to a permanent and to one that is yet to enter."""

    def of_this(node: Node) -> Node | None:
        if isinstance(node, Continuous) and node.affected == Pronoun() and isinstance(node.changes[0], BecomeCopy):
            return evolve(node, affected=this)
        return None

    copying = substitute(effect, of_this)
    if copying == effect or (turning := _as_turned_up(this, copying)) is None:
        return None
    return Compound((Static(entering(this, copying, precedence=Precedence.COPY)), turning))


_FACE_DOWN_IF_WISHED = May(EnterFaceDown(words="have it enter face down"))
vocabulary("arrival", {"face up or face down": _FACE_DOWN_IF_WISHED})
vocabulary("one state", {"face down": Status("face down"), "face up": Not(Status("face down"))})
vocabulary("way to arrive", {"face up": {"edits": ()}})
