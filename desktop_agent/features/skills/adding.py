"""This module puts new skills, and those of a folder or a zip file, in the user's folder. It overwrites nothing."""

import contextlib
import json
import os
import re
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from desktop_agent.core.base.wording import byte_size, printable
from desktop_agent.workspace.paths.systems import kind_of
from .finding import SKIPPED, Finder
from .skill import DESCRIPTION_LIMIT, FILE_NAME, STANDARD_NAME, Problem, Skill, SkillError

MOST_FILES = 5_000
MOST_BYTES = 200_000_000
_DEEPEST = 20
# These are refused everywhere, since on Windows they name a drive, a stream or a device.
_UNSAFE_PART = re.compile(r"[. ]+|.*[:\x00-\x1f].*|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE | re.DOTALL)


def create(name: str, description: str, instructions: str, skills_folder: Path) -> Path:
    """Save a new skill and return its SKILL.md, or raise SkillError. This blocks."""
    description = " ".join(description.split())
    if not STANDARD_NAME.fullmatch(name) or _UNSAFE_PART.fullmatch(name):
        raise SkillError("Give it a name of up to 64 lower-case letters, digits and hyphens, such as weekly-report.")
    if not 0 < len(description) <= DESCRIPTION_LIMIT:
        raise SkillError(f"Say when to use it, in up to {DESCRIPTION_LIMIT:,} characters.")
    if not instructions.strip():
        raise SkillError("Write the instructions that the agent should follow.")
    # A JSON string is YAML too.
    head = f'name: "{name}"\ndescription: {json.dumps(description, ensure_ascii=False)}'
    with _staging(skills_folder) as stage:
        (stage / name).mkdir()
        (stage / name / FILE_NAME).write_bytes(f"---\n{head}\n---\n\n{instructions.strip()}\n".encode(errors="replace"))
        _move_in({name: stage / name}, skills_folder)
    return skills_folder / name / FILE_NAME


def install(source: Path, skills_folder: Path) -> tuple[list[str], list[Problem]]:
    """Return the names installed and what in the source did not load, or raise SkillError. This blocks."""
    with _staging(skills_folder) as stage:
        copy = _Copy(stage / (source.stem.strip(". ") or "skill"))
        if not source.is_dir():
            copy.unzip(source)
        elif stage.is_relative_to(source.resolve()):
            raise SkillError("That folder holds your skills folder. Choose the folder of one skill.")
        else:
            copy.folder(source)
        finder = Finder({})
        finder.search(copy.root, "user")
        failures = [Problem(source / each.file.relative_to(copy.root), each.reason) for each in finder.failures]
        failures += [
            Problem(source / link, "It is a link or a special file, so it was left out.") for link in copy.left
        ]
        if not finder.skills:
            why = str(failures[0]) if failures else f"There is no {FILE_NAME} in {printable(source.name)}."
            raise SkillError(f"Nothing was installed. {why}")
        _move_in(_outermost(finder.skills), skills_folder)
    return sorted(skill.name for skill in finder.skills), failures


@contextlib.contextmanager
def _staging(skills_folder: Path) -> Iterator[Path]:
    """Make a temporary folder beside the skills folder, so that no scan finds half a skill."""
    try:
        skills_folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        parent = skills_folder.resolve().parent
        with tempfile.TemporaryDirectory(prefix=".skill-", dir=parent, ignore_cleanup_errors=True) as stage:
            yield Path(stage)
    except OSError as error:
        raise SkillError(f"The skill was not added: {error.strerror or error}.") from error


def _outermost(skills: list[Skill]) -> dict[str, Path]:
    folders, chosen = {skill.folder for skill in skills}, dict[str, Path]()
    for skill in skills:
        # Collections often hold a copy of each skill for each agent. The one nearest the top is taken.
        if folders.isdisjoint(skill.folder.parents):
            chosen.setdefault(skill.name, skill.folder)
    return chosen


def _move_in(folders: dict[str, Path], skills_folder: Path) -> None:
    for name in folders:
        if os.path.lexists(skills_folder / name):
            raise SkillError(f"You have a skill named {name} already. Remove or rename its folder first.")
    for name, folder in folders.items():
        folder.rename(skills_folder / name)


class _Copy:
    """A copy holds only ordinary files, all below `root` and within the limits."""

    def __init__(self, root: Path) -> None:
        root.mkdir()
        self.root = root
        self.left: list[str] = []
        self._files = self._bytes = 0

    def folder(self, source: Path, parts: tuple[str, ...] = ()) -> None:
        for path in source.iterdir():
            if path.name in SKIPPED:
                continue
            status, here = path.lstat(), (*parts, path.name)
            self._count(here)
            if kind_of(status) == "folder":
                self.folder(path, here)
            elif kind_of(status) == "file":
                with path.open("rb") as content:
                    self._write(here, content, status.st_mode)
            else:
                self.left.append("/".join(here))

    def unzip(self, source: Path) -> None:
        if source.stat().st_size > MOST_BYTES:
            raise _too_large()
        try:
            with zipfile.ZipFile(source) as archive:
                for member in archive.infolist():
                    self._extract(archive, member)
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
            raise SkillError(f"{printable(source.name)} is not a zip file, or is damaged.") from error
        except RuntimeError as error:
            raise SkillError("It has a password, or is packed in an unusual way. Unpack it first.") from error

    def _extract(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
        name, mode = member.filename.replace("\\", "/"), member.external_attr >> 16
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.startswith("/") or any(map(_UNSAFE_PART.fullmatch, parts)):
            raise SkillError(f"Nothing was installed, because it has an unsafe path: {printable(name[:200])}")
        if name.endswith("/") or not parts or SKIPPED.intersection(parts):
            return
        self._count(parts)
        if stat.S_ISLNK(mode):
            self.left.append(name)
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # Python unpacks the other kinds without a bound on the memory that they take.
            raise SkillError("It is packed in an unusual way. Unpack it first.")
        else:
            with archive.open(member) as content:
                self._write(parts, content, mode)

    def _count(self, parts: tuple[str, ...]) -> None:
        self._files += 1
        if self._files > MOST_FILES or len(parts) > _DEEPEST:
            raise _too_large()

    def _write(self, parts: tuple[str, ...], content: IO[bytes], mode: int) -> None:
        target = self.root.joinpath(*parts)
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("wb") as file:
            # Counted as it comes, since a zip file can misstate its sizes.
            while chunk := content.read(1 << 20):
                self._bytes += len(chunk)
                if self._bytes > MOST_BYTES:
                    raise _too_large()
                file.write(chunk)
        if mode & stat.S_IXUSR:
            target.chmod(0o755)


def _too_large() -> SkillError:
    return SkillError(
        f"Nothing was installed. The limits are {MOST_FILES:,} files, {byte_size(MOST_BYTES)} and {_DEEPEST} levels "
        "of folders. To use a larger collection where it is, add its folder."
    )
