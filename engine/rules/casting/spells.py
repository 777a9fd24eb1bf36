"""Casting a spell (601.2), with priority or during a resolution (608.2g).

`engine.abilities.casting` says how a card changes the procedure. To cast a card from an instruction use the `CastNow`
node, and from a rule `cast_now`.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from functools import partial
from operator import is_not

from attrs import evolve
from immutables import Map

from engine.abilities.ability import SpellAbility, Static, Unread
from engine.abilities.casting import TIMES_PAID, AdditionalCost, ForNextSpell, LeastX, Way
from engine.abilities.changes import Continuous
from engine.abilities.effects.costs import PayManaCost
from engine.abilities.effects.flow import ByHand, Choose, in_order
from engine.abilities.effects.stack import Modes
from engine.abilities.node import Change, Effect, Node, substitute, walk
from engine.abilities.rule_changes import Can, Delay, Replace
from engine.abilities.selectors import All, Fixed, Target
from engine.abilities.spells import HELD_AS_CAST
from engine.model.actions import Cast
from engine.model.context import Context
from engine.model.events.base import Cause, Moment
from engine.model.events.stack import SpellCast
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.refusal import Illegal, Refusal
from engine.model.state import Lasting
from engine.rules.attachment import enchants
from engine.rules.casting import costs, total, ways
from engine.rules.casting.announcing import announce, with_most_x, with_noted
from engine.rules.casting.lands import land_faces
from engine.rules.casting.modes import modal_in
from engine.rules.casting.splicing import splice
from engine.rules.casting.ways import CAST_AS, CAST_BY, CAST_FROM, Option
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.in_force import Rule
from engine.rules.moving import move
from engine.rules.permissions import allowed, barred, heeds
from engine.rules.run import Run
from engine.rules.search import explore
from engine.rules.turns.actions import sorcery_timing, takes
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.errors import LimitError
from engine.terms.registry import Registry
from engine.terms.zones import Zone

_QUICKENED = "be cast as though it had flash"
heeds(
    ForNextSpell, LeastX, _QUICKENED, "flash", "cast", "be cast", "cast as though it had flash", "cast at instant speed"
)
_ANNOUNCED = ("x", "modes", "targets", "divide")
AURA_TARGET = "aura"

permanent_target: Registry[str, Target] = Registry()
"""By a keyword that was paid: what a permanent spell that is cast that way targets."""


def spell_effect(spell: Snapshot) -> Effect:
    """Its instructions in order, with each unread line at its place. An Aura spell targets (303.4a)."""
    paid = spell.object.context.paid if spell.object.context else ()
    if spell.values.is_permanent:
        if target := next((permanent_target[word] for word in paid if word in permanent_target), None):
            return Choose(target)
        host = enchants(spell) if spell.is_a("Aura") else None
        return Choose(Target(host, slot=AURA_TARGET, words=f"{host.words} to enchant".strip())) if host else in_order()
    lines = (each for each in spell.values.working if isinstance(each, SpellAbility | Unread))
    effect = in_order(*(each.effect if isinstance(each, SpellAbility) else ByHand(each.line) for each in lines))
    return substitute(effect, _each_for_target) if "overload" in paid else effect


def _each_for_target(node: Node) -> Node | None:
    """702.96b."""
    return All(node.filter, slot=node.slot, words=node.words) if isinstance(node, Target) else None


def as_copied(context: Context) -> Context:
    """A copy has the choices made for a spell, but was not cast, and no mana was spent on it (707.10)."""
    copied = (name for name in context.numbers if not (name.endswith(" spent") or name.startswith(HELD_AS_CAST)))
    numbers = Map({name: context.numbers[name] for name in copied})
    words = Map({name: word for name, word in context.words.items() if not name.startswith("cast ")})
    objects = Map({name: ids for name, ids in context.objects.items() if not name.startswith("cast ")})
    paid = tuple(keyword for keyword in context.paid if keyword != "escape")  # 702.138b
    return evolve(context, numbers=numbers, words=words, objects=objects, paid=paid)


def alter_copy(game: Game, id: int) -> None:
    """A copy of a spell that was dashed or the like has the delayed ability that goes with that cost (707.10)."""
    copy = game.world[id]
    paid = copy.object.context.paid if copy.object.context else ()
    for rule in ways.about(game.world, Way, id, copy.controller):
        if rule.change.keyword in paid and any(isinstance(each, Delay) for each in rule.change.changes):
            alter(game, id, rule, rule.change.changes)


@takes(Cast)
def cast(action: Cast, game: Game) -> Proc[None]:
    yield from _cast(action, None, game)


def can_cast_now(game: Game, player: int, card: int, way: Way, context: Context) -> bool:
    return _can_succeed(game, partial(_cast, Cast(player, card), ways.given(evolve(way, permits=True), card, context)))


def _can_succeed(game: Game, attempt: Callable[[Game], Proc[int]]) -> bool:
    try:
        return any(not ending.illegal for ending in explore(game.state, attempt, budget=200))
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


def _proposal(game: Game, player: int, card: int) -> Move:
    """The spell knows from the start where, when and by whom it is cast."""
    state, words = game.state, {CAST_FROM: str(game.state.objects[card].zone)}
    if not sorcery_timing(game, player, CastingRule.SORCERY_TIMING):
        words["cast at"] = "sorcery speed"
    if player in state.active_players and state.turn.step.is_main:
        words["cast in"] = "main phase"
    plain = move(game, card, Zone.STACK, rule=CastingRule.PROPOSE, player=player, controller=player)
    context = Context(plain.result, player, words=Map(words), objects=Map({CAST_AS: (card,), CAST_BY: (player,)}))
    return evolve(plain, becomes=evolve(plain.becomes, context=context))


def why_not_begin(game: Game, player: int, card: int) -> Refusal | None:
    """Whether timing and prohibitions would let the card be cast, whatever its targets and costs (702.62c)."""
    proposal, untimely = (
        _proposal(Game(game.state), player, card),
        sorcery_timing(game, player, CastingRule.SORCERY_TIMING),
    )
    trial = Game(ways.after(game.world, proposal).state)
    _use_next_spell_effects(trial, proposal.result, player)
    return _why_illegal(trial.world, proposal.result, Option(None, ()), untimely, False, False)


def _cast(action: Cast, instructed: Rule[Way] | None, game: Game) -> Proc[int]:
    player, card = action.player, action.card
    untimely = sorcery_timing(game, player, CastingRule.SORCERY_TIMING)
    plain = _proposal(game, player, card)
    found = ways.options(game.world, player, card, partial(_turned, plain), instructed)
    by = partial(_cast_by, action, plain, untimely, instructed is not None)
    option = yield from _choose_way(game, action, found, instructed, lambda each: _can_succeed(game, partial(by, each)))
    return (yield from by(option, game))


def _turned(plain: Move, face: int | None, face_down: bool) -> Move:
    return evolve(plain, becomes=evolve(plain.becomes, face=face, face_down=face_down))


def _cast_by(
    action: Cast, plain: Move, untimely: Refusal | None, instructed: bool, option: Option, game: Game
) -> Proc[int]:
    player, card, id, context = action.player, action.card, plain.result, plain.becomes.context
    assert context is not None
    context = evolve(context, paid=tuple(word for rule in option.rules for word in _paid_words(rule, card, id)))
    used = ways.use_up(game, option)
    proposal = evolve(plain, becomes=evolve(plain.becomes, context=context), applied=used)
    yield from game.commit([_turned(proposal, option.face, option.face_down)])
    with game.caused_by(Cause("action", id, player, game.state.event_count)):
        for rule in option.rules:
            alter(game, id, rule, (each for each in rule.change.changes if not isinstance(each, Replace)))
        _use_next_spell_effects(game, id, player)
        if game.world[id].is_a("Land"):
            yield from game.require(Refusal(CastingRule.LAND_NOT_CAST, "a land is played, not cast"))
        run = Run(game, context)
        extras = yield from total.additional_costs(game, id, player)
        owed = yield from _announce_costs(run, card, option, extras)
        for rule in option.rules:  # Later than the spell's own, which are then the ones assumed to apply first.
            alter(game, id, rule, (each for each in rule.change.changes if isinstance(each, Replace)))
        owed += yield from splice(run)
        effect, least = spell_effect(game.world[id]), _least_x(game, id, player)
        has_x = costs.has_x(owed)
        if (printed := game.world[id].values.cost) and "X" in printed.symbols:
            run.context, has_x = run.context.with_number("x", 0), has_x and _pays_for_x(option)
        least, run.context = costs.least_x(run, owed, least), with_most_x(game.world, id, run.context)
        run.context = yield from announce(game, id, effect, run.context, has_x=has_x, least_x=least)
        working = game.world[id].values.working
        run.context = with_noted(run.context, game.world, *working)
        owed += _costs_of_choices(effect, run.context, extras) + total.imposed_late(game.world, id, player, extras)
        quick = instructed or any(way.flash for way in option.ways) or any(each.change.flash for each in extras)
        refusal = _why_illegal(game.world, id, option, untimely, quick, instructed)
        is_hopeless = refusal is not None and refusal is untimely and not _might_be_quickened(game.world, id)
        yield from game.require(refusal, "pay", *_ANNOUNCED * is_hopeless)
        any_mana = max(way.any_mana for way in option.ways)
        yield from costs.pay(run, owed, purpose=id, any_mana=any_mana)
        run.context = with_noted(run.context, game.world, *working, only=HELD_AS_CAST)
        _tell_alterations(game, id, run.context)
        yield from game.commit([SpellCast(rule=CastingRule.CAST, subject=id, player=player, context=run.context)])
    return id


def _choose_way(
    game: Game, action: Cast, found: list[Option], instructed: Rule[Way] | None, works: Callable[[Option], bool]
) -> Proc[Option]:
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
    lands = land_faces(game, card) if len({option.face for option in found}) > 1 else []
    spells = [option for option in found if option.face_down or option.face not in lands] or found  # 305.9
    narrowed, found = len(spells) < len(found), spells
    settled = [label for option in found if option.face_down for label in option.labels[-1:]] * action.face_down
    if instructed:
        settled = Option(None, (instructed,)).labels
    return (yield from ways.choose(game, player, card, found, settled, narrowed=narrowed, works=works))


def _is_face(option: Option, face: int) -> bool:
    """The front's name also stands for a way that turns the card over, or fuses it."""
    return (option.face or 0) == face or (face == 0 and any(way.face is not None for way in option.ways))


