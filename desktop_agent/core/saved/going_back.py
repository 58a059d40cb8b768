"""This module finds where to cut a conversation to go back or fork, and what to tell the model about the files."""

import json
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.in_use import when_not_in_use
from desktop_agent.core.journal.codec import encode
from desktop_agent.core.journal.file import JOURNAL_NAME
from desktop_agent.core.journal.history import in_force
from desktop_agent.core.journal.labels import Labels, write_labels
from desktop_agent.core.journal.state import State
from desktop_agent.core.model.messages import Call, Text, well_formed
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.core.protocol.events import (
    FORMAT,
    PASTED_TEXT,
    Attachment,
    DamageFound,
    Entry,
    Forked,
    Header,
    Learned,
    ModelReplied,
    ProposalAnswered,
    Receipt,
    RecordOpened,
    Restored,
    RestoreStarted,
    TurnStarted,
    UserMessage,
    WentBack,
)

_PATHS_TOLD = 40
# Undo stays with the session that made the changes, so that no two receipts stand for one record.
_NOT_COPIED = (RecordOpened, Receipt, RestoreStarted, Restored, ProposalAnswered, DamageFound)


def message_at(history: Sequence[Entry], entry: int) -> UserMessage | ModelReplied:
    found = next((each for each in reversed(history) if each.id == entry), None)
    if not isinstance(found, UserMessage | ModelReplied):
        raise SessionError("That message is no longer in this chat.")
    return found


def prompt_of(history: Sequence[Entry], entry: int) -> UserMessage:
    """Return the user's message with this id, or the last one before the reply with this id."""
    message_at(history, entry)
    for each in reversed(history):
        if each.id <= entry and isinstance(each, UserMessage):
            return each
    raise SessionError("No message of yours comes before that reply.")


def cut_at(history: Sequence[Entry], message: UserMessage | ModelReplied) -> int:
    """Return the first id to drop, to cut before a user's message or after a reply and all of its results."""
    if isinstance(message, UserMessage):
        before = next(each for each in reversed(history) if each.id < message.id)
        return before.id if isinstance(before, TurnStarted) else message.id
    starts = (TurnStarted, UserMessage, ModelReplied)
    return next((each.id for each in history if each.id > message.id and isinstance(each, starts)), history[-1].id + 1)


def changes_after(state: State, cut: int) -> list[Receipt]:
    """Return the receipts from the cut on that can still be undone, oldest first."""
    return [receipt for receipt in state.receipts.values() if receipt.id >= cut and receipt.tally.can_undo]


def went_back(state: State, cut: int) -> WentBack:
    restored = {each.turn for each in state.history if each.id >= cut and isinstance(each, Restored)}
    touched = [receipt for receipt in state.receipts.values() if receipt.id >= cut or receipt.turn in restored]
    news = []
    if changed := _listed(touched, undone=False):
        news.append(
            "The user went back to this point of the conversation, but these changes to files are still in place, "
            f"so look at the files before you rely on them: {changed}."
        )
    # Of a turn that is wholly dropped and undone, the model needs to know nothing.
    if undone := _listed([receipt for receipt in touched if receipt.turn < cut], undone=True):
        news.append(f"The user undid these changes of yours. Do not make them again unless asked: {undone}.")
    if state.turn and state.turn.record:
        news.append("Another conversation is changing files in this folder, so look at them before you rely on them.")
    return WentBack(to=cut, news=well_formed(" ".join(news)))


