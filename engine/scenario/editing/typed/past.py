"""Typed commands about what happened before the board, which name cards or things on the table."""

import re

from engine.scenario import editing
from engine.scenario.editing.typed.settings import Done
from engine.scenario.editing.typed.words import Vocabulary
from engine.terms.english import listed
from engine.terms.errors import InputError

_EFFECT = re.compile(r"effect:? (.+?)(?:,? targeting (.+))?", re.I)
_EARLIER = re.compile(r"already cast (.+)", re.I)


def read_past(words: str, seat: int, known: Vocabulary) -> Done | None:
    scenario, player = known.scenario, known.scenario.players[seat]
    if found := _EARLIER.fullmatch(words):
        name = known.card(found[1])[0]
        spells = (*(player.this_turn.spells or ()), name)
        return editing.set_this_turn(scenario, seat, spells=spells), f"{player.name} cast {name} earlier this turn"
    if not (found := _EFFECT.fullmatch(words)):
        return None
    aimed = found[2] or ""
    targets = known.all_on_table(aimed)
    if aimed and not targets and found[1].rstrip('"”').endswith("."):
        raise InputError(f'nothing on the table is called "{aimed}"')
    typed = found[1] if targets else words.partition(" ")[2]  # The word "targeting" may be part of the wording.
    text = spell_wording(typed.strip('"“”'), known)
    said = f"In force for {player.name}" + f", targeting {listed(name for _, name in targets)}" * bool(targets)
    return editing.add_effect(scenario, text, seat, [target for target, _ in targets]), f'{said}: "{text}"'


def spell_wording(words: str, known: Vocabulary) -> str:
    """The name of an instant or a sorcery stands for its text."""
    if not known.is_card(words):
        return words
    name, card = known.card(words)
    face = next((each for each in card.faces if each.name == name), card.faces[0])
    is_spell = "Instant" in face.type_line or "Sorcery" in face.type_line
    return " ".join(re.sub(r"\([^)]*\)", "", face.text).split()) if is_spell else words
