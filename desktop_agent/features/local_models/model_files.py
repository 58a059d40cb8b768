"""In a session and in the settings, a GGUF file is a model whose address is the file's path."""

import hashlib
import os
from pathlib import Path

from desktop_agent.config.settings import Connection
from desktop_agent.core.model.provider import Model

FILE_PROTOCOL = "gguf"


def names_a_file(name: str) -> bool:
    return name.lower().endswith(".gguf")


def model_in(path: Path, connection: str = "") -> Model:
    return Model(name=path.stem, protocol=FILE_PROTOCOL, base_url=str(path), connection=connection)


def connection_to(path: Path) -> Connection:
    mark = hashlib.sha256(os.fsencode(path)).hexdigest()[:8]
    return Connection(f"file-{mark}", "This computer", FILE_PROTOCOL, str(path), models=(path.stem,))


def model_on(connection: Connection, name: str) -> Model:
    if connection.protocol == FILE_PROTOCOL:
        return model_in(Path(connection.base_url), connection.id)
    return Model(name=name, protocol=connection.protocol, base_url=connection.base_url, connection=connection.id)
