"""This module shows what a step sends, and to whom, as labelled values."""

import re
from collections.abc import Iterator
from typing import Any

from desktop_agent.core.protocol.events import ApprovalAsked
from desktop_agent.ui.preview.marked_text import Line, MarkedText
from desktop_agent.ui.preview.views import revealed
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.wording import spaced

_FETCH = re.compile(r"Fetch (?P<address>\w+://(?:[^/?#]*@)?(?P<to>[^/?#]+).*)")
_SEARCH = re.compile(r"Search (?P<to>.+?) for “")
_MCP = re.compile(r"Use (?P<action>.+?) from (?P<to>.+)")


class SentView(MarkedText):
    def __init__(self, approval: ApprovalAsked) -> None:
        recipient = _recipient(approval)
        super().__init__(tr("What is sent") if recipient else tr("Details"), prose=True)
        self._values = [(tr("Sent to"), recipient[1])] if recipient else []
        self._arguments = approval.arguments

    def lines(self) -> Iterator[Line]:
        for number, (label, value) in enumerate((*self._values, *_labelled(self._arguments))):
            if number:
                yield []
            yield [(revealed(label), "label")]
            yield from ([(line, "")] for line in revealed(value).split("\n"))
        if not self._arguments:
            yield from [[]] * len(self._values)
            yield [(tr("There are no further details."), "note")]


def sending_title(approval: ApprovalAsked) -> str:
    """Return a heading for a step that sends something, or "" for any other."""
    return recipient[0] if (recipient := _recipient(approval)) else ""


def _recipient(approval: ApprovalAsked) -> tuple[str, str] | None:
    """Return a heading, and who gets the values."""
    if approval.effect != "network" or approval.preview:
        return None
    title = revealed(approval.title)
    if approval.kind == "webhook":
        name, _, address = revealed(approval.subjects[0]).partition(" at ")
        return tr("Send details to “{name}”", name=spaced(name)), address
    if found := _FETCH.match(title):
        return tr("Read a page on {site}", site=found["to"]), found["to"]
    if found := _SEARCH.match(title):
        return tr("Search the web"), found["to"]
    if found := _MCP.match(title):
        return tr("Use “{action}” in {service}", action=spaced(found["action"]), service=found["to"]), found["to"]
    return None


def _labelled(arguments: dict[str, Any]) -> Iterator[tuple[str, str]]:
    names = {"url": tr("Address"), "query": tr("Search for"), "path": tr("File or folder")}
    waiting = [(names.get(name) or spaced(name), value) for name, value in reversed(arguments.items())]
    while waiting:
        label, value = waiting.pop()
        if value and isinstance(value, dict):
            waiting += [(f"{label}  ·  {spaced(name)}", each) for name, each in reversed(value.items())]
        elif isinstance(value, list) and any(isinstance(each, dict | list) for each in value):
            waiting += reversed([(f"{label} {number}", each) for number, each in enumerate(value, 1)])
        elif value and isinstance(value, list):
            yield label, "\n".join(f"•  {_plain(each)}" for each in value)
        else:
            yield label, _plain(value)


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    return tr("(empty)") if value in (None, "", [], {}) else str(value)
