"""This module sums up a run of calls as they finish, so that its line costs the same however long the run is."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from desktop_agent.core.journal.trace import TracedCall
from desktop_agent.core.protocol.events import CallFinished

_KINDS = {
    "read_file": "read",
    "list_files": "looked",
    "search_files": "looked",
    "write_file": "made",
    "write_document": "made",
    "convert_file": "made",
    "edit_pdf": "made",
    "edit_file": "changed",
    "append_file": "changed",
    "edit_document": "changed",
    # It makes a workbook as readily as it changes one.
    "edit_workbook": "saved",
    "move_files": "moved",
    "copy_files": "copied",
    "delete_files": "deleted",
    "run_command": "ran",
    "run_python": "ran",
    "web_search": "searched",
    "fetch_url": "fetched",
    "search_knowledge": "found",
    "delegate": "delegated",
    # The window shows these in another way.
    "update_plan": "quiet",
    "save_memory": "quiet",
    "view_skill": "quiet",
    "ask_user": "quiet",
}
# An expanded line lists its last steps, and the log has the rest.
MOST_STEPS = 40
WRITING = ("made", "changed", "saved")
IN_BULK = ("moved", "copied", "deleted")
_TOLD = ("declined", "denied", "stopped", "unknown")
_COUNT = re.compile(r"([0-9][0-9,]*) (file|folder)")
_WORD = re.compile(r"[^\W_]+")
_DRAFT = re.compile(r"DESKTOP_AGENT_SCRATCH|[/\\]sessions[/\\][^/\\]+[/\\]scratch[/\\]")
# The name was wrong, so the second try has another.
_MISNAMED = ("not_found", "invalid_path", "invalid_arguments", "exists", "unsupported", "is_folder")


@dataclass(eq=False)
class Step:
    traced: TracedCall
    # Which of the turn's replies asked for it.
    reply: int
    kind: str = ""
    # The files that it names: as the model wrote them, and resolved once it has worked.
    files: tuple[str, ...] = ()
    # What the model says that a command is for.
    purpose: str = ""
    # The user would miss its effect if it failed.
    matters: bool = False

    def __post_init__(self) -> None:
        try:
            arguments = self.traced.call.parsed_arguments()
        except ValueError:
            arguments = {}
        self.kind = _KINDS.get(self.traced.call.name, "other")
        target, purpose = arguments.get("target"), arguments.get("purpose")
        if self.kind in ("read", *WRITING) and isinstance(path := target or arguments.get("path"), str) and path:
            self.files = (path,)
            if self.kind in WRITING:
                self.kind = "drafted" if _DRAFT.search(path) else "made" if target else self.kind
        self.purpose = purpose if self.kind == "ran" and isinstance(purpose, str) else ""
        self.matters = self.kind in (*WRITING, *IN_BULK, "ran", "delegated") and arguments.get("read_only") is not True

    @property
    def is_open(self) -> bool:
        return self.traced.state in ("pending", "waiting", "running")

    @property
    def name(self) -> str:
        return name_in(self.files[0]) if self.files else ""

    def take_effect(self, effect: str) -> None:
        if effect == "network" and self.kind not in ("searched", "fetched", "ran"):
            # It is one of the user's own tools, even if it has the name of a built-in one.
            self.kind, self.files, self.matters = "other", (), True
        elif self.kind == "other" and effect in ("write", "execute"):
            self.matters = True

    def take_result(self, result: CallFinished) -> None:
        if result.status == "ok" and self.kind in ("read", *WRITING):
            self.files = tuple(result.seen) or tuple(each.place for each in result.sources[:1]) or self.files
            if self.traced.call.name == "write_file" and not result.text.startswith("Created"):
                self.kind = "changed"


@dataclass(eq=False)
class Run:
    steps: list[Step] = field(default_factory=list)
    # These three are sets that keep their order.
    running: dict[Step, None] = field(default_factory=dict)
    waiting: dict[Step, None] = field(default_factory=dict)
    pending: dict[Step, None] = field(default_factory=dict)
    # By kind, in the order in which the kinds first worked: the steps, and the files that they name.
    done: dict[str, list[Step]] = field(default_factory=dict)
    files: dict[str, dict[str, None]] = field(default_factory=dict)
    # How many were moved, copied or deleted, by that kind and by "file" or "folder".
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    # The steps that the user should know did not work.
    troubles: list[Step] = field(default_factory=list)

    def follow(self, step: Step) -> None:
        """Take in a step's new state."""
        state = step.traced.state
        for name, group in (("running", self.running), ("waiting", self.waiting), ("pending", self.pending)):
            if state == name:
                group[step] = None
            else:
                group.pop(step, None)
        if state == "ok":
            self._count(step)
        elif step.traced.call.name != "ask_user" and (state in _TOLD or (state == "skipped" and step.matters)):
            self.troubles.append(step)

    def _count(self, step: Step) -> None:
        self.done.setdefault(step.kind, []).append(step)
        if step.kind in IN_BULK:
            for number, noun in _COUNT.findall(step.traced.summary):
                self.counts[step.kind, noun] += int(number.replace(",", ""))
        # Changing a file that it has just made is part of making it.
        named = [each for each in step.files if step.kind == "read" or each not in self.files.get("made", ())]
        self.files.setdefault(step.kind, {}).update(dict.fromkeys(named))


class Failures:
    """This holds a turn's failed changes until a later step makes them good. The rest are the user's business."""

    def __init__(self) -> None:
        # By the name of the file, or else by the tool or the kind of work.
        self._by_file: dict[str, Step] = {}
        self._by_work: dict[str, Step] = {}

    def follow(self, step: Step) -> None:
        work = step.traced.call.name if step.kind == "other" else "wrote" if step.kind in WRITING else step.kind
        if not step.matters or step.is_open or step.traced.state == "skipped":
            return
        if step.traced.state == "error":
            (self._by_file if step.name else self._by_work)[step.name or work] = step
            return
        # A second try that was declined or stopped has a line of its own.
        for path in step.files:
            self.made_good(path)
        if (failed := self._by_work.get(work)) and failed.reply < step.reply:
            del self._by_work[work]
        for name, failed in list(self._by_file.items()):
            if failed.traced.code in _MISNAMED and failed.reply < step.reply and _are_alike(name, step.name):
                del self._by_file[name]

    def made_good(self, path: str) -> None:
        self._by_file.pop(name_in(path), None)

    def left(self) -> list[Step]:
        return [*self._by_file.values(), *self._by_work.values()]


def _are_alike(name: str, other: str) -> bool:
    """Tell whether one file's name has all the words of the other's, as a corrected name does."""
    first, second = (set(_WORD.findall(PureWindowsPath(each).stem.casefold())) for each in (name, other))
    return bool(first and second) and (first <= second or second <= first)


def name_in(path: str) -> str:
    """Return the last part of a path that may have either kind of slash."""
    return PureWindowsPath(path).name or path
