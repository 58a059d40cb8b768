"""What a session is given to work with: its tools, its prompt and its standing notes, by its persona. Private."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.config.secrets.keys import Keys
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.base.bundled import prompt
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import detached
from desktop_agent.core.journal.state import State
from desktop_agent.core.model.provider import ToolSpec
from desktop_agent.core.protocol.budget import SMALL_WINDOW
from desktop_agent.core.protocol.events import PersonaSet, PrefixSet
from desktop_agent.core.protocol.tool import Tool
from desktop_agent.core.session import Session, internals
from desktop_agent.core.steps.setup import Setup
from desktop_agent.features.knowledge.knowledge_base import KnowledgeBase
from desktop_agent.features.mcp.hub import McpHub
from desktop_agent.features.personas.store import Persona, Personas
from desktop_agent.features.personas.webhooks.saved import Webhooks
from desktop_agent.features.skills.library import SkillLibrary
from desktop_agent.workspace.commands.shell import Shell
from desktop_agent.workspace.orders.memory import Memories

from .small_window import FOLDER_TOPIC, folder_note, full_prompt, short_prompt, short_specs, tools_named_in

if TYPE_CHECKING:
    from desktop_agent.workspace.paths.judging import Places

# They need a model of the app's own, and an MCP client brings its own.
_NOT_RELAYED = ("delegate", "planning")


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """What the caller of a session asks for, beyond its persona."""

    tools: Sequence[Tool] | None = None
    extra_tools: Sequence[Tool] = ()
    system_prompt: str | None = None
    relayed: bool = False


@dataclass(frozen=True)
class Outfit:
    persona: Persona | None
    tools: list[Tool]
    system_prompt: str
    standing_notes: Callable[[Path | None, int], dict[str, str]]
    shorten: Callable[[str, Sequence[Tool], int, Mapping[str, str]], tuple[str, Sequence[ToolSpec]]]

    @property
    def entry(self) -> PersonaSet:
        chosen = self.persona
        if not chosen:
            return PersonaSet()
        return PersonaSet(
            ref=chosen.ref, name=chosen.name, tools=chosen.tools, temperature=chosen.temperature, skills=chosen.skills
        )

    def put_on(self, setup: Setup) -> None:
        setup.tools, setup.system_prompt, setup.standing_notes = self.tools, self.system_prompt, self.standing_notes
        setup.temperature, setup.shorten = self.entry.temperature, self.shorten


class Equipment:
    def __init__(
        self,
        directories: Directories,
        settings: SettingsStore,
        keys: Keys,
        options: Options,
        secret_variables: Callable[[], Collection[str]],
    ) -> None:
        self.private = (directories.config, directories.data, directories.cache, directories.logs)
        self.skills = SkillLibrary(directories, settings, options.skills)
        self.shell = Shell(
            self.private,
            secret_variables,
            self.skills.readable_folders,
            lambda workspace: settings.current.passed_variables.get(str(workspace), ()),
        )
        self.memories = Memories(directories.data / "memory")
        self._settings, self._keys = settings, keys
        self.knowledge = KnowledgeBase(directories, settings)
        self.personas = Personas(directories)
        self.webhooks = Webhooks(directories, keys)
        self.mcp = McpHub(directories, keys, options.mcp_config, secret_variables)

    def builtin_tools(self) -> list[Tool]:
        """Blocks the first time, while they are imported."""
        from desktop_agent.features.knowledge.tool import SearchKnowledge
        from desktop_agent.features.skills.tools import skill_tools
        from desktop_agent.features.web.tools import web_tools

        from .builtin import builtin_tools

        places = self._places()
        return [
            *builtin_tools(places, self.shell, self.memories),
            *skill_tools(self.skills, places, self.shell),
            SearchKnowledge(self.knowledge),
            *web_tools(self._settings, self._keys),
        ]

    def file_reader(self) -> Tool:
        """Blocks the first time, while it is imported."""
        from desktop_agent.features.files.tools.read_file import ReadFile

        return ReadFile(self._places())

    async def persona_for(self, state: State, wanted: str | None) -> Persona | None:
        """None keeps the session's own, and "" is none."""
        own = state.persona
        if wanted is not None or not own.ref:
            return await detached(partial(self.personas.find, wanted)) if wanted else None
        try:
            return await detached(partial(self.personas.find, own.ref))
        except SessionError:
            # Its file is gone or broken, which must not hand the session every tool.
            return await detached(partial(_as_journaled, state))

    async def outfit(self, state: State, persona: Persona | None, wishes: Wishes, window: int) -> Outfit:
        def allowed(tool: Tool) -> bool:
            if wishes.relayed and tool.toolset in _NOT_RELAYED:
                return False
            names = persona.tools if persona else None
            return names is None or tool.spec.name in names or tool.toolset in names

        usual, has_knowledge = wishes.tools is None, bool(self._settings.current.knowledge_folders)
        own = await detached(partial(self._usual_tools, persona)) if wishes.tools is None else wishes.tools
        tools = [tool for tool in (*own, *wishes.extra_tools) if allowed(tool)]
        if with_mcp := usual and not wishes.relayed:
            # Another persona is a new prefix anyway, and may reach other servers.
            frozen = _prefix_of(state, persona)
            offered = self.mcp.session_tools(frozen.tools if frozen else None, allowed, window)
            taken = {tool.spec.name for tool in tools}
            tools += [tool for tool in offered if tool.spec.name not in taken]

        def shorten(
            system: str, tools: Sequence[Tool], window: int, told: Mapping[str, str]
        ) -> tuple[str, list[ToolSpec]]:
            named = tools_named_in(told).union(persona.tools or () if persona else ())
            return short_prompt(system), short_specs(tools, window, named=named, has_knowledge=has_knowledge)

        def notes(workspace: Path | None, window: int) -> dict[str, str]:
            from desktop_agent.features.memory.notes import standing_notes

            found = standing_notes(self.memories, self._places(), workspace, window)
            specs = shorten("", tools, window, {})[1] if window < SMALL_WINDOW else [tool.spec for tool in tools]
            offered = {spec.name for spec in specs}
            if window < SMALL_WINDOW and "list_files" in offered:
                found[FOLDER_TOPIC] = folder_note(workspace, self._places())
            if "view_skill" in offered:
                found["skills"] = self.skills.catalogue(workspace, window)
            if with_mcp:
                found["more_tools"] = self.mcp.announcement(tools, allowed, window)
            return {topic: text for topic, text in found.items() if text}

        return Outfit(persona, tools, await detached(partial(_system_prompt, state, persona, wishes)), notes, shorten)

    async def activate_skills(self, session: Session, names: Collection[str]) -> None:
        """All or, if one is unknown, none."""
        if not names:
            return
        inner = internals(session)
        window, workspace = await inner.window(), session.workspace
        for note in await detached(lambda: [self.skills.activation(name, workspace, window) for name in names]):
            if note.standing != inner.state.context.standing.get(note.topic):
                inner.add(note)

    async def activate_invoked(self, session: Session, message: str) -> None:
        if message.lstrip().startswith("/"):
            await self.activate_skills(
                session, await detached(partial(self.skills.invoked, message, session.workspace))
            )

    def _usual_tools(self, persona: Persona | None) -> list[Tool]:
        return [*self.builtin_tools(), *self.webhooks.tools(persona)]

    def _places(self) -> "Places":
        from desktop_agent.workspace.paths.judging import Places

        return Places(private=self.private, readable=self.skills.readable_folders)


def _prefix_of(state: State, persona: Persona | None) -> PrefixSet | None:
    """A persona is journaled when it is chosen, and its prefix only with the next step."""
    same = state.persona.ref == (persona.ref if persona else "")
    return state.prefix if same and state.prefix and state.prefix.id > state.persona.id else None


def _as_journaled(state: State) -> Persona:
    own = state.persona
    persona = Persona(own.ref, own.name, "", temperature=own.temperature, tools=own.tools, skills=own.skills)
    prefix = _prefix_of(state, persona)
    return replace(
        persona, system_prompt=full_prompt(prefix.system).removesuffix(prompt("ground_rules")) if prefix else ""
    )


def _system_prompt(state: State, persona: Persona | None, wishes: Wishes) -> str:
    if wishes.system_prompt is not None:
        return wishes.system_prompt
    if persona and persona.system_prompt.strip():
        return f"{persona.system_prompt.strip()}\n\n{prompt('ground_rules')}"
    if not persona and (own := _prefix_of(state, None)):
        return full_prompt(own.system)
    return f"{prompt('system')}\n\n{prompt('ground_rules')}"
