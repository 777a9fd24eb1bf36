"""Counting objects that have something in common."""

from attrs import frozen

from engine.abilities.node import Amount, Selector


@frozen
class MostAlike(Amount):
    """The greatest number of them that have one value of a trait, such as "color" or "name", in common."""

    trait: str
    of: Selector
