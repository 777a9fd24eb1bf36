"""Telling the trace what is assumed of mana that no source produced: free mana, and mana that was simply given."""

from engine.abilities.effects.mana import Spent, SpentOnAbility
from engine.abilities.filters import Relation
from engine.abilities.node import Ability, walk
from engine.abilities.noting import NoteMana
from engine.abilities.rule_changes import Cant
from engine.abilities.selectors import THIS
from engine.model.events.judge import Assumed
from engine.model.objects import Snapshot
from engine.rules.game import Game, Proc
from engine.rules.mana.sources import TAKE_MANA_FROM
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import MANA_TYPES, written
from engine.terms.memo import by_identity


def asked_by(purpose: Snapshot) -> set[str]:
    """What a spell or ability asks of the mana that paid for it: its "type" or its "source"."""
    texts = (*purpose.values.abilities, purpose.object.ability)
    return {what for text in texts if text for what, is_own in _asked_of_mana(text) if is_own}


def tell_of_free_mana(game: Game, purpose: Snapshot, types: list[str]) -> Proc[None]:
    """Only if a card may ask for more than the player was asked."""
    own = asked_by(purpose)
    is_asked = bool((own | _asked_by_permanents(game, purpose)) - (own & {"type"}))
    opening = f"Mana is free, so it is assumed that {written(types)} was spent, and came"
    yield from _tell(game, purpose, opening, is_asked=is_asked)


def tell_of_given_mana(game: Game, purpose: Snapshot, types: list[str]) -> Proc[None]:
    """Mana from a starting pool or from the judge, whose type is known."""
    is_asked = "source" in asked_by(purpose) | _asked_by_permanents(game, purpose)
    opening = f"The scenario does not say what produced {written(types)}, so it is assumed that it came"
    yield from _tell(game, purpose, opening, is_asked=is_asked)


def _tell(game: Game, purpose: Snapshot, opening: str, *, is_asked: bool) -> Proc[None]:
    world = game.world
    if any(rule.change.action == TAKE_MANA_FROM and rule.covers(world, purpose.id) for rule in world.rules(Cant)):
        origin = f"a source whose mana may be spent on {game.name(purpose.id)}"
        origin += ", and from no source as far as other abilities ask" * is_asked
    elif is_asked:
        origin = "no source"
    else:
        return
    yield from game.commit([Assumed(rule=CastingRule.PAY, text=f"{opening} from {origin}", player=purpose.controller)])


def _asked_by_permanents(game: Game, purpose: Snapshot) -> set[str]:
    permanents = () if purpose.object.is_ability else game.world.permanents()
    texts = (text for it in permanents for text in it.values.abilities)
    return {what for text in texts for what, is_own in _asked_of_mana(text) if not is_own}


@by_identity
def _asked_of_mana(ability: Ability) -> set[tuple[str, bool]]:
    """Whether it asks for the "type" or the "source" of spent mana, each with whether that paid for itself."""
    asked = set()
    for node in walk(ability, deep=True):
        if isinstance(node, NoteMana):
            asked.add(("type", True))
        elif isinstance(node, Spent | SpentOnAbility) and node.type:
            what = "type" if node.type in (*MANA_TYPES, "colors", "one color") else "source"
            asked.add((what, isinstance(node, SpentOnAbility) or node.of == THIS))
        elif isinstance(node, Relation) and node.relation == "mana source":
            asked.add(("source", False))
    return asked
