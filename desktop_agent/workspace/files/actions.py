"""This module builds the kinds of action that the file tools share."""

import threading
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from desktop_agent.core.base.threads import abandoned, run_in_thread, run_to_completion
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.tool import Action, Batch, Output, Progress, ToolError
from desktop_agent.workspace.orders.asking import Guard, guarded_change
from desktop_agent.workspace.paths.concerns import Concern
from desktop_agent.workspace.paths.file_errors import explaining_errors, is_a_folder
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.paths.overlay import Overlay
from desktop_agent.workspace.text.diffs import make_diff
from desktop_agent.workspace.text.encoding import Encoding
from .reading import planned_content, require_changeable_size
from .scratch import make_scratch, require_room
from .seen import digest
from .writing import check_writable, save


@dataclass(frozen=True, kw_only=True)
class Revision:
    content: bytes
    encoding: Encoding
    # The text as the model sees it, for the diff.
    before: str
    after: str
    # For the model, and for people.
    report: str
    summary: str


def rule_for(
    effect: Literal["read", "write"], concerns: Set[Concern], folders: Iterable[Path]
) -> tuple[str, tuple[str, ...]]:
    """Return `Action.kind` and `Action.subjects`. Users' saved rules hold these codes, so they must never change."""
    if not concerns:
        return effect, ("",)
    if concerns == {"outside"}:
        return f"{effect}-outside", tuple(sorted({str(folder) for folder in folders}))
    return "", ()


def look_action(
    target: Target, look: Callable[[threading.Event], Output], *, folder: Path, title: str, label: str
) -> Action:
    """Plan a read. Nothing is opened until it runs, so not even an error can reveal a file before its approval.

    `look` gets an event that is set once nobody waits for it. `folder` is what a saved rule would open up.
    """

    def checked_look() -> Output:
        with explaining_errors(target):
            if target.path == target.bounds.scratch:
                make_scratch(target.path)
            target.check_unmoved()
            return look(abandoned())

    kind, subjects = rule_for("read", target.concerns - {"git", "starts"}, [folder])
    return Action(
        title=title,
        label=label,
        effect="read",
        run=lambda progress: run_in_thread(checked_look),
        paths=(target.path,),
        concerns=target.read_concerns,
        kind=kind,
        subjects=subjects,
    )


def change_action(
    target: Target, batch: Batch, revise: Callable[[bytes | None, bool, str], Revision], *, title: str, label: str
) -> Action:
    """Plan a change. `revise` gets the content or None, whether it changed unseen, and any encoding chosen for it."""
    overlay, scratch = Overlay.of(batch), target.bounds.scratch if target.is_draft else None
    if target.path == scratch:
        raise is_a_folder(target)
    known = overlay.seen.digest_of(target.path)
    try:
        with explaining_errors(target):
            current = planned_content(target, overlay)
            check_writable(target, overlay)
        basis = "absent" if current is None else digest(current)
        stale = current is not None and known not in (None, basis)
        revision = revise(current, stale, overlay.seen.encoding_of(target.path, basis))
        require_changeable_size(target, len(revision.content))
        if scratch:
            require_room(scratch, len(revision.content) - len(current or b""))
            guard = Guard(target.bounds)
        else:
            guard = guarded_change(target, batch, current, revision.content, revision.before, revision.after)
    except ToolError as error:
        if not target.read_concerns:
            raise
        return doomed_action(
            error, (target.path,), target.write_concerns, (target.path,), title=title, label=label, draft=bool(scratch)
        )

    seen = overlay.seen.after_write(
        target.path, known if stale and known else digest(revision.content), revision.encoding
    )
    overlay.seen.update(seen)
    overlay.will_write(target.path, revision.content)
    report = revision.report
    if revision.encoding.guessed:
        report += f" Its encoding was kept, which is a guess: {revision.encoding.name}."

    def write() -> Output:
        with explaining_errors(target):
            if scratch:
                make_scratch(scratch)
            save(target, revision.content, expected=current)
        return Output(report, summary=revision.summary, seen=seen)

    kind, subjects = rule_for("write", target.concerns, [target.path.parent])
    action = Action(
        title=title,
        label=label,
        effect="write",
        run=lambda progress: run_to_completion(write),
        paths=(target.path,),
        concerns=target.write_concerns,
        preview=make_diff(target.shown, revision.before, revision.after),
        basis=basis,
        reach=None if scratch else Reach(paths=(target.path,)),
        kind=kind,
        subjects=subjects,
        only_scratch=target.is_draft,
    )
    return guard.around(action)


def doomed_action(
    error: ToolError,
    paths: tuple[Path, ...],
    concerns: tuple[str, ...],
    aims: tuple[Path, ...],
    *,
    title: str,
    label: str,
    draft: bool = False,
) -> Action:
    """Plan an action that fails once approved, since even a bare "no match" lets the model test guesses at a secret.

    It is judged as if it worked: by the `aims` that it was to change, and by whether it was to make a `draft`.
    """

    async def fail(progress: Progress) -> Output:
        raise error

    return Action(
        title=title,
        label=label,
        effect="write",
        run=fail,
        paths=paths,
        concerns=(*concerns, "This change cannot be made. Allowing it only tells the assistant why."),
        basis=error.code,
        reach=None if draft else Reach(),
        aims=aims,
        only_scratch=draft,
    )
