"""Abilities and descriptions that hang on another object's colors or choices."""

from engine.abilities.changes import AddAbilities
from engine.abilities.filters import HasChosen
from engine.abilities.qualities import AddForEachColor, AddOutsideIdentity, ChosenFor
from engine.model.context import Context
from engine.model.objects import Snapshot
from engine.rules.layers.beginning import decides
from engine.rules.layers.changes import applies, changed, granted_by
from engine.rules.mana.producing import commander_identity
from engine.rules.reading.traits import values_of
from engine.rules.scope import Scope, fits


def _for_their_colors(change: AddForEachColor, scope: Scope) -> AddAbilities:
    colors = values_of("color", scope.select(change.of), scope)
    return AddAbilities(tuple(each for color, abilities in change.options if color in colors for each in abilities))


@applies(AddForEachColor)
def _add_for_each_color(change: AddForEachColor, scope: Scope, it: Snapshot) -> Snapshot:
    gained = granted_by(_for_their_colors(change, scope.about(it.id)), scope.context.source)
    return changed(it, abilities=it.values.abilities + gained.abilities)


decides(AddForEachColor)(lambda change, run: _for_their_colors(change, run.scope))  # 608.2h


def _outside_identity(change: AddOutsideIdentity, scope: Scope) -> AddAbilities:
    identity = commander_identity(scope)
    lacking = (abilities for color, abilities in change.options if identity is not None and color not in identity)
    return AddAbilities(sum(lacking, ()))


@applies(AddOutsideIdentity)
def _add_outside_identity(change: AddOutsideIdentity, scope: Scope, it: Snapshot) -> Snapshot:
    gained = granted_by(_outside_identity(change, scope), scope.context.source)
    return changed(it, abilities=it.values.abilities + gained.abilities)


decides(AddOutsideIdentity)(lambda change, run: _outside_identity(change, run.scope))


@fits(ChosenFor)
def _chosen_for(node: ChosenFor, scope: Scope, id: int) -> bool:
    return any(Scope(scope.board, Context(each)).matches(HasChosen(node.kind), id) for each in scope.select(node.of))
