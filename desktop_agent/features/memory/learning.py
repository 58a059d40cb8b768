"""After a chat, the model proposes memories and skills from what the user typed, for them to accept."""

import contextlib
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from desktop_agent.core.base import bundled
from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.door.outside_text import is_relayed
from desktop_agent.core.model.tokens import cut_to, tokens_in
from desktop_agent.core.protocol.events import (
    Entry,
    Learned,
    MemoryScope,
    ModelReplied,
    Proposal,
    ProposalAnswered,
    TurnStarted,
    UserMessage,
)
from desktop_agent.providers.protocols.loose_json import dig, object_at, text_at
from desktop_agent.workspace.orders.memory import Memories, MemoryFileError, looks_secret
from desktop_agent.workspace.orders.memory_markdown import gist, plain
from desktop_agent.workspace.orders.unconfirmed import Unconfirmed, UnconfirmedError
from .notes import lines_that_fit

if TYPE_CHECKING:
    from desktop_agent.core.session import Session

MOST_MEMORIES = 5
# A proposal is shorter than a saved memory may be, so that it can be read at a glance before it is accepted.
PROPOSED_MEMORY_LIMIT = 300
SKILL_LIMIT = 20_000

# With less than this there is too little to pay a request for.
_ENOUGH_BYTES = 100
_MOST_TOKENS = 16_000
_SKILL_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*")
_DESCRIPTION_LIMIT = 1_024


@dataclass(frozen=True)
class Pending:
    """This proposal waits for the user's answer. `learned` and `number` are as in `ProposalAnswered`."""

    learned: int
    number: int
    proposal: Proposal
    workspace: Path | None


def worth_learning(entries: Sequence[Entry]) -> bool:
    new = _since_last_learning(entries)
    answered = any(isinstance(entry, ModelReplied) for entry in new)
    return answered and sum(len(text.encode()) for text in _typed_by_user(new)) >= _ENOUGH_BYTES


async def learn(session: "Session", memories: Memories, skills_folder: Path) -> Learned | None:
    """Ask for proposals, unless a turn is under way or too little is new. This raises SessionError or ProviderError."""
    entries = list(session.state.history)
    if session.running or session.waiting or not worth_learning(entries):
        return None
    folder = next((entry.workspace for entry in reversed(entries) if isinstance(entry, TurnStarted)), None)
    known = await run_in_thread(lambda: _Known(entries, memories, skills_folder, Path(folder) if folder else None))
    window = await session.window()
    system, text = await run_in_thread(lambda: _request(_typed_by_user(_since_last_learning(entries)), known, window))
    reply = await session.ask_aside(purpose="learning", system=system, text=text)
    proposals = await run_in_thread(lambda: _proposals(reply, known))
    return session.add(Learned(up_to=entries[-1].id, workspace=folder, proposals=proposals))


def pending(entries: Sequence[Entry]) -> list[Pending]:
    """List the proposals that the user has not answered, oldest first."""
    found: dict[tuple[int, int], Pending] = {}
    for entry in entries:
        if isinstance(entry, Learned):
            workspace = Path(entry.workspace) if entry.workspace else None
            for number, proposal in enumerate(entry.proposals):
                found[entry.id, number] = Pending(entry.id, number, proposal, workspace)
        elif isinstance(entry, ProposalAnswered):
            found.pop((entry.learned, entry.number), None)
    return list(found.values())


async def accept(session: "Session", item: Pending, memories: Memories, skills_folder: Path) -> None:
    """Save a proposal, only once however often it is accepted. If that fails, raise SessionError and keep it."""
    proposal = item.proposal
    if item not in pending(session.entries):
        return
    if proposal.kind == "skill":
        await run_to_completion(lambda: _write_skill(proposal, skills_folder))
    else:
        workspace = item.workspace if proposal.scope == "workspace" else None
        try:
            await run_to_completion(lambda: memories.of(workspace).add(proposal.text))
        except MemoryFileError as error:
            raise SessionError(str(error)) from error
    if item in pending(session.entries):  # It may have been answered while it was being saved.
        session.add(ProposalAnswered(learned=item.learned, number=item.number, accepted=True))


async def discard(session: "Session", item: Pending, memories: Memories) -> None:
    if item in pending(session.entries):
        session.add(ProposalAnswered(learned=item.learned, number=item.number, accepted=False))
        # This only spares the user the same proposal in another chat.
        with contextlib.suppress(OSError):
            await run_to_completion(lambda: memories.note_discarded(_identity(item.proposal)))


def skill_text(skill: Proposal) -> str:
    """Return the whole SKILL.md. A JSON string is YAML too, so colons and quotes cannot break the front matter."""
    name, description = (json.dumps(text, ensure_ascii=False) for text in (skill.name, skill.description))
    return f"---\nname: {name}\ndescription: {description}\n---\n\n{skill.text}\n"


def _write_skill(skill: Proposal, skills_folder: Path) -> None:
    # The name is checked again, because it has been in a journal since and it becomes a path.
    if not _SKILL_NAME.fullmatch(skill.name):
        raise SessionError("The skill was not saved, because its name is not valid. Discard it.")
    folder, content = skills_folder / skill.name, skill_text(skill).encode()
    file = folder / "SKILL.md"
    try:
        skills_folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            folder.mkdir()
        except FileExistsError:
            if file.is_file() and file.read_bytes() == content:
                return
            raise SessionError(
                f"There is a skill named {skill.name} already, so this one was not saved. "
                f"Discard this one, or move {folder} away first."
            ) from None
        try:
            replace_file(file, content)
        except OSError:
            folder.rmdir()
            raise
    except OSError as error:
        raise SessionError(f"The skill was not saved to {folder}: {error.strerror or error}.") from error


