"""This module gets a file's pages or text from the workers. Everything here blocks, and raises DocumentError."""

import re
from dataclasses import replace

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.viewing.parts import Tile, Version
from desktop_agent.documents.viewing.viewing import PICTURE_SUFFIXES, Viewing
from desktop_agent.ui_kit.text.language import tr
from .pages import Paged


def page_in(location: str) -> int | None:
    """Return the index of the first page or slide that a location names."""
    found = re.search(r"\b(?:page|slide)s? (\d{1,9})", location)
    return max(0, int(found[1]) - 1) if found else None


def paged(viewing: Viewing, after: Version, before: Version | None, first: Tile) -> Paged:
    if not before:
        return Paged(viewing.pages(after, first))
    alone = Paged(viewing.pages(after))
    try:
        both = replace(alone, before=(old := viewing.pages(before)))
    except DocumentError:
        return replace(alone, caveat=no_earlier_version())
    if viewing.suffix in PICTURE_SUFFIXES:
        return both
    try:
        changes, is_partial = viewing.changes(old.version, alone.after.version)
    except DocumentError:
        return replace(both, caveat=tr("The changes could not be marked."))
    return replace(both, changes=changes, caveat=tr("There can be more changes than are marked.") * is_partial)


def no_earlier_version() -> str:
    return tr("The earlier version cannot be read, so no changes are marked.")
