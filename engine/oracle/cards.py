"""Compiling a printed card into its definition."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from attrs import evolve

from engine.abilities.ability import Triggered, Unread
from engine.abilities.amounts import X
from engine.abilities.changes import SetPT
from engine.abilities.effects.copies import ChooseListedCard
from engine.abilities.effects.flow import May, in_order, steps_of
from engine.abilities.effects.permanents import CreateNamed, Tap
from engine.abilities.intrinsic import with_land_abilities
from engine.abilities.node import Ability, Node, walk
from engine.abilities.selectors import Choice
from engine.abilities.stickers import SHEET
from engine.model.characteristics import Characteristics, Definition, combined, made_of
from engine.oracle.lines import compile_abilities, compile_texts
from engine.oracle.preparing import own_names
from engine.terms.mana import ManaCost
from engine.terms.printed import PrintedCard, PrintedFace
from engine.terms.types import CARD_TYPES, types_in

THIS_DOOR = "this door"
"""In a pattern, the kind of event that stands for the door that the ability is printed on."""
_ONE_FACE = {"normal", "token", "saga", "class", "case", "leveler", "prototype", "mutate", "meld"}
_TWO_FACES = {"split", "adventure", "prepare", "flip", "transform", "modal_dfc", "double_faced_token"}
_DEFINES_X = re.compile(
    r"\{X\}(?! in (its|their) mana cost)|^[^\"]*\bX\b[^\".]*:|additional cost.*\bX\b|\b[Pp]ay X\b|^\w+ X\b",
    re.MULTILINE,
)
_MELDS_INTO = re.compile(r"meld them into ([^.]+)\.")
_STATION_SYMBOL = re.compile(r"^\d+\+ \|", re.MULTILINE)
_DEFEATED = (
    "When the last defense counter is removed from this permanent, exile it, then you may cast it transformed "
    "without paying its mana cost."
)


@lru_cache(maxsize=4096)
def compile_card(printed: PrintedCard) -> Definition:
    faces = [_compile_face(face, place) for place, face in enumerate(printed.faces)]
    if printed.layout not in (_TWO_FACES if len(faces) == 2 else _ONE_FACE if len(faces) == 1 else ()):
        faces[0] = _marked(faces[0], f"The layout “{printed.layout}”", printed.layout)
        return Definition(printed, tuple(faces), faces[0])
    definition = assembled(printed, faces)
    if "fuse" in definition.whole.keywords:  # The halves resolve as one spell, so they must share no target's slot.
        both = compile_texts([(face.text, own_names(face)) for face in printed.faces], is_spell=True)
        return evolve(definition, whole=evolve(definition.whole, abilities=both))
    return definition


def assembled(printed: PrintedCard, faces: Sequence[Characteristics]) -> Definition:
    """The card that has these faces, once each has what it takes from the other."""
    front, *others = (evolve(face, parts=(), showing=()) if face.parts else face for face in faces)
    if len(others) != 1:
        return Definition(printed, tuple(faces), front)
    (back,) = others
    match printed.layout:
        case "split" if front.is_permanent:
            doors = front, back
            return Definition(printed, (made_of(doors, (0,)), made_of(doors, (1,))), made_of(doors, (0, 1)))
        case "split":
            return Definition(printed, (front, back), combined(front, back))
        case "adventure" | "prepare":
            front = evolve(front, inset=back)
        case "flip":  # 710.1c
            halves = front, evolve(back, cost=front.cost, mana_value=front.mana_value, colors=front.colors)
            front, back = made_of(halves, (0,)), made_of(halves, (1,))
        case "transform":
            back = evolve(back, mana_value=front.mana_value)  # 712.8e
    return Definition(printed, (front, back), front)


def melds_into(printed: PrintedCard) -> str | None:
    """The name of what this card's own ability melds it into (712.4a)."""
    found = _MELDS_INTO.search(printed.faces[0].text) if printed.layout == "meld" else None
    return found[1] if found else None


def may_name_cards(text: str) -> bool:
    return "token" in text or "card name" in text


def cards_named(roots: Iterable[Node]) -> list[str]:
    """The cards that these abilities or instructions make tokens (111.11) or copies (707.13) from."""
    nodes = [node for root in roots for node in walk(root, deep=True)]
    listed = (name for node in nodes if isinstance(node, ChooseListedCard) for name in node.names)
    return [*(node.token.name for node in nodes if isinstance(node, CreateNamed)), *listed]


