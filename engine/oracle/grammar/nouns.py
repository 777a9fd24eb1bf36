"""Nouns with their adjectives and qualifiers: "nonland permanent an opponent controls".

<noun> is a Noun. A <qualifier> follows it and is a Filter. An <open qualifier> ends in another noun or an amount, so
any qualifier after it belongs to that one instead.
"""

from __future__ import annotations

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.abilities.amounts import CountersOn, Stat
from engine.abilities.filters import (
    CARD,
    OPPONENT,
    PERMANENT,
    PLAYER,
    SPELL,
    ZONES,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Not,
    OneOf,
    Or,
    Relation,
    Status,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Filter, walk
from engine.oracle.kernel import Reading, includes, lexical, phrase, series, vocabulary
from engine.oracle.words import CAPITALIZED, Words
from engine.terms.english import plural_of
from engine.terms.mana import COLOR_NAMES, COLORS
from engine.terms.subtypes import CREATURE_TYPES
from engine.terms.types import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, SUPERTYPES
from engine.terms.zones import GAME_ZONES, Zone


@frozen
class Noun:
    filter: Filter
    plural: bool | None = False
    """None where both forms are spelled alike."""
    head: str = ""
    """ "card", "spell", "player" and so on; empty for a permanent named by its types."""

    @property
    def is_located(self) -> bool:
        """Whether the words say where to look, as "creature card" alone does not."""
        return len(places(self.filter)) < len(ZONES) or any(isinstance(part, OneOf) for part in conjuncts(self.filter))

    def narrowed(self, *filters: Filter | None) -> Noun:
        return Noun(all_of(self.filter, *filters), self.plural, self.head)


@frozen
class Types:
    """Type words in a row, perhaps after adjectives: "tapped artifact creatures"."""

    words: tuple[str, ...]
    plural: bool | None
    adjectives: Filter | None = None

    @property
    def filter(self) -> Filter:
        return all_of(*map(HasType, self.words), self.adjectives)


_TYPE_WORDS = {word.lower(): word for word in (*SUBTYPES, *CARD_TYPES)}
_CREATURE_WORDS = frozenset(map(HasType, {"Creature", "Vehicle", "Spacecraft", *CREATURE_TYPES}))
_PLURALS = {plural_of(word).lower(): word for word in _TYPE_WORDS.values()}


@lexical("type word", "|".join([CAPITALIZED, *CARD_TYPES, *map(plural_of, CARD_TYPES)]))
def _type_word(words: Words, at: int) -> Iterator[Reading]:
    """A subtype counts only with its capital letter."""
    for size in (1, 2):
        lower = " ".join(words.lower[at : at + size]).replace(" 's", "'s")
        word = _TYPE_WORDS.get(lower) or _PLURALS.get(lower)
        if word and at + size <= len(words.lower) and (word in CARD_TYPES or words.written[at][0].isupper()):
            yield (
                Types((word,), lower in _PLURALS if lower not in _TYPE_WORDS or lower not in _PLURALS else None),
                at + size,
            )


@lexical("adjective", "non.+")
def _non(words: Words, at: int) -> Iterator[Reading]:
    if negated := _NEGATABLE.get(words.lower[at].removeprefix("non").removeprefix("-")):
        yield Not(negated), at + 1


_STATUSES = ("tapped", "attacking", "colorless", "monocolored", "multicolored", "historic", "modified")
_ADJECTIVES: dict[str, Filter] = {
    **{COLOR_NAMES[color]: HasColor(color) for color in COLORS},
    **{word.lower(): HasType(word) for word in SUPERTYPES},
    **{word: Status(word) for word in _STATUSES},
    "untapped": Not(Status("tapped")),
    "colored": Not(Status("colorless")),
    "face-down": Status("face down"),
    "face-up": Not(Status("face down")),
}
_OUTLAW = any_of(*map(HasType, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")))
"""700.12."""
_NEGATABLE = _ADJECTIVES | {lower: HasType(word) for lower, word in _TYPE_WORDS.items()}
_NEGATABLE |= {"token": Status("token"), "outlaw": _OUTLAW}

vocabulary("color", {COLOR_NAMES[color]: color for color in COLORS})
vocabulary("adjective", _ADJECTIVES)
series("adjective options", "adjective", "(or|and/or)")
includes("adjective choice", "<adjective>")
phrase("adjective choice", "<adjective options>")(lambda options: any_of(*options))
includes("adjectives", "<adjective choice>")
phrase("adjectives", "<adjectives> <adjective choice>")(all_of)


@phrase("adjectives", "<adjectives> , <adjective>")
def _listed_adjectives(earlier: Filter, last: Filter) -> Filter | None:
    return all_of(earlier, last) if isinstance(last, Not) else None


includes("types", "<type word>")


@phrase("types", "<types> <type word>")
def _more_types(earlier: Types, last: Types) -> Types | None:
    return None if earlier.plural else Types(earlier.words + last.words, last.plural)


phrase("kind", "[<adjectives>] <types>")(lambda adjectives, types: Types(types.words, types.plural, adjectives))
vocabulary("kinds", {"outlaw": Noun(_OUTLAW), "outlaws": Noun(_OUTLAW, plural=True)})
phrase("kinds", "outlaw <type word>")(lambda word: Noun(all_of(_OUTLAW, word.filter), word.plural))
series("kind options", "kind", "(or|and|and/or)")
phrase("kinds", "<kind>")(lambda kind: Noun(kind.filter, kind.plural))


@phrase("kinds", "<kind options>")
def _either_kind(options: tuple[Types, ...]) -> Noun | None:
    """The first's adjectives serve all if no other has any, and "Elf or Orc creature" shares its last word."""
    first, *others = options
    if {True, False} <= {each.plural for each in options}:
        return None
    shared = first.adjectives if not any(each.adjectives for each in others) else None
    if shared == HasType("Basic") and not all(set(each.words) <= BASIC_LAND_TYPES.keys() for each in others):
        shared = None
    if isinstance(shared, Relation) and first.words == ("Creature",):
        shared = None  # "Enchanted creature" and "equipped creature" are set terms.
    last, ending = others[-1], list[Filter]()
    if (
        len(last.words) > 1
        and all(len(each.words) == 1 and each.words[0] in SUBTYPES for each in options[:-1])
        and last.words[0] in SUBTYPES
    ):
        ending, others[-1] = [HasType(word) for word in last.words[1:]], evolve(last, words=last.words[:1])
    if first.words[-1] == "Instant" and last.words == ("Sorcery",):  # As in "Adventure instant or sorcery".
        ending, first = [HasType(word) for word in first.words[:-1]], evolve(first, words=("Instant",))
    first = evolve(first, adjectives=None) if shared else first
    return Noun(all_of(any_of(*(each.filter for each in (first, *others))), *ending, shared), last.plural)


@phrase("kinds", "<adjective> , <type word> , (or|and) <type word> <type word>")
def _supertype_or_subtypes(first: Filter, second: Types, third: Types, shared: Types) -> Noun | None:
    """All three describe the last word, as in "basic, Cave, or Desert land"."""
    is_supertype = isinstance(first, HasType) and first.word in SUPERTYPES
    if not is_supertype or any(each.plural or each.words[0] not in SUBTYPES for each in (second, third)):
        return None
    return Noun(all_of(any_of(first, second.filter, third.filter), shared.filter), shared.plural)


def _both_forms(head: str, plural: str, description: Filter) -> dict[str, Noun]:
    name = head.split()[-1]
    return {head: Noun(description, False, name), plural: Noun(description, True, name)}


ABILITY = all_of(Not(Status("spell")), InZone(Zone.STACK))
for _head, _description in {
    "card": CARD,
    "spell": SPELL,
    "permanent": PERMANENT,
    "token": all_of(Status("token"), PERMANENT),
    "permanent card": all_of(Status("permanent type"), CARD),
    "permanent spell": all_of(Status("permanent type"), SPELL),
    "source": Not(PLAYER),
}.items():
    vocabulary("head", _both_forms(_head, f"{_head}s", _description))
for _head, _description in {
    "player": PLAYER,
    "opponent": OPPONENT,
    "ability": ABILITY,
    "(activated or triggered|activated and triggered) ability": ABILITY,
    "activated ability": all_of(Status("activated ability"), ABILITY),
    "triggered ability": all_of(Status("triggered ability"), ABILITY),
    "loyalty ability": all_of(Status("loyalty ability"), ABILITY),
    "mana ability": all_of(Status("mana ability"), ABILITY),
}.items():
    vocabulary("lone head", _both_forms(_head, plural_of(_head), _description))

includes("simple noun", "<lone head>")
phrase("simple noun", "<kinds>")(lambda kinds: kinds.narrowed(PERMANENT))
phrase("simple noun", "[<adjectives>] <head>")(lambda adjectives, head: head.narrowed(adjectives))


@phrase("simple noun", "<kinds> <head>")
def _typed_head(kinds: Noun, head: Noun) -> Noun | None:
    return None if kinds.plural else evolve(head, filter=all_of(kinds.filter, head.filter))


includes("core noun", "<simple noun>")
series("noun options", "simple noun", "(or|and|and/or)")


@phrase("core noun", "<noun options>")
def _either_noun(options: tuple[Noun, ...]) -> Noun | None:
    """Only where the last head can't be shared, as it is in "artifact or creature card"."""
    last = options[-1]
    bare_last = not any(isinstance(part, HasType) and part.word not in SUPERTYPES for part in conjuncts(last.filter))
    if not (all(each.head for each in options[:-1]) or (last.head and bare_last)):
        return None
    if last.head == "card" and last.filter != CARD and not options[0].head:
        return None  # In "land or double-faced card" both are cards.
    if {True, False} <= {each.plural for each in options}:
        return None
    heads = {each.head for each in options}
    return Noun(any_of(*(each.filter for each in options)), last.plural, last.head if len(heads) == 1 else "mixed")


includes("closed noun", "<core noun>")
includes("noun", "<closed noun>")


@phrase("closed noun", "<closed noun> <qualifier>")
@phrase("noun", "<closed noun> <open qualifier>")
def _qualified(noun: Noun, qualifier: Filter) -> Noun | None:
    """In "exile a card from a graveyard with a counter on it" the counter comes with the exile."""
    narrowed = _of_the_last_only(noun, qualifier) or noun.narrowed(qualifier)
    if places(noun.filter) <= {Zone.GRAVEYARD, Zone.HAND} and any(isinstance(n, CountersOn) for n in walk(qualifier)):
        return None
    return narrowed if places(narrowed.filter) else None


@phrase("closed noun", "<closed noun> (in|from) <zone>")
def _located(noun: Noun, zone: Filter) -> Noun | None:
    return noun.narrowed(zone) if noun.head == "card" and not noun.is_located else None


@phrase("noun", "<closed noun> <open qualifier> (in|from) <zone>")
def _located_last(noun: Noun, qualifier: Filter, zone: Filter) -> Noun | None:
    return _located(noun.narrowed(qualifier), zone)


@phrase("closed noun", "<closed noun> (that isn't|that aren't|not) on the battlefield")
def _elsewhere(noun: Noun) -> Noun | None:
    zones = (InZone(zone) for zone in GAME_ZONES if zone is not Zone.BATTLEFIELD)
    return noun.narrowed(any_of(*zones)) if noun.head == "card" and not noun.is_located else None


@phrase("closed noun", "face-up exiled <core noun>")
def _face_up_in_exile(noun: Noun) -> Noun | None:
    return noun.narrowed(InZone(Zone.EXILE), Not(Status("face down"))) if noun.head == "card" else None


def _of_the_last_only(noun: Noun, qualifier: Filter) -> Noun | None:
    """In "artifact, enchantment, or creature with flying", "Elf card or card with flash" and the like."""
    either, *rest = conjuncts(noun.filter)
    if not isinstance(either, Or):
        return None
    *others, last = either.parts
    is_of_creatures = any(
        isinstance(node, HasKeyword) or (isinstance(node, Stat) and node.name in ("power", "toughness"))
        for node in walk(qualifier)
    )
    creature = HasType("Creature")
    only_last_is_one = creature in conjuncts(last) and all(
        not _CREATURE_WORDS.intersection(walk(each)) for each in others
    )
    adds_nothing = all(set(conjuncts(last)) < _implied_by(each) for each in others)
    if not adds_nothing and not (is_of_creatures and only_last_is_one):
        return None
    return evolve(noun, filter=all_of(any_of(*others, all_of(last, qualifier)), *rest))


def _implied_by(description: Filter) -> set[Filter]:
    """What has a creature type is taken for a creature, as in "Elves or creatures with flying"."""
    parts = set(conjuncts(description))
    has_creature_type = any(isinstance(part, HasType) and part.word in CREATURE_TYPES for part in parts)
    return parts | {HasType("Creature")} if has_creature_type else parts
