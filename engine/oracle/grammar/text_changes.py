"""Text-changing effects (612). The changed text is read again, so that a word changes wherever it is used."""

import re
from collections.abc import Callable

from attrs import evolve

from engine.abilities.ability import Unread
from engine.abilities.changes import ChangeText, Continuous, Duration
from engine.abilities.intrinsic import is_land_ability
from engine.abilities.node import Ability, Effect, Node, Selector
from engine.oracle.grammar.characteristics import last_altered
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.lines import compile_abilities
from engine.oracle.preparing import own_names
from engine.terms.english import capitalized, plural_of
from engine.terms.printed import PrintedFace

for _kind in ("color word", "basic land type", "creature type"):
    vocabulary("word swap", {f"one {_kind} with another": _kind.removesuffix(" word")})


@action("change the text of <objects> by replacing all instances of <word swap> [or <word swap>] [<duration>]")
def _change_text(what: Selector, kind: str, other_kind: str | None, duration: Duration | None) -> Effect:
    return Continuous(what, (ChangeText((kind, other_kind) if other_kind else (kind,), reworded),), duration)


@phrase("rider", "the new creature type can't be <type word>")
def _never(types: Types) -> Callable[[Effect], Node | None]:
    def barred(effect: Node) -> Node | None:
        if isinstance(effect, Continuous) and isinstance(change := effect.changes[0], ChangeText):
            return evolve(effect, changes=(evolve(change, never=types.words[0]),))
        return None

    return lambda effect: last_altered(effect, barred)


def reworded(
    abilities: tuple[Ability, ...], name: str, types: frozenset[str], old: str, new: str
) -> tuple[Ability, ...]:
    """A line that can't be read apart from its card becomes unread, rather than stay as it was."""
    names = own_names(PrintedFace(name, type_line=" ".join(sorted(types))))
    written = [each for each in abilities if not is_land_ability(each)]
    if all(_swapped(each.text, names, old, new) == each.text for each in written):
        return abilities
    if types.isdisjoint({"Instant", "Sorcery"}):
        return tuple(each for ability in written for each in _reread((ability,), names, old, new, is_spell=False))
    return _reread(tuple(written), names, old, new, is_spell=True)


def _reread(
    abilities: tuple[Ability, ...], names: list[str], old: str, new: str, *, is_spell: bool
) -> tuple[Ability, ...]:
    text = "\n".join(dict.fromkeys(each.text for each in abilities))
    if (changed := _swapped(text, names, old, new)) == text:
        return abilities
    stands_alone = compile_abilities(text, names, is_spell=is_spell) == abilities
    return (
        compile_abilities(changed, names, is_spell=is_spell) if stands_alone else (Unread(changed, new, text=changed),)
    )


def _swapped(text: str, names: list[str], old: str, new: str) -> str:
    """Names stay as they are (612.2)."""
    forms = {plural_of(old): plural_of(new), old: new, capitalized(old): capitalized(new)}
    forms |= {f"{old}{end}": f"{new}{end}" for end in ("walk", "cycling")}
    forms |= {f"{old.lower()}{end}": f"{new.lower()}{end}" for end in ("walk", "cycling")}
    forms |= {f"non{old}": f"non{new}", f"Non{old}": f"Non{new}"}
    kept = "|".join([r"named (?:[A-Z][\w'-]*,? ?|of |the )+", *map(re.escape, names)])
    pattern = rf"{kept}|(?<!\w)({'|'.join(map(re.escape, sorted(forms, key=len, reverse=True)))})(?!\w)"
    return re.sub(pattern, lambda found: forms[found[1]] if found[1] else found[0], text)
