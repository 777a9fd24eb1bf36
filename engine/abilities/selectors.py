"""Ways of naming objects and players."""

from attrs import field, frozen

from engine.abilities.node import Filter, Layer, Plain, Quantity, Selector


@frozen
class Role(Selector):
    """Whoever plays a part that the situation settles."""

    name: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.CONTROL})


THIS = Role("this")
THIS_SPELL = Role("this spell")
"""The source, and the spell that it was."""
YOU = Role("you")
ACTOR = Role("actor")
"""The player who carries out the instruction: its subject, or else its controller."""
CANDIDATE = Role("candidate")
"""The one being tested or affected, as "its" in "each artifact has power equal to its mana value"."""
AFFECTED = Role("affected")
"""Whatever the continuous effect that this is part of applies to."""
HOST = Role("host")
"""What the source enchants, equips or fortifies."""
ACTIVE_PLAYER = Role("active player")
CHOSEN_PLAYER = Role("chosen player")
CHOOSER = Role("chooser")
"""The opponent who chooses a target. Until one is picked to, any opponent."""
CHOSEN_OBJECT = Role("chosen object")
EXILED = Role("exiled")
"""The cards that were exiled to pay for this, or else those that the source exiled (607.2a)."""
EXILED_FOR_IT = Role("exiled for it")
"""The cards that were exiled by the ability that created the source, which is a token."""


@frozen
class Group(Plain, Selector):
    """Objects or players picked out by a description."""

    filter: Filter
    slot: str = field(default="", kw_only=True)
    """Where they are remembered, for a target or if later words refer to them."""


@frozen
class All(Group):
    pass


@frozen
class Choice(Group):
    """Chosen by the actor as the instruction is carried out (608.2d)."""

    least: Quantity = 1
    most: Quantity | None = 1
    """None for any number."""


@frozen
class Target(Group):
    """One instance of the word "target" (115.1)."""

    least: Quantity = 1
    most: Quantity | None = 1
    other: bool = False
    """It must differ from the targets before it."""
    chooser: Selector | None = None
    """The player who chooses it in the controller's place (601.7)."""
    at_random: bool = False


@frozen
class Remembered(Plain, Selector):
    slot: str


def drawn_by(slot: str) -> Remembered:
    """The cards "drawn this way", which include those that a replacement effect had the player draw (614.6)."""
    return Remembered(f"drawn by {slot}")


EVENT_SUBJECT = Remembered("event subject")
EVENT_PLAYER = Remembered("event player")
EVENT_OTHER = Remembered("event other")
EVENT_CAUSER = Remembered("event causer")
"""Who controlled the spell or ability that brought the trigger event about."""
CONTROLLER_THEN = "controller then"
"""The relation of a party of the trigger event to whoever controlled it at that time."""
TARGET_THEN = "target then"
"""The relation of the spell in the trigger event to what it targeted at that time."""
PERMANENTS_TARGETED = "permanents targeted"
"""Likewise, but only to the permanents that the trigger condition describes."""
HOST_THEN = Role("host then")
"""What this was attached to when the ability triggered."""
DOERS = Remembered("doers")
"""The players who carried out the last instruction that was given to several."""


def paid_with(verb: str) -> Remembered:
    """What was sacrificed, discarded or the like to pay the cost."""
    return Remembered(f"paid by {verb}")


@frozen
class Fixed(Plain, Selector):
    """A set that was settled earlier in the game (611.2c). The grammar never builds one."""

    ids: tuple[int, ...]


@frozen
class Related(Selector):
    """Those who stand in a relation to others, such as their "controller" or "owner"."""

    relation: str
    to: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.CONTROL})


@frozen
class Both(Plain, Selector):
    parts: tuple[Selector, ...]


@frozen
class Only(Plain, Selector):
    """Those of them that fit, as in "this card from your graveyard"."""

    of: Selector
    filter: Filter


@frozen
class ByAll(Plain, Selector):
    """What all the players did it to, where a pronoun would mean only what each did."""

    of: Selector

    @staticmethod
    def slot_for(slot: str) -> str:
        return f"{slot} by all"


@frozen
class Pronoun(Selector):
    """ "It", "them", "that creature" or "that player", until it is bound. The rules never meet one."""

    player: bool | None = False
    """Whether it means a player; None if it may mean either."""
    plural: bool = False
    noun: Filter | None = None
    possessive: bool = False
    verb: str = ""
    """For "the sacrificed creature" or "cards exiled this way": the verb of the instruction that is meant."""
    linked: Selector | None = None
    """What it means if no such instruction comes before it, and it speaks of another ability (607)."""
