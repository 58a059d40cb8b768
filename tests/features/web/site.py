"""This module serves a web site on the loopback interface."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

from tests.fakes.background_server import BackgroundServer
from tests.replying import Replying


class _Handler(Replying, BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self)
        answer = self.server.routes.get(urlsplit(self.path).path, lambda request: request.reply(status=404))
        with contextlib.suppress(OSError):
            answer(self)

    def do_POST(self):
        self.do_GET()


class Site(BackgroundServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.routes, self.requests = {}, []
        self.hung_up = threading.Event()

    def serve(self, path, body=b"", content_type="text/html; charset=utf-8", status=200, **headers):
        if isinstance(body, dict):
            body, content_type = json.dumps(body), "application/json"
        content = body.encode() if isinstance(body, str) else body
        self.routes[path] = lambda request: request.reply(content, status, Content_Type=content_type, **headers)
        return self.url + path

    def stall(self, path):
        def never_finish(request):
            request.reply(b"<p>The start")
            request.rfile.read(1)
            self.hung_up.set()

        self.routes[path] = never_finish
        return self.url + path

    def searxng(self, *urls):
        results = [{"url": url, "title": f"Hit {n}", "content": f"About {n}"} for n, url in enumerate(urls, 1)]
        self.serve("/search", {"results": results})
