"""An office tool makes its result before it asks, so the approval shows the very files that will be written."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, replace

from desktop_agent.core.base.threads import abandoned, run_to_completion
from desktop_agent.core.base.wording import byte_size, counted
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.previews import NewVersion, Results
from desktop_agent.core.protocol.tool import Action, Batch, Output, ToolError
from desktop_agent.core.protocol.typed_tool import A, TypedTool
from desktop_agent.documents.document import LARGEST_FILE
from desktop_agent.documents.previewing import diff_of
from desktop_agent.packs.store import Packs
from desktop_agent.workspace.files.actions import doomed_action, rule_for
from desktop_agent.workspace.files.reading import content_on_disk
from desktop_agent.workspace.files.scratch import make_scratch, require_room
from desktop_agent.workspace.files.seen import digest
from desktop_agent.workspace.files.writing import check_writable, save
from desktop_agent.workspace.orders.asking import guarded_change
from desktop_agent.workspace.paths.concerns import sentences, some_of
from desktop_agent.workspace.paths.file_errors import changed, explaining_errors
from desktop_agent.workspace.paths.judging import Places, Target
from desktop_agent.workspace.paths.overlay import Overlay
from .bench import Bench, Made, NewFile
from .drafts import Draft, DraftedFile, DraftFolder

MOST_FILES = 2_000
_MOST_COMPARED = 3
_MOST_NAMED = 10
# A small window gets a tool when the user's words match these. Failing that, the other tools' errors point to it.
_CUES = {
    "edit_workbook": r"\.xls[xm]|excel|spreadsheet|workbook|\bsheet|\bcell|hoja de c|גיליון|אקסל|表格",
    "edit_document": r"\.(?:docx|pptx|dotx)|\btrack|redline|template|plantilla|תבנית|模板",
    "write_document": r"\bword\b|\bdeck|slides|powerpoint|presentaci|מצגת|演示"
    r"|(?:write|make|create)(?=.*(?:pdf|docx|pptx))",
    "convert_file": r"convert|convier|export|resize|\.heic|(?:to|as|into)(?= (?:an? )?(?:pdf|csv|jpe?g|png))|המר|转换",
    "edit_pdf": r"(?:join|merge|combine|split|rotate|reorder|fill|page|form)(?=.*pdf)",
}


@dataclass(frozen=True)
class _Write:
    target: Target
    content: bytes
    # The digest of what it replaces, or "" if the file is new.
    replaced: str


class OfficeTool(TypedTool[A]):
    toolset = "office"
    name: str
    description: str
    arguments: type[A]

    def __init__(self, places: Places, packs: Packs) -> None:
        super().__init__(self.name, self.description, self.arguments)
        self._places, self._packs = places, packs
        self.short = replace(self.short, cue=_CUES.get(self.name, ""))

    @abstractmethod
    def titles(self, arguments: A, bench: Bench) -> tuple[str, str]:
        """Return the action's title and label, such as "Edit a.docx" and "Editing a.docx", without reading a file."""

    @abstractmethod
    def make(self, arguments: A, bench: Bench) -> Made:
        """Make the files in memory, reading the user's only through the bench. Raise ToolError to refuse."""

    def plan(self, arguments: A, batch: Batch) -> Action:
        bench = Bench(batch, self._places)
        title, label = self.titles(arguments, bench)
        folder = DraftFolder(batch, [self.name, arguments.model_dump(mode="json")])
        try:
            draft, contents = _still_good(folder, bench) or _kept(self.make(arguments, bench), bench, folder)
            writes = [_write_of(file, content, bench) for file, content in zip(draft.files, contents, strict=True)]
            if (scratch := bench.judge.bounds.scratch) and (drafts := [w for w in writes if w.target.is_draft]):
                require_room(scratch, sum(len(write.content) for write in drafts))
        except ToolError as error:
            guarded = [target for target, _ in bench.used.values() if target.read_concerns]
            if not guarded:
                raise
            concerns = tuple(concern for target in guarded for concern in target.read_concerns)
            # Each tool writes to its target, or else to its path.
            name = getattr(arguments, "target", "") or getattr(arguments, "path", "")
            is_draft, aims = bench.judge.names_a_draft(name), bench.judge.places_of([name])
            paths = tuple(target.path for target in guarded)
            return doomed_action(error, paths, concerns, aims, title=title, label=label, draft=is_draft)
        before = Overlay.of(batch).draft()

        def without(rows: Set[int]) -> Action:
            Overlay.of(batch).adopt(before)
            kept = [row for row in range(len(writes)) if row not in rows]
            report = draft.report and f"Of all the files, those left out included: {draft.report}"
            rest = replace(draft, files=tuple(draft.files[row] for row in kept), report=report)
            files = counted(len(kept), "file")
            action = _action(rest, [writes[row] for row in kept], bench, folder, f"Save {files}", f"Saving {files}")
            unwritten = {writes[row].target.path for row in rows}
            return replace(action, paths=tuple(path for path in action.paths if path not in unwritten))

        whole = _action(draft, writes, bench, folder, title, label)
        return replace(whole, optional_rows=tuple(range(len(writes))), without=without) if len(writes) > 1 else whole


def _still_good(folder: DraftFolder, bench: Bench) -> tuple[Draft, list[bytes]] | None:
    if not (kept := folder.load()):
        return None
    for path in kept[0].used:
        bench.find(path)
    if all(bench.used[path][1] == known for path, known in kept[0].used.items()):
        return kept
    # Making it again would overwrite what the approval of the earlier call shows.
    if all(bench.used[file.path][1] == file.digest for file in kept[0].files):
        raise ToolError("Not run: it only repeats an earlier call of this reply.", code="no_change")
    return None


