"""This module has a webhook's server on the loopback interface, and a keyring in memory."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler

from tests.fakes.background_server import BackgroundServer
from tests.replying import Replying

SECRET = 'Bearer s3cr/et+"to<ken>-4711'
ORDERS = """\
name = "Orders"
system_prompt = "You look up orders."
temperature = 0.4  # cool
tools = ["read_file", "order_status"]
colour = "teal"

# Ask Ann before changing this.
[webhooks.order_status]
description = "Look up an order"
url = "{url}"
parameters.number = {{ type = "integer", description = "Order number" }}  # as printed
"""


class MemoryKeyring:
    def __init__(self):
        self.entries = {}

    def get_password(self, service, username):
        return self.entries.get((service, username))

    def set_password(self, service, username, password):
        self.entries[service, username] = password

    def delete_password(self, service, username):
        del self.entries[service, username]


class _Handler(Replying, BaseHTTPRequestHandler):
    def do_POST(self):
        hook = self.server
        hook.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        hook.headers.append(self.headers)
        with contextlib.suppress(OSError):
            hook.answer(self)


class HookServer(BackgroundServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/orders"
        self.bodies, self.headers = [], []
        self.answer = lambda request: request.reply(b"<b>shipped</b>")
        self.hung_up = threading.Event()

    def never_answer(self, request):
        request.rfile.read(1)
        self.hung_up.set()


def files_holding(text, folder):
    return [path for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]
