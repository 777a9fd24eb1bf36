"""Teammates make simultaneous choices, and draw, in the order that they like (805.6)."""

from collections.abc import Collection
from itertools import groupby

from engine.abilities.effects.flow import Choose, ChooseNumber, ChooseWord, May, Modal
from engine.abilities.effects.library import Search
from engine.abilities.effects.zones import DrawCards
from engine.abilities.node import Effect, walk
from engine.abilities.selectors import Choice
from engine.model.questions import Item, Order
from engine.rules.game import Proc
from engine.rules.run import Run
from engine.terms.citations.ordering import OrderRule

_ORDER_MATTERS = (Choice, Choose, ChooseNumber, ChooseWord, DrawCards, May, Modal, Search)


def in_acting_order(players: Collection[int], effect: Effect, run: Run) -> Proc[list[int]]:
    """The players who all follow this instruction, in APNAP order (101.4)."""
    state, ordered = run.game.state, list[int]()
    for _, seats in groupby(state.apnap_order, lambda player: min(state.team_of(player))):
        team = [player for player in seats if player in players]
        if len(team) > 1 and any(isinstance(node, _ORDER_MATTERS) for node in walk(effect)):
            question = Order(
                player=team[0],
                prompt="Put your team's players in the order in which they choose or draw.",
                rule=OrderRule.TEAM_CHOICES,
                topic="arrange",
                source=run.context.source,
                items=tuple(Item(run.game.name(player), player) for player in team),
                is_minor=True,
            )
            team = [team[place] for place in (yield from run.game.ask(question))]
        ordered += team
    return ordered
