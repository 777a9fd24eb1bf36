"""What happens only to some kinds of card: transforming, doors, and merging."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.abilities.changes import Modification
from engine.abilities.node import Layer
from engine.model.characteristics import FACE_DOWN, Characteristics
from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.events.zones import carried_over
from engine.model.objects import GameObject
from engine.model.state import Lasting
from engine.model.stickers import stickers_on, with_stickers
from engine.terms.zones import Zone

OTHERS_GO = "its other cards go to"
CAME_APART = "came apart from"
TRANSFORMED_SINCE = "transformed since"
"""In the context of an ability whose source has transformed since it was put on the stack or created (701.27f)."""


def turned_over(plain: GameObject) -> GameObject:
    return evolve(plain, face=None if plain.face else 1)


@frozen(kw_only=True)
class Transformed(Event):
    kind: ClassVar = "transform"
    subject: int
    was: str
    """Its name until now."""

    def apply(self, draft: Draft) -> None:
        draft.turn_over(self.subject, face=turned_over(draft.objects[self.subject]).face)
        for id in draft.state.zone(Zone.STACK):
            if (stacked := draft.objects.get(id)) and stacked.context:
                draft.change(id, context=self._noted(stacked.context))
        effects = draft.state.effects
        if any(each.context.source == self.subject for each in effects):
            draft.set(effects=tuple(evolve(each, context=self._noted(each.context)) for each in effects))

    def _noted(self, context: Context) -> Context:
        return context.with_number(TRANSFORMED_SINCE, 1) if context.source == self.subject else context

    def sentence(self, name: Namer) -> str:
        now = name(self.subject)
        return f"{self.was} transforms" + (f" into {now}" if now != self.was else "")


@frozen(kw_only=True)
class Flipped(Event):
    kind: ClassVar = "flipped"
    subject: int
    was: str

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, marks=draft.objects[self.subject].marks.set("flipped", True))

    def sentence(self, name: Namer) -> str:
        now = name(self.subject)
        return f"{self.was} flips" + (f", and is now {now}" if now != self.was else "")


@frozen(kw_only=True)
class DoorTurned(Event):
    kind: ClassVar = "door"
    also: ClassVar = ("unlock", "fully unlock", "door 0", "door 1", "this door")
    subject: int
    door: int
    door_name: str
    unlocked: tuple[int, ...]
    """The doors that are unlocked afterward."""

    @property
    def kinds(self) -> tuple[str, ...]:
        if self.door not in self.unlocked:
            return ("door",)
        return "door", "unlock", f"door {self.door}", *["fully unlock"] * (len(self.unlocked) == 2)

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, marks=draft.objects[self.subject].marks.set("unlocked", self.unlocked))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} {'unlocks' if self.door in self.unlocked else 'locks'} the door {self.door_name}"


@frozen(kw_only=True)
class CopyPrepared(Event):
    """The subject's prepare spell is copied into exile (722.3c)."""

    kind: ClassVar = "copy prepared"
    subject: int
    copy: GameObject

    def apply(self, draft: Draft) -> None:
        draft.add(self.copy)
        draft.change(self.subject, marks=draft.objects[self.subject].marks.set("prepared", self.copy.card))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} creates a copy of {name(self.subject)}'s spell {self.copy.printed.name} in exile"


@frozen(kw_only=True)
class Melded(Event):
    """The subject is the second card, which is now a part of the permanent `other`."""

    kind: ClassVar = "meld"
    subject: int
    first: str

    def apply(self, draft: Draft) -> None:
        if whole := draft.objects.get(self.other or 0):  # 123.5a
            both = (*stickers_on(whole), *stickers_on(draft.objects[self.subject]))
            draft.change(whole.id, marks=with_stickers(whole, tuple(sorted(both, key=lambda s: s.timestamp))).marks)
        draft.remove(self.subject)

    def sentence(self, name: Namer) -> str:
        return f"{self.first} and {name(self.subject)} are melded into {name(self.other)}"


@frozen
class Mutation(Modification):
    """A copiable effect, with the timestamp of the merging (730.2a)."""

    values: Characteristics
    on_top: bool
    layer: ClassVar = Layer.COPY


@frozen(kw_only=True)
class Merged(Event):
    """The spell `other` becomes a part of the subject, which is the same object as before (730.2c)."""

    kind: ClassVar = "mutate"
    subject: int
    other: int
    was: str
    lasting: Lasting

    @property
    def on_top(self) -> bool:
        return any(isinstance(each, Mutation) and each.on_top for each in self.lasting.effect.changes)

    def apply(self, draft: Draft) -> None:
        host, spell = draft.objects[self.subject], draft.objects[self.other]
        part = evolve(spell, kind="card" if spell.kind == "card" else "token", context=None)
        pieces = (part, *host.pieces) if self.on_top else (*host.pieces, part)
        draft.remove(spell.id)
        draft.change(host.id, components=pieces, kind=pieces[0].kind)  # 730.2d
        if joining := tuple(evolve(each, timestamp=draft.timestamp()) for each in stickers_on(spell)):  # 123.5b
            draft.change(host.id, marks=with_stickers(host, stickers_on(host) + joining).marks)
        if self.on_top and host.face_down:
            draft.change(host.id, face_down=False, values=FACE_DOWN)  # 730.2e
        effects = map(self._inherited, draft.state.effects)
        draft.set(effects=(*effects, evolve(self.lasting, timestamp=draft.timestamp())))

    def _inherited(self, lasting: Lasting) -> Lasting:
        """What modified the spell, or spoke of it, now does so of the permanent (702.140f)."""
        context = lasting.context
        for slot, ids in lasting.context.objects.items():
            if self.other in ids:
                context = context.with_objects(slot, tuple(self.subject if id == self.other else id for id in ids))
        lasting = carried_over(lasting, self.other, self.subject)
        return lasting if context is lasting.context else evolve(lasting, context=context)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.other)} merges with {self.was}, {'on top of' if self.on_top else 'under'} it"


@frozen(kw_only=True)
class CameApart(Event):
    """A further card of a permanent that has left, and become `other`, arrives in its new zone."""

    kind: ClassVar = "move"
    becomes: GameObject
    depth: int = 0

    @property
    def result(self) -> int:
        return self.becomes.id

    @property
    def kinds(self) -> tuple[str, ...]:
        return "move", f"from {Zone.BATTLEFIELD}", f"to {self.becomes.zone}"

    def apply(self, draft: Draft) -> None:
        draft.add(self.becomes, depth=self.depth)
        if first := draft.objects.get(self.other or 0):
            others = first.marks.get(CAME_APART, ())
            assert isinstance(others, tuple)
            draft.change(first.id, marks=first.marks.set(CAME_APART, (*others, self.result)))

    def sentence(self, name: Namer) -> str:
        new = self.becomes
        place = "exile" if new.zone is Zone.EXILE else f"{name(new.owner)}'s {new.zone}"
        return f"{name(new.id)}, which was a part of that permanent, is put into {place}"
