"""Alternatives, piles and votes."""

from collections import Counter

from attrs import evolve

from engine.abilities.changes import Continuous, SetController
from engine.abilities.effects.costs import EitherCost
from engine.abilities.effects.damage import GainLife, LoseLife
from engine.abilities.effects.deciding import (
    BALLOTS,
    CHOSE_HIGHEST,
    CHOSE_LOWEST,
    CHOSEN_PILE,
    FRIENDS,
    HIGHEST,
    LEADERS,
    LOWEST,
    MOST_VOTED,
    MOST_VOTES,
    OTHER_PILE,
    Alternatives,
    ChooseSides,
    OnePile,
    SecretNumbers,
    Separate,
    Vote,
    VotesReceived,
    votes_for,
)
from engine.abilities.effects.flow import By
from engine.abilities.effects.zones import DrawCards
from engine.abilities.node import Effect, Filter
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import All, Choice, Group
from engine.model.events.keyword_actions import Acted
from engine.model.questions import Item, Number, Pick, Select, Word, YesNo
from engine.model.refusal import Refusal
from engine.rules.game import Proc
from engine.rules.permissions import applicable, heeds
from engine.rules.run import Run, hinders, picks, runs
from engine.rules.scope import Scope, counts, kept_under, role, selects
from engine.terms.citations.choices import ChoiceRule
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.keyword_actions import ActionRule
from engine.terms.english import listed

heeds("vote again", "vote again if they wish")
for _role in (CHOSEN_PILE, OTHER_PILE, MOST_VOTED, BALLOTS, CHOSE_HIGHEST, CHOSE_LOWEST):
    role(_role.name)(kept_under(_role.name))
selects(OnePile)(lambda node, scope: scope.select(CHOSEN_PILE))


@runs(Alternatives)
def _one_of(effect: Alternatives, run: Run) -> Proc[None]:
    if option := (yield from chosen_alternative(effect, run)):
        yield from run.do(option)


def chosen_alternative(effect: Alternatives, run: Run) -> Proc[Effect | None]:
    barred = frozenset(place for place, option in enumerate(effect.options) if run.cannot(option))
    question = Select(
        player=run.actor,
        prompt="Choose what to do.",
        rule=run.choice_rule,
        topic="modes",
        source=run.context.source,
        items=tuple(Item(option.words) for option in effect.options),
        barred=barred,
    )
    run.set(did=False)
    return effect.options[(yield from run.game.ask(question))[0]] if len(barred) < len(effect.options) else None


@hinders(By)
def _forbidden_to_them(effect: By, run: Run) -> Refusal | None:
    """Nobody can choose to have a player draw, gain or lose life who can't, nor to give away what is gone (608.2d)."""
    who, deed = effect.players, effect.effect
    if (
        isinstance(deed, Continuous)
        and any(isinstance(change, SetController) for change in deed.changes)
        and deed.affected
        and not isinstance(deed.affected, Choice)
    ):
        return run.lacks(who) or run.lacks(deed.affected)
    if not isinstance(deed, DrawCards | GainLife | LoseLife):
        return run.lacks(who) if isinstance(who, Choice) else None
    players = run.options(who) if isinstance(who, Choice) else run.scope.present(who)
    refusals = [run.fork(evolve(run.context, actor=player)).cannot(deed) for player in players]
    return None if isinstance(who, Choice) and not all(refusals) else next(filter(None, refusals), None)


@hinders(Alternatives, EitherCost)
def _none_possible(effect: Alternatives | EitherCost, run: Run) -> Refusal | None:
    refusals = [run.cannot(option) for option in effect.options]
    return refusals[0] if all(refusals) else None


@runs(Separate)
def _separate(effect: Separate, run: Run) -> Proc[None]:
    ids = yield from run.pick(effect.what)
    question = Pick(
        player=run.actor,
        prompt="Choose the first pile. The rest are the second.",
        rule=EffectRule.PILES,
        source=run.context.source,
        options=ids,
        least=0,
        most=len(ids),
    )
    first = (yield from run.game.ask(question)) if ids else ()
    second = tuple(id for id in ids if id not in first)
    run.context = run.context.with_objects(CHOSEN_PILE.name, first).with_objects(OTHER_PILE.name, second)
    piles = "; ".join(listed(map(run.game.name, pile)) for pile in (first, second))
    yield from run.game.note(f"{run.game.name(run.actor)} makes two piles: {piles}", EffectRule.PILES)


