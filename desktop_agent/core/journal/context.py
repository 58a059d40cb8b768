"""This module computes from the journal what the model is sent, and how large that is."""

import re
from dataclasses import dataclass, replace

from desktop_agent.core.model.messages import Call, Image, Message, Part, Result, Text, images_in, well_formed
from desktop_agent.core.model.tokens import DENSEST, tokens_in, tokens_of, tokens_of_prefix
from desktop_agent.core.protocol.events import (
    ApprovalAnswered,
    ApprovalAsked,
    CallFinished,
    Compacted,
    Entry,
    ModelReplied,
    Note,
    PlanItem,
    PlanSet,
    PrefixSet,
    SummaryCorrected,
    TurnStarted,
    UserMessage,
    WentBack,
)
from desktop_agent.core.protocol.previews import Question
from .preamble import preamble
from .results import error_text

_LOST = error_text("unknown", "The record of this call's result was lost. It may or may not have run.")
# The topic of the note which says that results were summed up before the model saw them.
UNSEEN = "unseen"
_PREAMBLE = -1
_CLOSING_TAG = re.compile(r"<\s*/\s*(attached_file)", re.IGNORECASE)
# A text of fewer tokens than this says nothing of how dense the text is.
_SMALLEST_SAMPLE = 200


@dataclass(frozen=True)
class ContextMessage:
    message: Message
    # The id of the entry that it came from. Results have their reply's, so no cut by id can part them from it.
    origin: int
    # A guess, raised where the server counted more.
    tokens: int
    # It is said again after each compaction, and so is neither summarised nor kept.
    standing: bool = False


