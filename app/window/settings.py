"""What the window remembers. A damaged or read-only file costs only the settings themselves."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from engine.scenario.files import write_atomically
from engine.terms.errors import InputError

T = TypeVar("T")


class Settings:
    def __init__(self, home: Path) -> None:
        self._path = home / "settings.json"
        self._values = self._read()

    def get(self, key: str, default: T) -> T:
        """A value of another type than the default's is ignored."""
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def list_of(self, key: str, kind: type[T]) -> list[T]:
        return [each for each in self.get(key, list[Any]()) if type(each) is kind]

    def set(self, **values: object) -> None:
        """What another window has set in the meantime is kept."""
        self._values |= values
        with suppress(OSError, InputError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(self._read() | values, indent=1).encode())

    def _read(self) -> dict[str, Any]:
        try:
            values = json.loads(self._path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return values if isinstance(values, dict) else {}
