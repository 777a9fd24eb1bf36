"""Instructions that go round until something stops them, and the villainous choice."""

from attrs import frozen

from engine.abilities.node import Effect


@frozen
class Process(Effect):
    """Carried out once, and once more each time that it reaches its Again."""

    effect: Effect


@frozen
class Again(Effect):
    """ "Repeat this process"."""


@frozen
class VillainousChoice(Effect):
    """The actor chooses one option, even an impossible one (701.55b)."""

    options: tuple[Effect, ...]
