"""The one place that wires settings, providers and tools into a Session. Private, but for `open_session`."""

import asyncio
import threading
from collections.abc import Collection, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.config.rules import SavedRules
from desktop_agent.config.secrets.keys import Keys
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.base.errors import SessionError, log_failure
from desktop_agent.core.base.threads import detached, to_the_end
from desktop_agent.core.journal.file import JOURNAL_NAME
from desktop_agent.core.journal.recorder import Recorder
from desktop_agent.core.journal.state import State
from desktop_agent.core.model.caps import Caps
from desktop_agent.core.model.provider import USUAL_WINDOW, Model, Provider, ProviderError
from desktop_agent.core.protocol.approval import Mode
from desktop_agent.core.protocol.checkpoints import CheckpointError
from desktop_agent.core.protocol.events import SKILL_TOPIC, Note, TurnEnded, Warned
from desktop_agent.core.protocol.tool import Tool
from desktop_agent.core.saved.catalog import Listing, list_sessions
from desktop_agent.core.saved.session_ids import new_session_id, session_folder
from desktop_agent.core.session import Session, internals, start_session
from desktop_agent.core.steps.setup import Setup
from desktop_agent.features.personas.store import Persona
from desktop_agent.workspace.commands.environment.variables import child_environment

from .accounts import SavedAccounts
from .models import Models
from .session_builder import Equipment, Outfit, Wishes

if TYPE_CHECKING:
    from desktop_agent.workspace.checkpoints.checkpoint_store import CheckpointStore

_NO_WISHES = Wishes()


class App:
    """What all the sessions of one process share."""

    def __init__(self, directories: Directories, options: Options, keys: Keys | None = None) -> None:
        """Blocks briefly, to read the settings."""
        directories.make_private()
        self.directories = directories
        self.options = options
        self.settings = SettingsStore(directories.settings_file)
        self.settings.load()
        self.keys = keys or Keys()
        self.models = Models(
            self.settings, self.keys, options, directories.local, lambda: child_environment(self._key_variables())
        )
        # More variables that no child process may see.
        self.secret_variables: set[str] = set()
        self.equipment = kit = Equipment(directories, self.settings, self.keys, options, self._key_variables)
        self.shell, self.memories, self.skills, self.mcp = kit.shell, kit.memories, kit.skills, kit.mcp
        self.personas, self.webhooks, self.knowledge = kit.personas, kit.webhooks, kit.knowledge
        self.accounts = SavedAccounts(directories.data, self.settings)
        self._checkpoints: CheckpointStore | None = None
        self._making_checkpoints = threading.Lock()
        self._collecting: asyncio.Task[None] | None = None

    async def list_sessions(self) -> list[Listing]:
        return await detached(
            lambda: list_sessions(self.directories.sessions, self.directories.cache / "sessions.json")
        )

    async def has_session(self, session_id: str) -> bool:
        return await detached((session_folder(self.directories.sessions, session_id) / JOURNAL_NAME).is_file)

    def checkpoints(self) -> "CheckpointStore":
        """Blocks the first time, while it is imported."""
        from desktop_agent.workspace.checkpoints.checkpoint_store import CheckpointStore

        with self._making_checkpoints:
            self._checkpoints = self._checkpoints or CheckpointStore(
                self.directories.data / "checkpoints", lambda: self.settings.current.undo_limits, self.equipment.private
            )
            return self._checkpoints

    def collect_checkpoints(self) -> None:
        """Drop, in the background, those that are past the limits."""

        async def collect() -> None:
            try:
                await to_the_end(lambda: self.checkpoints().collect())
            except CheckpointError as error:
                log_failure("Old checkpoints could not be collected", error)

        if not self._collecting or self._collecting.done():
            self._collecting = asyncio.create_task(collect())

    async def open_session(
        self,
        session_id: str | None = None,
        *,
        provider: Provider | None = None,
        keep_own: bool = False,
        workspace: Path | None = None,
        default_workspace: Path | None = None,
        persona: str | None = None,
        wishes: Wishes = _NO_WISHES,
        relayed: bool = False,
        owned: AsyncExitStack | None = None,
    ) -> Session:
        """With `keep_own`, a session keeps its model and persona whatever the options say.

        A `relayed` session runs the calls of an MCP client, whose provider is no model and costs nothing.
        """
        session_id = new_session_id() if session_id is None else session_id
        folder = session_folder(self.directories.sessions, session_id)
        if workspace and not await detached(workspace.is_dir):
            raise SessionError(f"The workspace {workspace} is not a folder.")
        # Rules and modes belong to a folder, whichever link leads to it.
        workspace = await detached(workspace.resolve) if workspace else None
        checkpoints, wishes = await detached(self.checkpoints), replace(wishes, relayed=relayed)

        async def set_up(state: State) -> tuple[Setup, Outfit]:
            keeps = keep_own and state.prefix is not None
            wanted = persona if persona is not None or keeps else self.options.persona
            chosen = await self.equipment.persona_for(state, wanted)
            model = provider or self.models.provider(self._model_for(state, chosen, keeps))
            outfit = await self.equipment.outfit(state, chosen, wishes, await self._window_for(state, model))
            setup = Setup(
                provider=model,
                tools=outfit.tools,
                system_prompt=outfit.system_prompt,
                workspace=workspace or state.workspace or default_workspace,
                mode=self.options.mode or state.mode,
                usual_mode=lambda folder: self.settings.current.mode_in(folder),
                checkpoints=checkpoints,
                takes_checkpoints=lambda: self.settings.current.undo,
                accounts=None if relayed else self.accounts,
                caps=Caps if relayed else self._caps,
                context_window=None if relayed else self.options.context_window,
                file_reader=self.equipment.file_reader,
                rules=SavedRules(self.settings),
                max_steps=self.settings.current.max_steps if self.options.max_steps is None else self.options.max_steps,
            )
            return setup, outfit

        # If a new session cannot work, that shows before an empty one is left behind.
        fresh = None if await self.has_session(session_id) else await set_up(State())
        recorder = await Recorder.open(folder)
        try:
            setup, outfit = fresh if fresh and not recorder.state.prefix else await set_up(recorder.state)
            session = await start_session(recorder, setup, owned)
            await self._dress(session, outfit)
        except BaseException:
            await recorder.journal.close()
            raise
        session.listen(lambda event: self.collect_checkpoints() if isinstance(event, TurnEnded) else None)
        return session

    async def equip(self, session: Session, persona: str | None = None) -> Persona | None:
        """Between turns: take up another persona, or the tools that were set up since the session was opened."""
        inner = internals(session)
        chosen = await self.equipment.persona_for(inner.state, persona)
        window = await self._window_for(inner.state, inner.setup.provider)
        outfit = await self.equipment.outfit(inner.state, chosen, _NO_WISHES, window)
        if inner.state.turn:
            raise SessionError("The persona and the tools can change only between turns.")
        await self._dress(session, outfit)
        return chosen

    async def activate_skills(self, session: Session, names: Collection[str]) -> None:
        await self.equipment.activate_skills(session, names)

    async def connect_servers(self) -> list[str]:
        """For those who ask the model at once. Gives a sentence for each MCP server that failed."""
        await self.mcp.start()
        await self.mcp.settled()
        return self.mcp.problems()

    async def close(self) -> None:
        await self.mcp.close()
        await self.knowledge.close()
        await self.shell.close()
        await self.models.close()
        await to_the_end(self.accounts.close)
        if self._collecting:
            await self._collecting
        if self._checkpoints:
            await to_the_end(self._checkpoints.close)

    def _model_for(self, state: State, persona: Persona | None, keeps_own: bool) -> Model:
        own = state.prefix.model if state.prefix else None
        if keeps_own and (model := self.models.current(own)):
            return model
        # A persona's model is where a session starts, and the user may move on from it.
        return self.models.choose(own, persona.model if persona and persona.ref != state.persona.ref else "")

    async def _window_for(self, state: State, provider: Provider) -> int:
        """It only decides how many MCP tools are offered directly, so no server is asked unless there are some."""
        known = self.options.context_window or state.window
        if not known and self.mcp.servers:
            with suppress(ProviderError):
                return await provider.context_window()
        return known or USUAL_WINDOW

    async def _dress(self, session: Session, outfit: Outfit) -> None:
        inner = internals(session)
        outfit.put_on(inner.setup)
        was = replace(inner.state.persona, id=0, time=0)
        if outfit.entry != was:
            inner.add(outfit.entry)
        for skill in was.skills:
            if skill not in outfit.entry.skills and inner.state.context.standing.get(topic := SKILL_TOPIC + skill):
                inner.add(Note(topic=topic, text=f"The skill {skill} is no longer active.", standing=""))
        for skill in (skill for skill in outfit.entry.skills if skill not in was.skills):
            try:
                await self.activate_skills(session, [skill])
            except (SessionError, ProviderError) as error:
                inner.add(Warned(message=f"The persona's skill {skill} is not active. {error}"))

    def _caps(self) -> Caps:
        saved = self.settings.current.caps
        return saved if self.options.max_cost is None else replace(saved, turn_cost=self.options.max_cost)

    def _key_variables(self) -> set[str]:
        named = (self.options.api_key_env, *(known.key_variable for known in self.settings.current.connections))
        return set(filter(None, named)) | self.secret_variables


