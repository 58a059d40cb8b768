"""This module is a worker process. A request is a line of JSON and the file's bytes. A reply is a line of JSON."""

import base64
import contextlib
import faulthandler
import importlib
import json
import os
import queue
import signal
import stat
import sys
import threading
import warnings
from pathlib import Path
from typing import Any

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.paths.systems import READ_FLAGS
from .document import LARGEST_FILE, MOST_MEMORY, DocumentError, damaged, too_large

_GRACE_SECONDS = 5
_Request = tuple[dict[str, Any], bytes]


def serve(idle_seconds: float) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    # What a library prints must not get among the replies.
    os.dup2(2, 1)
    warnings.simplefilter("ignore")
    _limit_memory()
    requests: queue.SimpleQueue[_Request] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    with contextlib.suppress(queue.Empty, OSError):
        while True:
            request, content = requests.get(timeout=idle_seconds)
            _end_after(int(request["seconds"]) + _GRACE_SECONDS)
            replies.write(json.dumps(_reply(request, content), default=_as_json).encode() + b"\n")
            replies.flush()
            _end_after(0)
    os._exit(0)


def _end_after(seconds: int) -> None:
    """End the process after this long, even if a parser is stuck in C and the app has gone. 0 calls that off."""
    if sys.platform != "win32":
        signal.alarm(seconds)
    elif seconds:
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    else:
        faulthandler.cancel_dump_traceback_later()


def _listen(requests: "queue.SimpleQueue[_Request]") -> None:
    try:
        # On Windows, a read that is waiting on standard input itself blocks the loading of libraries.
        incoming = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        while line := incoming.readline():
            request = json.loads(line)
            requests.put((request, incoming.read(request["size"])))
    finally:
        # The app has gone.
        os._exit(0)


def _limit_memory() -> None:
    """Refuse one huge allocation, which could come between two of the app's own looks at this process's memory."""
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (2 * MOST_MEMORY, 2 * MOST_MEMORY))


def _reply(request: dict[str, Any], content: bytes) -> dict[str, Any]:
    try:
        content = _load(Path(request["path"])) if request["path"] else content
        return {"result": _run_job(request["job"], content, request["name"], request["options"])}
    except DocumentError as error:
        problem = error
    except ToolError as error:
        return {"refusal": str(error), "code": error.code}
    except MemoryError:
        problem = too_large(f"it needs more memory than the limit of {byte_size(MOST_MEMORY)}")
    except RecursionError:
        problem = too_large("it is nested too deeply")
    except ImportError as error:
        problem = DocumentError(f"a library is missing: {error}", "unsupported")
    except BaseException as error:  # A panic in Rust is not an Exception.
        problem = damaged(" ".join(str(error).split())[:150].rstrip(".") or type(error).__name__)
    return {"cause": problem.cause, "code": problem.code}


def _load(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise DocumentError("it is not an ordinary file", "unreadable")
        if status.st_size > LARGEST_FILE:
            raise too_large(f"it is over the limit of {byte_size(LARGEST_FILE)}")
        with os.fdopen(os.open(path, READ_FLAGS), "rb") as file:
            return file.read(status.st_size)
    except OSError as error:
        raise DocumentError(f"it cannot be opened: {error.strerror}", "unreadable") from error


def _run_job(job: str, content: bytes, name: str, options: dict[str, Any]) -> object:
    """Call a job such as "jobs:read", which names a function in this package."""
    module, _, function = job.partition(":")
    return getattr(importlib.import_module(f"{__package__}.{module}"), function)(content, name, **options)


def _as_json(value: Any) -> object:
    """Write what JSON has no form for. Bytes become base64, and a dataclass becomes an object."""
    return base64.b64encode(value).decode() if isinstance(value, bytes) else vars(value)


if __name__ == "__main__":
    serve(float(sys.argv[1]))
