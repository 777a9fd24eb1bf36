"""What the words of a line bring up that a pronoun could mean."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.abilities.ability import Triggered
from engine.abilities.amounts import Count
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.flow import By, ForEach, Repeat
from engine.abilities.effects.keyword_actions import CLASHED_WITH, Act
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import (
    CARD,
    ITSELF,
    OPPONENT,
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    HasType,
    Is,
    OneOf,
    Or,
    Relation,
    Where,
    all_of,
    conjuncts,
    places,
)
from engine.abilities.jointly import AllShare
from engine.abilities.node import Amount, Condition, Effect, Filter, Node, Selector, walk
from engine.abilities.patterns import CausedBy, Pattern
from engine.abilities.selectors import (
    ACTOR,
    CANDIDATE,
    CONTROLLER_THEN,
    EVENT_CAUSER,
    EVENT_OTHER,
    EVENT_PLAYER,
    EVENT_SUBJECT,
    HOST,
    HOST_THEN,
    PERMANENTS_TARGETED,
    TARGET_THEN,
    THIS,
    YOU,
    All,
    Both,
    Choice,
    Group,
    Only,
    Pronoun,
    Related,
    Role,
    Target,
)
from engine.abilities.spells import TargetsOnly
from engine.oracle.binding.paths import Path, visit
from engine.terms.types import CARD_TYPES, SUBTYPES

ROLES = {"subject": EVENT_SUBJECT, "player": EVENT_PLAYER, "other": EVENT_OTHER}
_RELATED_PLAYERS = ("controller", "owner", CONTROLLER_THEN)


class Unbound(Exception):
    """A pronoun has nothing to mean, or its meaning is in doubt."""


@frozen(eq=False)
class Mention:
    at: int
    meaning: Node | None
    """A selector, or an effect whose results are meant. None for something that can't be found again."""
    path: Path
    description: Filter | None = None
    player: bool | None = False
    """None where it may be an object or a player."""
    plural: bool | None = False
    through: str = ""
    """A relation to go through, as from "a creature an opponent controls" to that opponent."""
    within: Node | None = None
    """It can be meant only from inside this node, as an event's party can."""
    verbs: tuple[str, ...] = ()
    """For "the sacrificed creature" and "this way"."""
    only_by_verb: bool = False
    party: str = ""
    """Its part in an event."""
    kinds: tuple[str, ...] = ()
    """That event's."""
    origin: Node | None = None
    """The ability or effect whose event that is."""
    never_picked: bool = False
    """A group in a condition, which has to be found by its description again."""
    last_resort: bool = False
    """What was counted is "those creatures" only if nothing else is."""
    in_passing: bool = False
    """Someone definite who is only named inside a description, and is meant only if nobody else could be."""
    only_to_reveal: bool = False
    """A drawn card is hidden, so it is spoken of only by revealing it."""
    repeated: bool = False
    """It is a pronoun that was bound earlier."""


def mentions_in(path: Path, at: int, offset: int) -> Iterator[Mention]:
    """Those that the last node of the path makes. `offset` keeps the places of successive lines apart."""
    node = path[-1]
    if isinstance(node, Pattern) and not isinstance(path[-2], Amount):
        found = _parties(node, path, at)
    elif isinstance(node, Effect):
        found = _results(node, path, at)
    elif isinstance(node, Selector):
        found = _named(node, path, at)
    elif isinstance(node, Fits) and condition_owner(path):
        found = _singled_out(node, path, at)
    else:
        return
    yield from (evolve(each, at=each.at + offset) if offset else each for each in found)


def repeated_by(pronoun: Pronoun, path: Path, at: int, meant: Mention) -> Mention:
    """A pronoun brings up again what it means, and now in plain view."""
    return evolve(
        meant,
        at=at,
        path=path,
        description=meant.description or pronoun.noun,
        plural=meant.plural if pronoun.player else pronoun.plural,
        within=condition_owner(path) or (meant.within if meant.party else None),
        verbs=(),
        only_by_verb=False,
        in_passing=False,
        only_to_reveal=False,
        repeated=True,
    )


