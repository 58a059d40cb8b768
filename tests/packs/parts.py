"""A loopback server holds a pack's files, or a conda channel, and can misbehave."""

import contextlib
import hashlib
import threading
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

import pytest

from desktop_agent.packs.manifest import sizes_in
from desktop_agent.packs.pack import Pack, PackFile
from tests.fakes.background_server import BackgroundServer

WEIGHTS = hashlib.shake_128(b"weights").digest(300_000)


class Shelf(BackgroundServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.content_type, self.takes_ranges = {}, "application/octet-stream", True
        # A longer body pauses after this many bytes, and breaks off once `hang_up` is set.
        self.stalls_at, self.hang_up = None, threading.Event()
        # The path and the first byte of each request.
        self.fetches = []

    def offer(self, name, content):
        self.files[f"/{name}"] = content
        return PackFile(name, f"{self.url}/{name}", len(content), hashlib.sha256(content).hexdigest())

    def pack(self):
        files = (self.offer("words.txt", b"one two"), self.offer("model/weights.bin", WEIGHTS))
        sizes = {"download_bytes": 300_007, "installed_bytes": 400_000}
        return Pack(name="sample", title="Sample", about="It shows how packs work.", files=files, **sizes)

    def starts_of(self, ending):
        return [start for path, start in self.fetches if path.endswith(ending)]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_HEAD(self):
        self.send_error(404)

    def do_GET(self):
        shelf = self.server
        # A request to a proxy names the whole address.
        if (content := shelf.files.get(urlsplit(self.path).path)) is None:
            self.send_error(404)
            return
        asked = int(self.headers.get("Range", "bytes=0-")[6:-1])
        shelf.fetches.append((self.path, asked))
        start, stalls_at = asked if shelf.takes_ranges else 0, shelf.stalls_at
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(content) - start))
        self.send_header("Content-Type", shelf.content_type)
        self.end_headers()
        with contextlib.suppress(OSError):
            self.wfile.write(content[start:stalls_at])
        if stalls_at and stalls_at < len(content):
            shelf.hang_up.wait()


@pytest.fixture
def shelf(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Shelf() as shelf:
        yield shelf
        shelf.hang_up.set()


def arrived(folder):
    """Count what has arrived of the large file."""
    return sum(size for name, size in sizes_in(folder).items() if name.endswith(".part") and "words" not in name)
