"""A search as it is typed: words of a name, and Scryfall's common filters as SQL over the table of facts."""

import re

from attrs import frozen

from engine.cards.entry import plain_words
from engine.cards.store import color_bits
from engine.terms.errors import InputError
from engine.terms.names import fold

MAX_LENGTH = 300
FILTERS = "t:, o:, c:, id:, kw:, is:, mv, pow, tou or loy"
_FILTER = re.compile(r'(?<!\S)(or )?(-?\(*-?)([a-z]+)(<=|>=|!=|[:=<>])("[^"]*"?|\S*)')
_SHORT = {
    "type": "t", "oracle": "o", "color": "c", "colour": "c", "identity": "id", "ci": "id", "keyword": "kw",
    "cmc": "mv", "manavalue": "mv", "power": "pow", "toughness": "tou", "loyalty": "loy",
}  # fmt: skip
_TEXTS = {"t": "types", "o": "text", "kw": "keywords"}
_NUMBERS = {
    "mv": ["mana_value"],
    "pow": ["power", "back_power"],
    "tou": ["toughness", "back_toughness"],
    "loy": ["loyalty"],
}
_COLORS = {"c": "colors", "id": "identity"}
_COLOR_WORDS = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g", "colorless": "c", "colourless": "c"}
_COLOR_WORDS |= {
    "azorius": "wu", "dimir": "ub", "rakdos": "br", "gruul": "rg", "selesnya": "gw", "orzhov": "wb", "izzet": "ur",
    "golgari": "bg", "boros": "rw", "simic": "gu", "bant": "gwu", "esper": "wub", "grixis": "ubr", "jund": "brg",
    "naya": "rgw", "abzan": "wbg", "jeskai": "urw", "sultai": "bgu", "mardu": "rwb", "temur": "gur",
}  # fmt: skip
_KINDS = {"token": "is_token", "dfc": "layout IN ('transform', 'modal_dfc')", "mdfc": "layout = 'modal_dfc'"} | {
    layout: f"layout = '{layout}'" for layout in ("split", "flip", "transform", "meld", "adventure", "leveler")
}
_KEYS = {*_TEXTS, *_NUMBERS, *_COLORS, "is"}


@frozen
class Query:
    name: str
    """The words outside any filter, with no punctuation."""
    condition: str = "1"
    values: tuple[object, ...] = ()


def parse_query(text: str) -> Query:
    """Raises InputError for a filter that cannot be read. One with no value yet filters nothing."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"a search is at most {MAX_LENGTH} characters")
    conditions: list[str] = []
    values: list[object] = []

    def take(match: re.Match[str]) -> str:
        either, negated, word, operator, value = match.groups()
        if (key := _SHORT.get(word, word)) not in _KEYS:
            if value and len(word) <= 2:  # Longer words before a colon are found in names.
                raise InputError(f'"{word}{operator}" is not a filter; use {FILTERS}')
            return match[0]
        if "(" in negated:
            raise InputError("brackets are not read; write each choice out, as in c:g t:elf or c:g t:bear")
        if value := value.strip('"'):
            condition = _condition(key, operator, value, values)
            condition = f"NOT ifnull({condition}, 0)" if negated else f"({condition})"
            if conditions:
                conditions.append("OR" if either else "AND")
            conditions.append(condition)
        return " "

    name = _FILTER.sub(take, fold(text.encode(errors="replace").decode()))
    if conditions:
        name = name.removesuffix(" or")  # The next filter is still to be typed.
    if (marks := name.strip()) and not plain_words(marks):  # A few names have no letters.
        return Query("", "key IN (SELECT key FROM names WHERE name GLOB ?)", (f"{_literal(marks)}*",))
    return Query(plain_words(name), f"({' '.join(conditions) or 1})", tuple(values))


def _condition(key: str, operator: str, value: str, values: list[object]) -> str:
    if key in _NUMBERS:
        return _comparison(key, "=" if operator == ":" else operator, value)
    if key in _COLORS:
        return _colors(_COLORS[key], operator, value)
    if operator not in ":=":
        raise InputError(f'write "{key}:{value}"; only numbers and colours can be compared')
    if key == "is":
        if value not in _KINDS:
            raise InputError(f'"is:" takes one of {", ".join(_KINDS)}')
        return _KINDS[value]
    values.append(f"*{'|' * (key == 'kw')}{_literal(value)}*")
    return f"{_TEXTS[key]} GLOB ?"  # Several times quicker than instr().


def _literal(text: str) -> str:
    return re.sub(r"[*?[]", r"[\g<0>]", text)


def _comparison(key: str, operator: str, value: str) -> str:
    if other := _NUMBERS.get(_SHORT.get(value, value)):
        return f"{_NUMBERS[key][0]} {operator} {other[0]}"
    if not re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]*)?", value):
        raise InputError(f'"{key}" is compared with a number, as in {key}>=3')
    return " OR ".join(f"{column} {operator} {float(value)}" for column in _NUMBERS[key])


def _colors(column: str, operator: str, value: str) -> str:
    if value in ("m", "multi", "multicolor", "multicolored"):
        return f"{column} & ({column} - 1)"
    letters = _COLOR_WORDS.get(value, value)
    if letters != "c" and not set(letters) <= set("wubrg"):
        raise InputError(f'"{value}" is not a colour; use letters of WUBRG, a colour\'s name, c or m')
    bits = color_bits(letters.upper())
    if operator == ":":
        operator = "=" if not bits else ">=" if column == "colors" else "<="
    among = {">": f"{column} & {bits} = {bits}", "<": f"{column} | {bits} = {bits}"}.get(operator[0])
    if among is None:
        return f"{column} {operator} {bits}"
    return among if operator.endswith("=") else f"{among} AND {column} != {bits}"