def _start_of_instruction(path: Path) -> int:
    """The place of the innermost one, or else of the whole line."""
    place = len(path) - 1
    while place and not isinstance(path[place], Effect):
        place -= 1
    return place


def condition_owner(path: Path) -> Node | None:
    """The instruction or ability in whose condition the last node is."""
    for place in range(_start_of_instruction(path) + 1, len(path)):
        if isinstance(path[place], Filter | Amount):
            return None
        if isinstance(path[place], Condition):
            return path[place - 1]
    return None


def is_slight(path: Path) -> bool:
    """Inside a description or a number. What a condition is about is not slight, however it is worded."""
    inner = path[_start_of_instruction(path) : -1]
    kinds = Filter if condition_owner(path) else Filter | Amount
    return any(isinstance(node, kinds) for node in inner) and not _says_whose_turn(path)


def _says_whose_turn(path: Path) -> bool:
    """As "enchanted creature" does in "the upkeep of enchanted creature's controller"."""
    return path[-1] == HOST and any(isinstance(node, Pattern) for node in path[-4:-3]) and isinstance(path[-2], Related)


def _parties(pattern: Pattern, path: Path, at: int) -> Iterator[Mention]:
    verbs = (*pattern.kinds, *(["exile"] if "to exile" in pattern.kinds else []))
    for party, role in ROLES.items():
        description: Filter | None = getattr(pattern, party)
        if description and description != Is(YOU):
            plural = None if pattern.batched and description != ITSELF else False
            meaning = THIS if description == ITSELF else role
            mention = Mention(
                max(description.at, at),
                meaning,
                path,
                plural=plural,
                within=path[-2],
                verbs=verbs if party == "subject" else (),
                party=party,
                kinds=pattern.kinds,
                origin=path[-2],
            )
            yield from _described(mention, description)
    cause, ability = pattern.when, path[-2]
    if isinstance(cause, CausedBy) and cause.controller not in (None, Is(YOU)) and isinstance(ability, Triggered):
        yield Mention(at, EVENT_CAUSER, path, cause.controller, player=True, within=ability, in_passing=True)


def _results(effect: Effect, path: Path, at: int) -> Iterator[Mention]:
    verbs = getattr(effect, "verbs", (verb,) if (verb := getattr(effect, "verb", "")) else ())
    if effect.introduces:
        count = getattr(effect, "count", None)
        plural = (count > 1 or (None if _is_done_repeatedly(path) else False)) if isinstance(count, int) else None
        of_several = isinstance(source := getattr(effect, "of", None), Selector) and _is_several(source) is not False
        last = max(place for place, _ in visit(effect, at))
        yield Mention(last, effect, path, effect.introduces, plural=None if of_several else plural, verbs=verbs)
    elif verbs:
        yield Mention(at, effect, path, plural=None, verbs=verbs, only_by_verb=True)
    if isinstance(effect, DrawCards):
        yield Mention(at, effect, path, CARD, plural=effect.count != 1, only_to_reveal=True)
    if isinstance(effect, MoveTo) and "its owner's" in effect.words and not any(isinstance(n, By) for n in path):
        last = max(place for place, _ in visit(effect.what, at))
        yield Mention(last + 1, effect.what, path, PLAYER, player=True, through="owner")
    elif isinstance(effect, MoveTo) and "their owners'" in effect.words:
        yield Mention(at, effect, path, PLAYER, player=True, plural=True, through="owner", in_passing=True)
    if isinstance(effect, Act) and effect.verb == "clash":
        yield Mention(at, CLASHED_WITH, path, OPPONENT, player=True, in_passing=True)
    if isinstance(effect, Continuous) and effect.affected == HOST and "its controller's" in effect.words:
        yield Mention(at, HOST, path, PLAYER, player=True, through="controller", in_passing=True)


