"""Downloading today's cards, rulings and rules into the library."""

import html
import io
import json
import os
import re
import tempfile
from pathlib import Path
from urllib.parse import urljoin

from attrs import define, field

from app.download.client import DownloadError
from app.download.services import Services
from engine.cards import Library
from engine.cards.importing import Progress, Report, import_files
from engine.cards.rulebook import Rulebook
from engine.cards.sources.detect import read_file
from engine.terms.errors import InputError

_BULK_FILES = {"oracle_cards": "cards", "rulings": "rulings"}
_MAX_PAGE = 20_000_000
_MAX_FILE = 1_000_000_000
_TEXT_LINK = re.compile(r"""href\s*=\s*["']([^"'<>]{1,500}?\.txt(?:\?[^"'<>]{0,200})?)\s*["']""", re.IGNORECASE)


@define
class Update:
    report: Report | None = None
    current: list[str] = field(factory=list)
    """What was not fetched, because the library has the newest."""
    failures: list[str] = field(factory=list)

    def lines(self) -> list[str]:
        current = [f"The {' and '.join(self.current)} are up to date."] if self.current else []
        return current + (self.report.lines() if self.report else [])


def update_library(library: Library, services: Services, progress: Progress) -> Update:
    """Imports whatever arrives whole, in one step. What does not arrive is listed under `failures`."""
    try:
        with tempfile.TemporaryDirectory(prefix="stackwise-") as folder:
            return _Updater(library, services, progress, Path(folder)).run()
    except OSError as error:
        raise InputError(f"the download cannot be saved ({error.strerror or error})") from None


class _Updater:
    def __init__(self, library: Library, services: Services, progress: Progress, folder: Path) -> None:
        self.library = library
        self.services = services
        self.progress = progress
        self.folder = folder
        self.update = Update()
        self.versions = library.downloaded_versions()
        self.files: list[Path] = []

    def run(self) -> Update:
        try:
            listed = self._bulk_list()
        except DownloadError as error:
            self.update.failures.append(f"Cards and rulings: {error}.")
        else:
            for kind, what in _BULK_FILES.items():
                try:
                    self._bulk_file(what, listed.get(kind, {}))
                except DownloadError as error:
                    self.update.failures.append(f"{what.capitalize()}: {error}.")
        try:
            self.files.append(self._rules())
        except DownloadError as error:
            self.update.failures.append(f"Rules: {error}.")
        if self.files:
            try:
                self.update.report = import_files(self.library, self.files, self.progress, downloaded=self.versions)
            except InputError as error:
                raise InputError(str(error).replace(f"{self.folder}{os.sep}", "the downloaded ")) from None
        return self.update

    def _bulk_list(self) -> dict[str, dict[str, object]]:
        page = self._page(self.services.bulk_data, "Asking Scryfall what is new")
        try:
            return {item["type"]: item for item in json.loads(page)["data"]}
        except (ValueError, KeyError, TypeError, RecursionError):
            raise DownloadError(f"{self.services.bulk_data} did not send a list of files") from None

    def _bulk_file(self, what: str, listed: dict[str, object]) -> None:
        url, updated = listed.get("jsonl_download_uri") or listed.get("download_uri"), listed.get("updated_at")
        if not isinstance(url, str):
            raise DownloadError("Scryfall's list has no such file")
        if updated and self.versions.get(what) == updated:
            self.update.current.append(what)
            return
        self.files.append(self._file(url, what))
        self.versions[what] = str(updated)

    def _rules(self) -> Path:
        try:
            page = self._page(self.services.rules_page, "Looking for the rules")
            links = [html.unescape(link).strip() for link in _TEXT_LINK.findall(page)]
            if not links:
                raise DownloadError(f"{self.services.rules_page} has no link to the rules as text")
            link = max(links, key=lambda link: "rules" in link.lower())
            return self._rulebook(urljoin(self.services.rules_page, link))
        except (DownloadError, ValueError) as first:
            try:
                return self._rulebook(self.services.rules_fallback)
            except DownloadError as second:
                raise DownloadError(f"{first}, and {second}") from None

    def _rulebook(self, url: str) -> Path:
        path = self._file(url, "rules")
        try:
            with path.open("rb") as raw:
                if any(isinstance(item, Rulebook) for item in read_file(raw)):
                    return path
        except InputError:
            pass
        raise DownloadError(f"{url} did not send the whole Comprehensive Rules")

    def _page(self, url: str, doing: str) -> str:
        body = io.BytesIO()
        self.services.client.fetch(url, body, doing, self.progress, limit=_MAX_PAGE)
        return body.getvalue().decode("utf-8-sig", "replace")

    def _file(self, url: str, what: str) -> Path:
        path = self.folder / what
        with path.open("wb") as file:
            self.services.client.fetch(url, file, f"Downloading {what}", self.progress, limit=_MAX_FILE)
        return path
