"""Players who act at random, and what must hold whatever they do."""

from functools import partial
from itertools import islice

from engine.abilities.ability import Activated
from engine.model.actions import Activate, Cast, Pass, PlayLand, Special
from engine.model.events.base import Moment
from engine.model.questions import Declare, Number, YesNo
from engine.model.refusal import Illegal
from engine.model.state import pile_of
from engine.rules.game import Game
from engine.rules.turns.actions import special_action
from engine.rules.turns.priority import take
from engine.rules.turns.state_based import check_state_based
from engine.rules.world import world_of
from engine.terms.errors import LimitError
from engine.terms.zones import Zone
from engine.timeline import Frame

MOST_MOMENTS = 3_000
MOST_PASSES = 150
_TELLTALES = ("<engine", "object at 0x", "Role(", "None", "a new object", "frozenset", "ObjectId")


def answer(question, rng):
    """Inclined to do things, so that more of each card is run."""
    if isinstance(question, YesNo):
        return rng.random() < 0.8
    answers = list(islice(question.answers(), 4 if isinstance(question, Number) else 24))
    return (
        max(rng.sample(answers, min(3, len(answers))), key=len)
        if isinstance(question, Declare)
        else rng.choice(answers)
    )


def drive(state, procedure, rng):
    """The state afterward, or None if the rules refuse. Every sentence on the way must be fit to read aloud."""
    game, given = Game(state), None
    running = procedure(game)
    try:
        for _ in range(MOST_MOMENTS):
            yielded = running.send(given)
            given = None if isinstance(yielded, Moment) else answer(yielded, rng)
            for event in yielded.events if isinstance(yielded, Moment) else ():
                sentence = Frame(yielded, 0, yielded.after).sentence(event)
                assert not any(word in sentence for word in _TELLTALES), sentence
                assert event.rule or event.cause.kind == "judge", sentence
    except StopIteration:
        return game.state
    except Illegal as illegal:
        assert illegal.refusal.rule and illegal.refusal.reason
        return None
    raise LimitError("one action does not end")


def attempt(state, action, rng):
    after = drive(state, partial(take, action=action), rng)
    assert after is not None or not isinstance(action, Pass), "passing priority was refused"
    return after or state


def pass_until(state, is_done, rng):
    for _ in range(MOST_PASSES):
        if state.over or is_done(state):
            return state
        state = attempt(state, Pass(state.priority), rng)
    raise LimitError("play does not move on")


def actions_of(state, id, player):
    """All that might be legal for an object."""
    it = world_of(state)[id]
    found = [Activate(player, id, place) for place in range(len(it.values.all(Activated)))]
    faces = range(len(it.object.definition.faces)) if it.object.definition else ()
    if it.object.zone not in (Zone.BATTLEFIELD, Zone.STACK):
        for face in faces if len(faces) > 1 else [None]:
            is_land = "Land" in (it.values if face is None else it.object.definition.faces[face]).types
            found.append(PlayLand(player, id, face) if is_land else Cast(player, id, face))
        found += [Cast(player, id, face_down=True)] if it.has("morph") or it.has("disguise") else []
    special = it.object.face_down or it.is_a("Room") or not it.values.keywords.isdisjoint(special_action)
    return found + [Special(player, verb, id) for verb in sorted(special_action) if special]


def random_action(state, rng):
    player, world = state.priority, world_of(state)
    zones = (Zone.HAND, Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)
    own = [it for zone in zones for it in world.zone(zone) if it.controller == player and not it.is_a("Basic")]
    found = [action for it in own for action in actions_of(state, it.id, player)]
    return rng.choice(found) if found and rng.random() < 0.6 else Pass(player)


def check_invariants(state, rng):
    """At a priority."""
    listed = [(id, pile) for pile, ids in state.piles.items() for id in ids]
    assert sorted(listed, key=lambda each: each[0]) == [
        (id, pile_of(state.objects[id].zone, state.objects[id].owner)) for id in sorted(state.objects)
    ], "an object is not in exactly one zone"
    cards = [each.card for each in state.objects.values() if each.kind == "card"]
    assert len(cards) == len(set(cards)), "a card is in the game twice"
    if not state.over:
        assert not state.waiting, "a trigger waits at priority"
        pending = []

        def check(game):
            pending.append((yield from check_state_based(game)))

        drive(state, check, rng)
        assert pending == [False], "a state-based action is pending at priority"
