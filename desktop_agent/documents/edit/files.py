"""This module loads and saves whole files, with the same checks and messages as the file tools."""

import contextlib
import os
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.documents.document import LARGEST_FILE, DocumentError
from desktop_agent.documents.package import OLE, Package
from desktop_agent.workspace.files.reading import content_on_disk, open_file
from desktop_agent.workspace.files.writing import parent_folders, save
from desktop_agent.workspace.paths.file_errors import explaining_errors
from desktop_agent.workspace.paths.judging import SCRATCH, Places, Target, judge

Name = str | os.PathLike[str]


def load(name: Name) -> bytes:
    with explaining_errors(target := _target(name)), open_file(target) as file:
        if (size := os.fstat(file.fileno()).st_size) > LARGEST_FILE:
            raise ToolError(f"{name} takes {byte_size(size)}, and the limit is {byte_size(LARGEST_FILE)}.")
        return file.read()


def open_package(content: bytes, name: Name) -> Package:
    """Open an Office file for editing. Every part is read once, so that damage shows before any work is done."""
    if content.startswith(OLE[:4]):
        raise ToolError(
            f"{name} has a password, or is in the old .xls or .doc format. "
            "Ask the user to save a copy as .xlsx or .docx, with no password."
        )
    try:
        package = Package(content, str(name))
        for part in package.parts():
            package.read(part)
    except DocumentError as error:
        raise DocumentError(error.cause, error.code, str(name)) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise ToolError(f"{name} is damaged, or is no Office file: {error}.") from error
    return package


def editable_part(package: Package, root_tag: str, kind: str) -> str:
    """Return the main part, or raise ToolError unless this is an ordinary file of that kind."""
    if package.is_strict:
        raise ToolError(
            f"{package.shown} is in the Strict Open XML format, which can be read but not changed here. "
            f"Ask the user to save a copy as an ordinary {kind} file."
        )
    if not (part := package.main_part()) or package.xml(part).tag != root_tag:
        raise ToolError(f"{package.shown} is not an ordinary {kind} file. Ask the user to save a copy as {kind}.")
    return part


def require_suffix(name: Name, *suffixes: str) -> None:
    if Path(name).suffix.lower() not in suffixes:
        raise ToolError(f"The name {name} must end in {' or '.join(suffixes)}.")


def require_free(name: Name) -> None:
    """Raise ToolError if the file exists. An earlier draft may be replaced, since scripts are run again."""
    if os.path.lexists((target := _target(name)).given) and not _is_draft(target):
        raise ToolError(f"{name} already exists, so nothing was written. Choose another name, or delete it first.")


def save_new(contents: Mapping[Name, bytes]) -> None:
    """Create all of these files, or none of them."""
    for name in contents:
        require_free(name)
    with contextlib.ExitStack() as undo:
        for name, content in contents.items():
            with explaining_errors(target := _target(name)):
                undo.enter_context(parent_folders(target.path))
                save(target, content, expected=content_on_disk(target, LARGEST_FILE) if _is_draft(target) else None)
            undo.callback(target.path.unlink)
        undo.pop_all()


def _is_draft(target: Target) -> bool:
    return target.bounds.is_scratch(target.path)


def _target(name: Name) -> Target:
    scratch = os.environ.get(SCRATCH.removeprefix("$"))
    batch = Batch(workspace=Path.cwd(), scratch=Path(scratch) if scratch else None, seen={})
    return judge(os.fspath(name), batch, Places())
