"""Extra turns, phases and steps, skipping them, the untap step, hand size, land plays, and winning and losing."""

from attrs import evolve

from engine.abilities.ability import ANYWHERE, Compound, Static
from engine.abilities.amounts import Arithmetic, times
from engine.abilities.changes import END_OF_TURN, Continuous, Duration
from engine.abilities.conditions import Compare, During, Junction
from engine.abilities.effects.flow import By, Repeat, in_order, steps_of
from engine.abilities.filters import PLAYER, Is
from engine.abilities.node import Ability, Amount, Change, Condition, Effect, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can, Cant, CantHappen, Delay, Replace
from engine.abilities.selectors import ACTOR, AFFECTED, THIS, YOU, All, Pronoun, Related
from engine.abilities.turns import (
    AfterFirstTurn,
    CounterLimit,
    EndNow,
    ExtraSteps,
    ExtraTurn,
    HandSize,
    NthOfTurn,
    Outcome,
    Restart,
    SpellsLastTurn,
    StaysTapped,
    TurnsBegun,
    UntapLimit,
)
from engine.oracle.grammar.continuous import Changes, Effects
from engine.oracle.grammar.entering import entering
from engine.oracle.grammar.events import only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.triggers import beginning_of
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.citations.game import GameRule
from engine.terms.zones import COMBAT_STEPS, STEPS, TurnStep

# Extra turns.

action("take <count> extra turn[s] after this one [for each <each>]")(
    lambda count, each: ExtraTurn(count if each is None else times(count, each))
)
includes("rider", "<in that turn>")


def _during_that_turn(later: Effect, earlier: Effect) -> Effect | None:
    *others, last = steps_of(earlier)
    turn = last.effect if isinstance(last, By) else last
    if not isinstance(turn, ExtraTurn):
        return None
    turn = evolve(turn, during=(*turn.during, later))
    return in_order(*others, evolve(last, effect=turn) if isinstance(last, By) else turn)


phrase("in that turn", "<for that turn>")(lambda later: lambda earlier: _during_that_turn(later, earlier))
phrase("for that turn", "during that turn , <continuous>")(lambda effect: evolve(effect, duration=END_OF_TURN))


@phrase("for that turn", "at the beginning of that turn's <step> , <clauses>")
def _later_that_turn(step: TurnStep, effect: Effect) -> Effect:
    words = f"At the beginning of that turn's {step.spoken}, {effect.words}"
    return Continuous(None, (Delay((Pattern((f"{step} step",)),), effect, words=words),), END_OF_TURN, words=words)


@phrase("for that turn", "skip the <skippable> of that turn")
def _skip_in_that_turn(kind: str) -> Effect:
    return Continuous(None, (_skip(kind, All(PLAYER), once=True),), END_OF_TURN)


# Extra phases and steps.

_THEN_MAIN = "[,] followed by an additional main phase"
vocabulary("addable", {"combat phase[s]": COMBAT_STEPS, "beginning phase[s]": STEPS[:3]})
vocabulary("addable", {"upkeep step[s]": (TurnStep.UPKEEP,), "end step[s]": (TurnStep.END,)})
phrase("extra steps", "<count> additional <addable>")(lambda count, steps: (steps, count))


@phrase("extra steps", f"<extra steps> {_THEN_MAIN}")
def _then_main(added: tuple[tuple[TurnStep, ...], Quantity]) -> tuple[tuple[TurnStep, ...], Quantity] | None:
    return ((*COMBAT_STEPS, TurnStep.MAIN2), 1) if added == (COMBAT_STEPS, 1) else None


vocabulary("when added", {f"after this {what}": what for what in ("step", "phase", "main phase", "combat phase")})


@phrase("statement", "there (is|are|'s) <extra steps> <when added>")
def _added(steps: tuple[tuple[TurnStep, ...], Quantity], after: str, *, own_turn: bool = False) -> Effect:
    return ExtraSteps(steps[0], after, steps[1], own_turn)  # type: ignore[arg-type]


