"""YAML as a tree of text, lists and mappings with line numbers.

No scalar is given a type here, so a player called No stays No and rule 603.10 keeps its zero. No tag is acted on.
"""

from __future__ import annotations

import re
import textwrap

import yaml
from attrs import define, field

from engine.scenario.files import limits
from engine.scenario.files.mending import OPENING_CURLS, mend
from engine.terms.errors import InputError

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"nesting is over the limit of {limits.DEPTH} levels"
_INDENT = re.compile(r"^[ \t-]*", re.M)


@define
class Text:
    line: int
    text: str
    quoted: bool = False

    @property
    def is_empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")


@define
class Items:
    line: int
    inline: bool
    items: list[Node] = field(factory=list)


@define
class Pairs:
    line: int
    inline: bool
    items: list[Node] = field(factory=list)
    """Keys and values in turn."""

    @property
    def pairs(self) -> list[tuple[Node, Node]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Text | Items | Pairs


class FileLimitError(InputError):
    """A limit on the whole file was passed, so none of it is read."""


@define
class Allowance:
    """How many more values one file may hold."""

    values: int = limits.VALUES

    def spend(self, values: int, line: int) -> None:
        self.values -= values
        if self.values < 0:
            cause = f"the file is over the limit of {limits.VALUES:,} values, counting all that its aliases stand for"
            raise FileLimitError(cause, line=line)


class _CurlyQuotesError(Exception):
    pass


def indentations(text: str) -> list[str]:
    """The ways to read the text's indentation: one, unless it has tabs, whose width is not known."""
    if "\t" not in text:
        return [text]
    return list(dict.fromkeys(_expand_tabs(text, width) for width in (2, 4, 8)))


def _expand_tabs(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


def parse(text: str, first_line: int, allowance: Allowance) -> Node:
    text = textwrap.dedent(text) if text.startswith(" ") else text
    try:
        return _build(text, first_line, allowance, mended=False)
    except (yaml.YAMLError, _CurlyQuotesError):
        text = mend(text)
    try:
        return _build(text, first_line, allowance, mended=True)
    except yaml.YAMLError as error:
        raise _explain(error, text, first_line) from None


def comments(text: str) -> str:
    """The comments, a line each: whatever follows a # that lies in no value."""
    for reading in (reading for spaced in indentations(text) for reading in (mend(spaced), spaced)):
        try:
            tokens = [token for token in yaml.scan(reading, yaml.SafeLoader) if isinstance(token, yaml.ScalarToken)]
        except yaml.YAMLError:
            continue
        ends = [0, *(token.end_mark.index for token in tokens)]
        starts = [*(token.start_mark.index for token in tokens), len(reading)]
        text = "\n".join(reading[end:start] for end, start in zip(ends, starts, strict=True))
        break
    return "".join(f"{comment.rstrip()}\n" for comment in re.findall(r"#.*", text))


def _build(text: str, first_line: int, allowance: Allowance, *, mended: bool) -> Node:
    """Works from the parser's events, without recursion, so that nesting and aliases are stopped as they grow."""
    root = Items(first_line, inline=False)
    open_nodes: list[tuple[Items | Pairs, str | None, int]] = [(root, None, 0)]
    anchors: dict[str | None, tuple[Node, int]] = {}
    for event in yaml.parse(re.sub(r"^%.*", "", text, flags=re.M), _LOADER):
        line = first_line + (event.start_mark.line if event.start_mark else 0)
        siblings = open_nodes[-1][0].items
        if (tag := getattr(event, "tag", None)) and not tag.endswith((":str", ":int", ":bool", ":map", ":seq")):
            raise InputError("YAML tags are not read; put text that starts with ! in quotes", line=line)
        if isinstance(event, yaml.ScalarEvent):
            if not mended and not event.style and event.value.startswith(tuple(OPENING_CURLS)):
                raise _CurlyQuotesError
            size = 1 + len(event.value) // 32
            allowance.spend(size, line)
            siblings.append(Text(line, event.value, bool(event.style)))
            anchors[event.anchor] = (siblings[-1], size)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(open_nodes) > limits.DEPTH:
                raise InputError(_TOO_DEEP, line=line)
            node = (Pairs if isinstance(event, yaml.MappingStartEvent) else Items)(line, bool(event.flow_style))
            siblings.append(node)
            open_nodes.append((node, event.anchor, allowance.values))
            allowance.spend(1, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            node, anchor, before = open_nodes.pop()
            anchors[anchor] = (node, before - allowance.values)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise InputError(
                    f"*{event.anchor} is an alias for nothing above it; if it is text, quote it", line=line
                )
            siblings.append(anchors[event.anchor][0])
            allowance.spend(anchors[event.anchor][1], line)
    if len(root.items) != 1:
        raise InputError("expected one scenario here; put a line of --- between scenarios", line=first_line)
    return root.items[0]


def _explain(error: yaml.YAMLError, text: str, first_line: int) -> InputError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return InputError(f"this is not valid YAML: {' '.join(str(error).split())}", line=first_line)
    context, mark = error.context or "", error.problem_mark
    if "nesting depth" in str(error.problem):
        return InputError(_TOO_DEEP, line=first_line + mark.line)
    if "flow" in context and error.context_mark:
        mark, advice = error.context_mark, "a bracket that opens on this line is not closed, or a value needs quotes"
    elif "quoted" in context and error.context_mark:
        mark, advice = error.context_mark, "check the quotes that open on this line"
    elif "simple key" in context and error.context_mark:
        mark, advice = error.context_mark, "a key needs a colon and a space after it"
    else:
        advice = "check the indentation here and on the line above, and put quotes round text with special characters"
    line = first_line + min(mark.line, text.rstrip("\n").count("\n"))
    return InputError(f"this is not valid YAML ({error.problem}): {advice}", line=line)
