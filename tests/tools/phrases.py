"""Lists the phrases that only one tournament card uses, or none. They may be card scripts in disguise, or dead.

python -m tests.tools.phrases [--list]

A phrase is a template as it is written: the forms that a helper makes of it, such as "draws" for "draw", count with it.
A card uses those that build the reading of any of its lines, or of what its keywords and quotations stand for.
Terms are counted apart: a keyword's name, or at most two words with no slot. So are links, which have only slots.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib import import_module
from inspect import isfunction
from os.path import relpath
from traceback import walk_stack
from typing import NamedTuple

from tests.shared import ROOT

_TEMPLATES = "engine.oracle.kernel.templates"


class Written(NamedTuple):
    path: str
    line: int
    template: str


def _load_grammar():
    """The module of templates, and where each phrase is written. The engine must not have been imported yet."""
    places = []

    def watch(frame, event, _):
        if frame.f_code.co_name == "_add" and frame.f_globals["__name__"] == _TEMPLATES:
            places.append(_written(frame))

    sys.settrace(watch)
    loaded = import_module(_TEMPLATES)
    sys.settrace(None)
    return loaded, dict(zip(map(id, loaded.PHRASES), places, strict=True))


def _written(frame):
    """The statement of a module that is adding a phrase, and the template that it gave to the outermost helper."""
    for caller, _ in walk_stack(frame):
        code, names = caller.f_code, caller.f_locals
        if code.co_name == "<module>":
            break
        if code.co_name == "series":
            template = f"<{names['of']}> {names['joint']} <{names['of']}>"
        elif "template" in names:
            template = names["template"]
    return Written(relpath(code.co_filename, ROOT), caller.f_lineno, template)


templates, WRITTEN = _load_grammar()
Chart = import_module("engine.oracle.kernel.parser").Chart


class Use(NamedTuple):
    """The phrases in some way of building a reading, and those in every way."""

    some: frozenset = frozenset()
    every: frozenset = frozenset()


def _together(uses):
    return Use(*(frozenset().union(*each) for each in zip(*uses, strict=True)))


class _Derivations:
    """Works out how a chart came by a reading."""

    def __init__(self, chart, words):
        self._words, self._known, self._starting = words.lower, {}, defaultdict(list)
        for (category, start, end), values in chart.readings.items():
            self._starting[category, start] += [(value, end) for value in values]

    def use(self, category, start, end, value):
        key = category, start, end, id(value)
        if key not in self._known:
            ways = list(self._builders(category, start, end, value)) or [Use()]  # No phrase builds a lexical reading.
            self._known[key] = Use(_together(ways).some, frozenset.intersection(*(way.every for way in ways)))
        return self._known[key]

    def _builders(self, category, start, end, value):
        for (phrase, used), parts in self._ways(templates.TRIES.get(category), start, end, ()):
            values = dict(zip(used, (part[-1] for part in parts), strict=True))
            if _same(phrase.build(*map(values.get, range(phrase.slots))), value):
                own = frozenset({WRITTEN[id(phrase)]})
                yield _together([Use(own, own), *(self.use(*part) for part in parts)])

    def _ways(self, trie, at, end, parts):
        if trie is None or at == end:
            yield from ((each, parts) for each in (trie.ends if trie else ()))
            return
        yield from self._ways(trie.words.get(self._words[at]), at + 1, end, parts)
        for category, child in trie.slots.items():
            for value, after in self._starting.get((category, at), ()):
                if after <= end:
                    yield from self._ways(child, after, end, (*parts, (category, at, after, value)))


def _same(built, value):
    """A builder that makes a function makes a new one each time."""
    if isinstance(built, tuple) and isinstance(value, tuple):
        return len(built) == len(value) and all(map(_same, built, value))
    if isinstance(built, partial) and isinstance(value, partial):
        return _same(built.func, value.func)
    return built.__code__ is value.__code__ if isfunction(built) and isfunction(value) else built == value


_uses, _fill = [], Chart.__init__


def _traced_fill(chart, words, end, category):
    _fill(chart, words, end, category)
    if len(readings := chart.readings.get((category, 0, end), ())) == 1:
        _uses.append(_Derivations(chart, words).use(category, 0, end, readings[0]))


@cache
def _memories():
    """The functions that remember what they have read. Each card must read it again."""
    modules = [module for name, module in sys.modules.items() if name.startswith("engine.oracle")]
    found = {each for module in modules for each in vars(module).values() if hasattr(each, "cache_clear")}
    return [each for each in found if re.match(r"engine\.oracle\.(?!kernel)", each.__module__)]


def use_by(card):
    Chart.__init__ = _traced_fill
    for memory in _memories():
        memory.cache_clear()
    _uses.clear()
    import_module("engine.oracle").compile_card(card)
    return _together(_uses)


def kind_of(written, category):
    words = re.sub(r"<[^>]+>", "", written.template)
    if not re.search(r"\w", words) and words != written.template:
        return "link"
    is_short = words == written.template and all(len(each.split()) <= 2 for each in templates._spellings(words))
    return "term" if is_short or category == "keyword" else "wording"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--list", action="store_true", help="give each with its file, line and card")
    listing, cards = parser.parse_args().list, import_module("tests.tools.pool").listed_cards()
    users, needed = defaultdict(list), set()
    with ProcessPoolExecutor() as pool:
        for card, use in zip(cards, pool.map(use_by, cards, chunksize=500), strict=True):
            needed |= use.every
            for written in use.some:
                users[written].append(card.name)
    report(users, needed, listing)


def report(users, needed, listing):
    categories = {WRITTEN[id(each)]: each.category.removesuffix(" so far") for each in reversed(templates.PHRASES)}
    totals = defaultdict(Counter)
    for written, category in sorted(categories.items()):
        names, kind = users[written], kind_of(written, category)
        rarity = "unused" if not names else "doubled" if written not in needed else "one" if len(names) == 1 else ""
        totals[kind][rarity] += 1
        if listing and rarity:
            print(f"{written.path}:{written.line}: {rarity} {kind} <{category}> {written.template!r}", *names[:1])
    for kind, counts in sorted(totals.items(), reverse=True):
        print(f"{counts.total():,} {kind}s: {counts['one']} used by one card, {counts['unused']} by none,", end=" ")
        print(f"{counts['doubled']} only where another phrase gives the same reading")


if __name__ == "__main__":
    main()
