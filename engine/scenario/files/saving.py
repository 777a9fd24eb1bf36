"""Saves that lose nothing: a file is replaced whole or not at all, and what did not change keeps its own text."""

import contextlib
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from engine.scenario.files import png
from engine.scenario.files.loading import Broken, is_puzzle, loads, located, read_documents
from engine.scenario.files.naming import Names
from engine.scenario.files.nodes import comments
from engine.scenario.files.text import clean, decode, read_bytes
from engine.scenario.files.writing import dumps
from engine.scenario.format import Scenario
from engine.terms.errors import InputError

_Part = tuple[str, Scenario | Broken | None]


def save(path: Path | str, scenarios: Scenario | Iterable[Scenario | Broken], names: Names | None = None) -> None:
    """Makes the file hold just these. One that is in it already stays as it was typed, comments and all."""
    try:
        old = _parts(path, names)
    except InputError:
        old = []
    texts = []
    for scenario in [scenarios] if isinstance(scenarios, Scenario) else scenarios:
        kept = next((part for part in old if part[1] == scenario), None)
        if kept:
            old.remove(kept)
        texts.append(kept[0] if kept else scenario.text if isinstance(scenario, Broken) else _checked(scenario, path))
    _write(path, texts)


def save_one(path: Path | str, scenario: Scenario, replacing: Scenario | None, names: Names | None = None) -> None:
    """Saves one scenario and leaves the rest of the file as it is now, broken scenarios included.

    `replacing` is the scenario as it was opened or last saved, read with the same `names`. If the file no longer
    holds that, because another window changed it, this one is added at the end and both are kept.
    """
    parts = _parts(path, names)
    texts = [text for text, _ in parts]
    places = [place for place, (_, found) in enumerate(parts) if replacing is not None and found == replacing]
    if not places:
        texts.append(_checked(scenario, path))
    elif scenario != replacing:
        lines = {getattr(parts[place][1], "line", 0): place for place in places}
        place = lines.get(scenario.line, places[0])
        texts[place] = comments(texts[place]) + _checked(scenario, path)
    _write(path, texts)


def embed(picture: bytes, scenario: Scenario) -> bytes:
    """A PNG picture that carries the scenario, and that `load` opens."""
    return png.with_text(picture, dumps(scenario))


def write_atomically(path: Path | str, data: bytes) -> None:
    """A kill or a full disk leaves the old file whole. Permissions and symbolic links are kept."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{target.name[:100]}.{os.urandom(4).hex()}.tmp"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError("cannot save here: it is read-only, or not an ordinary file", file=str(path))
        with open(temporary, "xb") as file:
            if target.exists():
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        raise InputError(f"cannot save the file: {error.strerror or error}", file=str(path)) from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _parts(path: Path | str, names: Names | None) -> list[_Part]:
    if not os.path.isfile(path):
        return []
    with located(str(path)):
        data = read_bytes(path)
        if data.startswith(png.SIGNATURE) or is_puzzle(text := clean(decode(data))):
            raise InputError("a scenario cannot be saved into a picture or a puzzle; choose a name that ends in .yaml")
        return [(part.text, found) for part, found in read_documents(text, str(path), names) if part.text.strip()]


def _checked(scenario: Scenario, path: Path | str) -> str:
    """Its text, once it is known to open again."""
    text = dumps(scenario)
    try:
        loads(text)
    except InputError as error:
        raise InputError(f"not saved, because it could not be opened again: {error.cause}", file=str(path)) from None
    return text


def _write(path: Path | str, texts: list[str]) -> None:
    if Path(path).suffix.lower() in (".png", ".pzl"):
        raise InputError("a scenario is saved as text; choose a name that ends in .yaml", file=str(path))
    if not any(texts):
        raise InputError("there is no scenario to save", file=str(path))
    data = "---\n".join(filter(None, texts)).encode()
    with located(str(path)):
        decode(data)  # Never write a file that is too large to open.
    write_atomically(path, data)
