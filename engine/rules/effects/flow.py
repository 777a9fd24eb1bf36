"""Instructions made of other instructions."""

from itertools import takewhile

from attrs import evolve

from engine.abilities.amounts import SETTLED_X
from engine.abilities.conditions import Did
from engine.abilities.effects.costs import Payment
from engine.abilities.effects.deciding import Alternatives, Separate
from engine.abilities.effects.flow import (
    By,
    Choose,
    ChooseNumber,
    ChooseWord,
    ForEach,
    If,
    Let,
    May,
    Modal,
    Repeat,
    Sequence,
    Tally,
    Together,
    steps_of,
)
from engine.abilities.effects.library import FOUND_ALREADY, Search, Until
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, Selector, children, walk
from engine.abilities.selectors import ACTOR, DOERS, All, ByAll, Choice, Group, Remembered
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.objects import is_player
from engine.model.questions import YesNo
from engine.model.refusal import Refusal
from engine.rules import pipeline
from engine.rules.effects.deciding import chosen_alternative
from engine.rules.effects.in_turn import in_order_taken, shares_out_a_library
from engine.rules.effects.laid_out import single_out
from engine.rules.effects.prices import as_priced, paid_on_resolution, priced_steps
from engine.rules.effects.teammates import in_acting_order
from engine.rules.game import Proc
from engine.rules.instead import sparing
from engine.rules.run import SPOKEN_FOR, Run, hinders, proposes, runs
from engine.rules.triggers.reflexive import trigger_reflexively
from engine.terms.citations.effects import EffectRule
from engine.terms.english import capitalized, third_person
from engine.terms.errors import LimitError
from engine.terms.zones import Zone

MAX_REPEATS = 10_000
_SPENDING = ("sacrifice", "discard", "exile", "tap", "remove", "collect evidence")


@runs(Sequence)
def _sequence(effect: Sequence, run: Run) -> Proc[None]:
    for part, is_a_cost in priced_steps(effect):
        if not run.game.state.over:
            yield from as_priced(part, is_a_cost, run.do(part), run.game)


@proposes(Together)
def _together(effect: Together, run: Run) -> Proc[list[Event]]:
    events = []
    for part in effect.parts:
        events += yield from run.propose(part)
    return events


@hinders(Sequence, Together)
def _any_part(effect: Sequence | Together, run: Run) -> Refusal | None:
    """Later parts may need what earlier ones bring about, unless those only use something up."""
    ahead = max(1, len(list(takewhile(lambda part: _only_spends(part, run), effect.parts))))
    checked = [part for place, part in enumerate(effect.parts) if place < ahead or isinstance(part, Payment)]
    named = (part.what for part in effect.parts[: ahead - 1] if isinstance(part, MoveTo))
    taken = tuple(id for what in named if not isinstance(what, Group) for id in run.scope.present(what, to_move=True))
    checking = run.fork(run.context.with_objects(SPOKEN_FOR, taken)) if taken else run
    return next(filter(None, map(checking.cannot, checked)), None)


def _only_spends(effect: Effect, run: Run) -> bool:
    known = {*run.context.objects, *run.context.targets}
    is_settled = all(node.slot in known for node in walk(effect) if isinstance(node, Remembered))
    return is_settled and (isinstance(effect, Payment) or getattr(effect, "verb", "") in _SPENDING)


