"""What could be done with an object, or in combat: the steps that a table offers its judge."""

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.abilities.ability import Activated, Static
from engine.abilities.offers import IgnoredFor
from engine.abilities.revocable import EndsFor
from engine.abilities.selectors import Fixed
from engine.model.actions import Action, Activate, Cast, PlayLand, Special
from engine.model.objects import Snapshot
from engine.model.questions import Declare, Pairs
from engine.model.refusal import Refusal
from engine.rules.casting.offers import standing_offers
from engine.rules.casting.ways import faces_of
from engine.rules.mana.abilities import is_mana_ability
from engine.rules.outside import COMPANION
from engine.rules.turns.actions import special_action
from engine.scenario.format import Step
from engine.scenario.playing.outcome import Asked
from engine.scenario.playing.playthrough import Playthrough
from engine.scenario.playing.recording import step_for
from engine.scenario.playing.references import References, face_names
from engine.terms.english import capitalized
from engine.terms.zones import Zone

_CAST_FACE_DOWN = frozenset({"morph", "megamorph", "disguise"})
_OWN_WAYS = ("turn_face_up", "unlock", "end_effect", "ignore_effect", "use_effect", COMPANION)


@frozen
class Offer:
    label: str
    step: Step
    is_usual: bool = True
    """Worth showing even when it is refused."""
    is_for_mana: bool = False


def offers(references: References, id: int) -> list[Offer]:
    """Candidates only: `why_not` says which are legal."""
    it = references.world.get(id)
    if it is None or it.object.is_ability:
        return []
    found = [] if it.object.zone in (Zone.BATTLEFIELD, Zone.STACK) else list(_plays(it, references))
    return [*found, *_special_actions(it, references), *_activations(it, references)]


def _plays(it: Snapshot, references: References) -> Iterator[Offer]:
    plain, state = it.object, references.state
    if plain.definition is None:
        return
    faces, names = faces_of(plain), face_names(plain)
    others = () if plain.zone in (Zone.HAND, Zone.COMMAND) else state.turn_order(plain.owner)[1:]
    for player in (plain.owner, *others):
        is_owner = player == plain.owner
        by = "" if is_owner else f" as {state.players[player].name}"
        for face in faces:
            is_land = "Land" in plain.definition.faces[face or 0].types
            action: Action = PlayLand(player, it.id, face) if is_land else Cast(player, it.id, face)
            step = step_for(action, references)
            what = f" {names[face or 0]}" if len(faces) > 1 else " land" * is_land
            is_usual = is_owner and not (face and plain.definition.printed.layout == "transform")
            yield Offer(f"{capitalized(step.verb)}{what}{by}", step, is_usual)
    cast = step_for(Cast(plain.owner, it.id), references)
    if it.has("fuse"):
        yield Offer("Cast both halves", evolve(cast, using=("fuse",)))
    yield Offer("Cast face down", evolve(cast, face_down=True), not _CAST_FACE_DOWN.isdisjoint(it.values.keywords))


def _special_actions(it: Snapshot, references: References) -> Iterator[Offer]:
    plain = it.object

    def offer(label: str, verb: str, face: int | None = None, *, is_usual: bool = True) -> Offer:
        return Offer(label, step_for(Special(it.controller, verb, it.id, face), references), is_usual)

    if plain.zone is Zone.BATTLEFIELD and plain.face_down:
        yield offer("Turn face up", "turn_face_up")
    if plain.zone is Zone.BATTLEFIELD and it.values.has_doors and "unlock" in special_action:
        locked = (each for each in enumerate(face_names(plain)) if each[0] not in plain.unlocked)
        yield from (offer(f"Unlock {name}", "unlock", face) for face, name in locked)
    if COMPANION in plain.marks:
        yield offer("Pay {3} to put it into hand", COMPANION)
    own = (each.effect for each in references.state.effects if each.effect.affected == Fixed((it.id,)))
    if any(isinstance(change, EndsFor) for effect in own for change in effect.changes):
        yield offer("Pay to end the effect", "end_effect")
    if any(isinstance(change, IgnoredFor) for each in it.values.all(Static) for change in each.effect.changes):
        for player in references.state.players:
            step = step_for(Special(player.id, "ignore_effect", it.id), references)
            yield Offer(f"Pay for {player.name} to ignore the effect", step, True)
    if standing_offers(references.state, it.id):
        yield offer("Pay to use the effect", "use_effect")
    if plain.zone not in (Zone.BATTLEFIELD, Zone.STACK):
        for verb in (verb for verb in special_action if verb not in _OWN_WAYS):
            word = verb.replace("_", " ")
            yield offer(capitalized(word), verb, is_usual=it.has(word) and plain.zone is Zone.HAND)


def _activations(it: Snapshot, references: References) -> Iterator[Offer]:
    state = references.state
    for place, ability in enumerate(it.values.all(Activated)):
        if it.object.zone not in ability.zones:
            continue
        text, others = capitalized(ability.text or ability.keyword), state.turn_order(it.controller)[1:]
        for player in (it.controller, *(others if ability.terms else ())):
            step, is_own = step_for(Activate(player, it.id, place), references), player == it.controller
            yield Offer(text if is_own else f"As {step.by}: {text}", step, is_own, is_mana_ability(ability))


def coming_declaration(played: Playthrough, verb: str) -> Asked | None:
    """The choice of attackers ("attack") or blockers ("block") that passing would lead to, if any can be declared.

    All the defending players' choices are put together as one.
    """
    script = (*played.scenario.script, Step(verb, force=True))
    asked = played.replay(evolve(played.scenario, script=script)).asked
    found = [each for each in asked if each.step == len(script) and each.question.topic == verb]
    parts = [each.question for each in found if isinstance(each.question, Declare) and each.question.options]
    if not parts:
        return None

    def check(pairs: Pairs) -> Refusal | None:
        own = ((part.check, tuple(pair for pair in pairs if pair in part.options)) for part in parts)
        return next(filter(None, (why_not(mine) for why_not, mine in own if why_not)), None)

    options = tuple(pair for part in parts for pair in part.options)
    assumed = tuple(pair for part in parts for pair in part.assumed)
    return evolve(found[0], question=evolve(parts[0], options=options, assumed=assumed, check=check), source="open")
