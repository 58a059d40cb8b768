"""The recall tool searches and rereads the journal, which keeps all that compaction or a limit took out of view."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.base.wording import counted, printable
from desktop_agent.core.model.messages import Call
from desktop_agent.core.protocol.arguments import LenientArguments, at_most
from desktop_agent.core.protocol.events import CallFinished, ModelReplied, UserMessage
from desktop_agent.core.protocol.tool import Action, Batch, Output, ShortForm, ToolError
from desktop_agent.core.protocol.typed_tool import TypedTool

_NAME = "recall"
_MOST_HITS = 12
_CONTEXT = 160
_NOTICE_ROOM = 400


class RecallArguments(LenientArguments):
    query: Annotated[str, at_most(500)] = Field(default="", description="Words to look for.")
    id: int | str = Field(default="", description="Instead, reread what a search or a notice gave this id.")
    start: int = Field(default=0, ge=0, description="With id: the first character to show.")


@dataclass(frozen=True)
class _Passage:
    id: str
    source: str
    text: str


class Recall(TypedTool[RecallArguments]):
    toolset = "planning"
    short = ShortForm(
        "Search or reread earlier parts of this chat.", offered="if_room", optional=("query", "id", "start")
    )

    def __init__(self) -> None:
        description = "Search or reread earlier messages and results that were summed up or cut."
        super().__init__(_NAME, description, RecallArguments)

    def plan(self, arguments: RecallArguments, batch: Batch) -> Action:
        wanted, query = str(arguments.id).strip(), arguments.query.strip()
        if not (wanted or query):
            raise ToolError("Give a query to search for, or an id to reread.", code="invalid_arguments")

        def look() -> Output:
            passages = [passage for passage in _passages(batch) if not wanted or passage.id == wanted]
            if wanted and not passages:
                raise ToolError(f"Nothing has the id {wanted}. Search with a query to find one.", code="not_found")
            return _search(passages, query, batch.room) if query else _reread(passages[-1], arguments.start, batch.room)

        what = f"“{printable(query[:60])}”" if query else "an earlier passage"
        return Action(
            title=f"Recall {what}", label=f"Recalling {what}", effect="read", run=lambda _: run_in_thread(look)
        )


def _passages(batch: Batch) -> Iterator[_Passage]:
    calls: dict[str, Call] = {}
    for entry in list(batch.history):
        match entry:
            case UserMessage():
                yield _Passage(str(entry.id), "the user", entry.text)
            case ModelReplied():
                others = [call for call in entry.calls if call.name != _NAME]
                calls |= {call.id: call for call in others}
                if said := "\n".join([entry.text, *(f"{call.name} {call.arguments}" for call in others)]).strip():
                    yield _Passage(str(entry.id), "you", said)
            case CallFinished() if call := calls.get(entry.call):
                yield _Passage(call.id, f"result of {call.name} {call.arguments[:100]}", _uncut_text(entry, batch))


def _uncut_text(result: CallFinished, batch: Batch) -> str:
    if result.whole and batch.journal_folder:
        with contextlib.suppress(OSError):
            return (batch.journal_folder / "files" / Path(result.whole).name).read_bytes().decode(errors="replace")
    return result.text


def _search(passages: list[_Passage], query: str, room: int) -> Output:
    """Rank passages by whether they hold the whole phrase, then by how many of its words, then by how recent."""
    phrase = query.lower()
    ranked = []
    for order, passage in enumerate(passages):
        text = passage.text.lower()
        found = [word for word in dict.fromkeys(phrase.split()) if word in text]
        if found:
            at = text.find(phrase if phrase in text else min(found, key=text.count))
            ranked.append(((phrase in text, len(found), order), at, passage))
    if not ranked:
        return Output("Nothing matches. Try other words.", summary="Found nothing")
    ranked.sort(key=lambda hit: hit[0], reverse=True)
    hits = [
        f"[id={passage.id}, start={max(at - _CONTEXT, 0)}, {passage.source}]\n"
        + passage.text[max(at - _CONTEXT, 0) : at + len(query) + _CONTEXT]
        for _, at, passage in ranked[:_MOST_HITS]
    ]
    while len(hits) > 1 and len("\n\n".join(hits)) > room - _NOTICE_ROOM:
        hits.pop()
    more = [f"[{len(ranked) - len(hits):,} more match less well.]"] if len(ranked) > len(hits) else []
    return Output("\n\n".join([*hits, *more]), summary=f"Found {counted(len(ranked), 'passage')}")


def _reread(passage: _Passage, start: int, room: int) -> Output:
    if start > len(passage.text):
        raise ToolError(f"It has only {len(passage.text):,} characters. Use a smaller start.", code="out_of_range")
    page = passage.text[start : start + room - _NOTICE_ROOM]
    end = start + len(page)
    rest = f"\n[For the rest, call recall with id={passage.id}, start={end}.]" if end < len(passage.text) else ""
    return Output(f"[{passage.source}]\n{page}{rest}", summary=f"Reread {counted(len(page), 'character')}")