def _announce_costs(run: Run, card: int, option: Option, extras: list[Rule[AdditionalCost]]) -> Proc[list[Effect]]:
    """Everything that is owed, before increases and reductions (601.2b)."""
    game, id = run.game, run.context.source
    assert id is not None
    owed = [total.mana_cost(game.world[id].values.cost)]
    for rule in option.rules:
        if rule.change.costs is not None:
            owed = list(total.for_spell(rule.change.costs, rule, card, id))
    for rule in option.rules:
        owed += total.for_spell(rule.change.extra, rule, card, id)
    for extra in extras:
        owed += () if extra.change.per else total.for_spell(extra.change.costs, extra, card, id)
        run.set(paid=run.context.paid + _paid_words(extra, card, id))
    for extra, times in Counter(extras).items():
        alter(game, id, extra, extra.change.changes, times)
    game.change(id, context=run.context)
    return (yield from costs.settled(run, owed))


def _paid_words(rule: Rule[Way] | Rule[AdditionalCost], *own: int) -> tuple[str, ...]:
    """A cost without a keyword is asked about only by the spell that prints it (607.2i)."""
    change, is_own = rule.change, rule.source in own and isinstance(rule.effect.origin, Static)
    if isinstance(change, Way):
        return (change.keyword,) if change.keyword else (ways.NO_KEYWORD,) * (is_own and change.costs is not None)
    words = (change.keyword, *change.counts_as) if change.keyword else ("additional",) * is_own
    return words if change.optional else ()


