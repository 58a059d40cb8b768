"""This module finds what a snapshot cannot keep, and writes the sentences that say so."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from desktop_agent.core.base.wording import byte_size, counted
from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.limits import MEGABYTE, Limits
from desktop_agent.workspace.checkpoints.path_text import is_within_any, join, some_of
from desktop_agent.workspace.checkpoints.progress import Progress
from desktop_agent.workspace.checkpoints.store.manifest import Manifest
from desktop_agent.workspace.checkpoints.systems import PLACEHOLDER, Stamp
from desktop_agent.workspace.checkpoints.versions import FILE, KIND_BITS
from .coverage import Coverage
from .survey import Folder, Survey

# Each is a mount in the sandbox, which slows down with every one.
MOST_GUARDED = 400


@dataclass(frozen=True)
class Missed:
    """These files are within the limits and still cannot be kept."""

    unreadable: list[str]
    placeholders: list[str]


@dataclass(frozen=True)
class Gaps:
    sentences: tuple[str, ...]
    # What cannot be kept either, and is no gap because the sandbox lets nothing change it.
    guarded: list[str]


def largest_kept(survey: Survey, limits: Limits) -> int:
    """Return the largest file size to keep. If not all fits, small files get half the room and changes the rest."""
    largest, room = limits.file_megabytes * MEGABYTE, limits.total_megabytes * MEGABYTE
    if survey.size <= room:
        return largest
    by_magnitude: Counter[int] = Counter()
    for folder in survey.folders:
        for _, _, size, *_ in _files(folder):
            if size <= largest:
                by_magnitude[size.bit_length()] += size
    if by_magnitude.total() <= room:
        return largest
    while by_magnitude.total() > room / 2:
        del by_magnitude[max(by_magnitude)]
    return min(largest - 1, (1 << max(by_magnitude, default=0)) - 1)


def foresee_missed(survey: Survey, manifest: Manifest, largest: int, progress: Progress) -> Missed:
    missed = Missed([], [])
    for folder in survey.folders:
        if manifest.get(folder.path)[0].startswith(folder.signature()):
            continue
        for name, mode, size, *_ in _files(folder):
            progress.advance("Checking what undo can cover")
            if size > largest:
                continue
            if mode & PLACEHOLDER:
                missed.placeholders.append(join(folder.path, name))
            elif not systems.can_read(join(folder.path, name)):
                missed.unreadable.append(join(folder.path, name))
    return missed


def find_gaps(coverage: Coverage, survey: Survey, missed: Missed, limits: Limits, largest: int) -> Gaps:
    file_limit = limits.file_megabytes * MEGABYTE
    sizes = {
        join(folder.path, name): size
        for folder in survey.folders
        if folder.largest > largest
        for name, _, size, *_ in _files(folder)
        if size > largest
    }
    online, unreadable = survey.placeholders + missed.placeholders, survey.unreadable + missed.unreadable
    asked_for = set(coverage.asked_for)
    guarded = {path for path in (*sizes, *online, *unreadable) if not is_within_any(path, asked_for)}
    if not coverage.guarded or len(guarded) > MOST_GUARDED:
        guarded = set()
    large = [path for path, size in sizes.items() if size > file_limit]
    causes = (
        (coverage.too_broad, "Undo does not cover a whole home folder or drive"),
        (coverage.private, "Undo does not cover the app's own files"),
        (survey.crowded, f"Undo does not cover a folder of more than {counted(limits.files, 'file')}"),
        (large, f"Undo cannot bring back a file of more than {byte_size(file_limit)} if it is changed or deleted"),
        (online, "Undo cannot bring back what is stored only in the cloud"),
        (unreadable, "Undo cannot bring back what it cannot read"),
    )
    sentences = [
        f"{cause}: {some_of(set(paths) - guarded, coverage.tops)}."
        for paths, cause in causes
        if not guarded.issuperset(paths)
    ]
    if coverage.anywhere and not coverage.workspace:
        sentences.append("No folder is open, so undo cannot tell what this changes.")
    if sizes.keys() - large - guarded:
        room = byte_size(limits.total_megabytes * MEGABYTE)
        sentences.append(
            f"There is more here than the {room} that undo keeps, so it cannot bring back the larger files."
        )
    return Gaps(tuple(sentences), sorted(guarded))


def _files(folder: Folder) -> Iterator[Stamp]:
    return (stamp for stamp in (() if folder.spare else folder.stamps()) if stamp[1] & KIND_BITS == FILE)
