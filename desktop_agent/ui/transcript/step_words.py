"""This module puts a run of calls, and each of its steps, into plain words. What was meant for the model stays out."""

import re

from desktop_agent.core.base.wording import printable
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import spaced
from .steps import IN_BULK, WRITING, Run, Step, name_in

_LONGEST = 160
_MOST_PARTS = 3
_CHANGING = (*WRITING, *IN_BULK)
# They are named only if nothing else was done.
_MINOR = ("looked", "drafted")
# These are the titles of a webhook and of an MCP server's tool.
_WEBHOOK, _MCP = re.compile(r"Call (\S+) at "), re.compile(r"Use (\S+) from (.+)")


def run_words(run: Run) -> str:
    """Say what has worked so far, such as "Read 3 files and made Report.docx"."""
    parts = {kind: words for kind in run.done if (words := _part(run, kind))}
    major = [kind for kind in parts if kind not in _MINOR] or list(parts)
    changing = [kind for kind in major if kind in _CHANGING]
    others = [kind for kind in major if kind not in _CHANGING][: max(_MOST_PARTS - len(changing), 1)]
    first, *rest = [parts[kind] for kind in major if kind in changing or kind in others] or [""]
    for number, part in enumerate(rest, 1):
        second = part[0].lower() + part[1:]
        if number < len(rest):
            first = tr("{first}, {second}", first=first, second=second)
        else:
            first = tr("{first} and {second}", first=first, second=second)
    return first


def step_words(step: Step) -> str:
    """Say what a step did, or else what it is doing or was to do."""
    traced = step.traced
    if step.kind == "ran":
        if step.purpose:
            return _short(tr("Script: “{purpose}”", purpose=step.purpose))
        if traced.state in ("ok", "running"):
            return tr("Ran a script") if traced.state == "ok" else tr("Running a script")
        return tr("Run a script")
    if step.kind == "drafted":
        return tr("Prepared a draft") if traced.state == "ok" else tr("Preparing a draft")
    if traced.state == "ok":
        if step.files:
            return _file_words(step.kind, len(step.files), step.files[0])
        if step.kind in IN_BULK:
            return phrase(traced.summary)
    if traced.call.name == "list_files" and step.kind == "looked":
        return tr("Looked in a folder") if traced.state == "ok" else tr("Looking in a folder")
    if step.files and (step.kind == "read" or not traced.title):
        name = _short(printable(step.name))
        if step.kind != "read":
            return tr("Change {name}", name=name) if step.kind == "changed" else tr("Save {name}", name=name)
        return tr("Reading {name}", name=name) if step.is_open else tr("Read {name}", name=name)
    if step.kind == "delegated" and traced.nested and traced.nested.calls and step.is_open:
        return tr("Helper: {doing}", doing=step_words(Step(next(reversed(traced.nested.calls.values())), 0)))
    if step.kind == "other" and (found := _WEBHOOK.match(traced.title)):
        return _short(tr("Send details to “{name}”", name=spaced(found[1])))
    if step.kind == "other" and (found := _MCP.match(traced.title)):
        return _short(tr("Use “{action}” in {service}", action=spaced(found[1]), service=found[2]))
    return _short(phrase(traced.label))


def outcome_words(step: Step) -> str:
    """Say why a step has not worked, or return "" if it has or is on its way."""
    traced = step.traced
    match traced.state:
        case "waiting":
            return tr("Waiting for your answer") if traced.call.name == "ask_user" else tr("Waiting for your approval")
        case "error":
            return _error_words(traced.code)
        case "skipped":
            return tr("Not done")
        case "declined" | "denied" | "stopped" | "unknown":
            return _short(phrase(traced.summary))
    return ""


def _error_words(code: str) -> str:
    match code:
        case "not_found":
            return tr("Not found")
        case "file_in_use":
            return tr("Not done, because the file is open in another program")
        case "disk_full":
            return tr("Not done, because the disk is full")
        case "changed":
            return tr("Not done, because the file changed meanwhile")
        case "encrypted":
            return tr("The file has a password")
        case "timeout":
            return tr("Took too long")
        case "protected" | "private" | "secret" | "permission_denied" | "read_only" | "private_address":
            return tr("Not allowed")
    return tr("Did not work")


def _part(run: Run, kind: str) -> str:
    steps = run.done[kind]
    count = len(steps)
    match kind:
        case "read" | "made" | "changed" | "saved":
            files = run.files[kind]
            return _file_words(kind, len(files), next(iter(files))) if files else ""
        case "moved" | "copied" | "deleted":
            return _bulk_words(kind, run.counts[kind, "file"], run.counts[kind, "folder"])
        case "looked":
            return tr("Looked through your files")
        case "drafted":
            return tr("Prepared a draft")
        case "ran":
            return trn("Ran a script", "Ran {n} scripts", count)
        case "searched":
            return tr("Searched the web")
        case "fetched":
            return trn("Read a web page", "Read {n} web pages", count)
        case "found":
            return tr("Searched your documents")
        case "delegated":
            return trn("Asked a helper", "Asked {n} helpers", count)
        case "other":
            return trn("Used another tool", "Took {n} other steps", count)
    return ""


def _file_words(kind: str, count: int, first: str) -> str:
    name = _short(printable(name_in(first)))
    match kind:
        case "read":
            return tr("Read {name}", name=name) if count == 1 else trn("Read {n} file", "Read {n} files", count)
        case "made":
            return tr("Made {name}", name=name) if count == 1 else trn("Made {n} file", "Made {n} files", count)
        case "saved":
            return tr("Saved {name}", name=name) if count == 1 else trn("Saved {n} file", "Saved {n} files", count)
    return tr("Changed {name}", name=name) if count == 1 else trn("Changed {n} file", "Changed {n} files", count)


def _bulk_words(kind: str, files: int, folders: int) -> str:
    count = files + folders
    if not count:
        return ""
    if kind == "moved":
        return (
            trn("Moved {n} item", "Moved {n} items", count)
            if folders
            else trn("Moved {n} file", "Moved {n} files", count)
        )
    if kind == "copied":
        return (
            trn("Copied {n} item", "Copied {n} items", count)
            if folders
            else trn("Copied {n} file", "Copied {n} files", count)
        )
    return (
        trn("Deleted {n} item", "Deleted {n} items", count)
        if folders
        else trn("Deleted {n} file", "Deleted {n} files", count)
    )


def _short(text: str) -> str:
    words = " ".join(text[: 2 * _LONGEST].split())
    return words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…"
