"""Whether a pronoun could mean a mention: by where each stands, and by kind, number and noun."""

from engine.abilities.amounts import Stat
from engine.abilities.casting import Way
from engine.abilities.changes import Continuous, ModifyPT
from engine.abilities.effects.copies import CreateCopy
from engine.abilities.effects.damage import DealDamage, Prevent
from engine.abilities.effects.flow import By, Choose, ForEach, If, May, Together
from engine.abilities.effects.library import Show
from engine.abilities.effects.permanents import PutCounters
from engine.abilities.effects.stack import CastNow
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CARD,
    EVERYWHERE,
    OPPONENT,
    PERMANENT,
    PLAYER,
    YOU_CONTROL,
    HasType,
    InZone,
    Not,
    Or,
    Relation,
    Status,
    conjuncts,
    places,
)
from engine.abilities.layouts import Transform
from engine.abilities.node import Effect, Filter, Node, Selector, walk
from engine.abilities.patterns import LOOKING_BACK, Pattern
from engine.abilities.selectors import TARGET_THEN, THIS, All, Both, Choice, Pronoun, Related, Role, Target
from engine.abilities.spells import TargetsOnly
from engine.oracle.binding.mentions import Mention
from engine.oracle.binding.paths import Path, below, branch_not_taken, clause_of, in_other_mode, is_on, parting
from engine.terms.types import CARD_TYPES, PERMANENT_TYPES, SUBTYPES_OF
from engine.terms.zones import Zone

DONE_TO_PERMANENTS = ("tap", "untap", "destroy", "sacrifice")
_COMBAT_ROLES = {
    Status("attacking"): (("attack", "subject"), ("blocked", "subject"), ("unblocked", "subject"), ("block", "other")),
    Status("blocking"): (("block", "subject"), ("blocked", "other")),
}
"""The kinds of event, and the party of each, that "the attacking creature" and "the blocking creature" can mean."""


def is_in_view(mention: Mention, path: Path) -> bool:
    if in_other_mode(path, mention.path) or (mention.within and not is_on(mention.within, path)):
        return False
    if isinstance(mention.meaning, Selector | Effect) and is_on(mention.meaning, path):
        return False
    cast = clause_of(mention.path)
    if isinstance(cast, CastNow) and isinstance(mention.meaning, Choice) and is_on(cast, path):
        return not any(isinstance(node, Filter) for node in below(cast, path))  # It is not compared with itself.
    if mention.party and not mention.repeated and is_on(getattr(mention.path[-1], mention.party), path):
        return bool(mention.through) and path[-1].words.lower() == "that player"
    fork = parting(path, mention.path)
    if fork and isinstance(fork[0], By) and fork[1] is fork[0].players and isinstance(mention.meaning, Effect):
        return False  # The players are settled before they do anything.
    is_the_other_case = fork and isinstance(fork[0], If) and fork[1] is fork[0].otherwise and mention.within is fork[0]
    if is_the_other_case and isinstance(mention.meaning, All):
        return False  # The condition looked for them, and found none.
    if fork and not isinstance(mention.meaning, Target | Role) and branch_not_taken(path, mention.path):
        if isinstance(fork[0], May) and isinstance(mention.meaning, Effect):
            return False
        return fork[1] is not getattr(fork[0], "otherwise", None)
    return True


def could_mean(pronoun: Pronoun, path: Path, mention: Mention) -> bool:
    if not is_in_view(mention, path):
        return False
    if pronoun.verb:
        return pronoun.verb in mention.verbs and _is_what_was_done_to(pronoun, mention)
    if isinstance(mention.meaning, CreateCopy) and branch_not_taken(path, mention.path):
        return False  # The copy that "instead" replaces is never made.
    if mention.only_to_reveal and not isinstance(path[-2], Show):
        return False
    if mention.only_by_verb or (mention.last_resort and not (pronoun.plural and pronoun.noun)):
        return False
    if isinstance(mention.meaning, Both) and mention.player is None and pronoun.player is not None:
        return False
    player = pronoun.player
    if player is None and pronoun.noun is None and not any(map(_can_be_to_a_player, path)):
        player = False
    if None not in (player, mention.player) and player != mention.player:
        return False
    if player or (player is None and mention.player):
        may_be_anyone = (mention.description == PLAYER and not mention.party) or isinstance(mention.meaning, Related)
        if "opponent" in pronoun.words and may_be_anyone:
            return False  # Such as "its controller" or "that attacking player".
        return pronoun.noun is None or None in places(pronoun.noun)
    if not _agrees_in_number(pronoun, path, mention):
        return False
    if not (pronoun.possessive or mention.through == TARGET_THEN) and _is_reflexive(path, mention):
        return False
    if _needs_a_permanent(path) and _is_no_permanent(mention, path):
        return False
    if _is_what_a_cast_card_is_measured_by(pronoun, path) and not mention.party:
        return False
    if pronoun.noun is None:
        return mention.meaning is not None and _suits_its_place(path, mention)
    if _is_in_the_other_zone(pronoun.noun, path, mention):
        return False
    if "source" in pronoun.words.lower().replace("'s", "").split():
        is_called_so = mention.description is not None and Not(PLAYER) in conjuncts(mention.description)
        return is_called_so or ("damage" in mention.kinds and mention.party == "other")
    return (mention.meaning != THIS or bool(mention.through)) and _could_be_called(pronoun.noun, mention)


