"""Casting a spell (601.2), with priority or during a resolution (608.2g).

`engine.abilities.casting` says how a card changes the procedure. To cast a card from an instruction use the `CastNow`
node, and from a rule `cast_now`.
"""

from collections.abc import Container, Iterable
from functools import partial

from attrs import evolve
from immutables import Map

from engine.abilities.ability import SpellAbility, Unread
from engine.abilities.casting import Way
from engine.abilities.changes import Continuous
from engine.abilities.effects.flow import ByHand, Choose, in_order
from engine.abilities.node import Change, Effect
from engine.abilities.selectors import Fixed, Target
from engine.model.actions import Cast
from engine.model.context import Context
from engine.model.events.base import Cause, Moment
from engine.model.events.stack import SpellCast
from engine.model.events.zones import Move
from engine.model.objects import Snapshot, Timestamp
from engine.model.refusal import Illegal, Refusal
from engine.model.state import Lasting
from engine.rules.attachment import enchants
from engine.rules.casting import costs, total, ways
from engine.rules.casting.announcing import announce
from engine.rules.casting.ways import CAST_FROM, Option
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.in_force import Rule
from engine.rules.moving import move
from engine.rules.permissions import allowed, barred, heeds
from engine.rules.run import Run
from engine.rules.search import explore
from engine.rules.turns.actions import sorcery_timing, takes
from engine.terms.citations.casting import CastingRule
from engine.terms.errors import LimitError
from engine.terms.zones import Zone

heeds("flash", "cast", "be cast", "cast as though it had flash", "cast at instant speed")
AURA_TARGET = "aura"
_OF_CASTING = "of casting"


def spell_effect(spell: Snapshot) -> Effect:
    """Its instructions in order, with each unread line at its place. An Aura spell targets (303.4a)."""
    if spell.values.is_permanent:
        host = enchants(spell) if spell.is_a("Aura") else None
        return Choose(Target(host, slot=AURA_TARGET, words=f"{host.words} to enchant".strip())) if host else in_order()
    lines = (each for each in spell.values.working if isinstance(each, SpellAbility | Unread))
    return in_order(*(each.effect if isinstance(each, SpellAbility) else ByHand(each.line) for each in lines))


def as_copied(context: Context) -> Context:
    """A copy has the choices made for a spell, but was not cast, and no mana was spent on it (707.10)."""
    numbers = Map({name: number for name, number in context.numbers.items() if not name.endswith(" spent")})
    words = Map({name: word for name, word in context.words.items() if not name.startswith("cast ")})
    return evolve(context, numbers=numbers, words=words)


@takes(Cast)
def cast(action: Cast, game: Game) -> Proc[None]:
    yield from _cast(action, None, game)


def can_cast_now(game: Game, player: int, card: int, way: Way, context: Context) -> bool:
    attempt = partial(_cast, Cast(player, card), ways.given(evolve(way, permits=True), card, context))
    try:
        return any(not ending.illegal for ending in explore(game.state, attempt, observed=False, budget=200))
    except LimitError:
        return True


def cast_now(game: Game, player: int, card: int, way: Way, context: Context) -> Proc[int | None]:
    """Cast it whatever the timing, for the effect with this context. Gives the spell, or None if that was illegal."""
    before = game.state
    try:
        return (yield from _cast(Cast(player, card), ways.given(evolve(way, permits=True), card, context), game))
    except Illegal as illegal:
        game.state = evolve(before, event_count=game.state.event_count, next_id=game.state.next_id)
        yield from game.note(f"The casting of {game.name(card)} is reversed: {illegal}", CastingRule.REVERSED, card)
        return None


def _cast(action: Cast, instructed: Rule[Way] | None, game: Game) -> Proc[int]:
    player, card = action.player, action.card
    untimely = sorcery_timing(game, player, CastingRule.SORCERY_TIMING)
    context = Context(controller=player, words=Map({CAST_FROM: game.state.objects[card].zone}))
    if not untimely:
        context = evolve(context, words=context.words.set("cast at", "sorcery speed"))
    plain = move(game, card, Zone.STACK, rule=CastingRule.PROPOSE, player=player, controller=player)
    id = plain.result
    context = evolve(context, source=id)

    def propose(face: int | None, face_down: bool) -> Move:
        return evolve(plain, becomes=evolve(plain.becomes, face=face, face_down=face_down, context=context))

    option = yield from _choose_way(
        game, action, ways.options(game.world, player, card, propose, instructed), instructed
    )
    context = evolve(context, paid=tuple(option.labels))
    used = frozenset(ways.usage(rule) for rule in option.rules if rule.change.limit)
    yield from game.commit([evolve(propose(option.face, option.face_down), applied=used)])
    with game.caused_by(Cause("action", id, player, game.state.event_count)):
        for rule in option.rules:
            _alter(game, id, rule, rule.change.changes)
        if game.world[id].is_a("Land"):
            yield from game.require(Refusal(CastingRule.LAND_NOT_CAST, "a land is played, not cast"))
        run = Run(game, context)
        owed = yield from _announce_costs(run, card, option)
        effect = spell_effect(game.world[id])
        run.context = yield from announce(game, id, effect, run.context, has_x=costs.has_x(owed))
        yield from game.require(_why_illegal(game, id, option, untimely, instructed is not None), "pay")
        any_mana = max(way.any_mana for way in option.ways)
        yield from costs.pay(run, owed, purpose=id, any_mana=any_mana)
        yield from game.commit([SpellCast(rule=CastingRule.CAST, subject=id, player=player, context=run.context)])
    return id