@runs(By)
def _by(effect: By, run: Run) -> Proc[None]:
    """Players choose in APNAP order, then act at once, one instruction after another (101.4, 608.2e)."""
    chosen = yield from run.pick(effect.players)
    players = [player for player in run.game.state.apnap_order if player in chosen]
    outer = run.context
    if not players and (gone := _one_who_left(effect.players, run)) is not None:
        run.set(actor=gone, did=False)
        for step in filter(_outlasts_its_player, steps_of(effect.effect)):
            yield from run.do(step)
        run.set(actor=outer.actor)
        doers = []
    elif len(players) == 1 and not isinstance(effect.players, All):
        run.set(actor=players[0])
        yield from run.do(effect.effect)
        run.set(actor=outer.actor)
        doers = players if _did_all(run) else []
    else:
        if effect.in_turn:
            players = [player for player in run.game.state.turn_order(run.you) if player in chosen]
        else:
            players = yield from in_acting_order(players, effect.effect, run)
        forks = [run.fork(evolve(_about_one(outer, effect.players, player), actor=player)) for player in players]
        yield from (_one_by_one if effect.in_turn else _side_by_side)(effect.effect, forks, run)
        doers = [player for player, fork in zip(players, forks, strict=True) if _did_all(fork)]
    run.context = run.context.with_objects(DOERS.slot, tuple(doers))


def _one_who_left(players: Selector, run: Run) -> int | None:
    named = () if isinstance(players, Group | Choice) else run.scope.select(players)
    return next((id for id in named if is_player(id) and run.game.state.players[id].lost), None)


def _outlasts_its_player(step: Effect) -> bool:
    """A cost goes unpaid (800.4f), and a choice falls to another player (800.4g)."""
    return isinstance(step, Choose | ChooseWord | ChooseNumber | Separate) or (
        isinstance(step, May) and _is_a_price(step)
    )


def _did_all(run: Run) -> bool:
    return run.context.did and not run.context.fell_short


@runs(ForEach)
def _for_each(effect: ForEach, run: Run) -> Proc[None]:
    """Those that it moves are not among "the rest"."""
    were = {id: run.scope.follow(id) for id in (yield from in_order_taken(effect, run))}
    forks = [run.fork(_about_one(run.context, effect.among, id)) for id in were]
    yield from (_one_by_one if shares_out_a_library(effect) else _for_all)(effect.effect, forks, run)
    if moved := tuple(id for id, was in were.items() if run.scope.follow(id) != was):
        single_out(run, ACTOR, moved)


def _for_all(effect: Effect, forks: list[Run], run: Run) -> Proc[None]:
    """Tokens that are made at once could not be told apart by words that speak of each."""
    made = {node.slot for node in walk(effect) if isinstance(node, Effect) and node.introduces}
    speaks_of_each = any(isinstance(node, Remembered) and node.slot in made for node in walk(effect))
    in_turn = speaks_of_each or any(map(_goes_through_a_library, steps_of(effect)))
    if isinstance(effect, By) and _one_player_each(effect, forks):  # 608.2f
        seats = {player: seat for seat, player in enumerate(run.game.state.apnap_order)}
        forks = sorted(forks, key=lambda fork: seats.get(fork.scope.present(effect.players)[0], 0))
    return (_one_by_one if in_turn else _side_by_side)(effect, forks, run)


def _goes_through_a_library(step: Effect) -> bool:
    """Done at once, two could find one card."""
    return isinstance(step, Search) or any(isinstance(child, Until) for child in children(step))


def _about_one(context: Context, several: Selector, id: int) -> Context:
    """The context in which a pronoun for several means just one of them."""
    if not isinstance(several, Group | Remembered) or not several.slot:
        return context
    targets = context.targets.set(several.slot, (id,)) if several.slot in context.targets else context.targets
    return evolve(context.with_objects(several.slot, (id,)), targets=targets)


@hinders(Repeat)
def _not_even_once(effect: Repeat, run: Run) -> Refusal | None:
    return run.cannot(effect.effect) if effect.times is None or run.scope.count(effect.times) else None