async def open_session(
    session_id: str | None = None,
    *,
    workspace: Path | str | None = None,
    provider: Provider | None = None,
    protocol: str | None = None,
    base_url: str | None = None,
    model: str | None = None,
    api_key_env: str | None = None,
    tools: Sequence[Tool] | None = None,
    extra_tools: Sequence[Tool] = (),
    system_prompt: str | None = None,
    mode: Mode | None = None,
    max_steps: int | None = None,
    home: Path | str | None = None,
    max_cost: float | None = None,
    context_window: int | None = None,
    persona: Path | str | None = None,
    active_skills: Sequence[str] = (),
) -> Session:
    """Continue a session, or create it. What is not given comes from the session itself, then from the settings."""
    if max_cost is not None and not max_cost >= 0:
        raise ValueError(f"max_cost must be 0 or more, not {max_cost}.")
    options = Options(
        protocol=protocol,
        base_url=base_url,
        model=model,
        api_key_env=api_key_env,
        mode=mode,
        max_steps=max_steps,
        max_cost=max_cost,
        context_window=context_window,
        persona=None if persona is None else str(persona),
    )
    app = await detached(lambda: App(Directories.find() if home is None else Directories.under(Path(home)), options))
    owned = AsyncExitStack()
    owned.push_async_callback(app.close)
    async with AsyncExitStack() as unless_opened:
        unless_opened.push_async_callback(owned.aclose)
        problems = await app.connect_servers() if tools is None else []
        session = await app.open_session(
            session_id,
            provider=provider,
            workspace=None if workspace is None else Path(workspace).expanduser().absolute(),
            wishes=Wishes(tools=tools, extra_tools=extra_tools, system_prompt=system_prompt),
            owned=owned,
        )
        unless_opened.push_async_callback(session.close)
        await app.activate_skills(session, active_skills)
        for problem in problems:
            internals(session).add(Warned(message=problem))
        unless_opened.pop_all()
    return session
