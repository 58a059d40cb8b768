"""python -m tests.formats.make_2 NAME

Makes a home like tests/formats/homes/2 with the code of the first release, which it takes from git, and freezes it as
tests/formats/homes/NAME. Needs Linux and bubblewrap, which gives the run a made-up place, so that no path of yours is
stored.
"""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.features.knowledge.samples import pdf
from tests.formats.frozen import FILE_TIME, HOMES, PLACE

_RELEASE = "3088365"
_CHECKOUT = Path(__file__).parents[2]
_FILES = {
    "books/rent.txt": b"Rent: 1200\nPaid: no\n",
    "books/lamp.txt": b"Lamp, 40\n",
    "books/spare.txt": b"Not needed\n",
    "books/sums.txt": b"1240\n",
    "books/draft.txt": b"A draft\n",
    "books/ink.txt": b"Ink, 12\n",
    "inbox/invoice.txt": b"Gas, 60\n",
    "letters/ann.txt": b"Dear Ann\n",
    "letters/kept.txt": b"Left alone\n",
    "letters/old/bob.txt": b"Dear Bob\n",
    "papers/lease.pdf": pdf("The flat has two rooms.", "The deposit is three months of rent."),
    "papers/notes.txt": "Die Kündigungsfrist ist ein Monat.\n".encode(),
}


def unpack_release(folder):
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=_CHECKOUT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    for name in ("bank.py", "use_first_release.py"):
        shutil.copy(Path(__file__).with_name(name), folder / "tests/formats")


def use_release(release, place):
    variables = {"DESKTOP_AGENT_HOME": f"{PLACE}/home", "HOME": PLACE, "DESKTOP_AGENT_LOCAL_PORTS": "none"}
    variables["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    elsewhere = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", Path(PLACE).parent, "--bind", place, PLACE]
    # The processes that read documents would otherwise import the installed package, which is today's.
    elsewhere += ["--ro-bind", release / "desktop_agent", _CHECKOUT / "desktop_agent"]
    command = [*elsewhere, sys.executable, "-m", "tests.formats.use_first_release"]
    subprocess.run(command, cwd=release, env=os.environ | variables, check=True)


def freeze(place, target):
    for path in filter(Path.is_file, place.rglob("*")):
        relative = path.relative_to(place)
        passing = path.name.endswith(("lock", "-journal", "reserve")) or relative.parts[0].startswith(".")
        if passing or relative.parts[:2] in (("home", "cache"), ("home", "logs")):
            continue
        copy, content = target / relative, path.read_bytes()
        if path.suffix.startswith(".sqlite"):
            copy, content = copy.with_name(f"{copy.name}.gz"), gzip.compress(content, mtime=0)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)


def main():
    if len(sys.argv) != 2:
        return __doc__
    if (target := HOMES / sys.argv[1]).exists():
        return f"{target} exists, and a frozen home never changes. Choose a new name."
    os.umask(0o022)
    with tempfile.TemporaryDirectory() as release, tempfile.TemporaryDirectory() as place:
        for name, content in _FILES.items():
            (path := Path(place, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            os.utime(path, (FILE_TIME, FILE_TIME))
        unpack_release(Path(release))
        use_release(Path(release), Path(place))
        return freeze(Path(place), target)


if __name__ == "__main__":
    sys.exit(main())
