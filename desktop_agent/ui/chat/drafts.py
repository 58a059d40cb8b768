"""This module keeps what was typed and attached but not sent, across restarts."""

import asyncio
import contextlib
import hashlib
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from desktop_agent.core.attaching import Attachable, PastedText
from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.journal.images import image_path
from desktop_agent.core.protocol.events import Attachment
from desktop_agent.core.saved.session_ids import is_session_id
from desktop_agent.ui.desktop.window_state import WindowState
from desktop_agent.ui_kit.system.tasks import spawn
from .chat import Chat

# No session can have this id.
_NEW = ".new"
# The ending of a pasted text's file. A picture's has none.
_TEXT = ".txt"


class Drafts:
    """Text and paths go in the window state. What was pasted goes in files, so that the state is quick to read."""

    def __init__(self, window_state: WindowState, folder: Path) -> None:
        self._window_state, self._folder = window_state, folder
        self._kept_under: dict[Chat, str] = {}
        # For each draft, these are the pasted files that it should have, and those that are on the disk.
        self._pasted: dict[str, dict[str, bytes]] = {}
        self._written: dict[str, list[str]] = {}
        self._names: dict[bytes | PastedText, str] = {}
        self._writing = asyncio.Lock()

    def follow(self, chat: Chat) -> None:
        self._restore(chat)
        chat.drafted.connect(lambda: self._keep(chat))
        chat.loaded.connect(lambda: self._keep(chat) if self._kept_under[chat] == _NEW else None)

    def _restore(self, chat: Chat) -> None:
        name = self._kept_under[chat] = _name_of(chat)
        match self._window_state.get(f"draft:{name}"):
            case {"text": str(text), "files": list(files), "pictures": list(pictures), **rest}:
                chat.draft, chat.attached = text, [Path(file) for file in files if isinstance(file, str)]
                if pasted := pictures + (texts if isinstance(texts := rest.get("texts"), list) else []):
                    spawn(self._bring_pasted(chat, name, [Path(str(each)).name for each in pasted]))

    async def drop(self, is_gone: Callable[[str], bool]) -> None:
        """Delete the drafts of sessions that no longer exist. `is_gone` may block."""
        names = [key.removeprefix("draft:") for key in self._window_state.keys("draft:")]
        for name in await run_in_thread(lambda: [each for each in names if is_session_id(each) and is_gone(each)]):
            self._window_state.set(f"draft:{name}", None)
            await run_to_completion(partial(_write, self._folder / name, {}))

    async def finish_saving(self) -> None:
        async with self._writing:
            for name, pasted in list(self._pasted.items()):
                if list(pasted) != self._written.get(name, []):
                    with contextlib.suppress(OSError):  # They are still attached, and the next change tries again.
                        await run_to_completion(partial(_write, self._folder / name, pasted))
                        self._written[name] = list(pasted)

    def _keep(self, chat: Chat) -> None:
        name = _name_of(chat)
        if (earlier := self._kept_under[chat]) != name:
            self._kept_under[chat] = name
            self._store(earlier, "", [], {})
        pasted = [each for each in chat.attached if isinstance(each, bytes | PastedText)]
        self._names = {each: self._names.get(each) or _file_name(each) for each in pasted}
        files = [_path_of(each, chat) for each in chat.attached if not isinstance(each, bytes | PastedText)]
        self._store(name, chat.draft, files, {named: _content(each) for each, named in self._names.items()})

    def _store(self, name: str, text: str, files: list[str], pasted: dict[str, bytes]) -> None:
        draft = {"text": text, "files": files, "pictures": [each for each in pasted if not each.endswith(_TEXT)]}
        if texts := [each for each in pasted if each.endswith(_TEXT)]:
            draft["texts"] = texts
        self._window_state.set(f"draft:{name}", draft if any(draft.values()) else None)
        earlier, self._pasted[name] = self._pasted.get(name, {}), pasted
        if list(pasted) != list(earlier):
            spawn(self.finish_saving())

    async def _bring_pasted(self, chat: Chat, name: str, names: list[str]) -> None:
        paths = [self._folder / name / each for each in names]
        with contextlib.suppress(OSError):
            pasted = await run_in_thread(lambda: [_read(path) for path in paths if path.is_file()])
            self._written[name] = names
            chat.attached = [*chat.attached, *pasted]
            chat.changed.emit()


def _name_of(chat: Chat) -> str:
    return chat.id if chat.saved or chat.id_was_given else _NEW


def _content(pasted: bytes | PastedText) -> bytes:
    return pasted.content if isinstance(pasted, PastedText) else pasted


def _file_name(pasted: bytes | PastedText) -> str:
    return hashlib.sha256(_content(pasted)).hexdigest()[:32] + (_TEXT if isinstance(pasted, PastedText) else "")


def _read(path: Path) -> bytes | PastedText:
    return PastedText(path.read_bytes()) if path.suffix == _TEXT else path.read_bytes()


def _path_of(source: Attachable, chat: Chat) -> str:
    if isinstance(source, Attachment):
        return source.path or str(image_path(chat.folder, source.images[0]))
    return str(source)


def _write(folder: Path, pasted: dict[str, bytes]) -> None:
    if not pasted:
        shutil.rmtree(folder, ignore_errors=True)
    for old in folder.glob("*"):
        if old.name not in pasted:
            old.unlink()
    for name, content in pasted.items():
        if not (folder / name).exists():
            replace_file(folder / name, content)
