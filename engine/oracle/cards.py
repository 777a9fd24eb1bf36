"""Compiling a printed card into its definition."""

import re
from functools import lru_cache

from attrs import evolve

from engine.abilities.ability import Static, Unread
from engine.abilities.amounts import X
from engine.abilities.changes import DefinePT
from engine.abilities.intrinsic import with_land_abilities
from engine.abilities.node import Ability, walk
from engine.model.characteristics import Characteristics, Definition
from engine.oracle.lines import compile_abilities
from engine.terms.mana import ManaCost
from engine.terms.printed import PrintedCard, PrintedFace
from engine.terms.types import types_in

_PLAYED_LAYOUTS = {"normal", "token"}
_DEFINES_X = re.compile(r"\{X\}|^[^\"]*\bX\b[^\".]*:|additional cost.*\bX\b|\b[Pp]ay X\b", re.MULTILINE)


@lru_cache(maxsize=4096)
def compile_card(printed: PrintedCard) -> Definition:
    faces = [_compile_face(face) for face in printed.faces]
    if printed.layout not in _PLAYED_LAYOUTS:
        faces[0] = _marked(faces[0], f"The layout “{printed.layout}”", printed.layout)
    return Definition(printed, tuple(faces), faces[0])


def own_names(face: PrintedFace) -> list[str]:
    """Its name, and the short forms by which a legendary card calls itself (201.5c)."""
    names = [face.name]
    if "Legendary" in face.type_line:
        short = re.split(r",| the | of ", face.name)[0]
        names += [short, short.split(" ")[0]] if not short.startswith("The ") else [short]
    return [
        name
        for name in dict.fromkeys(names)
        if name and (name == face.name or name not in types_in(face.type_line) or "Planeswalker" in face.type_line)
    ]


def _compile_face(face: PrintedFace) -> Characteristics:
    types = types_in(face.type_line)
    is_spell = "Instant" in types or "Sorcery" in types
    abilities = compile_abilities(face.text, own_names(face), is_spell=is_spell)
    if not _DEFINES_X.search(f"{face.cost}\n{face.text}"):
        abilities = tuple(Unread(each.text, "X", text=each.text) if X in walk(each) else each for each in abilities)
    values = Characteristics(
        name=face.name,
        types=frozenset(types),
        type_order=types,
        abilities=with_land_abilities(abilities, frozenset(types)),
        power=_number(face.power),
        toughness=_number(face.toughness),
        loyalty=_number(face.loyalty),
        defense=_number(face.defense),
    )
    try:
        cost = ManaCost.parse(face.cost) if face.cost else None
    except ValueError:
        cost, values = None, _marked(values, f"The mana cost {face.cost}", face.cost)
    colors = frozenset(face.colors) if face.colors is not None else cost.colors if cost else frozenset()
    if "*" in f"{face.power}{face.toughness}" and not any(map(_accounts_for_star, abilities)):
        values = _marked(values, f"Power and toughness {face.power}/{face.toughness}", "*")
    return evolve(values, cost=cost, mana_value=cost.value if cost else 0, colors=colors)


def _number(printed: str | None) -> int | None:
    """A star counts as 0 until an ability defines it (208.2a)."""
    if printed is None:
        return None
    return int(found[0]) if (found := re.match(r"[+-]?\d+", printed)) else 0


def _accounts_for_star(ability: Ability) -> bool:
    defines = isinstance(ability, Static) and any(isinstance(node, DefinePT) for node in walk(ability))
    return defines or isinstance(ability, Unread)


def _marked(values: Characteristics, what: str, word: str) -> Characteristics:
    return evolve(values, abilities=(*values.abilities, Unread(what, word, text=what)))
