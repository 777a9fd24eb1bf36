"""What a name stands for at one moment, and the name that stands for exactly one object."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import IntEnum

from engine.model.objects import GameObject, Snapshot, is_player
from engine.model.state import State
from engine.rules.world import world_of
from engine.scenario.editing.mentions import split_ability
from engine.scenario.format import Ref
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import Zone


class Labels(dict[int, str]):
    """The `id` of each physical card that has one."""

    def __init__(self) -> None:
        super().__init__()
        self.faces: dict[int, int] = {}
        """For such a card that the board lists under a later face's name, that face."""


class Claim(IntEnum):
    """How an object answers to a name, the strongest first."""

    LABEL = 0
    CURRENT = 1
    PRINTED = 2
    FACE = 3


def is_called(plain: GameObject, name: str, wanted: str) -> bool:
    """Whether `name` is the folded name `wanted`. A token's may have the word "Token" or not."""
    if plain.kind == "token" and name:
        return fold(name).removesuffix(" token") == wanted.removesuffix(" token")
    return fold(name) == wanted


def shown(ref: Ref) -> str:
    return ref.name if ref.nth is None else f"{ref.name} (number {ref.nth})"


class References:
    def __init__(self, state: State, labels: Labels) -> None:
        self.state = state
        self.world = world_of(state)
        self.labels = labels
        self._found: dict[Ref, list[int]] = {}

    def player(self, name: str) -> int | None:
        return next((player.id for player in self.state.players if fold(player.name) == fold(name)), None)

    def seat(self, name: str | None, default: int) -> int:
        if name is None:
            return default
        if (seat := self.player(name)) is None:
            raise InputError(f'there is no player "{name}"')
        return seat

    def named(self, ref: Ref) -> list[int]:
        """All in the game that it could stand for, the preferred first."""
        if ref not in self._found:
            self._found[ref] = self.ranked(ref, self.state.objects)
        return self._found[ref]

    def required(self, ref: Ref) -> list[int]:
        if not (found := self.named(ref)):
            raise InputError(f'"{shown(ref)}" names nothing in the game at this point')
        return found

    def among(self, ref: Ref, options: Collection[int]) -> list[int]:
        """The options that it could stand for. These may be objects that have since left their zones."""
        allowed = set(options)
        gone = [id for id in options if not is_player(id) and id not in self.state.objects]
        found = self.ranked(ref, [*self.state.objects, *gone]) if gone else self.named(ref)
        return [id for id in found if id in allowed]

    def distinct(self, refs: Sequence[Ref], options: Collection[int]) -> list[int | None]:
        """A different option for each reference, or None where none is left. The most exact ones choose first."""
        fitting = [self.among(ref, options) for ref in refs]
        chosen: dict[int, int | None] = {}
        taken: set[int | None] = set()
        for place in sorted(range(len(refs)), key=lambda place: len(fitting[place])):
            chosen[place] = next((id for id in fitting[place] if id not in taken), None)
            taken.add(chosen[place])
        return [chosen[place] for place in range(len(refs))]

    def ranked(self, ref: Ref, ids: Iterable[int]) -> list[int]:
        if (seat := self.player(ref.name)) is not None:
            return [seat] if ref.nth in (None, 1) else []
        wanted = fold(ref.name)
        claims = {id: claim for id in ids if (claim := self.claim(id, wanted)) is not None}
        if Claim.LABEL in claims.values():
            claims = {id: claim for id, claim in claims.items() if claim is Claim.LABEL}
        elif any(self._is_whole_name(id, wanted) for id in claims):
            claims = {id: claim for id, claim in claims.items() if claim is not Claim.FACE or self._is_twin(id, claims)}
        found = sorted(claims, key=self.order)
        if ref.nth is not None:
            return found[ref.nth - 1 : ref.nth]
        return sorted(found, key=lambda id: claims[id] > Claim.CURRENT)

    def order(self, id: int) -> tuple[int, int]:
        """The stack from its top, then the earliest timestamp, then what is gone."""
        if (plain := self.state.objects.get(id)) is None:
            return 2, id
        return (0, -self.state.stack.index(id)) if plain.zone is Zone.STACK else (1, plain.timestamp)

    def claim(self, id: int, wanted: str) -> Claim | None:
        """How an object answers to a folded name, if it does."""
        if (it := self.world.known(id)) is None:
            return None
        plain = it.object
        if any(each.card in self.labels and fold(self.labels[each.card]) == wanted for each in plain.pieces):
            return Claim.LABEL
        if plain.is_ability:
            name, suffix = split_ability(wanted)
            source = plain.context.source if plain.context else None
            if source is None:
                return Claim.CURRENT if wanted == "ability" else None
            return self.claim(source, name) if suffix else None
        if is_called(plain, it.values.name, wanted) or (not it.values.name and wanted == plain.kind):
            return Claim.CURRENT
        if any(is_called(each, printed_name(each), wanted) for each in (plain, *plain.components)):
            return Claim.PRINTED
        return Claim.FACE if wanted in map(fold, (*face_names(plain), *it.values.names)) else None

    def _is_whole_name(self, id: int, wanted: str) -> bool:
        it = self.world.known(id)
        return it is not None and it.object.kind == "card" and fold(printed_name(it.object)) == wanted

    def _is_twin(self, id: int, claims: Mapping[int, Claim]) -> bool:
        """Whether another copy of the same card answers to the name more strongly."""
        definitions = {each: it.object.definition for each in claims if (it := self.world.known(each))}
        return any(claims[each] is not Claim.FACE and definitions[each] is definitions[id] for each in definitions)

    def to(self, id: int, name: str | None = None) -> Ref:
        """A reference that stands for this and nothing else, under `name` if that is given."""
        if is_player(id):
            return Ref(self.state.players[id].name)
        ids = {*self.state.objects, id}
        for each in [name] if name else self._names(id):
            if id in (found := self.ranked(Ref(each), ids)):
                return Ref(each) if len(found) == 1 else Ref(each, sorted(found, key=self.order).index(id) + 1)
        raise InputError(f"{self.world.name(id)} cannot be told from what else has its name; give it an id")

    def _names(self, id: int) -> list[str]:
        it: Snapshot | None = self.world.known(id)
        if it is None:
            return []
        plain = it.object
        names = [self.labels.get(plain.card, "")]
        if plain.is_ability:
            source = plain.context.source if plain.context else None
            names += ["ability"] if source is None else [f"{name} ability" for name in self._names(source)]
        else:
            names += [it.values.name, printed_name(plain), plain.kind]
        return [name for name in names if name]


def printed_name(plain: GameObject) -> str:
    return plain.definition.printed.name if plain.definition else plain.printed.name


def face_names(plain: GameObject) -> list[str]:
    return [face.name for face in plain.definition.printed.faces] if plain.definition else []
