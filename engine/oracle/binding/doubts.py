"""Wordings that the trees would get wrong, which are refused."""

from engine.abilities.amounts import Stat
from engine.abilities.casting import Way
from engine.abilities.changes import ChosenWord, Continuous, ModifyPT
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.copies import CreateCopy
from engine.abilities.effects.flow import By, Choose, ChooseWord, steps_of
from engine.abilities.effects.library import Top
from engine.abilities.effects.permanents import Attach
from engine.abilities.effects.stack import CastNow
from engine.abilities.filters import CARD, PERMANENT, HasChosen, InZone, OneOf, Relation, Status, conjuncts
from engine.abilities.jointly import AllShare
from engine.abilities.node import Ability, Amount, Change, Condition, Effect, Filter, Node, Selector, children, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import EXILED, EXILED_FOR_IT, YOU, All, Both, Choice, Group, Pronoun, Target
from engine.oracle.binding.agreement import DONE_TO_PERMANENTS
from engine.oracle.binding.mentions import Mention
from engine.oracle.binding.paths import Path, clause_of, is_on, is_still_to_come
from engine.oracle.binding.standpoints import actor_on
from engine.terms.zones import Zone

_QUOTE_NOTHING = (Filter, Selector, Amount, Condition, Pattern)


class Unsettled:
    """Marks a node that a longer phrase must replace, because its words mean nothing without that phrase."""

    __slots__ = ()


def is_misread(path: Path, lines: list[Node]) -> bool:
    node = path[-1]
    if isinstance(node, Unsettled):
        return True
    if isinstance(node, By):  # Only its controller chooses an ability's targets.
        return any(isinstance(step, Choose) and isinstance(step.what, Target) for step in steps_of(node.effect))
    if type(node) in (Choice, Target):
        return _is_one_from_each(node) or _names_another_chooser(path)
    if isinstance(node, CreateCopy) and EXILED_FOR_IT in walk(node, deep=True):
        return sum(isinstance(each, Effect) and getattr(each, "verb", "") == "exile" for each in walk(path[0])) != 1
    if not isinstance(node, _QUOTE_NOTHING) and any(map(_means_its_granters_card, children(node))):
        return True
    return _is_that_word(node) and not any(map(_chooses_a_word, lines))


def _means_its_granters_card(quoted: Node) -> bool:
    """In a quoted ability that exiles nothing, "the exiled card" was not exiled by the object that has it."""
    if not isinstance(quoted, Ability) or quoted.keyword or EXILED not in walk(quoted):
        return False
    return not any(getattr(node, "verb", "") == "exile" for node in walk(quoted))


def _is_one_from_each(group: Node) -> bool:
    """ "A card from each graveyard" is several choices, and not one among them all."""
    assert isinstance(group, Group)
    sources = (part.to if isinstance(part, Relation) else part for part in conjuncts(group.filter))
    return any(isinstance(each, InZone | All) and each.words.lower().startswith("each ") for each in sources)


def _names_another_chooser(path: Path) -> bool:
    """A choice is made by whoever carries out the instruction. In a change to the rules, that is settled later."""
    if any(isinstance(node, Change) for node in path):
        return False
    actor = actor_on(path)
    return f"of {'their' if actor in (None, YOU) else 'your'} choice" in path[-1].words


def _is_that_word(node: Node) -> bool:
    """ "That color" or "that name", which is read as the chosen one."""
    return isinstance(node, HasChosen | ChosenWord) and "that " in node.words.lower()


def _chooses_a_word(line: Node) -> bool:
    return "chosen" in line.words or any(isinstance(node, ChooseWord) for node in walk(line))


def is_out_of_reach(pronoun: Pronoun, path: Path, meant: Mention) -> bool:
    if not meant.repeated and isinstance(meant.meaning, Group | Effect) and is_still_to_come(path, meant.path):
        return True
    return (
        _means_one_of_several(pronoun, path, meant)
        or _takes_a_card_for_a_permanent(path, meant)
        or _picks_among_one(path, meant)
        or _asks_about_a_hidden_face(path[-2], meant)
        or _would_be_their_total(pronoun, path, meant)
        or _owns_what_may_be_no_cards(meant)
    )


def _owns_what_may_be_no_cards(meant: Mention) -> bool:
    """With none of "up to four target cards from a player's graveyard", there is still a player to speak of."""
    cards = meant.meaning
    if not (meant.through == "owner" and isinstance(cards, Target) and cards.least == 0):
        return False
    return any(isinstance(part, AllShare) for part in conjuncts(cards.filter))


def _picks_among_one(path: Path, meant: Mention) -> bool:
    """ "One of those cards" takes in more than the one card that was laid out."""
    is_one = isinstance(meant.meaning, Top) and meant.plural is False
    return is_one and "of those cards" in clause_of(path).words


def _asks_about_a_hidden_face(question: Node, meant: Mention) -> bool:
    """Every face-down permanent is a creature, whatever its card is (708.2)."""
    is_face_down = meant.description is not None and {PERMANENT, Status("face down")} <= {*conjuncts(meant.description)}
    return is_face_down and isinstance(question, Fits) and CARD in conjuncts(question.filter)


def _would_be_their_total(pronoun: Pronoun, path: Path, meant: Mention) -> bool:
    """In "the controller of each of them gains life equal to its power", the instruction goes player by player."""
    holder = clause_of(meant.path)
    is_of_several = isinstance(holder, By) and is_on(holder, path) and meant.plural is True
    return is_of_several and not pronoun.plural and not pronoun.player and isinstance(path[-2], Stat)


def _takes_a_card_for_a_permanent(path: Path, meant: Mention) -> bool:
    parent = path[-2]
    is_done_to_it = getattr(parent, "what", None) is path[-1] and getattr(parent, "verb", "") in DONE_TO_PERMANENTS
    is_sized = isinstance(parent, Continuous) and any(isinstance(change, ModifyPT) for change in parent.changes)
    if not (is_done_to_it or is_sized) or meant.description is None or CARD not in conjuncts(meant.description):
        return False
    nodes = (*walk(path[0]), *walk(meant.path[0]))
    return not any(
        isinstance(node, CastNow | Way) or getattr(node, "zone", None) is Zone.BATTLEFIELD
        for node in nodes
        if not isinstance(node, InZone)
    )


def relates_a_thing_to_itself(node: Node) -> bool:
    """Once it is bound. One of its pronouns must then have been meant otherwise."""
    return (isinstance(node, Compare) and node.left == node.right) or (
        isinstance(node, Attach) and node.what == node.to
    )


def _means_one_of_several(pronoun: Pronoun, path: Path, meant: Mention) -> bool:
    """ "That player" after "each player", once the instruction that goes through them is over."""
    several = meant.meaning
    if not meant.player or meant.through or pronoun.words.lower().startswith(("they", "their", "them", "those")):
        return False
    if not isinstance(several, All) and not (isinstance(several, Target) and several.most != 1):
        return False
    is_among_affected = any(isinstance(part, OneOf) for part in conjuncts(several.filter))
    return not is_among_affected and not any(several is child for node in path for child in _parts_of(node))


def _parts_of(node: Node) -> list[Node]:
    return [part for child in children(node) for part in (child.parts if isinstance(child, Both) else (child,))]
