"""Made-up card data in the published formats, and a loopback server for it."""

import gzip
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from app.download.client import Client
from app.download.services import Services
from engine.cards import Library
from engine.cards.importing import import_files

RULES = """Magic: The Gathering Comprehensive Rules

These rules are effective as of January 2, 2030.

Contents

1. First Things
100. Basics
Glossary
Credits

1. First Things

100. Basics

100.1. A wombat sleeps by day. See rule 100.2a.

100.2. Burrowing

100.2a A burrow costs {2}{G} to dig, and <b>never</b> caves in.
Example: Alice digs a burrow.

100.2b A burrow holds one wombat.

Glossary

Burrow
A hole. See rule 100.2. See also Wombat.

Wombat
A digger.

Credits

Nobody.
"""


def card(name, text="Haste", **more):
    facts = {"object": "card", "name": name, "oracle_id": f"id of {name}", "layout": "normal", "mana_cost": "{1}{U}"}
    facts |= {"type_line": "Creature — Bird", "oracle_text": text, "power": "1", "toughness": "2", "cmc": 2}
    return facts | {"colors": ["U"], "legalities": {"vintage": "legal"}} | more


def ruling(name, text, date="2024-01-02"):
    return {"object": "ruling", "oracle_id": f"id of {name}", "source": "wotc", "published_at": date, "comment": text}


def json_lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode()


def saved(library, *contents):
    """A new file beside the library's home, of these records, or of this text or these bytes."""
    folder = library.home.parent
    path = folder / f"file-{len(list(folder.glob('file-*')))}"
    data = contents[0] if contents and isinstance(contents[0], bytes | str) else json_lines(*contents)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def fill(library, *contents):
    return import_files(library, [saved(library, *contents)])


class Server(ThreadingHTTPServer):
    """Answers each path from `replies`: a body, a function of the request, or a list of those to give in turn."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Request)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.closing = threading.Event()
        self.replies = {
            "/bulk-data": self.bulk_list("monday"),
            "/cards.gz": gzip.compress(json_lines(card("Test Owl"))),
            "/rulings.gz": gzip.compress(json_lines(ruling("Test Owl", "It hoots."))),
            "/rules": b'<a href="/CompRules.pdf">PDF</a> <a href="/Magic CompRules.txt">TXT</a>',
            "/Magic%20CompRules.txt": RULES.encode("utf-8-sig"),
        }

    def bulk_list(self, updated):
        files = {"oracle_cards": "cards.gz", "rulings": "rulings.gz"}
        data = [{"type": t, "updated_at": updated, "jsonl_download_uri": f"{self.url}/{f}"} for t, f in files.items()]
        return json.dumps({"object": "list", "data": data}).encode()

    def services(self, timeout=10):
        client = Client(timeout=timeout, lockout=0.1, schemes=("http",))
        return Services(f"{self.url}/bulk-data", f"{self.url}/rules", f"{self.url}/fallback", "127.0.0.1", client)

    @property
    def paths(self):
        return [path for path, _ in self.requests]


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        reply = self.server.replies.get(self.path, status(404))
        reply = reply.pop(0) if isinstance(reply, list) else reply
        reply(self) if callable(reply) else self.answer(200, reply)

    def answer(self, code, body=b"", headers=None):
        self.send_response(code)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def status(code, **headers):
    return lambda request: request.answer(code, headers={name.replace("_", "-"): v for name, v in headers.items()})


def cut_off(request):
    request.answer(200, b"\x1f\x8b", {"Content-Length": 5000})


def stall(request):
    cut_off(request)
    request.server.closing.wait()


@contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as running:
        yield running


@pytest.fixture
def library(tmp_path):
    """An empty library of its own."""
    return Library(tmp_path / "home")
