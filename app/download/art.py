"""Card art: fetched one picture at a time on request, and kept. Whoever shows it must show its credit."""

import hashlib
import io
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from engine.cards.entry import Art

if TYPE_CHECKING:
    from app.download.services import Services
    from engine.cards.importing import Progress

_MAX_PICTURE = 10_000_000
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"RIFF")


def credit(art: Art) -> str:
    return f"Illustrated by {art.artist} · © Wizards of the Coast"


def cached_art(home: Path, art: Art) -> Path | None:
    """The picture if it was fetched before. This never uses the network."""
    path = _path(home, art)
    return path if path.is_file() else None


def fetch_art(home: Path, art: Art, services: "Services", progress: "Progress") -> Path:
    from app.download.client import DownloadError

    if path := cached_art(home, art):
        return path
    if not f".{_host(art.url)}".endswith(f".{services.art_domain}"):
        raise DownloadError(f"art is fetched only from {services.art_domain}, and this card's is elsewhere")
    body = io.BytesIO()
    services.client.fetch(art.url, body, "Downloading art", progress, limit=_MAX_PICTURE)
    if not body.getvalue().startswith(_SIGNATURES):
        raise DownloadError(f"{art.url} did not send a picture")
    path = _path(home, art)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / path.name
            draft.write_bytes(body.getvalue())
            draft.replace(path)
    except OSError as error:
        raise DownloadError(f"the picture cannot be saved ({error.strerror})", file=str(path)) from None
    return path


def _host(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _path(home: Path, art: Art) -> Path:
    """Scryfall's address changes whenever the picture does, so it names the file."""
    return home / "art" / hashlib.sha256(art.url.encode()).hexdigest()[:32]