@picks(OnePile)
def _one_pile(node: OnePile, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    piles = [run.scope.present(pile) for pile in (CHOSEN_PILE, OTHER_PILE)]
    named = () if isinstance(node.chooser, Group | Choice) else run.scope.select(node.chooser)
    for chooser in ((yield from run.pick(node.chooser)) or named)[:1]:
        items = tuple(Item(listed(map(run.game.name, pile))) for pile in piles)
        question = Select(player=chooser, prompt="Choose a pile.", rule=EffectRule.PILES, topic="modes", items=items)
        (place,) = yield from run.game.ask(question)
        run.context = run.context.with_objects(CHOSEN_PILE.name, piles[place])
        run.context = run.context.with_objects(OTHER_PILE.name, piles[1 - place])
        return piles[place]
    return ()


@runs(Vote)
def _vote(effect: Vote, run: Run) -> Proc[None]:
    game, rule, source = run.game, ActionRule.VOTE, run.context.source
    options = run.scope.select(All(effect.among)) if effect.among else ()
    votes: Counter[str | int] = Counter()
    for player in game.state.turn_order(run.you) if options or effect.words_offered else ():
        count = 1 + len(applicable(game.world, Can, "vote again", player))
        for _ in applicable(game.world, Can, "vote again if they wish", player):
            count += yield from game.ask(
                YesNo(player=player, prompt="Vote an additional time?", rule=rule, topic="may")
            )
        for _ in range(count):
            choice: str | int
            if options:
                least = int(not effect.optional)
                ballot = Pick(player=player, prompt="Vote.", rule=rule, source=source, options=options, least=least)
                if not (picked := (yield from game.ask(ballot))):
                    continue
                (choice,) = picked
            else:
                question = Word(player=player, prompt="Vote.", rule=rule, source=source, options=effect.words_offered)
                choice = yield from game.ask(question)
            votes[choice] += 1
            yield from game.note(
                f"{game.name(player)} votes for {choice if isinstance(choice, str) else game.name(choice)}", rule
            )
    most = max(votes.values(), default=0)
    leaders = [choice for choice, count in votes.items() if count == most]
    numbers = {votes_for(word).name: votes[word] for word in effect.words_offered}
    run.set(numbers=run.context.numbers.update(numbers | {MOST_VOTES.name: most, LEADERS.name: len(leaders)}))
    run.context = run.context.with_objects(MOST_VOTED.name, tuple(id for id in leaders if isinstance(id, int)))
    run.context = run.context.with_objects(BALLOTS.name, tuple(id for id in votes.elements() if isinstance(id, int)))
    yield from run.perform([Acted(rule=rule, action="vote", player=run.you)])


@counts(VotesReceived)
def _votes_received(node: VotesReceived, scope: Scope) -> int:
    return sum(map(scope.context.objects.get(BALLOTS.name, ()).count, scope.select(node.by)))


@runs(SecretNumbers)
def _secret_numbers(effect: SecretNumbers, run: Run) -> Proc[None]:
    game, rule, numbers = run.game, ChoiceRule.NUMBER, dict[int, int]()
    choosing = yield from run.pick(effect.players)
    for player in (id for id in game.state.apnap_order if id in choosing):
        question = Number(
            player=player,
            prompt="Secretly choose a number.",
            rule=rule,
            source=run.context.source,
            least=effect.least,
            most=effect.most,
        )
        numbers[player] = yield from game.ask(question)
    yield from game.note(listed(f"{game.name(id)} reveals {number}" for id, number in numbers.items()), rule)
    for name, choosers, extreme in ((HIGHEST.name, CHOSE_HIGHEST, max), (LOWEST.name, CHOSE_LOWEST, min)):
        number = extreme(numbers.values(), default=0)
        players = tuple(id for id in numbers if numbers[id] == number)
        run.context = run.context.with_number(name, number).with_objects(choosers.name, players)


@runs(ChooseSides)
def _choose_sides(effect: ChooseSides, run: Run) -> Proc[None]:
    players = run.game.state.turn_order(run.actor)
    question = Pick(
        player=run.actor,
        prompt="Choose the friends. The other players are foes.",
        rule=run.choice_rule,
        source=run.context.source,
        options=players,
        least=0,
        most=len(players),
        assumed=tuple(id for id in players if id not in run.game.state.opponents(run.actor)),
    )
    run.context = run.context.with_objects(FRIENDS.slot, (yield from run.game.ask(question)))
