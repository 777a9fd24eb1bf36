"""Splice (702.47)."""

from attrs import evolve

from engine.abilities.ability import Keyword, SpellAbility, Unread
from engine.abilities.casting import Splice
from engine.abilities.effects.library import Show
from engine.abilities.node import Effect
from engine.abilities.selectors import Fixed
from engine.abilities.spells import with_own_slots
from engine.model.objects import Snapshot
from engine.model.questions import YesNo
from engine.rules.game import Proc
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import Zone

heeds("splice")


def splice(run: Run) -> Proc[list[Effect]]:
    """Offers each card in hand that can be spliced onto the spell. Gives the costs of those that are."""
    game, spell, owed = run.game, run.context.source, list[Effect]()
    assert spell is not None
    for place, card in enumerate(game.state.zone(Zone.HAND, run.you)):
        arguments = (each.argument for each in game.world[card].values.all(Keyword))
        terms = next(
            (each for each in arguments if isinstance(each, Splice) and run.scope.matches(each.onto, spell)), None
        )
        if terms is None:
            continue
        prompt = f"Splice {game.name(card)} onto {game.name(spell)}?"
        question = YesNo(
            player=run.you,
            prompt=prompt,
            rule=CastingRule.SPLICE,
            topic="using",
            keyword="splice",
            source=card,
            assumed=False,
        )
        if (yield from game.ask(question)):
            yield from run.do(Show(Fixed((card,))))
            _gain_text(run, spell, game.world[card], f"splice {place:02} ")
            run.set(paid=(*run.context.paid, "splice"))
            owed += terms.costs
    return owed


def _gain_text(run: Run, spell: int, card: Snapshot, prefix: str) -> None:
    """It is part of what a copy of the spell gets, and is lost as the spell leaves the stack (702.47e)."""
    lines = tuple(
        evolve(each, effect=with_own_slots(each.effect, prefix)) if isinstance(each, SpellAbility) else each
        for each in card.values.abilities
        if isinstance(each, SpellAbility | Unread)
    )
    printed = run.game.state.objects[spell].printed
    run.game.change(spell, values=evolve(printed, abilities=printed.abilities + lines))