def _since_last_learning(entries: Sequence[Entry]) -> list[Entry]:
    up_to = next((entry.up_to for entry in reversed(entries) if isinstance(entry, Learned)), -1)
    return [entry for entry in entries if entry.id > up_to]


def _identity(proposal: Proposal) -> str:
    return f"The skill {proposal.name}" if proposal.kind == "skill" else proposal.text


class _Known:
    """This holds what must not be proposed, because it is saved or was proposed before. Using it blocks."""

    def __init__(self, entries: list[Entry], memories: Memories, skills_folder: Path, workspace: Path | None) -> None:
        self.workspace = workspace
        self._memories, self._skills_folder = memories, skills_folder
        earlier = (entry.proposals for entry in reversed(entries) if isinstance(entry, Learned))
        # The model is told only the memories, which the user has typed or accepted. The rest is sifted out afterwards.
        self.told: list[str] = []
        for folder in dict.fromkeys((workspace, None)):
            with contextlib.suppress(MemoryFileError, UnconfirmedError):
                self.told += reversed(Unconfirmed(memories).confirmed_memories(folder))
        proposed = [_identity(proposal) for proposals in earlier for proposal in proposals]
        self._gists = set(map(gist, (*proposed, *self.told)))

    def __contains__(self, proposal: Proposal) -> bool:
        taken = proposal.kind == "skill" and os.path.lexists(self._skills_folder / proposal.name)
        return taken or gist(_identity(proposal)) in self._gists or self._memories.was_discarded(_identity(proposal))


def _request(typed: list[str], known: _Known, window: int) -> tuple[str, str]:
    system = bundled.prompt("learning")
    # The other half of the window is for the answer, and for a tokeniser that is less frugal than the guess.
    room = max(min(window // 2, _MOST_TOKENS) - tokens_in(system), 300)
    listed = "\n".join(lines_that_fit([_json_line("known", text, 80) for text in known.told], room // 4))
    folder = "A folder is open." if known.workspace else "No folder is open."
    opening = (
        f"{folder}\n\nKnown already:\n{listed or 'Nothing.'}\n\nThe user's messages, perhaps with parts left out:\n"
    )
    closing = "\n\nNow answer with the JSON."
    room -= tokens_in(opening + closing)
    newest_first = [_json_line("user", text, min(room // 4, 1_000)) for text in reversed(typed)]
    return system, opening + "\n".join(reversed(lines_that_fit(newest_first, room))) + closing


def _typed_by_user(entries: Sequence[Entry]) -> list[str]:
    """Give the user's own words alone: a reply, a call's title or an attachment can repeat what a file says."""
    typed: list[str] = []
    answered = 0
    for entry in entries:
        if isinstance(entry, UserMessage):
            typed.append(entry.text)
        elif isinstance(entry, ModelReplied):
            if is_relayed(entry):
                del typed[answered:]  # The app wrote that message, to stand for an MCP client.
            answered = len(typed)
    return typed


def _json_line(kind: str, text: str, tokens: int) -> str:
    """Write the text as JSON, so that none of it can pass for another line."""
    return json.dumps({kind: plain(cut_to(text, max(tokens, 1)))}, ensure_ascii=False)


def _proposals(reply: str, known: _Known) -> tuple[Proposal, ...]:
    answer = _json_in(reply)
    listed = dig(answer, "memories")
    memories: dict[str, Proposal] = {}
    for given in listed if isinstance(listed, list) else ():
        if (memory := _memory(given, known.workspace)) and memory not in known:
            memories.setdefault(gist(memory.text), memory)
    skill = _skill(object_at(answer, "skill"))
    return (*islice(memories.values(), MOST_MEMORIES), *([skill] if skill and skill not in known else ()))


def _json_in(reply: str) -> Any:
    """Find the JSON in a reply. Models put fences, words and even their thinking around it."""
    reply = reply.rpartition("</think>")[2]
    for opening in islice(re.finditer(r'\{\s*"(memories|skill)"', reply), 20):
        with contextlib.suppress(ValueError, RecursionError):
            return json.JSONDecoder(strict=False).raw_decode(reply, opening.start())[0]
    return None


def _memory(given: Any, workspace: Path | None) -> Proposal | None:
    text = " ".join(plain(given if isinstance(given, str) else text_at(given, "text")).split())
    if len(text) > PROPOSED_MEMORY_LIMIT or not re.search(r"\w", text) or looks_secret(text):
        return None
    scope: MemoryScope = "workspace" if workspace and text_at(given, "scope") == "workspace" else "user"
    return Proposal(kind="memory", text=text, scope=scope)


def _skill(given: dict[str, Any]) -> Proposal | None:
    name = re.sub(r"[\s_-]+", "-", text_at(given, "name").lower()).strip("-")
    description, body = " ".join(plain(text_at(given, "description")).split()), plain(text_at(given, "body"))
    fits = 0 < len(description) <= _DESCRIPTION_LIMIT and 0 < len(body) <= SKILL_LIMIT
    if not (fits and _SKILL_NAME.fullmatch(name)) or looks_secret(f"{description}\n{body}"):
        return None
    return Proposal(kind="skill", name=name, description=description, text=body)