def _is_in_the_other_zone(noun: Filter, path: Path, mention: Mention) -> bool:
    """Of two moves at once, "the artifact" is still the permanent and "the artifact card" is still the card."""
    if mention.description is None or [type(node) for node in path[-3:-1]] != [Together, MoveTo]:
        return False
    is_unmoved = isinstance(clause_of(mention.path), Choose) or is_on(path[-3], mention.path)
    return is_unmoved and (CARD in conjuncts(noun)) != (CARD in conjuncts(mention.description))


def _is_what_a_cast_card_is_measured_by(pronoun: Pronoun, path: Path) -> bool:
    """In "cast it if it's a spell with lesser mana value", the card is not compared with itself."""
    cast = next((node for node in path if isinstance(node, CastNow)), None)
    return not pronoun.words and cast is not None and isinstance(cast.what, Pronoun) and isinstance(path[-2], Stat)


def _needs_a_permanent(path: Path) -> bool:
    parent = path[-2]
    if isinstance(parent, PutCounters):
        return parent.on is path[-1] and "/" in parent.kind
    is_affected = isinstance(parent, Continuous) and parent.affected is path[-1]
    return is_affected and any(isinstance(node, ModifyPT) for node in walk(parent))


def _is_no_permanent(mention: Mention, path: Path) -> bool:
    """The event was about a spell, or about something that has died, and no instruction has brought it back."""
    if mention.party != "subject" or mention.meaning == THIS or {"cast", "dies"}.isdisjoint(mention.kinds):
        return False
    return not any(isinstance(node, MoveTo) and node.zone is Zone.BATTLEFIELD for node in walk(path[0]))


def _suits_its_place(path: Path, mention: Mention) -> bool:
    """Only a spell is countered, only a permanent is tapped, and nothing is attached to itself."""
    parent, where = path[-2], places(mention.description) if mention.description else EVERYWHERE
    verb = getattr(parent, "verb", "") if getattr(parent, "what", None) is path[-1] else ""
    if verb == "counter":
        return Zone.STACK in where and (mention.meaning != THIS or "cast" in mention.kinds)
    if verb in DONE_TO_PERMANENTS:
        return where != {Zone.STACK} or bool(mention.description and _card_types(mention.description) & PERMANENT_TYPES)
    if mention.meaning == THIS and isinstance(clause_of(mention.path), DealDamage) and _is_played(path):
        return False
    return not (isinstance(parent, Continuous | Transform) and _is_gone_for_good(parent, clause_of(mention.path)))


def _is_played(path: Path) -> bool:
    clause = clause_of(path)
    return isinstance(clause, CastNow) or any(isinstance(change, Way) for change in getattr(clause, "changes", ()))


def _is_gone_for_good(change: Continuous | Transform, earlier: Node) -> bool:
    """What was just sacrificed gets nothing, and what was just exiled does not transform."""
    return isinstance(earlier, MoveTo) and earlier.verb == ("exile" if isinstance(change, Transform) else "sacrifice")


def _is_reflexive(path: Path, mention: Mention) -> bool:
    """Within one clause the words would be "itself"."""
    is_targeted = getattr(path[-2], "relation", "") == "target" or isinstance(path[-3:][0], TargetsOnly)
    if is_targeted and isinstance(clause_of(path), Pattern):
        return False  # "That targets it" has a subject of its own.
    clause = clause_of(mention.path)
    if isinstance(path[-2], Prevent) and is_on(clause, path) and is_on(getattr(clause, "to", path[-1]), mention.path):
        return True  # Damage is not redirected to where it was going.
    return clause is clause_of(path) or (isinstance(clause, MoveTo) and is_on(clause, path))


