"""Forge's two ways to write a token, as the names and descriptions that scenarios use."""

import re

from engine.cards.tokens import predefined_tokens, token_in
from engine.scenario.files import limits
from engine.scenario.files.naming import Pool
from engine.terms.english import listed
from engine.terms.mana import COLOR_NAMES
from engine.terms.names import fold
from engine.terms.types import SUBTYPES

_TYPE_LETTERS = {"a": "artifact", "e": "enchantment", "l": "land"}
_TYPES = ("legendary", "snow", "enchantment", "artifact", "land", "creature")
_KEYWORDS = (
    *("changeling", "deathtouch", "decayed", "defender", "double strike", "first strike", "flying", "haste"),
    *("hexproof", "indestructible", "infect", "lifelink", "menace", "prowess", "reach", "shroud", "trample"),
    *("vigilance", "forestwalk", "islandwalk", "mountainwalk", "swampwalk", "training"),
)
_COSTS = {"T": "{T}", "Sac<1/CARDNAME>": "Sacrifice this token"}
_SCRIPT_KEYWORDS = {keyword.replace(" ", ""): keyword for keyword in _KEYWORDS}
_SCRIPT = re.compile(r"(c|all|[wubrg]{1,5})_(?:([0-9]{1,6}|x)_([0-9]{1,6}|x)_)?(.+)")

Token = tuple[str | None, list[str]]
"""Its name or description, if it could be made out, and the parts of it that could not."""


def spelled_out(text: str, pool: Pool) -> Token:
    """As in `Knight,P:2,T:2,Cost:no cost,Color:W,Types:Creature-Knight,Keywords:Vigilance`."""
    name, *parts = (part.strip() for part in text.split(","))
    given = {key.lower(): value.strip() for key, _, value in (part.partition(":") for part in parts)}
    words = given.get("types", "").replace("-", " ").split()
    types = [word.lower() for word in words if word.lower() in _TYPES]
    subtypes = [word for word in words if word.lower() not in _TYPES]
    name = name.removesuffix(" Token")
    if "creature" not in types and _is_token(name, pool):
        return name, []
    keywords = [word.strip().lower() for word in given.get("keywords", "").split("-") if word.strip()]
    plain = [word for word in keywords if word in _KEYWORDS or re.fullmatch(r"protection from \w+", word)]
    color = given.get("color", "").lower()
    named = [letter for letter, word in COLOR_NAMES.items() if word in color]
    size = f"{given.get('p')}/{given.get('t')}" if "creature" in types else ""
    own_name = "" if fold(name) == fold(" ".join(subtypes)) else name
    lost = [word for word in keywords if word not in plain]
    lost += [f"mana cost {given['cost']}"] if given.get("cost", "").lower() not in ("", "no cost") else []
    return _described(size, "".join(named) or color, subtypes, types, plain, own_name), lost


def scripted(script: str, pool: Pool) -> Token:
    """As in `wb_1_1_spirit_flying`: the name of a file of Forge's, which tells most of what is in it."""
    found = _SCRIPT.fullmatch(script.lower())
    if not found:
        name = script.lower().removeprefix("role_").replace("_", " ").title()
        return name if _is_token(name, pool) else None, []
    colors, power, toughness, rest = found.groups()
    words = re.sub(r"(first|double)_strike", r"\1strike", rest).split("_")
    types = [_TYPE_LETTERS[word] for word in words if word in _TYPE_LETTERS]
    words = [word for word in words if word not in _TYPE_LETTERS]
    if not power and words and _is_token(words[0].title(), pool):
        return words[0].title(), []
    subtypes = [word.title() for word in words if word.title() in SUBTYPES]
    keywords = [_SCRIPT_KEYWORDS[word] for word in words if word in _SCRIPT_KEYWORDS]
    lost = [word for word in words if word.title() not in SUBTYPES and word not in _SCRIPT_KEYWORDS]
    size, types = (f"{power}/{toughness}", [*types, "creature"]) if power else ("", types)
    return _described(size, colors.replace("all", "wubrg"), subtypes, types, keywords), lost


def with_ability(token: str, script: str) -> str | None:
    """Adds an ability such as `AB$ Mana | Cost$ 1 T | SpellDescription$ Add {G}.`, if its cost is a plain one."""
    given = {key.strip(): value.strip() for key, _, value in (part.partition("$") for part in script.split("|"))}
    costs = given.get("Cost", "").split()
    mana = "".join(f"{{{cost}}}" for cost in costs if re.fullmatch(r"[0-9]{1,2}|[WUBRGC]", cost))
    others = [_COSTS[cost] for cost in costs if cost in _COSTS]
    if not costs or mana.count("{") + len(others) < len(costs) or not given.get("SpellDescription"):
        return None
    effect = given["SpellDescription"].replace("CARDNAME", "this token")
    described = (
        f'{token} {"and" if " with " in token else "with"} "{", ".join(filter(None, [mana, *others]))}: {effect}"'
    )
    return described if len(described) <= limits.NAME_LENGTH and token_in(described) else None


def _is_token(name: str, pool: Pool) -> bool:
    if any(fold(name) in token.names for token in predefined_tokens()):
        return True
    card = pool.names.find(name) if pool.names and pool.has(name) else None
    return card is not None and card.layout == "token"


def _described(
    size: str, colors: str, subtypes: list[str], types: list[str], keywords: list[str], name: str = ""
) -> str | None:
    words = [word for letter, word in COLOR_NAMES.items() if letter in colors.upper() and letter != "C"]
    parts = [size, " and ".join(words) or "colorless", *subtypes, *types, name and f"named {name}"]
    description = " ".join(filter(None, [*parts, f"with {listed(keywords)}" if keywords else ""]))
    return description if token_in(description) else None