def _pays_for_x(option: Option) -> bool:
    """An X in the mana cost is 0 unless that cost is paid, or an alternative one with X (107.3b)."""
    instead = [way.costs for way in option.ways if way.costs is not None]
    return all(costs.has_x(each) or any(isinstance(cost, PayManaCost) for cost in each) for each in instead)


def _least_x(game: Game, id: int, player: int) -> int:
    return max((rule.change.least for rule in ways.about(game.world, LeastX, id, player)), default=0)


def _costs_of_choices(effect: Effect, context: Context, extras: list[Rule[AdditionalCost]]) -> list[Effect]:
    """What the chosen modes and targets add."""
    further = {"further mode": len(context.modes) - 1, "further target": len(context.all_targets) - 1}
    owed = [cost for each in extras for cost in each.change.costs * further.get(each.change.per, 0)]
    if isinstance(modal := modal_in(effect), Modes) and modal.costs:
        owed += [cost for mode in context.modes for cost in modal.costs[mode]]
    return owed


def _why_illegal(
    world: World, id: int, option: Option, untimely: Refusal | None, quick: bool, instructed: bool
) -> Refusal | None:
    """601.2e."""
    spell = world[id]
    player = spell.controller
    if rule := ways.misfit(option, world, id):
        reason = f"“{rule.effect.text}” is not about a spell such as {world.name(id)}"
        return Refusal(CastingRule.LEGAL_SPELL, reason, rule.source)
    if spell.is_a("Legendary") and not spell.values.is_permanent and not _controls_a_legend(world, player):
        reason = f"{world.name(player)} controls no legendary creature or legendary planeswalker"
        return Refusal(CastingRule.LEGENDARY_SPELL, reason)
    quick = quick or spell.is_a("Instant") or spell.has("flash") or allowed(world, _QUICKENED, id)
    if untimely and not (quick or allowed(world, "cast as though it had flash", player, id)):
        return untimely
    if (untimely or instructed) and (slow := barred(world, "cast at instant speed", player, id)):
        reason = f"{world.name(slow.source)} lets {world.name(player)} cast it only when they could cast a sorcery"
        return evolve(slow, reason=reason)
    return barred(world, "cast", player, id, rule=CastingRule.PERMISSION) or barred(
        world, "be cast", id, rule=CastingRule.PERMISSION
    )


