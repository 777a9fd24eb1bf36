"""Telling the trace when a card reads a part of the past that the starting board did not give."""

from typing import cast

from engine.abilities.ability import Activated, Triggered
from engine.abilities.amounts import Happened, Resolutions, Stat
from engine.abilities.filters import Status
from engine.abilities.node import Ability, Node, walk
from engine.abilities.patterns import Expends, Pattern
from engine.abilities.recollections import ArrivedFor, Involved
from engine.abilities.spells import Activations, CastBefore, HasActivated, NthCast
from engine.abilities.turns import SpellsLastTurn, TurnsBegun
from engine.model.events.base import Moment
from engine.model.events.judge import Assumed
from engine.model.objects import GameObject
from engine.model.state import PAST_NOT_GIVEN, State
from engine.rules.game import Game, Proc, observes
from engine.rules.scope import stat
from engine.terms.citations.choices import ChoiceRule
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

_TOLD = "assumptions told"
_STARTING_LIFE = "starting life"
_LAST_TURN = "last turn"
_LIFE_LOST_LAST_TURN = "life lost last turn"
_EVER_DEALT = "damage ever dealt"
_TURN_ORDER = "turn order"
_EARLIER_TURNS = "earlier turns"
_ALSO_READ_FROM = (Zone.GRAVEYARD, Zone.COMMAND)
"""An ability that works there may fail to trigger, or be refused, for what the board does not say."""
_BOARD_CAN_GIVE = {
    "cast": "no other spells were cast",
    "play": "no lands were played",
    "gain life": "no life was gained",
    "lose life": "no life was lost",
    "dies": "nothing died",
    "attack": "nobody attacked",
    "draw": "no cards were drawn",
}
_STATUS_OF = {"arrived this turn": "move", "discarded this turn": "discard"}
_BOARD_CANNOT_GIVE = {
    "activate": "no abilities were activated",
    "resolve": "nothing resolved",
    "enters": "nothing entered",
    "leaves": "nothing left the battlefield",
    "leaves graveyard": "nothing left a graveyard",
    "to graveyard": "nothing was put into a graveyard",
    "move": "none of the cards arrived where they are",
    "damage": "no damage was dealt",
    "block": "nothing blocked",
    "discard": "nothing was discarded",
    "sacrifice": "nothing was sacrificed",
    "create": "no tokens were created",
}


def starting_life(state: State, player: int) -> int:
    """103.4, 103.4a, 103.4c."""
    return 40 if state.marks.get("commanders") else 20 if state.players[player].team is None else 30


stat(_STARTING_LIFE)(lambda scope, id: starting_life(scope.state, id))


@by_identity
def _past_read_by(ability: Ability) -> tuple[str, ...]:
    return tuple(filter(None, map(_kind_read, walk(ability, deep=True))))


def _kind_read(node: Node) -> str | None:
    match node:
        case Happened(this_game=True):
            return _EARLIER_TURNS
        case Happened(pattern):
            return pattern.kinds[0]
        case Pattern(kinds) if node.nth:
            return kinds[0]
        case ArrivedFor(pattern) | Involved(pattern):
            return pattern.kinds[0]
        case Status("has dealt damage"):
            return _EVER_DEALT
        case TurnsBegun():
            return _TURN_ORDER
        case SpellsLastTurn():
            return _LAST_TURN
        case NthCast() | CastBefore() | Expends():
            return "cast"
        case Activations() | HasActivated():
            return "activate"
        case Resolutions():
            return "resolve"
        case Status(word):
            return _STATUS_OF.get(word)
        case Stat(name) if name in (_STARTING_LIFE, _LIFE_LOST_LAST_TURN):
            return name
    return None


def _past_read_by_object(plain: GameObject) -> list[str]:
    if plain.zone in (Zone.BATTLEFIELD, Zone.STACK):
        abilities = (plain.ability,) if plain.ability else plain.base.abilities
    elif plain.zone in _ALSO_READ_FROM:
        usable = (each for each in plain.base.working if isinstance(each, Triggered | Activated))
        abilities = tuple(each for each in usable if plain.zone in each.zones)
    else:
        return []
    return [kind for ability in abilities for kind in _past_read_by(ability)]


def _assumption(kind: str, state: State) -> str | None:
    if kind == _STARTING_LIFE:
        return f"the starting life total is {starting_life(state, state.turn.active)}"
    if kind == _TURN_ORDER:
        return "no turn before the starting board was an extra turn or was skipped"
    if kind == _EARLIER_TURNS:
        return "nothing of that kind happened earlier in the game"
    if kind == _EVER_DEALT:
        return "no permanent on the starting board has dealt damage yet, unless it is marked so"
    if kind == _LIFE_LOST_LAST_TURN:
        is_given = PAST_NOT_GIVEN not in state.marks or state.turn.lost_life_before
        return None if is_given else "nobody lost life last turn"
    if kind == _LAST_TURN:
        if state.turn.number == 1:
            return "this is the game's first turn, so there was no last turn"
        return "no spells were cast last turn" if state.turn.previous is None else None
    missing = state.marks.get(PAST_NOT_GIVEN)
    if not isinstance(missing, frozenset) or (kind in _BOARD_CAN_GIVE and kind not in missing):
        return None
    nothing = (_BOARD_CAN_GIVE | _BOARD_CANNOT_GIVE).get(kind, "nothing of that kind happened")
    is_partly_given = any(not past.event.index for past in state.this_turn(kind))
    return f"{nothing} earlier this turn" + ", beyond what the board says" * is_partly_given


@observes
def _tell_assumptions(game: Game, moment: Moment) -> Proc[None]:
    """Each is told once, as soon as an ability that reads it is where it works."""
    state = game.state
    ids = [event.result for event in moment.events if event.result in state.objects]
    if _TOLD not in state.marks:
        ids = [id for zone in (Zone.BATTLEFIELD, Zone.STACK, *_ALSO_READ_FROM) for id in state.zone(zone)]
        game.mark(_TOLD, frozenset())
    for plain in (state.objects[id] for id in ids if id is not None):
        for kind in _past_read_by_object(plain):
            told = cast(frozenset[str], game.state.marks[_TOLD])
            if kind not in told and (assumed := _assumption(kind, state)):
                game.mark(_TOLD, told | {kind})
                rule = ChoiceRule.STARTING_LIFE if kind == _STARTING_LIFE else ChoiceRule.LOOKING_BACK
                text = f"{game.name(plain.id)} looks at what the board does not say, so it is assumed that {assumed}"
                yield from game.commit([Assumed(rule=rule, text=text, subject=plain.id)])
