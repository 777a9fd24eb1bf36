"""One moment as it looks: plain values that the window and every export draw, with no rule left to apply."""

from typing import Literal

from attrs import frozen

from engine.terms.zones import TurnStep, Zone


@frozen
class LineView:
    """A line of rules text. Mana and tap symbols stay in braces."""

    text: str
    status: Literal["printed", "gained", "lost", "unread", "heading", "aside"] = "printed"
    """A heading names a part of the card. An aside is the text of a part that does not count now."""
    stopped_at: str = ""
    """For an unread line, the word where reading stopped."""


@frozen(cache_hash=True)
class CardView:
    """An object with its current characteristics. Objects and players share one space of ids."""

    id: int
    name: str
    """Empty for a face-down object; an ability on the stack has its source's name and " ability"."""
    zone: Zone
    owner: int
    controller: int
    printed_name: str = ""
    card: int = 0
    """The physical card, the same in every zone."""
    kind: Literal["card", "token", "copy", "activated", "triggered", "emblem"] = "card"
    cost: str = ""
    colors: str = ""
    """Letters of WUBRG. A land's frame takes `mana_colors` instead."""
    mana_colors: str = ""
    type_line: str = ""
    types: frozenset[str] = frozenset()
    lines: tuple[LineView, ...] = ()
    pt: str = ""
    changed: frozenset[str] = frozenset()
    """Which of name, cost, colors, type_line and pt differ from the printed card."""
    counters: tuple[tuple[str, int], ...] = ()
    """Loyalty and defense are among them."""
    damage: int = 0
    tapped: bool = False
    face_down: bool = False
    summoning_sick: bool = False
    phased_out: bool = False
    attached_to: int | None = None
    attacking: int | None = None
    blocking: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()
    badges: tuple[str, ...] = ()
    """Short facts such as "X = 3", "Kicked", "Chose red" or "Commander"."""
    timestamp: int = 0
    former_targets: tuple[int, ...] = ()
    """What it targeted until this moment's event changed that."""

    @property
    def is_creature(self) -> bool:
        """On the battlefield, where it can be in combat."""
        return self.zone is Zone.BATTLEFIELD and "Creature" in self.types

    @property
    def is_ability(self) -> bool:
        return self.kind in ("activated", "triggered")

    @property
    def can_be_attacked(self) -> bool:
        """506.2."""
        return self.zone is Zone.BATTLEFIELD and not self.types.isdisjoint(("Planeswalker", "Battle"))

    @property
    def attaches(self) -> bool:
        """701.3a."""
        return not self.types.isdisjoint(("Aura", "Equipment", "Fortification"))

    @property
    def is_meant_for_an_opponent(self) -> bool:
        """An Aura that a player would seldom, or could not, put on themselves."""
        return "Curse" in self.types or any(line.text.startswith("Enchant opponent") for line in self.lines)


@frozen
class PlayerView:
    id: int
    name: str
    life: int
    mana: str = ""
    counters: tuple[tuple[str, int], ...] = ()
    badges: tuple[str, ...] = ()
    battlefield: tuple[CardView, ...] = ()
    hand: tuple[CardView, ...] = ()
    library: tuple[CardView, ...] = ()
    """Top first."""
    graveyard: tuple[CardView, ...] = ()
    """Top last."""
    exile: tuple[CardView, ...] = ()
    command: tuple[CardView, ...] = ()
    sideboard: tuple[CardView, ...] = ()
    attractions: tuple[CardView, ...] = ()
    """Top first."""
    stickers: tuple[CardView, ...] = ()
    lost: bool = False
    won: bool = False

    def cards_in(self, zone: Zone) -> tuple[CardView, ...]:
        cards: tuple[CardView, ...] = () if zone is Zone.STACK else getattr(self, zone.value)
        return cards


@frozen
class AnnotationView:
    """The judge's mark on an object or player, which it follows wherever that is drawn."""

    kind: Literal["arrow", "highlight", "badge", "note"]
    on: int | None = None
    """Only a note may be on nothing."""
    to: int | None = None
    """Where an arrow points."""
    text: str = ""
    """A badge's number, or a note's words."""


@frozen
class TableView:
    players: tuple[PlayerView, ...]
    stack: tuple[CardView, ...] = ()
    """Top first."""
    turn: int = 1
    step: TurnStep = TurnStep.MAIN1
    active: int = 0
    priority: int | None = None
    waiting_triggers: tuple[str, ...] = ()
    badges: tuple[str, ...] = ()
    """Facts about the whole game, such as "Night" or "Draw"."""
    touched: frozenset[int] = frozenset()
    """The objects and players that this moment's events are about."""
    annotations: tuple[AnnotationView, ...] = ()

    def cards(self) -> list[CardView]:
        """Every object, in every zone."""
        return [*self.stack, *(card for player in self.players for zone in Zone for card in player.cards_in(zone))]
