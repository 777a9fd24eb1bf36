"""Ties a script's ambiguous references to the cards that they meant when it was played.

An edit sees only the starting board, but which card a name or an `nth` picks can change as play goes on.
"""

from itertools import count

from attrs import evolve

from engine.scenario.editing.cards import label
from engine.scenario.editing.mentions import PLAYER_KEYS, Mention, mentions, rewritten, split_ability
from engine.scenario.editing.spot import Spot
from engine.scenario.format import Ref, Scenario
from engine.scenario.playing import Playthrough

_MOST_REPLAYS = 40


def anchored(played: Playthrough) -> Scenario:
    """Its scenario, with ids for such references. Each id is kept only if a replay with it gives the same game."""
    scenario, game, replays = played.scenario, _game(played), count(1)
    for number, step in enumerate(scenario.script[: played.steps_done]):
        for place, mention in enumerate(mentions(step)):
            for spot in _candidates(played, number, mention):
                if next(replays) > _MOST_REPLAYS:
                    return scenario
                trial = _with_id(scenario, number, place, spot)
                if _game(played.replay(trial)) == game:
                    scenario = trial
                    break
    return scenario


def _candidates(played: Playthrough, steps_before: int, mention: Mention) -> list[Spot]:
    """The cards of the starting board that it could have meant, if there is any doubt."""
    ref = mention.ref
    if mention.key in (*PLAYER_KEYS, "card") or (mention.key == "pay" and ref.nth is None):
        return []
    state = [frame.state for frame in played.timeline if frame.step <= steps_before][-1]
    references = played.references(state)
    name = split_ability(ref.name)[0]
    namesakes = references.named(Ref(name))
    if len(namesakes) < 2:
        return []
    spots = {card: spot for spot, card in played.spots.items()}
    ids = dict.fromkeys([*references.named(Ref(name, ref.nth)), *namesakes])
    return [spots[card] for id in ids if (card := state.objects[id].card) in spots]


def _with_id(scenario: Scenario, number: int, place: int, spot: Spot) -> Scenario:
    scenario, ref = label(scenario, spot)
    places = count()

    def replace(mention: Mention) -> Ref:
        return Ref(ref.name + split_ability(mention.ref.name)[1]) if next(places) == place else mention.ref

    script = list(scenario.script)
    script[number] = rewritten(script[number], replace)
    return evolve(scenario, script=tuple(script))


def _game(played: Playthrough) -> object:
    frames = [
        ([(event.kind, event.touched) for event in frame.events], frame.state.objects) for frame in played.timeline
    ]
    return frames, [(problem.step, problem.line) for problem in played.problems]
