"""What an Aura, an Equipment or a Fortification can be attached to (301.5, 303.4, 701.3)."""

from engine.abilities.ability import Keyword
from engine.abilities.filters import CREATURE, PERMANENT, HasType, all_of
from engine.abilities.node import Filter
from engine.model.context import Context
from engine.model.draft import ATTACHED_AT
from engine.model.objects import GameObject, Snapshot
from engine.rules.permissions import barred, heeds
from engine.rules.scope import Scope, relation
from engine.rules.world import World
from engine.terms.zones import GAME_ZONES

heeds("enchant", "be attached")


def enchants(aura: Snapshot) -> Filter | None:
    """All its enchant abilities together (702.5c)."""
    keywords = (each for each in aura.values.all(Keyword) if each.keyword == "enchant")
    parts = [each.argument for each in keywords if isinstance(each.argument, Filter)]
    return all_of(*parts) if parts else None


def can_attach(world: World, attachment: int, host: int, *, as_creature: bool = False) -> bool:
    it = world[attachment]
    if host == attachment or not world.exists(host) or it.is_a("Battle"):
        return False
    if it.is_a("Creature") and not it.has("reconfigure"):
        return False
    if it.is_a("Aura"):
        wanted = enchants(it)
    else:
        wanted = (PERMANENT if as_creature else CREATURE) if it.is_a("Equipment") else None
        wanted = all_of(HasType("Land"), PERMANENT) if it.is_a("Fortification") else wanted
    fits = wanted is not None and Scope(world, Context(source=attachment)).matches(wanted, host)
    return fits and not barred(world, "be attached", host, attachment)


def possible_hosts(world: World, aura: int) -> tuple[int, ...]:
    everything = (*world.state.turn_order(0), *(each.id for zone in GAME_ZONES for each in world.zone(zone)))
    return tuple(id for id in everything if can_attach(world, aura, id))


@relation("attached no later")
def _attached_no_later(scope: Scope, id: int) -> list[int]:
    """It, and what was on its host before it. Becoming attached gives a new timestamp (613.7e)."""
    own = scope.state.objects.get(id)
    if own is None or own.attached_to is None:
        return []
    beside = (each.object for each in scope.board.permanents() if each.object.attached_to == own.attached_to)
    return [each.id for each in beside if _attached_at(each) <= _attached_at(own)]


def _attached_at(plain: GameObject) -> int:
    earlier = plain.marks.get(ATTACHED_AT)
    return earlier if isinstance(earlier, int) else plain.timestamp
