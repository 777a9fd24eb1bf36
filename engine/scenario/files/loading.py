"""Opens scenario files, pasted text, exported pictures and puzzles, told apart by content."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import field, frozen

from engine.scenario.files import limits, png
from engine.scenario.files.board import read_scenario
from engine.scenario.files.naming import Names, Pool
from engine.scenario.files.nodes import Allowance, FileLimitError, indentations, parse
from engine.scenario.files.text import Document, clean, decode, documents, read_bytes
from engine.scenario.format import Scenario
from engine.terms.errors import InputError

_PUZZLE = re.compile(r"^(?:\[(?:state|metadata)\]\s*?$|(?:human|ai|p\d)(?:life|hand|battlefield) *=)", re.I | re.M)
_TITLE = re.compile(r"^title: *(.*)", re.I | re.M)


@frozen
class Broken:
    """A scenario that could not be read. Saving writes its `text` back as it was."""

    title: str
    error: InputError = field(eq=False)
    text: str = ""


def load(path: Path | str, names: Names | None = None) -> list[Scenario]:
    """Every scenario in a file, or an InputError for the first mistake. With `names`, card names are checked."""
    return _all_sound(load_each(path, names))


def loads(text: str, file: str = "", names: Names | None = None) -> list[Scenario]:
    return _all_sound(loads_each(text, file, names))


def load_each(path: Path | str, names: Names | None = None) -> list[Scenario | Broken]:
    """Never raises for bad input and is never empty: a file that cannot be read at all is one Broken."""
    try:
        with located(str(path)):
            data = read_bytes(path)
            if png.is_other_picture(data):
                raise InputError(png.STRIPPED)
            text = decode(png.carried_text(data) if data.startswith(png.SIGNATURE) else data)
    except InputError as error:
        return [Broken("", error)]
    return loads_each(text, str(path), names)


def loads_each(text: str, file: str = "", names: Names | None = None) -> list[Scenario | Broken]:
    try:
        with located(file):
            text = clean(text)
            if is_puzzle(text):
                from engine.scenario.importers import read_puzzle

                return [read_puzzle(text, file, names)]
            return [scenario for _, scenario in read_documents(text, file, names) if scenario] or _nothing()
    except InputError as error:
        return [Broken("", error)]


def is_puzzle(text: str) -> bool:
    return bool(_PUZZLE.search(text))


def read_documents(text: str, file: str, names: Names | None) -> Iterator[tuple[Document, Scenario | Broken | None]]:
    """Each part of a clean text with what it reads as: None if it holds only comments."""
    pool, allowance = Pool(names), Allowance()
    for count, document in enumerate(documents(text)):
        if count > limits.SCENARIOS:
            raise InputError(f"the file is over the limit of {limits.SCENARIOS:,} scenarios", line=document.first_line)
        yield document, None if document.is_blank else _read(document, file, pool, allowance)


@contextmanager
def located(file: str) -> Iterator[None]:
    """Names the file in any InputError raised inside."""
    try:
        yield
    except InputError as error:
        error.file = error.file or file
        raise


def _read(document: Document, file: str, pool: Pool, allowance: Allowance) -> Scenario | Broken:
    errors = []
    for text in indentations(document.text):
        try:
            return read_scenario(parse(text, document.first_line, allowance), pool, file)
        except FileLimitError:
            raise
        except InputError as error:
            errors.append(InputError(error.cause, file=file, line=error.line))
        except RecursionError:
            errors.append(InputError("aliases nest too deeply", file=file, line=document.first_line))
    title = _TITLE.search(document.text)
    # Where tabs allow several readings, the one that got furthest has the real mistake.
    furthest = max(errors, key=lambda error: ("not valid YAML" not in error.cause, error.line))
    return Broken(title[1].strip().strip("\"'") if title else "", furthest, document.text)


def _nothing() -> list[Scenario | Broken]:
    raise InputError("there is no scenario here, only blank lines and comments", line=1)


def _all_sound(found: list[Scenario | Broken]) -> list[Scenario]:
    for scenario in found:
        if isinstance(scenario, Broken):
            raise scenario.error
    return [scenario for scenario in found if isinstance(scenario, Scenario)]
