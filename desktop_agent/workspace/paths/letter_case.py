"""This module gives each file one spelling where letter case is ignored, as it usually is on macOS and Windows."""

import contextlib
import os
import unicodedata
from itertools import islice
from pathlib import Path

_NAMES_TRIED = 20


class Spellings:
    """This lists each folder at most once, so keep it only while the disk can be taken to be unchanged."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def stored(self, folder: Path, name: str) -> str:
        """Return how the disk spells the entry that `name` leads to."""
        others = {name.swapcase(), unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)} - {name}
        if not any(os.path.lexists(folder / other) for other in others) or not os.path.lexists(folder / name):
            return name
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            with contextlib.suppress(OSError):
                for entry in folder.iterdir():
                    listing.setdefault(folded(entry.name), []).append(entry.name)
        twins = self._listings[folder].get(folded(name), [name])
        return name if name in twins else twins[0]


def ignores_case(folder: Path) -> bool:
    """Test the names inside a folder first, since its own may be on another file system, as a memory stick's is."""
    for place in (folder, *folder.parents):
        with contextlib.suppress(OSError), os.scandir(place) as scan:
            for entry in islice(scan, _NAMES_TRIED):
                if entry.name.isascii() and entry.name != entry.name.swapcase():
                    # Not by comparing file numbers, which some drivers make up for each spelling.
                    other = place / entry.name.swapcase()
                    return os.path.lexists(other) and all(each.name != other.name for each in place.iterdir())
    return False


def folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
