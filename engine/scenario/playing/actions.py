"""The actions that a step may stand for. A name may fit several objects, and the first legal action is meant."""

from collections.abc import Iterator

from engine.abilities.ability import Activated, Triggered, Unread
from engine.abilities.node import Ability
from engine.model.actions import (
    Action,
    Activate,
    Adjust,
    ApplyEffect,
    Cast,
    Concede,
    MoveCard,
    PlayLand,
    PutOnStack,
    RemoveFromStack,
    Special,
)
from engine.model.objects import Snapshot, is_player
from engine.model.refusal import Illegal, Refusal
from engine.oracle import compile_effect
from engine.rules.unstated import event_parties, reads_amount
from engine.scenario.format import Ref, Step
from engine.scenario.playing.cards import JUDGES_EFFECT, starts_with, text_of
from engine.scenario.playing.outcome import UnreadLine
from engine.scenario.playing.references import References, face_names, shown
from engine.terms.citations.casting import CastingRule
from engine.terms.english import listed
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import Zone


class UnreadEffect(Exception):
    """The wording of an `effect` step was not read."""


def actions_for(step: Step, references: References, *, any_way: bool = False) -> list[Action]:
    """Never empty. With `any_way`, what the step leaves out may be done in any way."""
    if step.verb in ("effect", "concede", "move", "adjust", "trigger", "miss", "remove"):
        return [override_for(step, references)]
    if step.subject is None:
        objects = [references.world[id] for id in sorted(references.state.objects, key=references.order)]
    else:
        objects = _objects(step.subject, references)
    objects = _worth_trying(objects, references)
    if step.verb == "activate":
        return _activations(step, objects, references, any_way)
    return [action for it in objects for action in _uses(step, it, references, any_way)]


def card_of(action: Action) -> int | None:
    if isinstance(action, Activate):
        return action.source
    return action.card if isinstance(action, Cast | PlayLand | Special) else None


def remoteness(action: Action, references: References) -> tuple[bool, int]:
    """When every action is refused, the reason to give is that of the least remote."""
    if (card := card_of(action)) is None:
        return False, 0
    it = references.world[card]
    near = [Zone.HAND, Zone.COMMAND, Zone.EXILE, Zone.GRAVEYARD]
    near.insert(len(near) if isinstance(action, Cast | PlayLand) else 0, Zone.BATTLEFIELD)
    return it.controller != action.player, near.index(it.object.zone) if it.object.zone in near else len(near)


def _objects(ref: Ref, references: References) -> list[Snapshot]:
    if is_player((named := references.required(ref))[0]):
        raise InputError(f"{ref.name} is a player, and this step needs a card")
    return [references.world[id] for id in named]


def _worth_trying(objects: list[Snapshot], references: References) -> list[Snapshot]:
    """Nothing is played from inside a library, so those cards are tried only if there are no others."""
    state = references.state
    tops = {id for player in state.players for id in state.zone(Zone.LIBRARY, player.id)[-1:]}
    return [it for it in objects if it.object.zone is not Zone.LIBRARY or it.id in tops] or objects[:1]


def _uses(step: Step, it: Snapshot, references: References, any_way: bool) -> Iterator[Action]:
    player, named = references.seat(step.by, it.controller), _named_face(step, it, references)
    if step.verb == "cast":
        if not step.face_down:
            yield from (Cast(player, it.id, face) for face in _faces(step, it, named, any_way))
        if step.face_down or (any_way and step.face_down is None and not step.using):
            yield Cast(player, it.id, face_down=True)
    elif step.verb == "play":
        yield from (PlayLand(player, it.id, face) for face in _faces(step, it, named, True))
    else:
        verb = fold(str(step.ability)).replace(" ", "_") if step.verb == "special" and step.ability else step.verb
        yield Special(player, verb, it.id, named)


def _named_face(step: Step, it: Snapshot, references: References) -> int | None:
    names, wanted = [fold(name) for name in face_names(it.object)], fold(step.subject.name) if step.subject else ""
    if len(names) > 1 and wanted in names:
        return names.index(wanted)
    card = it.object.card
    return references.labels.faces.get(card) if wanted == fold(references.labels.get(card, "")) else None


def _faces(step: Step, it: Snapshot, named: int | None, any_way: bool) -> list[int | None]:
    definition = it.object.definition
    if definition is None or len(definition.faces) < 2 or "fuse" in (step.using or ()):
        return [None]
    every: list[int | None] = list(range(len(definition.faces)))
    layout = definition.printed.layout
    if layout == "transform" and named in (None, 0) and step.using:
        return every  # A cost such as disturb casts the other face.
    if named is not None:
        return [named]
    return every if any_way or layout == "split" else [0]


def abilities_named(it: Snapshot, abilities: tuple[Ability, ...], wanted: str | int | None) -> list[int]:
    if isinstance(wanted, int):
        return [wanted - 1] if wanted <= len(abilities) else []
    return [place for place, each in enumerate(abilities) if wanted is None or starts_with(it.values, each, wanted)]


