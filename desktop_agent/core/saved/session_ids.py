"""This module makes and checks session ids, which are also folder names."""

import re
import secrets
import time
from pathlib import Path

from desktop_agent.core.base.errors import SessionError

_ID = re.compile(r"[A-Za-z0-9_][A-Za-z0-9._-]{0,99}(?<!\.)")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def new_session_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"


def is_session_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and not _WINDOWS_DEVICE.fullmatch(text)


def session_folder(sessions: Path, session_id: str) -> Path:
    if not is_session_id(session_id):
        raise SessionError(
            f"{session_id[:120]!r} is not a session id. Use up to 100 letters, digits, dashes, underscores and inner "
            "dots, and no device name such as NUL."
        )
    return sessions / session_id
