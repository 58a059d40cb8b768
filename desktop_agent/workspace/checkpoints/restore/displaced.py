"""What undo removes or replaces may be the user's own work, so it goes to the trash.

It is first gathered in a visible folder in the workspace, or in the further folder that it comes from, under its own
path. That keeps a folder's files together, and leaves them where a person would look if the app dies or there is
no trash.
"""

import contextlib
import itertools
import os
import shutil
import threading
import time
from collections.abc import Collection, Iterator
from pathlib import Path

from desktop_agent.core.protocol.checkpoints import SetAside
from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.path_text import is_within, relative
from desktop_agent.workspace.checkpoints.versions import REPOSITORY
from desktop_agent.workspace.files.renaming import short_stem_and_suffix
from desktop_agent.workspace.moving.single_move import move
from desktop_agent.workspace.moving.trash import NoTrashError, move_to_trash
from .folder_access import FolderAccess, LeftAloneError

_OUTSIDE = "Other folders"
# More than this go to the trash in one folder, which is quicker and buries nothing else there.
_MOST_TRASHED_SINGLY = 50
_MOST_NAMED = 200


class Displaced:
    def __init__(self, access: FolderAccess, record: str, left_out: Collection[str]) -> None:
        self._access = access
        self._tops = access.tops
        # The same in every run, so that the next one finds what a crash left.
        self._name = f"Kept by undo {record[:6]}"
        self._named_whole = {REPOSITORY, *left_out}
        self._folders = {Path(top, self._name) for top in self._tops.all}
        self._origins: dict[Path, Path] = {}

    def take(self, path: str) -> None:
        """Take a file or link away from its place."""
        if os.lstat(path).st_nlink > 1:
            # Its other names could change it, even in the trash.
            self.copy(path)
            systems.allow_removal(Path(path))
            Path(path).unlink()
        else:
            move(Path(path), self._place_for(path))

    def copy(self, path: str) -> None:
        """Keep a copy of a file or link that is about to be replaced."""
        place = self._place_for(path)
        try:
            shutil.copyfile(path, place, follow_symlinks=False)
            systems.sync(place)
        except OSError:
            place.unlink(missing_ok=True)
            raise
        # Memory sticks and some network drives have no modes to set.
        with contextlib.suppress(OSError):
            shutil.copystat(path, place, follow_symlinks=False)

    def take_folder(self, path: str) -> None:
        """Note a folder that is about to be removed, since what is around it may need even an empty one."""
        self._place_for(path, folder=True).mkdir(exist_ok=True)

    def send_to_trash(self) -> tuple[SetAside, ...]:
        """Empty the gathered files into the trash, and say where each one is now."""
        places: dict[tuple[str, str], set[str]] = {}
        for folder in sorted(self._folders):
            with contextlib.suppress(OSError, LeftAloneError):
                if not self._access.reach(str(folder)) or not _is_folder(folder):
                    continue
                self._access.prepare(str(folder))
            self._prune(folder)
            gathered = {held: self._name_of(held, folder) for held in self._contents(folder)}
            bundle = self._trash(folder)
            refused = {held for held in gathered if os.path.lexists(held)}
            kept_in = _rename_to_keep(folder) if refused else ""
            for held, name in gathered.items():
                places.setdefault((kept_in, "") if held in refused else ("", bundle), set()).add(name)
        self._access.settle()
        return tuple(
            SetAside(tuple(sorted(names)[:_MOST_NAMED]), len(names), *place) for place, names in sorted(places.items())
        )

    def _place_for(self, path: str, *, folder: bool = False) -> Path:
        base = self._tops.around(path) or self._tops.workspace or str(Path(path).parent)
        parts = Path(path).relative_to(base).parts if is_within(path, base) else (_OUTSIDE, *Path(path).parts[1:])
        place, origin = Path(base, self._name), Path(path)
        if place not in self._folders or not _is_folder(place):
            self._folders.add(place)
            self._access.prepare(str(place))
            place.mkdir(0o700, exist_ok=True)
        for depth, name in enumerate(parts, 1):
            may_share = folder or depth < len(parts)
            place = next(p for p in _numbered(place / name) if not os.path.lexists(p) or (may_share and _is_folder(p)))
        self._access.prepare(str(place))
        pairs = zip((place, *place.parents), (origin, *origin.parents), strict=False)
        self._origins.update(itertools.islice(pairs, len(parts)))
        return place

    def _contents(self, folder: Path) -> Iterator[Path]:
        for held in _entries(folder):
            if _is_folder(held) and held.name not in self._named_whole:
                yield from self._contents(held)
            else:
                yield held

    def _name_of(self, held: Path, folder: Path) -> str:
        origin = self._origins.get(held)
        return relative(str(origin), self._tops) if origin else held.relative_to(folder).as_posix()

    def _only_leads_to_files(self, held: Path) -> bool:
        """Tell whether a gathered folder merely leads to files, because its original is still in its place."""
        origin = self._origins.get(held)
        return bool(origin and _is_folder(held) and _is_folder(origin) and held.name != REPOSITORY)

    def _trash_items(self, folder: Path) -> Iterator[Path]:
        """Yield what goes to the trash as one thing: a file, or a folder that is gone from its own place."""
        for held in _entries(folder):
            yield from self._trash_items(held) if self._only_leads_to_files(held) else [held]

    def _prune(self, folder: Path) -> None:
        """Remove the folders that hold no file, except inside one that goes to the trash whole."""
        for held in filter(_is_folder, _entries(folder)):
            if self._only_leads_to_files(held) or not _holds_a_file(held):
                self._prune(held)
        with contextlib.suppress(OSError):
            folder.rmdir()

    def _trash(self, folder: Path) -> str:
        """Return the folder's name if it went to the trash whole."""
        units = list(self._trash_items(folder))
        singly = len(units) <= _MOST_TRASHED_SINGLY
        workspace = folder.parent if self._tops.workspace else None
        for held in units if singly else [folder]:
            with contextlib.suppress(OSError, NoTrashError):
                move_to_trash(held, workspace, threading.Event(), origin=self._origins.get(held))
        self._prune(folder)
        return "" if singly else folder.name


def _rename_to_keep(folder: Path) -> str:
    """Give a folder that is to stay a name of its own, so that no later run takes it for unfinished work."""
    dated = folder.with_name(f"Kept by undo {time.strftime('%Y-%m-%d')}")
    lasting = next(each for each in _numbered(dated) if not os.path.lexists(each))
    try:
        systems.rename_without_replacing(folder, lasting)
    except OSError:
        return str(folder)
    return str(lasting)


def _holds_a_file(folder: Path) -> bool:
    return any(not _is_folder(each) or _holds_a_file(each) for each in _entries(folder))


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    stem, suffix = short_stem_and_suffix(path)
    for number in itertools.count(2):
        yield path.with_name(f"{stem} ({number}){suffix}")


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not path.is_symlink()  # noqa: PTH112


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
