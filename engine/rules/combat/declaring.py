"""The turn-based actions that declare attackers (508.1) and blockers (509.1)."""

from functools import partial
from itertools import chain

from attrs import evolve

from engine.abilities.combat import AsItAttacks, Toll
from engine.abilities.effects.costs import PayMana
from engine.abilities.node import Effect
from engine.abilities.rule_changes import Can
from engine.model.context import Context
from engine.model.events.base import Cause, Event
from engine.model.events.combat import BLOCKED, Attacks, Blocked, Blocks, Unblocked
from engine.model.events.permanents import Tapped
from engine.model.questions import Declare, Pairs, Pick, YesNo
from engine.model.refusal import Refusal
from engine.rules.casting.costs import pay
from engine.rules.combat.attacking import Attack
from engine.rules.combat.banding import band_of, form_bands
from engine.rules.combat.blocking import Block
from engine.rules.combat.crewing import DECLARED
from engine.rules.combat.legality import Legality
from engine.rules.combat.parties import applies, attackers, defending_players, guardian, quoted, scope_for
from engine.rules.game import Game, Proc
from engine.rules.layers.in_force import Rule
from engine.rules.permissions import heeds
from engine.rules.pipeline import perform
from engine.rules.run import Run
from engine.rules.search import explore
from engine.rules.turns.steps import turn_based
from engine.rules.world import World
from engine.terms.citations.combat import CombatRule
from engine.terms.zones import TurnStep

heeds("vigilance", "choose attackers", "choose blockers", AsItAttacks)


def why_not_attack(world: World, player: int, pairs: Pairs) -> Refusal | None:
    """`pairs` is the whole declaration, as (attacker, defender)."""
    return _why_not(Attack(world, player), pairs)


def why_not_block(world: World, player: int, pairs: Pairs) -> Refusal | None:
    """`pairs` is the whole declaration of that player, or of their team, as (blocker, attacker)."""
    return _why_not(Block(world, player), pairs)


def _why_not(legality: Legality, pairs: Pairs) -> Refusal | None:
    if refusal := legality.why_not(pairs):
        return refusal
    if not (tolls := _tolls(legality, pairs)):
        return None
    if any(ending.illegal is None for ending in explore(legality.world.state, partial(_pay_for, legality, pairs))):
        return None
    (id, rule), world = tolls[0], legality.world
    reason = f"{world.name(world.controller(id))} can't pay what it costs to {legality.action} {quoted(rule, world)}"
    return Refusal(legality.restriction_rule, reason, rule.source)


def _tolls(legality: Legality, pairs: Pairs) -> list[tuple[int, Rule[Toll]]]:
    return list(dict.fromkeys((id, rule) for id, other in pairs for rule in legality.tolls(id, other)))


def _question(legality: Legality, rule: str) -> Declare:
    return Declare(
        player=legality.player,
        prompt=f"Declare {legality.action}ers.",
        rule=rule,
        topic=legality.action,
        options=legality.options,
        assumed=legality.best,
        check=partial(_why_not, legality),
    )


def _chooser(legality: Legality) -> int:
    """The latest effect says who makes the declaration."""
    world, player = legality.world, legality.player
    rules = (rule for rule in reversed(world.rules(Can)) if rule.change.action == f"choose {legality.action}ers")
    about = (rule for rule in rules if not rule.change.other or rule.scope(world).matches(rule.change.other, player))
    return next((you for rule in about if world.exists(you := rule.scope(world).you)), player)


def _declared(game: Game, legality: Legality, rule: str) -> Proc[Pairs]:
    question = _question(legality, rule)
    if (chooser := _chooser(legality)) == legality.player:
        pairs = yield from game.ask(question)
        yield from game.require(legality.why_not(pairs))
    else:
        pairs = yield from _chosen_by_another(game, legality, evolve(question, controller=chooser))
    yield from _pay_for(legality, pairs, game)
    return tuple(pair for pair in pairs if game.world.exists(pair[0]))


def _chosen_by_another(game: Game, legality: Legality, question: Declare) -> Proc[Pairs]:
    """It is still for the creatures' own player to say what each attacks, and whether to pay a cost."""
    chooser, is_attack = game.name(question.controller), legality.action == "attack"
    what = "which creatures attack" if is_attack else "how the creatures block"
    yield from game.note(f"{chooser} chooses {what} for {game.name(legality.player)}", question.rule)
    pairs = yield from game.ask(question)
    yield from game.require(legality.why_not(pairs))
    for place in range(len(pairs)) if is_attack else ():
        pairs = yield from _with_defender_chosen(game, legality, pairs, place)
    for payer in dict.fromkeys(legality.world.controller(id) for id, _ in _tolls(legality, pairs)):
        prompt = f"Pay what it costs to {legality.action} as {chooser} chose?"
        if not (yield from game.ask(YesNo(player=payer, prompt=prompt, rule=question.rule, is_minor=True))):
            reason = f"{game.name(payer)} does not pay, so {chooser} must choose other {legality.action}ers"
            yield from game.require(Refusal(legality.requirement_rule, reason))
    return pairs


