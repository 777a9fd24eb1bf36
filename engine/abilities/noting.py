"""Information that a permanent notes for its linked abilities (607.2e), and choices that are kept secret."""

from attrs import frozen

from engine.abilities.node import Amount, Effect, Plain, Quantity


@frozen
class NoteNumber(Effect):
    amount: Quantity


@frozen
class NotedNumber(Plain, Amount):
    """The last one that the source noted; 0 if there is none."""


@frozen
class NoteMana(Effect):
    """The type of the one mana that paid for this ability."""


@frozen
class KeepSecret(Effect):
    """Only the actor knows what was just chosen for the source."""


@frozen
class RevealSecret(Effect):
    """Only the player who made the choice can."""
