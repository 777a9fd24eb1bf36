"""Keyword actions (701) that are procedures of their own."""

from attrs import frozen

from engine.abilities.effects.permanents import TokenDescription
from engine.abilities.filters import CREATURE
from engine.abilities.node import Ability, Effect, Filter, Quantity, Selector
from engine.abilities.selectors import Remembered

CLASHED_WITH = Remembered("clashed with")


@frozen
class Act(Effect):
    verb: str
    count: Quantity = 1
    subject: Selector | None = None
    """What does it or has it done to it, where that is not the actor."""
    token: TokenDescription | None = None
    """The token that it may create."""
    abilities: tuple[Ability, ...] = ()
    """The abilities that it gives."""

    @property
    def measured(self) -> bool:  # type: ignore[override]
        """A clash's amount is 1 if it was won."""
        return self.verb == "clash"

    @property
    def introduces(self) -> Filter | None:
        return CREATURE if self.verb in ("amass", "bolster") else None

    @property
    def verbs(self) -> tuple[str, ...]:
        """The creature that is bolstered is also "the chosen creature"."""
        return (self.verb, "choose") if self.verb == "bolster" else (self.verb,)
