"""Tokens, ready-made or described in a line."""

import re
from functools import cache

from engine.cards.entry import Entry, name_key, same_wording, strip_reminders
from engine.terms.errors import InputError
from engine.terms.printed import PrintedCard, PrintedFace
from engine.terms.tokens import INCUBATOR, PREDEFINED

_COLORS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "", "colourless": ""}
_SUPERTYPES = ("basic", "legendary", "snow", "world")
_TYPES = ("enchantment", "artifact", "land", "creature")
_DESCRIPTION = re.compile(
    r"(?:an? )?(?:(?P<legendary>legendary) )?(?:(?P<power>\d{1,9}) ?/ ?(?P<toughness>\d{1,9}) )?(?P<words>[^\"/]+?)"
    r"(?: named (?P<name>[^\"]+?))?(?: with (?P<abilities>.+?))?(?: named (?P<last_name>[^\"]+?))?\.?",
    re.IGNORECASE,
)
_EXAMPLE = 'describe a token as in "2/2 black Zombie creature with menace"'
_COMMON = (
    "1/1 white Soldier creature",
    "1/1 white Human creature",
    "1/1 white Spirit creature with flying",
    "2/2 white Knight creature with vigilance",
    "2/2 white Cat creature",
    "4/4 white Angel creature with flying",
    "1/1 blue Bird creature with flying",
    "1/1 blue Faerie creature with flying",
    "2/2 black Zombie creature",
    "0/0 black Zombie Army creature",
    "1/1 black Rat creature",
    "1/1 red Goblin creature",
    "1/1 red Elemental creature",
    "5/5 red Dragon creature with flying",
    "1/1 green Saproling creature",
    "1/1 green Elf Warrior creature",
    "1/1 green Squirrel creature",
    "0/1 green Plant creature",
    "2/2 green Wolf creature",
    "3/3 green Beast creature",
    "1/1 colorless Thopter artifact creature with flying",
    "1/1 colorless Servo artifact creature",
    '0/1 colorless Eldrazi Spawn creature with "Sacrifice this token: Add {C}."',
    '1/1 colorless Eldrazi Scion creature with "Sacrifice this token: Add {C}."',
)


def describe_token(description: str) -> PrintedCard:
    """The token that a line describes (rule 111.3). Raises InputError if it describes none."""
    line = " ".join(description.translate(str.maketrans("“”‘’", "\"\"''")).split())
    if len(line) > 600 or not (match := _DESCRIPTION.fullmatch(line)):
        raise InputError(_EXAMPLE)
    words = [word for word in match["words"].lower().replace(",", " ").split() if word not in ("and", "token")]
    words += ["legendary"] if match["legendary"] else []
    types = [kind for kind in _TYPES if kind in words] or (["creature"] if match["power"] else [])
    subtypes = [word.title() for word in words if word not in (*_COLORS, *_SUPERTYPES, *_TYPES)]
    name = match["name"] or match["last_name"]
    if not types:
        raise InputError(f"a token needs a card type; {_EXAMPLE}")
    if "creature" in types and not match["power"]:
        raise InputError(f"a creature token needs power and toughness; {_EXAMPLE}")
    for word in subtypes:
        if word in ("Tapped", "Attacking", "Instant", "Sorcery") or not re.fullmatch(
            r"[^\W\d_]+([-'][^\W\d_]+)*", word
        ):
            raise InputError(f'"{word.lower()}" is not a colour or a type that a token can have; {_EXAMPLE}')
    left = " ".join([*(kind for kind in _SUPERTYPES if kind in words), *types]).title()
    face = PrintedFace(
        name=name or " ".join([*subtypes, "Token"]),  # 111.4
        type_line=f"{left} — {' '.join(subtypes)}" if subtypes else left,
        text="\n".join(_abilities(match["abilities"] or "")),
        power=match["power"],
        toughness=match["toughness"],
        colors="".join(letter for word, letter in _COLORS.items() if word in words),
    )
    return PrintedCard(face.name, (face,), "token")


def description_of(face: PrintedFace) -> str:
    """A line that describes this token."""
    types, _, subtypes = face.type_line.partition(" — ")
    colors = " and ".join(word for word, letter in _COLORS.items() if letter and letter in (face.colors or ""))
    size = f"{face.power}/{face.toughness}" if face.power else ""
    name = "" if face.name == f"{subtypes} Token".strip() else f"named {face.name}"
    lines = strip_reminders(face.text).replace('"', "'").splitlines()
    abilities = " and ".join(f'"{line}"' if line.endswith((".", "'")) else line[0].lower() + line[1:] for line in lines)
    parts = (size, colors or "colorless", subtypes, types.lower(), name, abilities and f"with {abilities}")
    return " ".join(filter(None, parts))


def token_in(text: str) -> PrintedCard | None:
    """The token described, if the text is plainly a description and not a mistyped name."""
    first = text.lower().removeprefix("a ").removeprefix("legendary ").strip().partition(" ")[0]
    if not re.fullmatch(r"\d+/\d+", first) and first.rstrip(",") not in _COLORS:
        return None
    try:
        return describe_token(text)
    except InputError:
        return None


@cache
def predefined_tokens() -> tuple[Entry, ...]:
    """The tokens that a name alone defines."""
    faces = tuple(describe_token(side).faces[0] for side in INCUBATOR)
    incubator = PrintedCard(" // ".join(face.name for face in faces), faces, "double_faced_token")
    return tuple(token_entry(card) for card in (*map(describe_token, PREDEFINED.values()), incubator))


def predefined_token(name: str) -> Entry | None:
    key = name_key(name)
    return next((token for token in predefined_tokens() if key in token.names), None)


def line_for(token: PrintedCard) -> str:
    """What to type for this token: its name if that defines it, else its description."""
    named = predefined_token(token.name)
    return token.faces[0].name if named and same_wording(named.card, token) else description_of(token.faces[0])


def ready_made_tokens() -> list[Entry]:
    return [*predefined_tokens(), *(token_entry(describe_token(line)) for line in _COMMON)]


def token_entry(card: PrintedCard) -> Entry:
    colors = card.faces[0].colors or ""
    return Entry(card, colors=colors, identity=colors)


def _abilities(text: str) -> list[str]:
    """A line for the keywords, and one for each quoted ability."""
    if text.count('"') % 2:
        raise InputError("a quoted ability lacks its closing quote")
    lines = []
    for place, part in enumerate(text.split('"')):
        if place % 2:
            line = re.sub(r"(?<!\w)'(.+)'(?!\w)", r'"\1"', part.strip().rstrip(","))
            line += "" if line.endswith((".", '"')) else "."
        else:
            keywords = re.split(r",(?: and\b)?(?! (?:and )?from)|(?<!,) and (?!from)", f" {part} ")
            line = ", ".join(keyword.strip() for keyword in keywords if keyword.strip())
        if line:
            lines.append(line[0].upper() + line[1:])
    return lines
