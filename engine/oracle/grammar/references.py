"""Noun phrases that name objects and players. Each is a Selector.

<objects> and <players> are what an instruction acts on, where "a creature" is a Choice. <recipients> may be either.
<any object> and <any player> are for descriptions and events, where "a creature" is any of them.
"""

from attrs import evolve

from engine.abilities.filters import (
    ANY_TARGET,
    CARD,
    ITSELF,
    OPPONENT,
    PERMANENT,
    PLAYER,
    SPELL,
    YOU_CONTROL,
    HasType,
    InZone,
    Is,
    IsPlayer,
    Not,
    OneOf,
    Relation,
    Status,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.jointly import AllShare
from engine.abilities.node import Filter, Node, Quantity, Selector, walk
from engine.abilities.selectors import (
    ACTIVE_PLAYER,
    EVENT_SUBJECT,
    HOST,
    THIS,
    YOU,
    All,
    Both,
    Choice,
    Group,
    Only,
    Pronoun,
    Related,
    Target,
)
from engine.oracle.binding.others import OTHER
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.subtypes import PLANESWALKER_TYPES
from engine.terms.zones import Zone

Span = tuple[Quantity, Quantity | None]
"""At least and at most how many."""

vocabulary("self", {"~": THIS, "this (card|spell|permanent|token)": THIS})
phrase("self", "this <type word>")(lambda word: None if word.plural else THIS)
includes("linked source", "<self>")
phrase("linked source", "it")(lambda: Pronoun(possessive=True))

phrase("how many", "<number>")(lambda number: (number, number))
phrase("how many", "<that many>")(lambda number: (number, number))
phrase("how many", "up to <number>", "up to <that many>")(lambda number: (0, number))
vocabulary(
    "how many",
    {"any number of": (0, None), "one or more": (1, None), "one or two": (1, 2), "one, two, or three": (1, 3)},
)
vocabulary("other", {"other": True})


def is_about_players(description: Filter) -> bool:
    return places(description) == {None}


def other_than_this(noun: Noun) -> Filter:
    """The binder may find that it is other than something else."""
    return all_of(noun.filter, Not(Is(YOU) if is_about_players(noun.filter) else ITSELF, words=OTHER))


def as_possessive(selector: Selector) -> Selector:
    """Lets "it" mean something in the same instruction, as "its" can."""
    return evolve(selector, possessive=True) if isinstance(selector, Pronoun) else selector


def _agrees(noun: Noun, span: Span) -> bool:
    return noun.is_located and noun.plural in (None, span[1] != 1)


def _in_one_pile(noun: Noun, span: Span) -> Filter:
    """Several cards "from an opponent's graveyard" are all in the same one."""
    owners = (part.to for part in conjuncts(noun.filter) if isinstance(part, Relation) and part.relation == "owner")
    is_one = any(isinstance(owner, All) and owner.words.lower().startswith(("a ", "an ")) for owner in owners)
    if span[1] == 1 or not is_one or places(noun.filter) != {Zone.GRAVEYARD}:
        return noun.filter
    return all_of(noun.filter, AllShare("owner", words="from a single graveyard"))


@phrase("group", "[<how many>] [<other>] target <noun>")
def _target(span: Span | None, other: bool | None, noun: Noun) -> Target | None:
    span = span or (1, 1)
    return Target(_in_one_pile(noun, span), *span, other=bool(other)) if _agrees(noun, span) else None


phrase("group", "(another|a second) target <noun>")(lambda noun: _target(None, True, noun))
phrase("group", "any [<other>] target")(lambda other: Target(ANY_TARGET, other=bool(other)))
phrase("group", "<how many> [<other>] targets")(
    lambda span, other: Target(ANY_TARGET, span[0], span[1], other=bool(other))
)


@phrase("group", "each of <group>")
def _each_of(group: Group) -> Group | None:
    return group if isinstance(group, Target) and group.most != 1 else None


@phrase("group", "<how many> [<other>] <noun> [of (their|your) choice]")
def _chosen(span: Span, other: bool | None, noun: Noun) -> Choice | None:
    return Choice(other_than_this(noun) if other else noun.filter, *span) if _agrees(noun, span) else None


phrase("group", "(a|an) <noun> [of (their|your) choice]")(lambda noun: _chosen((1, 1), None, noun))
phrase("group", "another <noun> [of (their|your) choice]")(lambda noun: _chosen((1, 1), True, noun))


@phrase("group", "an exiled <noun>")
def _exiled_card(noun: Noun) -> Choice | None:
    is_one_card = noun.head == "card" and not noun.plural and not noun.is_located
    return Choice(all_of(noun.filter, InZone(Zone.EXILE))) if is_one_card else None


phrase("group", "(a|an) <core noun> of their choice <any qualifier>")(
    lambda noun, qualifier: _chosen((1, 1), None, noun.narrowed(qualifier))
)
includes("any qualifier", "<qualifier>", "<open qualifier>")
phrase("one thing", "(a|an) <noun>")(lambda noun: noun)
phrase("one thing", "another <noun>")(lambda noun: evolve(noun, filter=other_than_this(noun)))
series("thing options", "one thing", "or")


@phrase("group", "<thing options>")
def _one_of(nouns: tuple[Noun, ...]) -> Choice | None:
    """A qualifier at the end might be meant for all."""
    is_qualified = [any(isinstance(part, Relation) for part in conjuncts(noun.filter)) for noun in nouns]
    if not all(_agrees(noun, (1, 1)) for noun in nouns) or (is_qualified[-1] and not all(is_qualified)):
        return None
    return Choice(any_of(*(noun.filter for noun in nouns)))


@phrase("group", "all [<other>] <noun>")
def _all(other: bool | None, noun: Noun) -> All | None:
    if other and any(isinstance(part, OneOf) for part in conjuncts(noun.filter)):
        return None
    return All(other_than_this(noun) if other else noun.filter) if _agrees(noun, (0, None)) else None


@phrase("bare plural", "[<other>] <noun>")
def _bare(other: bool | None, noun: Noun) -> All | None:
    """ "Enchanted Plains" is this Aura's."""
    is_host = any(isinstance(part, Relation) and part.relation == "attachment" for part in conjuncts(noun.filter))
    return None if is_host and noun.plural is None else _all(other, noun)


@phrase("group", "each [<other>] <noun>")
def _each(other: bool | None, noun: Noun) -> All | None:
    return None if noun.plural else _all(other, evolve(noun, plural=True))


@phrase("one reference", "<group>")
def _group_of_objects(group: Group) -> Selector | None:
    return None if is_about_players(group.filter) else group


@phrase("one player", "<group>", "<bare plural>")
def _group_of_players(group: Group) -> Selector | None:
    return group if is_about_players(group.filter) and not isinstance(group, Choice) else None


includes("named object", "<self>")
includes("one reference", "<named object>")
vocabulary("named object", {"it": Pronoun(), "(he|she|him|her)": THIS})
vocabulary("one reference", {"(them|they)": Pronoun(player=None, plural=True), "each of them": Pronoun(plural=True)})
vocabulary("named object", {"(enchanted|equipped|fortified) permanent": HOST})
phrase("named object", "(enchanted|equipped|fortified) <type word>")(lambda word: None if word.plural is True else HOST)
phrase("named object", "<self> from <zone>")(Only)
phrase("named object", "the creature that died")(lambda: EVENT_SUBJECT)


@phrase("named object", "(that|the) <core noun>")
def _that(noun: Noun) -> Selector | None:
    if noun.plural is True or is_about_players(noun.filter) or Status("tapped") in conjuncts(noun.filter):
        return None  # "The tapped creature" is the one that was tapped this way.
    if any(isinstance(node, HasType) and node.word in PLANESWALKER_TYPES for node in walk(noun.filter)):
        return None  # After "that creature or", such a word is the card's own name.
    return Pronoun(player=None if noun.head == "mixed" and None in places(noun.filter) else False, noun=noun.filter)


@phrase("named object", "[each of] those <core noun>")
def _those(noun: Noun) -> Selector | None:
    return None if noun.plural is False or is_about_players(noun.filter) else Pronoun(plural=True, noun=noun.filter)


vocabulary("whose side", {"you control": YOU_CONTROL, "you don't control": Not(YOU_CONTROL)})
vocabulary("whose side", {"an opponent controls": Relation("controller", All(OPPONENT))})
phrase("named object", "the <core noun> <whose side>")(lambda noun, side: _that(noun.narrowed(side)))


@phrase("objects", "<bare plural> and <bare plural>")
def _two_sorts(first: All, second: All) -> Selector | None:
    """Each has its own qualifier. Otherwise the last one's serves both."""
    are_qualified = all(any(isinstance(part, Relation) for part in conjuncts(each.filter)) for each in (first, second))
    return All(any_of(first.filter, second.filter)) if are_qualified else None


includes("objects", "<one reference> [also]")
phrase("objects", "<bare plural>")(_group_of_objects)
series("several references", "one reference", "and")
phrase("objects", "<several references>")(Both)


@phrase("objects", "<named object> and <bare plural>")
def _this_and_others(first: Selector, others: Selector) -> Selector:
    return Both((first, others))


_OFF_THE_BATTLEFIELD = All(all_of(CARD, Not(PERMANENT)))
vocabulary(
    "objects",
    {
        "all cards that aren't on the battlefield, spells, and permanents": Both(
            (_OFF_THE_BATTLEFIELD, All(SPELL), All(PERMANENT))
        )
    },
)


vocabulary(
    "one player",
    {
        "you": YOU,
        "(that player|that opponent|the player|they|those players)": Pronoun(player=True),
        "(your opponents|each of your opponents)": All(OPPONENT),
        "(enchanted player|enchanted opponent)": HOST,
        "(the active player|the player whose turn it is)": ACTIVE_PLAYER,
    },
)
vocabulary("relation", {"controller[s]": "controller", "owner[s]": "owner"})
phrase("one player", "<its> <relation>")(lambda whose, relation: Related(relation, _not_the_source(whose)))
phrase("one player", "the <relation> of <one reference>")(
    lambda relation, of: None if isinstance(of, All | Choice) else Related(relation, as_possessive(of))
)
phrase("one player", "each of (that player's|their) opponents")(lambda: _their_opponents())
phrase("some player", "one of (that player's|their) opponents")(lambda: _their_opponents())
vocabulary("some player", {"your team": All(all_of(PLAYER, Not(OPPONENT)))})


def _their_opponents() -> Selector:
    return All(IsPlayer(Pronoun(player=True)))


includes("players", "<one player> [each]")
phrase("players", "<one player> and <one player> each")(lambda first, second: Both((first, second)))

includes("recipients", "<objects>", "<one player>")
phrase("recipients", "<one reference> and <one player>", "<one player> and <one reference>")(lambda *both: Both(both))

# <its> is an object's possessive, and <whose> a player's.
vocabulary("its", {"its": Pronoun(possessive=True), "their": Pronoun(plural=True, possessive=True), "(his|her)": THIS})


@phrase("its", "<one reference> ('s|')")
def possessive(owner: Selector) -> Selector | None:
    if isinstance(owner, Pronoun):
        return evolve(owner, possessive=True) if owner.noun or owner.verb else None
    return None if isinstance(owner, All | Choice) else owner


def _not_the_source(whose: Selector) -> Selector:
    """A card calls its own controller "you", so "its controller" is another's."""
    return evolve(whose, noun=Not(PLAYER)) if isinstance(whose, Pronoun) and whose.noun is None else whose


vocabulary("whose", {"your": YOU, "their": Pronoun(player=True, possessive=True)})
phrase("whose", "<any player> ('s|')")(as_possessive)
includes("any player", "<one player>")
includes("any player", "<some player>")
vocabulary("some player", {"(a|any) player": All(PLAYER), "(an opponent|one of your opponents)": All(OPPONENT)})
vocabulary("some player", {"another player": All(all_of(PLAYER, Not(Is(YOU))))})

includes("any object", "<named object>")


@phrase("any object", "<group>")
def _targeted(group: Group) -> Selector | None:
    return group if isinstance(group, Target) else None


@phrase("any object", "(a|an|one or more) [<other>] <noun>")
def _any(other: bool | None, noun: Noun) -> Selector | None:
    return None if is_about_players(noun.filter) else All(other_than_this(noun) if other else noun.filter)


phrase("any object", "another <noun>")(lambda noun: _any(True, noun))


@phrase("any object", "(either|any) of those <core noun>")
def _any_of_those(noun: Noun) -> Selector | None:
    return Pronoun(plural=True, noun=noun.filter) if noun.plural and not noun.head else None


def fitting(selector: Selector) -> Filter:
    """The description that an event's party must fit to be one of these."""
    description = selector.filter if isinstance(selector, All) else Is(selector)
    return evolve(description, words=selector.words, at=selector.at)


def is_the_same_player(again: Selector, first: Filter | None) -> bool:
    """Whether these words speak again of the player in an event."""
    return again == YOU if first == Is(YOU) else isinstance(again, Pronoun)


def has_target(node: Node) -> bool:
    return any(isinstance(each, Target) for each in walk(node))


def has_choices(node: Node) -> bool:
    """Whether it needs a target or a choice, which a static ability can't have."""
    return any(isinstance(each, Target | Choice) for each in walk(node))
