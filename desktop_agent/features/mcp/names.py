"""Tools get names that every provider takes. Each depends only on its server and tool, so it never changes."""

import hashlib
import re

PREFIX = "mcp__"
_LONGEST = 64
_UNFIT = re.compile(r"[^A-Za-z0-9_-]")


def stem(server: str) -> str:
    """Return what the names of all the server's tools begin with."""
    return PREFIX + _UNFIT.sub("_", server)[:20]


def model_name(server: str, tool: str) -> str:
    plain = f"{PREFIX}{server}__{tool}"
    ambiguous = "__" in server or server.endswith("_")
    if len(plain) <= _LONGEST and not _UNFIT.search(plain) and not ambiguous:
        return plain
    digest = hashlib.sha256(ascii((server, tool)).encode()).hexdigest()[:8]
    return f"{stem(server)}__{_UNFIT.sub('_', tool)}"[: _LONGEST - 9] + f"_{digest}"
