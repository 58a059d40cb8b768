"""This module asks a server on this computer one small question, with no SDK, proxy or redirect."""

import json
from typing import Any

HOST = "127.0.0.1"
_MOST_BYTES = 4_000_000


def page_at(port: int, path: str, patience: float) -> Any:
    """Return the page's JSON, or None unless the answer is a 200 with JSON. This blocks."""
    import http.client

    connection = http.client.HTTPConnection(HOST, port, timeout=patience)
    try:
        connection.request("GET", path)
        with connection.getresponse() as response:
            return json.loads(response.read(_MOST_BYTES)) if response.status == 200 else None
    except (OSError, ValueError, RecursionError, http.client.HTTPException):
        return None
    finally:
        connection.close()