def _could_be_called(noun: Filter, mention: Mention) -> bool:
    if isinstance(noun, Or):
        return any(_could_be_called(part, mention) for part in noun.parts)
    if places(noun) == {None}:
        return mention.player is not False
    description, parts = mention.description, conjuncts(noun)
    given = conjuncts(description) if description else ()
    for role, parties in _COMBAT_ROLES.items():
        has_the_role = role in given or any(kind in mention.kinds and mention.party == party for kind, party in parties)
        if role in parts and not has_the_role:
            return False
    if not _is_on_its_side(parts, given):
        return False
    if description is None:
        return True
    if CARD in parts and places(description) - {None} == {Zone.BATTLEFIELD} and not _departs(mention):
        return False
    if InZone(Zone.STACK) in parts and CARD in given and mention.never_picked and not mention.repeated:
        return False  # Cards that were only asked about are not "that spell".
    if PERMANENT in parts and CARD in given and not _card_types(description):
        clause = clause_of(mention.path)
        return isinstance(clause, MoveTo) and clause.zone is Zone.BATTLEFIELD
    return compatible(noun, description)


def _is_on_its_side(noun: tuple[Filter, ...], given: tuple[Filter, ...]) -> bool:
    """ "The creature you control" must have been called that."""
    theirs = (Not(YOU_CONTROL), Relation("controller", All(OPPONENT)))
    if YOU_CONTROL in noun:
        return YOU_CONTROL in given
    return not any(part in noun for part in theirs) or any(part in given for part in theirs)


def _departs(mention: Mention) -> bool:
    """A permanent is called a card only once it has left the battlefield."""
    if isinstance(clause_of(mention.path), MoveTo):
        return True
    if mention.party:
        return any(kind in LOOKING_BACK or kind.startswith(("to ", "from ")) for kind in mention.kinds)
    return bool(mention.verbs)


def _can_be_to_a_player(node: object) -> bool:
    return isinstance(node, DealDamage | Pattern)


def _is_what_was_done_to(pronoun: Pronoun, mention: Mention) -> bool:
    """Of "sacrifice this artifact and a creature", or of two sacrifices, "the sacrificed creature" is only one."""
    what = getattr(mention.meaning, "what", None)
    if pronoun.noun is None or what is None:
        return True
    return what != THIS and compatible(pronoun.noun, getattr(what, "filter", CARD))


def _agrees_in_number(pronoun: Pronoun, path: Path, mention: Mention) -> bool:
    """Each of several is "it" in the instruction that is about each of them."""
    if mention.plural in (None, pronoun.plural):
        return True
    holder = clause_of(mention.path)
    one_by_one = isinstance(holder, ForEach) or isinstance(mention.meaning, All | Target)
    return not pronoun.plural and one_by_one and is_on(holder, path)


def compatible(noun: Filter, description: Filter) -> bool:
    """ "That creature" can't mean what was only called a land, nor "that spell" a permanent."""
    if isinstance(noun, Or):
        return any(compatible(part, description) for part in noun.parts)
    if isinstance(description, Or):
        return any(compatible(noun, part) for part in description.parts)
    parts, where = conjuncts(noun), places(description)
    if where == {None}:
        return None in places(noun) and CARD not in parts
    if InZone(Zone.STACK) in parts:
        is_ability = Not(Status("spell")) in parts
        return Zone.STACK in where and (is_ability or Not(Status("spell")) not in conjuncts(description))
    if CARD in parts and Status("token") in conjuncts(description):
        return False
    if Status("token") in parts and CARD in conjuncts(description):
        return False
    if where == {Zone.STACK} and CARD not in parts and not _type_words(description):
        return PERMANENT not in parts or Status("permanent type") in conjuncts(description)
    if not _type_words(noun).isdisjoint(_type_words(description, denied=True)):
        return False
    if not _type_words(description).isdisjoint(_type_words(noun, denied=True)):
        return False
    wanted, given = _card_types(noun), _card_types(description)
    return not wanted or not given or not wanted.isdisjoint(given)


def states(noun: Filter, description: Filter | None) -> bool:
    """Whether the description itself says that it is of the noun's type."""
    if description is None:
        return False
    wanted = _type_words(noun)
    return not wanted.isdisjoint(_type_words(description) | _card_types(description))


def literally(noun: Filter, description: Filter | None) -> bool:
    return description is not None and not _type_words(noun).isdisjoint(_type_words(description))


def _type_words(description: Filter, *, denied: bool = False) -> set[str]:
    words: set[str] = set()
    for part in conjuncts(description):
        if isinstance(part, Not) and denied:
            words |= _type_words(part.part)
        elif isinstance(part, Or) and not denied:
            words = words.union(*map(_type_words, part.parts))
        elif isinstance(part, HasType) and not denied:
            words.add(part.word)
    return words


def _card_types(description: Filter) -> set[str]:
    words = _type_words(description)
    return {each for each in CARD_TYPES if each in words or not words.isdisjoint(SUBTYPES_OF[each])}
