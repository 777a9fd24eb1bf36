"""Instructions that move cards.

A <destination> is the fields of a MoveTo other than what moves. An <arrival> is an instruction that alters how
something enters the battlefield, such as "with a +1/+1 counter on it".
"""

from functools import partial
from typing import Any

from engine.abilities.amounts import times
from engine.abilities.effects.combat import EnterAttacking, EnterBlocking
from engine.abilities.effects.edits import EnterWith
from engine.abilities.effects.flow import Together, in_order
from engine.abilities.effects.library import Rest
from engine.abilities.effects.zones import DrawCards, EnterAttached, MoveTo
from engine.abilities.filters import OPPONENT
from engine.abilities.node import Effect, Selector
from engine.abilities.selectors import CANDIDATE, All, Choice, Related
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import Zone

Fields = dict[str, Any]
_ITS_OWNER = "(its owner's|their owner's|their owners'|his owner's|her owner's)"
_OWNER = f"(your|their|that player's|{_ITS_OWNER})"
"""A card only ever goes to its owner's hand, library or graveyard (400.3)."""
_LIBRARY = f"{_OWNER} (library|libraries)"


def _to_graveyard(verb: str, what: Selector) -> Effect | None:
    """ "The rest" of some cards that were laid out are not permanents or spells."""
    return None if isinstance(what, Rest) else MoveTo(what, Zone.GRAVEYARD, verb)


for _verb in ("destroy", "sacrifice", "counter"):
    action(f"{_verb} <objects>")(partial(_to_graveyard, _verb))

action("draw <card count>", "draw <count> additional card[s]")(DrawCards)
action("draw <count> additional card[s] for each <each>")(lambda count, each: DrawCards(times(count, each)))
action("draw up to <count> card[s]")(lambda count: DrawCards(count, up_to=True))
action("draw another card")(DrawCards)

vocabulary("tapped", {"tapped": True})
vocabulary("face down", {"face down": True, "face up": False})
phrase("arrival counters", "with <counters> on (it|him|her|them|each of them)")(
    lambda counters: EnterWith(counters=counters)
)
phrase("arrival counters", "with a number of <counter> on it equal to <amount>")(
    lambda kind, count: EnterWith(counters=((kind, count),))
)
includes("arrival", "<arrival counters>")
phrase("arrival", "attached to <host>")(EnterAttached)
includes("until gone", "until <any object> leaves the battlefield")


@action("exile <what moves> [<face down>] [<arrival counters>] [<until gone>]")
def _exile(what: Selector, face_down: bool | None, counters: Effect | None, until: Selector | None) -> Effect | None:
    if isinstance(until, All):
        return None
    edits = (counters,) if counters else ()
    return MoveTo(what, Zone.EXILE, "exile", face_down=bool(face_down), edits=edits, until_gone=until)


vocabulary("way to arrive", {"tapped": {"tapped": True}})
vocabulary("way to arrive", {f"under {_ITS_OWNER} control": {"controller": Related("owner", CANDIDATE)}})
phrase("way to arrive", "under an opponent's control")(lambda: {"controller": Choice(OPPONENT, words="an opponent")})
phrase("way to arrive", "<arrival>")(lambda edit: {"edits": (edit,)})


@phrase("way to arrive", "under <whose> control")
def _under_control(player: Selector) -> Fields | None:
    """ "Its owner" is each card's own, which the phrase above reads."""
    is_owner = isinstance(player, Related) and player.relation == "owner" and not player.words.startswith("that")
    return None if is_owner or isinstance(player, All) else {"controller": player}


includes("ways to arrive", "<way to arrive>")


@phrase("ways to arrive", "<ways to arrive> [and] <way to arrive>")
def _and_also(earlier: Fields, last: Fields) -> Fields | None:
    """Nothing enters both blocking and attacking."""
    edits = earlier.get("edits", ()) + last.get("edits", ())
    return None if {EnterBlocking, EnterAttacking} <= set(map(type, edits)) else earlier | last | {"edits": edits}


phrase("destination", "(to|onto) the battlefield [<ways to arrive>]")(
    lambda ways: {"zone": Zone.BATTLEFIELD} | (ways or {})
)
vocabulary(
    "destination",
    {
        f"(to|into) {_OWNER} hand[s]": {"zone": Zone.HAND},
        f"(to|into) {_OWNER} graveyard[s]": {"zone": Zone.GRAVEYARD},
        "into exile": {"zone": Zone.EXILE, "verb": "exile"},
        "(to|into) the command zone": {"zone": Zone.COMMAND},
    },
)
vocabulary("end of library", {f"[back] on top [of {_LIBRARY}]": False, f"on the bottom [of {_LIBRARY}]": True})
vocabulary("end of library", {"[back] on top of that library": False, "on the bottom of that library": True})
vocabulary("end of library", {f"to the top of {_LIBRARY}": False, "back": False})
vocabulary("card order", {"in any order": {"any_order": True}, "in a random order": {"random_order": True}})
phrase("destination", "<end of library> [<card order>]")(
    lambda bottom, order: {"zone": Zone.LIBRARY, "bottom": bottom, **(order or {})}
)
phrase("destination", f"into {_LIBRARY} <ordinal> from the top")(lambda nth: {"zone": Zone.LIBRARY, "depth": nth - 1})
phrase("destination", f"into {_LIBRARY} just beneath the top <number> cards of that library")(
    lambda depth: {"zone": Zone.LIBRARY, "depth": depth}
)

vocabulary(
    "destination",
    {
        f"on [(your|their) choice of] the top or bottom of {_LIBRARY}": {"zone": Zone.LIBRARY, "either_end": True},
        f"into {_LIBRARY} second from the top or on the bottom": {"zone": Zone.LIBRARY, "either_end": True, "depth": 1},
    },
)

includes("what moves", "<objects>")


@phrase("placement", "<what moves> <destination>")
def _placed(what: Selector, fields: Fields) -> Effect:
    return MoveTo(what, **fields)


series("placements", "placement", "and")
action("put <what moves> <destination>", "return <what moves> <destination>")(_placed)
action("put <destination> <objects>", "return <destination> <objects>")(lambda fields, what: _placed(what, fields))
action("put <placements>", "return <placements>")(lambda moves: in_order(*moves))


@phrase("acts", "simultaneously <acts> and <acts>")
def _moved_at_once(*moves: Effect) -> Effect | None:
    return Together(moves) if all(isinstance(each, MoveTo) for each in moves) else None


@action("shuffle <objects> into (your|their) library")
def _shuffle_in(what: Selector) -> Effect:
    return MoveTo(what, Zone.LIBRARY, shuffles="actor")


@action(f"shuffle <objects> into {_ITS_OWNER} (library|libraries)")
def _shuffle_away(what: Selector) -> Effect:
    return MoveTo(what, Zone.LIBRARY, shuffles="owners")
