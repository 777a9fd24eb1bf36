"""Adds the quotes that people leave out or that a word processor curls.

It is used only on text that is not YAML as it stands, or that has a value in curly quotes. It keeps every line in
its place.
"""

import re

SYMBOL = r"\{(?:\d{1,7}|[A-Za-z]|[\dA-Za-z](?:/[A-Za-z]){1,2})\}"
OPENING_CURLS = "“”„‘’"

_SYMBOL = re.compile(SYMBOL)
_HEAD = re.compile(r"""( *+(?:- ++)*+)((?:[\w+][\w +/'’-]{0,60}|"[^"\n]{0,60}"):(?:[ \t]++|$))?""", re.M)
_CURLED_KEY = re.compile(r"^( *+(?:- ++)*+)[“‘]([\w +/-]{1,60})[”’]:", re.M)
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""", re.S)
_CURLED = re.compile(r"""(?:[“”„]([^\n]{0,2000}?)[”“"]|[‘’]([^\n]{0,2000}?)['’‘])(?= *+(?:[,\]}#\n]|:\s))""")
_COMMENT = re.compile(r"(?:^|[ \t])#")
_GAP = re.compile(r"\s++|#[^\n]*+")
_WORDS = rf"(?:{SYMBOL}|[^\[\]{{}},:#\n]|:(?![\s\[{{\"])|(?<!\s)#)"
_FLOW_KEY = re.compile(rf"(?!{SYMBOL}){_WORDS}++:")
_FLOW_ITEM = re.compile(rf"(?:{_WORDS}|:)++")
# In a mapping, a value runs on over commas until the next key.
_FLOW_VALUE = re.compile(rf"(?:{_WORDS}|:|, *+(?={SYMBOL}|(?!{_WORDS}++:)[^\s\]}}]))++")
_NEEDS_QUOTES = re.compile(r"^[*&!%@`?]|:(?:\s|$)")
_ANCHOR = re.compile(r"&[\w-]+(?:[ \t]+|$)", re.M)
_ALIAS = re.compile(r"\*[\w-]+")


def mend(text: str) -> str:
    return _Mender(_CURLED_KEY.sub(r"\1\2:", text)).run()


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


class _Mender:
    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") else text + "\n"
        self.at = 0
        self.out: list[str] = []

    def run(self) -> str:
        while self.at < len(self.text):
            self.line()
        return "".join(self.out)

    def copy(self, end: int) -> None:
        self.put(self.text[self.at : end], end)

    def put(self, text: str, end: int) -> None:
        self.out.append(text)
        self.at = end

    def take(self, pattern: re.Pattern[str]) -> bool:
        if found := pattern.match(self.text, self.at):
            self.copy(found.end())
        return found is not None

    def line_end(self) -> int:
        found = self.text.find("\n", self.at)
        return len(self.text) if found < 0 else found

    def line(self) -> None:
        head = _HEAD.match(self.text, self.at)
        assert head
        self.copy(head.end())
        self.take(_ANCHOR)
        rest = self.text[self.at : self.line_end()]
        value = _COMMENT.split(rest, maxsplit=1)[0].rstrip()
        is_symbol = _SYMBOL.match(value)
        if re.fullmatch(r"[|>][-+\d]{0,2}", value):
            self.block_text(len(head[1]) if head[2] else len(head[1].rstrip()) - 1)
            return
        if value.startswith(("[", "{")) and not is_symbol:
            self.flow()
        elif not self.quoted() and (is_symbol or (head[2] and self.is_awkward(value))):
            self.put(_quote(value), self.at + len(value))
        self.copy(self.line_end() + 1)

    def is_awkward(self, value: str) -> bool:
        return bool(_NEEDS_QUOTES.search(value)) and not _ALIAS.fullmatch(value)

    def block_text(self, indent: int) -> None:
        self.copy(self.line_end() + 1)
        while self.at < len(self.text):
            line = self.text[self.at : self.line_end()]
            if line[: indent + 1].strip():
                return
            self.copy(self.line_end() + 1)

    def quoted(self) -> bool:
        if curled := _CURLED.match(self.text, self.at):
            words = curled[2] if curled[1] is None else curled[1].replace("\\”", "”").replace("\\“", "“")
            self.put(f'"{words}"' if "\\" in words and '"' not in words else _quote(words), curled.end())
            return True
        return self.take(_QUOTED)

    def flow(self) -> None:
        brackets: list[str] = []
        wants_key = False
        while self.at < len(self.text):
            char = self.text[self.at]
            if self.take(_GAP) or self.take(_ANCHOR) or self.quoted():
                continue
            if char in "[]{},:" and not _SYMBOL.match(self.text, self.at):
                self.copy(self.at + 1)
                if char in "[{":
                    brackets.append(char)
                elif char in "]}":
                    brackets.pop()
                if not brackets:
                    return
                wants_key = char in "{," and brackets[-1] == "{"
            elif wants_key and self.take(_FLOW_KEY):
                wants_key = False
            else:
                self.flow_value(in_mapping=brackets[-1] == "{", is_key=wants_key)

    def flow_value(self, *, in_mapping: bool, is_key: bool) -> None:
        if not in_mapping and (key := _FLOW_KEY.match(self.text, self.at)) and key[0].islower():
            self.copy(key.end())  # [resolve: all] is a list of one mapping.
            return
        found = (_FLOW_VALUE if in_mapping and not is_key else _FLOW_ITEM).match(self.text, self.at)
        value = found[0].rstrip() if found else self.text[self.at]
        needs_quotes = "{" in value or self.is_awkward(value)
        self.put(_quote(value) if needs_quotes else value, self.at + max(len(value), 1))