def _choose_way(game: Game, action: Cast, found: list[Option], instructed: Rule[Way] | None) -> Proc[Option]:
    player, card, name = action.player, action.card, game.name(action.card)
    reason = f"nothing lets {game.name(player)} cast {name} from where it is"
    if found and not instructed:
        found = [option for option in found if option.face_down == action.face_down]
        reason = f"nothing lets {name} be cast {'face down' if action.face_down else 'face up'}"
    if found and action.face is not None:
        found = [option for option in found if _is_face(option, action.face)]
        reason = f"that face of {name} can't be cast from where it is"
    if not found:
        yield from game.require(Refusal(CastingRule.PERMISSION, reason))
        way = Way(permits=True, face_down=action.face_down)
        return Option(action.face, (ways.given(way, card, Context(card, player)),))
    settled = [label for option in found if option.face_down for label in option.labels[-1:]] * action.face_down
    if instructed:
        settled = Option(None, (instructed,)).labels
    return (yield from ways.choose(game, player, card, found, settled))


def _is_face(option: Option, face: int) -> bool:
    """The front's name also stands for a way that turns the card over, or fuses it."""
    return (option.face or 0) == face or (face == 0 and any(way.face is not None for way in option.ways))


def _announce_costs(run: Run, card: int, option: Option) -> Proc[list[Effect]]:
    """Everything that is owed, before increases and reductions (601.2b)."""
    game, id = run.game, run.context.source
    assert id is not None
    owed = [total.mana_cost(game.world[id].values.cost)]
    for rule in option.rules:
        if rule.change.costs is not None:
            owed = list(total.for_spell(rule.change.costs, rule, card, id))
    for rule in option.rules:
        owed += total.for_spell(rule.change.extra, rule, card, id)
    for extra in (yield from total.additional_costs(game, id, run.you)):
        owed += total.for_spell(extra.change.costs, extra, card, id)
        _alter(game, id, extra, extra.change.changes)
        if extra.change.optional:
            run.set(paid=(*run.context.paid, extra.change.keyword or "additional"))
    return (yield from costs.settled(run, owed))


def _why_illegal(game: Game, id: int, option: Option, untimely: Refusal | None, instructed: bool) -> Refusal | None:
    """601.2e."""
    world, spell = game.world, game.world[id]
    player = spell.controller
    if rule := ways.misfit(option, world, id):
        reason = f"“{rule.effect.text}” is not about a spell such as {world.name(id)}"
        return Refusal(CastingRule.LEGAL_SPELL, reason, rule.source)
    quick = instructed or spell.is_a("Instant") or spell.has("flash") or any(way.flash for way in option.ways)
    if untimely and not (quick or allowed(world, "cast as though it had flash", player, id)):
        return untimely
    if (untimely or instructed) and (slow := barred(world, "cast at instant speed", player, id)):
        reason = f"{world.name(slow.source)} lets {world.name(player)} cast it only when they could cast a sorcery"
        return evolve(slow, reason=reason)
    return barred(world, "cast", player, id, rule=CastingRule.PERMISSION) or barred(
        world, "be cast", id, rule=CastingRule.PERMISSION
    )


def _alter(game: Game, id: int, rule: Rule[Change], changes: Iterable[Change]) -> None:
    """Effects on a spell as it is cast begin as it is put on the stack (601.2a)."""
    if changes := tuple(changes):
        state = game.state
        source = rule.source if rule.source in state.objects else id
        context = evolve(rule.effect.context, source=source, controller=state.objects[id].controller)
        effect = Continuous(Fixed((id,)), changes, words=rule.effect.text)
        lasting = Lasting(effect, context.with_number(_OF_CASTING, 1), Timestamp(state.clock + 1))
        game.set(effects=(*state.effects, lasting), clock=state.clock + 1)


@observes
def _forget_alterations(game: Game, moment: Moment) -> Proc[None]:
    """They are of no more use once the spell, and any permanent that it became, is gone."""
    state = game.state
    kept = tuple(each for each in state.effects if not _is_spent(each, state.objects))
    if len(kept) < len(state.effects):
        game.set(effects=kept)
    yield from ()


def _is_spent(lasting: Lasting, objects: Container[int]) -> bool:
    affected = lasting.effect.affected
    ours = _OF_CASTING in lasting.context.numbers
    return ours and isinstance(affected, Fixed) and not any(id in objects for id in affected.ids)
