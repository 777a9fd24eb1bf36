"""Numbers, mana symbols and kinds of counter."""

from collections.abc import Iterator

from engine.abilities.amounts import THAT_MUCH, Arithmetic, X, times
from engine.abilities.node import Quantity
from engine.oracle.kernel import Reading, includes, lexical, phrase, vocabulary
from engine.oracle.words import Words
from engine.terms.mana import ManaCost

_SPELLED = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen twenty"""
_NO_COUNTER = "|".join(["a|an|the|that|those|each|all|any|more|no|of|many|additional|another", *_SPELLED.split()])
_SIZE = "([0-9]{1,9}|x)"
_TWO_WORD_COUNTERS = (["first", "strike"], ["double", "strike"])

PT = tuple[Quantity, Quantity]

# <number> is written out or in digits: "three", "3", "X". <count> goes before a noun, and adds "a" and "that many".
vocabulary("number", {word: value for value, word in enumerate(_SPELLED.split())} | {"thirty": 30, "fifty": 50})
vocabulary("number", {"x": X, "twice x": times(2, X)})
vocabulary("number", {"ninety-nine": 99, "one hundred": 100})
phrase("number", "<whole number> times x")(lambda factor: times(factor, X))
includes("count", "<number>")
vocabulary("count", {"(a|an)": 1, "that many": THAT_MUCH})
phrase("count", "twice <that many>")(lambda amount: times(2, amount))
vocabulary("that many", {"that (many|much)": THAT_MUCH})
vocabulary("multiple", {"twice": 2})
includes("multiple", "<number> times")
_ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
)
vocabulary("ordinal", {word: place for place, word in enumerate(_ORDINALS, 1)})


@lexical("number", "[0-9]{1,9}")
def _digits(words: Words, at: int) -> Iterator[Reading]:
    yield int(words.lower[at]), at + 1


def _signed(text: str) -> Quantity:
    if not text.endswith("x"):
        return int(text)
    return Arithmetic(0, "-", X) if text.startswith("-") else X


@lexical("pt", f"{_SIZE}/{_SIZE}")
@lexical("pt change", f"[+-]{_SIZE}/[+-]{_SIZE}")
def _pt(words: Words, at: int) -> Iterator[Reading]:
    power, toughness = words.lower[at].split("/")
    yield (_signed(power), _signed(toughness)), at + 1


@lexical("mana", r"\{.*")
def _mana(words: Words, at: int) -> Iterator[Reading]:
    """The longest row of mana symbols, as a ManaCost."""
    end, symbols = at, list[str]()
    while end < len(words.written) and words.written[end].startswith("{"):
        try:
            symbols += ManaCost.parse(words.written[end]).symbols
        except ValueError:
            break
        end += 1
    if symbols:
        yield ManaCost(tuple(symbols)), end


@lexical("counter", rf"[+-]\d+/[+-]\d+|(?!({_NO_COUNTER})$)[a-z]{{2,}}")
def _counter(words: Words, at: int) -> Iterator[Reading]:
    """ "+1/+1 counter" or "charge counters", as the name of the kind."""
    size = 2 if words.lower[at : at + 2] in _TWO_WORD_COUNTERS else 1
    if words.lower[at + size : at + size + 1] in (["counter"], ["counters"]):
        yield " ".join(words.lower[at : at + size]), at + size + 1
