"""Coins (705) and dice (706)."""

from engine.abilities.amounts import THAT_MUCH, Arithmetic, Count, ThisWay
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare
from engine.abilities.effects.chance import (
    EVEN_RESULTS,
    FLIPS,
    ODD_RESULTS,
    TOTAL_ROLLED,
    CameUp,
    Flip,
    FlipMore,
    ResultsTable,
    Roll,
    Toss,
)
from engine.abilities.effects.flow import in_order, steps_of
from engine.abilities.node import Effect, Node, Quantity, Selector, substitute
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary

Row = tuple[int, int | None, Effect]
_DICE = {4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}

action("flip <count> coin[s]", "flip a coin for each <each>")(Flip)
action("flip a coin until you lose a flip")(lambda: Flip(None))
phrase("flips", "(win|wins|won)")(lambda: ThisWay(Flip.verb))
phrase("flips", "(lose|loses|lost)")(lambda: Arithmetic(FLIPS, "-", ThisWay(Flip.verb)))
phrase("fact", "(you|they|that player) <flips> the flip")(lambda flips: Compare(flips, ">=", 1))
phrase("fact", "you <flips> <bound> flip[s]")(lambda flips, bound: Compare(flips, *bound))
includes("each", "flip[s] you <flips>")
vocabulary("does", {"win[s] a coin flip": (Pattern(("win flip",)),), "lose[s] a coin flip": (Pattern(("lose flip",)),)})

# Coins that only come up heads or tails.

vocabulary("side", {"heads": "heads", "tails": "tails"})
_COME_UP = "(come|comes|came) up <side>"


def _showing(side: str) -> Quantity:
    return ThisWay(Toss.verb) if side == "heads" else Arithmetic(FLIPS, "-", ThisWay(Toss.verb))


phrase("fact", f"(it|the coin) {_COME_UP}")(lambda side: Compare(_showing(side), ">=", 1))
phrase("fact", f"both coins {_COME_UP}")(lambda side: Compare(_showing(side), "=", 2))
phrase("each", f"coin[s] that {_COME_UP}")(_showing)
phrase("noun", f"<closed noun> whose coin {_COME_UP}")(lambda noun, side: noun.narrowed(CameUp(side)))


@phrase("instructions", "<sentences>")
def _uncalled(effect: Effect) -> Effect | None:
    """705.2. Where the words ask how a coin came up, nobody calls it."""
    if "up heads" not in effect.words and "up tails" not in effect.words:
        return effect

    def tossed(node: Node) -> Toss | None:
        if not isinstance(node, Flip) or node.count is None:
            return None
        each = node.count.of if isinstance(node.count, Count) else None
        return Toss(1 if each else node.count, each, words=node.words, at=node.at)

    new = substitute(effect, tossed)
    return None if new is effect else new


vocabulary("die", {f"(d{sides}|{word}-sided die|{word}-sided dice)": sides for sides, word in _DICE.items()})
action("roll <count> <die>")(lambda count, sides: Roll(sides, count))
action("roll two <die> and choose one result")(lambda sides: Roll(sides, 2, chooses=True))
action("roll a <die> and add <amount>")(lambda sides, amount: Roll(sides, modifier=amount))
action("roll a <die> and subtract <amount>")(lambda sides, amount: Roll(sides, modifier=Arithmetic(0, "-", amount)))
action("roll <count> <die> and ignore (the lower|all but the highest) roll")(
    lambda count, sides: Roll(sides, count, keep_highest=True)
)
phrase("term", "(the|that) result", "the roll", "the total of those results")(lambda: ThisWay(Roll.verb))
phrase("term", "the other result")(lambda: Arithmetic(TOTAL_ROLLED, "-", ThisWay(Roll.verb)))
vocabulary("each", {"odd result": ODD_RESULTS, "even result": EVEN_RESULTS})
vocabulary("does", {"roll[s] a die": (Pattern(("roll",)),)})
vocabulary("does", {"roll[s] one or more dice": (Pattern(("roll",), batched=True),)})
phrase("does", "roll[s] (a|an) <bound>")(lambda bound: (Pattern(("roll",), when=Compare(THAT_MUCH, *bound)),))

phrase("results", "<number> — <number>")(lambda least, most: (least, most))
phrase("results", "<number> +")(lambda least: (least, None))
phrase("results", "<number>")(lambda result: (result, result))
phrase("results", "<number> or less")(lambda most: (-(10**6), most))
phrase("table start", "\n")(lambda: ThisWay(Roll.verb))
phrase("rows", "<results> | <sentences>")(lambda results, effect: ((*results, effect),))
phrase("rows", "<rows> \n <results> | <sentences>")(lambda rows, results, effect: (*rows, (*results, effect)))


@phrase("instructions", "<sentences> <table start> <rows>")
def _with_table(effect: Effect, result: Quantity, rows: tuple[Row, ...]) -> Effect | None:
    """Only where one die is sure to be rolled, by the controller."""
    rolls = [step for step in steps_of(effect) if isinstance(step, Roll)]
    single = len(rolls) == 1 and (rolls[0].count == 1 or rolls[0].keep_highest)
    return in_order(effect, ResultsTable(result, rows)) if single else None


@phrase("continuous", "if <any player> would flip a coin , instead <action> and ignore <coins ignored>")
def _more_coins(players: Selector, flip: Effect, all_but: bool) -> Continuous | None:
    """Just one must be left."""
    count = flip.count if isinstance(flip, Flip) and isinstance(flip.count, int) else 0
    return Continuous(players, (FlipMore(count),)) if count == 2 or (all_but and count > 2) else None


vocabulary("coins ignored", {"one": False, "all but one": True})
phrase(
    "continuous",
    "if <any player> would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll",
)(lambda players: Continuous(players, (Can("roll an extra die"),)))