@runs(Repeat)
def _repeat(effect: Repeat, run: Run) -> Proc[None]:
    times = MAX_REPEATS if effect.times is None else run.scope.count(effect.times)
    if times > MAX_REPEATS:
        raise LimitError(f"An instruction would be repeated more than {MAX_REPEATS:,} times.")
    if effect.at_once:
        yield from _for_all(effect.effect, [run.fork(run.context) for _ in range(times)], run)
        return
    again = YesNo(
        player=run.actor,
        prompt="Repeat it?",
        rule=run.choice_rule,
        topic="may",
        source=run.context.source,
        assumed=False,
    )
    for done in range(times):
        if run.game.state.over or (done and effect.times is None and not (yield from run.game.ask(again))):
            return
        yield from run.do(effect.effect)


@runs(Let)
def _let(effect: Let, run: Run) -> None:
    run.context = run.context.with_number(SETTLED_X.name, run.scope.count(effect.amount))


@runs(Tally)
def _tally(effect: Tally, run: Run) -> None:
    run.context = run.context.with_number(effect.slot, run.scope.count(effect.amount))


def _one_by_one(effect: Effect, forks: list[Run], run: Run) -> Proc[None]:
    for fork in forks:
        yield from fork.do(effect)
    _gather(forks, run)


def _side_by_side(effect: Effect, forks: list[Run], run: Run) -> Proc[None]:
    """Each instruction is carried out for all before the next is, and as one event if it can be (608.2e, f)."""
    for step, is_a_cost in priced_steps(effect):
        if not run.game.state.over:
            yield from as_priced(step, is_a_cost, _all_do(step, forks, run), run.game)
    _gather(forks, run)


def _all_do(step: Effect, forks: list[Run], run: Run) -> Proc[None]:
    if not forks:
        return
    if isinstance(step, If) and not isinstance(step.then, Reflex):
        verdicts = [fork.scope.holds(step.condition) for fork in forks]
        earlier = [fork.context.did for fork in forks]
        for branch, wanted in ((step.then, True), (step.otherwise, False)):
            for part in steps_of(branch) if branch else ():
                yield from _all_do(
                    part, [f for f, verdict in zip(forks, verdicts, strict=True) if verdict is wanted], run
                )
        for fork, verdict, did in zip(forks, verdicts, earlier, strict=True):
            _after_if(step, fork, verdict, did)
    elif isinstance(step, May):
        yield from _all_may(step, forks, run)
    elif isinstance(step, By) and _can_be_shared(step.effect) and _one_player_each(step, forks):
        order = yield from in_acting_order([fork.scope.present(step.players)[0] for fork in forks], step.effect, run)
        forks = sorted(forks, key=lambda fork: order.index(fork.scope.present(step.players)[0]))
        yield from _all_do_as([fork.scope.present(step.players)[0] for fork in forks], step.effect, forks, run)
    elif _can_be_at_once(step, forks):
        yield from _all_at_once(step, forks, run)
    elif any(isinstance(node, Search) for node in walk(step)):
        found: tuple[int, ...] = ()
        for fork in forks:
            fork.context = fork.context.with_objects(FOUND_ALREADY, found)
            yield from fork.do(step)
            found = fork.context.objects[FOUND_ALREADY]
    else:
        for fork in takewhile(lambda _: not run.game.state.over, forks):
            fork.event = run.event
            yield from fork.do(step)
            run.event = fork.event


def _all_do_as(actors: list[int | None], effect: Effect, forks: list[Run], run: Run) -> Proc[None]:
    earlier = [fork.context.actor for fork in forks]
    for fork, actor in zip(forks, actors, strict=True):
        fork.set(actor=actor)
    for step in steps_of(effect):
        yield from _all_do(step, forks, run)
    for fork, actor in zip(forks, earlier, strict=True):
        fork.set(actor=actor)


def _can_be_shared(effect: Effect) -> bool:
    """One event, an "unless", or a search and what is done with its find. Longer instructions are not interleaved."""
    if effect.__class__ in proposes or (isinstance(effect, May) and effect.otherwise is not None):
        return True
    first, *rest = steps_of(effect.action if isinstance(effect, May) else effect)
    return isinstance(first, Search) and all(step.__class__ in proposes for step in rest)