def _kept(made: Made, bench: Bench, folder: DraftFolder) -> tuple[Draft, list[bytes]]:
    if len(made.files) > MOST_FILES:
        raise ToolError(f"One call can make {MOST_FILES:,} files, not {len(made.files):,}.", code="too_large")
    present = [_present_content(file, bench) for file in made.files]
    targets = [bench.used[file.path][0] for file in made.files]
    if twice := [name for name, count in Counter(each.shown.casefold() for each in targets).items() if count > 1]:
        raise ToolError(f"Several files would get the name {some_of(twice)}. Give each its own.", code="exists")
    if abandoned().is_set():
        raise ToolError("It was stopped.", code="stopped")
    drafted = []
    try:
        folder.start_afresh()
        for number, (file, before, target) in enumerate(zip(made.files, present, targets, strict=True)):
            version = NewVersion(
                path=target.shown,
                size=len(file.content),
                after=folder.keep(f"{number}-after", target.path.name, file.content),
                before="" if before is None else folder.keep(f"{number}-before", target.path.name, before),
                diff=diff_of(before, file.content, target.shown, file.cells) if number < _MOST_COMPARED else None,
                notes=file.notes,
            )
            drafted.append(DraftedFile(file.path, digest(file.content), version))
        draft = Draft({path: known for path, (_, known) in bench.used.items()}, tuple(drafted), made.report)
        folder.save(draft)
    except OSError as error:
        raise ToolError(f"The draft could not be kept: {error.strerror}. Tell the user.", code="disk_full") from error
    return draft, [file.content for file in made.files]


def _present_content(file: NewFile, bench: Bench) -> bytes | None:
    if len(file.content) > LARGEST_FILE:
        raise ToolError(f"{file.path} would be over the limit of {byte_size(LARGEST_FILE)}.", code="too_large")
    if not (found := bench.find(file.path)):
        return None
    (target, known), seen = bench.used[file.path], Overlay.of(bench.batch).seen
    if not file.replaces and not (seen.was_written(target.path) and seen.digest_of(target.path) == known):
        raise ToolError(
            f"{found.shown} exists already. Choose another name, or pass replace=true if the user wants it replaced.",
            code="exists",
        )
    return found.content


def _write_of(file: DraftedFile, content: bytes, bench: Bench) -> _Write:
    target, known = bench.used[file.path]
    with explaining_errors(target):
        check_writable(target, Overlay.of(bench.batch))
    if not target.is_draft and guarded_change(target, bench.batch, None, content, "", "").orders:
        raise ToolError(
            f"{target.shown} would be part of the instructions for later chats. Make it elsewhere, then move it.",
            code="standing_order",
        )
    return _Write(target, content, known)


def _action(draft: Draft, writes: list[_Write], bench: Bench, folder: DraftFolder, title: str, label: str) -> Action:
    overlay, written = Overlay.of(bench.batch), {write.target.path: write.target for write in writes}
    seen: dict[str, str] = {}
    for write, file in zip(writes, draft.files, strict=True):
        seen |= overlay.seen.after_write(write.target.path, file.digest)
        overlay.will_write(write.target.path, write.content)
    overlay.seen.update(seen)
    read = [target for target, _ in bench.used.values() if target.path not in written]
    guarded = [target for target in read if target.read_concerns]

    def run() -> Output:
        if len(delivered) < len(written) and bench.judge.bounds.scratch:
            make_scratch(bench.judge.bounds.scratch)
        _put_in_place(writes)
        folder.remove()
        return Output(_report(draft), summary=f"Saved {counted(len(writes), 'file')}", seen=seen)

    concerns = {concern for target in written.values() for concern in target.concerns}
    kind, subjects = ("", ()) if guarded else rule_for("write", concerns, [path.parent for path in written])
    delivered = tuple(path for path, target in written.items() if not target.is_draft)
    return Action(
        title=title,
        label=label,
        effect="write",
        run=lambda progress: run_to_completion(run),
        # What it reads is named too, so that it is skipped if the call that was to make that is declined.
        paths=(*written, *(target.path for target in read)),
        concerns=sentences(
            (each, target.shown) for target in (*written.values(), *guarded) for each in target.concerns
        ),
        preview=Results(tuple(file.version for file in draft.files)),
        basis=digest(repr((draft.used, [file.digest for file in draft.files])).encode()),
        reach=Reach(paths=delivered) if delivered else None,
        kind=kind,
        subjects=subjects,
        only_scratch=not delivered,
    )


def _put_in_place(writes: list[_Write]) -> None:
    """Write all the files, after making sure that none has changed or been opened since."""
    present: list[bytes | None] = []
    for write in writes:
        with explaining_errors(write.target):
            present.append(found := content_on_disk(write.target, LARGEST_FILE))
            if ("" if found is None else digest(found)) != write.replaced:
                raise changed(write.target)
            check_writable(write.target, Overlay())
    for done, (write, expected) in enumerate(zip(writes, present, strict=True)):
        try:
            with explaining_errors(write.target):
                save(write.target, write.content, expected=expected)
        except ToolError as error:
            so_far = f" The {counted(done, 'file')} before it were saved." if done else ""
            raise ToolError(f"{error}{so_far}", code=error.code) from error


def _report(draft: Draft) -> str:
    names = some_of([file.version.path for file in draft.files], _MOST_NAMED)
    notes = dict.fromkeys(note for file in draft.files for note in file.version.notes)
    return "\n".join(filter(None, (f"Saved {names}.", draft.report, *(f"[{note}]" for note in notes))))
