"""Moving and deleting share this kind of action, in which many paths are checked together and approved once."""

import threading
from collections.abc import Callable, Iterable, Sequence, Set

from desktop_agent.core.base.threads import run_to_completion
from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.previews import Table
from desktop_agent.core.protocol.tool import Action, Output, Progress, ToolError
from desktop_agent.workspace.files.actions import doomed_action, rule_for
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.paths.concerns import Concern

MOST_PATHS = 5000


def files_and_folders(are_folders: Sequence[bool]) -> str:
    folders = sum(are_folders)
    counts = ((len(are_folders) - folders, "file"), (folders, "folder"))
    return " and ".join(counted(count, noun) for count, noun in counts if count)


def refusal(error: ToolError, survey: Survey, *, title: str, label: str) -> Action:
    """Raise the error, unless it tells of a guarded path. Then return an action that raises it once approved."""
    if not survey.guarded:
        raise error
    return doomed_action(error, tuple(survey.paths), survey.sentences, title=title, label=label)


def bulk_action(
    work: Callable[[threading.Event], Output],
    survey: Survey,
    items: Iterable[Set[Concern]],
    *,
    title: str,
    label: str,
    preview: Table,
    basis: str,
    reach: Reach,
) -> Action:
    """Wrap `work`, which gets an event that Stop sets. `items` has the concerns of each move or deletion."""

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
    )