def _singled_out(fact: Fits, path: Path, at: int) -> Iterator[Mention]:
    """What a condition finds, where it says enough to find the same again."""
    mention = Mention(at, fact.subject, path, in_passing=True)
    match fact.filter:
        case Relation("host", All(description)):
            yield evolve(mention, description=description, through="host", player=_describes_player(description))
        case Relation("target") if targeted := _several_targeted(fact.filter):
            them = All(all_of(targeted, Is(Related("target", fact.subject))))
            yield evolve(mention, meaning=them, description=targeted, plural=True, never_picked=True)
        case Where(Compare(Count(All(description)), "=", 1)) if fact.subject == YOU:
            yours = (
                YOU_CONTROL if part == Relation("controller", CANDIDATE) else part for part in conjuncts(description)
            )
            yield evolve(mention, meaning=All(all_of(*yours)), description=description, never_picked=True)


def _is_done_repeatedly(path: Path) -> bool:
    return any(
        isinstance(node, ForEach | Repeat) or (isinstance(node, By) and _is_several(node.players)) for node in path
    )


def _is_several(selector: Selector) -> bool | None:
    if isinstance(selector, Choice | Target):
        return selector.most != 1
    if isinstance(selector, Pronoun):
        return selector.plural
    return isinstance(selector, All | Both)


def _named(selector: Selector, path: Path, at: int) -> Iterator[Mention]:
    if isinstance(selector, Target):
        yield from _described(Mention(at, selector, path, plural=_is_several(selector)), selector.filter)
        return
    if is_slight(path):
        if (
            isinstance(selector, All)
            and isinstance(path[-2], Count)
            and not any(isinstance(n, Filter | Condition) for n in path)
        ):
            yield Mention(at, selector, path, selector.filter, plural=True, never_picked=True, last_resort=True)
        elif _is_definite(selector) or _is_its_player(selector) or path[-2] == Relation("exiled with", THIS):
            yield Mention(at, selector, path, _called(selector), player=is_player(selector), in_passing=True)
        return
    mention = Mention(at, selector, path, player=is_player(selector), within=condition_owner(path))
    if isinstance(selector, Group):
        yield from _group(selector, mention)
    elif selector in (THIS, HOST) and selector.words:
        meaning = evolve(HOST_THEN, words=selector.words) if _says_whose_turn(path) else selector
        yield evolve(mention, meaning=meaning, description=_called(selector))
    elif isinstance(selector, Related) or _is_definite(selector):
        yield evolve(mention, plural=None, description=PLAYER if selector == EVENT_PLAYER else None)
    elif isinstance(selector, Both):
        yield evolve(mention, at=max(part.at for part in selector.parts), plural=True)


def _is_definite(selector: Selector) -> bool:
    """Such as "enchanted creature", "defending player" or "that attacking player"."""
    is_role = isinstance(selector, Role) and selector not in (YOU, ACTOR)
    return bool(selector.words) and (is_role or selector == EVENT_PLAYER)


def _is_its_player(selector: Selector) -> bool:
    """Such as "its controller"."""
    is_related = isinstance(selector, Related) and selector.relation in _RELATED_PLAYERS
    return is_related and bool(selector.words) and isinstance(getattr(selector, "to", None), Pronoun)


def _group(group: Group, mention: Mention) -> Iterator[Mention]:
    """A condition finds nobody in particular, unless it looks among those that something was done to."""
    verbs = (verb,) if (verb := getattr(group, "verb", "")) else ()
    were_affected = any(isinstance(part, OneOf) for part in conjuncts(group.filter))
    if were_affected or (isinstance(group, All) and group.words.lower().startswith("the ")):
        plural = None
    else:
        is_one_each = hasattr(group, "verb") and any(isinstance(node, All) for node in walk(group.filter))
        plural = _is_several(group) or (None if is_one_each or _is_done_repeatedly(mention.path) else False)
    if mention.within and isinstance(group, All) and not were_affected:
        if _is_denied(mention.path):
            return
        mention, plural = evolve(mention, meaning=None), None
    yield from _described(
        evolve(mention, plural=plural, verbs=verbs, never_picked=mention.within is not None), group.filter
    )


