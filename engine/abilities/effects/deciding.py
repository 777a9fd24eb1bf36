"""Decisions made during a resolution: alternatives, piles (700.3) and votes (701.38)."""

from attrs import frozen

from engine.abilities.amounts import Variable
from engine.abilities.node import Amount, Effect, Filter, Plain, Selector
from engine.abilities.selectors import ACTOR, Remembered, Role

CHOSEN_PILE = Role("chosen pile")
OTHER_PILE = Role("other pile")
MOST_VOTED = Role("most voted")
MOST_VOTES = Variable("most votes")
LEADERS = Variable("choices with the most votes")
BALLOTS = Role("ballots")
"""Each object or player, once for each vote that it got."""
HIGHEST, LOWEST = Variable("highest number"), Variable("lowest number")
CHOSE_HIGHEST, CHOSE_LOWEST = Role("chose the highest"), Role("chose the lowest")


def votes_for(word: str) -> Variable:
    return Variable(f"votes for {word}")


@frozen
class Separate(Effect):
    """Into two piles."""

    what: Selector


@frozen
class OnePile(Plain, Selector):
    """The pile that a player chooses now."""

    chooser: Selector = ACTOR


@frozen
class Vote(Effect):
    """For one of some words, or for an object or a player that fits a description."""

    words_offered: tuple[str, ...] = ()
    among: Filter | None = None
    optional: bool = False


@frozen
class VotesReceived(Amount):
    by: Selector


@frozen
class SecretNumbers(Effect):
    """Each of the players chooses a number, and then all are revealed."""

    players: Selector
    least: int = 0
    most: int | None = None


@frozen
class Alternatives(Effect):
    """The actor carries out one of them, and can't choose one that is impossible (608.2d)."""

    options: tuple[Effect, ...]


FRIENDS = Remembered("friends")


@frozen
class ChooseSides(Effect):
    """The actor calls each player a friend or a foe."""
