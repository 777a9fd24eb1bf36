"""Finds words that point back to something which the ability never brings up, or which is of the wrong sort.

python -m tests.tools.dangling
"""

from engine.abilities.ability import SpellAbility, Triggered
from engine.abilities.amounts import THAT_MUCH, Stat, Variable
from engine.abilities.effects.flow import By, Sequence, Together
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Ability, Effect, walk
from engine.abilities.patterns import CausedBy
from engine.abilities.references import spoken_of_the_event
from engine.abilities.selectors import EVENT_CAUSER, Group, Remembered, Target
from engine.oracle import compile_card
from engine.oracle.binding.mentions import is_player
from engine.oracle.binding.paths import in_other_mode, is_still_to_come, parting, visit
from tests.tools.pool import listed_cards


def dangling(abilities):
    """A sentence for each such fault among the abilities of one face. The lines of a spell share their slots."""
    found, is_spell = [], any(isinstance(each, SpellAbility) for each in abilities)
    shared = [path for each in abilities if is_spell for _, path in visit(each)]
    for ability in (node for each in abilities for node in walk(each, deep=True) if isinstance(node, Ability)):
        paths = [path for _, path in visit(ability)]
        found += filter(
            None, (_fault_of(path, shared if isinstance(ability, SpellAbility) else paths) for path in paths)
        )
        if isinstance(ability, SpellAbility | Triggered):
            unknown = (node for node in spoken_of_the_event(ability.effect) if not _event_has(node, ability))
            found += [f"the event has no “{node.words}”" for node in unknown]
    return found


def _event_has(node, ability):
    patterns = getattr(ability, "patterns", ())
    if node == THAT_MUCH:
        return bool(patterns) and all(each.has_amount or "roll" in each.kinds for each in patterns)
    if node == EVENT_CAUSER:
        return bool(patterns) and all(isinstance(each.when, CausedBy) for each in patterns)
    return bool(patterns) and all(getattr(each, node.slot.removeprefix("event ")) for each in patterns)


def _slot_of(node):
    """The binder's slots are numbers."""
    slot = node.slot if isinstance(node, Remembered) else node.name if isinstance(node, Variable) else ""
    return slot if slot.isdigit() else None


def _fault_of(path, paths):
    if not (slot := _slot_of(path[-1])):
        return None
    fillers = [each for each in paths if isinstance(each[-1], Group | Effect) and each[-1].slot == slot]
    if not any(_comes_first(each, path) for each in fillers):
        return f"nothing before “{path[-1].words or path[-2].words}” gives it a meaning"
    if not any(_is_of_its_sort(each[-1], path) for each in fillers):
        return f"“{path[-1].words}” takes a player for an object, or an object for a player"
    return None


def _comes_first(filler, path):
    if in_other_mode(path, filler):
        return False
    if isinstance(filler[-1], Target):
        return True
    fork = parting(path, filler)
    is_at_once = fork and isinstance(fork[0], Together) and isinstance(filler[-1], Effect)
    is_later = fork and isinstance(fork[0], Sequence) and _place(fork[0], fork[2]) > _place(fork[0], fork[1])
    is_unfinished = isinstance(filler[-1], Effect) and any(node is filler[-1] for node in path)
    return not (is_at_once or is_later or is_unfinished or is_still_to_come(path, filler))


def _place(sequence, step):
    return [each is step for each in sequence.parts].index(True)


def _is_of_its_sort(filler, path):
    user, word = path[-2:]
    player = is_player(filler) if isinstance(filler, Group) else None
    if isinstance(user, By):
        return player is not False
    is_measured = isinstance(user, Stat) and user.name in ("power", "toughness", "mana value")
    return not (player and (is_measured or (isinstance(user, MoveTo | Tap) and user.what is word)))


def faults_of(card):
    definition = compile_card(card)
    return [fault for face in definition.faces for fault in dangling(face.abilities)] if definition.supported else []


def main():
    faults = [f"{card.name}: {fault}" for card in listed_cards() for fault in faults_of(card)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