def _might_be_quickened(world: World, id: int) -> bool:
    """Whether another X, mode or target could change when it may be cast (601.3b)."""
    own = (node for ability in world[id].values.working for node in walk(ability) if isinstance(node, Can))
    permissions = (*own, *(rule.change for rule in world.rules(Can)))
    return any(each.action in (_QUICKENED, "cast as though it had flash") for each in permissions)


def _controls_a_legend(world: World, player: int) -> bool:
    legends = (it for it in world.permanents(player) if it.is_a("Legendary"))
    return any(it.is_a("Creature") or it.is_a("Planeswalker") for it in legends)


def alter(game: Game, id: int, rule: Rule[Change], changes: Iterable[Change], times: int = 1) -> None:
    """Effects on a spell as it is cast begin as it is put on the stack (601.2a)."""
    for change in changes:
        state = game.state
        known = None if rule.source is None else game.world.known(rule.source)
        source = id if known is None or known.object.card == state.objects[id].card else rule.source
        context = evolve(rule.effect.context, source=source, controller=state.objects[id].controller)
        effect = Continuous(Fixed((id,)), (change,), words=rule.effect.text)
        game.add_effect(effect, context.with_number(TIMES_PAID.name, times))


def _use_next_spell_effects(game: Game, id: int, player: int) -> None:
    world = game.world
    for rule in world.rules(ForNextSpell):
        if rule.covers(world, player) and rule.scope(world).matches(rule.change.spell, id):
            game.set(effects=tuple(each for each in game.state.effects if each is not rule.effect.origin))
            alter(game, id, rule, rule.change.changes)


def _tell_alterations(game: Game, id: int, context: Context) -> None:
    """They may speak of what paid for the spell."""
    effects = tuple(
        evolve(each, context=evolve(each.context, objects=context.objects.update(each.context.objects)))
        if TIMES_PAID.name in each.context.numbers and each.effect.affected == Fixed((id,))
        else each
        for each in game.state.effects
    )
    if any(map(is_not, effects, game.state.effects)):
        game.set(effects=effects)


@observes
def _forget_alterations(game: Game, moment: Moment) -> None:
    """They are of no more use once the spell, and any permanent that it became, is gone."""
    state = game.state
    kept = tuple(each for each in state.effects if not _is_spent(each, state.objects))
    if len(kept) < len(state.effects):
        game.set(effects=kept)


def _is_spent(lasting: Lasting, objects: Container[int]) -> bool:
    affected = lasting.effect.affected
    ours = TIMES_PAID.name in lasting.context.numbers
    return ours and isinstance(affected, Fixed) and not any(id in objects for id in affected.ids)
