"""Random trees of files, random changes to them, and an exact picture of a tree to compare with."""

import hashlib
import os
import random
import shlex
import stat
import sys
from pathlib import Path

POSIX = sys.platform != "win32"

_NAMES = ["a", "b", "notes.txt", "with space.md", "-dash", ".hidden", "résumé.doc", "日本語", "build", "x.log", "it's"]
if POSIX:
    _NAMES += ["new\nline", "star*", "back\\slash", "trailing. "]
if sys.platform == "linux":
    _NAMES += [os.fsdecode(b"latin\xe9"), "A", "n" * 250]
_FILE_MODES = [0o644, 0o644, 0o600, 0o755, 0o444, 0o640, 0o4755] if POSIX else [0o666, 0o444]
_FOLDER_MODES = [0o755, 0o755, 0o700, 0o775, 0o1777]


def picture(root: Path) -> dict[str, tuple]:
    """Everything that undo promises to restore: kinds, bytes, modes, files' times, links and empty folders."""
    found = {}
    for path in entries(root, repositories=True):
        status = path.lstat()
        if path.is_symlink():
            details = ("link", os.readlink(path))  # noqa: PTH115
        elif path.is_dir():
            details = ("folder", oct(stat.S_IMODE(status.st_mode)))
        else:
            digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
            details = ("file", oct(stat.S_IMODE(status.st_mode)), status.st_mtime_ns, status.st_size, digest)
        found[path.relative_to(root).as_posix()] = details
    return found


def differences(one: dict[str, tuple], other: dict[str, tuple]) -> dict[str, tuple]:
    """Empty if two pictures are the same. It reads better in a failure than the pictures do."""
    return {
        path: (one.get(path), other.get(path)) for path in sorted({*one, *other}) if one.get(path) != other.get(path)
    }


def entries(root: Path, *, repositories: bool = False) -> list[Path]:
    found = []
    for path in sorted(root.iterdir()):
        if repositories or path.name != ".git":
            found.append(path)
            if is_folder(path):
                found += entries(path, repositories=repositories)
    return found


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def grow(root: Path, chance: random.Random, size: int = 30) -> None:
    """Odd names, links, modes, empty folders, ignored files and a nested repository."""
    (root / ".gitignore").write_text("*.log\nbuild/\n")
    (root / "ignored.log").write_bytes(b"one\r\ntwo\n")
    make_repository(root / "vendor")
    for _ in range(size):
        path, kind = free_path(root, chance), chance.random()
        if kind < 0.3:
            path.mkdir()
            if POSIX:
                path.chmod(chance.choice(_FOLDER_MODES))
        elif kind < 0.4 and POSIX:
            path.symlink_to(chance.choice(["a", "missing", "../b", "./notes.txt", "-"]))
        else:
            path.write_bytes(content(chance))
            os.utime(path, ns=(0, chance.randrange(10**15, 10**16) * 100))
            path.chmod(chance.choice(_FILE_MODES))


def make_repository(folder: Path) -> None:
    """Shaped like one, so that no git is needed."""
    for name in ("objects/ab", "refs/heads", "refs/tags"):
        (folder / ".git" / name).mkdir(parents=True)
    (folder / ".git/HEAD").write_text("ref: refs/heads/main\n")
    (folder / ".git/refs/heads/main").write_text("abcdef\n")
    (folder / ".git/objects/ab/cdef").write_bytes(b"x\x01object")
    (folder / ".git/objects/ab/cdef").chmod(0o444)
    (folder / "code.py").write_text("print()\n")


def content(chance: random.Random) -> bytes:
    return chance.randbytes(chance.choice([0, 4, 4, 4, 100, 5000] * 4 + [300_000]))


def free_path(root: Path, chance: random.Random, *, outside: Path | None = None) -> Path:
    folders = [root, *filter(is_folder, entries(root))]
    folders = [each for each in folders if not (outside and each.is_relative_to(outside)) and len(bytes(each)) < 600]
    while os.path.lexists(path := chance.choice(folders) / chance.choice([*_NAMES, f"file{chance.randrange(999)}"])):
        pass
    return path


def random_moves(root: Path, chance: random.Random) -> list[tuple[Path, Path]]:
    """A plan that can be made in order, where each target's missing folders are made first."""
    one, other = _two_apart(root, chance)
    spare = root / f"spare{chance.randrange(10**6)}"
    plans = [
        [(one, free_path(root, chance, outside=one))],
        [(one, spare / "deeper" / one.name), (other, spare / "other")],
        [(one, spare), (other, one), (spare, other)],
        [(one, spare), (other, one)],
        [(one, spare), (spare, one / "inside")],
    ]
    if is_folder(one) and (inner := entries(one)):
        plans.append([(one, spare), (spare / inner[0].name, one), (other, spare / "made" / "other")])
    return chance.choice(plans)


def random_command(root: Path, chance: random.Random) -> str:
    """For a POSIX shell, run in `root`. Parts of it may fail."""
    one, other = _two_apart(root, chance)
    a, b, new = (shlex.quote(str(path)) for path in (one, other, free_path(root, chance, outside=one)))
    spare = f"spare{chance.randrange(10**6)}"
    return chance.choice(
        [
            f"rm -rf {a}",
            f"mv {a} {new}",
            f"mv {a} {new}; echo again > {a}",
            f"rm -rf {b}; mv {a} {b}",
            f"mv {a} {spare}; mv {b} {a}; mv {spare} {b}",
            f"mv {a} {spare}; mv {b} {a}",
            f"mv {a} {spare}; mkdir {a}; mv {spare} {a}/inside",
            f"mkdir -p {spare}/deep/empty; mv {a} {spare}/deep/it; echo new > {spare}/new",
            f"test ! -L {a} && mv {a}/* {a}/.hidden . ; rm -rf {a}",
            f"cp -RP {a} {new}",
            f"test ! -L {a} && echo more >> {a}",
            f"test ! -L {a} && printf same > {a}",
            f"test ! -L {a} && chmod {chance.choice(['700', '755', '751'])} {a}",
            f"test ! -L {a} && touch {a}",
            f"rm -rf {a}; mkdir {a}; echo inner > {a}/inner",
            f"rm -rf {a}; echo file > {a}",
            f"rm -rf {a}; ln -s elsewhere {a}",
        ]
    )


def _two_apart(root: Path, chance: random.Random) -> tuple[Path, Path]:
    found = [*entries(root), root / "absent", root / "missing too"] if len(list(root.iterdir())) < 3 else entries(root)
    while True:
        one, other = chance.sample(found, 2)
        if not one.is_relative_to(other) and not other.is_relative_to(one):
            return one, other
