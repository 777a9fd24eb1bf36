"""When a player has airbent or firebent, for the abilities that trigger on it."""

from engine.rules.game import Proc
from engine.rules.keyword_actions.acting import Acting, player_does


@player_does("airbend")
def _airbend(acting: Acting) -> Proc[None]:
    """Only if something was exiled (701.65b)."""
    if acting.act.subject and acting.run.scope.select(acting.act.subject):
        yield from acting.done()


player_does("firebend")(Acting.done)  # 702.189b