def _is_denied(path: Path) -> bool:
    """ "No opponent" brings up nobody."""
    return any(isinstance(node, Condition) and node.words.lower().startswith("no ") for node in path)


def _described(mention: Mention, description: Filter) -> Iterator[Mention]:
    if isinstance(description, Is):
        yield evolve(mention, description=_called(description.one_of), player=is_player(description.one_of))
        return
    yield evolve(mention, description=description, player=_describes_player(description))
    was_affected = any(isinstance(part, OneOf) for part in conjuncts(description))
    for part in conjuncts(description):
        if isinstance(part, Relation) and part.relation in _RELATED_PLAYERS and isinstance(part.to, All):
            relation = CONTROLLER_THEN if mention.party and part.relation == "controller" else part.relation
            yield evolve(mention, player=True, through=relation, verbs=())
        elif part == AllShare("controller") and "the same player" in part.words:
            yield evolve(mention, player=True, through="controller", verbs=(), in_passing=True)
        # "If an ability of an artifact is countered this way, that permanent ..."
        elif isinstance(part, Relation) and part.relation == "source" and isinstance(part.to, All) and was_affected:
            yield evolve(mention, description=part.to.filter, player=False, through="source", verbs=())
        elif isinstance(part, TargetsOnly) and part.single and mention.party:
            target = evolve(mention, through=TARGET_THEN, verbs=(), party="", kinds=(), plural=False, in_passing=True)
            yield evolve(target, description=part.what, player=_describes_player(part.what))
        elif mention.party == "subject" and (targeted := _several_targeted(part)):
            target = evolve(mention, through=PERMANENTS_TARGETED, verbs=(), party="", kinds=(), in_passing=True)
            yield evolve(target, description=targeted, player=False, plural=True)


def _several_targeted(part: Filter) -> Filter | None:
    """The description in "that targets one or more creatures"."""
    if not (isinstance(part, Relation) and part.relation == "target" and isinstance(part.to, All)):
        return None
    are_permanents = PERMANENT in conjuncts(part.to.filter)
    return part.to.filter if are_permanents and part.to.words.startswith("one or more ") else None


def _called(selector: Selector) -> Filter | None:
    """What the words say that it is, as in "enchanted land"."""
    if isinstance(selector, Pronoun):
        return selector.noun
    if isinstance(selector, Group):
        return selector.filter
    word = selector.words.rpartition(" ")[2].removesuffix("'s").capitalize()
    is_type = selector in (THIS, HOST) and " " in selector.words and (word in CARD_TYPES or word in SUBTYPES)
    return all_of(HasType(word), PERMANENT) if is_type else None


def _describes_player(description: Filter) -> bool | None:
    if isinstance(description, Or):
        kinds = set(map(_describes_player, description.parts))
        return kinds.pop() if len(kinds) == 1 else None
    if isinstance(description, Is):
        return is_player(description.one_of)
    where = places(description)
    return None if None in where and len(where) > 1 else None in where


def is_player(selector: Selector) -> bool | None:
    match selector:
        case Group(description):
            return _describes_player(description)
        case Related(relation):
            return relation in _RELATED_PLAYERS or relation.endswith("player")
        case Pronoun(player):
            return player
        case Both(parts):
            kinds = set(map(is_player, parts))
            return kinds.pop() if len(kinds) == 1 else None
        case Only(of):
            return is_player(of)
        case Role(name):
            return (
                selector in (YOU, ACTOR) or name.endswith("player") or selector.words.endswith(("player", "opponent"))
            )
    return selector in (EVENT_PLAYER, EVENT_CAUSER)
