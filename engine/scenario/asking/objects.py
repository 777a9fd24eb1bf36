"""All that can be said about one object or player at one moment."""

from collections.abc import Iterator

from engine.abilities.ability import Activated
from engine.explain.answers import Explanation, Reason, reason, section
from engine.explain.layers import breakdown, rules_about
from engine.explain.mana import payment, production
from engine.model.actions import Action, Activate, Cast, PlayLand
from engine.model.objects import is_player
from engine.scenario.format import Ref
from engine.scenario.playing import Playthrough, References, step_for, why_not
from engine.terms.errors import InputError, LimitError
from engine.terms.zones import Zone


def place_at(played: Playthrough, at: int | None) -> int:
    """The frame of event number `at`, or the last one."""
    try:
        return len(played.timeline) - 1 if at is None else played.timeline.place_of(at)
    except IndexError as error:
        raise InputError(str(error), file=played.scenario.file) from None


def why(played: Playthrough, name: str, at: int | None = None) -> Explanation:
    """Why the object or player with this reference is as it is, just after event `at` or else at the end."""
    place = place_at(played, at)
    return why_object(played, place, played.references(played.timeline[place].state).required(Ref(name))[0])


def why_object(played: Playthrough, place: int, id: int) -> Explanation:
    frame = played.timeline[place]
    state, world = frame.state, frame.world
    history = (
        reason(each.sentence(event), event.rule, event=event.index)
        for each in played.timeline.frames[: place + 1]
        for event in each.events
        if not event.routine and id in event.touched
    )
    unread = section("Incomplete", (reason(f"the engine cannot run {each}") for each in played.incomplete))
    past = section("What happened to it", list(history)[-12:])
    if is_player(id):
        life = section("Now", [reason(f"{world.name(id)} has {state.players[id].life} life")])
        return Explanation(
            world.name(id), (*unread, *life, *section("Changes to the rules", rules_about(world, id)), *past)
        )
    layers = () if world[id].object.is_ability else breakdown(state, id)
    can = _what_it_can_do(played.references(state), id) if frame.at_priority or not place else ()
    mana = section("Mana", (*production(state, id), *payment(played.timeline, place, id)))
    return Explanation(world.name(id), (*unread, *layers, *mana, *section("What can be done with it", can), *past))


def _what_it_can_do(references: References, id: int) -> Iterator[Reason]:
    it = references.world[id]
    actions: dict[str, Action] = {}
    if it.object.zone is Zone.HAND:
        actions = (
            {"playing it": PlayLand(it.controller, id)} if it.is_a("Land") else {"casting it": Cast(it.controller, id)}
        )
    for place, ability in enumerate(it.values.all(Activated)):
        actions[f"activating “{ability.text}”"] = Activate(it.controller, id, place)
    for doing, action in actions.items():
        try:
            refusal = why_not(step_for(action, references), references)
        except (LimitError, InputError) as error:
            yield reason(f"{doing}: the engine cannot tell. {error}")
        else:
            yield (
                reason(f"{doing} is refused: {refusal.reason}", refusal.rule, refusal.source)
                if refusal
                else reason(f"{doing} is legal")
            )
