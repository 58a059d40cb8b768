"""Moving, copying and deleting share this kind of action, in which many paths are checked and approved together."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from pathlib import Path

from desktop_agent.core.base.threads import run_to_completion
from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.previews import Preview
from desktop_agent.core.protocol.tool import Action, Output, Progress, ToolError
from desktop_agent.workspace.files.actions import doomed_action, rule_for
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.moving.move_plan import Move
from desktop_agent.workspace.moving.patterns import Expansion
from desktop_agent.workspace.paths.concerns import Concern, some_of

MOST_PATHS = 5000
_MOVES_SHOWN = 20
_FOLDERS_SHOWN = 40


def files_and_folders(are_folders: Sequence[bool]) -> str:
    folders = sum(are_folders)
    counts = ((len(are_folders) - folders, "file"), (folders, "folder"))
    return " and ".join(counted(count, noun) for count, noun in counts if count)


def row_of(move: Move) -> tuple[str, str]:
    ending = "/" if move.folder else ""
    return move.source.shown + ending, move.target.shown + ending


def report_of(heading: str, moves: Sequence[Move], wanted: Expansion, unmoved: int = 0) -> str:
    """Tell the model what went where. It names no file that a pattern found, since a name is outside text."""
    if wanted.computed:
        show, folders = moves[0].target.bounds.show, Counter(move.target.path.parent for move in moves)
        lines, most = [f"{count:,} to {show(folder)}" for folder, count in folders.most_common()], _FOLDERS_SHOWN
    else:
        lines, most = [" -> ".join(row_of(move)) for move in moves], _MOVES_SHOWN
    report = [f"{heading}:", *lines[:most]]
    if len(lines) > most:
        report.append(f"[And {len(lines) - most:,} more{' folders' * wanted.computed}.]")
    if unmoved:
        report.append(f"[Already in place: {unmoved:,}.]")
    if numbered := sum(move.target.path in wanted.numbered for move in moves):
        report.append(f"[Given a number because the name was taken: {numbered:,}.]")
    return "\n".join([*report, *_passed_over(wanted)])


def nothing_to_do(wanted: Expansion, verb: str) -> ToolError:
    if wanted.pairs:
        return ToolError(f"Everything is already at its target, so there is nothing to {verb}.", code="no_change")
    return ToolError(" ".join([f"There is nothing to {verb}.", *_passed_over(wanted)]), code="not_found")


def rest_not_as_shown() -> ToolError:
    return ToolError("Nothing was done, since the rest would not end up as the user was shown.", code="changed")


def _passed_over(wanted: Expansion) -> list[str]:
    lines = [f"[Left alone, as {reason}: {count:,}.]" for reason, count in Counter(wanted.left.values()).items()]
    if wanted.unmatched:
        lines.append(f"[No file matches {some_of(wanted.unmatched, 10)}. A pattern takes no folders.]")
    return lines


def refusal(
    error: ToolError, survey: Survey, aims: Iterable[Path], *, title: str, label: str, draft: bool = False
) -> Action:
    """Raise the error, unless it tells of a guarded path. Then return an action that raises it once approved."""
    if not survey.guarded:
        raise error
    return doomed_action(
        error, tuple(survey.paths), survey.sentences, tuple(aims), title=title, label=label, draft=draft
    )


def bulk_action(
    work: Callable[[threading.Event], Output],
    survey: Survey,
    items: Iterable[Set[Concern]],
    *,
    title: str,
    label: str,
    preview: Preview,
    basis: str,
    reach: Reach | None,
) -> Action:
    """Wrap `work`, which gets an event that Stop sets. `items` has the concerns of each move or deletion.

    Without a `reach`, it changes only the scratch folder.
    """

    async def run(progress: Progress) -> Output:
        stop = threading.Event()
        return await run_to_completion(lambda: work(stop), stop.set)

    kind, subjects = rule_for("write", survey.concerns, survey.outside)
    # A rule for a folder elsewhere must not carry along changes that lie wholly in the workspace.
    if survey.outside and not all("outside" in concerns for concerns in items):
        kind, subjects = "", ()
    return Action(
        title=title,
        label=label,
        effect="write",
        run=run,
        paths=tuple(survey.paths),
        concerns=survey.sentences,
        preview=preview,
        basis=basis,
        reach=reach,
        kind=kind,
        subjects=subjects,
        only_scratch=reach is None,
    )
