"""This module sums up a record's history as the changes that the user is shown."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from desktop_agent.core.protocol.checkpoints import Change, Comparer, StoredFile
from desktop_agent.core.protocol.previews import Diff
from desktop_agent.workspace.files.reading import text_of
from desktop_agent.workspace.text.diffs import make_diff
from .history import Event, History, Item
from .limits import MEGABYTE
from .operations import Put
from .path_text import Tops, relative
from .store.blobs import Blobs
from .versions import FILE, Version, same, same_content

_LARGEST_COMPARED = 8 * MEGABYTE

_Kind = Literal["created", "changed", "moved", "deleted"]


def list_changes(history: History, tops: Tops) -> list[Change]:
    """List the changes by path. A path has two lines only where something was moved over what was there."""
    return [change for path, items in sorted(_by_path(history, tops).items()) for change in _lines(path, items, tops)]


def versions_of(history: History, tops: Tops, path: str) -> tuple[Version | None, Version | None]:
    """Return what was at a path before and after the turn. A mere move has neither."""
    items = _by_path(history, tops).get(path, [])
    earlier = next((item for item in sorted(items, key=lambda item: item.remains) if item.existed), None)
    later = next((item for item in items if item.remains), None)
    if any(item and not item.puts for item in (earlier, later)):
        return None, None
    return earlier.puts[0].before if earlier else None, later.puts[-1].after if later else None


def diff_of(history: History, tops: Tops, path: str, blobs: Blobs, compare: Comparer | None) -> Diff | None:
    before, after = versions_of(history, tops, path)
    if same_content(before, after):
        return None
    if any(version and (version.kind != FILE or not version.digest) for version in (before, after)):
        return None
    if compare and (diff := compare(path, _stored_file(blobs, before), _stored_file(blobs, after))):
        return diff
    old, new = _text(blobs, before), _text(blobs, after)
    return None if old is None or new is None or old == new else make_diff(path, old, new)


def _by_path(history: History, tops: Tops) -> dict[str, list[Item]]:
    found: defaultdict[str, list[Item]] = defaultdict(list)
    for item in history.items:
        if _kind(item):
            found[relative(item.listed_path, tops)].append(item)
    return found


def _kind(item: Item) -> _Kind | None:
    if not item.existed:
        # A file that a command brought and a later call deleted may have been the only copy of something.
        unexplained = not item.is_folder and any(event.logged.inferred and _leaves_file(event) for event in item.events)
        return "created" if item.remains else "deleted" if unexplained else None
    if not item.remains:
        return "deleted"
    if item.final_slot != item.origin and item.final_path != item.first_path:
        return "moved"
    puts = item.puts
    if puts and (puts[-1].whole or puts[-1].is_only_named or not same(puts[0].before, puts[-1].after)):
        return "changed"
    return None


def _leaves_file(event: Event) -> bool:
    return isinstance(operation := event.logged.operation, Put) and operation.after is not None


def _lines(path: str, items: list[Item], tops: Tops) -> Iterator[Change]:
    items = sorted(items, key=lambda item: item.remains)
    # Saving under a temporary name and renaming it over the original is a change of the original.
    if [_kind(item) for item in items] == ["deleted", "created"]:
        yield _line(path, "changed", items, tops)
        return
    for item in items:
        if kind := _kind(item):
            yield _line(path, kind, [item], tops)


def _line(path: str, kind: _Kind, items: list[Item], tops: Tops) -> Change:
    log = [event.logged for item in items for event in item.events]
    undone = [logged.undone for logged in log if not logged.is_only_named] or [False]
    lost = any(put.lost for item in items for put in item.puts)
    return Change(
        path=path,
        kind=kind,
        source=relative(items[0].first_path, tops) if kind == "moved" else "",
        folder=items[-1].is_folder,
        inferred=any(logged.inferred for logged in log),
        state="undone" if all(undone) else "partly" if any(undone) else "lost" if lost else "applied",
    )


def _stored_file(blobs: Blobs, version: Version | None) -> StoredFile:
    return StoredFile(version.size if version else 0, lambda: blobs.read(version.content) if version else b"")


def _text(blobs: Blobs, version: Version | None) -> str | None:
    if version is None:
        return ""
    return text_of(blobs.read(version.content)) if version.size <= _LARGEST_COMPARED else None
