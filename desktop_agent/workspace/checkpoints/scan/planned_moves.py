"""This module finds which of an action's planned moves took place, from the identity of what is at their ends."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from desktop_agent.workspace.checkpoints.operations import Move, Operation, Put
from desktop_agent.workspace.checkpoints.path_text import folders_above, is_within, name_of, parent_of
from desktop_agent.workspace.checkpoints.versions import FOLDER, KIND_BITS, Version, glance
from desktop_agent.workspace.paths.letter_case import folded


class Identity(NamedTuple):
    kind: int
    device: int
    inode: int
    # Inodes are soon used again. A folder goes without these, as they follow what is put in it.
    size: int
    modified: int


class _Renames:
    """This tracks where paths would be found on the disk if some moves had been made."""

    def __init__(self) -> None:
        self._places: dict[str, str | None] = {}
        self._above: set[str] = set()

    def real(self, path: str) -> str | None:
        for each in (path, *folders_above(path)):
            if each in self._places:
                place = self._places[each]
                return place and place + path[len(each) :]
        return path

    def move(self, source: str, target: str) -> None:
        moved = {target: self.real(source)}
        for end in (source, target):
            if end in self._above:
                for inner in [each for each in self._places if each != end and is_within(each, end)]:
                    place = self._places.pop(inner)
                    if end == source:
                        moved[target + inner[len(source) :]] = place
        for path, place in {source: None, **moved}.items():
            self.set(path, place)

    def set(self, path: str, place: str | None) -> None:
        self._places[path] = place
        self._above.update(folders_above(path))


def identify_ends(moves: Sequence[tuple[str, str]]) -> dict[str, Identity | None]:
    """Record what is at the ends of the moves. Call this before they are made."""
    paths: set[str | None] = set()
    planned = _Renames()
    for source, target in moves:
        for path in (source, target, *folders_above(target)):
            paths.update((path, planned.real(path)))
        planned.move(source, target)
    twins = _case_twins(moves)
    return {path: _identify(path, twins) for path in paths if path}


def moves_made(moves: Sequence[tuple[str, str]], before: Mapping[str, Identity | None]) -> list[Operation]:
    """Return the moves that took place, with the folders that were made for them."""
    made = _find_made(moves, before)
    operations: list[Operation] = []
    done = _Renames()
    new_folder = "\0"

    def note_new_folders(target: str, *, surely: bool) -> None:
        for folder in reversed(list(folders_above(target))):
            origin = done.real(folder)
            if origin == new_folder or (origin and not origin.startswith(new_folder) and before.get(origin, True)):
                continue
            found = glance(folder) if os.path.lexists(folder) else None
            if found and found.kind == FOLDER:
                operations.append(Put(folder, None, found))
            elif surely:
                operations.append(Put(folder, None, Version(FOLDER | 0o755, 0, 0, 0, 0)))
            done.set(folder, new_folder)

    for index, (source, target) in enumerate(moves):
        if index in made:
            note_new_folders(target, surely=True)
            is_folder = made[index].kind == FOLDER
            operations.append(Move(source, target, is_folder, made[index].inode if is_folder else made[index].modified))
            done.move(source, target)
    for index, (_, target) in enumerate(moves):
        if index not in made:
            note_new_folders(target, surely=False)
    return operations


def _find_made(moves: Sequence[tuple[str, str]], before: Mapping[str, Identity | None]) -> dict[int, Identity]:
    # A move takes what an earlier one brought or, if that one failed, what was there from the start.
    candidates: list[set[Identity]] = []
    planned = _Renames()
    for source, target in moves:
        candidates.append({found for path in (source, planned.real(source)) if (found := before.get(path or ""))})
        planned.move(source, target)

    known, twins = set(before.values()), _case_twins(moves)
    made: dict[int, Identity] = {}
    taken_back = _Renames()
    for index, (source, target) in reversed(list(enumerate(moves))):
        arrived, stayed = (_identify(taken_back.real(end), twins) for end in (target, source))
        if arrived is None or arrived == stayed:
            continue
        # Between drives, a copy arrives. A folder may be half deleted by then, so it counts even if it also stayed.
        is_copy = arrived not in known and any(arrived.kind == each.kind for each in candidates[index])
        if arrived in candidates[index] or (is_copy and (arrived.kind == FOLDER or stayed not in candidates[index])):
            made[index] = arrived
            taken_back.move(target, source)
    return made


def _case_twins(moves: Sequence[tuple[str, str]]) -> set[str]:
    ends = {end: folded(end) for move in moves for end in move}
    spellings = Counter(ends.values())
    return {end for end, form in ends.items() if spellings[form] > 1}


def _identify(path: str | None, twins: set[str]) -> Identity | None:
    if path is None:
        return None
    try:
        status = os.lstat(path)
        if path in twins and not is_spelt_so(path):
            return None
    except OSError:
        return None
    kind = status.st_mode & KIND_BITS
    details = (0, 0) if kind == FOLDER else (status.st_size, status.st_mtime_ns)
    return Identity(kind, status.st_dev, status.st_ino, *details)


def is_spelt_so(path: str) -> bool:
    """Tell whether the folder has exactly this name, since a disk that ignores case also accepts other spellings."""
    with os.scandir(parent_of(path)) as entries:
        return name_of(path) in (entry.name for entry in entries)
