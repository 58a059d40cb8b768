"""This module puts a turn's changes, and what undo made of them, into words."""

from collections import Counter
from collections.abc import Sequence

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.core.protocol.events import Restored
from desktop_agent.core.protocol.receipts import Tally
from desktop_agent.ui_kit.text.language import isolated, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase

_SYMBOLS = {
    suffix: symbol
    for symbol, suffixes in (
        ("sheet", "xlsx xlsm xls ods csv tsv"),
        ("slides", "pptx ppt odp"),
        ("picture", "png jpg jpeg gif webp bmp tif tiff svg heic"),
    )
    for suffix in suffixes.split()
}
MAY_BE_YOURS = tr("If you saved something in this folder while the script ran, it is listed too.")


def symbol_of(name: str) -> str:
    """Name the icon for a file's kind."""
    return _SYMBOLS.get(name.rpartition(".")[2].lower(), "file")


def look_of(change: Change) -> tuple[str, str]:
    if change.kind == "deleted":
        return "trash", "muted"
    return "folder" if change.folder else symbol_of(change.path), "muted" if change.state == "undone" else "accent"


def results_first(change: Change) -> tuple[bool, int]:
    """Return a sort key that leads with what was made or changed. Folders come last."""
    return change.folder, ("created", "changed", "deleted", "moved").index(change.kind)


def other_lines(tally: Tally, named: Sequence[Change]) -> list[tuple[str, str]]:
    """Sum up, each with its icon, the changes that a receipt does not name."""
    listed = Counter(change.kind for change in named)
    made, changed, deleted = (tally.files.get(kind, 0) - listed[kind] for kind in ("created", "changed", "deleted"))
    moved, folders = tally.files.get("moved", 0) - tally.renamed, Counter(tally.folders)
    moves = trn("Moved {n} file", "Moved {n} files", moved)
    if tally.destinations:
        into = trn("{n} folder", "{n} folders", tally.destinations)
        moves = trn("Moved {n} file into {folders}", "Moved {n} files into {folders}", moved, folders=into)
    # Folders that were made to hold the files go without saying.
    holding = max(tally.destinations, len({each.path.rpartition("/")[0] for each in named if "/" in each.path}))
    new_folders = folders["created"] if folders["created"] > holding else 0
    lines = (
        (
            made,
            "plus",
            trn("Made {n} more file", "Made {n} more files", made)
            if listed["created"]
            else trn("Made {n} file", "Made {n} files", made),
        ),
        (
            changed,
            "edit",
            trn("Changed {n} more file", "Changed {n} more files", changed)
            if listed["changed"]
            else trn("Changed {n} file", "Changed {n} files", changed),
        ),
        (deleted, "trash", trn("Deleted {n} file", "Deleted {n} files", deleted)),
        (moved, "move", moves),
        (tally.renamed, "edit", trn("Renamed {n} file", "Renamed {n} files", tally.renamed)),
        (folders["deleted"], "trash", trn("Deleted {n} folder", "Deleted {n} folders", folders["deleted"])),
        (folders["moved"], "move", trn("Moved {n} folder", "Moved {n} folders", folders["moved"])),
        (folders["changed"], "edit", trn("Changed {n} folder", "Changed {n} folders", folders["changed"])),
        (new_folders, "folder", trn("Made {n} folder", "Made {n} folders", new_folders)),
    )
    return [(symbol, words) for count, symbol, words in lines if count]


def name_of(change: Change) -> str:
    return printable(change.path) + ("/" if change.folder else "")


def change_words(change: Change) -> str:
    kinds = {"created": tr("New"), "changed": tr("Changed"), "deleted": tr("Deleted")}
    told = kinds.get(change.kind) or tr("Moved from {source}", source=printable(change.source))
    match change.state:
        case "partly":
            return tr("{change}, partly undone", change=told)
        case "undone":
            return tr("{change}, undone", change=told)
        case "lost":
            return tr("{change}, cannot be undone", change=told)
    return told


def undone_words(tally: Tally) -> str:
    undone = tally.states.get("undone", 0)
    if not undone:
        return ""
    if undone == tally.total:
        return tr("Undone")
    return tr("{undone} of {total} undone", undone=f"{undone:,}", total=f"{tally.total:,}")


def conflict_lines(restored: Restored | None, most: int = 5) -> list[str]:
    if not restored:
        return []
    lines = [phrase(conflict.sentence) for conflict in restored.conflicts[:most]]
    if more := restored.left - len(lines):
        lines.append(trn("{n} more file left alone.", "{n} more files left alone.", more))
    return [*lines, *map(phrase, filter(None, (*restored.notes, restored.problem)))]


def set_aside_lines(restored: Restored | None, most: int = 5) -> list[str]:
    """Say where the files are that undo removed or replaced."""
    lines = []
    for files in restored.set_aside if restored else ():
        names = ", ".join(isolated(printable(name)) for name in files.names[:most])
        if (more := files.count - most) > 0:
            names += " " + trn("and {n} more", "and {n} more", more)
        if files.folder:
            words = tr(
                "The trash would not take what was removed or replaced, so it is in the folder {folder}: {names}",
                folder=isolated(printable(files.folder)),
                names=names,
            )
        elif files.bundle:
            words = tr(
                "What was removed or replaced is in the trash, in the folder “{folder}”: {names}",
                folder=isolated(files.bundle),
                names=names,
            )
        else:
            words = tr(
                "What was removed or replaced is in the trash, in case it was your own work: {names}", names=names
            )
        lines.append(words)
    return lines


def can_overwrite(restored: Restored | None) -> bool:
    return bool(restored and any(conflict.can_overwrite for conflict in restored.conflicts))