phrase("statement", "<when added> , there (is|are|'s) <extra steps>")(lambda after, steps: _added(steps, after))
phrase("statement", f"there is <extra steps> <when added> {_THEN_MAIN}")(
    lambda steps, after: (longer := _then_main(steps)) and _added(longer, after)
)
action("get <extra steps> <when added>")(lambda steps, after: _added(steps, after, own_turn=True))
action("end the turn")(lambda: EndNow("turn"))
action("end the combat phase")(lambda: EndNow("combat phase"))
vocabulary(
    "repeatable", {"upkeep [step]": (TurnStep.UPKEEP,), "end step": (TurnStep.END,), "combat phase": COMBAT_STEPS}
)
phrase("nth of the turn", "<ordinal> <repeatable>")(NthOfTurn)
includes("fact", "it's the <nth of the turn> of (the|this) turn")
phrase("beginning", "the beginning of <whose> <nth of the turn> each turn")(
    lambda whose, nth: only_when(beginning_of(nth.steps[:1], whose), nth)
)
_NO_SPELLS = Junction("all", (AfterFirstTurn(), Compare(SpellsLastTurn(All(PLAYER)), "=", 0)))
vocabulary("fact", {"no spells were cast last turn": _NO_SPELLS})
phrase("fact", "<any player> cast <number> or more spells last turn")(
    lambda player, least: Compare(SpellsLastTurn(player), ">=", least)
)


# The first turns of the game.
series("ordinals", "ordinal", "or")
phrase("ordinals", "<ordinal>")(lambda nth: (nth,))


@phrase("first turns", "your <ordinals> turn[s] of the game")
def _first_turns(places: tuple[int, ...]) -> Condition | None:
    are_the_first = places == tuple(range(1, len(places) + 1))
    return Junction("all", (During(YOU), Compare(TurnsBegun(), "<=", len(places)))) if are_the_first else None


includes("fact", "it's <first turns>")


@phrase("ability", "you can't cast <self> during <first turns> .")
def _not_early(_: Selector, early: Condition) -> Ability:
    return Static(Continuous(THIS, (Cant("be cast"),), condition=early), ANYWHERE)


# Skipping (614.10).

vocabulary("skippable", {"turn[s]": "turn", "combat phase[s]": "combat phase"})
vocabulary("skippable", {f"{step} step[s]": f"{step} step" for step in STEPS[:3]})


def _skip(kind: str, player: Selector, *, once: bool = False) -> Replace:
    return Replace(Pattern((kind,), player=fitting(player)), cancels=True, rule=GameRule.SKIP, once=once)


@action("skip (your|their) next [<number>] <skippable> [<duration>]")
def _skip_next(count: Quantity | None, kind: str, duration: Duration | None) -> Effect | None:
    one = Continuous(None, (_skip(kind, ACTOR, once=True),), duration, words=f"skip the next {kind}")
    if isinstance(count, Amount):
        return Repeat(one, count)
    return in_order(*[one] * (count or 1)) if (count or 1) < 10 else None


@action("skip all combat phases of (your|their) next turn")
def _skip_combats() -> Effect:
    """It starts with that turn, so the present one is spared."""
    skipping = Continuous(None, (_skip("combat phase", All(PLAYER)),), END_OF_TURN, words="skip all combat phases")
    change = Replace(Pattern(("turn",), player=Is(ACTOR)), afterward=skipping, rule=GameRule.SKIP, once=True)
    return Continuous(None, (change,), words="skip all combat phases of the next turn")


@phrase("continuous", "<one player> skip[s] (your|their) <skippable>")
def _always_skips(player: Selector, kind: str) -> Continuous | None:
    return None if kind == "turn" else Continuous(None, (_skip(kind, player),))


phrase("continuous", "skip your <skippable>")(lambda kind: _always_skips(YOU, kind))
phrase("proposal", "<any player> would begin an extra turn")(lambda who: Pattern(("extra turn",), player=fitting(who)))
phrase("proposal", "you would begin your <skippable>")(lambda kind: Pattern((kind,), player=Is(YOU)))

# The untap step (502.3).

vocabulary("untapper", {"(its controller's|their controller's|their controllers')": (None,)})


@phrase("untapper", "<whose>")
def _some_player(player: Selector) -> tuple[Selector] | None:
    is_own = (
        isinstance(player, Related) and isinstance(player.to, Pronoun) and player.words.lower()[:3] in ("its", "the")
    )
    return None if is_own or isinstance(player, All) else (player,)


