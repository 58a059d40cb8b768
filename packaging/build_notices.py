"""THIRD-PARTY-NOTICES.txt: the licence of everything that the bundle carries."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from dev_environment import SetupError

FILE_NAME = "THIRD-PARTY-NOTICES.txt"
_TEXTS = Path(__file__).with_name("licences")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their bills list tools under the GPL, and much else that the bundle leaves out.
_BILLS_OF_MORE = {"pyside6_essentials", "shiboken6"}
_OPENING = """\
Desktop Agent is under the MIT licence, in LICENSE. It carries the software below, each part under its own licence.
At the end are the Apache License 2.0, the GPL, the LGPL, the MPL, and the licences of packages that come without one.
Any other that is only named is at https://spdx.org/licenses/. The source of each Rust crate, those under the MPL among
them, is in Rust's public registry under its name and version."""
_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors.

Desktop Agent uses Qt and Qt for Python (PySide6 and Shiboken6), unchanged, under version 3 of the GNU Lesser General
Public License. They are separate shared libraries, in the folders PySide6 and shiboken6 of the installed app. You may
replace them with your own compatible builds, and reverse engineer the app to debug such changes.

Their source: https://download.qt.io/official_releases/qt/ and https://download.qt.io/official_releases/QtForPython/
The licences of what Qt itself contains, such as ICU and HarfBuzz: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""
_WITH_PYTHON = """\
Python's modules use libraries such as bzip2, libffi, Expat, zlib and OpenSSL.
Their notices are at the end, under Incorporated-in-Python, and at https://docs.python.org/3/license.html"""
_WITH_RE2 = """\
google-re2 has Abseil (Copyright The Abseil Authors, Apache License 2.0) and pybind11 (Copyright (c) 2016 Wenzel Jakob,
BSD-3-Clause) compiled into it."""
_LAUNCHER = """\
Copyright (c) the PyInstaller Development Team. The launcher is under the GPL 2.0 or later, with an exception that lets
it be distributed in any program. Its start-up hooks are under the Apache License 2.0."""


def write_notices(folder: Path, libraries: Iterable[metadata.Distribution]) -> Path:
    sections = [
        (f"Qt {metadata.version('PySide6-Essentials')}", _QT),
        (f"Python {platform.python_version()}", f"{_python_licence()}\n\n{_WITH_PYTHON}"),
        ("PyInstaller", _LAUNCHER),
        ("Abseil and pybind11", _WITH_RE2),
        *((f"{library.name} {library.version}", "\n\n".join(_about(library))) for library in libraries),
        *((text.stem, text.read_text("utf-8")) for text in sorted(_TEXTS.glob("*.txt"))),
    ]
    parts = [_OPENING, *(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.rstrip()}" for title, text in sections)]
    (path := folder / FILE_NAME).write_text("\n\n".join(parts) + "\n", "utf-8")
    return path


def _python_licence() -> str:
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        for path in folder.glob("LICENSE*.txt"):
            return path.read_text("utf-8", "replace")
    raise SetupError("This Python has no LICENSE.txt, which the bundle must carry. Build with one from python.org.")


def _about(library: metadata.Distribution) -> Iterator[str]:
    def stated(*fields: str) -> list[str]:
        return [
            value for field in fields for value in library.metadata.get_all(field) or () if value not in ("", "UNKNOWN")
        ]

    classified = [line.rpartition(" :: ")[2] for line in stated("Classifier") if line.startswith("License")]
    names = stated("License-Expression") or stated("License") or classified
    files = [file for file in library.files or () if file.parts[0].endswith(".dist-info")]
    texts = [file for file in files if _LICENCE_FILE.search("/".join(file.parts[1:]))]
    if not names and not texts:
        raise SetupError(f"{library.name} states no licence, so it cannot be bundled.")
    yield "\n".join([*(f"Licence: {name}" for name in names), *stated("Author", "Home-page", "Project-URL")])
    yield from (file.read_binary().decode("utf-8", "replace").replace("\r\n", "\n").rstrip() for file in texts)
    if library.name.lower().replace("-", "_") in _BILLS_OF_MORE:
        return
    bills = [file for file in files if "sboms" in file.parts and file.suffix == ".json"]
    if parts := sorted({part for bill in bills for part in _components(bill.read_binary())}):
        yield "\n".join(["Its makers list these parts:", *parts])


def _components(bill: bytes) -> Iterator[str]:
    """From a CycloneDX bill of materials, which names what is compiled into a wheel."""
    for part in json.loads(bill).get("components", ()):
        licences = [entry.get("expression") or entry.get("license", {}).get("id") for entry in part.get("licenses", ())]
        if any(licences) and part.get("scope") != "excluded":
            doubt = " (optional: not every build has it)" if part.get("scope") == "optional" else ""
            yield f"  {part['name']} {part.get('version', '')}: {', '.join(filter(None, licences))}{doubt}"