class Context:
    """The context grows only at its end between compactions, and is valid even when lines of the journal were lost."""

    def __init__(self) -> None:
        self.placed: list[ContextMessage] = []
        self.standing: dict[str, str] = {}
        self.plan: tuple[PlanItem, ...] = ()
        self.compacted: Compacted | None = None
        # The user's own words, by entry.
        self.instructions: list[tuple[int, str]] = []
        self.prefix_tokens = 0
        # The names of the images that the model is still sent.
        self.images: list[str] = []
        # As measured in the latest long results.
        self.characters_a_token = 4.0
        # How many tokens the server counted for each that was guessed, in the latest long results.
        self._density = 1.0
        # The latest results were mostly pictures, whose size says nothing of how long a text may be.
        self._results_were_pictures = False
        self._window = 0
        self._guessed = 0
        # What the server last counted, and how many messages that was for.
        self._counted = (0, 0)
        self._turn_start = (0, 0)
        self._reply = 0
        self._results: dict[str, Result | None] = {}
        # Notes wait here, since nothing may come between a call and its result.
        self._held: list[Note] = []
        self._choices: dict[str, tuple[str, ...]] = {}

    @property
    def messages(self) -> tuple[Message, ...]:
        return tuple([placed.message for placed in self.placed])

    @property
    def tokens(self) -> int:
        """Return the server's count plus a generous guess at the rest. A server that truncates counts too few."""
        counted, messages = self._counted
        by_count = counted + sum(placed.tokens for placed in self.placed[messages:]) * 4 // 3 if counted else 0
        return max(by_count, self.prefix_tokens + self._guessed)

    @property
    def counted_tokens(self) -> int:
        """Return the part of `tokens` that the server has counted."""
        return self._counted[0]

    @property
    def fixed_tokens(self) -> int:
        """Return the part of `tokens` that no compaction can take out."""
        return self.prefix_tokens + sum(map(tokens_in, self.standing.values()))

    def preamble_for(self, compacted: Compacted) -> Message:
        return _note_message(preamble(self.standing.values(), compacted, self.plan, self._window))

    def apply(self, entry: Entry) -> None:
        match entry:
            case PrefixSet():
                self.prefix_tokens, self._window = tokens_of_prefix(entry.system, entry.tools), 0
                self._start_anew(self.placed)
            case TurnStarted():
                self._close_calls()
                self._turn_start = (len(self.placed), entry.id)
            case UserMessage():
                self._close_calls()
                self.instructions.append((entry.id, _as_instruction(entry)))
                self._place(_user_message(entry), entry.id)
            case ApprovalAnswered() if entry.reason:
                self.instructions.append((entry.id, f"(Declining an action:) {entry.reason}"))
            case ApprovalAsked(preview=Question(choices=choices)):
                self._choices[entry.call] = choices
            # A choice is in the model's words, so it must not pass for an instruction of the user's.
            case ApprovalAnswered() if entry.reply and entry.reply not in self._choices.get(entry.call, ()):
                self.instructions.append((entry.id, f"(Answering a question:) {entry.reply}"))
            case Note():
                self._take_note(entry)
            case ModelReplied():
                self._take_reply(entry)
            case CallFinished() if entry.call in self._results:
                self._results[entry.call] = Result(
                    entry.call, entry.text, is_error=entry.status != "ok", images=entry.images
                )
                if all(self._results.values()):
                    self._close_calls()
            case WentBack():
                self._close_calls()
                if entry.news:
                    self._place(_note_message(entry.news), entry.id)
            case PlanSet():
                self.plan = entry.items
            case Compacted():
                self._compact(entry)
            case SummaryCorrected() if self.compacted:
                self._compact(replace(self.compacted, summary=entry.summary))

    def _place(
        self, message: Message, origin: int, *, at: int | None = None, standing: bool = False, tokens: int = 0
    ) -> None:
        placed = ContextMessage(message, origin, tokens or tokens_of(message), standing)
        self.placed.insert(len(self.placed) if at is None else at, placed)
        self._guessed += placed.tokens
        self.images += images_in(message)

    def _take_note(self, note: Note) -> None:
        if note.topic == UNSEEN and not self._results_were_pictures:
            # No count will come for them, so this is the only sign that results must be shorter.
            self.characters_a_token = max(self.characters_a_token / 2, 1.0)
        if note.standing is not None:
            self.standing[note.topic] = note.standing
        at, turn = self._turn_start
        if self._results:
            self._held.append(note)
        elif note.standing is not None and self._reply < turn:
            # Files are read after the user's message is journaled, but their message should have the last word.
            self._place(_note_message(note.text), turn, at=at, standing=True)
            self._turn_start = (at + 1, turn)
        else:
            self._place(_note_message(note.text), note.id)

    def _take_reply(self, reply: ModelReplied) -> None:
        self._close_calls()
        self._reply, self._window = reply.id, reply.window or self._window
        count = 0 if reply.cost.estimated else reply.usage.input_tokens
        if count:
            self._take_count(count)
        if parts := _to_send(reply):
            self._place(Message("assistant", parts), reply.id)
            if count and parts is reply.parts:
                self._counted = (count + reply.usage.output_tokens, len(self.placed))
        self._results = dict.fromkeys(call.id for call in reply.calls)

    def _take_count(self, count: int) -> None:
        """Correct the guesses with the server's count, whose growth is the true size of the messages since the last."""
        (before, first), self._counted = self._counted, (count, len(self.placed))
        if not before:
            return
        guesses = [tokens_of(placed.message) for placed in self.placed[first:]]
        if sum(guesses) < _SMALLEST_SAMPLE:
            return
        density = min(max((count - before) / sum(guesses), 1.0), DENSEST)
        # Servers count a picture at anything from a hundred tokens to tens of thousands, which hides the text's share.
        is_all_text = not any(images_in(placed.message) for placed in self.placed[first:])
        for number, guess in enumerate(guesses, first):
            placed = self.placed[number]
            self.placed[number] = replace(placed, tokens=int(guess * density))
            self._guessed += self.placed[number].tokens - placed.tokens
            if is_all_text and tokens_in(text := _text_of_results(placed.message)) >= _SMALLEST_SAMPLE:
                self._density, self.characters_a_token = density, _characters_a_token(text, density)

    def _close_calls(self) -> None:
        if self._results:
            results = tuple(result or Result(call, _LOST, is_error=True) for call, result in self._results.items())
            message = Message("tool", results)
            self._place(message, self._reply, tokens=int(tokens_of(message) * self._density))
            text = _text_of_results(message)
            self._results_were_pictures = bool(images_in(message)) and tokens_in(text) * 2 < tokens_of(message)
            if tokens_in(text) * self._density >= _SMALLEST_SAMPLE:
                self.characters_a_token = min(self.characters_a_token, _characters_a_token(text, self._density))
            for note in self._held:
                self._place(_note_message(note.text), note.id)
            self._results, self._held = {}, []

    def _compact(self, compacted: Compacted) -> None:
        self._close_calls()
        self.compacted = compacted
        kept = [placed for placed in self.placed if placed.origin >= compacted.keep_from and not placed.standing]
        self._start_anew([ContextMessage(self.preamble_for(compacted), _PREAMBLE, 0, standing=True), *kept])
        self._turn_start = (0, 0)

    def _start_anew(self, kept: list[ContextMessage]) -> None:
        """Keep these messages, but drop thinking and the server's count, which are bound to all that came before."""
        at, turn = self._turn_start
        self.placed, self.images, self._guessed, self._counted = [], [], 0, (0, 0)
        for placed in kept:
            if (message := _without_native(placed.message)).parts:
                tokens = 0 if message.role == "assistant" else placed.tokens
                self._place(message, placed.origin, standing=placed.standing, tokens=tokens)
        self._turn_start = (max(at - len(kept) + len(self.placed), 0), turn)


def _user_message(message: UserMessage) -> Message:
    parts: list[Part] = []
    for attached in message.attachments:
        # A file's content must not be able to pass for the user's own words.
        content = _CLOSING_TAG.sub(r"<\\/\1", f"{well_formed(attached.path) or attached.name}\n{attached.text}".strip())
        parts += [Text(f"<attached_file>{content}</attached_file>"), *map(Image, attached.images)]
    return Message("user", (*parts, Text(message.text)))


def _as_instruction(message: UserMessage) -> str:
    paths = ", ".join(well_formed(attached.path) or attached.name for attached in message.attachments)
    return f"{message.text} (Attached: {paths})" if paths else message.text


def _note_message(text: str) -> Message:
    return Message("user", (Text(f"<app_note>{text}</app_note>"),))


def _text_of_results(message: Message) -> str:
    return "".join(part.text for part in message.parts if isinstance(part, Result))


def _characters_a_token(text: str, density: float) -> float:
    return min(len(text) / (tokens_in(text) * density), 4.0)


def _to_send(reply: ModelReplied) -> tuple[Part, ...]:
    if reply.finish == "paused" or reply.calls:
        return reply.parts
    if not reply.text.strip():
        return ()
    return reply.parts if reply.finish == "complete" else (Text(reply.text),)


def _without_native(message: Message) -> Message:
    if message.role != "assistant":
        return message
    return Message("assistant", tuple(replace(p, native=None) for p in message.parts if isinstance(p, Text | Call)))