vocabulary("which untap step", {"untap step[s]": (0,), "next untap step[s]": (1,)})
phrase("which untap step", "next <whole number> untap steps")(lambda count: (count,) if count else None)
phrase("change", "(doesn't|don't) untap during <untapper> <which untap step>")(
    lambda whose, steps: (StaysTapped(*whose, *steps),)
)
vocabulary("change", {"can't become untapped": (CantHappen(Pattern(("untap",), Is(AFFECTED))),)})
phrase("continuous", "you may choose not to untap <self> during your untap step")(
    lambda this: Continuous(this, (Can("stay tapped"),))
)
phrase("static effects", "untap <objects> during each other player's untap step")(
    lambda what: (Continuous(what, (Can("untap with other players"),)),)
)


@phrase("static effects", "<continuous> <provided>")
def _holds_provided(effect: Continuous, condition: Condition) -> Effects | None:
    """It is looked at only as the step begins, when "if" and "as long as" come to the same."""
    (change, *others) = effect.changes or (None,)
    is_of_a_step = isinstance(change, StaysTapped) or (isinstance(change, Replace) and change.rule == GameRule.SKIP)
    return (evolve(effect, condition=condition),) if is_of_a_step and not others else None


@phrase("ability", "<self> enters <way of entering> and <change> .")
def _enters_and_stays(this: Selector, edit: Effect, changes: Changes) -> Ability | None:
    parts = Static(entering(this, edit)), Static(Continuous(THIS, changes))
    return Compound(parts) if isinstance(changes[0], StaysTapped) else None


# A <player change> is what an effect says of players, as a tuple of Change.

vocabulary(
    "player change",
    {
        "(have|has) no maximum hand size": (HandSize(None),),
        "can't win the game": (Cant("win the game"),),
        "can't lose the game": (Cant("lose the game"),),
        "can't (win or lose|lose the game or win) the game": (Cant("win the game"), Cant("lose the game")),
        "(don't|doesn't) lose the game for having 0 or less life": (Cant("lose the game for having no life"),),
        "can't become the monarch": (Cant("become the monarch"),),
    },
)


@phrase("player change", "can't untap more than <number> <noun> during (your|their) untap step[s]")
def _untap_limit(most: Quantity, noun: Noun) -> Changes | None:
    return (UntapLimit(most, noun.filter),) if isinstance(most, int) else None


@phrase("more lands", "[up to] <count> additional land[s]")
def _more_lands(count: Quantity) -> Changes | None:
    return (Can("play an additional land"),) * count if isinstance(count, int) and count < 100 else None


vocabulary("more lands", {"any number of lands": (Can("play any number of lands"),)})
includes("player change", "may play <more lands> on each of (your|their) turns")
phrase("statement", "<one player> may play <more lands> this turn")(
    lambda player, changes: Continuous(player, changes, END_OF_TURN)
)
phrase("continuous", "<one player> <player change>")(Continuous)
phrase("continuous", "<one player> <player change> and <player change>")(lambda who, a, b: Continuous(who, a + b))

phrase("hand size", "<number>", "equal to <amount>")(HandSize)
phrase("hand size", "increased by <number>")(lambda more: HandSize(more, relative=True))
phrase("hand size", "reduced by <number>")(lambda fewer: HandSize(Arithmetic(0, "-", fewer), relative=True))
phrase("continuous", "<whose> maximum hand size is <hand size>")(lambda whose, size: Continuous(whose, (size,)))


# Winning and losing, and state-based actions.

action("win the game")(lambda: Outcome("win"))
action("lose the game")(lambda: Outcome("lose"))
vocabulary("statement", {"the game is a draw": Outcome("draw")})


action("restart the game [, leaving in exile <objects>]")(Restart)
vocabulary("legend rule", {'the "legend rule"': True})


@phrase("continuous", "<legend rule> doesn't apply [to <objects>]")
def _no_legend_rule(_: bool, what: Selector | None) -> Continuous:
    return Continuous(what, (Can("ignore the legend rule"),))


@phrase("change", "can't have more than <number> <counter> on it")
def _counter_limit(most: Quantity, kind: str) -> tuple[Change, ...] | None:
    return (CounterLimit(kind, most),) if isinstance(most, int) else None
