"""This module puts a turn's changes, and what undo made of them, into words."""

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.core.protocol.events import Restored
from desktop_agent.core.protocol.receipts import Tally
from desktop_agent.ui_kit.text.language import isolated, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase

CHANGE_LOOKS = {
    "created": ("plus", "success"),
    "changed": ("edit", "accent"),
    "moved": ("move", "accent"),
    "deleted": ("trash", "danger"),
}
INFERRED = tr(
    "Found by comparing the folder before and after a command, so this includes anything you saved meanwhile."
)


def name_of(change: Change) -> str:
    return printable(change.path) + ("/" if change.folder else "")


def change_words(change: Change) -> str:
    kinds = {"created": tr("Created"), "changed": tr("Changed"), "deleted": tr("Deleted")}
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
