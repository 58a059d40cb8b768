"""What a model with a small window is given: a short prompt, and fewer tools with shorter descriptions. Private."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from desktop_agent.core.base.bundled import prompt
from desktop_agent.core.base.wording import printable
from desktop_agent.core.model.provider import ToolSpec
from desktop_agent.core.protocol.tool import Batch, Tool, ToolError
from desktop_agent.features.personas.toolsets import TOOLSETS

if TYPE_CHECKING:
    from desktop_agent.workspace.paths.judging import Places

# Each one's description, and the optional arguments that stay.
_ESSENTIAL: dict[str, tuple[str, ...]] = {
    "read_file": ("Read a file to see what it says: text, CSV, Word, Excel or PDF.",),
    "list_files": ("List the files in a folder.",),
    "search_files": ("Find which file mentions a word, when you do not know the file.",),
    "write_file": ("Create a new file with this content.",),
    "edit_file": ("Change words inside the text of a file: old becomes new, and the rest stays.",),
    "append_file": ("Add a line to the end of a file.",),
    "move_files": ("Rename a file, or move files. target is the new name or path.",),
    "delete_files": ("Delete files.",),
    "run_command": ("Run a shell command.",),
    "run_python": ("Run Python code and get what it prints.",),
    "search_knowledge": ("Search the user's knowledge base.",),
}
_IF_ROOM: dict[str, tuple[str, ...]] = {
    "web_search": ("Search the web.",),
    "fetch_url": ("Read a web page.",),
    "save_memory": ("Remember a fact that the user asks you to remember.",),
    "recall": ("Search or reread earlier parts of this chat.", "query", "id", "start"),
}
# A small model fills in every argument that it is shown. These name their others in a result, when they are needed.
_OPEN_ENDED = ("read_file", "list_files", "search_files", "run_command", "fetch_url")
# Where there is least room, a persona's whole toolset comes without these.
_ACCESSORIES = ("background_command", "view_memory", "update_plan", "list_skills", "install_skill_packages")
_ROOM_FOR_MORE = 8_000
FOLDER_TOPIC = "folder"
_BUILT_IN = frozenset(name for names in TOOLSETS.values() for name in names)
_MOST_LISTED = 20
_LONGEST_LISTING = 400


def short_prompt(system: str) -> str:
    """Only the app's own rules are shortened: a persona's or a program's words stay."""
    return _with_ending(system, prompt("ground_rules"), prompt("short_rules"))


def full_prompt(system: str) -> str:
    return _with_ending(system, prompt("short_rules"), prompt("ground_rules"))


def short_specs(tools: Sequence[Tool], window: int, *, named: Collection[str], has_knowledge: bool) -> list[ToolSpec]:
    """What the user added, and what a persona `named`, is never left out."""
    specs = []
    for tool in tools:
        name = tool.spec.name
        asked_for = name in named or (tool.toolset in named and (name not in _ACCESSORIES or window >= _ROOM_FOR_MORE))
        fits = name in _ESSENTIAL or (name in _IF_ROOM and window >= _ROOM_FOR_MORE)
        if name not in _BUILT_IN or tool.toolset not in TOOLSETS:
            specs.append(tool.spec)
        elif asked_for or (fits and (has_knowledge or name != "search_knowledge")):
            specs.append(_shortened(tool.spec))
    return specs


def tools_named_in(notes: Mapping[str, str]) -> frozenset[str]:
    """A note, such as an active skill, may say to call one. A plain word like "recall" does not count."""
    text = "\n".join(text for topic, text in notes.items() if topic != FOLDER_TOPIC)
    return _BUILT_IN & {word for word in re.findall(r"\w+", text) if "_" in word}


def folder_note(workspace: Path | None, places: "Places") -> str:
    """Blocks. A small model that is not shown the names invents them."""
    from desktop_agent.workspace.paths.judging import judge
    from desktop_agent.workspace.search.walking import walk

    try:
        root = judge(".", Batch(workspace=workspace, seen={}), places)
        if root.read_concerns:
            return ""
        found = walk(root.path, root.bounds, depth=2, limit=_MOST_LISTED, keep=lambda each: each.path.name[0] != ".")
    except (ToolError, OSError):
        return ""
    parents = {entry.path.parent for entry in found.entries}
    names = [
        f"./{printable(entry.path.relative_to(root.path).as_posix())}{'/' * (entry.kind == 'folder')}".replace("<", "‹")
        for entry in found.entries
        if entry.path not in parents
    ]
    shown = names.copy()
    while len(", ".join(shown)) > _LONGEST_LISTING:
        shown.pop()
    more = "" if found.complete and shown == names else " and more"
    return f"The current folder holds: {', '.join(shown)}{more}" if shown else ""


def _with_ending(text: str, old: str, new: str) -> str:
    return text.removesuffix(old) + new if text.endswith(old) else text


def _shortened(spec: ToolSpec) -> ToolSpec:
    if not (known := _ESSENTIAL.get(spec.name) or _IF_ROOM.get(spec.name)):
        return spec
    description, *optional = known
    if spec.name == "run_command" and "PowerShell" in spec.description:
        description = "Run a PowerShell command."
    schema = _bare(spec.parameters, spec.parameters.get("$defs", {}), optional)
    return ToolSpec(
        spec.name, description, schema | {"additionalProperties": True} if spec.name in _OPEN_ENDED else schema
    )


def _bare(schema: dict[str, Any], definitions: dict[str, Any], optional: Collection[str] = ()) -> dict[str, Any]:
    """Only names and types. The tool still checks everything else."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    schema = schema.get("anyOf", [schema])[-1]
    bare = {"type": schema["type"]}
    if "items" in schema:
        bare["items"] = _bare(schema["items"], definitions)
    if "properties" in schema:
        required = schema.get("required", [])
        kept = {name: each for name, each in schema["properties"].items() if name in required or name in optional}
        bare |= {"properties": {name: _bare(each, definitions) for name, each in kept.items()}, "required": required}
    return bare