def write_fork(
    source: Path, target: Path, history: Sequence[Entry], back: WentBack, title: str, drafted: Sequence[Attachment] = ()
) -> None:
    """Write the new session whole or not at all, with the files of the `drafted` attachments. This blocks."""
    now, last = round(time.time(), 3), history[-1].id
    entries = [
        _as_copied(entry)
        for entry in in_force([*history, replace(back, id=last + 1, time=now)])
        if not isinstance(entry, _NOT_COPIED)
    ]
    journal = b"".join(_lines([*entries, Forked(id=last + 2, time=now, source=source.name)], source, target))
    of_draft = {name for attached in drafted for name in (*attached.images, Path(attached.path).name)}
    building = target.with_name(f".{target.name}")
    try:
        replace_file(building / JOURNAL_NAME, journal)
        write_labels(building, Labels(title=title, named=True))
        for kept in (*source.glob("files/*"), *source.glob("children/*")):
            if kept.name in of_draft or os.fsencode(kept.name) in journal:
                copy = building / kept.relative_to(source)
                copy.parent.mkdir(exist_ok=True)
                if kept.is_dir():
                    shutil.copytree(kept, copy, ignore=shutil.ignore_patterns("lock"))
                else:
                    shutil.copy(kept, copy)
        if (source / "scratch").is_dir() and not (source / "scratch").is_symlink():
            shutil.copytree(source / "scratch", building / "scratch", symlinks=True, ignore=_not_files)
        when_not_in_use(lambda: building.rename(target))
    except OSError as error:
        raise SessionError(f"The chat could not be forked: {error.strerror or error}.") from error
    finally:
        shutil.rmtree(building, ignore_errors=True)


def in_fork(drafted: Attachment, fork: Path) -> Attachment:
    """Point a long paste in a fork's draft at the copy that `write_fork` made."""
    if drafted.name != PASTED_TEXT or (old := Path(drafted.path)).parent.name != "files":
        return drafted
    path = str(old.parents[1].with_name(fork.name) / "files" / old.name)
    return replace(drafted, path=path, text=drafted.text.replace(drafted.path, path), seen={})


def _as_copied(entry: Entry) -> Entry:
    if isinstance(entry, Header):
        return replace(entry, format=FORMAT)
    return replace(entry, proposals=()) if isinstance(entry, Learned) else entry


def _not_files(folder: str, names: list[str]) -> list[str]:
    """Pick out what a script left among the drafts that cannot be copied, such as a pipe."""
    paths = (Path(folder, name) for name in names if not Path(folder, name).is_symlink())
    return [path.name for path in paths if not ((path.is_file() or path.is_dir()) and os.access(path, os.R_OK))]


def _lines(entries: Sequence[Entry], source: Path, target: Path) -> Iterator[bytes]:
    """Encode the entries so that the paths of files beside the journal lead to the fork's copies."""

    def written(folder: Path, inner: str) -> bytes:
        return json.dumps(f"{folder}{os.sep}{inner}", ensure_ascii=False)[1:-1].encode("utf-8", "backslashreplace")

    def moved(line: bytes) -> bytes:
        for old, new in places:
            line = line.replace(old, new)
        return line

    places = [
        (written(old, inner), written(new, inner))
        for old, new in ((source.resolve(), target.resolve()), (source, target))
        for inner in (f"files{os.sep}", "scratch")
    ]
    differs = False
    for entry in entries:
        line = encode(entry)
        differs = differs or moved(line) != line
        if differs and isinstance(entry, ModelReplied):
            # Thinking is signed together with all that came before it, and is refused once that differs.
            parts = tuple(replace(part, native=None) for part in entry.parts if isinstance(part, Text | Call))
            line = encode(replace(entry, parts=parts))
        yield moved(line)


def _listed(receipts: Sequence[Receipt], *, undone: bool) -> str:
    changes = [
        change for receipt in receipts for change in receipt.tally.first if (change.state == "undone") == undone
    ][:_PATHS_TOLD]
    states = (state for receipt in receipts for state in receipt.tally.states.items())
    more = sum(count for state, count in states if (state == "undone") == undone) - len(changes)
    return ", ".join([*map(_described, changes), *([f"{more:,} not listed here"] if more else [])])


def _described(change: Change) -> str:
    return f"{change.path} (moved from {change.source})" if change.source else f"{change.path} ({change.kind})"
