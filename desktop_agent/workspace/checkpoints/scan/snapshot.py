"""A snapshot stores what a survey found, and reads only the files that changed."""

import contextlib
import hashlib
import os
import time

from desktop_agent.core.protocol.checkpoints import CheckpointStoppedError
from desktop_agent.workspace.checkpoints.attributes import read_attributes
from desktop_agent.workspace.checkpoints.path_text import join
from desktop_agent.workspace.checkpoints.progress import Progress
from desktop_agent.workspace.checkpoints.store.blobs import Blobs, UnreadableError
from desktop_agent.workspace.checkpoints.store.listings import Listing, read_listing, write_listing
from desktop_agent.workspace.checkpoints.store.manifest import Manifest
from desktop_agent.workspace.checkpoints.systems import PLACEHOLDER, Stamp
from desktop_agent.workspace.checkpoints.versions import FILE, FOLDER, KIND_BITS, LINK, NOT_KEPT, Version
from desktop_agent.workspace.files.clock_ticks import has_settled
from .gaps import Missed
from .survey import Folder, Survey


class Snapshot:
    def __init__(self, blobs: Blobs, manifest: Manifest, largest: int, progress: Progress) -> None:
        self._blobs = blobs
        self._manifest = manifest
        self._largest = largest
        self._progress = progress
        self._done = self._total = 0
        self.missed = Missed([], [])

    def take(self, survey: Survey, earlier: str = "") -> str:
        """Return the digest of the whole tree, not yet flushed. An `earlier` digest helps where the manifest cannot."""
        self._total = survey.files
        try:
            digest = self._keep_folder(survey.top, earlier)
        except CheckpointStoppedError:
            self._save()
            raise
        walked = {folder.path for folder in survey.folders}
        self._manifest.keep_only(walked, set(survey.repositories) - walked)
        return digest

    def _save(self) -> None:
        self._blobs.flush()
        self._manifest.save()

    def _keep_folder(self, folder: Folder, earlier: str) -> str:
        known_signature, known = self._manifest.get(folder.path)
        hints = read_listing(self._blobs, earlier) if earlier and not known else None
        contents: dict[str, str] = {}
        for name, inner in folder.subfolders.items():
            if isinstance(inner, str):
                contents[name] = inner
            else:
                hint = hints.get(name) if hints else None
                contents[name] = self._keep_folder(inner, (hint.digest or "") if hint and hint.kind == FOLDER else "")
        signature = folder.signature()
        if contents:
            signature += hashlib.sha256(repr(contents).encode()).digest()
        if signature == known_signature:
            self._done += folder.files
            return known
        if hints is None:
            hints = read_listing(self._blobs, known) if known else {}
        listing = self._list(folder, contents, hints)
        digest = write_listing(self._blobs, listing)
        certain = all(version.settled or version.kind == FOLDER for version in listing.values())
        self._manifest.put(folder.path, signature if certain else b"", digest)
        return digest

    def _list(self, folder: Folder, contents: dict[str, str], hints: Listing) -> Listing:
        listing: Listing = {}
        for stamp in folder.stamps():
            name, mode, size, modified, changed, inode = stamp
            kind, path = mode & KIND_BITS, join(folder.path, name)
            if name in contents:
                inode = inode or _inode(path, mode)
                attributes = "" if mode & PLACEHOLDER else read_attributes(path)
                listing[name] = Version(
                    mode & ~PLACEHOLDER, 0, modified, changed, inode, contents[name], attributes=attributes
                )
            elif kind in (FILE, LINK):
                hint = hints.get(name)
                if hint and hint.settled and hint[:4] == (mode, size, modified, changed) and inode in (0, hint.inode):
                    listing[name] = hint
                else:
                    listing[name] = self._keep(path, stamp, hint, self.missed if not folder.spare else Missed([], []))
                self._done += not folder.spare
        return listing

    def _keep(self, path: str, stamp: Stamp, hint: Version | None, missed: Missed) -> Version:
        _, mode, size, modified, changed, inode = stamp
        self._report()
        if self._blobs.is_due:
            self._save()
        inode = inode or _inode(path, mode)
        settled = has_settled((modified, changed), time.time_ns())
        if mode & (KIND_BITS | PLACEHOLDER) == FILE and size <= self._largest:
            try:
                digest, read, links, attributes = self._blobs.add_file(path, size, self._report)
            except UnreadableError:
                if os.path.lexists(path):
                    missed.unreadable.append(path)
                # Taking away the right to read a file leaves its content as it was.
                known = hint and hint.kind == FILE and (hint.size, hint.modified, hint.inode) == (size, modified, inode)
                return Version(mode, size, modified, changed, inode, hint.content if hint and known else NOT_KEPT)
            return Version(mode, read, modified, changed, inode, digest, settled and read == size, links, attributes)
        bare = Version(mode & ~PLACEHOLDER, size, modified, changed, inode)
        if bare.kind == LINK:
            try:
                # Not through Path, which would tidy the text.
                return bare._replace(content=os.readlink(path), settled=settled)  # noqa: PTH115
            except OSError:
                missed.unreadable.append(path)
        elif size <= self._largest:
            missed.placeholders.append(path)
        return bare

    def _report(self) -> None:
        self._progress.advance("Keeping a copy for undo: {:,} of {:,} files", self._done, self._total)


def _inode(path: str, mode: int) -> int:
    if not mode & PLACEHOLDER:
        with contextlib.suppress(OSError):
            return os.lstat(path).st_ino
    return 0
