"""Putting a sticker on an object (123.3)."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.stickers import Sticker, affixed, stickers_on, with_stickers


@frozen(kw_only=True)
class StickerPut(Event):
    kind: ClassVar = "sticker"
    also: ClassVar = ("name sticker", "ability sticker", "power and toughness sticker", "art sticker")
    subject: int
    sticker: Sticker
    after: int = 0
    was: str
    """The object's name before."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.kind, f"{self.sticker.kind} sticker"

    def apply(self, draft: Draft) -> None:
        plain = draft.objects[self.subject]
        stickers = (*stickers_on(plain), affixed(self.sticker, draft.timestamp(), self.after))
        draft.change(plain.id, marks=with_stickers(plain, stickers).marks)

    def sentence(self, name: Namer) -> str:
        kind = self.sticker.kind
        what = "an art sticker" if kind == "art" else f"the {kind} sticker “{self.sticker.text}”"
        renamed = f", which is now {name(self.subject)}" * (name(self.subject) != self.was)
        return f"{name(self.player)} puts {what} on {self.was}{renamed}"
