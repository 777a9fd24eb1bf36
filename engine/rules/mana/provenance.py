"""What the mana that paid for a spell came from."""

from engine.rules.scope import Scope, relation

MANA_SOURCES = "cast with mana from"


@relation("mana source")
def _mana_sources(scope: Scope, id: int) -> tuple[int, ...]:
    return it.object.context.objects.get(MANA_SOURCES, ()) if (it := scope.known(id)) and it.object.context else ()