def _with_defender_chosen(game: Game, legality: Legality, pairs: Pairs, place: int) -> Proc[Pairs]:
    """508.1b. Where a limit stands in the way, a creature that is still to be asked about makes room."""

    def varied(start: Pairs, at: int) -> list[Pairs]:
        return [(*start[:at], pair, *start[at + 1 :]) for pair in legality.options if pair[0] == start[at][0]]

    id, proposed = pairs[place]
    ways = {proposed: pairs}
    for way in varied(pairs, place):
        mended = (each for later in range(place + 1, len(pairs)) for each in varied(way, later))
        if legal := next((each for each in chain([way], mended) if not _why_not(legality, each)), None):
            ways[way[place][1]] = legal
    if len(ways) == 1:
        return pairs
    question = Pick(
        player=legality.player,
        prompt=f"Choose what {game.name(id)} attacks.",
        rule=CombatRule.WHOM_TO_ATTACK,
        source=id,
        options=tuple(ways),
        is_minor=True,
    )
    return ways[(yield from game.ask(question))[0]]


def _pay_for(legality: Legality, pairs: Pairs, game: Game) -> Proc[None]:
    """508.1f to j and 509.1d to f. The mana of all the costs is one payment."""
    world = legality.world
    mana: dict[int, list[Effect]] = {}
    others: list[tuple[Context, Effect]] = []
    for id, rule in _tolls(legality, pairs):
        scope, cost, payer = scope_for(rule, world, id), rule.change.cost, world.controller(id)
        if isinstance(cost, PayMana):
            mana.setdefault(payer, []).append(PayMana(cost.cost, scope.count(cost.times), scope.count(cost.x)))
        else:
            others.append((evolve(scope.context, actor=payer), cost))
    if legality.action == "attack":
        yield from _tap_and_choose_options(legality, pairs, game)
    for payer, costs in mana.items():
        yield from pay(Run(game, Context(controller=payer)), costs)
    for context, cost in others:
        yield from pay(Run(game, context), [cost])


def _tap_and_choose_options(legality: Legality, pairs: Pairs, game: Game) -> Proc[None]:
    world = legality.world
    chosen = [it for id, _ in pairs if (it := world.get(id))]
    tapping = [it for it in chosen if not it.has("vigilance") and not it.object.tapped]
    yield from perform(
        game, [Tapped(rule=CombatRule.TAP_ATTACKERS, subject=it.id, player=it.controller) for it in tapping]
    )
    for it in chosen:
        for rule in legality.rules(AsItAttacks):
            if applies(rule, world, it.id):
                context = Context(it.id, it.controller).with_objects(DECLARED, tuple(id for id, _ in pairs))
                with game.caused_by(Cause("cost", it.id, it.controller)):
                    yield from Run(game, context).do(rule.change.option)


def _declare_attackers(game: Game) -> Proc[None]:
    attack = Attack(game.world, game.state.turn.active)
    pairs = yield from _declared(game, attack, CombatRule.DECLARE_ATTACKERS)
    bands = yield from form_bands(game, pairs)
    yield from game.commit(
        Attacks(
            rule=CombatRule.ATTACKS,
            subject=id,
            player=game.world.controller(id),
            other=defender,
            defending=defending,
            alone=len(pairs) == 1,
            band=bands.get(id, ()),
        )
        for id, defender in pairs
        if (defending := guardian(attack.world, defender)) is not None
    )


def _declare_blockers(game: Game) -> Proc[None]:
    """Defending players declare in APNAP order (802.4), and a team as one (805.10d)."""
    pairs: Pairs = ()
    asked: set[int] = set()
    for player in defending_players(game.state):
        block = Block(game.world, player)
        if player not in asked and block.others():
            asked.update(game.state.team_of(player))
            pairs += yield from _declared(game, block, CombatRule.DECLARE_BLOCKERS)
    pairs = tuple(dict.fromkeys((id, each) for id, attacker in pairs for each in band_of(game.world, attacker)))
    events: list[Event] = []
    blocking, blocked = set[int](), {it.id for it in attackers(game.world) if BLOCKED in it.object.marks}
    for id, attacker in pairs:
        player = game.world.controller(id)
        events.append(
            Blocks(rule=CombatRule.BLOCKS, subject=id, other=attacker, player=player, first=id not in blocking)
        )
        blocking.add(id)
    for id, attacker in pairs:
        events.append(Blocked(rule=CombatRule.BLOCKED, subject=attacker, other=id, first=attacker not in blocked))
        blocked.add(attacker)
    events += [
        Unblocked(rule=CombatRule.BLOCKED, subject=it.id, other=it.object.attacking)
        for it in attackers(game.world)
        if it.id not in blocked
    ]
    yield from game.commit(events)


turn_based(TurnStep.ATTACKERS)(lambda game: game.as_one(_declare_attackers(game)))
turn_based(TurnStep.BLOCKERS)(lambda game: game.as_one(_declare_blockers(game)))