def _can_be_at_once(step: Effect, forks: list[Run]) -> bool:
    if isinstance(step, Alternatives):
        return all(_gives_up(option) and not option.slot for option in step.options)
    return step.__class__ in proposes and (_gives_up(step) or not _might_choose_alike(step, forks))


def _might_choose_alike(step: Effect, forks: list[Run]) -> bool:
    """Then each must see what the one before has done."""
    actors_differ = len({fork.actor for fork in forks}) == len(forks)
    for choice in (child for child in children(step) if isinstance(child, Choice)):
        is_own = ACTOR in walk(choice) or getattr(step, "verb", "") == "sacrifice"
        if not (is_own and actors_differ) and not any(isinstance(node, Remembered) for node in walk(choice)):
            return True
    return False


def _gives_up(step: Effect) -> bool:
    """Whether it is a choice of what to sacrifice or discard."""
    return isinstance(step, MoveTo) and step.verb in ("sacrifice", "discard") and type(step.what) is Choice


def _among_the_others(step: Effect, earlier: list[list[Event]]) -> Effect:
    """What is given up at once can be chosen only once."""
    taken = tuple(event.subject for events in earlier for event in events if event.subject is not None)
    return sparing(step, taken) if taken and _gives_up(step) else step


def _one_player_each(step: By, forks: list[Run]) -> bool:
    return not isinstance(step.players, Group) and all(len(fork.scope.present(step.players)) == 1 for fork in forks)


def _all_at_once(step: Effect, forks: list[Run], run: Run) -> Proc[None]:
    proposals: list[list[Event]] = []
    for fork in forks:
        deed = (yield from chosen_alternative(step, fork)) if isinstance(step, Alternatives) else step
        proposals.append((yield from fork.propose(_among_the_others(deed, proposals))) if deed else [])
    happened = yield from pipeline.perform(run.game, [event for events in proposals for event in events])
    for fork, events in zip(forks, proposals, strict=True):
        parties = {(event.subject, event.player) for event in events}
        fork.record(events, [event for event in happened if (event.subject, event.player) in parties], step.slot)
        fork.remember_moves(happened)
    if step.slot:
        shared = tuple(id for fork in forks for id in fork.context.objects[step.slot])
        for fork in forks:
            fork.context = fork.context.with_objects(ByAll.slot_for(step.slot), shared)


def _gather(forks: list[Run], run: Run) -> None:
    shares = [fork.context for fork in forks]
    run.context = gathered(run.context, shares)
    for share in shares:
        run.set(moved=run.context.moved.update(share.moved), words=run.context.words.update(share.words))
    run.set(did=any(share.did for share in shares))


def gathered(start: Context, shares: list[Context]) -> Context:
    """Later words speak of all the objects and amounts that the shares have added."""
    objects: dict[str, tuple[int, ...]] = {}
    numbers: dict[str, int] = {}
    for share in shares:
        for slot in set(share.objects) - set(start.objects):
            objects[slot] = tuple(dict.fromkeys(objects.get(slot, ()) + share.objects[slot]))
        for slot in set(share.numbers) - set(start.numbers):
            numbers[slot] = numbers.get(slot, 0) + share.numbers[slot]
    return evolve(start, objects=start.objects.update(objects), numbers=start.numbers.update(numbers))


def _is_a_price(effect: May) -> bool:
    """118.12a."""
    return effect.otherwise is not None and effect.is_price


