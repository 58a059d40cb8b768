"""What goes into the bundle, and what stays out."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Collection, Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# These need Tk or a terminal, serve only Python's own development, or link to libraries under the GPL.
_UNWANTED_STANDARD = (
    "antigravity this idlelib tkinter _tkinter turtle turtledemo test lib2to3 ensurepip venv distutils pydoc_data "
    "curses _curses _curses_panel readline _gdbm _dbm nis crypt _crypt ossaudiodev spwd msilib _msi __phello__"
)
# Importing mcp.cli ends the process, and on Windows PyInstaller imports every package. pywin32's dialogs need MFC.
_UNWANTED_OTHERS = (
    "mcp.cli pywin win32ui setuptools pkg_resources pip PyInstaller PIL.ImageQt PySide6.QtNetwork "
    "urllib3.contrib.emscripten"
)
EXCLUDED_MODULES = (*_UNWANTED_STANDARD.split(), *_UNWANTED_OTHERS.split())
# Of these, only what is imported is taken.
_TAKEN_IN_PART = {"pyside6-essentials", "shiboken6", "pywin32", "uv"}
_UNWANTED_PARTS = {"test", "tests", "__pycache__", "__pyinstaller", "_pyinstaller", "includes"}
_CODE = re.compile(r"\.(py[cdix]?|px[di]|[ch]|typed|pth|dll|exe|dylib|so(\.[\d.]+)?)$")

_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland[\w-]*|windows|cocoa|offscreen)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|imageformats/(lib)?q(gif|ico|jpeg|svg|tiff|webp)\."
    r"|(iconengines|platformthemes|styles|wayland-decoration-client)/"
    r"|wayland-shell-integration/libxdg-shell"
)
# What the plugins that are left out bring along. The window draws without OpenGL.
_UNUSED_QT = re.compile(r"Qt6?(Network|Qml|Quick|VirtualKeyboard|Pdf|OpenGL|EglF[Ss]|WlShell)|opengl32sw")
# Their file names differ between Linux distributions. Every other system library is the host's own.
_CARRIED_LIBRARIES = ("libpython", "libbz2.", "libffi.", "libmpdec.")


def distributions(root: Path) -> list[metadata.Distribution]:
    """The app's dependencies on this system, and theirs."""
    declared = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    waiting, seen = [(line, "") for line in declared], set()
    while waiting:
        line, chosen = waiting.pop()
        needed = Requirement(line)
        if needed.marker and not needed.marker.evaluate({"extra": chosen}):
            continue
        for extra in ("", *needed.extras):
            if (key := (canonicalize_name(needed.name), extra)) not in seen:
                seen.add(key)
                waiting += [(further, extra) for further in metadata.requires(needed.name) or ()]
    return [metadata.distribution(name) for name in sorted({name for name, _ in seen})]


def modules(root: Path, libraries: Iterable[metadata.Distribution]) -> list[str]:
    """All of them, since users' scripts may import what the app never does."""
    files: list[PurePath] = [path.relative_to(root) for path in (root / "desktop_agent").rglob("*.py")]
    files += [file for library in libraries for file in _files(library)]
    standard = Path(sysconfig.get_path("stdlib"))
    packages = set(filter(find_spec, sys.stdlib_module_names - set(EXCLUDED_MODULES)))
    files += [path.relative_to(standard) for name in packages for path in (standard / name).rglob("*.py")]
    return sorted(packages | {name for file in files if (name := _module_name(file))})


def data_files(root: Path, libraries: Iterable[metadata.Distribution]) -> Iterator[tuple[str, str]]:
    """Each file, and the folder of the bundle that it goes to."""
    for path in (path for folder in ("docs", "resources", "skills") for path in (root / folder).rglob("*")):
        if path.is_file() and path.suffix not in (".pyc", ".ts"):
            yield str(path), str("desktop_agent/_bundled" / path.relative_to(root).parent)
    for library in libraries:
        for file in _files(library):
            about = file.parts[0].endswith(".dist-info")
            if file.name in ("METADATA", "entry_points.txt") if about else not _CODE.search(file.name):
                yield str(library.locate_file(file)), str(file.parent)


def uv_program() -> Path:
    library = metadata.distribution("uv")
    recorded = [Path(str(library.locate_file(file))) for file in library.files or () if file.name in ("uv", "uv.exe")]
    # `pip install --target` moves programs to bin/ after it has recorded them.
    moved = Path(str(library.locate_file("bin"))) / recorded[0].name
    return (recorded[0] if recorded[0].is_file() else moved).resolve(strict=True)


def is_wanted(place: str, languages: Collection[str]) -> bool:
    """Judges what PyInstaller found, by its place in the bundle."""
    path = PurePath(place)
    if path.parts[0].endswith(".dist-info"):
        return path.name in ("METADATA", "entry_points.txt")
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return bool(_QT_PLUGINS.match("/".join(path.parts[-2:])))
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.stem in {f"qtbase_{language}" for language in languages}
    return not _UNUSED_QT.search(place)


def is_the_hosts(place: str, kind: str) -> bool:
    """On Linux, a copy of a library such as GL, glib or OpenSSL would not match the host's drivers and settings."""
    # A wheel's libraries stay in their package's folder.
    return kind == "BINARY" and "/" not in place and not place.startswith(_CARRIED_LIBRARIES)


def _files(library: metadata.Distribution) -> list[metadata.PackagePath]:
    if canonicalize_name(library.name) in _TAKEN_IN_PART:
        return []
    return [file for file in library.files or () if file.parts[0] != ".." and not _UNWANTED_PARTS & set(file.parts)]


def _module_name(file: PurePath) -> str | None:
    if not re.search(r"\.(py|pyd|(abi3|cpython-[\w-]+)\.so)$", file.name) or _UNWANTED_PARTS & set(file.parts):
        return None
    parts = [*file.parts[:-1], file.name.partition(".")[0]]
    name = ".".join(parts).removesuffix(".__init__")
    excluded = any(f"{name}.".startswith(f"{each}.") for each in EXCLUDED_MODULES)
    return name if all(re.fullmatch(r"\w+", part) for part in parts) and not excluded else None