def cards_needed(printed: PrintedCard) -> list[str]:
    """The names of the other cards that playing this one may call for."""
    faces = compile_card(printed).faces if any(may_name_cards(face.text) for face in printed.faces) else ()
    return [*filter(None, [melds_into(printed)]), *cards_named(each for face in faces for each in face.abilities)]


def _with_x_chosen(ability: Ability) -> Ability:
    """An X that nothing defines is chosen (107.3f). After "you may tap X ...", it is how many were tapped."""
    if isinstance(ability, Triggered):
        first, *rest = steps_of(ability.effect)
        match first:
            case May(Tap(Choice() as some, slot="") as tap) if some.least == some.most == X:
                option = evolve(first, action=evolve(tap, what=evolve(some, least=0, most=None), slot=X.name))
                return evolve(ability, effect=in_order(option, *rest))
    return Unread(ability.text, "X", text=ability.text)


def _compile_face(face: PrintedFace, place: int) -> Characteristics:
    types = types_in(face.type_line)
    is_spell = "Instant" in types or "Sorcery" in types
    text, has_size = face.text, True
    if face.power is not None and "Creature" not in types and _STATION_SYMBOL.search(text):
        text, has_size = f"{text}\n{face.power}/{face.toughness}", False  # 721.2b, c
    abilities = compile_abilities(text, own_names(face), is_spell=is_spell) + _intrinsic(face, types)
    if "X" in text and not _DEFINES_X.search(f"{face.cost}\n{face.text}"):
        abilities = tuple(_with_x_chosen(each) if X in walk(each) else each for each in abilities)
    if "Room" in types:
        abilities = tuple(_on_door(ability, place) for ability in abilities)
    values = Characteristics(
        name=face.name,
        types=frozenset(types),
        type_order=types,
        abilities=with_land_abilities(abilities, frozenset(types)),
        power=_number(face.power) if has_size else None,
        toughness=_number(face.toughness) if has_size else None,
        loyalty=_number(face.loyalty),
        defense=_number(face.defense),
    )
    try:
        cost = ManaCost.parse(face.cost) if face.cost else None
    except ValueError:
        cost, values = None, _marked(values, f"The mana cost {face.cost}", face.cost)
    for what, word in _oddities(face, values):
        values = _marked(values, what, word)
    colors = frozenset(face.colors) if face.colors is not None else cost.colors if cost else frozenset()
    return evolve(values, cost=cost, mana_value=cost.value if cost else 0, colors=colors)


def _intrinsic(face: PrintedFace, types: tuple[str, ...]) -> tuple[Ability, ...]:
    """310.12b, and 107.3m for a loyalty of X."""
    if face.loyalty == "X":
        return compile_abilities("This planeswalker enters with X loyalty counters on it.")
    return compile_abilities(_DEFEATED) if "Siege" in types else ()


def _on_door(ability: Ability, place: int) -> Ability:
    if not isinstance(ability, Triggered):
        return ability
    patterns = (
        evolve(pattern, kinds=tuple(f"door {place}" if kind == THIS_DOOR else kind for kind in pattern.kinds))
        for pattern in ability.patterns
    )
    return evolve(ability, patterns=tuple(patterns))


def _oddities(face: PrintedFace, values: Characteristics) -> list[tuple[str, str]]:
    """What is printed outside the text box and cannot be played, and the word at fault."""
    found = []
    if values.types.isdisjoint(CARD_TYPES) and face.type_line != SHEET:
        found.append((f"The type line “{face.type_line}”", face.type_line))
    sizes = [size for size in (face.power, face.toughness) if size is not None]
    if any(not re.fullmatch(r"-?\d+", size) for size in sizes) and not (
        all(re.fullmatch(r"[\d*+-]+", size) for size in sizes) and any(map(_accounts_for_star, values.abilities))
    ):
        found.append((f"Power and toughness {face.power}/{face.toughness}", "*"))
    if face.loyalty not in (None, "X") and not str(face.loyalty).isdecimal():
        found.append((f"Loyalty {face.loyalty}", "*"))
    return found


def _number(printed: str | None) -> int | None:
    """A star counts as 0 until an ability defines it (208.2a)."""
    if printed is None:
        return None
    return int(found[0]) if (found := re.search(r"(?:^-)?[0-9]{1,9}", printed)) else 0


def _accounts_for_star(ability: Ability) -> bool:
    return isinstance(ability, Unread) or any(isinstance(node, SetPT) for node in walk(ability, deep=True))


def _marked(values: Characteristics, what: str, word: str) -> Characteristics:
    return evolve(values, abilities=(*values.abilities, Unread(what, word, text=what)))