def _takes_option(effect: May, run: Run) -> Proc[bool]:
    """What cannot be done cannot be chosen (608.2d)."""
    game, source = run.game, run.context.source
    words = effect.action.words or effect.words
    player, option = game.name(run.actor), _as_an_order(words.replace("~", game.name(source)))
    if game.state.players[run.actor].lost:
        yield from game.note(f"{player} has left the game, and does not {option}", EffectRule.LEFT_UNPAID, source)
        return False
    if refusal := run.cannot(effect.action):
        yield from game.note(f"{player} can't choose to {option}: {refusal.reason}", run.choice_rule, source)
        return False
    price = effect.otherwise.words.replace("~", game.name(source)) if effect.otherwise else ""
    question = YesNo(
        player=run.actor,
        prompt=f"{capitalized(option)}?" + (f" If not: “{price}”." if price else ""),
        rule=run.choice_rule,
        topic="may",
        source=source,
        assumed=not _is_a_price(effect) and not any(isinstance(node, Payment) for node in walk(effect.action)),
    )
    taken = yield from game.ask(question)
    if not taken:
        yield from game.note(f"{player} chooses not to {option}", run.choice_rule, source)
    return taken


def _as_an_order(words: str) -> str:
    """ "Pays {3}" becomes "pay {3}"."""
    verb, space, rest = words.partition(" ")
    verb = verb.lower()
    if not verb.isalpha():
        return f"pay {words}" if words else "use the option"
    # No verb of the game ends in "s", so "loses" is not from "los".
    forms = ("have", f"{verb[:-3]}y", verb[:-2], verb[:-1])
    return next((form for form in forms if third_person(form) == verb and not form.endswith("s")), verb) + space + rest


@runs(May)
def _may(effect: May, run: Run) -> Proc[None]:
    """ "If you do" asks about the choice, not its result (118.12)."""
    taken = yield from _takes_option(effect, run)
    if taken:
        with paid_on_resolution(run.game, _is_a_price(effect)):
            yield from run.do(effect.action)
    elif effect.otherwise:
        actor = run.context.actor
        run.set(actor=None)
        yield from run.do(effect.otherwise)
        run.set(actor=actor)
    run.set(did=taken and not _could_not_enter(effect.action, run))


def _could_not_enter(action: Effect, run: Run) -> bool:
    """Then putting it onto the battlefield was no option after all (608.2d)."""
    return isinstance(action, MoveTo) and action.zone is Zone.BATTLEFIELD and not run.context.did


def _all_may(effect: May, forks: list[Run], run: Run) -> Proc[None]:
    """All decide before any acts (101.4). Only a payment is made at once, since it may use up what the next needs."""
    is_payment = any(isinstance(node, Payment) for node in walk(effect.action))
    takers = []
    for fork in forks:
        if (yield from _takes_option(effect, fork)):
            takers.append(fork)
            if is_payment:
                with paid_on_resolution(run.game, _is_a_price(effect)):
                    yield from fork.do(effect.action)
    with paid_on_resolution(run.game, _is_a_price(effect)):
        for step in () if is_payment else steps_of(effect.action):
            yield from _all_do(step, takers, run)
    if effect.otherwise:
        others = [fork for fork in forks if fork not in takers]
        yield from _all_do_as([None] * len(others), effect.otherwise, others, run)
    for fork in forks:
        fork.set(did=fork in takers and not _could_not_enter(effect.action, fork))


@runs(If)
def _if(effect: If, run: Run) -> Proc[None]:
    did, verdict = run.context.did, run.scope.holds(effect.condition)
    if verdict and isinstance(effect.then, Reflex):
        yield from trigger_reflexively(effect.then, run, effect.condition)
    elif branch := effect.then if verdict else effect.otherwise:
        yield from run.do(branch)
    _after_if(effect, run, verdict, did)


def _after_if(effect: If, run: Run, verdict: bool, did: bool) -> None:
    """ "If you don't" may follow "if you do" and ask about the same option. What was skipped was not done."""
    offers_option = any(isinstance(node, May) for node in walk(effect))
    if Did() in walk(effect.condition) and not offers_option:
        run.set(did=did)
    elif not verdict and effect.otherwise is None:
        run.set(did=False)


@runs(Modal)
def _modal(effect: Modal, run: Run) -> Proc[None]:
    for mode in run.context.modes:
        yield from run.do(effect.modes[mode])
