"""A timeline lists the items that the transcript shows. It needs no widget, so it also follows hidden chats."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.core.journal.trace import Trace, TracedCall
from desktop_agent.core.model.messages import Reasoning
from desktop_agent.core.model.money import Cost
from desktop_agent.core.model.provider import Usage
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.core.protocol.events import (
    SKILL_TOPIC,
    Attachment,
    CallFinished,
    CallProgress,
    ChildEvent,
    Compacted,
    DamageFound,
    Entry,
    Event,
    MemorySaved,
    ModelReplied,
    Note,
    PersonaSet,
    PrefixSet,
    ReasoningDelta,
    Receipt,
    Restored,
    Retrying,
    TextDelta,
    TurnEnded,
    TurnStarted,
    UserMessage,
    Warned,
)
from desktop_agent.core.protocol.folders import whole_path
from desktop_agent.core.protocol.receipts import Tally
from desktop_agent.core.protocol.sources import Source
from desktop_agent.ui_kit.text.language import tr


@dataclass(eq=False)
class Item:
    # Goes up when the item must be drawn again.
    version: int = field(default=0, kw_only=True)
    # For a message, the id of its entry in the journal.
    entry: int = field(default=0, kw_only=True)


@dataclass(eq=False)
class Said(Item):
    text: str
    attachments: tuple[Attachment, ...] = ()
    unfolded: bool = False


@dataclass(eq=False)
class Sources(Item):
    sources: tuple[Source, ...]
    unfolded: bool = False


@dataclass(eq=False)
class Answer(Item):
    """An answer is text from the model. While it is `live`, its text only grows."""

    text: str = ""
    live: bool = False


@dataclass(eq=False)
class Thought(Answer):
    unfolded: bool = False


@dataclass(eq=False)
class CallLine(Item):
    traced: TracedCall


@dataclass(eq=False)
class Notice(Item):
    text: str
    tone: str = "muted"


@dataclass(eq=False)
class Changes(Item):
    turn: int
    workspace: Path
    tally: Tally
    # The last undo or redo.
    restored: Restored | None = None
    folders: tuple[Path, ...] = ()

    def place_of(self, change: Change) -> Path:
        name = change.source if change.source and change.state == "undone" else change.path
        return whole_path(name, self.workspace, self.folders)


@dataclass(eq=False)
class Footer(Item):
    steps: list[Usage]
    # With its sub-agents and summaries.
    usage: Usage
    cost: Cost


@dataclass(eq=False)
class Aside(Item):
    """An aside is a quiet line with an icon, and perhaps a link that names an action of the window."""

    symbol: str
    text: str
    link: str = ""
    action: str = ""


class Timeline:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.items: list[Item] = []
        self.trace = Trace()
        self._call_lines: dict[str, CallLine] = {}
        self._receipts: dict[int, Changes] = {}
        self._workspace = Path()
        self._folders: tuple[Path, ...] = ()
        # The last turn's calls that found a file open in another program and were not tried again with success.
        self.held_files: set[tuple[str, str]] = set()
        self._steps: list[Usage] = []
        self._model = ""
        self._thought: Thought | None = None
        self._answer: Answer | None = None
        for event in events:
            self.apply(event)

    def apply(self, event: Event) -> None:
        match event:
            case ReasoningDelta():
                self._live_thought().text += event.text
            case TextDelta():
                self._live_answer().text += event.text
            case Retrying():
                self.items = [item for item in self.items if item not in (self._thought, self._answer)]
                self._thought = self._answer = None
            case UserMessage():
                self.items.append(Said(event.text, event.attachments, entry=event.id))
            case ModelReplied():
                self._take_reply(event)
            case PrefixSet():
                if self._model and event.model.name != self._model:
                    self.items.append(Notice(tr("Now using {model}.", model=event.model.name)))
                self._model = event.model.name
            case CallFinished() if traced := self.trace.calls.get(event.call):
                if event.code == "file_in_use":
                    self.held_files.add(_file_of(traced))
                elif event.status == "ok" and self.held_files:
                    self.held_files.discard(_file_of(traced))
            case ChildEvent():
                self.trace.take_child_event(event)
                if isinstance(event.event, Entry) and (delegated := self._call_lines.get(event.call)):
                    delegated.version += 1
            case Compacted():
                told = tr("The earlier conversation was summed up")
                self.items.append(Aside("fold", told, tr("Read or correct"), "context"))
            case MemorySaved():
                if event.scope == "workspace":
                    told = tr("Remembered for this folder: {memory}", memory=event.text)
                else:
                    told = tr("Remembered about you: {memory}", memory=event.text)
                self.items.append(Aside("bookmark", told, tr("Edit"), "memory"))
            case Note() if event.topic.startswith(SKILL_TOPIC):
                name = event.topic.removeprefix(SKILL_TOPIC)
                if event.standing:
                    self.items.append(Aside("spark", tr("The skill {name} is active", name=name)))
                else:
                    self.items.append(Aside("spark", tr("The skill {name} is no longer active", name=name)))
            case PersonaSet() if self.items:
                self.items.append(Aside("person", tr("The persona is now {name}", name=event.name or tr("Assistant"))))
            case Note(topic="loop"):
                self.items.append(Aside("alert", tr("The model was warned that it is repeating itself")))
            case CallProgress():
                self.trace.take_output(event)
            case TurnStarted():
                self._workspace, self.held_files = Path(event.workspace or ""), set()
                self._folders = tuple(map(Path, event.folders))
            case Receipt():
                receipt = Changes(event.turn, self._workspace, event.tally, folders=self._folders)
                self.items.append(self._receipts.setdefault(event.turn, receipt))
            case Restored() if changes := self._receipts.get(event.turn):
                changes.tally, changes.restored = event.tally, event
                changes.version += 1
            case DamageFound() | Warned():
                self.items.append(Notice(event.message, "warning"))
            case TurnEnded():
                self._take_end(event)
        if isinstance(event, Entry):
            for traced in self.trace.apply(event):
                if line := self._call_lines.get(traced.call.id):
                    line.version += 1
                else:
                    self.items.append(self._call_lines.setdefault(traced.call.id, CallLine(traced)))

    def _live_thought(self) -> Thought:
        if not self._thought:
            self._thought = Thought(live=True, unfolded=not self._answer)
            self.items.insert(len(self.items) - bool(self._answer), self._thought)
        return self._thought

    def _live_answer(self) -> Answer:
        if not self._answer:
            self._fold_thought()
            self._answer = Answer(live=True)
            self.items.append(self._answer)
        return self._answer

    def _fold_thought(self) -> None:
        if self._thought and self._thought.live:
            self._thought.live = self._thought.unfolded = False
            self._thought.version += 1

    def _take_reply(self, reply: ModelReplied) -> None:
        thinking = "\n\n".join(part.text for part in reply.parts if isinstance(part, Reasoning) and part.text)
        if thinking.strip():
            self._live_thought()
        self._fold_thought()
        if reply.text.strip():
            self._live_answer()
        for item, text in ((self._thought, thinking), (self._answer, reply.text)):
            if item and not text.strip():
                self.items.remove(item)
            elif item:
                item.version += not text.startswith(item.text)
                # A link may be given its address after it was drawn.
                item.version += bool(item.text) and "\n[" in text and "]: " in text
                item.text, item.live, item.entry = text, False, reply.id
        self._thought = self._answer = None
        self._steps.append(reply.usage)

    def _take_end(self, end: TurnEnded) -> None:
        if end.sources and end.text:
            # Straight under the answer, not under the receipt that follows it.
            has_receipt = bool(self.items) and isinstance(self.items[-1], Changes)
            self.items.insert(len(self.items) - has_receipt, Sources(end.sources))
        if end.message:
            tone = {"error": "danger", "completed": "muted", "stopped": "muted"}.get(end.reason, "warning")
            self.items.append(Notice(end.message, tone))
        if end.usage != Usage():
            self.items.append(Footer(self._steps, end.usage, end.cost))
        self._steps = []


def _file_of(traced: TracedCall) -> tuple[str, str]:
    return traced.call.name, str(traced.call.parsed_arguments().get("path"))
