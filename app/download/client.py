"""Fetching one address, with progress. A blocked socket never holds up a cancellation."""

import http.client
import queue
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import closing
from importlib.metadata import version
from typing import IO, Any
from urllib.parse import quote, urlsplit

from attrs import frozen

from engine.cards.importing import Progress
from engine.terms.errors import InputError

_LONGEST_WAIT = 120
_POLL = 0.05


class DownloadError(InputError):
    """A service could not be reached, or sent something else than was asked for."""


class _TooManyRequestsError(DownloadError):
    seconds = 0.0


@frozen
class Client:
    timeout: float = 30
    """Seconds of silence after which a download has stalled."""
    lockout: float = 30
    """Seconds to wait after a 429, unless the reply asks for more."""
    schemes: tuple[str, ...] = ("https",)

    def fetch(self, url: str, into: IO[bytes], doing: str, progress: Progress, *, limit: int) -> None:
        """Writes the body, of at most `limit` bytes. After a 429 it waits as asked, and tries once more."""
        try:
            self._copy(url, into, doing, progress, limit)
        except _TooManyRequestsError as refusal:
            if refusal.seconds > _LONGEST_WAIT:
                raise
            end = time.monotonic() + max(refusal.seconds, self.lockout)
            while (left := end - time.monotonic()) > 0:
                progress(f"The server is busy; trying again in {left:.0f} s", 0, 0)
                time.sleep(_POLL)
            self._copy(url, into, doing, progress, limit)

    def _copy(self, url: str, into: IO[bytes], doing: str, progress: Progress, limit: int) -> None:
        pieces: queue.SimpleQueue[tuple[bytes, int] | Exception | None] = queue.SimpleQueue()
        abandoned = threading.Event()

        def receive() -> None:
            try:
                for piece in self._pieces(url, limit):
                    if abandoned.is_set():
                        return
                    pieces.put(piece)
                pieces.put(None)
            except Exception as error:
                pieces.put(error)

        done = total = 0
        progress(doing, done, total)
        threading.Thread(target=receive, daemon=True).start()
        try:
            while True:
                try:
                    piece = pieces.get(timeout=_POLL)
                except queue.Empty:
                    piece = b"", total
                if piece is None:
                    return
                if isinstance(piece, Exception):
                    raise piece
                done, total = done + into.write(piece[0]), piece[1]
                progress(doing, done, total)
        finally:
            abandoned.set()

    def _pieces(self, url: str, limit: int) -> Iterator[tuple[bytes, int]]:
        """Each piece of the body, with the length of the whole if the server gave it."""
        headers = {"User-Agent": f"Stackwise/{version('stackwise')}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
        try:
            request = urllib.request.Request(quote(url, safe="%/:?=&+#@~,;[]"), headers=headers)
            opener = urllib.request.build_opener(_SchemeCheck(self.schemes))
            with closing(opener.open(request, timeout=self.timeout)) as reply:
                done, total = 0, reply.length or 0
                while piece := reply.read1(1 << 16):
                    if max(done := done + len(piece), total) > limit:
                        raise DownloadError(f"{url} is larger than the limit of {limit:,} bytes")
                    yield piece, total
                if done < total:
                    raise http.client.IncompleteRead(b"")
        except urllib.error.HTTPError as error:
            with error:
                raise _refusal(url, error) from None
        except (http.client.IncompleteRead, ConnectionResetError):
            raise DownloadError(f"the download of {url} was cut off") from None
        except (OSError, ValueError, http.client.HTTPException) as error:
            reason = getattr(error, "reason", error)
            if isinstance(reason, TimeoutError):
                raise DownloadError(f"the download of {url} stalled for {self.timeout:g} s") from None
            raise DownloadError(f"cannot reach {url} ({getattr(reason, 'strerror', None) or reason})") from None


class _SchemeCheck(urllib.request.BaseHandler):
    """Sees every request before it is sent, those after a redirect too."""

    def __init__(self, schemes: tuple[str, ...]) -> None:
        self._schemes = schemes

    def default_open(self, request: urllib.request.Request) -> Any:
        if urlsplit(request.full_url).scheme not in self._schemes:
            raise DownloadError(f"{request.full_url} is not a secure web address")


def _refusal(url: str, error: urllib.error.HTTPError) -> DownloadError:
    if error.code == 429:
        refusal = _TooManyRequestsError(f"{url} answered 429 (too many requests); try again in a few minutes")
        asked = error.headers.get("Retry-After", "").strip()
        refusal.seconds = float(asked) if asked.isdecimal() else 0
        return refusal
    if 300 <= error.code < 400:
        return DownloadError(f"{url} redirects in a loop, or to no web address")
    return DownloadError(f"{url} answered {error.code} ({error.reason})")
