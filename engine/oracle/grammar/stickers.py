"""Stickers (123) and tickets (107.17), and the lines of a sticker sheet."""

import re
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase

from attrs import evolve

from engine.abilities.effects.flow import ChooseWord, May, in_order
from engine.abilities.effects.permanents import PutCounters
from engine.abilities.filters import PERMANENT, all_of
from engine.abilities.node import Ability, Effect, Quantity, Selector
from engine.abilities.patterns import EventIs
from engine.abilities.selectors import ACTOR, Choice
from engine.abilities.stickers import (
    HasSticker,
    OnSheet,
    PutSticker,
    StickerAbilities,
    StickerKind,
    Stickers,
    StickerTotal,
)
from engine.oracle.grammar.events import on
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import Reading, includes, lexical, phrase, vocabulary
from engine.oracle.lines import NotRead, read_abilities, with_text
from engine.oracle.preparing import normalized
from engine.oracle.words import Words

Sort = tuple[StickerKind | None]

phrase("ticket symbols", "{tk}")(lambda: 1)
phrase("ticket symbols", "<ticket symbols> {tk}")(lambda count: count + 1)
action("get <ticket symbols>", "get <number> {tk}")(lambda count: PutCounters(ACTOR, "ticket", count))

vocabulary("sticker", {f"{kind} sticker[s]": (kind,) for kind in ("name", "ability", "power and toughness", "art")})
vocabulary("sticker", {"sticker[s]": (None,)})

# Putting them on.

phrase("ticket limit", "with ticket cost <bound>")(lambda bound: bound if bound[0] == "<=" else None)
vocabulary("for no tickets", {"without paying (its|that sticker's) ticket cost": True})
action("put (a|an) <sticker> [<ticket limit>] on <objects> [<for no tickets>]")(
    lambda sort, limit, what, free: PutSticker(what, sort[0], costs_up_to=limit and limit[1], is_free=bool(free))
)
action("put up to <number> <sticker> on <named object>")(
    lambda most, sort, what: PutSticker(what, sort[0], 0, most) if isinstance(most, int) else None
)


@action("distribute up to <number> <sticker> among <group>")
def _distribute(most: Quantity, sort: Sort, among: Selector) -> Effect | None:
    """Only where each could go on an object of its own."""
    if type(among) is not Choice or not isinstance(most, int) or among.most != most:
        return None
    one = evolve(among, least=1, most=1)
    return in_order(*(May(PutSticker(one, *sort, words=f"put on a sticker ({n + 1} of {most})")) for n in range(most)))


def _kinds(sort: Sort) -> tuple[str, ...]:
    return ("sticker", f"{sort[0]} sticker") if sort[0] else ("sticker",)


phrase("does", "put[s] (a|an) <sticker> on <any object>")(lambda sort, what: on(*_kinds(sort), subject=fitting(what)))
phrase("does", "place[s] (a|an) <sticker>")(lambda sort: on(*_kinds(sort)))
phrase("fact", "it's (a|an) <sticker>")(lambda sort: EventIs(_kinds(sort)[-1]))

# Asking about them.

vocabulary("adjective", {"stickered": HasSticker()})
phrase("possession", "(a|an) <sticker> [on it]")(lambda sort: HasSticker(*sort))
phrase("stickers", "<sticker> on <counted>")(lambda sort, what: Stickers(what, *sort))
phrase("stickers", "<stickers> that begin[s] with the chosen letter")(
    lambda some: evolve(some, has_chosen_initial=True) if some.kind == "name" else None
)
vocabulary("word choice", {"a letter": ChooseWord("letter", tuple(ascii_uppercase))})


@phrase("stickers", "<stickers> with <bound> letters")
def _of_a_length(some: Stickers, bound: Bound) -> Stickers | None:
    operator, number = bound
    if some.kind != "name" or not isinstance(number, int):
        return None
    return evolve(some, letters=(0 if operator == "<=" else number, None if operator == ">=" else number))


phrase("each", "<stickers>")(StickerTotal)
vocabulary("each", {"unique vowel[s] on that sticker": StickerTotal(Stickers(None), "unique vowels")})
vocabulary("letter", {f"{letter}'s": letter for letter in ascii_lowercase})
phrase("each", "<letter> in <stickers>")(
    lambda letter, some: StickerTotal(some, "letter", letter) if some.kind == "name" else None
)
phrase("term", "the total <stat> of all <stickers>")(
    lambda stat, some: StickerTotal(some, stat) if stat in ("power", "toughness") else None
)
phrase("gained", "all abilities of ability stickers on <objects>")(lambda what: (StickerAbilities(what),))

# Sheets.

includes("quality", "<parity> mana values")
phrase("quality", "<adjective> permanents")(lambda description: all_of(description, PERMANENT))

_SHEET_LINE = re.compile(r"((?:\{TK\})+) — (?:(\d+)/(\d+)|(.+))")


@lexical("sheet line")
def _sheet_line(words: Words, at: int) -> Iterator[Reading]:
    if at == 0 and (found := _SHEET_LINE.fullmatch(words.text)):
        tickets = found[1].count("{")
        if not found[4]:
            yield OnSheet(tickets, size=(int(found[2]), int(found[3]))), len(words.lower)
        elif abilities := _abilities(found[4]) or _one_by_one(re.split(r"(?<=\.) (?=When)", found[4])):
            yield OnSheet(tickets, abilities), len(words.lower)


def _abilities(text: str) -> tuple[Ability, ...]:
    try:
        return tuple(with_text(each, text) for each in read_abilities(normalized(text)))
    except NotRead:
        return ()


def _one_by_one(texts: list[str]) -> tuple[Ability, ...]:
    """A sticker with two abilities is given as one line."""
    each = list(map(_abilities, texts))
    return sum(each, ()) if all(each) else ()


includes("ability", "<sheet line>")
