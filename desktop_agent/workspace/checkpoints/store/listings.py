"""A listing stores a folder's entries and names its subfolders' listings, so one digest stands for a whole tree."""

import json
from collections.abc import Iterator

from desktop_agent.workspace.checkpoints.path_text import join
from desktop_agent.workspace.checkpoints.versions import FOLDER, Version
from .blobs import Blobs

Listing = dict[str, Version]

# Encoding holds the interpreter's lock, so a huge folder takes many lines.
_ENTRIES_A_LINE = 1000
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def write_listing(blobs: Blobs, listing: Listing) -> str:
    entries = list(listing.items())
    lines = (_encode(entries[at : at + _ENTRIES_A_LINE]) for at in range(0, len(entries), _ENTRIES_A_LINE))
    return blobs.add("\n".join(lines).encode())


def read_listing(blobs: Blobs, digest: str) -> Listing:
    return {name: Version(*fields) for line in blobs.read(digest).splitlines() for name, fields in json.loads(line)}


def listing_of(blobs: Blobs, version: Version | None) -> Listing:
    """Return a folder's entries, or nothing if the version is not a folder that was walked."""
    return read_listing(blobs, version.digest) if version and version.kind == FOLDER and version.digest else {}


def tree_of(blobs: Blobs, path: str, version: Version | None) -> Iterator[tuple[str, Version]]:
    """Yield each path and version in a tree, with each folder before its contents."""
    if version is not None:
        yield path, version
        for name, child in listing_of(blobs, version).items():
            yield from tree_of(blobs, join(path, name), child)
