"""Loading and saving whole files, with the file tools' care and messages."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT, open_file
from desktop_agent.workspace.files.writing import parent_folders, save
from desktop_agent.workspace.paths.file_errors import explaining_errors
from desktop_agent.workspace.paths.judging import Places, Target, judge

Name = str | os.PathLike[str]
LARGEST_FILE = 100_000_000


def load(name: Name) -> bytes:
    with explaining_errors(target := _target(name)), open_file(target) as file:
        if (size := os.fstat(file.fileno()).st_size) > LARGEST_FILE:
            raise ToolError(f"{name} takes {byte_size(size)}, and the limit is {byte_size(LARGEST_FILE)}.")
        return file.read()


def require_suffix(name: Name, *suffixes: str) -> None:
    if Path(name).suffix.lower() not in suffixes:
        raise ToolError(f"The name {name} must end in {' or '.join(suffixes)}.")


def require_free(name: Name) -> None:
    if os.path.lexists(_target(name).given):
        raise ToolError(f"{name} already exists, so nothing was written. Choose another name, or delete it first.")


def save_new(contents: Mapping[Name, bytes]) -> None:
    """All of them, or none."""
    for name in contents:
        require_free(name)
    with contextlib.ExitStack() as undo:
        for name, content in contents.items():
            with explaining_errors(target := _target(name)):
                undo.enter_context(parent_folders(target.path))
                save(target, content, expected=None)
            undo.callback(target.path.unlink)
        undo.pop_all()


def save_changed(name: Name, original: bytes, content: bytes, output: Name | None) -> str:
    """In place, or as the new file `output`. Gives the name that it has."""
    if output is not None:
        require_suffix(output, Path(name).suffix.lower())
        save_new({output: content})
        return str(output)
    if len(original) > WHOLE_FILE_LIMIT:
        raise ToolError(f"{name} is over {byte_size(WHOLE_FILE_LIMIT)}, too large to change in place. Pass output=.")
    with explaining_errors(target := _target(name)):
        save(target, content, expected=original)
    return str(name)


def _target(name: Name) -> Target:
    return judge(os.fspath(name), Batch(workspace=Path.cwd(), seen={}), Places())
