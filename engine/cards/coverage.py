"""How much of the pool the grammar reads, and what stops it most often."""

import gc
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from attrs import frozen

from engine.oracle import compile_card
from engine.terms.printed import PrintedCard

_SHARE = 250
"""Cards that a process takes at a time. A pool of a few shares is quicker to read than to hand out."""


@frozen
class Verdict:
    name: str
    unread: tuple[tuple[str, str], ...]
    """Each unread line, and the word where reading stopped."""


@frozen
class Cause:
    word: str
    cards: int
    """How many cards it stops."""
    only: int
    """How many of those nothing else stops."""
    example: str


def verdicts(cards: Sequence[PrintedCard]) -> Iterator[Verdict]:
    """One for each card, in order, worked out on all cores."""
    if len(cards) < 4 * _SHARE or os.cpu_count() == 1:
        yield from map(_verdict, cards)
        return
    pool = ProcessPoolExecutor(initializer=_collect_seldom)
    try:
        yield from pool.map(_verdict, cards, chunksize=_SHARE)
    finally:
        pool.shutdown(cancel_futures=True)


def ranked_causes(results: Iterable[Verdict]) -> list[Cause]:
    """The words at which reading stops, commonest first, each with its shortest line."""
    cards, only = Counter[str](), Counter[str]()
    examples: dict[str, str] = {}
    for verdict in results:
        lines = {re.sub(r"\d+", "N", word.lower()): line for line, word in verdict.unread}
        cards.update(lines.keys())
        only.update(lines.keys() if len(lines) == 1 else ())
        for word, line in lines.items():
            examples[word] = min(examples.get(word, line), line, key=len)
    return [Cause(word, count, only[word], examples[word]) for word, count in cards.most_common()]


def _collect_seldom() -> None:
    """Trees have no cycles, and looking for some in them and in the grammar would take a quarter of the time."""
    gc.freeze()
    gc.set_threshold(200_000)


def _verdict(card: PrintedCard) -> Verdict:
    return Verdict(card.name, tuple((each.line, each.stopped_at) for each in compile_card(card).unread))