def _activations(step: Step, objects: list[Snapshot], references: References, any_way: bool) -> list[Action]:
    found: list[Action] = []
    for it in objects:
        abilities = it.values.all(Activated)
        places = abilities_named(it, abilities, step.ability)
        working = [place for place in places if it.object.zone in abilities[place].zones]
        if step.ability is None and step.subject and not any_way and len({abilities[n] for n in working}) > 1:
            texts = listed((f"“{abilities[place].text}”" for place in working), "or")
            raise InputError(f'{references.world.name(it.id)} has several abilities; say with "ability" which: {texts}')
        tried = working or (places if step.subject else [])
        found += [Activate(references.seat(step.by, it.controller), it.id, place) for place in tried]
    if not found:
        holder = f"{references.world.name(objects[0].id)} has no" if step.subject else "nothing has an"
        which = "" if step.ability is None else f" “{step.ability}”"
        raise Illegal(Refusal(CastingRule.ACTIVATE, f"{holder} activated ability{which}"))
    return found


def stackable(it: Snapshot) -> tuple[Ability, ...]:
    return tuple(each for each in it.values.working if isinstance(each, Activated | Triggered | Unread))


def override_for(step: Step, references: References) -> Action:
    active = references.state.turn.active
    if step.verb == "concede":
        return Concede(references.seat(step.by, active))
    if step.verb == "effect":
        if isinstance(effect := compile_effect(step.text), Unread):
            raise UnreadEffect(UnreadLine(JUDGES_EFFECT, effect.line, effect.stopped_at))
        return ApplyEffect(references.seat(step.by, active), effect)
    assert step.subject is not None
    if step.verb == "adjust":
        return _adjustment(step, step.subject, references)
    if step.verb in ("miss", "remove"):
        return _removal(step, step.subject, references)
    objects = _objects(step.subject, references)
    if step.verb == "move":
        assert step.to is not None
        it = min(objects, key=lambda it: it.object.zone is step.to)
        if it.object.is_ability or step.to is Zone.STACK:
            raise InputError('"move" is for cards, between zones other than the stack; use "cast" or "remove"')
        if it.object.zone is step.to is Zone.BATTLEFIELD:
            raise InputError(f"{references.world.name(it.id)} is already on the battlefield")
        return MoveCard(references.seat(step.by, it.object.owner), it.id, step.to)
    for it in sorted(objects, key=lambda it: it.object.zone is not Zone.BATTLEFIELD):
        abilities = stackable(it)
        places = abilities_named(it, abilities, step.ability)
        if step.ability is None and len(places) > 1:
            texts = listed((f"“{text_of(each)}”" for each in abilities), "or")
            raise InputError(f'{shown(step.subject)} has several abilities; say with "ability" which: {texts}')
        if places:
            ability = abilities[places[0]]
            if len(step.about) > len(event_parties(ability)) or (step.amount is not None and not reads_amount(ability)):
                raise InputError(f"“{text_of(ability)}” does not speak of all that is given of its trigger event")
            about = tuple(references.required(ref)[0] for ref in step.about)
            return PutOnStack(references.seat(step.by, it.controller), it.id, ability, about, step.amount)
    raise InputError(f"{shown(step.subject)} has no such ability to put on the stack")


def _adjustment(step: Step, subject: Ref, references: References) -> Adjust:
    named, objects = references.required(subject), references.state.objects
    id = min(named, key=lambda id: not is_player(id) and objects[id].zone is not Zone.BATTLEFIELD)
    if step.life is not None and not is_player(id):
        raise InputError(f"{shown(subject)} is not a player, and has no life total")
    if (step.tapped, step.damage) != (None, None) and (is_player(id) or objects[id].zone is not Zone.BATTLEFIELD):
        raise InputError(f"{shown(subject)} is not a permanent, so it can't be tapped or have damage")
    counters = tuple((step.counters or {}).items())
    return Adjust(references.world.controller(id), id, step.life, counters, step.tapped, step.damage)


def _removal(step: Step, subject: Ref, references: References) -> RemoveFromStack:
    stack, missed = references.state.stack, step.verb == "miss"
    named = references.among(subject, stack) + references.among(Ref(f"{subject.name} ability", subject.nth), stack)
    for it in map(references.world.__getitem__, named):
        ability = it.object.ability
        is_meant = ability is not None and fold(ability.text).startswith(fold(str(step.ability or "")))
        if isinstance(step.ability, int) and it.object.context and it.object.context.source is not None:
            source = references.world.known(it.object.context.source)
            is_meant = source is not None and stackable(source)[step.ability - 1 : step.ability] == (ability,)
        if not missed or (it.object.kind == "triggered" and is_meant):
            return RemoveFromStack(it.controller, it.id, missed)
    raise InputError(f'"{shown(subject)}" names no {"triggered ability" if missed else "object"} on the stack')
