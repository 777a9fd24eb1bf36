"""Instructions that make mana."""

from attrs import frozen

from engine.abilities.node import Effect, Quantity


@frozen
class AddMana(Effect):
    options: tuple[tuple[str, ...], ...]
    """The actor picks one row of mana."""
    times: Quantity = 1
