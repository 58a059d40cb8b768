"""This module converts a copy of a file with the user's LibreOffice, in a profile that runs and fetches nothing."""

import atexit
import base64
import contextlib
import json
import os
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from desktop_agent.core.base.threads import abandoned, start_daemon
from desktop_agent.documents.document import MOST_SECONDS
from desktop_agent.documents.pool import POOL, raise_if_stopped
from desktop_agent.workspace.commands.environment.variables import command_environment
from desktop_agent.workspace.commands.trees.tree import Launch, start_tree

# It names the program, or is "none" to do without.
PROGRAM_VARIABLE = "DESKTOP_AGENT_LIBREOFFICE"
_POLL_SECONDS = 0.05
_LINKS_CUT = "Anything that the file only links to, such as a picture on the web, is left out."
_SETTINGS = {
    "Office.Common/Security/Scripting": {
        "DisableMacrosExecution": "true",
        "DisableActiveContent": "true",
        # A linked picture would otherwise be fetched from the web, or from any folder of the user's.
        "BlockUntrustedRefererLinks": "true",
    },
    # Links to the web go to a proxy whose name is no address, so they fail before any connection is made.
    "Inet/Settings": {"ooInetProxyType": "2", "ooInetNoProxy": ""}
    | {f"ooInet{scheme}ProxyName": "[" for scheme in ("HTTP", "HTTPS", "FTP")}
    | {f"ooInet{scheme}ProxyPort": "1" for scheme in ("HTTP", "HTTPS", "FTP")},
    # For these two, the numbers that mean "never" differ.
    "Office.Writer/Content/Update": {"Link": "0"},
    "Office.Calc/Content/Update": {"Link": "1"},
}
# Naming the filter keeps a web page or RTF under another name out. Those two fetch links whatever the settings say.
_FILTERS = {
    ".docx": "MS Word 2007 XML",
    ".doc": "MS Word 97",
    ".odt": "writer8",
    ".rtf": "Rich Text Format",
    ".pptx": "Impress MS PowerPoint 2007 XML",
    ".ppt": "MS PowerPoint 97",
    ".odp": "impress8",
    ".xlsx": "Calc MS Excel 2007 XML",
    ".xlsb": "Calc MS Excel 2007 Binary",
    ".xls": "MS Excel 97",
    ".ods": "calc8",
}
# A profile serves one process at a time.
_profile_lock = threading.Lock()


@dataclass(frozen=True)
class Converted:
    content: bytes
    # A sentence on what was left out, or "".
    caveat: str


def find_libreoffice() -> Path | None:
    """Return the program, or None if it is not installed. This blocks."""
    if chosen := os.environ.get(PROGRAM_VARIABLE):
        candidates = [Path(chosen)]
    elif sys.platform == "win32":
        folders = (os.environ.get(name, "") for name in ("ProgramFiles", "ProgramFiles(x86)"))
        candidates = [Path(folder, "LibreOffice/program/soffice.com") for folder in folders]
    elif sys.platform == "darwin":
        candidates = [top / "Applications/LibreOffice.app/Contents/MacOS/soffice" for top in (Path("/"), Path.home())]
    else:
        # Not the PATH, which can lead into a folder that the agent writes to.
        candidates = [Path("/usr/local/bin/soffice"), Path("/usr/bin/soffice")]
        candidates += sorted(Path("/opt").glob("libreoffice*/program/soffice"), reverse=True)
    return next((path for path in candidates if path.is_absolute() and os.access(path, os.X_OK)), None)


def converted(content: bytes, name: str, target: str, stop: threading.Event | None = None) -> Converted | None:
    """Convert the content to `target`, such as "pdf". Return None if LibreOffice is missing, fails or must not see it.

    This blocks, and raises DocumentError if it is stopped or the file is unreadable.
    """
    if not find_libreoffice() or not (safe := POOL.ask("render.links:safe_copy", content, name, {}, stop)):
        return None
    suffix, copy, has_cut_links = safe
    result = run_libreoffice(base64.b64decode(copy), suffix, target, stop)
    return Converted(result, _LINKS_CUT if has_cut_links else "") if result else None


def pdf_filter(program: str, **options: bool) -> str:
    """Return the target for a PDF with these export options. `program` is "writer", "calc" or "impress"."""
    typed = {key: {"type": "boolean", "value": str(value).lower()} for key, value in options.items()}
    return f"pdf:{program}_pdf_Export:{json.dumps(typed)}"


def run_libreoffice(
    content: bytes, suffix: str, target: str, stop: threading.Event | None = None, *, recalculate: bool = False
) -> bytes | None:
    """Convert content whose links were cut. `suffix` is the ending that fits it."""
    if suffix not in _FILTERS or not (program := find_libreoffice()):
        return None
    stop = stop or abandoned()
    with contextlib.suppress(OSError), _profile(stop) as profile, tempfile.TemporaryDirectory(dir=profile.parent) as at:
        source, results = Path(at, f"document{suffix}"), Path(at, "results")
        source.write_bytes(content)
        (profile / "user/registrymodifications.xcu").write_text(_settings_file(recalculate), "utf-8")
        arguments = [str(program), f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore"]
        arguments += [f"--infilter={_FILTERS[suffix]}", "--convert-to", target, "--outdir", str(results), str(source)]
        environment = command_environment(()) | dict.fromkeys(("TMPDIR", "TMP", "TEMP"), at)
        if _finishes(Launch(arguments, Path(at), environment), stop):
            return (results / f"document.{target.partition(':')[0]}").read_bytes()
    raise_if_stopped(stop)
    return None


def _finishes(launch: Launch, stop: threading.Event) -> bool:
    tree, done = start_tree(launch), threading.Event()

    def watch() -> None:
        deadline = time.monotonic() + MOST_SECONDS
        while not done.wait(_POLL_SECONDS):
            if stop.is_set() or time.monotonic() > deadline:
                tree.end()
                return

    def drain() -> None:
        with tree.output:
            while tree.output.read(4096):
                pass

    start_daemon(watch)
    start_daemon(drain)
    try:
        return tree.wait().exit_code == 0
    finally:
        done.set()


@contextlib.contextmanager
def _profile(stop: threading.Event) -> Iterator[Path]:
    while not _profile_lock.acquire(timeout=_POLL_SECONDS):
        raise_if_stopped(stop)
    try:
        if not _private_folder().is_dir():
            _private_folder.cache_clear()
        user = _private_folder() / "profile/user"
        user.mkdir(parents=True, exist_ok=True)
        yield user.parent
    finally:
        _profile_lock.release()


@cache
def _private_folder() -> Path:
    """Return a folder that lasts as long as the app, since making a profile doubles the time of a conversion."""
    folder = tempfile.mkdtemp(prefix="desktop-agent-office-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _settings_file(recalculate: bool) -> str:
    # Here 0 means always and 1 means never.
    formulas = dict.fromkeys(("OOXMLRecalcMode", "ODFRecalcMode"), "0" if recalculate else "1")
    items = "".join(
        f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for path, values in (_SETTINGS | {"Office.Calc/Formula/Load": formulas}).items()
        for name, value in values.items()
    )
    return f'<?xml version="1.0"?><oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'
